//! States and keys as bytes. Unpacking takes a few steps a column, where reading the text
//! would take many a character.

use crate::engine::board::{Board, Column, Direction, Size, Square, Swap};
use crate::engine::key::Key;
use crate::engine::kit::{Text, each, each_of};
use crate::engine::state::{Aim, Goal, Position, Random, Rules, State};

/// Every value takes one word of this size. A slice pattern can then take the next one in a
/// single step, where splitting a slice is several calls deep.
pub type Word = [u8; 16];

/// Has room for a state and the keys of a full file and a full command line.
#[derive(Default)]
pub struct Packer(pub Text<{ 384 * 1024 }>);

impl Packer {
    const fn wide(&mut self, value: u128) {
        self.0.extend(&value.to_le_bytes());
    }

    pub(super) const fn small(&mut self, value: usize) {
        self.wide(value as u128);
    }

    pub(super) const fn number(&mut self, value: u64) {
        self.wide(value as u128);
    }

    pub(super) const fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.0.extend(bytes);
        self.0.fill(0, bytes.len().next_multiple_of(size_of::<Word>()) - bytes.len());
    }

    pub(super) const fn size(&mut self, size: Size) {
        self.small(size.width);
        self.small(size.height);
    }

    const fn square(&mut self, square: Square) {
        self.small(square.column);
        self.small(square.row);
    }

    const fn flag(&mut self, set: bool) {
        self.small(set as usize);
    }

    pub(super) const fn state(&mut self, State { position, pointer, notes }: &State) {
        self.position(position);
        self.square(pointer.cursor);
        self.flag(pointer.selection.is_some());
        if let Some(selection) = pointer.selection {
            self.square(selection);
        }
        self.flag(notes.level.is_some());
        if let Some(level) = notes.level {
            self.number(level);
        }
        self.flag(notes.hint.is_some());
        if let Some(hint) = notes.hint {
            self.square(hint.from);
            self.square(hint.to);
        }
        self.bytes(notes.tip.as_bytes());
    }

    const fn position(&mut self, position: &Position) {
        self.size(position.board.size);
        each!(column, 0..position.board.size.width, {
            let Column { kinds, forms, jelly } = position.board.columns[column];
            each_of!(lanes, &[kinds, forms, jelly], {
                self.wide(lanes);
            });
        });
        self.small(position.rules as usize);
        self.small(position.colours);
        self.flag(position.refill);
        self.flag(position.chocolate_hungry);
        each_of!(
            number,
            &[position.score, position.moves, position.random.seed, position.round],
            {
                self.number(number);
            }
        );
        self.small(position.goals.as_slice().len());
        each_of!(goal, position.goals.as_slice(), {
            self.small(goal.aim as usize);
            self.number(goal.count);
        });
        self.flag(position.stars.is_some());
        if let Some(stars) = position.stars {
            each_of!(score, &stars, {
                self.number(score);
            });
        }
    }
}

/// The words still to unpack.
#[derive(Clone, Copy)]
pub struct Unpacker<'bytes>(pub &'bytes [Word]);

impl<'bytes> Unpacker<'bytes> {
    pub const fn new(bytes: &'bytes [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    const fn word(&mut self) -> Word {
        let [word, rest @ ..] = self.0 else {
            panic!("the job is cut short");
        };
        self.0 = rest;
        *word
    }

    /// For a number below 256.
    pub const fn small(&mut self) -> usize {
        self.word()[0] as usize
    }

    pub const fn number(&mut self) -> u64 {
        u128::from_le_bytes(self.word()) as u64
    }

    pub const fn bytes(&mut self) -> &'bytes [u8] {
        let length = self.number() as usize;
        if length == 0 {
            return &[];
        }
        let (words, rest) = self.0.split_at(length.div_ceil(size_of::<Word>()));
        self.0 = rest;
        words.as_flattened().split_at(length).0
    }

    pub const fn size(&mut self) -> Size {
        Size { width: self.small(), height: self.small() }
    }

    const fn square(&mut self) -> Square {
        Square { column: self.small(), row: self.small() }
    }

    const fn swap(&mut self) -> Swap {
        Swap { from: self.square(), to: self.square() }
    }

    const fn flag(&mut self) -> bool {
        self.small() != 0
    }

    pub const fn state(&mut self) -> State {
        let mut state = State::of(self.position());
        state.pointer.cursor = self.square();
        state.pointer.selection = if self.flag() { Some(self.square()) } else { None };
        state.notes.level = if self.flag() { Some(self.number()) } else { None };
        state.notes.hint = if self.flag() { Some(self.swap()) } else { None };
        state.notes.tip.extend(self.bytes());
        state
    }

    const fn position(&mut self) -> Position {
        let mut board = Board { size: self.size(), columns: [Column::OUTSIDE; _] };
        each!(column, 0..board.size.width, {
            board.columns[column] = Column {
                kinds: u128::from_le_bytes(self.word()),
                forms: u128::from_le_bytes(self.word()),
                jelly: u128::from_le_bytes(self.word()),
            };
        });
        let mut position = Position::new(board, Rules::ALL[self.small()]);
        position.colours = self.small();
        position.refill = self.flag();
        position.chocolate_hungry = self.flag();
        position.score = self.number();
        position.moves = self.number();
        position.random = Random { seed: self.number() };
        position.round = self.number();
        each!(_, 0..self.small(), {
            position.goals.add(Goal { aim: Aim::ALL[self.small()], count: self.number() });
        });
        if self.flag() {
            position.stars = Some([self.number(), self.number(), self.number()]);
        }
        position
    }

    pub const fn key(&mut self) -> Option<Key> {
        let [[tag, a, b, c, d, ..], ref rest @ ..] = *self.0 else {
            return None;
        };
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
            b'd' => Key::Deselect,
            _ => Key::Show,
        })
    }
}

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
        Key::Deselect => (b'd', NOWHERE, NOWHERE),
        Key::Show => (b's', NOWHERE, NOWHERE),
    };
    let mut word = [tag; _];
    (word[1], word[2]) = (from.column as u8, from.row as u8);
    (word[3], word[4]) = (to.column as u8, to.row as u8);
    word
}
