//! The candy. The compiler paints its layers, and at run time they are only tinted and stacked.

mod layer;
mod shape;

use std::f32::consts::TAU;

use self::layer::Dot;
pub use self::layer::{Art, Layer, SCALES};
pub use self::shape::Silhouette;
use super::palette::{Palette, Rgb, Rgba, Role};
use crate::engine::{Colour, Piece};

/// Warm, because yellow darkened with black turns olive.
const SHADOW: Rgb = Rgb([44, 0, 24]);

/// The shape of one colour's gems.
pub struct GemShape {
    pub whole: Layer,
    small: Layer,
}

impl GemShape {
    const fn paint(shape: Silhouette) -> Self {
        Self { whole: Layer::paint(Art::Solid(shape)), small: Layer::paint(Art::Small(shape)) }
    }
}

static CIRCLE: GemShape = GemShape::paint(Silhouette::Circle);
static TRIANGLE: GemShape = GemShape::paint(Silhouette::Triangle);
static DIAMOND: GemShape = GemShape::paint(Silhouette::Diamond);
static STAR: GemShape = GemShape::paint(Silhouette::Star);
static HEART: GemShape = GemShape::paint(Silhouette::Heart);
static SQUARE: GemShape = GemShape::paint(Silhouette::Square);

pub fn outline(colour: Colour) -> &'static GemShape {
    match colour {
        Colour::Red => &CIRCLE,
        Colour::Green => &TRIANGLE,
        Colour::Blue => &DIAMOND,
        Colour::Yellow => &STAR,
        Colour::Purple => &HEART,
        Colour::Orange => &SQUARE,
    }
}

/// Paints one piece's sprite, a layer at a time.
pub struct Painter<'a> {
    pub dots: Vec<Rgba>,
    pub scale: usize,
    piece: Piece,
    palette: &'a Palette,
}

impl<'a> Painter<'a> {
    pub fn new(piece: Piece, scale: usize, palette: &'a Palette) -> Self {
        assert!(SCALES.contains(&scale), "no sprites are painted at a scale of {scale}");
        Self { dots: vec![(palette.of(Role::Black), 0); 2 * scale * scale], scale, piece, palette }
    }

    pub fn of(&self, role: Role) -> Rgb {
        self.palette.of(role)
    }

    pub fn mix(&self, role: Role, other: Role, share: u8) -> Rgb {
        self.of(role).mix(self.of(other), share)
    }

    /// The piece's layers or moves.
    pub fn count(&self) -> usize {
        self.piece.pack().2.into()
    }

    fn colour(&self) -> Colour {
        if let Piece::Gem(colour, _) = self.piece { colour } else { Colour::Red }
    }

    /// In the gem's own colour.
    pub fn tinted(&mut self, layer: &Layer) -> &mut Self {
        self.lay_in(layer, Role::gem(self.colour()))
    }

    pub fn gem(&mut self) -> &mut Self {
        self.tinted(&outline(self.colour()).whole)
    }

    pub fn small_gem(&mut self) -> &mut Self {
        self.tinted(&outline(self.colour()).small)
    }

    pub fn striped_gem(&mut self, stripes: &Layer) -> &mut Self {
        let tint = self.of(Role::gem(self.colour()));
        // White stripes would not show on a pale gem.
        let deep = if is_pale(tint) { tint.mix(SHADOW, 50) } else { tint };
        let stripe = tint.mix(self.of(Role::White), 245);
        self.lay(&outline(self.colour()).whole, deep);
        // A small gem is too narrow to show which way a stripe runs, so there it crosses the cell.
        if self.scale <= 5 { self.lay(stripes, stripe) } else { self.stain(stripes, stripe) }
    }

    /// In a slice of each gem's colour, round its middle.
    pub fn rainbow(&mut self, layer: &Layer) -> &mut Self {
        use Role::{Blue, Green, Orange, Purple, Red, Yellow};
        let (scale, margin) = (self.scale as f32, f32::from(self.scale > 4));
        for (at, &dot) in layer.at(self.scale).iter().enumerate() {
            let (column, row) = (at % (2 * self.scale), at / (2 * self.scale));
            // Both halves of a dot are of one slice, since a character has only two colours.
            let (x, y) = (
                (column / 2) as f32 + 0.5 - scale / 2.0,
                row as f32 + 0.5 - (scale + margin) / 2.0,
            );
            let slice = ((y.atan2(x) / TAU + 0.5) * 6.0) as usize;
            let tint = self.of([Red, Orange, Yellow, Green, Blue, Purple][slice % 6]);
            self.dots[at] = (shade(tint, dot), dot.cover);
        }
        self
    }

    pub fn steel(&mut self, layer: &Layer) -> &mut Self {
        self.lay(layer, self.mix(Role::Stone, Role::Black, 110))
    }

    pub fn lay_in(&mut self, layer: &Layer, role: Role) -> &mut Self {
        self.lay(layer, self.of(role))
    }

    /// Puts a layer over all that is there.
    pub fn lay(&mut self, layer: &Layer, tint: Rgb) -> &mut Self {
        for ((colour, cover), &dot) in self.dots.iter_mut().zip(layer.at(self.scale)) {
            let (over, under) = (u32::from(dot.cover), u32::from(*cover));
            let both = over + under * (255 - over) / 255;
            if let Some(share) = (over * 255).checked_div(both) {
                (*colour, *cover) = (colour.mix(shade(tint, dot), share as u8), both as u8);
            }
        }
        self
    }

    /// Puts a layer only on what is there, which keeps its outline.
    pub fn inlay(&mut self, layer: &Layer, role: Role) -> &mut Self {
        self.stain(layer, self.of(role))
    }

    fn stain(&mut self, layer: &Layer, tint: Rgb) -> &mut Self {
        for ((colour, _), &dot) in self.dots.iter_mut().zip(layer.at(self.scale)) {
            *colour = colour.mix(shade(tint, dot), dot.cover);
        }
        self
    }
}

fn is_pale(Rgb([red, green, blue]): Rgb) -> bool {
    // The eye weighs the three about 2 : 7 : 1.
    2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue) > 1900
}

fn shade(tint: Rgb, Dot { light, .. }: Dot) -> Rgb {
    let towards = if light < 0 { SHADOW } else { Rgb([255; 3]) };
    tint.mix(towards, light.unsigned_abs().saturating_mul(2))
}
