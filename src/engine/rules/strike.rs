//! One saga step: matches and blasts are gathered on the board as it was, then take effect at once.
//!
//! Gathering into sets is what makes the order of blasts irrelevant: a special fires once, and
//! icing or jelly loses one layer, however many blasts cross it.

use super::mechanics::specials::{Special, commonest_colour};
use super::mechanics::{self, jelly};
use crate::engine::board::pieces::{ARMED, BRITTLE};
use crate::engine::kit::{each, each_bit};
use crate::engine::{
    Aim, Area, Board, Colour, Form, Having, Piece, Position, Reach, Size, Square, Step,
};

const BLASTED_POINTS: u64 = 60;

/// As a blast's reach: to the edge of any board.
pub(super) const ALL_THE_WAY: usize = Size::MAX;

/// What a step has hit so far. Most of it takes effect only in `finish`.
pub(super) struct Strike<'position> {
    position: &'position mut Position,
    step: &'position mut Step,
    /// The board as the step found it. Every match and blast is judged on this.
    pub before: Board,
    /// Those that any of its pieces has.
    traits: u8,
    matched: Area,
    /// Matched or blasted.
    hit: Area,
    /// The specials that can still go off.
    unfired: Area,
    /// Squares whose piece outlives the step: new specials, and wrapped gems that fired first.
    spared: Area,
    /// Squares whose jelly loses a layer.
    peeled: Area,
    /// Every bomb that is hit takes the same colour, so only the first has to look for it.
    bombed: bool,
}

impl<'position> Strike<'position> {
    #[inline]
    pub const fn begin(position: &'position mut Position, step: &'position mut Step) -> Self {
        let traits = position.board.traits();
        Self {
            before: position.board,
            traits,
            unfired: if traits & ARMED != 0 {
                position.board.find_trait(ARMED)
            } else {
                Area::NONE
            },
            position,
            step,
            matched: Area::NONE,
            hit: Area::NONE,
            spared: Area::NONE,
            peeled: Area::NONE,
            bombed: false,
        }
    }

    /// A whole step in which these specials go off, and nothing is matched.
    pub const fn fire_all(
        position: &'position mut Position,
        mut specials: Area,
        step: &'position mut Step,
    ) {
        let mut strike = Self::begin(position, step);
        while let Some(square) = specials.pop() {
            strike.fire(square);
        }
        strike.finish();
    }

    pub const fn earn(&mut self, points: u64) {
        self.position.earn(points, self.step);
    }

    /// Begins with a hit of the matched `squares`, and of the brittle pieces at their sides.
    pub const fn matches(&mut self, squares: Area) {
        (self.matched, self.hit) = (squares, squares);
        if self.traits & BRITTLE != 0 {
            self.hit.add_all(squares.sides().within(&self.before.find_trait(BRITTLE)));
        }
    }

    /// Turns a matched gem into `special`. If the gem was a special itself, it still fires.
    pub const fn make(&mut self, square: Square, special: Piece) {
        self.count_as_cleared(square);
        self.spare(square, special);
        self.step.made.add(square);
    }

    /// Puts `piece` on `square`, where nothing else in this step can remove it.
    pub const fn spare(&mut self, square: Square, piece: Piece) {
        self.position.board.place(square, piece);
        self.spared.add(square);
    }

    /// Turns every gem of `colour` that is plain, or has a fuse, into a special, which fires in this step.
    pub const fn convert(&mut self, bomb: Square, colour: Colour, form: Form) {
        let mut plain = self.before.find(Having::PlainGem);
        plain.add_all(self.before.find_kind(Piece::FUSE));
        let mut gems = self.before.find(Having::Colour(colour)).within(&plain);
        while let Some(square) = gems.pop() {
            self.before.place(square, Piece::Gem(colour, form));
            self.unfired.add(square);
            self.peeled.add(square);
            self.hit.add(square);
            self.step.blasts.add(bomb, Reach::Target(square));
        }
    }

    /// Hits all within `across` columns and `down` rows of `centre`.
    pub const fn blast(&mut self, centre: Square, across: usize, down: usize) {
        self.hit.add_around(self.before.size, centre, across, down);
        self.step.blasts.add(centre, Reach::Around { across, down });
    }

    /// Has the bomb on `source` hit every gem of `colour`.
    pub const fn blast_colour(&mut self, source: Square, colour: Colour) {
        let mut gems = self.before.find(Having::Colour(colour));
        self.hit.add_all(gems);
        while let Some(gem) = gems.pop() {
            self.step.blasts.add(source, Reach::Target(gem));
        }
    }

    /// Spends the special on `square`, if it has not fired yet, without its own blast.
    pub const fn use_up(&mut self, square: Square) {
        if self.unfired.contains(square)
            && let Some(special) = mechanics::special(self.before.piece(square))
        {
            self.unfired.remove(square);
            self.step.fired.add(square);
            self.hit.add(square);
            self.position.credit(special.aim(), square, self.step);
        }
    }

    /// Sets off the special on `square`. Those that its blast hits fire in `finish`.
    pub const fn fire(&mut self, square: Square) {
        let Some(special) = mechanics::special(self.before.piece(square)) else {
            panic!("a piece is armed in the table, but has no blast")
        };
        self.use_up(square);
        self.step.fired.add(square);
        match special {
            Special::Striped { across: true } => self.blast(square, ALL_THE_WAY, 0),
            Special::Striped { across: false } => self.blast(square, 0, ALL_THE_WAY),
            Special::Wrapped(colour) => {
                self.blast(square, 1, 1);
                if !self.spared.contains(square) {
                    self.spare(square, Piece::Gem(colour, Form::Lit));
                }
            }
            Special::Lit { reach } => self.blast(square, reach, reach),
            Special::Bomb if self.bombed => {}
            Special::Bomb => {
                self.bombed = true;
                self.blast_colour(square, commonest_colour(&self.before));
            }
        }
    }

    /// Follows the chain reaction to its end, then marks, breaks and scores all that was hit.
    pub const fn finish(&mut self) {
        while self.unfired.used & self.hit.used != 0
            && let mut wave = self.unfired.within(&self.hit)
            && !wave.is_empty()
        {
            while let Some(square) = wave.pop() {
                self.fire(square);
            }
        }
        self.step.hit = self.hit;
        let mut others = self.take_plain_gems();
        while let Some(square) = others.pop() {
            if !self.spared.contains(square)
                && mechanics::hit(self.position, square, self.before.piece(square))
            {
                self.count_as_cleared(square);
                if !self.matched.contains(square) {
                    self.earn(BLASTED_POINTS);
                }
            }
        }
        jelly::peel(self.position, self.peeled, self.step);
    }

    /// Most of what is hit is plain gems, which go a column at a time. Returns the other squares.
    const fn take_plain_gems(&mut self) -> Area {
        let mut others = Area::NONE;
        each_bit!(index, self.hit.used, {
            let (hit, before) = (self.hit.rows(index), &self.before.columns[index]);
            let plain = hit & before.rows(Having::PlainGem) & !self.spared.rows(index);
            if hit != plain {
                others.add_rows(index, hit ^ plain);
            }
            if before.floor != 0 {
                self.peeled.add_rows(index, plain);
            }
            self.position.board.columns[index].mark(plain);
            if let blasted @ 1.. = plain & !self.matched.rows(index) {
                self.position.earn(BLASTED_POINTS * blasted.count_ones() as u64, self.step);
            }
            each!(goal, 0..self.position.goals.len, {
                let goal = &mut self.position.goals.list[goal];
                if let Some(colour) = goal.aim.colour() {
                    let cleared = plain & before.rows(Having::Colour(colour));
                    goal.count -= self.step.credits.add_rows(goal.aim, index, cleared, goal.count);
                }
            });
        });
        others
    }

    const fn count_as_cleared(&mut self, square: Square) {
        self.peeled.add(square);
        if !self.position.goals.is_empty()
            && let Piece::Gem(colour, _) = self.before.piece(square)
        {
            self.position.credit(Aim::gems(colour), square, self.step);
        }
    }
}
