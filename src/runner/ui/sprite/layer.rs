//! The compiler paints the candy: `const fn` turns distance functions into shaded layers of dots.
//! A layer has no colour, so one serves every gem and every theme.

use super::shape::{self, Point, Shape};

/// The dots along a cell's side, from the fewest. A dot is half a character, so it is square.
pub const SCALES: &[usize] = &[4, 5, 6, 7, 8, 10, 12];

#[derive(Clone, Copy)]
pub struct Dot {
    pub cover: u8,
    /// From -127, shadow, through the layer's own colour to 127, white.
    pub light: i8,
}

/// One picture at every scale, end to end.
pub struct Layer([Dot; start(usize::MAX)]);

/// Where a scale's dots begin: after those of all the smaller ones.
const fn start(scale: usize) -> usize {
    let (mut dots, mut scales) = (0, SCALES);
    while let [smaller, rest @ ..] = scales
        && *smaller < scale
    {
        dots += *smaller * *smaller;
        scales = rest;
    }
    dots
}

impl Layer {
    pub const fn paint(art: Art) -> Self {
        let mut dots = [Dot { cover: 0, light: 0 }; start(usize::MAX)];
        let (mut next, mut scales) = (0, SCALES);
        while let [scale, rest @ ..] = scales {
            let mut at = 0;
            while at < *scale * *scale {
                dots[next] = art.dot(Spot::new(at % *scale, at / *scale, *scale));
                (at, next) = (at + 1, next + 1);
            }
            scales = rest;
        }
        Self(dots)
    }

    pub fn at(&self, scale: usize) -> &[Dot] {
        &self.0[start(scale)..][..scale * scale]
    }
}

/// The dot that is being painted.
#[derive(Clone, Copy)]
struct Spot {
    column: usize,
    row: usize,
    scale: usize,
    /// Its middle.
    point: Point,
    size: f32,
}

impl Spot {
    const fn new(column: usize, row: usize, scale: usize) -> Self {
        let size = 2.0 / scale as f32;
        let point = Point((column as f32 + 0.5) * size - 1.0, (row as f32 + 0.5) * size - 1.0);
        Self { column, row, scale, point, size }
    }

    /// An edge fades over half a dot, and faint dots are dropped. True area coverage would turn a
    /// star of five dots into a blur.
    const fn cover(self, distance: f32) -> f32 {
        let cover = 0.5 - 2.0 * distance / self.size;
        if cover < 0.35 { 0.0 } else { cover.min(1.0) }
    }

    /// Whether the point lies in this dot. Small details take one whole dot, not parts of four.
    const fn holds(self, point: Point) -> bool {
        let (x, y) = ((point.0 + 1.0) / self.size, (point.1 + 1.0) / self.size);
        x as usize == self.column && y as usize == self.row
    }

    /// How many dots lie between it and the cell's edge.
    const fn depth(self) -> usize {
        ((1.0 - self.point.0.abs().max(self.point.1.abs())) / self.size) as usize
    }

    /// The most that may be covered. Jelly and the cursor show in the corners, whatever the cell
    /// holds, and two of its edges are faint so that neighbours do not run together.
    const fn room(self) -> f32 {
        let last = self.scale - 1;
        if self.column.is_multiple_of(last) && self.row.is_multiple_of(last) {
            0.0
        } else if self.column == last || self.row == last {
            0.7
        } else {
            1.0
        }
    }
}

/// What a layer shows.
#[derive(Clone, Copy)]
pub enum Art {
    Solid(Shape),
    /// The same, shrunk to fit a wrapper.
    Small(Shape),
    StripesAcross,
    StripesDown,
    Wrapper,
    /// The heart of a gem that is about to blast, out to this radius.
    Glow(f32),
    /// Round the cell's edge.
    Chain,
    Keyhole,
    /// Round a circle.
    Rim,
    /// A dot at each of these points.
    Sprinkles(&'static [Point]),
    /// As on a die, one to three.
    Pips(usize),
    Stalks,
    Grooves,
    Crack,
}

impl Art {
    const fn dot(self, spot: Spot) -> Dot {
        let Spot { point, size, .. } = spot;
        let (cover, light) = match self {
            Self::Solid(shape) => solid(shape, spot),
            Self::Small(shape) => {
                let zoom = 1.0 / (1.0 - 0.8 * size);
                solid(shape, Spot { point: point.times(zoom), ..spot })
            }
            Self::StripesAcross => (stripe(spot.row, spot.scale), 0.0),
            Self::StripesDown => (stripe(spot.column, spot.scale), 0.0),
            Self::Wrapper if spot.depth() == 0 => (1.0, 0.72 - 0.1 * (point.0 + point.1)),
            // A shape would be lost in so few dots, so there the wrapper is full of colour.
            Self::Wrapper => (1.0, if spot.scale < 7 { -0.12 } else { -0.65 }),
            Self::Glow(radius) => ((1.6 * (1.0 - point.length() / radius)).clamp(0.0, 1.0), 0.0),
            Self::Chain => {
                let link = if (spot.column + spot.row).is_multiple_of(2) { 0.5 } else { 0.0 };
                ((spot.depth() == 0) as u8 as f32, link)
            }
            Self::Keyhole => {
                let slot = shape::line(point, Point(0.0, 0.0), Point(0.0, 0.6 - size)) - 0.16;
                (spot.cover(shape::disc(point, Point(0.0, -0.04), 0.2).min(slot)), 0.0)
            }
            Self::Rim => {
                let outside = Shape::Circle.distance(point, spot.scale);
                let ring = spot.cover(outside) - spot.cover(outside + 0.75 * size);
                (ring, -0.05 - 0.15 * (point.0 + point.1))
            }
            Self::Sprinkles(mut points) => {
                let mut found = false;
                while let [first, rest @ ..] = points {
                    found |= spot.holds(*first);
                    points = rest;
                }
                (found as u8 as f32, 0.1)
            }
            Self::Pips(count) => (pip(count, spot) as u8 as f32, -0.35),
            Self::Stalks => {
                let stalk =
                    shape::line(point.mirrored(), Point(0.0, -0.8), Point(0.5, 0.5 - 1.7 * size));
                (spot.cover(stalk - 0.45 * size), -0.1 - 0.1 * point.1)
            }
            Self::Grooves => {
                let middle = (spot.scale - 1) / 2;
                // Cut right through, a small bar would fall to crumbs.
                let within = spot.scale > 5 || spot.depth() > 0;
                ((within && (spot.column == middle || spot.row == middle)) as u8 as f32, -0.45)
            }
            Self::Crack => {
                let (top, bend, end) = (Point(0.36, -0.8), Point(-0.04, 0.0), Point(0.4, 0.44));
                let crack = shape::line(point, top, bend).min(shape::line(point, bend, end));
                (spot.cover(crack - 0.4 * size), -0.55)
            }
        };
        Dot { cover: (cover * spot.room() * 255.0) as u8, light: (light * 127.0) as i8 }
    }
}

/// The cover and the light of a rounded candy, lit from the top left. Its shadowed edge then lies
/// against its neighbour's lit one, which parts the two where cells touch.
const fn solid(shape: Shape, spot: Spot) -> (f32, f32) {
    // Four dots leave no room for a margin.
    let (point, size) = (spot.point.times(if spot.scale < 5 { 0.84 } else { 1.0 }), spot.size);
    let distance = shape.distance(point, spot.scale);
    let cover = spot.cover(distance);
    if cover == 0.0 {
        return (0.0, 0.0);
    }
    // If a step towards the light leads out of the shape, the surface here faces the light.
    const STEP: Point = Point(0.06, 0.09);
    let facing = (shape.distance(point.minus(STEP), spot.scale) - distance) / STEP.length();
    let steepness = (1.0 + distance / (0.3 + 0.5 * size)).clamp(0.0, 1.0);
    let slope = facing * steepness;
    let mut light = slope * if slope > 0.0 { 0.28 } else { 0.55 } - 0.06 * point.1;
    if let Some(glint) = shape.highlight() {
        let sheen = 0.45 * (1.0 - point.minus(glint).length() / 0.42).max(0.0);
        light = if spot.holds(glint) { 0.72 } else { light + sheen };
    }
    (cover, light)
}

/// Stripes are whole lines of dots, laid so that most of a gem keeps its colour.
const fn stripe(line: usize, scale: usize) -> f32 {
    let striped = match scale {
        ..=4 => line == 1,
        5 => line == 2,
        6 => matches!(line, 1 | 3),
        7 => matches!(line, 2 | 4),
        8 => matches!(line, 2 | 5),
        9..=10 => matches!(line, 2 | 4 | 6),
        11.. => matches!(line, 2 | 5 | 8),
    };
    striped as u8 as f32
}

/// Pips lie along the rising diagonal, in a grid of three by three.
const fn pip(count: usize, Spot { column, row, scale, .. }: Spot) -> bool {
    let side = if scale < 8 { 1 } else { 2 };
    let step = if scale < 7 { 1 } else { (scale - 2) / 3 + (scale == 7) as usize };
    let middle = (scale - side) / 2;
    let mut place = 0;
    while place < 3 {
        let (left, top) = (middle + place * step - step, middle + step - place * step);
        let shown = if place == 1 { count != 2 } else { count != 1 };
        if shown && column.wrapping_sub(left) < side && row.wrapping_sub(top) < side {
            return true;
        }
        place += 1;
    }
    false
}
