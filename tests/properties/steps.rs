//! A step accounts for all that changed, so that a screen can be animated from it alone.

use std::collections::BTreeSet;

use meta_crush_saga::engine::board::{Board, Cell, Form, Piece, Square, Swap};
use meta_crush_saga::engine::state::{Event, Step};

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
        ensure(game.position().score - before.position().score == step.points, "the points");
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
