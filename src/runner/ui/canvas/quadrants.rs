//! One character as four quarters, which must share two colours.

use ratatui::buffer::Cell;

use crate::ui::palette::{Rgb, Rgba, Role};
use crate::ui::theme::Theme;

/// Bits 0 to 2 of the index say whether the top left, top right and bottom left quarters are ink.
/// The bottom right is always paper.
const QUADRANTS: [&str; 8] = [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛"];

/// Paints over each quarter, in reading order. A letter that was there is lost.
pub fn blend(cell: &mut Cell, theme: &Theme, over: [Rgba; 4]) {
    let (quadrant, ink, paper) = match over {
        [(_, 0), (_, 0), (_, 0), (_, 0)] => return,
        [(a, 255), (b, 255), (c, 255), (d, 255)] => nearest([a, b, c, d]),
        _ => nearest(mixed(cell, theme, over)),
    };
    cell.reset();
    cell.set_bg(paper.color());
    if quadrant != 0 {
        cell.set_symbol(QUADRANTS[quadrant]).set_fg(ink.color());
    }
}

/// The colour of each quarter, where what was there shows through.
fn mixed(cell: &Cell, theme: &Theme, over: [Rgba; 4]) -> [Rgb; 4] {
    let symbol = cell.symbol();
    let quadrant = QUADRANTS.iter().position(|&it| it == symbol).unwrap_or(0);
    let (ink, paper) = (theme.rgb(cell.fg, Role::Ink), theme.rgb(cell.bg, Role::Ground));
    let quarter = |at: usize| {
        let under = if quadrant >> at & 1 == 1 { ink } else { paper };
        under.mix(over[at].0, over[at].1)
    };
    [quarter(0), quarter(1), quarter(2), quarter(3)]
}

/// The quadrant, the ink and the paper that come nearest to four colours.
fn nearest([a, b, c, d]: [Rgb; 4]) -> (usize, Rgb, Rgb) {
    if a == b && c == d {
        return (if a == c { 0 } else { 0b011 }, a, c);
    }
    // The error of parting four colours in two is the spread within each part. For a pair that is
    // half of the squared distance, and for three a third of the sum of the three distances.
    let (ab, ac, ad) = (squared_distance(a, b), squared_distance(a, c), squared_distance(a, d));
    let (bc, bd, cd) = (squared_distance(b, c), squared_distance(b, d), squared_distance(c, d));
    let errors = [
        2 * (bc + bd + cd),
        2 * (ac + ad + cd),
        3 * (ab + cd),
        2 * (ab + ad + bd),
        3 * (ac + bd),
        3 * (bc + ad),
        2 * (ab + ac + bc),
    ];
    let two = |one: Rgb, other: Rgb| one.mix(other, 128);
    let three = |one: Rgb, other: Rgb, third: Rgb| two(one, other).mix(third, 85);
    match (1..8).min_by_key(|quadrant| errors[quadrant - 1]) {
        Some(0b001) => (0b001, a, three(b, c, d)),
        Some(0b010) => (0b010, b, three(a, c, d)),
        Some(0b011) => (0b011, two(a, b), two(c, d)),
        Some(0b100) => (0b100, c, three(a, b, d)),
        Some(0b101) => (0b101, two(a, c), two(b, d)),
        Some(0b110) => (0b110, two(b, c), two(a, d)),
        _ => (0b111, three(a, b, c), d),
    }
}

fn squared_distance(Rgb(one): Rgb, Rgb(other): Rgb) -> u32 {
    let square = |at: usize| u32::from(one[at].abs_diff(other[at])).pow(2);
    square(0) + square(1) + square(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{DARK, Depth};

    #[test]
    fn any_pattern_of_two_colours_is_kept_exactly_when_painted_a_quarter_at_a_time() {
        let theme =
            Theme { depth: Depth::True, unicode: true, plain: false, dumb: false, palette: &DARK };
        let (ink, paper) = (Rgb([250, 70, 80]), Rgb([35, 30, 58]));
        for (pattern, symbol) in (1..).zip(["▘", "▝", "▀", "▖", "▌", "▞", "▛"]) {
            let mut cell = Cell::EMPTY;
            blend(&mut cell, &theme, [(paper, u8::MAX); 4]);
            for quarter in (0..4).filter(|at| pattern >> at & 1 == 1) {
                let over = [0, 1, 2, 3].map(|at| (ink, if at == quarter { u8::MAX } else { 0 }));
                blend(&mut cell, &theme, over);
            }
            assert_eq!((cell.symbol(), cell.fg, cell.bg), (symbol, ink.color(), paper.color()));
        }
    }

    #[test]
    fn of_three_colours_the_two_that_are_nearest_become_one() {
        let [light, pale, dark] = [250, 230, 0].map(|grey| Rgb([grey; 3]));
        assert_eq!(nearest([light, dark, pale, dark]), (0b101, Rgb([240; 3]), dark));
    }
}
