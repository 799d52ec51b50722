//! The ways in which a tool can be installed.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::shell::Shell;

/// Trunk's locked libdeflate asks for `evex512`, which GCC 16 no longer knows, in the code that
/// these flags leave out.
const PORTABLE_LIBDEFLATE: &str = "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI \
                                   -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";

pub enum Route {
    Conda(&'static [&'static str]),
    Binstall(String),
    Npm(&'static str),
    /// `cargo install` with these arguments. Full optimisation would take far longer than it saves.
    Source {
        arguments: Vec<String>,
        opt_level: &'static str,
    },
}

impl Route {
    pub fn source(arguments: &[&str], opt_level: &'static str) -> Route {
        Route::Source { arguments: arguments.iter().map(|&word| word.into()).collect(), opt_level }
    }

    pub fn description(&self) -> &'static str {
        match self {
            Self::Conda(_) => "from conda-forge",
            Self::Binstall(_) => "with cargo-binstall",
            Self::Npm(_) => "from npm",
            Self::Source { .. } => "from source. This takes a while, once",
        }
    }

    /// The command that installs under `prefix`, if this machine has the program for it.
    pub fn command(&self, shell: &Shell, prefix: &Path) -> Option<Command> {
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
            Self::Source { arguments, opt_level } => {
                command = first_of(&["cargo"])?;
                command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", opt_level);
                command.env("CARGO_PROFILE_RELEASE_LTO", "off");
                command.env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
                let flags = env::var("CFLAGS").unwrap_or_default();
                command.env("CFLAGS", format!("{flags} {PORTABLE_LIBDEFLATE}"));
                command.arg("install").args(arguments).arg("--root");
            }
        }
        command.arg(prefix);
        Some(command)
    }
}
