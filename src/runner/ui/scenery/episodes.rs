//! What each episode looks like: its colours, its skyline, and what stands on it.

use crate::ui::palette::Rgb;

pub struct Scenery {
    /// The top of the sky, the horizon, the far land and the near. Text is written on all four.
    dark: [u32; 4],
    light: [u32; 4],
    /// The heights of the far land and the near, so far from the left. The window is 1 high.
    pub(super) skyline: fn(f32) -> [f32; 2],
    /// The sign of any detail on a dot that is so high up, and so far below the far skyline.
    pub(super) speck: fn((usize, usize), f32, f32) -> Option<char>,
    /// This and the next are pictures, with a sign for each dot's [`ink`].
    pub(super) aloft: &'static [&'static str],
    pub(super) planted: &'static [&'static str],
}

impl Scenery {
    pub const ALL: [Self; 4] = [MEADOW, CANYON, PEAKS, BAKERY];

    pub fn land(&self, is_light: bool) -> [Rgb; 4] {
        if is_light { self.light } else { self.dark }.map(Rgb::of)
    }
}

/// Hills, clouds and lollipops.
const MEADOW: Scenery = Scenery {
    dark: [0x061420, 0x0a2a34, 0x0c2c1c, 0x123818],
    light: [0xd4ecff, 0xf4fbff, 0xd4f0c8, 0xc4f0b0],
    skyline: |x| [0.46 + 0.09 * (4.0 * x + 1.0).sin(), 0.2 + 0.06 * (5.5 * x + 4.0).sin()],
    speck: |dot, _, depth| (depth > 0.04 && scatter(dot) < 3).then_some('y'),
    aloft: &["   www    ", " wwwwwwww ", "wwwwwwwwww"],
    planted: &[" ppp ", "ppwpp", "pwppp", " ppp ", "  w  ", "  w  "],
};

/// Cliffs, birds and cacti.
const CANYON: Scenery = Scenery {
    dark: [0x180810, 0x40180c, 0x26120a, 0x402a14],
    light: [0xfff0d0, 0xffe0b8, 0xf0d4bc, 0xfae8c4],
    skyline: |x| {
        let cliff = (5.0 * (7.0 * x + 0.6).sin()).clamp(-1.0, 1.0);
        [0.47 + 0.17 * cliff + 0.04 * (2.0 * x).sin().signum(), 0.16 + 0.03 * (4.0 * x).sin()]
    },
    speck: |_, height, depth| (height > 0.5 && (0.0..0.05).contains(&depth)).then_some('b'),
    aloft: &["oo   oo", "  o o  ", "   o   "],
    planted: &["  g  ", "g g  ", "g g g", "ggg g", "  ggg", "  g  "],
};

/// Snowy summits, snow and candy canes.
const PEAKS: Scenery = Scenery {
    dark: [0x040c1c, 0x081c34, 0x102c44, 0x08302e],
    light: [0xe8f4ff, 0xffffff, 0xc8e0f4, 0xd4f8ec],
    skyline: |x| {
        let peak = |x: f32| 1.0 - (2.0 * x.fract() - 1.0).abs();
        [0.3 + 0.36 * peak(1.3 * x + 0.3) + 0.08 * peak(3.7 * x), 0.12 + 0.1 * peak(2.1 * x)]
    },
    speck: |dot, height, depth| {
        let is_cap = depth >= 0.0 && height > 0.58 + 0.02 * (dot.0 % 4).abs_diff(2) as f32;
        (is_cap || depth < 0.0 && scatter(dot) < 3).then_some('s')
    },
    aloft: &["s s s", " sss ", "ss ss", " sss ", "s s s"],
    planted: &[" rwr", "w  w", "   r", "   w", "   r", "   w"],
};

/// A town at night: lit windows, stars and cakes.
const BAKERY: Scenery = Scenery {
    dark: [0x0c0628, 0x34124c, 0x140a24, 0x3c1c2c],
    light: [0xe8dcff, 0xffe4f0, 0xe4d8f0, 0xffe0d0],
    skyline: |x| {
        let (house, across) = ((4.0 * x) as usize, (4.0 * x).fract());
        [[0.5, 0.34, 0.44, 0.3, 0.4][house % 5] - 0.2 * (across - 0.5).abs() + 0.1, 0.14]
    },
    speck: |dot @ (x, y), _, depth| {
        let is_window = x % 6 < 2 && y % 6 < 2 && scatter((x / 6, y / 6)) < 150;
        (depth > 0.1 && is_window || depth < 0.0 && scatter(dot) < 4).then_some('y')
    },
    aloft: &["  y  ", "  y  ", "yywyy", "  y  ", "  y  "],
    planted: &["  r  ", " ppp ", "ppppp", "bobob", " obo "],
};

pub(super) fn ink(sign: char) -> Option<Rgb> {
    let inks = [
        ('w', 0xfff4f4),
        ('s', 0x9cd0f0),
        ('p', 0xff80c0),
        ('r', 0xf04050),
        ('o', 0xe09050),
        ('y', 0xf8c850),
        ('g', 0x50a050),
        ('b', 0x784424),
    ];
    inks.into_iter().find(|ink| ink.0 == sign).map(|ink| Rgb::of(ink.1))
}

/// A number that looks random, and is always the same for a dot.
fn scatter((x, y): (usize, usize)) -> u8 {
    let mixed = ((x << 16 | y) as u32 + 1).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8
}
