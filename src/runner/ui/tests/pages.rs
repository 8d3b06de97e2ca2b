//! Every page can be drawn in any window and any theme, at any moment.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::app::page::MenuItem;
use crate::app::tests::{Bench, FIRST_SOLUTION, TINY, solution};
use crate::app::{Control, Destination, Page, Show, TriedFile};
use crate::engine::{Direction, Mode};
use crate::levels::{EPISODE, GameId, Level, OPENING};
use crate::save::{Best, Win};
use crate::ui::{DARK, Depth, Theme, draw};
use crate::wire::Request;

fn theme(depth: Depth, plain: bool) -> Theme {
    Theme { depth, unicode: depth != Depth::Sixteen, plain, dumb: false, palette: &DARK }
}

fn draw_everywhere(bench: &mut Bench) {
    for theme in [theme(Depth::True, false), theme(Depth::Sixteen, false), theme(Depth::None, true)]
    {
        for width in [0, 1, 5, 20, 33, 47, 64, 76, 80, 133] {
            for height in [0, 1, 3, 9, 12, 14, 20, 24, 41] {
                let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
                draw(&mut buffer, &mut bench.model, theme);
                assert!(theme.unicode || buffer.content.iter().all(|it| it.symbol().is_ascii()));
            }
        }
    }
}

#[test]
fn no_window_is_too_odd_for_a_page() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    let card = Control::Go(Destination::Level(Level::all()[27].clone()));
    let pages = [Control::Menu, Control::Settings, Control::Levels, Control::Help, Control::ESCAPE];
    for control in
        pages.into_iter().chain([Control::ESCAPE, card, Control::SPACE, Control::Compiler])
    {
        bench.control(control);
        bench.finish_builds();
        draw_everywhere(&mut bench);
    }
}

#[test]
fn no_window_is_too_odd_for_a_combination_or_a_result() {
    let most = u64::MAX;
    let fields = format!(
        "> rules: saga\n> goal: R 1, jelly\n> score: {most}\n> moves: {most}\n> stars: 0 0 {most}"
    );
    let mut bench = Bench::new(&format!("(@) @ R~\nG B Y\nB Y G\n{fields}"), Request::Reel);
    bench.keys("a1-b1");
    for _ in 0..12 {
        (0..20).for_each(|_| bench.wait(15));
        bench.finish_builds();
        draw_everywhere(&mut bench);
    }
    assert!(bench.model.show.reel().frame().stars().is_some());
}

#[test]
fn the_board_is_centred_and_grows_with_the_window() {
    let mut bench = Bench::new(&Level::numbered(30).unwrap().text, Request::Reel);
    for (width, height, scale) in [(80, 24, 5), (120, 40, 8), (200, 55, 10)] {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let board = draw(&mut buffer, &mut bench.model, theme(Depth::True, false)).board.unwrap();
        assert_eq!((board.cell.0, board.left), (scale, (width - 9 * scale) / 2));
    }
}

/// The page as text, at 80x24.
pub fn words(bench: &mut Bench) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    draw(&mut buffer, &mut bench.model, theme(Depth::True, false));
    let line =
        |cells: &[Cell]| String::from_iter(cells.iter().map(Cell::symbol)).trim_end().to_owned();
    Vec::from_iter(buffer.content.chunks(80).map(line)).join("\n")
}

#[track_caller]
pub fn shows(bench: &mut Bench, wanted: &[&str]) {
    let page = words(bench);
    assert!(wanted.iter().all(|it| page.contains(it)), "not all of {wanted:?} in:\n{page}");
    draw_everywhere(bench);
}

#[test]
fn the_map_names_the_users_folder_and_shows_its_packs_and_why_a_file_is_refused() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    let yours = Control::Choose(Level::episodes().count() * EPISODE + 1);
    bench.model.catalog.folder = "/the/folder".into();
    bench.press(&[Control::Levels, yours]);
    shows(&mut bench, &["Yours", "/the/folder"]);
    let (bad, long) = (TINY.replace("goal", "gaol"), "長".repeat(60) + "\x1b[2J/é\x07.txt");
    let packs = ["one/a.txt", "two/a.txt", "three/a.txt"].map(|path| (path, OPENING));
    let files = [("bad.txt", bad.as_str()), ("plain.txt", OPENING), (&long, TINY)];
    bench.set_own_levels(&[files, packs].concat());
    shows(&mut bench, &["refused", "bad.txt:5:3", "`gaol`", "plain"]);
    bench.keys("down");
    shows(&mut bench, &["No goal"]);
    bench.press(&[Control::Leaf(Direction::Right)]);
    shows(&mut bench, &["長", "é\\u{7}"]);
    bench.press(&[Control::SPACE]);
    shows(&mut bench, &["é\\u{7}"]);
}

#[test]
fn a_daily_win_shows_its_streak_its_lines_at_the_left_edge_and_its_stars_in_the_calendar() {
    let mut bench = Bench::at_the_title(Request::Reel);
    bench.control(Control::Daily);
    shows(&mut bench, &["December 2026", "▸25◂", "Making this level"]);
    let mut bench = Bench::playing_today(Request::Reel);
    bench.play(FIRST_SOLUTION);
    bench.wait(9_000);
    shows(&mut bench, &["A streak of 1 day", "Enter share"]);
    bench.control(Control::SPACE);
    let card = bench.model.share.as_ref().unwrap().to_string();
    shows(&mut bench, &[&format!("\n{}\n", card.lines().last().unwrap()), "y copy"]);
    bench.press(&[Control::Paste(card)]);
    shows(&mut bench, &["A shared win", "The compiler is"]);
    bench.press(&[Control::Daily, Control::Share]);
    bench.control(Control::SPACE);
    shows(&mut bench, &["Streak: 1 day", "★★", "y share"]);
}

#[test]
fn the_calendars_days_and_months_can_be_clicked_but_not_a_day_to_come() {
    let mut bench = Bench::at_the_title(Request::Reel);
    bench.control(Control::Daily);
    for (label, wanted) in [("31", "12-25"), ("17", "12-17"), ("◂", "11-17"), ("▸ ", "12-17")] {
        let place =
            |(y, line): (u16, &str)| Some((line[..line.find(label)?].chars().count() as u16, y));
        let at = (0..).zip(words(&mut bench).lines()).find_map(place).unwrap();
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let clicked = draw(&mut buffer, &mut bench.model, theme(Depth::True, false)).button(at);
        bench.press(clicked.as_slice());
        let chosen = format!("2026-{wanted}").parse().unwrap();
        assert_eq!(bench.model.page, Page::Calendar { chosen }, "{label}");
    }
}

#[test]
fn a_result_says_that_a_fuse_ran_out_and_offers_a_retry() {
    let mut bench =
        Bench::new(&TINY.replace("G Y B", "G Y B/1").replace("R 3", "R 9"), Request::Reel);
    bench.play("b2-b1 settle");
    bench.wait(9_000);
    shows(&mut bench, &["a fuse ran out", "6 red to go", "Enter retry"]);
}

#[test]
fn a_result_says_where_the_saga_stands() {
    let last = Level::all().len();
    for (number, all_won, wanted) in [
        (EPISODE, false, "From Sugar Meadow, on to Cocoa Canyon".to_owned()),
        (last, false, format!("{} levels still to win", last - 1)),
        (last, true, format!("The saga is over, with {0} of {0} stars", 3 * last)),
    ] {
        let mut bench = Bench::new(&Level::all()[number - 1].text, Request::Reel);
        for level in Level::all().iter().filter(|_| all_won) {
            let best = Best { stars: 3, ..Best::default() };
            bench.model.progress.enter(&Win { id: level.id, best });
        }
        bench.play(&solution(number));
        bench.wait(9_000);
        assert!(words(&mut bench).contains(&wanted), "{}", words(&mut bench));
    }
}

#[test]
fn a_win_of_a_file_that_is_tried_offers_one_retry_and_gives_way_to_a_refusal() {
    let mut bench = Bench::new(TINY, Request::Reel);
    let Show::Game(game) = &mut bench.model.show else { unreachable!() };
    game.tried_file = Some(TriedFile { name: "mine".into(), text: TINY.into() });
    bench.play("b2-b1 settle");
    bench.wait(9_000);
    bench.press(&[Control::ESCAPE]);
    let page = words(&mut bench);
    assert!(page.contains("You won!") && page.matches("retry").count() == 1, "{page}");
    let Show::Game(game) = &mut bench.model.show else { unreachable!() };
    game.trouble = Some("error: no such goal".into());
    let page = words(&mut bench);
    assert!(page.contains("no such goal") && !page.contains("You won!"), "{page}");
}

#[test]
fn the_map_counts_only_the_stars_that_a_level_can_give() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.press(&[Control::Levels, Control::Choose(Level::episodes().count() * EPISODE + 1)]);
    let starred = format!("{TINY}> stars: 10 20 30");
    bench.set_own_levels(&[("none.txt", OPENING), ("one.txt", TINY), ("three.txt", &starred)]);
    let page = words(&mut bench);
    assert!(page.contains("0 of 4 stars"), "{page}");
}

#[test]
fn a_game_that_earns_nothing_says_so_during_play() {
    let level = &Level::all()[0].text;
    let mut bench = Bench::new(&level.replace("moves: 19", "moves: 999"), Request::Reel);
    bench.play("a4-b4 settle");
    shows(&mut bench, &["Not counted"]);
    let mut bench = Bench::new(level, Request::Reel);
    bench.play("a4-b4 settle");
    assert!(!words(&mut bench).contains("counted"));
    bench.press(&[Control::Bot]);
    shows(&mut bench, &["Let the bot play this game?", "y let it play"]);
    bench.press(&[Control::ESCAPE, Control::Levels, Control::Choose(2), Control::SPACE]);
    bench.press(&[Control::Levels, Control::Choose(1), Control::SPACE]);
    shows(&mut bench, &["Level 1: go on with your game?", "with 18 moves left"]);
    bench.press(&[Control::SPACE]);
    bench.play("auto settle");
    shows(&mut bench, &["Not counted"]);
}

#[test]
fn the_title_calls_today_won_only_if_that_is_in_the_streak() {
    let mut bench = Bench::at_the_title(Request::Reel);
    let (id, mut best) = (GameId::Daily(bench.model.today), Best { stars: 1, ..Best::default() });
    for on_time in [false, true] {
        best.on_time = on_time;
        bench.model.progress.enter(&Win { id, best: best.clone() });
        assert_eq!(words(&mut bench).contains("today's is won"), on_time);
    }
}

#[test]
fn a_duel_shows_whose_turn_it_is_what_the_rival_weighed_and_how_it_came_out() {
    let mut bench = Bench::duel(crate::engine::Rival::O1);
    shows(&mut bench, &["rustc -O1", "▸ You", "Turns 20"]);
    bench.keys(&bench.paid_swap());
    bench.play("settle");
    bench.press(&[Control::Compiler]);
    shows(&mut bench, &["▸ rustc", "rustc weighed ", "Its best: "]);
    bench.press(&[Control::Compiler]);
    bench.let_the_rival_play();
    bench.finish_duel();
    bench.wait(5_000);
    shows(&mut bench, &["Against -O1: 0 won, 1 lost, 0 drawn"]);
    bench.press(&[Control::Menu, Control::Choose(MenuItem::Dealt(Mode::Duel).index())]);
    shows(&mut bench, &["▸ rustc -O1", "1 lost", "x clear"]);
}
