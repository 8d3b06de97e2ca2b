//! States and keys as bytes. Unpacking takes a few steps a column, where reading the text
//! would take many a character.

use crate::engine::kit::each;
use crate::engine::state::{Aim, Goal, LevelId, Mode, Position, Random, Rules, State, Wave};
use crate::engine::{
    Board, Cannon, Colour, Column, Direction, Duel, Key, Piece, Portal, Rival, Side, Size, Square,
    Swap, Terrain,
};

/// Every value takes one word of this size. A slice pattern can then take the next one in a
/// single step, where splitting a slice is several calls deep.
pub type Word = [u8; 16];

/// Hands each word on as it is packed. Only the build script packs, so this is ordinary Rust.
pub struct Packer<'out>(pub &'out mut dyn FnMut(Word));

impl Packer<'_> {
    pub(super) fn numbers<const N: usize>(&mut self, numbers: [u64; N]) {
        numbers.into_iter().for_each(|number| self.0(u128::from(number).to_le_bytes()));
    }

    pub(super) fn words(&mut self, words: &[Word]) {
        self.numbers([words.len() as u64]);
        words.iter().for_each(|word| self.0(*word));
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.numbers([bytes.len() as u64]);
        for chunk in bytes.chunks(size_of::<Word>()) {
            self.0(core::array::from_fn(|index| chunk.get(index).copied().unwrap_or(0)));
        }
    }

    fn option<const N: usize>(&mut self, numbers: Option<[u64; N]>) {
        self.numbers([numbers.is_some().into()]);
        numbers.into_iter().for_each(|numbers| self.numbers(numbers));
    }

    pub(super) fn state(&mut self, State { position, pointer, notes }: &State) {
        let square = |Square { column, row }: Square| [column as u64, row as u64];
        self.position(position);
        self.square(pointer.cursor);
        self.option(pointer.selection.map(square));
        self.option(notes.level.map(|level| [level]));
        let hint = notes.hint.map(|hint| (square(hint.from), square(hint.to)));
        self.option(hint.map(|([a, b], [c, d])| [a, b, c, d]));
        self.bytes(notes.name.as_bytes());
        self.bytes(notes.tip.as_bytes());
        self.bytes(notes.id.as_ref().map_or(&[], |id| id.0.as_bytes()));
    }

    fn position(&mut self, position: &Position) {
        let Position { board: Board { size, columns }, rules, mode, colours, goals, .. } = position;
        self.numbers([size.width as u64, size.height as u64, *rules as u64]);
        for it in &columns[..size.width] {
            let planes = [it.colours, it.traits, it.kinds, it.counts[0], it.counts[1], it.floor];
            let used = if *rules == Rules::Classic { 2 } else { planes.len() };
            planes[..used].iter().for_each(|plane| self.0(plane.to_le_bytes()));
        }
        self.numbers([*mode as u64, position.refill.into()]);
        self.numbers([position.score, position.moves, position.random.seed]);
        if *rules == Rules::Classic {
            return;
        }
        self.numbers([*colours as u64, position.round, position.encore]);
        let Position { chocolate_hungry, belts_due, fuses_due, finale, terrain, .. } = *position;
        self.numbers([chocolate_hungry, belts_due, fuses_due, finale].map(u64::from));
        self.numbers([goals.as_slice().len() as u64]);
        goals.as_slice().iter().for_each(|goal| self.numbers([goal.aim as u64, goal.count]));
        self.option(position.stars);
        if *mode == Mode::Duel {
            let Duel { rival, against, turn, turn_due } = position.duel;
            self.numbers([rival as u64, against, turn as u64, turn_due.into()]);
        } else if *mode == Mode::Survival {
            self.numbers([position.wave.number, position.wave.next_in]);
        }
        self.numbers([(!terrain.is_flat()).into()]);
        if !terrain.is_flat() {
            self.terrain(&terrain);
        }
    }

    fn terrain(&mut self, terrain: &Terrain) {
        self.numbers([terrain.portal_count as u64]);
        for Portal { entry, exit } in terrain.portals() {
            self.square(entry);
            self.square(exit);
        }
        self.numbers([terrain.belt_length as u64]);
        for (square, first) in (0..terrain.belt_length).map(|index| terrain.belt_cell(index)) {
            self.square(square);
            self.numbers([first.into()]);
        }
        self.numbers([terrain.cannon_count as u64]);
        for &Cannon { column, piece, every, wait, loaded } in terrain.cannons() {
            let (kind, colour, count) = piece.pack();
            self.numbers([column as u8, kind.code, colour.saturating_sub(1), count].map(u64::from));
            self.numbers([every.into(), wait.into(), loaded.into()]);
        }
    }

    fn square(&mut self, Square { column, row }: Square) {
        self.numbers([column as u64, row as u64]);
    }
}

/// The words still to unpack.
#[derive(Clone, Copy)]
pub struct Unpacker<'bytes>(pub &'bytes [Word]);

impl<'bytes> Unpacker<'bytes> {
    const fn wide(&mut self) -> u128 {
        let [word, rest @ ..] = self.0 else { panic!("the job is cut short") };
        self.0 = rest;
        u128::from_le_bytes(*word)
    }

    /// For a number below 256.
    pub const fn small(&mut self) -> usize {
        let [[low, ..], rest @ ..] = self.0 else { panic!("the job is cut short") };
        self.0 = rest;
        *low as usize
    }

    pub const fn number(&mut self) -> u64 {
        self.wide() as u64
    }

    pub const fn words(&mut self) -> &'bytes [Word] {
        let length = self.number() as usize;
        self.take(length)
    }

    const fn take(&mut self, length: usize) -> &'bytes [Word] {
        if length == 0 {
            return &[];
        }
        let (words, rest) = self.0.split_at(length);
        self.0 = rest;
        words
    }

    pub const fn bytes(&mut self) -> &'bytes [u8] {
        let length = self.number() as usize;
        if length == 0 {
            return &[];
        }
        self.take(length.div_ceil(size_of::<Word>())).as_flattened().split_at(length).0
    }

    pub const fn size(&mut self) -> Size {
        Size { width: self.small(), height: self.small() }
    }

    const fn square(&mut self) -> Square {
        Square { column: self.small(), row: self.small() }
    }

    const fn flag(&mut self) -> bool {
        self.small() != 0
    }

    pub const fn state(&mut self) -> State {
        let mut state = State::of(self.position());
        state.pointer.cursor = self.square();
        state.pointer.selection = if self.flag() { Some(self.square()) } else { None };
        state.notes.level = if self.flag() { Some(self.number()) } else { None };
        if self.flag() {
            state.notes.hint = Some(Swap { from: self.square(), to: self.square() });
        }
        if let name @ [_, ..] = self.bytes() {
            state.notes.name.extend(name);
        }
        if let tip @ [_, ..] = self.bytes() {
            state.notes.tip.extend(tip);
        }
        if let id @ [_, ..] = self.bytes() {
            state.notes.id = LevelId::named(id);
        }
        state
    }

    const fn position(&mut self) -> Position {
        let mut board = Board { size: self.size(), columns: [Column::OUTSIDE; _] };
        let (rules, plain) = (Rules::ALL[self.small()], Column::plain_kinds(board.size.height));
        each!(index, 0..board.size.width, {
            let column = &mut board.columns[index];
            (column.colours, column.traits, column.kinds) = (self.wide(), self.wide(), plain);
            if let Rules::Saga = rules {
                column.kinds = self.wide();
                (column.counts, column.floor) = ([self.wide(), self.wide()], self.wide());
            }
        });
        let mut position = Position::new(board, rules);
        position.mode = Mode::ALL[self.small()];
        position.refill = self.flag();
        position.score = self.number();
        position.moves = self.number();
        position.random = Random { seed: self.number() };
        if let Rules::Saga = position.rules {
            self.saga(&mut position);
        }
        position
    }

    const fn saga(&mut self, position: &mut Position) {
        position.colours = self.small();
        (position.round, position.encore) = (self.number(), self.number());
        position.chocolate_hungry = self.flag();
        (position.belts_due, position.fuses_due) = (self.flag(), self.flag());
        position.finale = self.flag();
        each!(_, 0..self.small(), {
            position.goals.add(Goal { aim: Aim::ALL[self.small()], count: self.number() });
        });
        if self.flag() {
            position.stars = Some([self.number(), self.number(), self.number()]);
        }
        if let Mode::Duel = position.mode {
            let (rival, against) = (Rival::ALL[self.small()], self.number());
            position.duel =
                Duel { rival, against, turn: Side::ALL[self.small()], turn_due: self.flag() };
        } else if let Mode::Survival = position.mode {
            position.wave = Wave { number: self.number(), next_in: self.number() };
        }
        if self.flag() {
            self.terrain(&mut position.terrain);
        }
    }

    const fn terrain(&mut self, terrain: &mut Terrain) {
        each!(_, 0..self.small(), {
            terrain.add_portal(Portal { entry: self.square(), exit: self.square() });
        });
        each!(_, 0..self.number(), { terrain.add_belt_cell(self.square(), self.flag()) });
        each!(_, 0..self.small(), {
            let (column, code, colour) = (self.small(), self.small() as u8, self.small());
            let piece = Piece::unpack(code, Colour::ALL[colour], self.small() as u8);
            let (every, wait) = (self.number() as u16, self.number() as u16);
            terrain.add_cannon(Cannon { column, piece, every, wait, loaded: self.flag() });
        });
    }

    pub const fn key(&mut self) -> Option<Key> {
        let [[tag, a, b, c, d, ..], ref rest @ ..] = *self.0 else { return None };
        self.0 = rest;
        let from = Square { column: a as usize, row: b as usize };
        let swap = Swap { from, to: Square { column: c as usize, row: d as usize } };
        Some(match tag {
            b'a' => Key::Arrow(Direction::ALL[a as usize]),
            b'g' => Key::Goto(from),
            b'w' => Key::Swap(swap),
            b'h' => Key::Suggest(swap),
            b'_' => Key::Space,
            b't' => Key::Tick,
            b'z' => Key::Settle,
            b'r' => Key::Reply,
            b'd' => Key::Deselect,
            b's' => Key::Show,
            _ => panic!("a key is packed in a way that cannot be unpacked"),
        })
    }
}

/// One word: a letter for the kind of key, then up to two squares.
pub const fn pack_key(key: Key) -> Word {
    const NOWHERE: Square = Square { column: 0, row: 0 };
    let (tag, from, to) = match key {
        Key::Arrow(direction) => (b'a', Square { column: direction as usize, row: 0 }, NOWHERE),
        Key::Goto(square) => (b'g', square, NOWHERE),
        Key::Swap(Swap { from, to }) => (b'w', from, to),
        Key::Suggest(Swap { from, to }) => (b'h', from, to),
        Key::Space => (b'_', NOWHERE, NOWHERE),
        Key::Tick => (b't', NOWHERE, NOWHERE),
        Key::Settle => (b'z', NOWHERE, NOWHERE),
        Key::Reply => (b'r', NOWHERE, NOWHERE),
        Key::Deselect => (b'd', NOWHERE, NOWHERE),
        Key::Show => (b's', NOWHERE, NOWHERE),
    };
    let mut word = [tag; _];
    (word[1], word[2]) = (from.column as u8, from.row as u8);
    (word[3], word[4]) = (to.column as u8, to.row as u8);
    word
}
