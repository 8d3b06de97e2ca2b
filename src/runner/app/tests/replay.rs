//! A recording runs in the same loop as a game, and is baked while it is watched.

use super::*;
use crate::levels::OPENING;
use crate::settings::Speed;

fn watching(recording: String) -> Bench {
    let subject = Subject::Text { name: String::new(), text: recording };
    let first = answer(&Order::new(Request::Replay, subject, &[]));
    let mut bench = Bench::showing(Show::Replay(Replay::new(&first).unwrap()));
    bench.wait(0);
    bench
}

/// The first legal swap, again and again. Also every frame that it makes.
fn long_game() -> (String, Vec<String>) {
    let mut game = crate::engine::playback::play(OPENING, "show").unwrap();
    let (mut recording, mut frames) = (OPENING.to_owned(), Vec::new());
    for _ in 0..25 {
        let crate::engine::rules::Phase::Settled(board) = game.phase() else { unreachable!() };
        let swap = board.swaps().pop().unwrap();
        recording += &format!("> input: {swap}\n");
        game.press(Key::Swap(swap)).unwrap();
        while {
            frames.push(crate::engine::draw::frame(&game).as_str().into());
            game.tick().is_some()
        } {}
    }
    (recording, frames)
}

#[test]
fn a_replay_runs_in_the_same_loop_and_touches_nothing() {
    let mut bench = watching(format!("{OPENING}> input: e4-e3\n"));
    bench.control(Control::TICK);
    bench.wait(10_000);
    assert_eq!(bench.shown(), frame(OPENING, "space up"), "a step also pauses");
    bench.control(Control::SPACE);
    while let Some(due) = bench.model.deadline() {
        bench.send(AppEvent::Time(due));
    }
    assert_eq!(bench.shown(), frame(OPENING, "e4-e3 settle"));
    bench.control(Control::ESCAPE);
    assert!(bench.exited && bench.order.is_none() && bench.file.is_empty());
}

#[test]
fn a_long_replay_comes_in_pieces_that_join_without_a_seam() {
    let (recording, frames) = long_game();
    let (mut bench, mut shown, mut builds) = (watching(recording), Vec::new(), 0);
    while !matches!(&bench.model.show, Show::Replay(replay) if replay.is_over()) {
        if bench.order.is_some() {
            bench.finish_build();
            builds += 1;
        }
        bench.control(Control::TICK);
        shown.extend(bench.model.show.reel().pointer.selection.is_none().then(|| bench.shown()));
    }
    // The last key settles a board that is at rest by then.
    assert_eq!(shown.split_last().unwrap(), (frames.last().unwrap(), &frames[..]));
    assert!(builds >= 2, "it came in {builds} more pieces");
}

#[test]
fn a_replay_without_motion_reaches_its_end_too() {
    let (recording, frames) = long_game();
    let mut bench = watching(recording);
    bench.model.settings.motion = Speed::Off;
    while let Some(due) = bench.model.deadline() {
        bench.send(AppEvent::Time(due));
        bench.finish_builds();
    }
    assert_eq!(&bench.shown(), frames.last().unwrap());
}

#[test]
fn a_replay_whose_build_fails_ends_with_that_error() {
    let mut bench = watching(long_game().0);
    bench.fail_build();
    let Show::Replay(replay) = &bench.model.show else { unreachable!() };
    assert!(bench.exited && replay.failure.is_some() && bench.order.is_none());
}
