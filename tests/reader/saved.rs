//! The ways in which editors, shells and systems save a good file.

use crate::{CLEAN, assert_reads_as, assert_refused, shown};

/// Frames with blanks and stars that matter, and a tip past ASCII.
fn frames() -> [String; 2] {
    [
        shown(". . . .\nG . B Y\n*R* (*R*) *R* [B]\n> score: 3\n> tip: Café…"),
        shown("# R+~ 2\n@ (G-=) &\n% . B$\n> rules: saga\n> tip: Café… 🍬"),
    ]
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn utf32(text: &str, bytes: fn(u32) -> [u8; 4]) -> Vec<u8> {
    text.chars().map(u32::from).flat_map(bytes).collect()
}

#[test]
fn every_unicode_encoding_with_every_line_end() {
    for frame in frames() {
        for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}", "  \t\n"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}{}", frame.replace('\n', end));
                assert_reads_as(&text, &frame);
                assert_reads_as(text.trim_end(), &frame);
                assert_reads_as(utf16(&text, u16::to_le_bytes), &frame);
                assert_reads_as(utf16(&text, u16::to_be_bytes), &frame);
                assert_reads_as(utf32(&text, u32::to_le_bytes), &frame);
                assert_reads_as(utf32(&text, u32::to_be_bytes), &frame);
            }
        }
    }
}

#[test]
fn windows_1252_and_the_end_mark_of_dos() {
    let file = [CLEAN.as_bytes(), b"> tip: Caf\xe9\x85\r\n> moves:\xa05\r\n\x1a"].concat();
    assert_reads_as(file, &format!("{CLEAN}> tip: Café…\n> moves: 5"));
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
