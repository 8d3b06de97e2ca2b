//! The painted screen, through a terminal emulator.

use std::collections::HashSet;

use crate::sandbox::{OPENING, SMALL, Sandbox, frame};
use crate::terminal::Terminal;

/// The column and the line of a cell's middle, by the board's own labels.
fn find(game: &Terminal, name: &str) -> (usize, usize) {
    let (text, (letter, number)) = (game.text(), name.split_at(1));
    let lines = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.chars())));
    let label = |line: &[char], word: &str| {
        let word = Vec::from_iter(format!(" {word} ").chars());
        line.windows(word.len()).position(|it| it == word).map(|x| x + 1)
    };
    let top = lines.iter().position(|it| label(it, "a").and(label(it, "b")).is_some()).unwrap();
    let (first, x) =
        (label(&lines[top], "a").unwrap(), label(&[&lines[top][..], &[' ']].concat(), letter));
    let beside =
        |line: &Vec<char>| label(line.get(first.saturating_sub(9)..first).unwrap_or(&[]), number);
    (x.unwrap(), (top..lines.len()).find(|&y| beside(&lines[y]).is_some()).unwrap())
}

fn mouse(game: &mut Terminal, button: u8, name: &str, end: char) {
    let (x, y) = find(game, name);
    game.send(&format!("\x1b[<{button};{};{}{end}", x + 1, y + 1));
}

fn click(game: &mut Terminal, name: &str) {
    mouse(game, 0, name, 'M');
    mouse(game, 0, name, 'm');
}

fn has_colour(game: &Terminal) -> bool {
    String::from_utf8_lossy(&game.bytes()).contains("8;5;")
}

#[test]
fn the_screen_shows_the_board_the_counters_the_keys_and_the_compiler() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play("");
    for part in ["Score 9,009", "Moves 27", "s      saga", "?      help", "▀", "rustc made"] {
        game.wait_for(part);
    }
    assert!(has_colour(&game));
    game.send("c ");
    for part in ["> input: space", "cargo build runs", "Finished `stage`", "e4, holds e4"] {
        game.wait_for(part);
    }
    game.send("?");
    game.wait_for("undo; redo");
    game.send("x\x1b");
    game.wait_for("keys were compiled ahead");
    assert!(!String::from_utf8_lossy(&game.bytes()).contains("\x1b[2J"), "clearing flickers");
}

#[test]
fn colour_follows_no_color_and_the_option() {
    let cases = [("", "--color never", false), ("1", "", false), ("1", "--color always", true)];
    for (no_color, option, coloured) in cases {
        let mut sandbox = Sandbox::new(OPENING);
        sandbox.set("NO_COLOR", no_color);
        assert_eq!(has_colour(&sandbox.play(option)), coloured, "{no_color} {option}");
    }
}

#[test]
fn every_piece_looks_different_without_colour_in_unicode_and_in_ascii() {
    let state = "&  G  B  Y  P  O
                 R- G! B+ @  P$ R
                 1  2  3  %  X  %~
                 .  .~ .= #  1= %=
                 > rules: saga
                 > refill: off";
    for locale in ["C.UTF-8", "C"] {
        let mut sandbox = Sandbox::new(state);
        sandbox.set("LC_ALL", locale);
        let game = sandbox.play("--color never");
        let screen = game.screen();
        let look = |name: String| {
            let (x, y) = find(&game, &name);
            screen.rows(x as u16 - 1, 3).skip(y).take(2).collect::<Vec<_>>()
        };
        let names = (1..=4).flat_map(|row| ('a'..='f').map(move |column| format!("{column}{row}")));
        assert_eq!(names.map(look).collect::<HashSet<_>>().len(), 24, "{}", game.text());
        assert_eq!(game.bytes().is_ascii(), locale == "C");
    }
}

#[test]
fn a_small_terminal_is_told_and_a_resize_is_followed() {
    let sandbox = Sandbox::new(OPENING);
    let game = sandbox.play("--color never");
    game.resize((20, 6));
    game.wait_for("small");
    game.resize((40, 12));
    game.wait_for("(●)");
    game.wait_for("Score 9,009");
    // A resize leaves the last picture's corner on the screen, so each sign differs from the last.
    for (size, sign) in [
        ((200, 2), "thereis200x2"),
        ((33, 10), "Score9,009"),
        ((5, 60), "thereis5x60"),
        ((60, 11), "Score9,009"),
        ((1, 1), "T"),
    ] {
        game.resize(size);
        game.wait_until(sign, |screen| screen.contents().replace([' ', '\n'], "").contains(sign));
    }
    game.resize((120, 40));
    game.wait_for("(  ●  )");
}

#[test]
fn a_refused_swap_says_so() {
    for options in ["", "--strict"] {
        let sandbox = Sandbox::new(SMALL);
        let mut game = sandbox.play(options);
        game.send(" h ");
        game.wait_for("Swap refused");
    }
}

#[test]
fn the_mouse_selects_swaps_and_drags() {
    let sandbox = Sandbox::new(OPENING);
    // Sparks would cover the labels that the cells are found by.
    let mut game = sandbox.play("--still");
    click(&mut game, "a1");
    click(&mut game, "e4");
    sandbox.wait_for_state(&frame(OPENING, "e4 space"));
    click(&mut game, "e3");
    sandbox.wait_for_state(&frame(OPENING, "e4-e3 settle"));
    game.send("u");
    game.wait_for("Moves 27");
    mouse(&mut game, 0, "d4", 'M');
    mouse(&mut game, 32, "d5", 'M');
    mouse(&mut game, 0, "d6", 'm');
    sandbox.wait_for_state(&frame(OPENING, "d4-d5 settle"));
}

#[test]
fn a_small_terminal_shows_every_goal_and_scrolls_the_help() {
    let sandbox = Sandbox::new(include_str!("../../state/levels/30-the-crown.txt"));
    let mut game = sandbox.launch("", (60, 14));
    game.pass_card("Moves ");
    game.wait_for("6 striped");
    game.send("?");
    game.wait_for("arrows scroll  Esc back");
    game.send(&"j".repeat(150));
    game.wait_for("In a finale");
}

#[test]
fn under_compiler_only_the_pane_shows_the_board_inside_the_error() {
    let sandbox = Sandbox::new(SMALL);
    let mut game = sandbox.launch("--compiler-only", (120, 40));
    game.wait_for("Moves");
    game.send("c");
    for part in ["cargo check runs", "error[E0080]: evaluation panicked", "| B (R) G  B |"] {
        game.wait_for(part);
    }
}

#[test]
fn ascii_has_colour_and_motion_and_no_other_character() {
    let sandbox = Sandbox::new(OPENING);
    let mut game = sandbox.play("--ascii");
    // Points float up only for a moment, which a busy machine may not draw. The bot scores on.
    game.send("a");
    game.wait_until("points", |screen| {
        let is_points = |word: &str| word.starts_with('+') && word.parse::<u64>().is_ok();
        screen.contents().split(' ').any(is_points)
    });
    for (key, sign) in
        [("c", "The compiler"), ("s", "Sugar Meadow"), ("m", "Continue"), ("o", "Esc")]
    {
        game.send(key);
        game.wait_for(sign);
    }
    assert!(has_colour(&game) && game.bytes().is_ascii());
}
