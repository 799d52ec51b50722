//! The minifier that rustdoc uses. Trunk's own never sees the joined script or styles.

use anyhow::{Result, anyhow};

pub fn script(source: &str) -> Result<String> {
    let minified = minifier::js::minify(source).map_err(|why| anyhow!("bad script: {why}"))?;
    Ok(minified.to_string())
}

pub fn styles(source: &str) -> Result<String> {
    let minified = minifier::css::minify(source).map_err(|why| anyhow!("bad styles: {why}"))?;
    Ok(minified.to_string())
}
