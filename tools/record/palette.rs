//! The colours of the terminal that the recording imitates.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub [u8; 3]);

pub const INK: Rgb = Rgb([0xe4, 0xe4, 0xe4]);
pub const PAPER: Rgb = Rgb([0x16, 0x16, 0x1e]);

impl Rgb {
    /// By xterm's 256 colours.
    pub fn of(colour: vt100::Color, default: Self) -> Self {
        match colour {
            vt100::Color::Default => default,
            vt100::Color::Rgb(red, green, blue) => Self([red, green, blue]),
            vt100::Color::Idx(index @ ..16) => {
                let lit = if index < 8 { 205 } else { 255 };
                Self([1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { lit }))
            }
            vt100::Color::Idx(index @ 16..232) => {
                Self([36, 6, 1].map(|place| {
                    [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)]
                }))
            }
            vt100::Color::Idx(index @ 232..) => Self([8 + 10 * (index - 232); 3]),
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
