//! One step of a board: the first rule that applies, in the order that each set of rules gives.

use super::changed::Changed;
use super::mechanics::{belts, cherries, chocolate, fuses, specials, stone};
use super::runs::Runs;
use super::strike::Strike;
use super::{ending, fall, finale, shape, shuffle, survival};
use crate::engine::board::pieces::MARKED;
use crate::engine::kit::each_bit;
use crate::engine::{Aim, Board, Event, Mode, Position, Rules, Step, Swap};

/// Advances `position` by one tick, and notes in a blank `step` what that did. With `false` the
/// board is settled.
pub(super) const fn tick(position: &mut Position, changed: &mut Changed, step: &mut Step) -> bool {
    let event = match position.rules {
        Rules::Classic => classic(position, *changed, step),
        Rules::Saga => saga(position, changed, step),
    };
    let Some(event) = event else { return false };

    (step.event, step.round) = (event, position.round);
    changed.follow(step, position);
    true
}

const fn classic(position: &mut Position, changed: Changed, step: &mut Step) -> Option<Event> {
    Some(if fall::straight(position, changed.gaps, &fall::UNCUT, step) {
        Event::Fall
    } else if clear(&mut position.board, changed.marks, step) {
        Event::Clear
    } else if mark(position, changed, None, step) {
        Event::Mark
    } else {
        return None;
    })
}

const fn saga(position: &mut Position, changed: &mut Changed, step: &mut Step) -> Option<Event> {
    if position.goals.len > 0 && position.goals.has(Aim::Stones) {
        stone::credit(position, step);
    }
    // Clearing comes first here: a step can free a locked gem, which must not fall past the marks.
    if changed.marks != 0 && clear(&mut position.board, changed.marks, step) {
        return Some(Event::Clear);
    } else if fall::through_portals(position, changed.gaps, step) {
        return Some(Event::Fall);
    }
    changed.others =
        changed.others && (position.terrain.portal_count > 0 || !position.board.is_ordinary());
    Some(if changed.others && cherries::collect(position, step) {
        Event::Collect
    } else if changed.others && fall::diagonally(position, step) {
        Event::Slide
    } else if changed.others && second_blasts(position, step) {
        Event::SecondBlast
    } else if mark(position, *changed, None, step) {
        Event::Mark
    } else if position.finale && finale::volley(position, step) {
        Event::Volley
    } else if position.goals.len > 0 && reward(position, step) {
        Event::Reward
    } else if position.belts_due && belts::advance(position, step) {
        Event::Convey
    } else if position.chocolate_hungry && chocolate::spread(position, step) {
        Event::Spread
    } else if position.fuses_due && burn(position, step) {
        Event::Burn
    } else if shuffle::if_stuck(position, step) {
        Event::Shuffle
    } else {
        return None;
    })
}

const fn clear(board: &mut Board, columns: u32, step: &mut Step) -> bool {
    each_bit!(index, columns & ((1 << board.size.width) - 1), {
        let column = &mut board.columns[index];
        if column.traits != 0
            && let marked @ 1.. = column.with(MARKED)
        {
            column.remove(marked);
            step.hit.add_rows(index, marked);
        }
    });
    step.hit.used != 0
}

/// Marks and scores every run. `swap` is the one that made them, if any.
pub(super) const fn mark(
    position: &mut Position,
    changed: Changed,
    swap: Option<Swap>,
    step: &mut Step,
) -> bool {
    let runs = Runs::through(&position.board, changed.runs);
    if runs.is_empty() {
        return false;
    }
    match position.rules {
        Rules::Classic => {
            // A gem in two runs scores twice.
            position.earn((runs.across.len() + runs.down.len()) as u64, step);
            step.hit = runs.squares();
            position.board.mark(step.hit);
        }
        Rules::Saga => shape::play(position, runs, changed, swap, step),
    }
    true
}

const fn second_blasts(position: &mut Position, step: &mut Step) -> bool {
    let lit = specials::lit(&position.board);
    if lit.is_empty() {
        return false;
    }
    Strike::fire_all(position, lit, step);
    true
}

/// The fuses burn down, and in survival the wave then brings new ones.
const fn burn(position: &mut Position, step: &mut Step) -> bool {
    let burnt = fuses::burn(position, step);
    if let Mode::Survival = position.mode {
        survival::after_swap(position, step);
    }
    burnt || !step.made.is_empty()
}

/// Trades a won level's spare moves for points. They are gone afterwards, so a won frame that is
/// read back is not paid again. Nothing else that the move would have brought comes to pass.
const fn reward(position: &mut Position, step: &mut Step) -> bool {
    if !ending::goals_met(position) {
        return false;
    }
    let spare = position.moves;
    position.earn(ending::bonus(position), step);
    (position.moves, step.spare_moves) = (0, spare);
    (position.belts_due, position.chocolate_hungry, position.fuses_due) = (false, false, false);
    if position.finale && spare > 0 {
        finale::stripe(position, spare, step);
    }
    spare > 0
}
