//! From the title screen to a result, as a new player meets them.

use crate::sandbox::{OPENING, RUNNER, SMALL, Sandbox, eventually};
use crate::terminal::{Terminal, text};

const STATE: &str = "data/meta-crush/current_state.txt";

fn bare(sandbox: &Sandbox) -> Terminal {
    // With no level kept for today, the title would start a search for one, on every core.
    let today = jiff::Zoned::now().date();
    let level = include_str!("../../state/levels/01-first-steps.txt");
    for day in [today, today.tomorrow().unwrap()] {
        let daily = level.replace("saga-01", &format!("daily-{day}"));
        sandbox.write(&format!("data/meta-crush/daily/{day}.txt"), daily);
    }
    sandbox.spawn(&[RUNNER], (80, 24))
}

fn click(game: &mut Terminal, words: &str) {
    game.wait_for(words);
    let text = game.text();
    let place = |(y, line): (usize, &str)| Some((line[..line.find(words)?].chars().count(), y));
    let (x, y) = text.lines().enumerate().find_map(place).unwrap();
    game.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
}

#[test]
fn a_new_player_reaches_level_one_with_one_key_and_is_led_through_a_swap_of_two_keys() {
    let sandbox = Sandbox::new("");
    sandbox.configure("theme = 'dark'");
    let mut game = bare(&sandbox);
    game.wait_for("start at level 1");
    for (keys, sign) in [
        ("\r", "Enter play"),
        ("\r", "Swap the two marked gems"),
        (" ", "press Right"),
        ("l", "Moves 18"),
    ] {
        game.send(keys);
        game.wait_for(sign);
    }
    game.send("q");
    game.wait_for_exit();

    let mut game = bare(&sandbox);
    game.wait_for("▸ Continue");
    game.send("\r");
    game.wait_for("Moves 18");
}

#[test]
fn a_file_edited_before_the_launch_or_behind_the_title_opens_to_its_board() {
    let sandbox = Sandbox::new("");
    let game = bare(&sandbox);
    game.wait_for("Watch the compiler");
    sandbox.write(STATE, format!("{SMALL}> moves: 7"));
    game.wait_for("Moves 7");
    drop(game);

    let sandbox = Sandbox::new("");
    sandbox.write(STATE, format!("{SMALL}> moves: 8"));
    let game = bare(&sandbox);
    game.wait_for("Moves 8");
    game.review(|_, screen| assert!(!text(screen).contains("Continue")));
}

#[test]
fn all_that_can_be_chosen_can_be_clicked_and_the_wheel_scrolls() {
    let sandbox = Sandbox::new("");
    let mut game = bare(&sandbox);
    click(&mut game, "Settings");
    click(&mut game, "Motion");
    eventually("the setting", || sandbox.read("config/meta-crush/config.toml").contains("fast"));
    click(&mut game, "Esc back");
    click(&mut game, "Watch the compiler");
    game.wait_for("> input: auto");
    game.send("s");
    click(&mut game, "Cocoa Canyon");
    game.wait_for("▸ 16 ◂");
    game.send("\x1b[<65;9;9M");
    click(&mut game, "▸ 17 ◂");
    click(&mut game, "Enter play");
    game.wait_for("Moves 27");
}

#[test]
fn a_bad_config_names_its_line_and_stops_only_play() {
    let sandbox = Sandbox::new(OPENING);
    sandbox.configure("ascii = true\ntheme = 'pink'\n");
    let mut game = sandbox.launch("", (200, 24));
    assert_eq!(game.wait_for_exit(), 1);
    assert!(
        game.text().contains("config.toml:2:") && game.text().contains("\"light\""),
        "{}",
        game.text()
    );
    sandbox.run("step").succeeds();
}
