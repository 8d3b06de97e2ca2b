//! Every theme can be read, in true colour and in 256, and `limit` leaves what a terminal has.

use std::collections::HashSet;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::theme;
use crate::engine::Colour;
use crate::ui::palette::Role::*;
use crate::ui::palette::{COLOUR_BLIND, DARK, LIGHT, Palette, Rgb, Role};
use crate::ui::scenery::Scenery;
use crate::ui::theme::{Depth, Theme};
use crate::ui::tile::PORTALS;

const GEMS: &[Role] = &[Red, Green, Blue, Yellow, Purple, Orange];
const BOARD: &[Role] = &[Well, WellLight, Jelly, JellyThick, Track, Barrel];
const TEXT: &[Role] = &[Ink, Quiet, Accent, Gold, Good, Alarm];

/// The CIE76 distance at which two colours plainly differ. About 2.3 can just be noticed.
const APART: f64 = 20.0;

/// What an eye makes of linear RGB.
type Sight = [[f64; 3]; 3];
const NORMAL: Sight = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// This and the next are those of Machado, Oliveira and Fernandes (2009), at full severity.
const PROTANOPIA: Sight = [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
];
const DEUTERANOPIA: Sight = [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.011820, 0.042940, 0.968881],
];
const TO_XYZ: Sight =
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

fn shaded(palettes: &[&'static Palette]) -> Vec<Theme> {
    palettes.iter().flat_map(|it| [theme(it, Depth::True), theme(it, Depth::Indexed)]).collect()
}

fn every_theme() -> Vec<Theme> {
    shaded(&[&DARK, &LIGHT, &COLOUR_BLIND])
}

fn limited(theme: Theme, character: char, ink: Color) -> Cell {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
    buffer[(0, 0)].set_char(character).set_fg(ink);
    theme.limit(&mut buffer);
    buffer[(0, 0)].clone()
}

/// The light that the terminal gives out for a colour.
fn linear(theme: Theme, color: Color) -> [f64; 3] {
    let shown = limited(theme, ' ', color).fg;
    let channels = if let Color::Rgb(red, green, blue) = shown {
        [red, green, blue]
    } else if let Color::Indexed(index @ 16..) = shown {
        let rgb = anstyle_lossy::xterm_to_rgb(index.into(), anstyle_lossy::palette::VGA);
        [rgb.0, rgb.1, rgb.2]
    } else {
        panic!("{shown:?} differs from one terminal to the next")
    };
    let decode =
        |it: f64| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
    channels.map(|channel| decode(f64::from(channel) / 255.0))
}

fn times(matrix: Sight, [a, b, c]: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| (row[0] * a + row[1] * b + row[2] * c).max(0.0))
}

/// As WCAG 2 defines it.
fn ratio(theme: Theme, colors: [Color; 2]) -> f64 {
    let [one, other] = colors.map(|color| times(TO_XYZ, linear(theme, color))[1] + 0.05);
    one.max(other) / one.min(other)
}

fn contrast(theme: Theme, one: Role, other: Role) -> f64 {
    ratio(theme, [one.color(), other.color()])
}

fn distance(sight: Sight) -> impl Fn(Theme, Role, Role) -> f64 {
    move |theme, one, other| {
        let [one, other] = [one, other].map(|role| {
            let [x, y, z] = times(TO_XYZ, times(sight, linear(theme, role.color())));
            let bend = |it: f64| if it > 0.008856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 };
            let [x, y, z] = [x / 0.9505, y, z / 1.089].map(bend);
            [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
        });
        one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
    }
}

/// The least measure between two different roles. Each theme's is printed, for `--nocapture`.
fn least(
    themes: &[Theme],
    (these, those): (&[Role], &[Role]),
    measure: impl Fn(Theme, Role, Role) -> f64,
) -> f64 {
    let in_theme = |&theme: &Theme| {
        let pairs = these.iter().flat_map(|&one| those.iter().map(move |&other| (one, other)));
        let measured = pairs.filter(|(a, b)| a != b).map(|(a, b)| (measure(theme, a, b), a, b));
        let (least, one, other) = measured.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("{least:.2} between {one:?} and {other:?}, in {:?}", theme.depth);
        least
    };
    themes.iter().map(in_theme).fold(f64::MAX, f64::min)
}

#[test]
fn text_can_be_read_on_what_is_behind_it() {
    let text: [(&[Role], &[Role]); 8] = [
        (TEXT, &[Ground, Card]),
        (&[Black], GEMS),
        (&[Black], &[Icing, Stone, Chocolate, Bomb, Cherry]),
        (&[Black], PORTALS),
        (&[Black], &[Belt, Brass, Selection, White]),
        (&[Urgent], &[White]),
        (&[White], BOARD),
        (&[Cursor, Selection, Hint, Lime], BOARD),
    ];
    for roles in text {
        assert!(least(&every_theme(), roles, contrast) >= 4.5);
    }
}

#[test]
fn text_can_be_read_on_each_episodes_scenery() {
    let mut ratios = Vec::new();
    for theme in every_theme() {
        for scenery in &Scenery::ALL {
            let [sky, horizon, far, near] = scenery.land(theme.palette.is_light());
            for land in (0..=255).map(|share| sky.mix(horizon, share)).chain([far, near]) {
                ratios.extend(
                    TEXT.iter().map(|ink| (ratio(theme, [ink.color(), land.color()]), ink, land)),
                );
            }
        }
    }
    let (least, ink, land) = ratios.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("{least:.2} between {ink:?} and {land:x?}");
    assert!(least >= 4.5);
}

#[test]
fn pieces_stand_out_from_the_board() {
    for pieces in [GEMS, PORTALS, &[Icing, Chocolate, Stone, Cherry, Bomb, Belt, Sponge]] {
        assert!(least(&every_theme(), (pieces, BOARD), contrast) >= 3.0);
    }
}

#[test]
fn the_board_and_its_jelly_can_be_made_out() {
    assert!(least(&every_theme(), (&[Jelly, JellyThick], BOARD), distance(NORMAL)) >= APART);
    assert!(least(&every_theme(), (&[Well, WellLight, Card], &[Ground]), distance(NORMAL)) >= 5.0);
    assert!(least(&every_theme(), (&[Well], &[WellLight]), distance(NORMAL)) >= 3.0);
    assert!(least(&every_theme(), (PORTALS, PORTALS), distance(NORMAL)) >= APART);
}

#[test]
fn colour_blind_players_can_tell_gems_and_jellies_apart() {
    let themes = shaded(&[&COLOUR_BLIND]);
    for sight in [NORMAL, PROTANOPIA, DEUTERANOPIA] {
        assert!(least(&themes, (GEMS, GEMS), distance(sight)) >= APART);
        assert!(least(&themes, (&[Jelly, JellyThick], BOARD), distance(sight)) >= APART);
    }
}

#[test]
fn the_measures_find_fault_with_bad_pairs() {
    let (dark, light) = (theme(&DARK, Depth::True), theme(&LIGHT, Depth::True));
    assert!(least(&[dark], (GEMS, GEMS), distance(NORMAL)) >= APART);
    assert!(least(&[dark], (GEMS, GEMS), distance(PROTANOPIA)) < APART);
    assert!(least(&[dark], (GEMS, GEMS), distance(DEUTERANOPIA)) < APART);
    assert!(contrast(light, Yellow, Ground) < 3.0);
    assert!((contrast(dark, Black, White) - 21.0).abs() < 0.01);
}

#[test]
fn sixteen_colours_keep_six_gems_and_the_terminals_own_ink() {
    let ink = |color: Color| limited(theme(&DARK, Depth::Sixteen), ' ', color).fg;
    let gems: HashSet<Color> = Colour::ALL.iter().map(|&it| ink(Role::gem(it).color())).collect();
    assert_eq!(gems.len(), 6);
    for own in [Color::Reset, Ground.color(), Card.color(), Ink.color()] {
        assert_eq!(ink(own), Color::Reset);
    }
}

#[test]
fn each_depth_gets_what_it_can_show() {
    let depths = [
        (Depth::True, Color::Rgb(250, 90, 90), Color::Rgb(13, 10, 22)),
        (Depth::Indexed, Color::Indexed(203), Color::Indexed(233)),
        (Depth::Sixteen, Color::LightRed, Color::Reset),
        (Depth::None, Color::Reset, Color::Reset),
    ];
    for (depth, ink, ground) in depths {
        let cell = limited(theme(&DARK, depth), ' ', Color::Rgb(250, 90, 90));
        assert_eq!((cell.fg, cell.bg), (ink, ground));
    }
}

#[test]
fn remembered_reductions_are_the_true_ones() {
    // More colours than the table has slots, so some must share one.
    for step in 0..20_000_u32 {
        let [_, red, green, blue] = (step * 839).to_be_bytes();
        let nearest = anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue));
        let cell = limited(theme(&DARK, Depth::Indexed), ' ', Color::Rgb(red, green, blue));
        assert_eq!(cell.fg, Color::Indexed(nearest.0));
    }
}

#[test]
fn the_screens_characters_have_stand_ins() {
    let ascii = Theme { unicode: false, ..theme(&DARK, Depth::None) };
    for character in "●▲◆★♥■═║–·░▒≈╭╮╰╯│─━☆▸◂←→↑↓▼×✓•█▁▂▃▄▅▆▇…".chars()
    {
        let cell = limited(ascii, character, Color::Reset);
        assert!(cell.symbol().is_ascii() && cell.symbol() != "?", "{character}");
    }
}

#[test]
fn a_mix_runs_from_one_colour_to_the_other() {
    let (from, to) = (Rgb([0, 255, 10]), Rgb([255, 0, 10]));
    assert_eq!([0, 51, 255].map(|share| from.mix(to, share)), [from, Rgb([51, 204, 10]), to]);
}
