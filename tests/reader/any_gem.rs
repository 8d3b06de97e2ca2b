//! The cell `?`.

use meta_crush_saga::engine::rules::Phase;
use meta_crush_saga::engine::{Position, Random};

use crate::{CLEAN, assert_reads_as, assert_refused, read, shown};

fn position(text: &str) -> Position {
    read(text).unwrap_or_else(|refusal| panic!("{refusal}")).position
}

/// By the rules: it has no run, and a legal swap.
fn opens_well(text: &str) -> bool {
    matches!(Phase::of(&position(text)), Phase::Settled(it) if !it.swaps().is_empty())
}

fn cells(text: &str) -> String {
    let board = position(text).board;
    Vec::from_iter(board.size().squares().map(|at| board.cell(at).to_string())).join(" ")
}

#[test]
fn a_seed_always_chooses_the_same_gems() {
    let board = "? ?~ ?- #\n?$ (?) ?/5 ?\nR 1 ?= ?\n> rules: saga\n> seed: ";
    assert_eq!(cells(&format!("{board}7")), "B R~ B- # Y$ B Y/5 Y R 1 G= Y");
    assert_ne!(cells(&format!("{board}8")), cells(&format!("{board}7")));
    assert_eq!(position(&format!("{board}7")).random.seed, 7);
}

#[test]
fn a_board_of_them_opens_well_in_any_size_and_any_colours() {
    for seed in 0..300 {
        let (width, height) = if seed < 4 { (26, 26) } else { (3 + seed % 5, 3 + seed % 3) };
        let board = format!("{}\n", "? ".repeat(width)).repeat(height);
        let text = format!("{board}> rules: saga\n> colours: {}\n> seed: {seed}", 3 + seed % 4);
        assert!(opens_well(&text), "{text}");
    }
    assert!(opens_well("???\n???\n???"));
}

#[test]
fn among_other_cells_they_open_well_whenever_some_colours_would() {
    let (others, mut dice) = (["R", "G", "B", "R", "G", "B", "G$", "X", "#"], Random { seed: 1 });
    let mut possible = 0;
    for seed in 0..400 {
        let mut cells = [""; 12].map(|_| others[dice.below(others.len())]);
        (0..4).for_each(|_| cells[dice.below(12)] = "?");
        let rows = Vec::from_iter(cells.chunks(4).map(|row| row.join(" "))).join("\n");
        let text = format!("{rows}\n> rules: saga\n> colours: 3\n> refill: off\n> seed: {seed}");
        let coloured = |number: usize| {
            let letter = |place| ["R", "G", "B"][number / 3_usize.pow(place) % 3];
            (0..4).fold(text.clone(), |text, place| text.replacen('?', letter(place), 1))
        };
        if (0..81).any(|number| opens_well(&coloured(number))) {
            assert!(opens_well(&text), "{text}");
            possible += 1;
        }
    }
    assert!(possible > 200, "{possible}");
}

#[test]
fn a_row_of_them_is_never_taken_for_a_title_or_a_note() {
    for row in ["? ? ? ?", "????", "# ? ? #", "?/5 ?~ ?/12 ?", "| ? ? ? ? |", "?,?,?,?"] {
        for rest in [CLEAN, "? ? ? ?\n? ? ? ?\n? ? ? ?\n"] {
            let text = format!("Why not?\n{row}\n{rest}> rules: saga");
            assert_eq!(position(&text).board.size().height(), 4, "{}", shown(&text));
        }
    }
    assert_refused(&format!("board = \"? ? ? ?\n{CLEAN}"), "1:2", "not a gem");
    for title in ["?", "???", "Bug ?", "Ready?"] {
        assert_reads_as(format!("{title}\n{CLEAN}"), CLEAN);
    }
}
