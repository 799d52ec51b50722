//! Trunk, and the prebuilt tools that it can fetch for itself.

use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::Result;

use crate::shell::{Shell, step, succeeds_within};

pub const WASM_OPT_VERSION: &str = "version_123";
/// Trunk has no time limit of its own, and some networks drop a request without a word.
const WASM_BINDGEN_PATIENCE: Duration = Duration::from_secs(30);
const WASM_OPT_PATIENCE: Duration = Duration::from_secs(180);

const EMPTY_PACKAGE: &str = r#"
package = { name = "empty", edition = "2024" }
lib = { path = "lib.rs", crate-type = ["cdylib"] }
[workspace]
"#;

pub struct Trunk {
    bindgen_version: String,
    /// Without a version to hold to, Trunk would take a wasm-opt on the PATH that is too old.
    uses_own_wasm_opt: bool,
    cannot_fetch: bool,
}

impl Trunk {
    pub fn new(bindgen_version: String) -> Trunk {
        Trunk { bindgen_version, uses_own_wasm_opt: false, cannot_fetch: false }
    }

    pub fn command(&self, shell: &Shell, verb: &str) -> Command {
        let mut command = shell.command("trunk");
        command.args([verb, "--skip-version-check"]);
        command.env("TRUNK_TOOLS_WASM_BINDGEN", &self.bindgen_version);
        if self.uses_own_wasm_opt {
            command.env("TRUNK_TOOLS_WASM_OPT", WASM_OPT_VERSION);
        }
        // Trunk rejects the usual NO_COLOR=1.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        command
    }

    /// Says whether Trunk now has it.
    pub fn fetch_wasm_bindgen(&mut self, shell: &Shell) -> bool {
        self.fetch(shell, "wasm-bindgen", WASM_BINDGEN_PATIENCE)
    }

    /// Says whether Trunk now has it.
    pub fn fetch_wasm_opt(&mut self, shell: &Shell) -> bool {
        self.uses_own_wasm_opt = true;
        self.uses_own_wasm_opt = self.fetch(shell, "wasm-opt", WASM_OPT_PATIENCE);
        self.uses_own_wasm_opt
    }

    /// Trunk fetches a tool only when a build comes to need it, so it is given an empty project.
    fn fetch(&mut self, shell: &Shell, tool: &str, patience: Duration) -> bool {
        if !self.cannot_fetch {
            step(&format!("Asking Trunk for its prebuilt {tool}"));
            let build = self.empty_build(shell);
            self.cannot_fetch = !build.is_ok_and(|mut it| succeeds_within(&mut it, patience));
            if self.cannot_fetch {
                eprintln!("Trunk could not download {tool}.");
            }
        }
        !self.cannot_fetch
    }

    fn empty_build(&self, shell: &Shell) -> Result<Command> {
        let folder = shell.scratch()?.join("empty");
        fs::create_dir_all(&folder)?;
        let page =
            r#"<link data-trunk rel="rust" data-wasm-opt="1" data-bindgen-target="no-modules">"#;
        fs::write(folder.join("index.html"), page)?;
        fs::write(folder.join("Cargo.toml"), EMPTY_PACKAGE)?;
        fs::write(folder.join("lib.rs"), "")?;
        let mut command = self.command(shell, "build");
        command.current_dir(&folder).env("CARGO_TARGET_DIR", folder.join("target"));
        // Only a release build calls wasm-opt.
        command.args(self.uses_own_wasm_opt.then_some("--release"));
        Ok(command)
    }
}
