//! The candy. The compiler paints its layers, and at run time they are only tinted and stacked.

mod layer;
mod shape;

pub use self::layer::SCALES;
use self::layer::{Art, Dot, Layer};
use self::shape::{Silhouette, Vec2};
use super::palette::{Palette, Rgb, Rgba, Role};
use crate::engine::{Colour, Form, Piece};

/// Warm, because yellow darkened with black turns olive.
const SHADOW: Rgb = Rgb([44, 0, 24]);

struct Gem {
    whole: Layer,
    wrapped: Layer,
}

impl Gem {
    const fn paint(shape: Silhouette) -> Self {
        Self { whole: Layer::paint(Art::Solid(shape)), wrapped: Layer::paint(Art::Small(shape)) }
    }
}

static CIRCLE: Gem = Gem::paint(Silhouette::Circle);
static TRIANGLE: Gem = Gem::paint(Silhouette::Triangle);
static DIAMOND: Gem = Gem::paint(Silhouette::Diamond);
static STAR: Gem = Gem::paint(Silhouette::Star);
static HEART: Gem = Gem::paint(Silhouette::Heart);
static SQUARE: Gem = Gem::paint(Silhouette::Square);

static ACROSS: Layer = Layer::paint(Art::StripesAcross);
static DOWN: Layer = Layer::paint(Art::StripesDown);
static WRAPPER: Layer = Layer::paint(Art::Wrapper);
static GLOW: Layer = Layer::paint(Art::Glow(0.6));
static WIDE_GLOW: Layer = Layer::paint(Art::Glow(0.85));
static CHAIN: Layer = Layer::paint(Art::Chain);
static KEYHOLE: Layer = Layer::paint(Art::Keyhole);
static WICK: Layer = Layer::paint(Art::Wick);
static SPARK: Layer = Layer::paint(Art::Spark);

static RIM: Layer = Layer::paint(Art::Rim);
static SPRINKLES: [(Role, Layer); 4] = [
    (Role::Red, Layer::paint(Art::Sprinkles(&[Vec2(-0.36, -0.36)]))),
    (Role::Yellow, Layer::paint(Art::Sprinkles(&[Vec2(0.3, -0.44)]))),
    (Role::Blue, Layer::paint(Art::Sprinkles(&[Vec2(0.44, 0.24)]))),
    (Role::Green, Layer::paint(Art::Sprinkles(&[Vec2(-0.3, 0.44)]))),
];
static CHERRIES: Layer = Layer::paint(Art::Solid(Silhouette::Cherries));
static STALKS: Layer = Layer::paint(Art::Stalks);
static BLOCK: Layer = Layer::paint(Art::Solid(Silhouette::Block));
static GROOVES: Layer = Layer::paint(Art::Grooves);
static PIPS: [Layer; 3] =
    [Layer::paint(Art::Pips(1)), Layer::paint(Art::Pips(2)), Layer::paint(Art::Pips(3))];
static BOULDER: Layer = Layer::paint(Art::Solid(Silhouette::Boulder));
static CRACK: Layer = Layer::paint(Art::Crack);

/// `scale` rows of `2 * scale` half dots, or none where there is no piece. The scale must be one of
/// [`SCALES`].
pub fn sprite(piece: Piece, scale: usize, palette: &Palette) -> Vec<Rgba> {
    assert!(SCALES.contains(&scale), "no sprites are painted at a scale of {scale}");
    let of = |role: Role| palette.of(role);
    let (black, white) = (of(Role::Black), of(Role::White));
    let mut canvas = SpriteCanvas { dots: vec![(black, 0); 2 * scale * scale], scale };
    match piece {
        Piece::Empty | Piece::Hole => return Vec::new(),
        Piece::Gem(colour, form) => {
            let (Gem { whole, wrapped }, tint) = (gem(colour), of(Role::gem(colour)));
            // White stripes would not show on a pale gem.
            let deep = if is_pale(tint) { tint.mix(SHADOW, 50) } else { tint };
            let (stripe, steel) = (tint.mix(white, 245), of(Role::Stone).mix(black, 110));
            match form {
                Form::Plain => canvas.lay(whole, tint),
                Form::StripedAcross => canvas.lay(whole, deep).stripe(&ACROSS, stripe),
                Form::StripedDown => canvas.lay(whole, deep).stripe(&DOWN, stripe),
                Form::Wrapped => canvas.lay(&WRAPPER, tint).lay(wrapped, tint),
                Form::Lit => canvas.lay(&BLOCK, tint).lay(&GLOW, white),
                Form::LitWide => canvas.lay(&BLOCK, tint).lay(&WIDE_GLOW, white),
                // Its number is written over it.
                Form::Fuse(_) | Form::NewFuse(_) => {
                    canvas.lay(whole, tint).lay(&WICK, steel).lay(&SPARK, of(Role::Orange))
                }
                Form::Locked => {
                    // The chain hides a small gem's outline, so colour fills all that it leaves.
                    let body = if scale < 7 { &BLOCK } else { whole };
                    canvas.lay(body, tint).lay(&CHAIN, steel).inlay(&KEYHOLE, black)
                }
            }
        }
        Piece::Bomb => {
            canvas.lay(&CIRCLE.whole, of(Role::Chocolate).mix(black, 190));
            canvas.lay(&RIM, of(Role::Bomb));
            SPRINKLES.iter().fold(&mut canvas, |canvas, (role, dots)| canvas.lay(dots, of(*role)))
        }
        Piece::Cherry => canvas.lay(&STALKS, of(Role::Green)).lay(&CHERRIES, of(Role::Cherry)),
        Piece::Chocolate => {
            canvas.lay(&BLOCK, of(Role::Chocolate)).inlay(&GROOVES, of(Role::Chocolate))
        }
        Piece::Icing(layers) => {
            // Thicker icing is whiter, so that the pips need not be counted.
            let thickness = usize::from(layers.clamp(1, 3) - 1);
            let tint = of(Role::Icing).mix(of(Role::Blue), [110, 45, 0][thickness]);
            canvas.lay(&BLOCK, tint).inlay(&PIPS[thickness], of(Role::Jelly))
        }
        Piece::Stone => canvas.lay(&BOULDER, of(Role::Stone)).inlay(&CRACK, of(Role::Stone)),
    };
    canvas.dots
}

fn gem(colour: Colour) -> &'static Gem {
    match colour {
        Colour::Red => &CIRCLE,
        Colour::Green => &TRIANGLE,
        Colour::Blue => &DIAMOND,
        Colour::Yellow => &STAR,
        Colour::Purple => &HEART,
        Colour::Orange => &SQUARE,
    }
}

struct SpriteCanvas {
    dots: Vec<Rgba>,
    scale: usize,
}

impl SpriteCanvas {
    /// Puts a layer over all that is there.
    fn lay(&mut self, layer: &Layer, tint: Rgb) -> &mut Self {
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
    fn inlay(&mut self, layer: &Layer, tint: Rgb) -> &mut Self {
        for ((colour, _), &dot) in self.dots.iter_mut().zip(layer.at(self.scale)) {
            *colour = colour.mix(shade(tint, dot), dot.cover);
        }
        self
    }

    /// A small gem is too narrow to show which way a stripe runs, so there it crosses the cell.
    fn stripe(&mut self, layer: &Layer, tint: Rgb) -> &mut Self {
        if self.scale <= 5 { self.lay(layer, tint) } else { self.inlay(layer, tint) }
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
