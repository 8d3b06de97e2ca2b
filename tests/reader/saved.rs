//! The ways in which editors, shells and systems save a good file.

use crate::{assert_reads_as, assert_refused, shown};

/// Frames with blanks and stars that matter, and a tip past ASCII.
fn frames() -> [String; 2] {
    [
        shown(". . . .\nG . B Y\n*R* (*R*) *R* [B]\n> score: 3\n> tip: Café…"),
        shown("# R+~ 2\n@ (G-=) &\n% . B$\n> rules: saga\n> tip: Café… 🍬"),
    ]
}

#[test]
fn every_line_end_with_or_without_a_byte_order_mark() {
    for frame in frames() {
        for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}", "  \t\n"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}{}", frame.replace('\n', end));
                assert_reads_as(&text, &frame);
                assert_reads_as(text.trim_end(), &frame);
            }
        }
    }
}

#[cfg(feature = "runner")]
mod encodings {
    use meta_crush_saga::files::{Unreadable, decode};

    use super::*;
    use crate::CLEAN;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn utf_8_and_utf_16_with_its_mark() {
        for frame in frames() {
            let (little, big) = (utf16(&frame, u16::to_le_bytes), utf16(&frame, u16::to_be_bytes));
            for file in [frame.as_bytes(), &little, &big] {
                assert_eq!(decode(file).unwrap(), frame);
            }
        }
    }

    #[test]
    fn windows_1252_however_little_there_is_to_tell_it_by() {
        for (bytes, text) in [
            (&b"> tip: Caf\xe9\x85\r\n> moves:\xa05\r\n\x1a"[..], "> tip: Café…\n> moves: 5"),
            (b"\x85.", "…."),
            (b"\x93R G B Y\x94", "R G B Y"),
            (b"R\xa0G\xa0B\xa0Y\n\x97\x97\x97", "R G B Y"),
            (b"> tip: Gr\xfc\xdfe, \xe7a va? \xa35 \x80", "> tip: Grüße, ça va? £5 €"),
            (b"> tip: \xbfQu\xe9? \xc5\xf8 3\xd73 \xb1\xbd", "> tip: ¿Qué? Åø 3×3 ±½"),
        ] {
            let file = decode(&[CLEAN.as_bytes(), bytes].concat()).unwrap();
            assert_reads_as(file, &format!("{CLEAN}{text}"));
        }
    }

    #[test]
    fn a_file_that_was_cut_at_the_limit_is_not_read_as_a_shorter_text() {
        let file = utf16(&format!("{CLEAN}{}", "/".repeat(65_536)), u16::to_le_bytes);
        assert!(matches!(decode(&file[..128 * 1024 + 1]), Err(Unreadable::TooLarge)));
    }

    #[test]
    fn utf_32_is_refused_with_the_cure() {
        let file = format!("\u{feff}{CLEAN}")
            .chars()
            .flat_map(|it| u32::from(it).to_le_bytes())
            .collect::<Vec<_>>();
        assert!(shown(decode(&file).unwrap()).contains("save it as plain text, in UTF-8"));
    }
}

#[test]
fn indented_dedented_or_with_blanks_that_do_not_break() {
    for frame in frames() {
        let each_line = |change: fn(&str) -> String| frame.lines().map(change).collect::<String>();
        assert_reads_as(each_line(|line| format!("\t{line}\n")), &frame);
        assert_reads_as(each_line(|line| format!("{}\n", line.trim())), &frame);
        assert_reads_as(each_line(|line| format!("{line}\n\n")), &frame);
        assert_reads_as(frame.replace("  ", "\u{a0} ").replace("---", "—"), &frame);
    }
}

#[test]
fn what_is_not_plain_text_is_refused() {
    assert_refused("{\\rtf1\\ansi R G B\\par}", "1:1", "rich text");
    assert_refused("PK\x03\x04\x14\0\x06\0", "1:6", "binary");
    assert_refused("", "1:1", "there is no board");
    assert_refused("\u{feff}\r\n", "1:1", "there is no board");
}
