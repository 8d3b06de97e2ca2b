//! One saga step: matches and blasts are gathered on the board as it was, then take effect at once.
//!
//! Gathering into sets is what makes the order of blasts irrelevant: a special fires once, and
//! icing or jelly loses one layer, however many blasts cross it.

use super::mechanics::specials::{Special, commonest_colour};
use super::mechanics::{self, jelly};
use crate::engine::{Aim, Area, Board, Colour, Form, Having, Piece, Position, Size, Square, Step};

const BLASTED_POINTS: u64 = 60;

/// As a blast's reach: to the edge of any board.
pub(super) const ALL_THE_WAY: usize = Size::MAX;

pub(super) struct Strike<'position> {
    position: &'position mut Position,
    step: &'position mut Step,
    before: Board,
    matched: Area,
    /// Matched or blasted.
    hit: Area,
    unfired: Area,
    /// Squares whose piece outlives the step: new specials, and wrapped gems that fired first.
    spared: Area,
    /// Squares whose jelly loses a layer.
    peeled: Area,
}

impl<'position> Strike<'position> {
    pub const fn begin(position: &'position mut Position, step: &'position mut Step) -> Self {
        let (before, unfired) = (position.board, position.board.find(Having::Special));
        let [matched, hit, spared, peeled] = [Area::NONE; _];
        Self { position, step, before, matched, hit, unfired, spared, peeled }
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
        self.position.earn(points);
    }

    pub const fn matches(&mut self, squares: Area) {
        self.matched = squares;
        self.hit.add_all(squares);
        self.hit.add_all(squares.sides().within(&self.before.find(Having::Brittle)));
    }

    /// Turns a matched gem into `special`. If the gem was a special itself, it still fires.
    pub const fn make(&mut self, square: Square, special: Piece) {
        self.count_as_cleared(square);
        self.spare(square, special);
        self.step.made.add(square);
    }

    pub const fn spare(&mut self, square: Square, piece: Piece) {
        self.position.board.place(square, piece);
        self.spared.add(square);
    }

    /// Turns every gem of `colour` that is plain, or has a fuse, into a special, which fires in this step.
    pub const fn convert(&mut self, colour: Colour, form: Form) {
        let mut plain = self.before.find(Having::PlainGem);
        plain.add_all(self.before.find_kind(Piece::FUSE));
        let mut gems = self.before.find(Having::Colour(colour)).within(&plain);
        while let Some(square) = gems.pop() {
            self.before.place(square, Piece::Gem(colour, form));
            self.unfired.add(square);
            self.peeled.add(square);
            self.hit.add(square);
        }
    }

    pub const fn blast(&mut self, centre: Square, across: usize, down: usize) {
        self.hit.add_around(self.before.size, centre, across, down);
    }

    pub const fn blast_colour(&mut self, colour: Colour) {
        self.hit.add_all(self.before.find(Having::Colour(colour)));
    }

    /// Spends the special on `square`, if it has not fired yet, without its own blast.
    pub const fn use_up(&mut self, square: Square) {
        if self.unfired.contains(square)
            && let Some(special) = mechanics::special(self.before.piece(square))
        {
            self.unfired.remove(square);
            self.step.fired.add(square);
            self.hit.add(square);
            self.position.goals.tally(special.aim());
        }
    }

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
            Special::Bomb => self.blast_colour(commonest_colour(&self.before)),
        }
    }

    /// Follows the chain reaction to its end, then marks, breaks and scores all that was hit.
    pub const fn finish(mut self) {
        while let Some(square) = self.unfired.within(&self.hit).first() {
            self.fire(square);
        }
        self.step.hit = self.hit;
        while let Some(square) = self.hit.pop() {
            if !self.spared.contains(square)
                && mechanics::hit(self.position, square, self.before.piece(square))
            {
                self.count_as_cleared(square);
                if !self.matched.contains(square) {
                    self.position.earn(BLASTED_POINTS);
                }
            }
        }
        jelly::peel(self.position, self.peeled);
    }

    const fn count_as_cleared(&mut self, square: Square) {
        self.peeled.add(square);
        if !self.position.goals.is_empty()
            && let Piece::Gem(colour, _) = self.before.piece(square)
        {
            self.position.goals.tally(Aim::gems(colour));
        }
    }
}
