//! Has crates/split cut the page's wasm in two, and puts the parts in place of Trunk's whole one.

use std::{env, fs};

use anyhow::{Context, Result};

use super::files::Files;
use super::release::LATER_PART;
use crate::shell::{Shell, run};
use crate::tools::{self, WASM_OPT_VERSION, WASM_TARGET};

const PACKAGE: &str = "draughts-web";

pub fn replace_whole(shell: &Shell, staged: &mut Files) -> Result<()> {
    let folder = shell.scratch()?.join("split");
    let wasm_opt = env::var("TRUNK_TOOLS_WASM_OPT").unwrap_or(WASM_OPT_VERSION.into());
    let mut command = shell.command("cargo");
    command.args(["run", "--quiet", "--package=draughts-split", "--features=command", "--"]);
    command.arg(shell.target.join(WASM_TARGET).join("web/draughts_web.wasm")).arg(&folder);
    run(command.args([tools::bindgen_version(shell)?, wasm_opt]))?;

    let whole: Vec<_> =
        staged.names().filter(|it| it.starts_with(PACKAGE)).map(str::to_owned).collect();
    whole.iter().try_for_each(|name| staged.take(name).map(drop))?;
    for name in [&format!("{PACKAGE}.js"), &format!("{PACKAGE}_bg.wasm"), LATER_PART] {
        let part =
            fs::read(folder.join(name)).with_context(|| format!("the split gave no {name}"))?;
        staged.insert(name, part);
    }
    Ok(())
}
