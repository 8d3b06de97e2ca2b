//! The compiler paints the candy: `const fn` turns distance functions into shaded layers of dots.
//! A layer has no colour, so one serves every gem and every theme.

use super::shape::{self, Silhouette, Vec2, unit};

/// The dots along a cell's side, from the fewest. A dot is half a character, so it is square.
/// Each is painted as a left and a right half.
pub const SCALES: &[usize] = &[4, 5, 6, 7, 8, 10, 12];

#[derive(Clone, Copy)]
pub struct Dot {
    pub cover: u8,
    /// From -127, shadow, through the layer's own colour to 127, white.
    pub light: i8,
}

/// One picture at every scale, end to end.
pub struct Layer([Dot; DOTS]);

const DOTS: usize = start(usize::MAX);

/// Where a scale's dots begin: after those of all the smaller ones.
const fn start(scale: usize) -> usize {
    let (mut dots, mut scales) = (0, SCALES);
    while let [smaller, rest @ ..] = scales
        && *smaller < scale
    {
        dots += 2 * *smaller * *smaller;
        scales = rest;
    }
    dots
}

impl Layer {
    pub const fn paint(art: Art) -> Self {
        let (mut dots, mut at) = ([Dot { cover: 0, light: 0 }; DOTS], 0);
        while at < DOTS {
            if let Some(sample) = &SAMPLES[at] {
                dots[at] = art.dot(sample);
            }
            at += 1;
        }
        Self(dots)
    }

    pub fn at(&self, scale: usize) -> &[Dot] {
        &self.0[start(scale)..][..2 * scale * scale]
    }
}

/// Where each dot of a layer lies. It is the same for all of them, so it is worked out once.
static SAMPLES: [Option<Sample>; DOTS] = {
    let (mut samples, mut next, mut scales) = ([None; DOTS], 0, SCALES);
    while let [scale, rest @ ..] = scales {
        let mut at = 0;
        while at < 2 * *scale * *scale {
            samples[next] = Sample::new(at % (2 * *scale), at / (2 * *scale), *scale);
            (at, next) = (at + 1, next + 1);
        }
        scales = rest;
    }
    samples
};

/// The half dot that is being painted, in the part of the cell that a piece may cover.
#[derive(Clone, Copy)]
struct Sample {
    column: usize,
    row: usize,
    /// How many of each there are.
    columns: usize,
    rows: usize,
    /// Its middle.
    point: Vec2,
    /// Its height.
    size: f32,
    at_the_side: bool,
    at_the_top_or_bottom: bool,
    /// Twice the number of columns from the middle, so that it is whole.
    aside: usize,
}

impl Sample {
    /// A piece leaves its cell's top row free, and half a dot on each side. That parts it from its
    /// neighbours, and shows what it stands on. The smallest can spare only one side.
    const fn new(column: usize, row: usize, scale: usize) -> Option<Self> {
        let (columns, rows) = if scale > 4 { (2 * scale - 2, scale - 1) } else { (7, 4) };
        let (column, row) = (column.wrapping_sub(1), row.wrapping_sub(scale - rows));
        if column >= columns || row >= rows {
            return None;
        }
        let (width, size) = (2.0 / columns as f32, 2.0 / rows as f32);
        let point = Vec2((column as f32 + 0.5) * width - 1.0, (row as f32 + 0.5) * size - 1.0);
        let (at_the_side, at_the_top_or_bottom) =
            (column % (columns - 1) == 0, row % (rows - 1) == 0);
        let aside = (2 * column + 1).abs_diff(columns);
        Some(Self {
            column,
            row,
            columns,
            rows,
            point,
            size,
            at_the_side,
            at_the_top_or_bottom,
            aside,
        })
    }

    /// An edge fades over a quarter of a dot, and faint dots are dropped. True area coverage would
    /// turn a small star into a blur.
    const fn cover(&self, distance: f32) -> f32 {
        let cover = 0.55 - 4.0 * distance / self.size;
        if cover < 0.45 { 0.0 } else { unit(1.4 * cover) }
    }
}

/// What a layer shows.
#[derive(Clone, Copy)]
pub enum Art {
    Solid(Silhouette),
    /// The same, shrunk to fit a wrapper.
    Small(Silhouette),
    StripesAcross,
    StripesDown,
    Wrapper,
    /// The heart of a gem that is about to blast, out to this radius.
    Glow(f32),
    /// Those of a cage.
    Bars,
    /// Icing that has run down this share of a block.
    Drips(f32),
    Stalks,
    /// From the top of a gem to its [`Art::Spark`].
    Wick,
    Spark,
    Grooves,
    Crack,
}

impl Art {
    const fn dot(self, sample: &Sample) -> Dot {
        let &Sample { point, size, .. } = sample;
        let is_rim = sample.at_the_side || sample.at_the_top_or_bottom;
        let (cover, light) = match self {
            Self::Solid(shape) => solid(shape, sample),
            Self::Small(shape) => {
                let zoom = 1.0 / (1.0 - 0.7 * size);
                solid(shape, &Sample { point: point.times(zoom), ..*sample })
            }
            Self::StripesAcross => (is_striped_across(sample) as u8 as f32, 0.0),
            Self::StripesDown => (is_striped_down(sample) as u8 as f32, 0.0),
            Self::Wrapper if is_rim => (1.0, 0.72 - 0.1 * (point.0 + point.1)),
            // A shape would be lost in so few dots, so there the wrapper is full of colour.
            Self::Wrapper => (1.0, if sample.rows < 6 { -0.12 } else { -0.65 }),
            Self::Glow(radius) => (unit(1.6 * (1.0 - point.length() / radius)), 0.0),
            Self::Bars => {
                let is_bar = sample.aside == (sample.columns / 3) | 1;
                let is_frame = if sample.rows < 6 { sample.row == 0 } else { is_rim };
                ((is_bar || is_frame) as u8 as f32, if is_frame { 0.0 } else { -0.9 })
            }
            Self::Drips(share) => {
                let run = [0.0, 0.25, 0.0, 0.3, 0.0, 0.15, -0.1][sample.column.div_ceil(2) % 7];
                (((point.1 + 1.0) / 2.0 < share + run) as u8 as f32, 0.0)
            }
            Self::Stalks => {
                let stalk = shape::line(point.mirrored(), Vec2(0.0, -0.85), Vec2(0.55, 0.1));
                (sample.cover(stalk - (0.25 * size).max(0.08)), -0.1 - 0.1 * point.1)
            }
            Self::Wick => {
                let wick = shape::line(point, Vec2(0.2, -0.3), Vec2(0.7, -0.8));
                (sample.cover(wick - 0.08), -0.2)
            }
            Self::Spark => {
                let from_heart = point.minus(Vec2(0.8, -0.8)).length();
                (sample.cover(from_heart - 0.26), (0.9 - 4.0 * from_heart).max(0.0))
            }
            Self::Grooves => {
                // So few rows have no room for a groove, and a shaded row stands in for it.
                let across = sample.row == (sample.rows - 1) / 2;
                let groove = if across && sample.rows == 4 { 0.6 } else { across as u8 as f32 };
                (if sample.aside <= 1 { 1.0 } else { groove }, -0.4)
            }
            Self::Crack => {
                let (top, bend, end) = (Vec2(0.36, -0.8), Vec2(-0.04, 0.0), Vec2(0.4, 0.44));
                let crack = shape::line(point, top, bend).min(shape::line(point, bend, end));
                (sample.cover(crack - 0.25 * size), -0.55)
            }
        };
        let is_corner = sample.at_the_side && sample.at_the_top_or_bottom;
        let cover = if is_corner && matches!(self, Self::Wrapper) { 0.0 } else { cover };
        Dot { cover: (cover * 255.0) as u8, light: (light * 127.0) as i8 }
    }
}

/// The cover and the light of a rounded candy, lit from the top left.
const fn solid(shape: Silhouette, sample: &Sample) -> (f32, f32) {
    let &Sample { point, size, .. } = sample;
    let distance = shape.distance(point);
    let cover = sample.cover(distance);
    if cover == 0.0 {
        return (0.0, 0.0);
    }
    // If a step towards the light leads out of the shape, the surface here faces the light.
    const STEP: Vec2 = Vec2(0.06, 0.09);
    let facing = (shape.distance(point.minus(STEP)) - distance) / const { STEP.length() };
    let steepness = unit(1.0 + distance / (0.3 + 0.5 * size));
    let slope = facing * steepness;
    let mut light = slope * if slope > 0.0 { 0.25 } else { 0.36 } - 0.06 * point.1;
    if let Some(glint) = shape.highlight() {
        light += 0.7 * unit(1.0 - shape::disc(point, glint, 0.0) / 0.42);
    }
    (cover, light)
}

/// Stripes are whole lines of dots, laid so that most of a gem keeps its colour.
const fn is_striped_across(&Sample { row, rows, .. }: &Sample) -> bool {
    match rows {
        ..=4 => row == 1,
        5..=6 => matches!(row, 1 | 3),
        7 => matches!(row, 2 | 4),
        8..=9 => matches!(row, 2 | 4 | 6),
        10.. => matches!(row, 2 | 5 | 8),
    }
}

const fn is_striped_down(sample: &Sample) -> bool {
    match sample.rows {
        ..=5 => matches!(sample.aside, 2 | 3),
        6..=7 => matches!(sample.aside, 3..=5),
        8..=9 => matches!(sample.aside, 0..=1 | 7..=9),
        10.. => matches!(sample.aside, 0..=1 | 9..=11),
    }
}
