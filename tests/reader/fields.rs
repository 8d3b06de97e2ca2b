//! The `>` lines: their spellings, their values, and their keys.

use meta_crush_saga::engine::read::Document;
use meta_crush_saga::play;

use crate::{CLEAN, assert_reads_as, assert_refused, read};

fn with(lines: &str) -> String {
    format!("{CLEAN}{lines}")
}

#[test]
fn a_field_however_it_is_spelt_and_wherever_it_stands() {
    for line in [
        "> score: 1234567",
        ">SCORE:1234567",
        "  >  Score  =  1,234,567  // so far",
        "score: 1 234 567 # so far",
        "score 1_234_567",
        "＞ score： +1'234'567",
    ] {
        assert_eq!(read(with(line)).unwrap().position.score, 1_234_567, "{line}");
        assert_reads_as(format!("{line}\n{CLEAN}"), &with(line));
    }
}

#[test]
fn a_field_above_the_board_is_not_taken_for_a_title() {
    let above = |lines: &str| format!("{lines}\n{CLEAN}");
    assert_reads_as(above("- moves: 5\n* seed = 2"), &with("> moves: 5\n> seed: 2"));
    assert_reads_as(
        above("rules saga\ngoal R 20\nstars 1 2 3"),
        &with("> rules: saga\n> goal: R 20\n> stars: 1 2 3"),
    );
    assert_eq!(play(&above("input a1 space"), "").unwrap(), play(CLEAN, "a1 space").unwrap());
    assert_refused(&above("Moves left: 5"), "1:7", "not a whole number");
    assert_reads_as(above("Moves that fail\nKeys to the kingdom\nRules of thumb"), CLEAN);
}

#[test]
fn other_words_for_the_same_value() {
    assert_reads_as(
        with("goals: r 20; Bombs 2, cherry 1 JELLY\ncolors 6\nREFILL = no\nrules Saga"),
        &with(
            "> rules: saga\n> refill: off\n> colours: 6\n> goal: R 20, bomb 2, cherries 1, jelly",
        ),
    );
    let stars = read(with("> rules: saga\n> stars: 1,000, 4000,9000")).unwrap().position.stars;
    assert_eq!(stars, Some([1_000, 4_000, 9_000]));
}

#[test]
fn a_number_is_whole_and_fits() {
    assert_eq!(read(with("> seed: 18446744073709551615")).unwrap().position.random.seed, u64::MAX);
    assert_refused(&with("> seed: 18446744073709551616"), "4:9", "too large");
    assert_refused(&with("> seed: -1"), "4:9", "negative");
    assert_refused(&with("> seed:"), "4:8", "missing");
    for number in ["1.500", "1,5", "12 34", "1e3", "0x10", "5 left", "ten"] {
        assert_refused(&with(&format!("> seed: {number}")), "4:9", "not a whole number");
    }
}

#[test]
fn wrong_fields() {
    assert_refused(&with("> moves: 1\n> moves: 2"), "5:3", "`moves` is given twice");
    assert_refused(&with("> rules: classic\n> rules: saga"), "5:3", "`rules` is given twice");
    assert_refused(&format!("mvoes: 1\n{CLEAN}"), "1:1", "did you mean `moves`?");
    assert_refused(&with("points 500"), "4:1", "neither a row nor a field");
    assert_refused(&with("> rules: sage"), "4:10", "did you mean `saga`?");
    assert_refused(&with("> refill: maybe"), "4:11", "neither on nor off");
    assert_refused(&with("> goal: jelly"), "4:9", "the classic rules have no `goal`");
    for (line, place, cause) in [
        ("> colours: 7", "5:12", "cannot have 7 colours"),
        ("> goal: jely", "5:9", "did you mean `jelly`?"),
        ("> goal: R", "5:10", "a number is missing"),
        ("> goal: R 1, R 2", "5:14", "given twice"),
        ("> stars: 1 2", "5:10", "star 3 is missing"),
        ("> stars: 3 2 1", "5:12", "lower than"),
        ("> stars: 1 2 3 4", "5:16", "only three"),
    ] {
        assert_refused(&with(&format!("> rules: saga\n{line}")), place, cause);
    }
}

#[test]
fn a_tip_keeps_its_text_but_cannot_command_the_terminal() {
    let tip = read(with("> tip: Swap “R” #1, see https://example.org // why")).unwrap().notes.tip;
    assert_eq!(tip.as_str(), "Swap “R” #1, see https://example.org");
    assert_refused(&with("> tip: a\x1b[2J"), "4:9", "control character `\\u{1b}`");
    assert!(read(with(&format!("> tip: {}", "é".repeat(200)))).is_ok());
    assert_refused(&with(&format!("> tip: {}", "é".repeat(201))), "4:208", "longer than 400");
}

#[test]
fn keys_gather_from_every_input_line_in_order() {
    let file = with("> input: A1, right // down\n> solution: c3\n/*\n> input: up\n*/\nkeys: DOWN");
    assert_eq!(play(&file, "").unwrap(), play(CLEAN, "b2").unwrap());
    assert_eq!(play(CLEAN, "a1\r\n  right;\ndown").unwrap(), play(CLEAN, "b2").unwrap());
}

#[test]
fn wrong_keys() {
    assert_refused(&with("> input: up rihgt"), "4:13", "did you mean `right`?");
    assert_refused(&with("> input: up\n> input: a4"), "5:10", "a4 is off the 4x3 board");
    assert_refused(&with("> input: d1-e1"), "4:10", "e1 is off the 4x3 board");
    assert_refused(&with("> input: a0"), "4:10", "unknown key");
    assert_refused(&with("> solution: auto"), "4:13", "asks the bot");
}

#[test]
fn a_claim_is_read_but_is_no_part_of_the_state() {
    let file = with("> claim: 12");
    assert_eq!(Document::read(&file).unwrap().claim, Some(12));
    assert_reads_as(file, CLEAN);
}

#[test]
fn a_title_that_begins_with_the_name_of_a_later_field_is_still_a_title() {
    let titles = "Mode: hard|Code: 7|ID: 12|Made: today|Name: Ada|Finale on ice|Encore 2|Belt A4|\
                  Portal A4 sheet|Cannon 2 - the return|Cannon: a fast-paced one|Due: tomorrow|\
                  mode,hard|\"id\": \"2f1e 77\",";
    for title in titles.split('|') {
        for above in ["", "My level\nby someone\nfor the weekend\n"] {
            assert_reads_as(format!("{above}{title}\n{CLEAN}"), CLEAN);
        }
    }
    assert_reads_as(format!("Mode: endless\n{CLEAN}"), &with("> mode: endless"));
    assert_refused(&with("> mode: endles"), "4:9", "did you mean `endless`?");
    assert_refused(&with("> id: my level"), "4:7", "cannot be a level's id");
}

#[test]
fn goals_may_name_their_colours_in_full_but_take_one_line() {
    let goals = |list: &str| with(&format!("> rules: saga\n> goal: {list}"));
    let words = "Red 1, green 2, blue 3, yellow 4, purple 5, ORANGE 6";
    assert_reads_as(goals(words), &goals("R 1, G 2, B 3, Y 4, P 5, O 6"));
    let twice = meta_crush_saga::play(&goals("R 1\n> goal: jelly"), "").unwrap_err();
    assert!(twice.as_str().contains("on one line, with commas"), "{twice}");
}
