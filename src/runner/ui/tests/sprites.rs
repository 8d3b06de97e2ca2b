//! Each piece can be told from every other, at every scale.

use std::collections::HashMap;

use crate::engine::{Colour, Form, Piece};
use crate::ui::palette::{COLOUR_BLIND, DARK, Palette, Rgb, Role};
use crate::ui::sprite::{SCALES, sprite};

fn gems() -> impl Iterator<Item = (Colour, Form)> {
    use Form::*;
    let forms = [Plain, StripedAcross, StripedDown, Wrapped, Lit, LitWide, Locked];
    Colour::ALL.iter().flat_map(move |&colour| forms.map(|form| (colour, form)))
}

fn pieces() -> impl Iterator<Item = Piece> {
    let others = [Piece::Bomb, Piece::Cherry, Piece::Chocolate, Piece::Stone];
    gems()
        .map(|(colour, form)| Piece::Gem(colour, form))
        .chain(others)
        .chain([1, 2, 3].map(Piece::Icing))
}

fn views() -> impl Iterator<Item = (usize, &'static Palette)> {
    SCALES.iter().flat_map(|&scale| [(scale, &DARK), (scale, &COLOUR_BLIND)])
}

/// A colour less its grey, which light and shadow change only in strength.
fn chroma(Rgb(channels): Rgb) -> [f64; 3] {
    let grey = channels.map(f64::from).iter().sum::<f64>() / 3.0;
    channels.map(|channel| f64::from(channel) - grey)
}

#[test]
fn all_pieces_differ() {
    for (scale, palette) in views() {
        let mut seen = HashMap::new();
        for piece in pieces() {
            let dots = sprite(piece, scale, palette).iter();
            let shown = dots.map(|&(colour, cover)| palette.of(Role::Well).mix(colour, cover));
            assert_eq!(seen.insert(Vec::from_iter(shown), piece), None, "{piece:?} at {scale}");
        }
    }
}

#[test]
fn each_gem_has_an_outline_of_its_own() {
    for &scale in &SCALES[1..] {
        let mut seen = HashMap::new();
        for &colour in Colour::ALL {
            let dots = sprite(Piece::Gem(colour, Form::Plain), scale, &DARK).iter();
            let outline = Vec::from_iter(dots.map(|&(_, cover)| cover > 0));
            assert_eq!(seen.insert(outline, colour), None, "{colour:?} at {scale}");
        }
    }
}

#[test]
fn a_sprite_is_a_square_with_clear_corners() {
    for (scale, palette) in views() {
        for piece in pieces() {
            let dots = sprite(piece, scale, palette);
            assert_eq!(dots.len(), scale * scale);
            let corners = [0, scale - 1, dots.len() - scale, dots.len() - 1];
            assert_eq!(corners.map(|at| dots[at].1), [0; 4], "{piece:?} at {scale}");
        }
        assert!(sprite(Piece::Empty, scale, palette).is_empty());
        assert!(sprite(Piece::Hole, scale, palette).is_empty());
    }
}

#[test]
fn a_special_keeps_its_colour() {
    for (scale, palette) in views() {
        for (colour, form) in gems() {
            let dots = sprite(Piece::Gem(colour, form), scale, palette);
            let likeness = |gem: Colour| {
                let [r, g, b] = chroma(palette.of(Role::gem(gem)));
                let along = dots.iter().map(|&(dot, cover)| {
                    let [red, green, blue] = chroma(dot);
                    (red * r + green * g + blue * b) * f64::from(cover)
                });
                along.sum::<f64>() / r.hypot(g).hypot(b)
            };
            let nearest = Colour::ALL.iter().max_by(|&&a, &&b| likeness(a).total_cmp(&likeness(b)));
            assert_eq!(nearest, Some(&colour), "{form:?} at {scale}");
        }
    }
}

#[test]
fn stripes_run_the_way_that_they_blast() {
    for (scale, palette) in views() {
        for &colour in Colour::ALL {
            // How many striped dots have another to their right, and how many have one below.
            let runs = |form: Form| {
                let dots = sprite(Piece::Gem(colour, form), scale, palette);
                let white =
                    |&(Rgb(dot), cover): &(Rgb, u8)| cover > 0 && dot.iter().all(|&it| it >= 245);
                let striped = |at: usize| dots.get(at).is_some_and(white);
                let pairs = |step: usize| {
                    (0..dots.len()).filter(|&at| striped(at) && striped(at + step)).count()
                };
                (pairs(1), pairs(scale))
            };
            assert!(matches!(runs(Form::StripedAcross), (1.., 0)), "{colour:?} at {scale}");
            assert!(matches!(runs(Form::StripedDown), (0, 1..)), "{colour:?} at {scale}");
        }
    }
}
