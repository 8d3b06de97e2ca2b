//! States and keys as bytes. Unpacking takes a few steps a column, where reading the text
//! would take many a character.

use crate::engine::board::{Board, Column, Direction, Size, Square, Swap};
use crate::engine::key::Key;
use crate::engine::kit::{Text, each, each_of};
use crate::engine::state::{Aim, Goal, Position, Random, Rules, State};

/// Has room for a state and the keys of a full file and a full command line.
#[derive(Default)]
pub struct Packer(pub Text<{ 256 * 1024 }>);

impl Packer {
    pub(super) const fn small(&mut self, value: usize) {
        self.0.push(value as u8);
    }

    pub(super) const fn number(&mut self, value: u64) {
        self.0.extend(&value.to_le_bytes());
    }

    pub(super) const fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.0.extend(bytes);
    }

    pub(super) const fn size(&mut self, size: Size) {
        self.0.extend(&[size.width as u8, size.height as u8]);
    }

    const fn square(&mut self, square: Square) {
        self.0.extend(&[square.column as u8, square.row as u8]);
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
                self.0.extend(&lanes.to_le_bytes());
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

/// The bytes still to unpack.
#[derive(Clone, Copy)]
pub(super) struct Unpacker<'bytes>(pub &'bytes [u8]);

impl<'bytes> Unpacker<'bytes> {
    const fn chunk<const N: usize>(&mut self) -> [u8; N] {
        let (chunk, rest) = self.0.split_first_chunk().expect("the job is cut short");
        self.0 = rest;
        *chunk
    }

    pub const fn small(&mut self) -> usize {
        let [byte, rest @ ..] = self.0 else {
            panic!("the job is cut short");
        };
        self.0 = rest;
        *byte as usize
    }

    pub const fn number(&mut self) -> u64 {
        u64::from_le_bytes(self.chunk())
    }

    pub const fn bytes(&mut self) -> &'bytes [u8] {
        let length = self.number() as usize;
        let (bytes, rest) = self.0.split_at(length);
        self.0 = rest;
        bytes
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
                kinds: u128::from_le_bytes(self.chunk()),
                forms: u128::from_le_bytes(self.chunk()),
                jelly: u128::from_le_bytes(self.chunk()),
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
        let [tag, a, b, c, d, ref rest @ ..] = *self.0 else {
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

pub const KEY_BYTES: usize = 5;

pub const fn pack_key(key: Key) -> [u8; KEY_BYTES] {
    const fn with(tag: u8, Swap { from, to }: Swap) -> [u8; KEY_BYTES] {
        [tag, from.column as u8, from.row as u8, to.column as u8, to.row as u8]
    }
    match key {
        Key::Arrow(direction) => [b'a', direction as u8, 0, 0, 0],
        Key::Goto(square) => with(b'g', Swap { from: square, to: square }),
        Key::Swap(swap) => with(b'w', swap),
        Key::Suggest(swap) => with(b'h', swap),
        Key::Space => [b'_'; KEY_BYTES],
        Key::Tick => [b't'; KEY_BYTES],
        Key::Settle => [b'z'; KEY_BYTES],
        Key::Deselect => [b'd'; KEY_BYTES],
        Key::Show => [b's'; KEY_BYTES],
    }
}
