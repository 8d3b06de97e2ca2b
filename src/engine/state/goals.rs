//! A saga level's goals, in the order in which its file gives them.

use crate::engine::Colour;
use crate::engine::kit::{Part, Text, display, each, named, put};

named! {
    /// What a goal asks for. The colours come first, in the order of `Colour`.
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
        Stones = "stones",
    }
}

impl Aim {
    /// What a refusal says of the goals' numbers.
    pub const NUMBERS: &str = "all but jelly and stones take a number, as in `R 20`";

    /// [`Aim::named`] for a lower-case word, with the other spellings that people use.
    pub const fn spelt(name: &[u8]) -> Option<Self> {
        match name {
            [letter] => Self::named(&[letter.to_ascii_uppercase()]),
            b"red" | b"green" | b"blue" | b"yellow" | b"purple" | b"orange" => {
                Self::named(&[name[0].to_ascii_uppercase()])
            }
            b"cherry" => Some(Self::Cherries),
            b"bombs" => Some(Self::Bomb),
            b"stone" => Some(Self::Stones),
            name => Self::named(name),
        }
    }

    /// Whether it has a number. If not, it asks for all of something that is on the board.
    pub const fn is_counted(self) -> bool {
        match self {
            Self::Red | Self::Green | Self::Blue | Self::Yellow | Self::Purple | Self::Orange => {
                true
            }
            Self::Score | Self::Cherries | Self::Striped | Self::Wrapped | Self::Bomb => true,
            Self::Jelly | Self::Stones => false,
        }
    }

    /// The aim that asks for gems of this colour.
    pub const fn gems(colour: Colour) -> Self {
        Self::ALL[colour as usize]
    }

    /// The colour whose gems this asks for, if it is such an aim.
    pub const fn colour(self) -> Option<Colour> {
        if (self as usize) < Colour::ALL.len() { Some(Colour::ALL[self as usize]) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub aim: Aim,
    /// The score to reach, or how many are still to be cleared. 0 if the aim is not counted.
    pub count: u64,
}

/// At most one goal for each [`Aim`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goals {
    pub(crate) list: [Goal; Aim::ALL.len()],
    pub(crate) len: usize,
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
        if self.has(goal.aim) {
            return false;
        }
        self.list[self.len] = goal;
        self.len += 1;
        true
    }

    pub(crate) const fn has(&self, aim: Aim) -> bool {
        each!(index, 0..self.len, {
            if self.list[index].aim as u8 == aim as u8 {
                return true;
            }
        });
        false
    }

    /// Counts one towards the goal with this aim, and says whether one was still to count.
    pub(super) const fn tally(&mut self, aim: Aim) -> bool {
        each!(index, 0..self.len, {
            let goal = &mut self.list[index];
            if goal.aim.is(aim) && goal.count > 0 {
                goal.count -= 1;
                return true;
            }
        });
        false
    }
}

impl Part<Goals> {
    pub const fn put<const N: usize>(self, out: &mut Text<N>) {
        let mut separator = "";
        each!(index, 0..self.0.len, {
            let goal = self.0.list[index];
            put!(out, separator, goal.aim.name());
            if goal.aim.is_counted() {
                put!(out, ' ', goal.count);
            }
            separator = ", ";
        });
    }
}

display!(Goals; 400);
