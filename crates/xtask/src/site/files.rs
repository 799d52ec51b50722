//! A folder held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// Contents by relative path, written with `/`.
#[derive(Clone, Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Reads all but hidden files.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        files
            .add_folder(folder, "")
            .with_context(|| format!("cannot read {}", folder.display()))?;
        Ok(files)
    }

    #[cfg(test)]
    pub fn of(list: &[(&str, &str)]) -> Self {
        Self(list.iter().map(|&(name, text)| (name.into(), text.into())).collect())
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with('.') {
                continue;
            }
            if path.is_dir() {
                self.add_folder(&path, &format!("{prefix}{name}/"))?;
            } else {
                self.insert(&format!("{prefix}{name}"), fs::read(&path)?);
            }
        }
        Ok(())
    }

    /// Makes these the only files in `folder`.
    pub fn replace(&self, folder: &Path) -> Result<()> {
        for (name, _) in Self::read(folder)?.iter() {
            fs::remove_file(folder.join(name))?;
        }
        for (name, bytes) in self.iter() {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn bytes(&self, name: &str) -> Result<&[u8]> {
        self.0.get(name).map(Vec::as_slice).with_context(|| format!("{name} is missing"))
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        str::from_utf8(self.bytes(name)?).with_context(|| format!("{name} is not UTF-8"))
    }

    pub fn insert(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        self.0.insert(name.to_owned(), contents.into());
    }

    pub fn take(&mut self, name: &str) -> Result<Vec<u8>> {
        self.0.remove(name).with_context(|| format!("{name} is missing"))
    }

    /// Adds a file under `name` with a hash of its contents put in, and returns that address.
    pub fn insert_hashed(&mut self, name: &str, contents: impl Into<Vec<u8>>) -> String {
        let contents = contents.into();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "bin"));
        let address = format!("{stem}-{}.{extension}", digest(&contents));
        self.insert(&address, contents);
        address
    }

    /// A hash of every name and every file.
    pub fn digest(&self) -> String {
        let lines = self.iter().map(|(name, bytes)| format!("{} {name}\n", digest(bytes)));
        digest(lines.collect::<String>().as_bytes())
    }
}

/// The start of the SHA-256, by which web/sw.js checks a file against its name.
fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
