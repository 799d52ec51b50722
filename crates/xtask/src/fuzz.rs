//! Runs the fuzz targets under libFuzzer. Stable Rust can mark code for it, so no other tool is needed.

use std::fs;
use std::num::NonZeroU32;

use anyhow::{Context, Result};

use crate::shell::{Shell, run, step};
use crate::system;

/// Each target, with as many inputs as it tries in a few seconds.
const TARGETS: [(&str, u32); 4] =
    [("fen", 20_000), ("link", 5000), ("pdn", 3000), ("save", 10_000)];

/// Tells libFuzzer which branches an input takes, and what it is compared with.
const COVERAGE: &str = "-Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

/// Gives each target a short seeded run, or else an unseeded one of `seconds`.
pub fn each_target(shell: &Shell, seconds: Option<NonZeroU32>) -> Result<()> {
    let compiler = system::CPP_COMPILER.ensure(shell)?;
    let host = shell.output("rustc", &["--print", "host-tuple"]).context("cannot run rustc")?;
    step("Building the fuzz targets");
    // Naming the target keeps the marks out of build scripts, and this build apart from the others.
    run(shell
        .command("cargo")
        .args(["build", "--package", "draughts-fuzz", "--locked", "--target", &host])
        .args(["--features", "libfuzzer-sys/link_libfuzzer"])
        // Unoptimised, guessing each input's encoding would take most of the run.
        .args(
            ["chardetng", "encoding_rs"]
                .map(|name| format!("--config=profile.dev.package.{name}.opt-level=2")),
        )
        .env(system::CPP_COMPILER.variable, compiler)
        .env("RUSTFLAGS", COVERAGE))?;

    let scratch = shell.scratch()?.join("fuzz");
    for (name, runs) in TARGETS {
        step(&format!("Fuzzing {name}"));
        // What an earlier run found would change this one.
        let found = scratch.join(name);
        if found.exists() {
            fs::remove_dir_all(&found)?;
        }
        fs::create_dir_all(&found)?;
        let limits = match seconds {
            Some(seconds) => vec![format!("-max_total_time={seconds}")],
            None => vec!["-seed=1".to_owned(), format!("-runs={runs}")],
        };
        run(shell
            .command_at(&shell.target.join(&host).join("debug").join(name))
            .args([found, shell.root.join("tests/fuzz/seeds").join(name)])
            .args(limits)
            .args(["-timeout=60", "-verbosity=0", "-print_funcs=0", "-print_final_stats=1"])
            .arg(format!("-artifact_prefix={}-", scratch.join(name).display())))?;
    }
    Ok(())
}
