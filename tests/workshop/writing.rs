//! `solve --write` and `rate --write` change their own fields, and no other byte.

use std::fs;

use meta_crush_saga::engine::Field;
use meta_crush_saga::files::{self, Written};

const BOARD: &str = "R R G\nB Y R\nG G B\nY B G\n";
const KEYS: [&str; 3] = ["c2-c1", "a1-a2", "b1-b2"];

#[track_caller]
fn becomes(before: &str, keys: &[&str], after: &str) {
    let text = format!("{BOARD}{before}");
    let new = files::edited(&text, &files::solution_edits(&text, keys));
    assert_eq!(new, format!("{BOARD}{after}"));
    assert_eq!(files::solution(&new).unwrap(), keys);
}

#[test]
fn a_solution_is_replaced_where_it_stands() {
    for [before, after] in [
        ["> solution: a1-b1\n> moves: 3\n", "> solution: c2-c1\n> moves: 3\n"],
        ["  >Solution =  a1-b1, up  // by hand", "  >Solution =  c2-c1  // by hand"],
        ["> solution: a1-b1 # by hand\n", "> solution: c2-c1 # by hand\n"],
        ["\"solution\": [\"a1-b1\", \"up\"],\n", "\"solution\": [\"c2-c1\"],\n"],
        ["> solution:\n", "> solution: c2-c1\n"],
        ["> solution: // to do\n", "> solution: c2-c1 // to do\n"],
        ["> solution: z9-z8 auto\n", "> solution: c2-c1\n"],
    ] {
        becomes(before, &KEYS[..1], after);
    }
}

#[test]
fn a_solution_of_several_lines_keeps_their_comments() {
    let before = "> solution: up up // one\n> solution: up # two\n// three\n> solution: up";
    becomes(before, &KEYS[..1], "> solution: c2-c1 // one\n# two\n// three");
    becomes(before, &KEYS, "> solution: c2-c1 a1-a2 // one\n> solution: b1-b2 # two\n// three");
    becomes("> solution: up\r\n> solution: up\r\n", &KEYS[..1], "> solution: c2-c1\r\n");
    becomes(
        "> solution: up\n> solution: up\n",
        &KEYS,
        "> solution: c2-c1\n> solution: a1-a2 b1-b2\n",
    );
}

#[test]
fn a_new_solution_follows_the_last_field_in_its_style() {
    for [before, after] in [
        [
            "> moves: 3 // few\n// grade: easy\n",
            "> moves: 3 // few\n> solution: c2-c1\n// grade: easy\n",
        ],
        ["> seed: 1\r\n  > moves: 3", "> seed: 1\r\n  > moves: 3\r\n  > solution: c2-c1"],
        ["moves: 3\n```\n", "moves: 3\nsolution: c2-c1\n```\n"],
        [
            "> moves: 3\n/*\n> solution: up\n*/\n",
            "> moves: 3\n> solution: c2-c1\n/*\n> solution: up\n*/\n",
        ],
    ] {
        becomes(before, &KEYS[..1], after);
    }
}

#[test]
fn another_field_is_replaced_where_it_stands_or_follows_the_last() {
    for [before, after] in [
        ["> Moves = 30 // plenty\r\n> seed: 1", "> Moves = 7 // plenty\r\n> seed: 1"],
        [
            "> seed: 1\r\n  > score: 2\r\n// end",
            "> seed: 1\r\n  > score: 2\r\n  > moves: 7\r\n// end",
        ],
    ] {
        let new = files::with_field(&format!("{BOARD}{before}"), Field::Moves, &["7"]);
        assert_eq!(new, format!("{BOARD}{after}"));
    }
}

#[test]
fn a_solution_that_cannot_be_read_does_not_keep_the_level_from_the_solver() {
    let level = |solution: &str| format!("{BOARD}> solution: {solution} # old\n");
    assert_eq!(files::with_readable_solution(&level("h8-h9 auto")), level("show"));
    assert_eq!(files::with_readable_solution(&level("a1-a2")), level("a1-a2"));
}

#[test]
fn every_encoding_survives() {
    fn marked(text: &str) -> impl Iterator<Item = u16> {
        [0xfeff].into_iter().chain(text.encode_utf16())
    }
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| marked(text).flat_map(u16::to_le_bytes).collect(),
        |text| marked(text).flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(|it| it as u8).collect(),
    ];
    let file =
        |solution| format!("// crème brûlée\n{BOARD}> moves: 3 // café{solution}\n// déjà vu");
    for encode in encodings {
        for before in ["", "\n> solution: up up up"] {
            let bytes = encode(&file(before));
            let text = files::decode(&bytes).unwrap();
            let new = files::edited(&text, &files::solution_edits(&text, &KEYS[..1]));
            assert_eq!(files::encoded_like(&bytes, &new), encode(&file("\n> solution: c2-c1")));
        }
    }
}

#[test]
fn a_file_that_was_saved_during_the_search_is_left_as_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    fs::write(&path, "saved").unwrap();
    assert_eq!(files::rewrite(&path, b"old", b"new").unwrap(), Written::EditWon);
    assert_eq!(fs::read_to_string(&path).unwrap(), "saved");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
