//! Makes the first download smaller, by changes that cannot alter what it does.

use anyhow::{Context, Result};

const WASM_HEADER_LENGTH: usize = 8;
const IMPORT_SECTION: u8 = 2;
const FUNCTION_IMPORT: u8 = 0;

/// Drops indentation and comments that fill whole lines, from JavaScript or CSS. No string may
/// span lines.
pub fn trim_code(code: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for line in code.lines().map(str::trim) {
        let opens_comment =
            line.starts_with("/*") && line.find("*/").is_none_or(|at| at + 2 == line.len());
        if in_comment || opens_comment {
            in_comment = !line.ends_with("*/");
        } else if !line.is_empty() && !line.starts_with("//") {
            kept.push_str(line);
            if line.contains("//") || !line.ends_with([';', ',', '{']) {
                kept.push('\n');
            }
        }
    }
    kept
}

/// Also drops the spaces and marks that CSS does not need. No string in it may hold these.
pub fn trim_styles(styles: &str) -> String {
    let needless = [(": ", ":"), (", ", ","), (" {", "{"), (" > ", ">"), ("}\n", "}"), (";}", "}")];
    needless.iter().fold(trim_code(styles), |styles, (long, short)| styles.replace(long, short))
}

/// Numbers the functions that the wasm imports from the glue. wasm-bindgen ends each name with a
/// hash, which gzip cannot shrink and which both files hold.
pub fn number_imports(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, String)> {
    let (header, mut rest) = wasm.split_at_checked(WASM_HEADER_LENGTH).context("empty wasm")?;
    let (mut wasm, mut glue) = (header.to_vec(), glue.to_owned());
    while let Some(&id) = rest.split_off_first() {
        let section = read_sized(&mut rest).context("the wasm is cut short")?;
        wasm.push(id);
        if id == IMPORT_SECTION {
            let numbered = number_section(section, &mut glue);
            write_sized(&mut wasm, &numbered.context("the wasm imports more than functions")?);
        } else {
            write_sized(&mut wasm, section);
        }
    }
    Ok((wasm, glue))
}

fn number_section(mut section: &[u8], glue: &mut String) -> Option<Vec<u8>> {
    let count = read_number(&mut section)?;
    let mut numbered = Vec::new();
    write_number(&mut numbered, count);
    for index in 0..count {
        write_sized(&mut numbered, read_sized(&mut section)?);
        let mut name = str::from_utf8(read_sized(&mut section)?).ok()?.to_owned();
        let key = format!("{name}: ");
        if glue.matches(&name).count() == 1 && glue.contains(&key) {
            *glue = glue.replace(&key, &format!("{index}: "));
            name = index.to_string();
        }
        write_sized(&mut numbered, name.as_bytes());
        numbered.push(*section.split_off_first().filter(|kind| **kind == FUNCTION_IMPORT)?);
        write_number(&mut numbered, read_number(&mut section)?);
    }
    Some(numbered)
}

/// Reads an unsigned LEB128.
fn read_number(bytes: &mut &[u8]) -> Option<usize> {
    let last = bytes.iter().position(|byte| byte & 0x80 == 0)?;
    let digits = bytes.split_off(..=last)?;
    Some(digits.iter().rfold(0, |number, digit| number << 7 | usize::from(digit & 0x7f)))
}

fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = read_number(bytes)?;
    bytes.split_off(..length)
}

fn write_sized(bytes: &mut Vec<u8>, contents: &[u8]) {
    write_number(bytes, contents.len());
    bytes.extend(contents);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trimming_keeps_code_that_shares_a_line_with_a_comment() {
        let code = "/**\n * Doc.\n */\n  a(); // why,\n// gone\n/* gone */\n/** @type {T} */ (b).c();\nd\ne";
        assert_eq!(trim_code(code), "a(); // why,\n/** @type {T} */ (b).c();d\ne\n");
    }

    #[test]
    fn styles_keep_the_spaces_that_matter() {
        let styles = "a :is(b, c) > d {\n  top: calc(1em - 2px);\n}\n\ne {\n}\n";
        assert_eq!(trim_styles(styles), "a :is(b,c)>d{top:calc(1em - 2px)}e{}");
    }

    #[test]
    fn an_import_is_numbered_unless_the_glue_also_uses_its_name() {
        let wasm =
            b"\0asm\x01\0\0\0\x02\x13\x02\x01m\x03_ab\0\x81\x01\x01m\x04_use\0\x07\x03\x01\0";
        let (wasm, glue) = number_imports(wasm, "{ _ab: f, _use: g }._use").unwrap();
        assert_eq!(
            wasm,
            b"\0asm\x01\0\0\0\x02\x11\x02\x01m\x010\0\x81\x01\x01m\x04_use\0\x07\x03\x01\0"
        );
        assert_eq!(glue, "{ 0: f, _use: g }._use");
    }
}
