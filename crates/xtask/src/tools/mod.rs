//! Gets each tool by the quickest route at hand: the PATH, a prebuilt package, `cargo install`.

mod routes;
mod trunk;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::shell::{Shell, run, step};
use routes::Route;
use trunk::Trunk;
pub use trunk::WASM_OPT_VERSION;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

struct Tool {
    program: &'static str,
    version: Wanted,
    routes: Vec<Route>,
}

enum Wanted {
    AtLeast(&'static str),
    Exactly(String),
    /// That version, and it must know this flag.
    Knowing(String, &'static str),
}

/// Installs what a build needs, and returns a Trunk command that makes the release build.
pub fn trunk_command(shell: &mut Shell, verb: &str) -> Result<Command> {
    ensure_wasm_target(shell)?;
    ensure_trunk(shell)?;
    let mut trunk = Trunk::new(bindgen_version(shell)?);
    ensure_wasm_bindgen(shell, &mut trunk)?;
    // Outside release mode Trunk does not call wasm-opt, and compiles every wasm with one profile.
    let mode = match ensure_wasm_opt(shell, &mut trunk) {
        Ok(()) => "--release",
        Err(error) => {
            eprintln!("warning: {error:#}. Without it the game works, but is a larger download.");
            "--cargo-profile=worker"
        }
    };
    let mut command = trunk.command(shell, verb);
    command.arg(mode);
    Ok(command)
}

fn ensure_trunk(shell: &mut Shell) -> Result<()> {
    let package = "trunk@0.21.14";
    Tool {
        program: "trunk",
        version: Wanted::AtLeast("0.21.14"),
        routes: vec![
            Route::Conda(&["trunk=0.21.14"]),
            Route::Binstall(package.into()),
            Route::source(&[package, "--locked"], "0"),
        ],
    }
    .ensure(shell)
}

fn ensure_wasm_bindgen(shell: &mut Shell, trunk: &mut Trunk) -> Result<()> {
    let tool = Tool {
        program: "wasm-bindgen",
        // An outdated crates/bindgen prints the right version, since that is its library's.
        version: Wanted::Knowing(bindgen_version(shell)?, "--keep-lld-exports"),
        routes: vec![Route::source(
            &["--path=crates/bindgen", "--features=command", "--locked", "--force"],
            "0",
        )],
    };
    if tool.is_installed(shell)? || trunk.fetch_wasm_bindgen(shell) {
        return Ok(());
    }
    tool.ensure(shell)
}

fn ensure_wasm_opt(shell: &mut Shell, trunk: &mut Trunk) -> Result<()> {
    // The wasm-opt crate holds version 116, which cannot read what wasm-bindgen writes.
    let by =
        |route| Tool { program: "wasm-opt", version: Wanted::AtLeast("117"), routes: vec![route] };
    // conda-forge's package is a small part of the size of the one that Trunk fetches.
    if by(Route::Conda(&["binaryen>=121"])).ensure(shell).is_ok() || trunk.fetch_wasm_opt(shell) {
        return Ok(());
    }
    by(Route::Npm("binaryen@121")).ensure(shell)
}

pub fn ensure_wasm_test_runner(shell: &mut Shell) -> Result<()> {
    let version = bindgen_version(shell)?;
    let package = format!("wasm-bindgen-cli@{version}");
    // Its default features are TLS, and it talks only to a driver on this machine.
    let source = Route::source(&[&package, "--no-default-features"], "1");
    Tool {
        program: "wasm-bindgen-test-runner",
        version: Wanted::Exactly(version),
        routes: vec![Route::Binstall(package), source],
    }
    .ensure(shell)
}

pub fn bindgen_version(shell: &Shell) -> Result<String> {
    let lock =
        fs::read_to_string(shell.root.join("Cargo.lock")).context("cannot read Cargo.lock")?;
    Ok(locked_version(&lock, "wasm-bindgen").context("Cargo.lock lacks wasm-bindgen")?.to_owned())
}

pub fn ensure_geckodriver(shell: &mut Shell) -> Result<()> {
    Tool {
        program: "geckodriver",
        version: Wanted::AtLeast("0.35"),
        routes: vec![
            Route::Conda(&["geckodriver"]),
            Route::source(&["geckodriver", "--locked"], "0"),
        ],
    }
    .ensure(shell)
}

pub fn ensure_node(shell: &mut Shell) -> Result<()> {
    Tool {
        program: "node",
        version: Wanted::AtLeast("20.19"),
        routes: vec![Route::Conda(&["nodejs>=22"]), Route::Npm("node@22")],
    }
    .ensure(shell)
}

pub fn ensure_wasm_target(shell: &mut Shell) -> Result<()> {
    let present = |shell: &Shell| {
        let folder = shell.output("rustc", &["--print", "target-libdir", "--target", WASM_TARGET]);
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    };
    let prefix = shell.scratch()?.join("tools/rust");
    if !present(shell) {
        shell.prefer(&prefix);
    }
    if present(shell) {
        return Ok(());
    }
    step(&format!("Adding the {WASM_TARGET} target"));
    let added = run(shell.command("rustup").args(["target", "add", WASM_TARGET]));
    let toolchain = Route::Conda(&["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"]);
    if let (Err(_), Some(mut install)) = (added, toolchain.command(shell, &prefix)) {
        step("Installing a Rust that has the target, from conda-forge");
        run(&mut install)?;
        shell.prefer(&prefix);
    }
    if !present(shell) {
        bail!("this Rust cannot build WebAssembly; run `rustup target add {WASM_TARGET}`");
    }
    Ok(())
}

impl Tool {
    fn prefix(&self, shell: &Shell) -> Result<PathBuf> {
        Ok(shell.scratch()?.join("tools").join(self.program))
    }

    /// Looks on the PATH, and then where an earlier run would have put it.
    fn is_installed(&self, shell: &mut Shell) -> Result<bool> {
        if !self.is_usable(shell) {
            shell.prefer(&self.prefix(shell)?);
        }
        Ok(self.is_usable(shell))
    }

    fn ensure(&self, shell: &mut Shell) -> Result<()> {
        if self.is_installed(shell)? {
            return Ok(());
        }
        let (name, prefix) = (self.program, self.prefix(shell)?);
        for route in &self.routes {
            let Some(mut install) = route.command(shell, &prefix) else { continue };
            step(&format!("Installing {name} {}", route.description()));
            // What an interrupted or outdated install left would stop this one.
            if !install.get_args().any(|argument| argument == "--force") {
                fs::remove_dir_all(&prefix).ok();
            }
            if let Err(error) = run(&mut install) {
                eprintln!("{error:#}");
            }
            shell.prefer(&prefix);
            if self.is_usable(shell) {
                return Ok(());
            }
        }
        let version = match &self.version {
            Wanted::AtLeast(version) => format!("{version} or later"),
            Wanted::Exactly(version) | Wanted::Knowing(version, _) => version.clone(),
        };
        bail!("could not install {name} {version}; please put it on the PATH")
    }

    fn is_usable(&self, shell: &Shell) -> bool {
        let arguments: &[&str] = match self.version {
            Wanted::Knowing(_, flag) => &[flag, "--version"],
            _ => &["--version"],
        };
        shell.output(self.program, arguments).is_some_and(|text| self.version.accepts(&text))
    }
}

impl Wanted {
    fn accepts(&self, printed: &str) -> bool {
        match self {
            Self::AtLeast(least) => version_in(printed) >= version_in(least),
            Self::Exactly(exact) | Self::Knowing(exact, _) => {
                version_in(printed) == version_in(exact)
            }
        }
    }
}

/// The first dotted number in a text.
fn version_in(text: &str) -> Vec<u32> {
    let start = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let number = start.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or_default();
    number.split('.').map_while(|part| part.parse().ok()).collect()
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let heading = format!("name = \"{package}\"");
    let line = lock.lines().skip_while(|line| *line != heading).nth(1)?;
    line.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        assert!(Wanted::AtLeast("0.21.14").accepts("trunk 0.21.14"));
        assert!(!Wanted::AtLeast("0.21.14").accepts("trunk 0.21.9"));
        assert!(Wanted::AtLeast("116").accepts("wasm-opt version 121 (version_121)"));
        assert!(!Wanted::AtLeast("20.19").accepts("v18.20.4"));
        assert!(!Wanted::AtLeast("116").accepts("no number"));
        assert!(!Wanted::Exactly("0.2.130".into()).accepts("wasm-bindgen 0.2.131"));
    }

    #[test]
    fn the_locked_version_is_of_the_exact_package() {
        let lock = "name = \"tool-extra\"\r\nversion = \"1.0.0\"\r\n\r\n\
                    name = \"tool\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(locked_version(lock, "tool"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "other"), None);
    }
}
