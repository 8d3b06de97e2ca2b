//! Where a tick must look. A cascade touches few columns, and to look at the others would be most of
//! the work. Nothing here changes what the rules do: [`Changed::ANYWHERE`] is always right.

use crate::engine::{Event, Position, Rules, Step};

/// The first three have a bit for each column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Changed {
    /// It may have marks to clear.
    pub marks: u32,
    /// It may have something to fall.
    pub gaps: u32,
    /// Every run passes through one of these.
    pub runs: u32,
    /// The board may have portals, or other pieces than plain gems and specials.
    pub others: bool,
}

impl Changed {
    pub const ANYWHERE: Self =
        Self { marks: u32::MAX, gaps: u32::MAX, runs: u32::MAX, others: true };

    /// Takes in a step that has just led to `position`.
    #[expect(clippy::wildcard_enum_match_arm, reason = "it is right for any step")]
    pub const fn follow(&mut self, step: &Step, position: &Position) {
        let hit = step.hit.used;
        match step.event {
            // Those put pieces in columns that no step has touched.
            _ if position.terrain.portal_count + position.terrain.cannon_count > 0 => {
                *self = Self::ANYWHERE
            }
            // A piece that leaps a hole is not among those that fell.
            Event::Fall if step.moved.len == 0 => {
                self.gaps = step.fell.used | step.made.used;
                self.runs |= self.gaps;
                // The saga clears before anything falls.
                if let Rules::Saga = position.rules {
                    self.marks = 0;
                }
            }
            Event::Clear => (self.marks, self.gaps) = (0, self.gaps | hit),
            // These come only when nothing is left to clear or to fall.
            Event::Mark | Event::Swap => {
                let others = self.others || step.fired.used | step.made.used != 0;
                *self = Self { marks: hit, gaps: hit, runs: hit, others };
            }
            _ => *self = Self::ANYWHERE,
        }
    }
}
