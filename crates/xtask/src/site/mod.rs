//! Turns what Trunk builds into the finished site, and packs it.

mod files;
mod finish;
mod html;
mod link;
mod minify;
mod offline;
mod release;
mod single;
mod split;
mod words;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;

use crate::shell::{Shell, run, step};
use crate::tools;
use files::Files;

const ARCHIVE: &str = "draughts.zip";

pub fn dist(shell: &mut Shell) -> Result<()> {
    build(shell)?;
    write_archive(&shell.root.join("dist"), &shell.root.join(ARCHIVE))?;
    step(&format!("Wrote dist/, dist/single.html and {ARCHIVE}"));
    Ok(())
}

fn build(shell: &mut Shell) -> Result<()> {
    let mut trunk = tools::trunk_command(shell, "build")?;
    step("Building the site");
    run(&mut trunk)
}

/// Trunk's `post_build` hook.
pub fn finish_for_trunk(shell: &Shell) -> Result<()> {
    let folder = |variable| {
        let value = std::env::var_os(variable).map(PathBuf::from);
        value.with_context(|| format!("only Trunk runs this command: {variable} is not set"))
    };
    let (staging, root) = (folder("TRUNK_STAGING_DIR")?, folder("TRUNK_SOURCE_DIR")?);
    let catalogue = words::Catalogue::read(&root)?;
    let mut staged = Files::read(&staging)?;
    if std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        split::replace_whole(shell, &mut staged)?;
    }
    let worded = |files| words::fill_all(files, &catalogue);
    finish::finish(worded(staged)?, &worded(Files::read(&root.join("web"))?)?)?.replace(&staging)
}

/// Zips a folder, with its files at the archive's root.
fn write_archive(folder: &Path, archive: &Path) -> Result<()> {
    let file =
        File::create(archive).with_context(|| format!("cannot write {}", archive.display()))?;
    let mut zip = zip::ZipWriter::new(file);
    for (name, bytes) in Files::read(folder)?.iter() {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o644))?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}
