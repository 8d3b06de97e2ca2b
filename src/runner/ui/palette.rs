//! The colours of each theme, by the role that they play.

use ratatui::style::Color;

use crate::engine::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

/// A colour, and how opaque it is, up to 255.
pub type Rgba = (Rgb, u8);

impl Rgb {
    /// From `0xRRGGBB`.
    pub const fn of(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }

    #[inline]
    pub fn color(self) -> Color {
        let Self([red, green, blue]) = self;
        Color::Rgb(red, green, blue)
    }

    /// A `share` of 0 is `self`, and 255 is `other`.
    #[inline]
    pub fn mix(self, other: Self, share: u8) -> Self {
        let (share, rest) = (u32::from(share), u32::from(255 - share));
        let channel = |at: usize| {
            ((u32::from(self.0[at]) * rest + u32::from(other.0[at]) * share + 127) / 255) as u8
        };
        Self([channel(0), channel(1), channel(2)])
    }
}

/// Lists the roles once, so that a role's number is its place in `ALL`.
macro_rules! roles {
    ($($(#[$meta:meta])* $Role:ident,)+) => {
        /// What a colour is for. Screens are drawn in roles, and so need not know the theme.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role {
            $($(#[$meta])* $Role,)+
        }

        impl Role {
            pub const ALL: &[Self] = &[$(Self::$Role),+];
        }
    };
}

roles! {
    /// The screen.
    Ground,
    /// Behind a card or a pane.
    Card,
    /// This and the next five are text, on `Ground` or on `Card`.
    Ink,
    Quiet,
    Accent,
    Gold,
    Good,
    Alarm,
    /// The board's two chequer shades. It is dark in every theme, so that the candy can be bright.
    Well,
    WellLight,
    /// A cell with one layer of jelly, and with two.
    Jelly,
    JellyThick,
    /// The light on jelly.
    Gloss,
    /// A cell of a belt.
    Track,
    /// This and the next two are frames on the board.
    Cursor,
    Selection,
    Hint,
    /// Text on a piece.
    Black,
    /// Text on the board.
    White,
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Orange,
    Icing,
    Chocolate,
    Stone,
    Cherry,
    /// The cake under icing.
    Sponge,
    /// The bomb's tile, where it has no sprite.
    Bomb,
    /// A belt's rails and arrows.
    Belt,
    /// A cannon's body, and its muzzle.
    Barrel,
    Brass,
    /// This and the next two are the first portals'.
    Cyan,
    Pink,
    Lime,
    /// The number on a fuse that is nearly out, against white.
    Urgent,
    /// Behind the finale's name.
    Banner,
}

impl Role {
    pub fn gem(colour: Colour) -> Self {
        match colour {
            Colour::Red => Self::Red,
            Colour::Green => Self::Green,
            Colour::Blue => Self::Blue,
            Colour::Yellow => Self::Yellow,
            Colour::Purple => Self::Purple,
            Colour::Orange => Self::Orange,
        }
    }

    /// A stand-in, which `Theme::limit` resolves.
    pub const fn color(self) -> Color {
        Color::Indexed(self as u8)
    }
}

#[derive(Debug)]
pub struct Palette([Rgb; Role::ALL.len()]);

pub static DARK: Palette = Palette::dark();

pub static LIGHT: Palette = Palette::dark().with(&[
    (Role::Ground, 0xfff6ee),
    (Role::Card, 0xf2e4ea),
    (Role::Ink, 0x2a1c38),
    (Role::Quiet, 0x5e566a),
    (Role::Accent, 0xb4106a),
    (Role::Gold, 0x704c00),
    (Role::Good, 0x0a6a28),
    (Role::Alarm, 0xb81420),
]);

/// Without red against green, what is left is light against dark and blue against yellow. So
/// these gems are a darker and a lighter one each of blue, neutral and yellow.
pub static COLOUR_BLIND: Palette = Palette::dark().with(&[
    (Role::Good, 0x6cd0ff),
    (Role::Alarm, 0xff8c3a),
    (Role::Hint, 0x60d8ff),
    (Role::Red, 0xff5064),
    (Role::Green, 0xa0ffdc),
    (Role::Blue, 0x3a8cff),
    (Role::Yellow, 0xffff6e),
    (Role::Purple, 0xdcb0ff),
    (Role::Orange, 0xff9000),
]);

impl Palette {
    pub fn of(&self, role: Role) -> Rgb {
        self.0[role as usize]
    }

    pub fn is_light(&self) -> bool {
        self.of(Role::Ground).0 > self.of(Role::Ink).0
    }

    const fn dark() -> Self {
        Self([Rgb([0; 3]); Role::ALL.len()]).with(&[
            (Role::Ground, 0x0d0a16),
            (Role::Card, 0x221a34),
            (Role::Ink, 0xf4eefa),
            (Role::Quiet, 0xa69cba),
            (Role::Accent, 0xff78bc),
            (Role::Gold, 0xffcc44),
            (Role::Good, 0x66e08a),
            (Role::Alarm, 0xff7474),
            (Role::Well, 0x231e3a),
            (Role::WellLight, 0x2e284a),
            (Role::Jelly, 0x102c80),
            (Role::JellyThick, 0x0c20c4),
            (Role::Gloss, 0x60b8ff),
            (Role::Track, 0x0c3a3e),
            (Role::Cursor, 0xffffff),
            (Role::Selection, 0xffd23c),
            (Role::Hint, 0x64ffc8),
            (Role::Black, 0x000000),
            (Role::White, 0xffffff),
            (Role::Red, 0xff4650),
            (Role::Green, 0x46dc50),
            (Role::Blue, 0x30a8ff),
            (Role::Yellow, 0xffe640),
            (Role::Purple, 0xcc6cff),
            (Role::Orange, 0xff961e),
            (Role::Icing, 0xffc4dc),
            (Role::Sponge, 0xe0b070),
            (Role::Chocolate, 0xb88054),
            (Role::Stone, 0x9ea0a8),
            (Role::Cherry, 0xff4468),
            (Role::Bomb, 0xd8ccec),
            (Role::Belt, 0x48b8a8),
            (Role::Barrel, 0x30303c),
            (Role::Brass, 0xc8a060),
            (Role::Cyan, 0x30f0f0),
            (Role::Pink, 0xff9cdc),
            (Role::Lime, 0xd2ff64),
            (Role::Urgent, 0xc80010),
            (Role::Banner, 0x700c68),
        ])
    }

    const fn with(mut self, mut changes: &[(Role, u32)]) -> Self {
        while let [(role, hex), rest @ ..] = changes {
            self.0[*role as usize] = Rgb::of(*hex);
            changes = rest;
        }
        self
    }
}
