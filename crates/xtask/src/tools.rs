//! Gets each tool by the quickest route at hand: the PATH, a prebuilt package, `cargo install`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::shell::{Shell, run, step};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

struct Tool {
    /// Every one must be present, in a version that fits.
    programs: &'static [&'static str],
    version: Wanted,
    routes: Vec<Route>,
}

enum Wanted {
    AtLeast(&'static str),
    Exactly(String),
}

enum Route {
    Conda(&'static [&'static str]),
    Binstall(String),
    Npm(&'static str),
    Source { package: String, locked: bool, opt_level: &'static str },
}

/// Installs what a build needs, and returns a Trunk command that makes the release build.
pub fn trunk_command(shell: &mut Shell, verb: &str) -> Result<Command> {
    ensure_wasm_target(shell)?;
    trunk().ensure(shell)?;
    ensure_wasm_bindgen(shell)?;
    // Outside release mode Trunk does not call wasm-opt, but it still compiles with any profile.
    let mode = match wasm_opt().ensure(shell) {
        Ok(()) => "--release",
        Err(error) => {
            eprintln!("warning: {error:#}. Without it the game works, but is a larger download.");
            "--cargo-profile=web"
        }
    };
    let mut command = shell.command("trunk");
    command.args([verb, mode, "--skip-version-check"]);
    // Trunk rejects the usual NO_COLOR=1.
    if env::var_os("NO_COLOR").is_some() {
        command.env("NO_COLOR", "true");
    }
    Ok(command)
}

fn trunk() -> Tool {
    let package = "trunk@0.21.14";
    Tool {
        programs: &["trunk"],
        version: Wanted::AtLeast("0.21.14"),
        routes: vec![
            Route::Conda(&["trunk=0.21.14"]),
            Route::Binstall(package.into()),
            Route::Source { package: package.into(), locked: true, opt_level: "0" },
        ],
    }
}

fn wasm_opt() -> Tool {
    Tool {
        programs: &["wasm-opt"],
        // The wasm-opt crate holds version 116, which cannot read what wasm-bindgen writes.
        version: Wanted::AtLeast("117"),
        routes: vec![Route::Conda(&["binaryen>=121"]), Route::Npm("binaryen@121")],
    }
}

pub fn ensure_wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let lock =
        fs::read_to_string(shell.root.join("Cargo.lock")).context("cannot read Cargo.lock")?;
    let version = locked_version(&lock, "wasm-bindgen").context("Cargo.lock lacks wasm-bindgen")?;
    let package = format!("wasm-bindgen-cli@{version}");
    Tool {
        programs: &["wasm-bindgen", "wasm-bindgen-test-runner"],
        version: Wanted::Exactly(version.into()),
        routes: vec![
            Route::Binstall(package.clone()),
            Route::Source { package, locked: false, opt_level: "1" },
        ],
    }
    .ensure(shell)
}

pub fn ensure_geckodriver(shell: &mut Shell) -> Result<()> {
    Tool {
        programs: &["geckodriver"],
        version: Wanted::AtLeast("0.35"),
        routes: vec![
            Route::Conda(&["geckodriver"]),
            Route::Source { package: "geckodriver".into(), locked: true, opt_level: "0" },
        ],
    }
    .ensure(shell)
}

pub fn ensure_node(shell: &mut Shell) -> Result<()> {
    Tool {
        programs: &["node"],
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
    fn ensure(&self, shell: &mut Shell) -> Result<()> {
        let name = self.programs[0];
        let prefix = shell.scratch()?.join("tools").join(name);
        if !self.is_usable(shell) {
            shell.prefer(&prefix);
        }
        if self.is_usable(shell) {
            return Ok(());
        }
        for route in &self.routes {
            let Some(mut install) = route.command(shell, &prefix) else { continue };
            step(&format!("Installing {name} {}", route.description()));
            // What an interrupted or outdated install left would stop this one.
            fs::remove_dir_all(&prefix).ok();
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
            Wanted::Exactly(version) => version.clone(),
        };
        bail!("could not install {name} {version}; please put it on the PATH")
    }

    fn is_usable(&self, shell: &Shell) -> bool {
        self.programs.iter().all(|program| {
            shell.output(program, &["--version"]).is_some_and(|text| self.version.accepts(&text))
        })
    }
}

impl Wanted {
    fn accepts(&self, printed: &str) -> bool {
        match self {
            Self::AtLeast(least) => version_in(printed) >= version_in(least),
            Self::Exactly(exact) => version_in(printed) == version_in(exact),
        }
    }
}

impl Route {
    fn description(&self) -> &'static str {
        match self {
            Self::Conda(_) => "from conda-forge",
            Self::Binstall(_) => "with cargo-binstall",
            Self::Npm(_) => "from npm",
            Self::Source { .. } => "from source. This takes minutes, once",
        }
    }

    /// The command that installs under `prefix`, if this machine has the program for it.
    fn command(&self, shell: &Shell, prefix: &Path) -> Option<Command> {
        let first_of = |programs: &[&str]| {
            let program = programs.iter().find(|program| shell.find(program).is_some())?;
            Some(shell.command(program))
        };
        let mut command;
        match self {
            Self::Conda(packages) => {
                command = first_of(&["micromamba", "mamba", "conda"])?;
                command.args(["create", "--yes", "--override-channels", "-c", "conda-forge"]);
                command.args(*packages).arg("--prefix");
            }
            Self::Binstall(package) => {
                command = first_of(&["cargo-binstall"])?;
                command.args([package, "--no-confirm", "--disable-strategies=compile", "--root"]);
            }
            Self::Npm(package) => {
                command = first_of(&["npm"])?;
                command.args(["install", "--no-save", package, "--prefix"]);
            }
            Self::Source { package, locked, opt_level } => {
                command = first_of(&["cargo"])?;
                // Full optimisation would take far longer than it could ever save.
                command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", opt_level);
                command.env("CARGO_PROFILE_RELEASE_LTO", "off");
                command.env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
                command.args(["install", package]).args(locked.then_some("--locked")).arg("--root");
            }
        }
        command.arg(prefix);
        Some(command)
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
