//! A step accounts for all that changed, so that a screen can be animated from it alone.

use std::collections::BTreeSet;

use meta_crush_saga::engine::board::{Board, Cell, Form, Piece, Square, Swap};
use meta_crush_saga::engine::rules::remaining;
use meta_crush_saga::engine::state::{Aim, Event, Reach, Step};

use crate::dice::{frame, random_games};

/// The board with the step's moves made, and nothing else.
fn moved(before: &Board, step: &Step) -> Board {
    let fell = before.size().squares().filter(|&to| step.fell.contains(to));
    let fell = fell.map(|to| Swap { from: Square { row: to.row - 1, ..to }, to });
    let (paths, mut board) = (Vec::from_iter(fell.chain(step.moved.iter())), *before);
    for path in &paths {
        board.place(path.from, Piece::Empty);
    }
    for Swap { from, to } in paths {
        assert!(before.piece(from) != Piece::Empty, "nothing moved from {from}");
        board.set(to, Cell { jelly: before.cell(to).jelly, ..before.cell(from) });
    }
    board
}

#[test]
fn every_change_to_the_board_and_the_score_is_in_the_step() {
    let mut seen = BTreeSet::new();
    random_games(|before, game| {
        let Some(step) = game.step else { return };
        let (was, is) = (moved(&before.position().board, &step), &game.position().board);
        let ensure = |holds: bool, what: &str| {
            assert!(holds, "{}: {what}\n{}{}", step.event, frame(before), frame(game))
        };
        let (old, new) = (before.position(), game.position());
        ensure(
            (new.score - old.score) + (new.duel.against - old.duel.against) == step.points,
            "the points",
        );
        for square in is.size().squares() {
            let (old, new) = (was.cell(square), is.cell(square));
            let (hit, made) = (step.hit.contains(square), step.made.contains(square));
            let special = match old.piece {
                Piece::Gem(_, form) => {
                    !matches!(form, Form::Plain | Form::Locked) && form.fuse().is_none()
                }
                piece => piece == Piece::Bomb,
            };
            ensure(old == new || hit || made, "a change that it does not name");
            ensure(!made || !new.marked && new.piece != Piece::Empty, "nothing was made");
            let (fired, may_convert) = (step.fired.contains(square), step.event == Event::Combine);
            ensure(!fired || hit && (special || may_convert), "a plain piece fired");
            let armed = special && !matches!(old.piece, Piece::Gem(_, Form::Lit | Form::LitWide));
            ensure(fired || !(hit && armed && !old.marked), "a special was hit and did not fire");
        }
        seen.insert(step.event.name());
    })
    .for_each(drop);
    assert_eq!(seen.len(), Event::ALL.len(), "the games never got past {seen:?}");
}

#[test]
fn the_step_lists_each_blast_each_credit_to_a_goal_and_each_shot() {
    let mut seen = [0; 3];
    random_games(|before, game| {
        let Some(step) = game.step else { return };
        let (was, is, told) = (before.position(), game.position(), frame(before) + &frame(game));
        for (old, new) in was.goals.as_slice().iter().zip(is.goals.as_slice()) {
            let credits = step.credits.iter().filter(|credit| credit.0 == old.aim).count();
            let gained = remaining(was, *old).saturating_sub(remaining(is, *new));
            assert!(old.aim == Aim::Score || credits as u64 == gained, "{}\n{told}", old.aim);
        }
        for blast in step.blasts.iter() {
            let reached = |square: &Square| match blast.reach {
                Reach::Target(target) => *square == target,
                Reach::Around { across, down } => {
                    square.column.abs_diff(blast.source.column) <= across
                        && square.row.abs_diff(blast.source.row) <= down
                }
            };
            let is_hit = is.board.size().squares().filter(reached).all(|it| step.hit.contains(it));
            assert!(is_hit && step.fired.contains(blast.source), "{blast:?}\n{told}");
        }
        let cannons = was.terrain.cannons().iter().zip(is.terrain.cannons());
        let emptied = cannons.filter(|(was, is)| was.loaded && !is.loaded);
        assert_eq!(step.shots, emptied.map(|it| 1 << it.0.column).sum::<u64>(), "{told}");
        let counts = [step.credits.iter().count(), step.blasts.iter().count(), step.shots as usize];
        seen = [0, 1, 2].map(|kind| seen[kind] + counts[kind].min(1));
    })
    .for_each(drop);
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}
