//! The most that could ever be done towards a goal. Every doubt is settled in the level's favour,
//! so a goal that this calls impossible is so; one that it passes may still be.

use crate::engine::rules::{Special, special};
use crate::engine::{Aim, Area, Cannon, Colour, Direction, Form, Piece, Position, Square};

/// What keeps a goal from being met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// So many count at most.
    TooFew(u64),
    /// Nothing can hit the stone or the jelly here.
    OutOfReach(Square),
}

pub struct Supply<'level> {
    level: &'level Position,
    /// The pieces on the board and those that cannons can bring, with how many there are.
    pieces: Vec<(Piece, u64)>,
    /// Whether anything can ever blast. If so, every cell is taken to be within its reach.
    blasts: bool,
}

impl<'level> Supply<'level> {
    /// `level` is settled.
    pub fn of(level: &'level Position) -> Self {
        let pieces = level.board.size().squares().map(|square| (level.board.piece(square), 1));
        let shot =
            level.terrain.cannons().iter().map(|cannon| (cannon.piece, loads(cannon, level)));
        let mut supply = Self { level, pieces: pieces.chain(shot).collect(), blasts: false };
        supply.blasts = supply.count(|piece| special(piece).is_some()) > 0
            || supply.can_line_up(4)
            || supply.can_cross();
        supply
    }

    /// What keeps `count` of `aim` from being had, if anything certainly does.
    pub fn obstacle(&self, aim: Aim, count: u64) -> Option<Obstacle> {
        let (board, mut squares) = (&self.level.board, self.level.board.size().squares());
        let most = match aim {
            Aim::Red | Aim::Green | Aim::Blue | Aim::Yellow | Aim::Purple | Aim::Orange => {
                self.cleared(aim.colour()?)
            }
            Aim::Cherries => self.collected(),
            Aim::Striped => self.fired(aim, self.can_line_up(4)),
            Aim::Wrapped => self.fired(aim, self.can_cross()),
            Aim::Bomb => self.fired(aim, self.can_line_up(5)),
            Aim::Score => return None,
            Aim::Stones => {
                let stone = squares.find(|&it| board.piece(it) == Piece::Stone);
                return stone.filter(|_| !self.blasts).map(Obstacle::OutOfReach);
            }
            Aim::Jelly => {
                let lasting = squares.find(|&it| board.cell(it).jelly > 0 && !self.can_peel(it));
                return lasting.map(Obstacle::OutOfReach);
            }
        };
        (most < count).then_some(Obstacle::TooFew(most))
    }

    fn count(&self, is_wanted: impl Fn(Piece) -> bool) -> u64 {
        let wanted = self.pieces.iter().filter(|(piece, _)| is_wanted(*piece));
        wanted.fold(0, |sum, (_, count)| sum.saturating_add(*count))
    }

    fn gems(&self, colour: Colour) -> u64 {
        if self.level.refill && (colour as usize) < self.level.colours {
            return u64::MAX;
        }
        self.count(|piece| matches!(piece, Piece::Gem(own, _) if own == colour))
    }

    /// A gem that becomes a special counts, and counts again when it goes. Each special that is
    /// made uses up three other gems or their locks.
    fn cleared(&self, colour: Colour) -> u64 {
        let gems = self.gems(colour);
        let locks = self.count(|piece| piece == Piece::Gem(colour, Form::Locked));
        match gems {
            0..3 if !self.blasts => 0,
            0..4 => gems,
            _ => gems.saturating_add((gems.saturating_add(locks) - 1) / 3),
        }
    }

    fn fired(&self, aim: Aim, can_be_made: bool) -> u64 {
        let of = |aim| self.count(|piece| special(piece).map(Special::aim) == Some(aim));
        let can_be_copied =
            aim != Aim::Bomb && of(aim) > 0 && (of(Aim::Bomb) > 0 || self.can_line_up(5));
        if can_be_made || can_be_copied { u64::MAX } else { of(aim) }
    }

    fn collected(&self) -> u64 {
        let board = &self.level.board;
        let cherries = board.size().squares().filter(|&it| board.piece(it) == Piece::Cherry);
        let stuck = cherries.filter(|&it| !self.can_reach_a_foot(it)).count();
        self.count(|piece| piece == Piece::Cherry) - stuck as u64
    }

    /// By any swap, fall, slide, portal or belt.
    fn can_reach_a_foot(&self, cherry: Square) -> bool {
        let (size, terrain) = (self.level.board.size(), &self.level.terrain);
        let (mut seen, mut next) = (Area::NONE, vec![cherry]);
        while let Some(square) = next.pop() {
            if !self.is_open(square) || seen.contains(square) {
                continue;
            }
            seen.add(square);
            let Some(landing) = self.beyond(square, Direction::Down).find(|&it| !self.is_hole(it))
            else {
                return true;
            };
            let below = Square { row: square.row + 1, ..square };
            next.push(landing);
            next.extend(Direction::ALL.iter().filter_map(|&way| size.beside(square, way)));
            next.extend(size.beside(below, Direction::Left));
            next.extend(size.beside(below, Direction::Right));
            next.extend(terrain.portals().filter(|it| it.entry == square).map(|it| it.exit));
            next.extend(terrain.links().filter(|it| it.from == square).map(|it| it.to));
        }
        false
    }

    fn can_peel(&self, square: Square) -> bool {
        let piece = |square| self.level.board.piece(square);
        let is_fed = self.level.refill
            || !self.level.terrain.is_flat()
            || matches!(piece(square), Piece::Gem(..) | Piece::Bomb | Piece::Cherry)
            || self
                .beyond(square, Direction::Up)
                .any(|it| !matches!(piece(it), Piece::Empty | Piece::Hole));
        is_fed && (self.blasts || self.lines_through(square).iter().any(|&length| length >= 3))
    }

    fn can_line_up(&self, length: usize) -> bool {
        let mut lines = self.level.board.size().squares().flat_map(|it| self.lines_through(it));
        self.has_gems(length as u64) && lines.any(|room| room >= length)
    }

    fn can_cross(&self) -> bool {
        let mut lines = self.level.board.size().squares().map(|it| self.lines_through(it));
        self.has_gems(5) && lines.any(|[across, down]| across >= 3 && down >= 3)
    }

    fn has_gems(&self, of_one_colour: u64) -> bool {
        Colour::ALL.iter().any(|&colour| self.gems(colour) >= of_one_colour)
    }

    /// The longest run that could pass through `square`, across and down.
    fn lines_through(&self, square: Square) -> [usize; 2] {
        let room = |way| self.beyond(square, way).take_while(|&it| self.is_open(it)).count();
        let ways = [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];
        ways.map(
            |[back, forth]| if self.is_open(square) { room(back) + 1 + room(forth) } else { 0 },
        )
    }

    /// From the next square to the edge.
    fn beyond(&self, from: Square, way: Direction) -> impl Iterator<Item = Square> {
        let size = self.level.board.size();
        std::iter::successors(size.beside(from, way), move |&square| size.beside(square, way))
    }

    /// Whether a gem could ever be there.
    fn is_open(&self, square: Square) -> bool {
        let is_on_a_belt = || self.level.terrain.links().any(|link| link.from == square);
        let is_stone = self.level.board.piece(square) == Piece::Stone;
        !self.is_hole(square) && (!is_stone || self.blasts || is_on_a_belt())
    }

    fn is_hole(&self, square: Square) -> bool {
        self.level.board.piece(square) == Piece::Hole
    }
}

/// How many pieces `cannon` loads before the moves run out.
fn loads(cannon: &Cannon, level: &Position) -> u64 {
    let swaps = if level.mode.facts().counts_moves { level.moves } else { u64::MAX };
    let later =
        swaps.checked_sub(cannon.wait.into()).map_or(0, |it| 1 + it / u64::from(cannon.every));
    later.saturating_add(cannon.loaded.into())
}
