//! Random states and keys, and small helpers for looking at them.

use meta_crush_saga::engine::board::{
    Board, Cannon, Cell, Colour, Direction, Form, Piece, Portal, Size, Square, Swap,
};
use meta_crush_saga::engine::draw;
use meta_crush_saga::engine::key::Key;
use meta_crush_saga::engine::read::Document;
use meta_crush_saga::engine::rules::{Game, Phase, Swaps};
use meta_crush_saga::engine::state::{
    Aim, Duel, Goal, Goals, LevelId, Mode, Position, Random, Rival, Rules, Side, State, Wave,
};

pub struct Dice(Random);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Random { seed })
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Mostly small, for speed, but now and then with a side of the greatest length.
    pub fn size(&mut self) -> Size {
        let mut side = || if self.one_in(25) { Size::MAX } else { Size::MIN + self.below(6) };
        Size::new(side(), side()).unwrap()
    }

    pub fn square(&mut self, size: Size) -> Square {
        Square { column: self.below(size.width()), row: self.below(size.height()) }
    }

    /// Anything that a file can hold, at rest or not. Odd seeds give saga states.
    pub fn state(seed: u64) -> (State, Self) {
        let mut dice = Self::new(seed);
        let rules = Rules::ALL[seed as usize % 2];
        let size = dice.size();
        let mut position = Position::new(Board::empty(size), rules);
        position.random = Random { seed: dice.pick(&[0, seed, u64::MAX]) };
        position.score = dice.pick(&[0, 0, 1_000, u64::MAX - 5]);
        position.moves = dice.pick(&[0, 2, 30, 30, u64::MAX]);
        position.refill = !dice.one_in(4);
        if rules == Rules::Saga {
            dice.saga_fields(&mut position);
        }
        let rarity = dice.pick(&[2, 4, 8, 30]);
        for square in size.squares() {
            let cell = dice.cell(&position, rarity);
            position.board.set(square, cell);
        }
        if seed % 4 == 1 {
            dice.terrain(&mut position);
        }
        let mut state = State::of(position);
        state.pointer.cursor = dice.square(size);
        state.pointer.selection = dice.one_in(3).then(|| dice.square(size));
        if dice.one_in(4) {
            state.notes.level = Some(seed);
            state.notes.id = LevelId::named(b"my-level-2");
            state.notes.name.extend("\"Crème\" brûlée, 2".as_bytes());
            state.notes.tip.extend("R G B: 4 in a row → see https://example.org #1".as_bytes());
        }
        if seed % 7 == 3 {
            state.position.mode = Mode::Endless;
        } else if seed % 10 == 5 && position.goals.is_empty() || seed % 22 == 7 {
            let (rival, turn) = (Rival::ALL[seed as usize % 5], Side::ALL[seed as usize / 2 % 2]);
            let duel = Duel {
                rival,
                against: [0, 700, u64::MAX - 5][seed as usize % 3],
                turn,
                turn_due: seed % 8 == 1,
            };
            state.position = Position { mode: Mode::Duel, duel, goals: Goals::NONE, ..position };
        } else if seed % 18 == 13 {
            let number = [1, 2, 5, 30, u64::MAX][seed as usize % 5];
            let wave = Wave { number, next_in: [1, 2, 11, Wave::SWAPS][seed as usize / 18 % 4] };
            state.position =
                Position { mode: Mode::Survival, wave, goals: Goals::NONE, ..position };
        }
        (state, dice)
    }

    fn saga_fields(&mut self, position: &mut Position) {
        // With three colours a large board may never come to rest.
        let small = position.board.size().squares().count() <= 25;
        position.colours = if small { 3 + self.below(4) } else { 5 + self.below(2) };
        position.stars = self.one_in(2).then_some([100, 5_000, 90_000]);
        position.finale = self.one_in(2);
        for _ in 0..self.below(4) {
            let aim = self.pick(Aim::ALL);
            let count = if aim.is_counted() { self.pick(&[1, 20, 9_000]) } else { 0 };
            position.goals.add(Goal { aim, count });
        }
    }

    /// Portals, belts and cannons, anywhere that the reader lets them be.
    fn terrain(&mut self, position: &mut Position) {
        let (board, size) = (position.board, position.board.size());
        let mut cells = Vec::from_iter(size.squares().filter(|&it| board.piece(it) != Piece::Hole));
        if cells.len() < 2 {
            return;
        }
        for _ in 0..self.below(6) {
            let mut with = *position;
            if self.one_in(3) {
                let (every, colour) = (self.pick(&[1, 2, 3, 9_999]), self.pick(Colour::ALL));
                let form = self.pick(&[Form::Wrapped, Form::Fuse(1), Form::Fuse(12)]);
                let piece = self.pick(&[Piece::Cherry, Piece::Bomb, Piece::Gem(colour, form)]);
                let (column, wait) = (self.below(size.width()), self.pick(&[1, every]));
                with.terrain.add_cannon(Cannon {
                    column,
                    piece,
                    every,
                    wait,
                    loaded: self.one_in(3),
                });
            } else {
                with.terrain
                    .add_portal(Portal { entry: self.pick(&cells), exit: self.pick(&cells) });
            }
            // A position with a ring of portals must not be played, not even for one tick.
            let lines = draw::fields::all(&with, &State::of(with).notes, None);
            let rows = (0..size.height()).map(|row| {
                let hole = |column| board.piece(Square { column, row }) == Piece::Hole;
                String::from_iter((0..size.width()).map(|it| if hole(it) { "# " } else { "R " }))
            });
            let text = format!("|{}|\n{}", Vec::from_iter(rows).join("|\n|"), lines.as_str());
            if Document::read(&text).is_ok() {
                *position = with;
            }
        }
        for _ in 0..self.below(3) {
            let length = 2 + self.below(6);
            for index in 0..if length <= cells.len() { length } else { 0 } {
                let square = cells.swap_remove(self.below(cells.len()));
                position.terrain.add_belt_cell(square, index == 0);
            }
        }
    }

    /// One cell in `rarity` is something other than a plain gem.
    fn cell(&mut self, position: &Position, rarity: usize) -> Cell {
        let colour = self.pick(&Colour::ALL[..position.colours]);
        let gem = |form| Cell::of(Piece::Gem(colour, form));
        let marked = Cell { marked: true, ..gem(Form::Plain) };
        let mut cell = match (self.one_in(rarity), position.rules) {
            (false, _) => gem(Form::Plain),
            (true, Rules::Classic) => self.pick(&[Cell::EMPTY, marked]),
            (true, Rules::Saga) => {
                let icing = Piece::Icing(self.pick(&[1, 2, 3]));
                let other =
                    self.pick(&[Piece::Bomb, Piece::Cherry, Piece::Chocolate, Piece::Stone, icing]);
                let stripe = self.pick(&[Form::StripedAcross, Form::StripedDown]);
                let fuse = Form::Fuse(self.pick(&[1, 2, 9, 10, 17, 99]));
                let form = self.pick(&[stripe, stripe, Form::Wrapped, Form::Locked, fuse]);
                let gap = Cell::of(self.pick(&[Piece::Hole, Piece::Hole, Piece::Empty]));
                self.pick(&[gem(form), Cell::of(other), gap])
            }
        };
        if position.rules == Rules::Saga && cell.piece != Piece::Hole && self.one_in(rarity) {
            cell.jelly = self.pick(&[1, 2]);
        }
        cell
    }

    /// Mostly the key that moves the game on, else one that plays with the cursor.
    pub fn key(&mut self, game: &Game) -> Key {
        if self.one_in(6) {
            let (square, arrow) =
                (self.square(game.position().board.size()), self.pick(Direction::ALL));
            let space = if is_settled(game) { Key::Space } else { Key::Deselect };
            return self.pick(&[Key::Goto(square), Key::Arrow(arrow), space]);
        }
        match game.phase() {
            Phase::Settled(settled) if !settled.swaps().is_empty() => {
                let swap = self.pick(&listed(settled.swaps()));
                self.pick(&[Key::Swap(swap), Key::Swap(swap.reversed()), Key::Suggest(swap)])
            }
            _ => Key::Tick,
        }
    }
}

/// Plays twenty keys on each of 2,000 states. `check` is given the game before each key and after
/// it, which has a step only if that key made one. Yields each game at its end.
pub fn random_games(mut check: impl FnMut(&Game, &Game)) -> impl Iterator<Item = Game> {
    (0..2_000).map(move |seed| {
        let (state, mut dice) = Dice::state(seed);
        let mut game = Game::new(&state);
        for _ in 0..20 {
            let before = game;
            game.step = None;
            game.press(dice.key(&game)).unwrap();
            check(&before, &game);
        }
        game
    })
}

pub fn listed(mut swaps: Swaps) -> Vec<Swap> {
    std::iter::from_fn(|| swaps.pop()).collect()
}

pub fn is_settled(game: &Game) -> bool {
    matches!(game.phase(), Phase::Settled(_))
}

pub fn frame(game: &Game) -> String {
    draw::frame(game).as_str().into()
}
