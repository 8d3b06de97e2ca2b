//! The list of lines that had no effect.

use meta_crush_saga::engine::kit::Text;
use meta_crush_saga::engine::read::Document;

use crate::{CLEAN, shown};

fn passed_over(file: &str) -> Vec<String> {
    let mut lines = Document::read(file).unwrap().passed_over();
    let show = |(number, text): (usize, _)| format!("{number}: {}", Text::as_str(&text));
    std::iter::from_fn(|| lines.take()).map(show).collect()
}

#[test]
fn every_line_that_is_no_row_no_field_and_no_comment() {
    let file = "```text\r\n  [Draft] \n\n// why\n  a b c d\n1 R G B Y\n# a note\n2 G B Y R\n\
                /* old\nR G B Y */\n3 Y R G B\n> moves: 5\n# moves: 3\n```";
    let expected =
        ["1: ```text", "2: [Draft]", "5: a b c d", "7: # a note", "13: # moves: 3", "14: ```"];
    assert_eq!(passed_over(file), expected);
}

#[test]
fn nothing_in_a_frame() {
    for board in [CLEAN, "...\n...\n...", "# # #\n# 1 #\n*R* G B\n> rules: saga"] {
        assert_eq!(passed_over(&shown(board)), [""; 0]);
    }
}

#[test]
fn the_text_is_escaped_and_cut() {
    assert_eq!(passed_over(&format!("My \x1b[2J title\n{CLEAN}")), ["1: My \\u{1b}[2J title"]);
    let long = passed_over(&format!("{} the end\n{CLEAN}", "\u{202e}".repeat(99)));
    assert_eq!(long, [format!("1: {}...", "\\u{202e}".repeat(60))]);
}
