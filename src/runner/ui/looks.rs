//! The one table of looks: each piece's sprite, its three characters, its sparks and its help.

use ratatui::style::Style;

use super::palette::{Palette, Rgba, Role};
use super::sprite::{Art, Layer, Painter, Silhouette, outline};
use super::theme::{BLACK, BOLD, PLAIN, QUIET, WHITE};
use crate::engine::{Colour, Form, Piece};

pub struct Look {
    /// They tell it from every other piece without sprites or colour.
    pub face: [char; 3],
    /// With no background where there is nothing to paint a tile for.
    pub style: Style,
    /// That of the two outer characters, where they must stand out from the tile.
    pub signs: Option<Style>,
    pub sparks: Role,
    pub help: Option<HelpLine>,
    paint: for<'a, 'b> fn(&'a mut Painter<'b>) -> &'a mut Painter<'b>,
}

/// Where it comes in the saga's order, the piece to show, its name, and what it does.
pub type HelpLine = (usize, Piece, &'static str, &'static str);

static ACROSS: Layer = Layer::paint(Art::StripesAcross);
static DOWN: Layer = Layer::paint(Art::StripesDown);
static WRAPPER: Layer = Layer::paint(Art::Wrapper);
static GLOW: Layer = Layer::paint(Art::Glow(0.6));
static SHINE: Layer = Layer::paint(Art::Glow(0.4));
static WIDE_GLOW: Layer = Layer::paint(Art::Glow(0.85));
static BARS: Layer = Layer::paint(Art::Bars);
static WICK: Layer = Layer::paint(Art::Wick);
static SPARK: Layer = Layer::paint(Art::Spark);

static CHERRIES: Layer = Layer::paint(Art::Solid(Silhouette::Cherries));
static STALKS: Layer = Layer::paint(Art::Stalks);
static BLOCK: Layer = Layer::paint(Art::Solid(Silhouette::Block));
static GROOVES: Layer = Layer::paint(Art::Grooves);
static DRIPS: [Layer; 3] =
    [Layer::paint(Art::Drips(0.3)), Layer::paint(Art::Drips(0.45)), Layer::paint(Art::Drips(0.6))];
static CUP: Layer = Layer::paint(Art::Solid(Silhouette::Cup));
static BOULDER: Layer = Layer::paint(Art::Solid(Silhouette::Boulder));
static CRACK: Layer = Layer::paint(Art::Crack);

pub fn of(piece: Piece) -> Look {
    let plain = |face: [char; 3], style: Style, sparks: Role| Look {
        face,
        style,
        signs: None,
        sparks,
        help: None,
        paint: |it| it,
    };
    match piece {
        Piece::Hole => plain([' '; 3], QUIET, Role::White),
        Piece::Empty => plain([' ', '·', ' '], QUIET, Role::White),
        Piece::Gem(colour, form) => gem(colour, form),
        Piece::Bomb => Look {
            help: Some((2, piece, "bomb", "from five in a line: swap it to clear a colour")),
            paint: |it| it.rainbow(&outline(Colour::Red).whole).inlay(&SHINE, Role::White),
            ..plain(['<', '@', '>'], on(Role::Black, Role::Bomb), Role::White)
        },
        Piece::Cherry => Look {
            help: Some((5, piece, "cherry", "bring it down to a ▼")),
            paint: |it| it.lay_in(&STALKS, Role::Green).lay_in(&CHERRIES, Role::Cherry),
            ..plain(['o', '^', 'o'], on(Role::Cherry, Role::Black), Role::Cherry)
        },
        Piece::Chocolate => Look {
            help: Some((7, piece, "chocolate", "match beside it, or it spreads")),
            paint: |it| it.lay_in(&BLOCK, Role::Chocolate).inlay(&GROOVES, Role::Chocolate),
            ..plain(['▒'; 3], on(Role::Black, Role::Chocolate), Role::Chocolate)
        },
        Piece::Icing(layers) => Look {
            help: Some((4, Piece::Icing(2), "icing", "match beside it, once for each layer")),
            paint: |it| {
                let drips = &DRIPS[it.count().clamp(1, 3) - 1];
                it.lay_in(&BLOCK, Role::Sponge).inlay(drips, Role::Icing)
            },
            ..plain(
                ['░', char::from(b'0' + layers), '░'],
                on(Role::Black, Role::Icing),
                Role::Icing,
            )
        },
        Piece::Stone => Look {
            help: Some((8, piece, "stone", "only a blast breaks it")),
            paint: |it| it.lay_in(&BOULDER, Role::Stone).inlay(&CRACK, Role::Stone),
            ..plain(['/', 'X', '\\'], on(Role::Black, Role::Stone), Role::Stone)
        },
    }
}

fn gem(colour: Colour, form: Form) -> Look {
    let (dark, light) = (BOLD.fg(WHITE).bg(BLACK), BOLD.fg(BLACK).bg(WHITE));
    let between = |left: char, right: char, signs: Option<Style>| Look {
        face: [left, shape(colour), right],
        style: PLAIN.fg(BLACK).bg(Role::gem(colour).color()),
        signs,
        sparks: Role::gem(colour),
        help: None,
        paint: |it| it.gem(),
    };
    let help = |place, colour: Colour, name, meaning| {
        Some((place, Piece::Gem(colour, form), name, meaning))
    };
    match form {
        Form::Plain => between(' ', ' ', None),
        Form::StripedAcross => Look {
            help: help(0, Colour::Red, "striped", "from four in a line: blasts along its stripes"),
            paint: |it| it.striped_gem(&ACROSS),
            ..between('═', '═', Some(dark))
        },
        Form::StripedDown => {
            Look { paint: |it| it.striped_gem(&DOWN), ..between('║', '║', Some(dark)) }
        }
        Form::Wrapped => Look {
            help: help(1, Colour::Blue, "wrapped", "from an L or a T: blasts 3x3, twice"),
            paint: |it| it.tinted(&WRAPPER).small_gem(),
            ..between('{', '}', Some(light))
        },
        Form::Lit => Look {
            paint: |it| it.tinted(&BLOCK).lay_in(&GLOW, Role::White),
            ..between('!', '!', Some(light))
        },
        Form::LitWide => Look {
            paint: |it| it.tinted(&BLOCK).lay_in(&WIDE_GLOW, Role::White),
            ..between('!', '!', Some(light))
        },
        Form::Locked => Look {
            help: help(6, Colour::Purple, "lock", "match the gem to set it free"),
            paint: |it| {
                // The bars hide a small gem's outline, so colour fills all that they leave.
                let it = if it.scale < 7 { it.tinted(&BLOCK) } else { it.gem() };
                it.lay_in(&BARS, Role::Stone)
            },
            ..between('#', '#', Some(on(Role::Black, Role::Stone)))
        },
        // Its number is written over it.
        Form::Fuse(_) | Form::NewFuse(_) => Look {
            help: Some((
                9,
                Piece::Gem(Colour::Red, Form::Fuse(5)),
                "fuse",
                "clear it within so many moves, or you lose",
            )),
            paint: |it| it.gem().steel(&WICK).lay_in(&SPARK, Role::Orange),
            ..between(' ', ' ', None)
        },
    }
}

pub fn shape(colour: Colour) -> char {
    match colour {
        Colour::Red => '●',
        Colour::Green => '▲',
        Colour::Blue => '◆',
        Colour::Yellow => '★',
        Colour::Purple => '♥',
        Colour::Orange => '■',
    }
}

fn on(ink: Role, paper: Role) -> Style {
    PLAIN.fg(ink.color()).bg(paper.color())
}

/// `scale` rows of `2 * scale` half dots, or none where there is no piece. The scale must be one of
/// [`SCALES`](super::sprite::SCALES).
pub fn sprite(piece: Piece, scale: usize, palette: &Palette) -> Vec<Rgba> {
    let mut painter = Painter::new(piece, scale, palette);
    (of(piece).paint)(&mut painter);
    if matches!(piece, Piece::Empty | Piece::Hole) { Vec::new() } else { painter.dots }
}

/// The same for the cup that stands for points.
pub fn cup(scale: usize, palette: &Palette) -> Vec<Rgba> {
    let mut painter = Painter::new(Piece::Empty, scale, palette);
    painter.lay_in(&CUP, Role::Selection);
    painter.dots
}
