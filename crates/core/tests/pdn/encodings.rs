//! Bytes to text.

use draughts_core::notation::pdn::{self, FileError};

const TEXT: &str = "[White \"Zoë Сергей 高 🙂\"]\r\n1. 32–28 19-23 *";

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn unicode_is_read_with_or_without_a_mark() {
    // The long texts put every kind of character across the edge of a piece.
    let long = (0..4).map(|shift| " ".repeat(4096 + shift) + &"🙂".repeat(70_000));
    for text in long.chain([TEXT.to_owned(), "1-5".to_owned()]) {
        for marked in [format!("\u{feff}{text}"), text.clone()] {
            let (little, big) =
                (utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes));
            for bytes in [marked.as_bytes(), &little, &big] {
                assert!(pdn::decode(bytes).unwrap() == text);
            }
        }
    }
}

#[test]
fn bytes_that_are_not_utf8_are_windows_1252() {
    let text = pdn::decode(b"Zo\xEB \x80\x8A\x9F \x93a\x94 32\x9628\xA028\xD719 \xE9\xE9").unwrap();
    assert_eq!(text, "Zoë €ŠŸ “a” 32–28\u{a0}28×19 éé");
    assert_eq!(pdn::decode(b"32-28 {\x93Good\x94} *").unwrap(), "32-28 {“Good”} *");
    assert_eq!(pdn::decode(b"{Ren\xE9} \xBD-\xBD\n").unwrap(), "{René} ½-½\n");
}

#[test]
fn names_in_other_code_pages_come_out_right_however_late_they_stand() {
    let padding = "[Event \"Club\"]\n1. 32-28 *\n".repeat(20_000);
    for (encoding, name) in [
        (encoding_rs::WINDOWS_1251, "Чижов, Алексей"),
        (encoding_rs::KOI8_U, "Чижов, Алексей"),
        (encoding_rs::WINDOWS_1252, "José Müller"),
        (encoding_rs::GBK, &"全国国际跳棋锦标赛 ".repeat(20_000)),
    ] {
        for before in ["", &padding] {
            let text = format!("{before}[White \"{name}\"]\n1. 32-28 *\n");
            assert!(pdn::decode(&encoding.encode(&text).0).unwrap() == text, "{encoding:?}");
        }
    }
}

#[test]
fn a_file_of_two_encodings_keeps_its_games() {
    let text = pdn::decode(b"32-28 {Zo\xC3\xAB} *\n32-28 {Zo\xEB} *").unwrap();
    assert_eq!(text, "32-28 {ZoÃ«} *\n32-28 {Zoë} *");
}

#[test]
fn utf8_that_is_cut_short_loses_only_its_last_character() {
    assert_eq!(pdn::decode(b"Zo\xC3\xAB Zo\xC3").unwrap(), "Zoë Zo");
}

#[test]
fn broken_utf16_loses_only_the_broken_character() {
    assert_eq!(pdn::decode(b"\xFF\xFEa\0\x00\xD8b\0c").unwrap(), "a\u{fffd}b");
}

#[test]
fn other_files_are_refused() {
    for bytes in
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"\xFF\xFE\0\0a\0\0\0", b"PK\x03\x04\0\0\x08"]
    {
        assert_eq!(pdn::decode(bytes), Err(FileError::NotText));
    }
    assert_eq!(pdn::decode(b"32-28\0\0\0").unwrap(), "32-28\0\0\0");
}
