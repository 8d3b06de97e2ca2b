//! The whole game as `const fn`: no `std`, no allocation, no `unsafe`.
//!
//! Text becomes a [`state::State`] in [`read`], changes in [`rules`], and becomes text again in
//! [`draw`].

pub mod board;
pub mod draw;
pub mod field;
pub mod fixture;
pub mod glyph;
pub mod key;
pub mod kit;
pub mod layout;
pub mod pace;
pub mod playback;
pub mod read;
pub mod rules;
pub mod state;

// The plain types, which hold no rule.
pub use board::{
    Area, Board, Cannon, Cell, Colour, Column, Direction, Form, Having, Piece, Portal, Size,
    Square, Swap, Terrain,
};
pub use field::Field;
pub use key::{Input, Key, Move, Pointer, interpret};
pub use layout::Layout;
pub use state::*;
