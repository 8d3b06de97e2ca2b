//! What the panel, a result and the records say, and that the keys shown are those in force.

use super::pages::{shows, words};
use crate::app::Control;
use crate::app::tests::{Bench, FIRST_SOLUTION, TINY};
use crate::keymap::{KeyAction, Preset, key_named};
use crate::levels::{Level, OPENING};
use crate::wire::Request;

fn first_level() -> Bench {
    Bench::new(&Level::all()[0].text, Request::Reel)
}

/// `TINY` is won with 60 points, and 3,000 for each spare move.
fn tiny(moves: u64, stars: &str) -> Bench {
    Bench::new(&format!("{TINY}> moves: {moves}\n> stars: {stars}\n"), Request::Reel)
}

#[test]
fn the_meter_opens_empty_and_says_how_soon_three_stars_must_be_won() {
    let mut bench = tiny(10, "0 9000 21000");
    shows(&mut bench, &["★★☆ 9,000", "★★★ 21,000", "★★★: win within 3"]);
    assert!(words(&mut bench).contains("·············"));
    shows(&mut Bench::new(&Level::all()[56].text, Request::Play), &["★★★: win in", "about "]);
    shows(&mut tiny(2, "0 4000 5000"), &["★★★: a win now", "2,000 short"]);
}

#[test]
fn a_win_says_how_many_moves_it_took_and_what_the_next_star_lacks() {
    let mut bench = tiny(4, "0 9000 21000");
    bench.play("b2-b1 settle");
    bench.wait(9_000);
    let lacking = 21_000 - bench.model.show.reel().frame().position.score;
    let short = format!("{},{:03} short of ★★★", lacking / 1000, lacking % 1000);
    shows(&mut bench, &["Finished ", " in 1 move", &short]);
}

#[test]
fn a_levels_result_says_which_gems_it_had_and_offers_others_and_the_solution() {
    let mut bench = first_level();
    bench.play(FIRST_SOLUTION);
    bench.wait(9_000);
    shows(
        &mut bench,
        &["With the level's own gems", "g retry with new gems", "v watch the solution"],
    );
    bench.press(&[Control::ESCAPE, Control::SPACE]);
    shows(&mut bench, &["Finished Level 1 in 3 moves"]);
    bench.press(&[Control::Records]);
    shows(&mut bench, &["Biggest move", "Level 1", "Badges: 0 of 12"]);
}

#[test]
fn survival_shows_its_wave_announces_the_next_and_ends_in_its_table() {
    let mut bench = Bench::survival();
    shows(&mut bench, &["Your ten best runs will be listed here"]);
    bench.press(&[Control::SPACE]);
    shows(&mut bench, &["Wave  1", "Next in 20"]);
    let near = bench.model.show.reel().text().replace("1, next in 20", "2, next in 3");
    shows(
        &mut Bench::new(&near, Request::Play),
        &["Wave 3 in 3 swaps: fuses of 9, a sixth colour"],
    );
    let here = near.replace("2, next in 3", "3, next in 20");
    shows(&mut Bench::new(&here, Request::Play), &["Wave 3 is here"]);
    bench.swap_blindly(1_000);
    bench.wait(9_000);
    shows(
        &mut bench,
        &["lost: a fuse ran out", "--> Wave ", "help: ", "Number 1 of your best runs"],
    );
    bench.press(&[Control::Records, Control::Leaf(crate::engine::Direction::Right)]);
    shows(&mut bench, &["Best runs", " 1. "]);
}

#[test]
fn the_tutorial_says_what_is_true_of_the_gem_that_is_held() {
    let mut bench = first_level();
    bench.model.settings.two_key_swap = true;
    shows(&mut bench, &["Press space to grab this one"]);
    bench.play("space");
    shows(&mut bench, &["Now press Right"]);
    bench.play("deselect d4 space");
    shows(&mut bench, &["That gem is not marked. Press Esc"]);
    bench.play("deselect hint a4 space");
    shows(&mut bench, &["That gem is not marked"]);
}

#[test]
fn the_help_the_footers_and_the_notices_show_the_keys_in_force() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.model.settings.keys.preset = Preset::Wasd;
    bench.model.settings.keys.set(KeyAction::Pause, &[key_named("Tab").unwrap()]);
    shows(&mut bench, &["wasd   move", "l      saga"]);
    bench.press(&[Control::Pause]);
    shows(&mut bench, &["Tab goes on"]);
    bench.press(&[Control::Help]);
    shows(&mut bench, &["wasd, arrows", "i, z ", "Tab, . "]);
}

#[test]
fn the_pane_has_room_for_the_whole_board_of_survival() {
    let mut bench = Bench::survival();
    bench.press(&[Control::SPACE, Control::Compiler]);
    let page = words(&mut bench);
    let rows = page.lines().filter(|line| line.matches('|').count() == 2);
    assert_eq!(rows.count(), 9, "{page}");
}
