//! Gives every file of a release a content-hashed address, and tells the scripts those addresses.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::files::{Files, digest};
use super::html::{self, pieces, refers_to};
use super::shrink::{number_imports, trim_code, trim_styles};
use super::single;

const PAGE: &str = "index.html";
/// The name that Trunk.toml writes into the page.
const BOOT: &str = "boot.js";

/// What boot.js is told. See web/host/types.d.ts.
pub struct Release {
    pub version: String,
    pub single: bool,
    pub wasm: String,
    pub data: BTreeMap<String, String>,
}

/// Finishes Trunk's output, given the files of web/.
pub fn finish(mut site: Files, sources: &Files) -> Result<Files> {
    let version = digest(&(&site, sources));
    let staged_wasm = site.names().find(|name| name.ends_with("_bg.wasm"));
    let staged_wasm = staged_wasm.context("Trunk built no wasm file")?.to_owned();
    let staged_glue = staged_wasm.replace("_bg.wasm", ".js");

    // Trunk names these two before wasm-bindgen and wasm-opt have run.
    let (wasm, glue) = number_imports(site.bytes(&staged_wasm)?, site.text(&staged_glue)?)?;
    let wasm = site.insert_hashed("game.wasm", wasm);
    let glue = site.insert_hashed("glue.js", glue_script(&glue));
    site.remove(&staged_wasm);
    site.remove(&staged_glue);

    let mut data = BTreeMap::new();
    for (path, bytes) in sources.iter() {
        let Some(name) = path.strip_prefix("data/") else { continue };
        let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
        ensure!(plain, "web/{path}: a name may hold only letters, digits, `-`, `_` and `.`");
        data.insert(name.to_owned(), site.insert_hashed(path, bytes));
    }

    let release = Release { version, single: false, wasm, data };
    let boot = site.insert_hashed(BOOT, release.boot_script(sources)?);
    let page = site
        .text(PAGE)?
        .replace(&staged_glue, &glue)
        .replace(&format!("/{BOOT}\""), &format!("/{boot}\""));
    let page = html::trim(&join_stylesheets(&page, &mut site)?);

    site.insert("sw.js", service_worker(&release, &page, &site, sources)?);
    site.insert("single.html", single::page(&page, &boot, &release, &site, sources)?);
    site.insert(PAGE, page);
    Ok(site)
}

impl Release {
    pub fn boot_script(&self, sources: &Files) -> Result<String> {
        let Self { version, single, wasm, data } = self;
        let release = json!({ "version": version, "single": single, "wasm": wasm, "data": data });
        let parts =
            sources.names().filter(|name| name.starts_with("host/") && name.ends_with(".js"));
        let code: Result<String> =
            parts.chain([BOOT]).map(|name| sources.text(name).map(trim_code)).collect();
        Ok(format!("(() => {{\n\"use strict\";\nconst RELEASE = {release};\n{}}})();\n", code?))
    }
}

fn glue_script(generated: &str) -> String {
    format!("function draughtsGlue() {{\n{}return wasm_bindgen;\n}}\n", trim_code(generated))
}

fn service_worker(release: &Release, page: &str, site: &Files, sources: &Files) -> Result<String> {
    let is_for_install = |name: &str| name.starts_with("icons/") || name.ends_with(".webmanifest");
    let is_for_page = |name: &str| name == release.wasm || page.contains(name);
    let (later, shell): (Vec<_>, Vec<_>) = site
        .names()
        .filter(|name| is_for_install(name) || name.starts_with("data/") || is_for_page(name))
        .filter(|name| *name != PAGE)
        .partition(|name| is_for_install(name) || name.starts_with("data/"));
    let files = json!({ "version": release.version, "shell": shell, "later": later });
    Ok(format!("const FILES = {files};\n{}", trim_code(sources.text("sw.js")?)))
}

/// Makes the page's stylesheets one, in their order, and returns the page that links to it.
fn join_stylesheets(page: &str, site: &mut Files) -> Result<String> {
    let stylesheet_of = |piece: &str| {
        site.names()
            .find(|name| name.ends_with(".css") && refers_to(piece, name))
            .map(str::to_owned)
    };
    let pieces: Vec<_> = pieces(page).map(|piece| (piece, stylesheet_of(piece))).collect();
    let mut styles = String::new();
    for name in pieces.iter().filter_map(|(_, name)| name.as_ref()) {
        styles += &trim_styles(site.text(name)?);
        site.remove(name);
    }
    let mut joined = Some(site.insert_hashed("style.css", styles));
    let rewritten = pieces.into_iter().filter_map(|(piece, name)| match name {
        Some(name) => Some(piece.replace(&name, &joined.take()?)),
        None => Some(piece.to_owned()),
    });
    Ok(rewritten.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(list: &[(&str, &str)]) -> Files {
        let mut files = Files::default();
        list.iter().for_each(|(name, text)| files.insert(name, *text));
        files
    }

    fn site_with(data: &str) -> Files {
        let page = r#"<link rel="stylesheet" href="./style-1.css"><link rel="manifest" href="a.webmanifest">
            <script defer src="./web-1.js"></script><script defer src="./boot.js"></script>
            <link rel="stylesheet" href="./more-1.css"><body></body>"#;
        let staged = files(&[
            (PAGE, page),
            ("style-1.css", "p{}"),
            ("more-1.css", "a{}"),
            ("a.webmanifest", "{}"),
            ("web-1.js", "let wasm_bindgen = '</script>';"),
            ("web-1_bg.wasm", "\0asm\x01\0\0\0"),
        ]);
        let sources = files(&[(BOOT, "boot();"), ("sw.js", "work();"), ("data/book.bin", data)]);
        finish(staged, &sources).unwrap()
    }

    #[test]
    fn new_data_changes_the_addresses_that_lead_to_it_and_no_others() {
        let (old, new) = (site_with("old"), site_with("new"));
        let moved = new.names().filter(|name| old.bytes(name).is_err());
        let stems: Vec<_> = moved.filter_map(|name| name.split('-').next()).collect();
        assert_eq!(stems, ["boot", "data/book"]);
        assert_ne!(old.text("sw.js").unwrap(), new.text("sw.js").unwrap());
        assert_eq!(digest(&old), digest(&site_with("old")));
    }

    #[test]
    fn the_single_page_refers_to_no_file() {
        let site = site_with("book");
        let page = site.text("single.html").unwrap();
        assert!(!page.contains("href=") && !page.contains("src="), "{page}");
        assert!(page.contains("<style>p{}a{}</style>") && page.contains("Ym9vaw=="), "{page}");
        assert!(page.contains(r"'<\/script>'"), "{page}");
    }
}
