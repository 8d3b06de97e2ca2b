//! What one square holds, and the one table of pieces.

use crate::engine::kit::named;

named! {
    pub enum Colour {
        Red = "R",
        Green = "G",
        Blue = "B",
        Yellow = "Y",
        Purple = "P",
        Orange = "O",
    }
}

/// What sets a gem apart from others of its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// Blasts its row.
    StripedAcross,
    /// Blasts its column.
    StripedDown,
    /// Blasts 3×3 and becomes [`Form::Lit`].
    Wrapped,
    /// A wrapped gem between its two blasts.
    Lit,
    /// The same, after a swap of two wrapped gems: the second blast is 5×5.
    LitWide,
    /// Matches, but neither swaps nor falls.
    Locked,
    /// Ends the game when so many more moves have been made.
    Fuse(u8),
    /// A fuse that a cannon dropped during this move, and that starts to burn with the next.
    NewFuse(u8),
}

impl Form {
    pub const LONGEST_FUSE: u8 = Piece::FUSE.pack().0.most;

    /// The moves that are left on its fuse, if it has one.
    pub const fn fuse(self) -> Option<u8> {
        if let Self::Fuse(moves) | Self::NewFuse(moves) = self { Some(moves) } else { None }
    }
}

/// What lies on a square. The table below gives each its code, glyph and traits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Empty,
    /// No cell at all: gems fall through it.
    Hole,
    Gem(Colour, Form),
    Bomb,
    Cherry,
    Chocolate,
    /// One to three layers.
    Icing(u8),
    Stone,
}

// A piece's traits, each a bit of a lane. The rules ask for these, and seldom for a piece.
/// Already scored, and about to vanish. Any piece that is spent gains it.
pub const MARKED: u8 = 1;
/// Neither swaps nor falls.
pub const FIXED: u8 = 2;
/// Fires when it is hit.
pub const ARMED: u8 = 4;
/// Is hit by a match beside it.
pub const BRITTLE: u8 = 8;

/// A code's low four bits go into a lane. Gems, which have a colour to tell them by, have this
/// fifth bit too, so there is room for sixteen forms of gem and sixteen other pieces.
pub const GEM: u8 = 0x10;

/// A row of the table.
#[derive(Clone, Copy)]
pub struct Kind {
    pub code: u8,
    /// For a gem, the sign between its colour's letter and any count. Another piece with a count
    /// adds that to it.
    pub glyph: u8,
    pub name: &'static str,
    pub traits: u8,
    /// The most layers or moves that it can have, or 0 if it has no count.
    pub most: u8,
}

/// Each row's piece is read both as a pattern and as a value, so packing and unpacking agree.
macro_rules! table {
    ($colour:ident, $count:ident; $([$($piece:tt)+] $code:literal, $glyph:literal, $name:literal, $traits:expr, $most:literal;)+) => {
        /// The table's rows.
        pub const KINDS: &[Kind] =
            &[$(Kind { code: $code, glyph: $glyph, name: $name, traits: $traits, most: $most }),+];

        impl Piece {
            /// Its row, its colour from 1 or else 0, and its count.
            #[inline]
            pub const fn pack(self) -> (Kind, u8, u8) {
                let ($colour, $count) = (-1_i8, 0);
                match self {$($($piece)+ => (
                    Kind { code: $code, glyph: $glyph, name: $name, traits: $traits, most: $most },
                    ($colour as i8 + 1) as u8,
                    $count,
                )),+}
            }

            /// The piece with this code, which takes whichever of the other two it needs.
            #[inline]
            pub const fn unpack(code: u8, $colour: Colour, $count: u8) -> Self {
                match code {
                    $($code => $($piece)+,)+
                    _ => panic!("no piece has this code"),
                }
            }
        }
    };
}

table! { colour, count;
    // piece                                  code  glyph name         traits           most
    [Piece::Empty]                            0x00, b'.', "empty",     0,               0;
    [Piece::Bomb]                             0x01, b'@', "bomb",      ARMED,           0;
    [Piece::Cherry]                           0x02, b'&', "cherry",    0,               0;
    [Piece::Hole]                             0x03, b'#', "hole",      0,               0;
    [Piece::Chocolate]                        0x04, b'%', "chocolate", FIXED | BRITTLE, 0;
    [Piece::Icing(count)]                     0x05, b'0', "icing",     FIXED | BRITTLE, 3;
    [Piece::Stone]                            0x06, b'X', "stone",     FIXED,           0;
    [Piece::Gem(colour, Form::Plain)]         0x10, b' ', "gem",       0,               0;
    [Piece::Gem(colour, Form::StripedAcross)] 0x11, b'-', "striped",   ARMED,           0;
    [Piece::Gem(colour, Form::StripedDown)]   0x12, b'!', "striped",   ARMED,           0;
    [Piece::Gem(colour, Form::Wrapped)]       0x13, b'+', "wrapped",   ARMED,           0;
    [Piece::Gem(colour, Form::Lit)]           0x14, b'^', "lit",       0,               0;
    [Piece::Gem(colour, Form::LitWide)]       0x15, b':', "lit",       0,               0;
    [Piece::Gem(colour, Form::Locked)]        0x16, b'$', "locked",    FIXED,           0;
    [Piece::Gem(colour, Form::Fuse(count))]   0x17, b'/', "fuse",      0,               99;
    [Piece::Gem(colour, Form::NewFuse(count))] 0x18, b'/', "fuse",     0,               99;
}

impl Piece {
    // To look for their kinds, whatever the colour and the count.
    pub const FUSE: Self = Self::Gem(Colour::Red, Form::Fuse(1));
    pub const NEW_FUSE: Self = Self::Gem(Colour::Red, Form::NewFuse(1));

    /// The moves that are left on its fuse, if it is a gem with one.
    pub const fn fuse(self) -> Option<u8> {
        if let Self::Gem(_, form) = self { form.fuse() } else { None }
    }

    /// Whether the classic rules have it.
    pub const fn is_classic(self) -> bool {
        use Colour::{Blue, Green, Red, Yellow};
        matches!(self, Self::Empty | Self::Gem(Red | Green | Blue | Yellow, Form::Plain))
    }

    /// Whether a hit can leave it marked. A gem that is marked is plain, whatever it was.
    pub const fn can_be_marked(self) -> bool {
        let (Kind { code, .. }, _, count) = self.pack();
        code <= GEM && count <= 1 && !matches!(self, Self::Empty | Self::Hole)
    }
}

/// All that one square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub piece: Piece,
    /// The piece is already scored, and vanishes when the board is next cleared.
    pub marked: bool,
    /// Zero to two layers, which stay when the piece moves.
    pub jelly: u8,
}

impl Cell {
    pub const EMPTY: Self = Self::of(Piece::Empty);

    /// Unmarked, and with no jelly.
    pub const fn of(piece: Piece) -> Self {
        Self { piece, marked: false, jelly: 0 }
    }
}
