//! Whole screens, with their colours. After a change to the look, `INSTA_UPDATE=always` writes
//! them anew; read the difference before you commit it.

use crate::sandbox::{OPENING, SMALL, Sandbox};
use crate::terminal::{Terminal, text};

const WORKS: &str = include_str!("works.txt");
const CROWN: &str = include_str!("../../state/levels/30-the-crown.txt");
/// The bits of each one's place say which of its quarters are ink.
const QUADRANTS: [char; 8] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛'];

/// The screen's text, and then a letter for the colour of each dot's left half.
fn picture(screen: &vt100::Screen) -> String {
    let screen = &without_timing(screen);
    let (rows, columns) = screen.size();
    let dots = |half: u16| {
        let dot = |column| {
            let cell = screen.cell(half / 2, column).unwrap();
            let inked = match QUADRANTS.iter().position(|&it| cell.contents().starts_with(it)) {
                Some(quarters) => quarters >> (half % 2 * 2) & 1 == 1,
                None => half.is_multiple_of(2) && cell.has_contents(),
            };
            letter(if inked != cell.inverse() { cell.fgcolor() } else { cell.bgcolor() })
        };
        format!("{}\n", String::from_iter((0..columns).map(dot)).trim_end())
    };
    let dots = String::from_iter((0..2 * rows).map(dots));
    format!("{}\n{}", text(screen).replace(QUADRANTS, " "), dots.trim_end())
}

/// The words on the last build are blanked, since they differ each time.
fn without_timing(screen: &vt100::Screen) -> vt100::Screen {
    let (rows, columns) = screen.size();
    let mut emulator = vt100::Parser::new(rows, columns, 0);
    emulator.process(&screen.contents_formatted());
    for (y, line) in (1..).zip(screen.rows(0, columns)) {
        for (words, lines, width) in [("rustc made ", 1, 32), ("rustc made", 3, 12)] {
            if let Some(x) = line.find(words).map(|at| line[..at].chars().count() + 1) {
                (y..y + lines).for_each(|y| {
                    emulator.process(format!("\x1b[m\x1b[{y};{x}H\x1b[{width}X").as_bytes())
                });
            }
        }
    }
    emulator.screen().clone()
}

/// A colour's hue, as a capital if it is bright. Greys go from a blank to `#`.
fn letter(colour: vt100::Color) -> char {
    let vt100::Color::Idx(index @ 16..) = colour else { return ' ' };
    if index >= 232 {
        return b" ..::++#"[usize::from(index - 232) / 3].into();
    }
    let levels = [36, 6, 1].map(|place| (index - 16) / place % 6);
    let most = levels.into_iter().max().unwrap();
    let lit = levels.into_iter().fold(0, |bits, level| bits << 1 | usize::from(level + 1 >= most));
    let hue = char::from(b" bgcrmyw"[if most == 0 { 0 } else { lit }]);
    if most > 3 { hue.to_ascii_uppercase() } else { hue }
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
    game.wait_until(sign, |screen| {
        shown = picture(screen);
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
    the_opening: OPENING, "", (80, 24), "" => "quit",
    a_level: CROWN, "", (80, 24), "\r" => "quit",
    a_level_in_the_light: CROWN, "--theme light", (80, 24), "\r" => "quit",
    a_level_in_a_large_window: CROWN, "", (120, 40), "\r" => "quit",
    a_level_in_a_small_window: CROWN, "", (60, 14), "\r" => "quit",
    a_window_that_is_too_small: CROWN, "", (30, 8), "\r" => "quit.",
    a_level_without_colour: CROWN, "--color never", (80, 24), "\r" => "quit",
    terrain: WORKS, "", (80, 24), "" => "quit",
    terrain_without_colour: WORKS, "--color never", (80, 24), "" => "quit",
    a_match_while_paused: OPENING, "", (80, 24), "p k " => "Moves 26",
    a_refused_swap: SMALL, "--still", (80, 24), " h " => "Swap refused",
    a_hint: format!("{SMALL}> hint: b1-b2"), "", (80, 24), "" => "quit",
    a_win: format!("{PUZZLE}> goal: R 3, score 50"), "--still", (80, 24), " k " => "Enter new game",
    a_loss: format!("{PUZZLE}> goal: R 9"), "--still", (80, 24), " k " => "Enter retry",
    the_title: OPENING, "", (80, 24), "m" => "Watch",
    the_help: OPENING, "", (80, 24), "?" => "Esc back",
    the_records: OPENING, "", (80, 24), "b" => "Esc back",
    the_settings: OPENING, "", (80, 24), "o" => "Esc back",
    the_map: OPENING, "", (80, 24), "sj" => "▸ 10 ◂",
    a_card: OPENING, "", (80, 24), "sj\r" => "New: icing",
    the_plain_frame: SMALL, "--plain", (80, 24), "p" => "Paused",
}

#[test]
fn a_level_in_ascii() {
    let mut sandbox = Sandbox::new(CROWN);
    sandbox.set("LC_ALL", "C");
    insta::assert_snapshot!(after(&sandbox, "", (80, 24), "\r", "quit"));
}

#[test]
fn a_refused_edit() {
    let sandbox = Sandbox::new(SMALL);
    let game = sandbox.play("");
    sandbox.save("R G B\nG Q R\nB R G\n");
    insta::assert_snapshot!(once_it_shows(&game, "= help"));
}
