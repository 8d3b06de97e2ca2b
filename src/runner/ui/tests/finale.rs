//! The finale is a show, which a key skips and `--still` turns off.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::tests::Bench;
use crate::engine::{Event, Form, Piece};
use crate::levels::Level;
use crate::settings::Speed;
use crate::ui::effects::Effects;
use crate::ui::scene::{self, Actor};
use crate::ui::{DARK, Depth, Theme, draw};
use crate::wire::Request;

/// `c3-d3` wins with six moves to spare, and leaves no special.
const LAST_MOVE: &str = "G B Y P O
                         B Y P O G
                         R R B R O
                         G B Y P B
                         > rules: saga
                         > refill: off
                         > goal: R 3
                         > moves: 7
                         > finale: on";

fn won(motion: Speed) -> Bench {
    let mut bench = Bench::new(LAST_MOVE, Request::Reel);
    bench.model.settings.motion = motion;
    bench.keys("c3-d3");
    bench
}

fn pass(bench: &mut Bench) {
    bench.finish_builds();
    bench.wait(10);
}

fn at_the_banner() -> Bench {
    let mut bench = won(Speed::Normal);
    for _ in 0..300 {
        pass(&mut bench);
        if Effects::of(&bench.model).banner.is_some() {
            return bench;
        }
    }
    panic!("no banner showed")
}

#[test]
fn after_the_banner_each_spare_move_stripes_a_gem_and_scores() {
    let (mut bench, mut counts) = (at_the_banner(), Vec::new());
    let striped = |it: &&Actor| !matches!(it.cell.piece, Piece::Gem(_, Form::Plain));
    while let frame = bench.model.show.reel().frame()
        && frame.step.is_some_and(|step| step.event == Event::Reward)
    {
        let (effects, position) = (Effects::of(&bench.model), &frame.position);
        let gems = scene::actors(&bench.model).iter().filter(striped).count() as u64;
        assert!(effects.banner.is_none() || gems == 0);
        counts.push((
            gems,
            position.moves + effects.unspent,
            (position.score - effects.unscored[0]) / 1_000,
        ));
        pass(&mut bench);
    }
    counts.dedup();
    assert_eq!(counts, Vec::from_iter((0..=6).map(|gems| (gems, 6 - gems, 3 * gems))));
}

#[test]
fn any_key_skips_to_the_win_that_waiting_would_bring() {
    let mut patient = at_the_banner();
    (0..1_000).for_each(|_| pass(&mut patient));
    let end = patient.model.show.reel().frame();
    assert!(end.stars().is_some());
    for key in ["left", "space", "hint"] {
        let mut bench = at_the_banner();
        bench.keys(key);
        bench.finish_builds();
        assert_eq!(bench.model.show.reel().frame().text, end.text, "{key}");
        assert!(Effects::of(&bench.model).banner.is_none());
    }
}

#[test]
fn still_goes_straight_to_the_win() {
    let mut bench = won(Speed::Off);
    (0..3).for_each(|_| pass(&mut bench));
    assert!(bench.model.show.reel().frame().stars().is_some() && bench.model.motion.is_still());
}

/// The level as it opens, but won by its next move, with so many to spare.
fn nearly_won(level: usize, spare: u64) -> Bench {
    let text = &Level::all()[level - 1].text;
    let is_kept = |line: &&str| !line.starts_with("> goal:") && !line.starts_with("> moves:");
    let lines = Vec::from_iter(text.lines().filter(is_kept)).join("\n");
    let mut bench =
        Bench::new(&format!("{lines}\n> goal: score 1\n> moves: {}", spare + 1), Request::Reel);
    let solution = text.split_once("> solution:").unwrap().1;
    bench.keys(solution.split_whitespace().next().unwrap());
    bench
}

#[test]
fn a_finale_is_a_show_of_a_few_seconds_however_many_moves_are_spare() {
    for (level, spare, least) in [(1, 3, 2), (1, 24, 4), (6, 24, 4), (20, 24, 4), (30, 24, 4)] {
        let (mut bench, mut milliseconds) = (nearly_won(level, spare), 0);
        while bench.model.show.reel().frame().stars().is_none() {
            bench.finish_builds();
            bench.wait(4);
            milliseconds += 4 * u64::from(bench.model.show.reel().frame().is_in_finale());
        }
        assert!((1_000 * least..=8_000).contains(&milliseconds), "{milliseconds} in level {level}");
    }
}

#[test]
fn a_finale_that_runs_out_of_gems_ends_with_a_cup_in_each_empty_cell() {
    let text = Level::all()[0].text.replace("goal: score 1500", "goal: score 1") + "> colours: 3";
    let mut bench = Bench::new(&text, Request::Reel);
    bench.keys("a4-b4");
    while bench.model.show.reel().frame().stars().is_none() {
        let board = bench.model.show.reel().frame().position.board;
        assert!(scene::prizes(&bench.model).iter().all(|it| board.piece(it.0) == Piece::Empty));
        pass(&mut bench);
    }
    bench.wait(2_000);
    let board = bench.model.show.reel().frame().position.board;
    let empty = board.size().squares().filter(|&it| board.piece(it) == Piece::Empty);
    let cups = Vec::from_iter(empty.map(|square| (square, 1.0)));
    assert!(cups.len() > 20);
    assert_eq!(scene::prizes(&bench.model), cups);
}

#[test]
fn points_that_float_up_together_do_not_cover_each_other() {
    let (mut bench, mut most) = (nearly_won(1, 24), 0);
    let theme =
        Theme { depth: Depth::None, unicode: true, plain: false, dumb: false, palette: &DARK };
    while bench.model.show.reel().frame().stars().is_none() {
        let (effects, mut buffer) =
            (Effects::of(&bench.model), Buffer::empty(Rect::new(0, 0, 80, 24)));
        let board = draw(&mut buffer, &mut bench.model, theme).board.unwrap().area();
        let text = String::from_iter(board.positions().map(|at| buffer[at].symbol()));
        let is_covered = effects.banner.is_some() || effects.praise.is_some();
        for (start, _) in text.match_indices(" +").filter(|_| !is_covered) {
            let is_whole = |(_, label): &(_, String)| text[start + 1..].starts_with(label);
            assert!(effects.labels.iter().any(is_whole), "{text}");
        }
        most = most.max(effects.labels.len());
        bench.finish_builds();
        bench.wait(30);
    }
    assert!(most > 1);
}
