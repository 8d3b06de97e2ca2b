//! One step of a board: the first rule that applies, in the order that each set of rules gives.

use super::runs::Runs;
use super::strike::Strike;
use super::{cherries, chocolate, ending, fall, shape, shuffle};
use crate::engine::board::{Board, Having, Swap};
use crate::engine::kit::{each, named};
use crate::engine::state::{Position, Rules};

named! {
    /// What a tick does.
    pub enum Event {
        Fall = "fall",
        Clear = "clear",
        Mark = "mark",
        Collect = "collect",
        Slide = "slide",
        SecondBlast = "blast",
        Reward = "reward",
        Spread = "spread",
        Shuffle = "shuffle",
    }
}

/// Advances `position` by one tick. With `None` the board is settled.
pub(super) const fn tick(position: &mut Position) -> Option<Event> {
    match position.rules {
        Rules::Classic => classic(position),
        Rules::Saga => saga(position),
    }
}

const fn classic(position: &mut Position) -> Option<Event> {
    Some(if fall::straight(position) {
        Event::Fall
    } else if clear(&mut position.board) {
        Event::Clear
    } else if mark(position, None) {
        Event::Mark
    } else {
        return None;
    })
}

const fn saga(position: &mut Position) -> Option<Event> {
    // Clearing comes first here: a step can free a locked gem, which must not fall past the marks.
    Some(if clear(&mut position.board) {
        Event::Clear
    } else if fall::straight(position) {
        Event::Fall
    } else if cherries::collect(position) {
        Event::Collect
    } else if fall::diagonally(&mut position.board) {
        Event::Slide
    } else if second_blasts(position) {
        Event::SecondBlast
    } else if mark(position, None) {
        Event::Mark
    } else if ending::reward(position) {
        Event::Reward
    } else if chocolate::spread(position) {
        Event::Spread
    } else if shuffle::if_stuck(position) {
        Event::Shuffle
    } else {
        return None;
    })
}

const fn clear(board: &mut Board) -> bool {
    let mut cleared = false;
    each!(column, 0..board.size.width, {
        let column = &mut board.columns[column];
        if column.forms != 0 && column.marked() != 0 {
            column.remove(column.marked());
            cleared = true;
        }
    });
    cleared
}

/// Marks and scores every run. `swap` is the one that made them, if any.
pub(super) const fn mark(position: &mut Position, swap: Option<Swap>) -> bool {
    let runs = Runs::on(&position.board);
    if runs.is_empty() {
        return false;
    }
    match position.rules {
        Rules::Classic => {
            let gems = position.board.mark(runs.across) + position.board.mark(runs.down);
            position.earn(gems);
        }
        Rules::Saga => shape::strike_all(position, runs, swap),
    }
    true
}

const fn second_blasts(position: &mut Position) -> bool {
    let mut lit = position.board.find(Having::Lit);
    if lit.is_empty() {
        return false;
    }
    let mut strike = Strike::begin(position);
    while let Some(square) = lit.pop() {
        strike.fire(square);
    }
    strike.finish();
    true
}
