//! How a cell is spelt: a letter for the piece, a sign for its form or mark, a sign for its jelly.

use super::board::{Cell, Colour, Column, Form, Piece, lanes};
use super::kit::{Part, Text, each};

pub const CURSOR: [u8; 2] = *b"()";
pub const SELECTION: [u8; 2] = *b"[]";
pub const MARK: u8 = b'*';

/// The longest cell is a gem with a form on jelly: `R+~`.
pub const LONGEST: usize = 3;

/// The letter for each value of a lane of a column's `kinds`.
pub(crate) const KINDS: &[u8; 16] = b".RGBYPO?@&#?%123";
/// The sign for each value of a lane of a column's `forms`.
pub(crate) const FORMS: &[u8; 9] = b" -!+^:$?*";
/// The sign for each number of layers.
pub(crate) const JELLY: &[u8; 3] = b" ~=";

/// The piece that an upper-case letter or a sign stands for.
pub const fn piece(letter: u8) -> Option<Piece> {
    let colour = match letter {
        b'R' => Colour::Red,
        b'G' => Colour::Green,
        b'B' => Colour::Blue,
        b'Y' => Colour::Yellow,
        b'P' => Colour::Purple,
        b'O' => Colour::Orange,
        b'.' => return Some(Piece::Empty),
        b'@' => return Some(Piece::Bomb),
        b'&' => return Some(Piece::Cherry),
        b'#' => return Some(Piece::Hole),
        b'%' => return Some(Piece::Chocolate),
        b'1'..=b'3' => return Some(Piece::Icing(letter - b'0')),
        _ => return None,
    };
    Some(Piece::Gem(colour, Form::Plain))
}

pub const fn form(sign: u8) -> Option<Form> {
    match sign {
        b'-' => Some(Form::StripedAcross),
        b'!' => Some(Form::StripedDown),
        b'+' => Some(Form::Wrapped),
        b'^' => Some(Form::Lit),
        b':' => Some(Form::LitWide),
        b'$' => Some(Form::Locked),
        _ => None,
    }
}

pub const fn jelly(sign: u8) -> Option<u8> {
    match sign {
        b'~' => Some(1),
        b'=' => Some(2),
        _ => None,
    }
}

impl Part<Cell> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        let mut packed = Column::OUTSIDE;
        packed.set(0, self.0);
        text.push(KINDS[(packed.kinds & lanes::FULL) as usize]);
        if packed.forms != 0 {
            text.push(FORMS[packed.forms as usize]);
        }
        if packed.jelly != 0 {
            text.push(JELLY[packed.jelly as usize]);
        }
    }
}

/// Puts brackets around the word that begins at `start` and is at most `longest` bytes long.
/// The second pair drawn on a word replaces the first.
pub const fn bracket(frame: &mut [u8], start: usize, longest: usize, [open, close]: [u8; 2]) {
    frame[start - 1] = open;
    frame[word_end(frame, start, longest)] = close;
}

const fn word_end(frame: &[u8], start: usize, longest: usize) -> usize {
    let mut end = start + 1;
    while end < start + longest && frame[end] != b' ' && frame[end] != CURSOR[1] {
        end += 1;
    }
    end
}

/// The cell that a frame without brackets spells at `start`.
pub const fn cell_at(frame: &[u8], start: usize, longest: usize) -> Option<Cell> {
    let mut cell = match (piece(frame[start]), frame[start]) {
        (Some(piece), _) => Cell::of(piece),
        (None, b' ') => Cell::EMPTY,
        (None, _) => return None,
    };
    // A classic mark stands just outside its word.
    each!(at, start + 1..word_end(frame, start, longest) + 1, {
        match (form(frame[at]), jelly(frame[at]), cell.piece) {
            (Some(form), _, Piece::Gem(colour, _)) => cell.piece = Piece::Gem(colour, form),
            (_, Some(layers), _) => cell.jelly = layers,
            _ => cell.marked |= frame[at] == MARK,
        }
    });
    Some(cell)
}
