//! Gives every file of a release a content-hashed address, and tells the scripts those addresses.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::files::{Files, digest};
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
    let wasm = site.insert_hashed("game.wasm", site.bytes(&staged_wasm)?.to_vec());
    let glue = site.insert_hashed("glue.js", glue_script(site.text(&staged_glue)?));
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
        .replace(&staged_wasm, &release.wasm)
        .replace(&staged_glue, &glue)
        .replace(&format!("/{BOOT}\""), &format!("/{boot}\""));
    let page: String = page
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .flat_map(|l| [l, "\n"])
        .collect();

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
            parts.chain([BOOT]).map(|name| sources.text(name).map(trim_script)).collect();
        Ok(format!("(() => {{\n\"use strict\";\nconst RELEASE = {release};\n{}}})();\n", code?))
    }
}

fn glue_script(generated: &str) -> String {
    format!("function draughtsGlue() {{\n{}return wasm_bindgen;\n}}\n", trim_script(generated))
}

fn service_worker(release: &Release, page: &str, site: &Files, sources: &Files) -> Result<String> {
    let is_for_install = |name: &str| name.starts_with("icons/") || name.ends_with(".webmanifest");
    let (later, shell): (Vec<_>, Vec<_>) = site
        .names()
        .filter(|name| is_for_install(name) || name.starts_with("data/") || page.contains(name))
        .filter(|name| *name != PAGE)
        .partition(|name| is_for_install(name) || name.starts_with("data/"));
    let files = json!({ "version": release.version, "shell": shell, "later": later });
    Ok(format!("const FILES = {files};\n{}", trim_script(sources.text("sw.js")?)))
}

/// Drops indentation and comments that fill whole lines. No string may span lines.
fn trim_script(script: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for line in script.lines().map(str::trim) {
        let opens_comment =
            line.starts_with("/*") && line.find("*/").is_none_or(|at| at + 2 == line.len());
        if in_comment || opens_comment {
            in_comment = !line.ends_with("*/");
        } else if !line.is_empty() && !line.starts_with("//") {
            kept.extend([line, "\n"]);
        }
    }
    kept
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
            <link rel="preload" href="./web-1_bg.wasm"><body></body>"#;
        let staged = files(&[
            (PAGE, page),
            ("style-1.css", "p{}"),
            ("a.webmanifest", "{}"),
            ("web-1.js", "let wasm_bindgen = '</script>';"),
            ("web-1_bg.wasm", "wasm"),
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
        assert!(page.contains("<style>p{}</style>") && page.contains("Ym9vaw=="), "{page}");
        assert!(page.contains(r"'<\/script>'"), "{page}");
    }

    #[test]
    fn trimming_keeps_code_that_shares_a_line_with_a_comment() {
        let script =
            "/**\n * Doc.\n */\n  a(); // why\n// gone\n/* gone */\n/** @type {T} */ (b).c();\n";
        assert_eq!(trim_script(script), "a(); // why\n/** @type {T} */ (b).c();\n");
    }
}
