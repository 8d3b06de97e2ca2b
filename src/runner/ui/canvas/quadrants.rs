//! One character as four quarters, which must share two colours.
//!
//! This runs some thousands of times for each picture, in a build without optimisation, where every
//! call costs. So it is written with none that it can do without.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use crate::ui::palette::{Rgb, Role};
use crate::ui::theme::Theme;

/// A colour, and how many 255ths thick it is laid.
pub type Coat = (Rgb, u8);

/// Bits 0 to 2 say whether the top left, top right and bottom left quarters are ink. The bottom
/// right is always paper.
type Inked = u8;

/// Which are ink, the ink, and the paper.
pub type Quarters = (Inked, Rgb, Rgb);

/// Lays a coat on each quarter, in reading order, and returns the result unless all were bare.
/// A letter that was there is lost.
pub fn lay(cell: &mut Cell, theme: &Theme, [a, b, c, d]: [Coat; 4]) -> Option<Quarters> {
    if a.1 | b.1 | c.1 | d.1 == 0 {
        return None;
    }
    let (inked, paper) = (inked(cell), theme.rgb(cell.bg, Role::Ground));
    let ink = if inked == 0 { paper } else { theme.rgb(cell.fg, Role::Ink) };
    macro_rules! over {
        ($coat:ident, $bit:literal) => {
            match ($coat, if inked & $bit == 0 { paper } else { ink }) {
                ((_, 0), under) => under,
                ((colour, u8::MAX), _) => colour,
                ((colour, cover), under) => under.mix(colour, cover),
            }
        };
    }
    let quarters = nearest(over!(a, 0b001), over!(b, 0b010), over!(c, 0b100), over!(d, 0b1000));
    show(cell, quarters);
    Some(quarters)
}

/// The colour of a character that is painted in only one.
pub fn plain(cell: &Cell) -> Option<Rgb> {
    let Color::Rgb(red, green, blue) = cell.bg else { return None };
    if inked(cell) == 0 { Some(Rgb([red, green, blue])) } else { None }
}

/// [`lay`], for one colour that covers the whole character.
#[inline(always)]
pub fn cover(cell: &mut Cell, colour: Rgb) {
    *cell = Cell::EMPTY;
    cell.bg = colour.color();
}

pub fn show(cell: &mut Cell, (inked, ink, paper): Quarters) {
    *cell = match inked {
        0b001 => const { Cell::new("▘") },
        0b010 => const { Cell::new("▝") },
        0b011 => const { Cell::new("▀") },
        0b100 => const { Cell::new("▖") },
        0b101 => const { Cell::new("▌") },
        0b110 => const { Cell::new("▞") },
        0b111 => const { Cell::new("▛") },
        _ => return cover(cell, paper),
    };
    (cell.fg, cell.bg) = (ink.color(), paper.color());
}

/// The reverse of [`show`].
fn inked(cell: &Cell) -> Inked {
    let &[0xe2, 0x96, last] = cell.symbol().as_bytes() else { return 0 };
    match last {
        0x98 => 0b001,
        0x9d => 0b010,
        0x80 => 0b011,
        0x96 => 0b100,
        0x8c => 0b101,
        0x9e => 0b110,
        0x9b => 0b111,
        _ => 0,
    }
}

/// Those that come nearest to four colours.
fn nearest(a: Rgb, b: Rgb, c: Rgb, d: Rgb) -> Quarters {
    if a.is(b) && c.is(d) {
        return (if a.is(c) { 0 } else { 0b011 }, a, c);
    }
    // The error of parting four colours in two is the spread within each part. For a pair that is
    // half of the squared distance, and for three a third of the sum of the three distances.
    let (ab, ac, ad) = (apart(a, b), apart(a, c), apart(a, d));
    let (bc, bd, cd) = (apart(b, c), apart(b, d), apart(c, d));
    let (mut inked, mut least) = (0b001, 2 * (bc + bd + cd));
    macro_rules! weigh {
        ($($inked:literal: $error:expr),+) => {$(
            let error = $error;
            if error < least {
                (inked, least) = ($inked, error);
            }
        )+};
    }
    weigh!(0b010: 2 * (ac + ad + cd), 0b011: 3 * (ab + cd), 0b100: 2 * (ab + ad + bd));
    weigh!(0b101: 3 * (ac + bd), 0b110: 3 * (bc + ad));
    match if 2 * (ab + ac + bc) < least { 0b111 } else { inked } {
        0b001 => (0b001, a, b.mix(c, HALF).mix(d, THIRD)),
        0b010 => (0b010, b, a.mix(c, HALF).mix(d, THIRD)),
        0b011 => (0b011, a.mix(b, HALF), c.mix(d, HALF)),
        0b100 => (0b100, c, a.mix(b, HALF).mix(d, THIRD)),
        0b101 => (0b101, a.mix(c, HALF), b.mix(d, HALF)),
        0b110 => (0b110, b.mix(c, HALF), a.mix(d, HALF)),
        _ => (0b111, a.mix(b, HALF).mix(c, THIRD), d),
    }
}

const HALF: u8 = 128;
const THIRD: u8 = 85;

/// The square of the distance.
#[inline(always)]
fn apart(Rgb([r, g, b]): Rgb, Rgb([red, green, blue]): Rgb) -> i32 {
    let (r, g, b) = (r as i32 - red as i32, g as i32 - green as i32, b as i32 - blue as i32);
    r * r + g * g + b * b
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_pattern_of_two_colours_is_kept_exactly_and_reads_back() {
        let (ink, paper) = (Rgb([250, 70, 80]), Rgb([35, 30, 58]));
        for (pattern, symbol) in (1..).zip(["▘", "▝", "▀", "▖", "▌", "▞", "▛"]) {
            let [a, b, c, d] =
                [0, 1, 2, 3].map(|at| if pattern >> at & 1 == 1 { ink } else { paper });
            assert_eq!(nearest(a, b, c, d), (pattern, ink, paper));
            let mut cell = Cell::EMPTY;
            show(&mut cell, (pattern, ink, paper));
            assert_eq!((cell.symbol(), inked(&cell)), (symbol, pattern));
        }
    }

    #[test]
    fn of_three_colours_the_two_that_are_nearest_become_one() {
        let [light, pale, dark] = [250, 230, 0].map(|grey| Rgb([grey; 3]));
        assert_eq!(nearest(light, dark, pale, dark), (0b101, Rgb([240; 3]), dark));
    }
}
