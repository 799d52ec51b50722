//! Cuts the page's wasm in two at the split point of crates/web/src/later.rs.
//!
//! That must be done between cargo and wasm-bindgen, where Trunk has no hook, so this program also
//! runs wasm-bindgen and wasm-opt.

mod imports;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use directories::ProjectDirs;
use wasm_split_cli_support::{Options, transform};

const USAGE: &str = "Usage: draughts-split WASM FOLDER WASM_BINDGEN_VERSION WASM_OPT_VERSION";

/// Keeping all but tiny functions apart, sorted by name, is larger raw but smaller gzipped.
/// `--gufa` must stay out: in binaryen 121 it made a loop of the later part run no times.
const WASM_OPT_FLAGS: &str = "-Oz --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-mutable-globals --enable-reference-types --enable-multivalue \
    --one-caller-inline-max-function-size=16 --low-memory-unused -Oz \
    --reorder-functions-by-name --strip-debug --strip-producers";

/// Leaves `draughts-web.js`, `draughts-web_bg.wasm` and `screens.wasm` in the folder.
fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, folder, bindgen_version, opt_version] = &arguments[..] else { bail!(USAGE) };
    let folder = Path::new(folder);
    let (first, later) = split(Path::new(wasm), folder)?;

    let bindgen = tool("wasm-bindgen", bindgen_version, "", |it| it.contains(bindgen_version))?;
    let opt = tool("wasm-opt", opt_version, "bin", |_| true)?;
    let optimise = |from: &Path, to: &Path| {
        run(Command::new(&opt).args(WASM_OPT_FLAGS.split(' ')).arg(from).arg("-o").arg(to))
    };
    thread::scope(|scope| {
        let later = scope.spawn(|| optimise(&later, &folder.join("screens.wasm")));
        // The two parts call each other through the table, which is one of the linker's exports.
        let flags = ["--target=no-modules", "--no-typescript", "--keep-lld-exports"];
        let names = ["--out-name=draughts-web".into(), format!("--out-dir={}", folder.display())];
        run(Command::new(bindgen).args(flags).args(names).arg(first))?;
        let first = folder.join("draughts-web_bg.wasm");
        optimise(&first, &first)?;
        imports::shorten(&first, &folder.join("draughts-web.js"))?;
        later.join().map_err(|_| anyhow!("wasm-opt's thread panicked"))?
    })
}

/// Gives the paths of the first part and the later one.
fn split(wasm: &Path, folder: &Path) -> Result<(PathBuf, PathBuf)> {
    let bytes = fs::read(wasm).with_context(|| format!("cannot read {}", wasm.display()))?;
    let first = folder.join("first.wasm");
    let mut options = Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (folder, &first);
    let parts = transform(options).map_err(|error| anyhow!("cannot split the wasm: {error:#}"))?;
    match &parts.split_modules[..] {
        [later] => Ok((first, later.clone())),
        parts => bail!("web/host/later.js loads one later part, and the split gave {parts:?}"),
    }
}

/// The copy that Trunk has downloaded, or else the one on the PATH.
fn tool(name: &str, version: &str, within: &str, fits: impl Fn(&str) -> bool) -> Result<PathBuf> {
    let cache = ProjectDirs::from("dev", "trunkrs", "trunk").map(|it| it.cache_dir().to_owned());
    let downloaded = cache.map(|it| it.join(format!("{name}-{version}")).join(within).join(name));
    let answers = |program: &PathBuf| {
        let output = Command::new(program).arg("--version").output();
        output.is_ok_and(|it| it.status.success() && fits(&String::from_utf8_lossy(&it.stdout)))
    };
    let found = downloaded.into_iter().chain([name.into()]).find(answers);
    found.with_context(|| format!("{name} {version} is neither in Trunk's cache nor on the PATH"))
}

fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_name().map(OsStr::to_owned);
    let status = command.status().with_context(|| format!("cannot start {program:?}"))?;
    ensure!(status.success(), "{program:?} failed ({status})");
    Ok(())
}
