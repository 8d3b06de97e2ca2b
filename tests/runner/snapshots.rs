//! Whole screens, with their colours. After a change to the look, `INSTA_UPDATE=always` writes
//! them anew; read the difference before you commit it.

use crate::sandbox::{OPENING, SMALL, Sandbox, eventually};
use crate::terminal::{Terminal, text};

const CROWN: &str = include_str!("../../state/levels/30-the-crown.txt");

/// The screen's text, then a letter for each cell's style, then what the letters stand for.
fn picture(game: &Terminal) -> String {
    let mut last = None;
    game.review(|_, screen| last = Some(screen.clone()));
    let Some(screen) = last else { return String::new() };
    let (mut styles, mut map, mut lines) = (Vec::new(), String::new(), String::new());
    for (row, line) in (0..).zip(text(&screen).lines()) {
        // These counters vary from run to run.
        let line = if line.starts_with(" builds ") { " (the compiler's line)" } else { line };
        lines += &format!("{line}\n");
        let letters = (0..screen.size().1).map(|column| {
            let cell = screen.cell(row, column).unwrap();
            let blank = cell.contents().trim().is_empty() && !cell.inverse();
            if blank && cell.bgcolor() == vt100::Color::Default || line.starts_with(" (the") {
                return ' ';
            }
            let style = format!(
                "{:?} on {:?}{}{}",
                cell.fgcolor(),
                cell.bgcolor(),
                if cell.bold() { ", bold" } else { "" },
                if cell.inverse() { ", reversed" } else { "" },
            );
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            letter(styles.iter().position(|known| *known == style).unwrap())
        });
        map += &format!("{}\n", String::from_iter(letters).trim_end());
    }
    let key = styles.iter().enumerate().map(|(index, it)| format!("{} {it}\n", letter(index)));
    format!("{lines}\n{map}\n{}", String::from_iter(key))
}

fn letter(index: usize) -> char {
    ('a'..='z').chain('A'..='Z').chain('0'..='9').nth(index).unwrap()
}

/// Types `keys` once the game shows, and takes the first whole picture that holds `sign`.
fn after(sandbox: &Sandbox, arguments: &str, size: (u16, u16), keys: &str, sign: &str) -> String {
    let mut game = sandbox.launch(arguments, size);
    game.wait_until("the game", |screen| screen.alternate_screen());
    game.send(keys);
    once_it_shows(&game, sign)
}

fn once_it_shows(game: &Terminal, sign: &str) -> String {
    let mut shown = String::new();
    eventually(sign, || {
        shown = picture(game);
        // The other tests build in the same stage.
        shown.contains(sign) && !shown.contains("Waiting for") && !shown.contains("building")
    });
    shown
}

macro_rules! screens {
    ($($name:ident: $state:expr, $arguments:literal, $size:expr, $keys:literal => $sign:literal,)+) => {$(
        #[test]
        fn $name() {
            insta::assert_snapshot!(after(&Sandbox::new($state), $arguments, $size, $keys, $sign));
        }
    )+};
}

const PUZZLE: &str = "R G R\nB R Y\nG Y B\n> rules: saga\n> refill: off\n> stars: 1 20 9000\n";

screens! {
    the_opening: OPENING, "", (80, 24), "" => "compiler",
    a_level: CROWN, "", (80, 24), "" => "compiler",
    a_level_in_a_large_window: CROWN, "", (120, 40), "" => "compiler",
    a_level_in_a_small_window: CROWN, "", (60, 14), "" => "compiler",
    a_window_that_is_too_small: CROWN, "", (30, 8), "" => "quit.",
    a_level_without_colour: CROWN, "--color never", (80, 24), "" => "compiler",
    a_match_while_paused: OPENING, "", (80, 24), "p k " => "Moves     26",
    a_refused_swap: SMALL, "", (80, 24), " h " => "Swap refused",
    a_hint: format!("{SMALL}> hint: b1-b2"), "", (80, 24), "" => "compiler",
    a_win: format!("{PUZZLE}> goal: R 3, score 50"), "", (80, 24), " k " => "You won",
    a_loss: format!("{PUZZLE}> goal: R 9"), "", (80, 24), " k " => "Game over",
    the_help: OPENING, "", (80, 24), "?" => "Esc back",
    the_levels: OPENING, "", (80, 24), "sj" => "> 2 ",
    the_plain_frame: SMALL, "--plain", (80, 24), "p" => "Paused",
}

#[test]
fn a_level_in_ascii() {
    let mut sandbox = Sandbox::new(CROWN);
    sandbox.set("LC_ALL", "C");
    insta::assert_snapshot!(after(&sandbox, "", (80, 24), "", "compiler"));
}

#[test]
fn a_refused_edit() {
    let sandbox = Sandbox::new(SMALL);
    let game = sandbox.play("");
    sandbox.write("state.txt", "R G B\nG Q R\nB R G\n");
    insta::assert_snapshot!(once_it_shows(&game, "= help"));
}
