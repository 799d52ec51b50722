//! Finds the browsers and other system programs that tests need, and installs them where that
//! needs no prompt.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::shell::{Shell, run, step};

/// A program that tests need.
pub struct Program {
    /// The environment variable that overrides the search, and that tells the tests the result.
    pub variable: &'static str,
    /// Names on the PATH, or whole paths.
    names: &'static [&'static str],
    /// Its packages for each of `MANAGERS`; empty where there are none.
    packages: [&'static str; 4],
}

/// Each package manager's install command, and whether it must run as root.
const MANAGERS: [(&str, bool); 4] = [
    ("apt-get install -y --no-install-recommends", true),
    ("dnf install -y", true),
    ("pacman -S --needed --noconfirm", true),
    ("brew install", false),
];

pub const CHROMIUM: Program = Program {
    variable: "CHROMIUM",
    names: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome",
    ],
    packages: ["chromium", "chromium", "chromium", "google-chrome"],
};

/// Chromium with no window round its pages. Only Debian has it under this name.
pub const HEADLESS_SHELL: Program = Program {
    variable: CHROMIUM.variable,
    names: &["chromium-headless-shell"],
    packages: ["chromium-headless-shell", "", "", ""],
};

pub const CHROMEDRIVER: Program = Program {
    variable: "CHROMEDRIVER",
    names: &["chromedriver"],
    packages: ["chromium-driver", "chromedriver", "chromium", "chromedriver"],
};

pub const FIREFOX: Program = Program {
    variable: "FIREFOX",
    names: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox",
    ],
    packages: ["firefox-esr", "firefox", "firefox", "firefox"],
};

pub const WEBKIT_DRIVER: Program = Program {
    variable: "WEBKIT_DRIVER",
    names: &["WebKitWebDriver"],
    packages: ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0", ""],
};

pub const XVFB_RUN: Program = Program {
    variable: "XVFB_RUN",
    names: &["xvfb-run"],
    packages: ["xvfb xauth", "xorg-x11-server-Xvfb", "xorg-server-xvfb", ""],
};

pub const NPM: Program = Program {
    variable: "NPM",
    names: &["npm"],
    packages: ["nodejs npm", "nodejs npm", "nodejs npm", "node"],
};

pub const CPP_COMPILER: Program = Program {
    variable: "CXX",
    names: &["c++", "g++", "clang++"],
    packages: ["g++", "gcc-c++", "gcc", ""],
};

impl Program {
    pub fn ensure(&self, shell: &Shell) -> Result<PathBuf> {
        if let Some(path) = env::var_os(self.variable) {
            return Ok(path.into());
        }
        if let Some(path) = self.find(shell) {
            return Ok(path);
        }
        let (name, variable) = (self.names[0], self.variable);
        let Some((install, needs_root)) = self.install_command(shell) else {
            bail!("{name} is missing; install it, or give its path in {variable}");
        };
        let needs_sudo = needs_root && shell.output("id", &["-u"]).as_deref() != Some("0");
        // Homebrew may ask for a password.
        let unattended =
            needs_root && (!needs_sudo || shell.output("sudo", &["-n", "true"]).is_some());
        if unattended {
            step(&format!("Installing {name}"));
            if let Err(error) = install_package(shell, &install, needs_sudo) {
                eprintln!("{error:#}");
            }
        }
        let sudo = if needs_sudo { "sudo " } else { "" };
        match self.find(shell) {
            Some(path) => Ok(path),
            None => {
                bail!("{name} is missing; give its path in {variable}, or run\n  {sudo}{install}")
            }
        }
    }

    fn find(&self, shell: &Shell) -> Option<PathBuf> {
        self.names.iter().find_map(|name| shell.find(name))
    }

    fn install_command(&self, shell: &Shell) -> Option<(String, bool)> {
        MANAGERS.into_iter().zip(self.packages).find_map(|((install, needs_root), packages)| {
            shell.find(install.split(' ').next()?)?;
            (!packages.is_empty()).then(|| (format!("{install} {packages}"), needs_root))
        })
    }
}

fn install_package(shell: &Shell, install: &str, needs_sudo: bool) -> Result<()> {
    let as_root = |line: &str| {
        let mut command = shell.command(if needs_sudo { "sudo" } else { "env" });
        run(command.arg("DEBIAN_FRONTEND=noninteractive").args(line.split(' ')))
    };
    if install.starts_with("apt-get") {
        // One unreachable source fails the update, yet the package may come from another.
        as_root("apt-get update -qq").ok();
    }
    as_root(install)
}
