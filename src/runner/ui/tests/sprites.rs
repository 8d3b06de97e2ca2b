//! Each piece can be told from every other, at every scale.

use std::collections::HashMap;

use crate::engine::{Colour, Form, Piece};
use crate::ui::looks::sprite;
use crate::ui::palette::{COLOUR_BLIND, DARK, Palette, Rgb, Role};
use crate::ui::sprite::SCALES;

fn gems() -> impl Iterator<Item = (Colour, Form)> {
    use Form::*;
    let forms = [Plain, StripedAcross, StripedDown, Wrapped, Lit, LitWide, Locked, Fuse(5)];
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
            let dots = sprite(piece, scale, palette).into_iter();
            let shown = dots.map(|(colour, cover)| palette.of(Role::Well).mix(colour, cover));
            assert_eq!(seen.insert(Vec::from_iter(shown), piece), None, "{piece:?} at {scale}");
        }
    }
}

#[test]
fn each_gem_has_an_outline_of_its_own() {
    for &scale in SCALES {
        let mut seen = HashMap::new();
        for &colour in Colour::ALL {
            let dots = sprite(Piece::Gem(colour, Form::Plain), scale, &DARK).into_iter();
            let outline = Vec::from_iter(dots.map(|(_, cover)| cover > 0));
            assert_eq!(seen.insert(outline, colour), None, "{colour:?} at {scale}");
        }
    }
}

#[test]
fn a_sprite_leaves_a_margin_that_parts_it_from_its_neighbours() {
    for (scale, palette) in views() {
        for piece in pieces() {
            let dots = sprite(piece, scale, palette);
            assert_eq!(dots.len(), 2 * scale * scale);
            let left = dots.iter().step_by(2 * scale);
            let right = dots.iter().rev().step_by(2 * scale);
            let rest = right.chain(&dots[..2 * scale]).filter(|_| scale > 4);
            assert!(left.chain(rest).all(|dot| dot.1 == 0), "{piece:?} at {scale}");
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
            // The longest white runs across and down, in half dots.
            let runs = |form: Form| {
                let dots = sprite(Piece::Gem(colour, form), scale, palette);
                let white =
                    |&&(Rgb(dot), cover): &&(Rgb, u8)| cover > 0 && dot.iter().all(|&it| it >= 245);
                let longest = |step: usize| {
                    let run = |at: usize| dots[at..].iter().step_by(step).take_while(white).count();
                    (0..dots.len()).map(run).max().unwrap()
                };
                (longest(1), 2 * longest(2 * scale))
            };
            assert!(matches!(runs(Form::StripedAcross), (6.., 2)), "{colour:?} at {scale}");
            assert!(matches!(runs(Form::StripedDown), (1..=2, 6..)), "{colour:?} at {scale}");
        }
    }
}
