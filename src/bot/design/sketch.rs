//! A level on the drawing board, and its text.

use super::figures::{BoardOutline, Distances, Pattern};
use crate::engine::{Aim, Board, Cell, Colour, Form, Goal, Goals, Piece, Random, Size, Square};

/// A gem whose colour is still to be chosen.
pub const fn gem(form: Form) -> Piece {
    Piece::Gem(Colour::Red, form)
}

pub struct Sketch<'dice> {
    pub dice: &'dice mut Random,
    /// How much work the level is to be, from 0 to [`Sketch::HEAVIEST`].
    pub weight: usize,
    pub board: Board,
    pub colours: usize,
    pub goals: Goals,
    /// Squares that must keep a loose gem: those of belts and portals.
    pub reserved: Vec<Square>,
    /// The lines for portals, cannons and belts.
    pub terrain: String,
}

impl<'dice> Sketch<'dice> {
    pub const HEAVIEST: usize = 5;

    /// An outline full of plain gems.
    pub fn new(dice: &'dice mut Random, outline: BoardOutline, weight: usize) -> Self {
        let (_, narrowest, is_a_hole) = outline;
        let width = narrowest.max(pick(dice, &[7, 8, 9, 9]));
        let size = Size::new(width, pick(dice, &[7, 8, 8, 9, 9, 9])).expect("a legal size");
        let mut board = Board::empty(size);
        for at in size.squares() {
            let piece =
                if is_a_hole(Distances::of(&board, at)) { Piece::Hole } else { gem(Form::Plain) };
            board.place(at, piece);
        }
        let colours = pick(dice, &[4, 5, 5, 5, 5, 5, 5, if weight > 1 { 6 } else { 5 }]);
        let (goals, reserved, terrain) = (Goals::NONE, Vec::new(), String::new());
        Self { dice, weight, board, colours, goals, reserved, terrain }
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.dice.below(times) == 0
    }

    /// From `light` to `heavy`, by the weight.
    pub fn scaled(&self, light: usize, heavy: usize) -> usize {
        let weight = self.weight;
        (light * (Self::HEAVIEST - weight) + heavy * weight + Self::HEAVIEST / 2) / Self::HEAVIEST
    }

    /// The squares that pass `test` and are no holes, row by row.
    pub fn cells(&self, test: &dyn Fn(Distances) -> bool) -> Vec<Square> {
        let cells = self.board.size().squares().filter(|&at| self.board.piece(at) != Piece::Hole);
        cells.filter(|&at| test(Distances::of(&self.board, at))).collect()
    }

    /// Those of them that nothing has taken yet.
    pub fn free(&self, test: &dyn Fn(Distances) -> bool) -> Vec<Square> {
        let mut cells = self.cells(test);
        cells.retain(|at| self.board.piece(*at) == gem(Form::Plain) && !self.reserved.contains(at));
        cells
    }

    /// One of `patterns`, at a size to suit the weight.
    pub fn pattern(&mut self, patterns: &[Pattern]) -> impl Fn(Distances) -> bool + use<> {
        let (pattern, size) = (pick(self.dice, patterns), (self.weight + self.dice.below(3)) / 3);
        move |at| pattern(at, size)
    }

    /// Free squares for blockers, in one of `patterns`, and low enough to let new gems in.
    /// `None` if too little of the pattern would be left to recognise.
    pub fn site(&mut self, patterns: &[Pattern]) -> Option<Vec<Square>> {
        let pattern = self.pattern(patterns);
        let site = self.free(&|at| at.roof > 1 && pattern(at));
        let whole =
            self.board.size().squares().filter(|&at| pattern(Distances::of(&self.board, at)));
        (site.len() >= 4 && site.len() * 3 >= whole.count() * 2).then_some(site)
    }

    pub fn fill(&mut self, squares: &[Square], piece: Piece) {
        squares.iter().for_each(|&at| self.board.place(at, piece));
    }

    pub fn spread_jelly(&mut self, squares: &[Square], jelly: u8) {
        squares.iter().for_each(|&at| self.board.set(at, Cell { jelly, ..self.board.cell(at) }));
        self.ask_for(Aim::Jelly, 0);
    }

    /// Those of `squares` that have no other cell at any side.
    pub fn inside(&self, squares: &[Square]) -> Vec<Square> {
        let mut outside = self.cells(&|_| true);
        outside.retain(|at| !squares.contains(at));
        let is_inside = |at: &Square| outside.iter().all(|other| at.distance(*other) > 1);
        squares.iter().copied().filter(is_inside).collect()
    }

    pub fn mirror(&self, at: Square) -> Square {
        Square { column: self.board.size().width() - 1 - at.column, ..at }
    }

    pub fn ask_for(&mut self, aim: Aim, count: usize) {
        self.goals.add(Goal { aim, count: count as u64 });
    }

    /// Gives each gem a colour that makes no run with the two to its left or the two above.
    pub fn colour_in(&mut self) {
        for at @ Square { column, row } in self.board.size().squares() {
            let Piece::Gem(_, form) = self.board.piece(at) else { continue };
            let mut colours = Colour::ALL[..self.colours].to_vec();
            colours.retain(|&colour| {
                let has = |column, row| {
                    matches!(self.board.piece(Square { column, row }), Piece::Gem(it, _) if it == colour)
                };
                !(column > 1 && has(column - 1, row) && has(column - 2, row)
                    || row > 1 && has(column, row - 1) && has(column, row - 2))
            });
            self.board.place(at, Piece::Gem(pick(self.dice, &colours), form));
        }
    }

    /// The board as a level's file has it, in columns.
    pub fn grid(&self) -> String {
        let size = self.board.size();
        let cells = Vec::from_iter(size.squares().map(|at| self.board.cell(at).to_string()));
        let room = cells.iter().map(String::len).fold(2, usize::max) + 1;
        let mut grid = String::new();
        for row in cells.chunks(size.width()) {
            row.iter().for_each(|cell| grid += &format!("{cell:room$}"));
            grid = format!("{}\n", grid.trim_end());
        }
        grid
    }
}

pub fn pick<T: Copy>(dice: &mut Random, among: &[T]) -> T {
    among[dice.below(among.len())]
}
