//! A level again: with new gems, or as its solution plays it. And how a level opens.

use super::*;
use crate::engine::Piece;

const NEW_GEMS: Control = Control::Go(Destination::NewGems);
const SOLUTION: Control = Control::Go(Destination::Solution);

impl Bench {
    fn watch_to_the_end(&mut self) {
        for _ in 0..200 {
            self.wait(500);
            self.finish_builds();
        }
    }
}

fn position(bench: &Bench) -> crate::engine::Position {
    bench.model.show.reel().frame().position
}

#[test]
fn new_gems_keep_the_board_change_what_falls_and_mark_the_result() {
    let mut bench = Bench::new(level(1), Request::Reel);
    let opening = position(&bench);
    bench.play("a4-b4 settle");
    let fallen = position(&bench).board;
    bench.press(&[NEW_GEMS]);
    assert_eq!((position(&bench).board, position(&bench).moves), (opening.board, opening.moves));
    bench.play("a4-b4 settle");
    assert_ne!(position(&bench).board, fallen);
    bench.press(&[Control::Go(Destination::Restart)]);
    while bench.model.show.reel().frame().ending().is_none() {
        let swap = swaps_of(&bench.shown())[0];
        bench.play(&format!("{swap} settle"));
    }
    assert!(bench.stored.best(GameId::Level(1)).unwrap().new_gems);
}

#[test]
fn the_solution_is_only_watched_and_leads_back_to_the_players_game() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play("a4-b4 settle");
    bench.press(&[SOLUTION]);
    assert!(!bench.game().is_watching(), "it would be a hint that is not marked");
    bench.play("d3-d4 e3-e4 settle");
    let (own, file) = (bench.shown(), bench.file.clone());
    bench.press(&[SOLUTION]);
    assert_eq!(position(&bench), Level::all()[0].state().position);
    bench.press(&[
        Control::ONWARD,
        UNDO,
        Control::Bot,
        Control::SPACE,
        Control::Go(Destination::Restart),
    ]);
    bench.watch_to_the_end();
    assert_eq!(bench.shown(), frame(level(1), &solution(1)));
    bench.press(&[Control::ESCAPE]);
    assert_eq!(bench.model.page, Page::Board);
    assert_eq!((bench.shown(), &bench.file, bench.wins), (own, &file, 1));
}

#[test]
fn a_daily_level_offers_neither() {
    let mut bench = Bench::playing_today(Request::Reel);
    bench.play(FIRST_SOLUTION);
    let won = bench.shown();
    bench.press(&[NEW_GEMS, SOLUTION]);
    assert_eq!(bench.shown(), won);
}

#[test]
fn a_level_opens_with_its_cursor_on_a_cell_and_the_first_on_a_marked_gem() {
    let has_hole_in_middle = |it: &&Level| {
        let board = &it.state().position.board;
        board.piece(board.size().centre()) == Piece::Hole
    };
    let holed = Level::all().iter().find(has_hole_in_middle).unwrap();
    let bench = Bench::new(&holed.text, Request::Reel);
    assert_ne!(position(&bench).board.piece(bench.model.show.reel().pointer.cursor), Piece::Hole);
    let bench = Bench::new(level(1), Request::Reel);
    assert_eq!(bench.model.show.reel().pointer.cursor, bench.model.lesson().unwrap().from);
}

#[test]
fn a_level_that_has_not_been_begun_shows_its_card_until_a_key() {
    let mut bench = Bench::new(level(37), Request::Reel);
    let go_on = [Control::Menu, Control::Choose(page::MenuItem::Continue.index())];
    bench.press(&go_on);
    bench.wait(60_000);
    assert_eq!(bench.model.page, Page::Card { level: GameId::Level(37) });
    bench.press(&[Control::SPACE]);
    assert_eq!((bench.model.page, bench.model.show.reel().pointer.selection), (Page::Board, None));
    bench.play(&format!("{} settle", swaps_of(level(37))[0]));
    bench.press(&go_on);
    assert_eq!(bench.model.page, Page::Board);
}

#[test]
fn the_biggest_move_and_longest_cascade_are_kept_from_games_that_count() {
    for (keys, counts) in [("a4-b4 settle", true), ("auto settle", false)] {
        let mut bench = Bench::new(level(1), Request::Reel);
        bench.play(keys);
        let feats = &bench.stored.feats;
        let kept = feats.biggest_move.as_ref().map(|it| (it.size, it.game.as_str()));
        assert_eq!(kept, counts.then_some((position(&bench).score, "saga-01")));
        assert_eq!(feats.longest_cascade.is_some(), counts);
    }
}

#[test]
fn the_level_after_a_solution_is_the_players_own() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play(FIRST_SOLUTION);
    bench.press(&[SOLUTION]);
    bench.watch_to_the_end();
    bench.press(&[Control::ONWARD]);
    assert_eq!((bench.model.unearned(), bench.file.as_str()), (None, level(2)));
}

#[test]
fn a_solution_that_does_not_fit_its_level_stops_and_says_so() {
    let stale = format!("{TINY}> solution: a1-c3\n");
    let mut bench = Bench::new(crate::levels::OPENING, Request::Reel);
    bench.set_own_levels(&[("stale.txt", &stale)]);
    bench.edit(&stale);
    bench.play("b2-b1 settle");
    assert!(bench.stored.feats.is_empty(), "anyone can type a level that breaks a record");
    bench.press(&[SOLUTION]);
    bench.watch_to_the_end();
    assert_eq!(
        (bench.game().player, &bench.game().message),
        (Player::Person, &Some(Message::StaleSolution))
    );
}
