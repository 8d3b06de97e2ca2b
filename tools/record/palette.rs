//! The colours of the terminal that the recording imitates, and their reduction to 256.

use std::cmp::Reverse;
use std::collections::BTreeMap;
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

    /// The square of the distance.
    fn apart(self, other: Self) -> u32 {
        self.0.iter().zip(other.0).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    }
}

/// At most 256 colours, and the number of the nearest for each dot. The commonest are taken first,
/// so what is at rest keeps its exact colour, and each must lie some way from those before it.
pub fn indexed(dots: &[Rgb]) -> (Vec<Rgb>, Vec<u8>) {
    let mut counts = BTreeMap::<Rgb, usize>::new();
    dots.chunk_by(|a, b| a == b).for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut colours = Vec::from_iter(counts.keys().copied());
    colours.sort_by_key(|colour| Reverse(counts[colour]));
    let spaced = |gap: u32| {
        let mut palette = Vec::<Rgb>::new();
        for (rank, &colour) in colours.iter().enumerate() {
            if rank < 32 || palette.iter().all(|it| it.apart(colour) >= gap * gap) {
                (palette.len() < 256).then(|| palette.push(colour))?;
            }
        }
        Some(palette)
    };
    let palette = (1..).find_map(spaced).expect("a wide enough gap leaves few colours");
    let nearest = |colour: Rgb| (0..palette.len()).min_by_key(|&at| palette[at].apart(colour));
    let numbers =
        BTreeMap::from_iter(colours.iter().map(|&it| (it, nearest(it).unwrap_or(0) as u8)));
    (palette, dots.iter().map(|dot| numbers[dot]).collect())
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
