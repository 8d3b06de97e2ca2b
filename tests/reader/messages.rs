//! The refusals word for word, and the limits.

use meta_crush_saga::engine::read::{MAX_FILE_BYTES, MAX_KEYS};
use meta_crush_saga::play;

use crate::{CLEAN, assert_refused, read, shown};

#[test]
fn a_typo() {
    let expected = "\
error: `Q` is not a gem
 --> game.txt:2:3
  |
2 | G Q Y
  |   ^
  = help: a cell is R, G, B, Y or `.`; if this line is a title or a note, begin it with `//`
";
    assert_eq!(shown("R G B\nG Q Y\nB Y R"), expected);
}

#[test]
fn a_short_row() {
    let expected = "\
error: row 2 has 3 gems, the others have 4
 --> game.txt:2:1
  |
2 | G B Y
  | ^^^^^
  = help: make every row the same length; `.` is an empty cell
";
    assert_eq!(shown("R G B Y\r\nG B Y\r\nY R G B"), expected);
}

#[test]
fn a_misspelt_field_past_line_nine() {
    let expected = "\
error: unknown field `scoer`: did you mean `score`?
  --> game.txt:10:3
   |
10 | > scoer: 5
   |   ^^^^^
   = help: the fields are score, moves, seed, refill, rules, colours, mode, rival, level, id, name, tip, stars, finale, portal, belt, cannon, \
against, turn, wave, goal, round, chocolate, due, encore, hint, status, input, solution, claim
";
    assert_eq!(shown(format!("{CLEAN}\n\n\n\n\n\n> scoer: 5")), expected);
}

#[test]
fn control_characters_are_escaped_and_the_caret_keeps_its_place() {
    let message = shown("R G B\n\tG \x1b[2J \u{202e}\nB Y R");
    assert!(message.starts_with("error: `\\u{1b}` is not a gem\n --> game.txt:2:4\n"), "{message}");
    assert!(message.contains("2 |     G \\u{1b}[2J \\u{202e}\n  |       ^^^^^^\n"), "{message}");
}

#[test]
fn the_caret_allows_for_wide_characters() {
    assert!(shown("R G B\nＧ Ｂ Q\nB Y R").contains("2 | Ｇ Ｂ Q\n  |       ^\n"));
}

#[test]
fn a_long_line_is_cut_around_the_place() {
    let ups = "up ".repeat(1_000);
    let message = shown(format!("{CLEAN}> input: {ups}jump {ups}"));
    let lines: Vec<&str> = message.lines().collect();
    assert!(lines[3].starts_with("4 | ...") && lines[3].ends_with("...") && lines[3].len() < 220);
    assert_eq!(lines[3].find("jump"), lines[4].find("^^^^"));
}

#[test]
fn the_longest_escapes_fit_the_librarys_message() {
    let noise = "\u{202e}".repeat(500);
    for line in ["> input: ", "> rules: ", "> moves: ", "> refill: ", "> hint: ", "> tip: "] {
        let file = format!("{CLEAN}{line}{}{noise}", "\u{2060}".repeat(500));
        assert!(play(&file, "").unwrap_err().as_str().contains("\\u{202e}"), "{line}");
    }
}

#[test]
fn the_limits_of_a_board() {
    let board = |width: usize, height| format!("{}\n", "R ".repeat(width)).repeat(height);
    assert!(read(board(3, 3)).is_ok() && read(board(26, 26)).is_ok());
    assert_refused(&board(2, 3), "1:1", "this board is 2 wide and 3 high");
    assert_refused(&board(3, 2), "1:1", "this board is 3 wide and 2 high");
    assert_refused(&board(27, 3), "1:53", "more than 26 cells");
    assert_refused(&board(3, 27), "27:1", "more than 26 rows");
}

#[test]
fn the_limits_of_a_file() {
    let largest = format!("{CLEAN}{}", "/".repeat(MAX_FILE_BYTES - CLEAN.len()));
    assert!(read(&largest).is_ok());
    assert_refused(&format!("{largest}/"), "1:1", "larger than 128 KiB");

    let most_keys = format!("{CLEAN}> input: {}\n", "up ".repeat(MAX_KEYS));
    assert!(read(&most_keys).is_ok());
    assert_refused(&format!("{most_keys}> input: up"), "5:10", "more than 10000 keys");
}
