//! A saga level's goals, in the order in which its file gives them.

use crate::engine::board::Colour;
use crate::engine::kit::{Part, Text, display, each, each_of, named, put};

named! {
    pub enum Aim {
        Red = "R",
        Green = "G",
        Blue = "B",
        Yellow = "Y",
        Purple = "P",
        Orange = "O",
        Score = "score",
        Jelly = "jelly",
        Cherries = "cherries",
        Striped = "striped",
        Wrapped = "wrapped",
        Bomb = "bomb",
    }
}

impl Aim {
    pub const fn gems(colour: Colour) -> Self {
        Self::ALL[colour as usize]
    }

    /// The colour whose gems this asks for, if it is such an aim.
    pub const fn colour(self) -> Option<Colour> {
        Colour::named(self.name().as_bytes())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub aim: Aim,
    /// The score to reach, or how many are still to be cleared. Jelly is counted on the board.
    pub count: u64,
}

/// At most one goal for each [`Aim`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goals {
    list: [Goal; Aim::ALL.len()],
    len: usize,
}

impl Goals {
    pub const NONE: Self = Self { list: [Goal { aim: Aim::Score, count: 0 }; _], len: 0 };

    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub const fn as_slice(&self) -> &[Goal] {
        self.list.split_at(self.len).0
    }

    /// Adds `goal`, unless there already is one with its aim.
    pub const fn add(&mut self, goal: Goal) -> bool {
        each_of!(other, self.as_slice(), {
            if other.aim.is(goal.aim) {
                return false;
            }
        });
        self.list[self.len] = goal;
        self.len += 1;
        true
    }

    /// Counts one towards the goal with this aim, if there is one.
    pub(crate) const fn tally(&mut self, aim: Aim) {
        each!(index, 0..self.len, {
            let goal = &mut self.list[index];
            if goal.aim.is(aim) && goal.count > 0 {
                goal.count -= 1;
            }
        });
    }
}

impl Part<Goals> {
    pub const fn put<const N: usize>(self, out: &mut Text<N>) {
        let mut separator = "";
        each_of!(goal, self.0.as_slice(), {
            put!(out, separator, goal.aim.name());
            if !goal.aim.is(Aim::Jelly) {
                put!(out, ' ', goal.count);
            }
            separator = ", ";
        });
    }
}

display!(Goals; 400);
