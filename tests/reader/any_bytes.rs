//! Properties of the reader: it answers whatever it is given, and spacing changes no board.

use meta_crush_saga::engine::read::{Document, MAX_KEYS};
use meta_crush_saga::engine::rules::Game;
use meta_crush_saga::engine::state::Random;
use meta_crush_saga::play;

use crate::{CLEAN, assert_reads_as, read, shown};

/// Bits of the format, which get further into the reader than random bytes do.
const PIECES: &str = "R¶G¶b¶P¶.¶#¶@¶&¶2¶+¶-¶^¶$¶~¶=¶*¶(¶)¶[¶]¶|¶ ¶   ¶\t¶\n¶\r¶,¶\"¶…¶//¶/*¶*/¶>¶:¶\
                      ---¶```¶\n|   |\n¶\n> rules: saga\n¶\n> tip: ¶\n> goal: ¶\n> input: ¶a1-b1¶\
                      99999999999999999999¶\x1b¶\u{2028}¶\u{feff}¶é¶🍬";

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

/// Either a state whose frame reads back, or a refusal that points into the file.
fn assert_answered(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let file = &*text;
    match Document::read(file) {
        Ok(document) => {
            let state = Game::new(&document.state).state();
            assert!(read(shown(file)) == Ok(state), "{text:?}\n{}", shown(file));
        }
        Err(refusal) => {
            let (line, column) = refusal.line_and_column();
            assert!(line >= 1 && column >= 1 && line + column <= file.len() + 2, "{text:?}");
            let message = shown(file);
            assert_eq!(message.lines().count(), 6, "{text:?}\n{message}");
            assert!(!message.replace('\n', "").contains(char::is_control), "{message:?}");
            // The library writes its refusals into a smaller buffer.
            assert!(play(file, "show").is_err());
        }
    }
}

#[test]
fn random_bytes() {
    let mut random = Random { seed: 1 };
    for _ in 0..3_000 {
        let length = random.below(60);
        let file = Vec::from_iter((0..length).map(|_| random.below(256) as u8));
        assert_answered(&file);
    }
}

#[test]
fn good_files_with_a_few_slips() {
    let good = [
        format!("My board\n{CLEAN}> score: 1,000\n> input: a1 space"),
        "RGBY\nG(B)YR\nYRGB".into(),
        shown(". . . .\nG . B Y\n*R* (*R*) *R* [B]\n> seed: 3"),
        shown("# R+~ 2\n@ (G-=) &\n% . B$\n> rules: saga\n> stars: 1 2 3\n> goal: R 5, jelly"),
    ];
    let pieces: Vec<&str> = PIECES.split('¶').collect();
    let mut random = Random { seed: 2 };
    for round in 0..6_000 {
        let mut file = good[round % good.len()].clone().into_bytes();
        for _ in 0..=random.below(3) {
            let start = random.below(file.len() + 1);
            let end = file.len().min(start + pick(&mut random, &[0, 0, 1, 1, 2, 15]));
            let piece = if random.below(4) == 0 { "" } else { pick(&mut random, &pieces) };
            file.splice(start..end, piece.bytes());
        }
        assert_answered(&file);
    }
}

/// Nothing here is timed. But if some piece made the reader go back over the file, these would
/// take hours instead of a moment.
#[test]
fn large_files_of_one_piece() {
    for piece in PIECES.split('¶') {
        let flood = piece.repeat(12_000 / piece.len());
        assert_answered(format!("{flood}\n{CLEAN}").as_bytes());
        assert_answered(format!("{CLEAN}> input: {flood}").as_bytes());
    }
    let a_key_on_each_line = "deselect\n".repeat(MAX_KEYS);
    assert_eq!(play(CLEAN, &a_key_on_each_line).unwrap(), play(CLEAN, "show").unwrap());
}

#[test]
fn no_change_of_spacing_or_case_changes_a_full_board() {
    let classic = ["R", "G", "B", "Y"].as_slice();
    let saga = ["R", "G", "P", "O", "B-", "Y!", "R+~", "G$=", "@", "&", "#", "%", "1", "3~", "X"];
    let mut random = Random { seed: 3 };
    for round in 0..1_500 {
        let (cells, rules) =
            if round % 2 == 0 { (classic, "classic") } else { (&saga[..], "saga") };
        let (width, height) = (3 + random.below(6), 3 + random.below(3));
        let rows: Vec<String> = (0..height)
            .map(|_| (0..width).map(|_| pick(&mut random, cells)).collect::<Vec<_>>().join(" "))
            .collect();
        let bare = format!("{}\n> rules: {rules}", rows.join("\n"));
        let clean = if round % 4 < 2 { shown(&bare) } else { bare };

        let blanks: &[&str] = pick(&mut random, &[&[""], &[" "], &["", " ", "  ", "\t", "    "]]);
        let mut changed = String::new();
        for line in clean.lines() {
            let is_prose = line.starts_with('>') || line.contains("Meta");
            for word in line.split_whitespace() {
                changed += if is_prose { " " } else { pick(&mut random, blanks) };
                changed += &if random.below(2) == 0 { word.to_lowercase() } else { word.into() };
            }
            changed += "\n";
        }
        assert_reads_as(changed, &clean);
    }
}
