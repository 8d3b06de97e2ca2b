//! `> mode: survival` and `> wave:`.

use meta_crush_saga::engine::Wave;

use crate::{CLEAN, assert_reads_as, assert_refused, read, shown};

fn with(lines: &str) -> String {
    format!("{CLEAN}> rules: saga\n> mode: survival\n{lines}")
}

#[test]
fn a_wave_begins_with_all_its_swaps_unless_the_line_says_otherwise() {
    let wave = |line| read(with(line)).unwrap().position.wave;
    assert_eq!(wave(""), Wave::FIRST);
    assert_eq!(wave("> wave: 3"), Wave { number: 3, next_in: Wave::SWAPS });
    for line in ["> wave: 3, next in 4", "WAVE = 3 Next In 4 // soon", "> wave: 3; next in 4"] {
        assert_eq!(wave(line), Wave { number: 3, next_in: 4 }, "{line}");
    }
    assert!(shown(with("wave: 3")).contains("\n> wave: 3, next in 20\n"));
}

#[test]
fn wrong_waves() {
    for (value, place, cause) in [
        ("", "6:8", "a number is missing"),
        ("0", "6:9", "the first wave is 1"),
        ("0, next in 4", "6:9", "the first wave is 1"),
        ("-1", "6:9", "negative"),
        ("three", "6:9", "not a whole number"),
        ("18446744073709551616", "6:9", "too large"),
        ("3, 4", "6:12", "`4` does not say when the next wave comes"),
        ("3, next 4", "6:12", "`next 4` does not say when the next wave comes"),
        ("3, next in", "6:19", "a number is missing"),
        ("3, next in 0", "6:20", "the next wave comes in 1 to 20 swaps"),
        ("3, next in 21", "6:20", "the next wave comes in 1 to 20 swaps"),
        ("3, next in 4 swaps", "6:20", "not a whole number"),
        ("3\n> wave: 4", "7:3", "`wave` is given twice"),
    ] {
        assert_refused(&with(format!("> wave: {value}").trim_end()), place, cause);
    }
}

#[test]
fn fields_that_do_not_go_together() {
    assert_refused(&format!("{CLEAN}> rules: saga\n> wave: 2"), "5:9", "only survival has `wave`");
    assert_refused(&format!("{CLEAN}> mode: survival"), "4:9", "classic rules have no survival");
    assert_refused(&with("> goal: R 3"), "6:9", "survival cannot be won");
}

#[test]
fn above_the_board_a_wave_is_a_title_unless_it_is_plainly_a_field() {
    assert_reads_as(format!("Wave: 2\n{CLEAN}"), CLEAN);
    for line in ["> wave: 2", "wave: 2, next in 5"] {
        assert_reads_as(format!("{line}\n{}", with("")), &with(line));
    }
}
