//! How a cell is spelt: a letter for the piece, a sign for its form or mark, a sign for its jelly.

use super::board::pieces::{GEM, KINDS};
use super::board::{Cell, Colour, Form, Piece};
use super::kit::{Part, Text, display, each, each_of, put};

pub const CURSOR: [u8; 2] = *b"()";
pub const SELECTION: [u8; 2] = *b"[]";
pub const MARK: u8 = b'*';

/// In place of a gem's letter, in a file but never in a frame: the seed chooses the colour.
pub const ANY_GEM: u8 = b'?';

/// After the count of a fuse that has just dropped in.
pub const NEW: u8 = b'^';

/// The longest cell without a fuse is a gem with a form on jelly: `R+~`.
pub const USUAL: usize = 3;
/// `R/12^~`.
pub const LONGEST: usize = 6;

/// The sign for each number of layers.
pub(crate) const JELLY: &[u8; 3] = b" ~=";

/// The table of pieces, turned round for each look-up that reading and drawing need. A `static` is
/// worked out once, with the engine, where a `const` would be in every build.
pub(crate) static SIGNS: Signs = Signs::of_the_table();

pub(crate) struct Signs {
    /// For each value of a lane of colours.
    pub letters: [u8; 16],
    pub by_code: [u8; 32],
    pieces: [Option<Piece>; 256],
    forms: [Option<Form>; 256],
    /// Every letter and sign that is a piece by itself, each with a blank before it.
    pub listed: Text<80>,
}

impl Signs {
    const fn of_the_table() -> Self {
        let (pieces, forms, listed) = ([None; _], [None; _], Text::new());
        let mut signs = Self { letters: [b' '; _], by_code: [0; _], pieces, forms, listed };
        each_of!(colour, Colour::ALL, {
            signs.letters[colour as usize + 1] = colour.name().as_bytes()[0];
            signs.add(colour.name().as_bytes()[0], Piece::Gem(colour, Form::Plain));
        });
        each_of!(kind, KINDS, {
            signs.by_code[kind.code as usize] = kind.glyph;
            each!(count, (kind.most > 0) as u8..kind.most + 1, {
                let piece = Piece::unpack(kind.code, Colour::Red, count);
                if let Piece::Gem(_, form) = piece {
                    if kind.code > GEM && signs.forms[kind.glyph as usize].is_none() {
                        signs.forms[kind.glyph as usize] = Some(form);
                    }
                } else {
                    signs.add(kind.glyph + count, piece);
                }
            });
        });
        signs
    }

    const fn add(&mut self, letter: u8, piece: Piece) {
        assert!(self.pieces[letter as usize].replace(piece).is_none(), "two pieces have one glyph");
        self.listed.extend(&[b' ', letter]);
    }
}

/// The piece that an upper-case letter or a sign stands for.
pub const fn piece(letter: u8) -> Option<Piece> {
    SIGNS.pieces[letter as usize]
}

/// The form that a sign after a gem's letter stands for.
pub const fn form(sign: u8) -> Option<Form> {
    SIGNS.forms[sign as usize]
}

/// The layers of jelly that a sign stands for.
pub const fn jelly(sign: u8) -> Option<u8> {
    match sign {
        b'~' => Some(1),
        b'=' => Some(2),
        _ => None,
    }
}

impl Part<Cell> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        let (Cell { marked, jelly, .. }, (kind, colour, count)) = (self.0, self.0.piece.pack());
        text.push(if colour == 0 { kind.glyph + count } else { SIGNS.letters[colour as usize] });
        if marked || kind.code > GEM {
            text.push(if marked { MARK } else { kind.glyph });
        }
        if let Piece::Gem(_, form) = self.0.piece
            && kind.most > 0
        {
            put!(text, count as u64);
            if let Form::NewFuse(_) = form {
                text.push(NEW);
            }
        }
        if jelly != 0 {
            text.push(JELLY[jelly as usize]);
        }
    }
}

display!(Cell; LONGEST);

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
