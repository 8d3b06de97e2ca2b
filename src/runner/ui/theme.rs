//! Colours and characters, and what is left of them on a terminal that has less.

use std::collections::BTreeMap;

use anstyle::RgbColor;
use clap::ValueEnum;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::palette::{Palette, Rgb, Role};

pub const BLACK: Color = Role::Black.color();
pub const WHITE: Color = Role::White.color();
pub const GREY: Color = Role::Quiet.color();
pub const GOLD: Color = Role::Gold.color();
pub const ALARM: Color = Role::Alarm.color();
pub const GREEN: Color = Role::Good.color();

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = PLAIN.bold();
pub const HEADING: Style = BOLD.fg(Role::Accent.color());
pub const QUIET: Style = PLAIN.fg(GREY);

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Depth {
    #[value(skip)]
    None,
    #[value(name = "16")]
    Sixteen,
    #[value(name = "256")]
    Indexed,
    True,
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub depth: Depth,
    pub unicode: bool,
    /// `--plain`: the baked frame as it is.
    pub plain: bool,
    /// The terminal cannot change what it has shown, so nothing may flicker.
    pub dumb: bool,
    pub palette: &'static Palette,
}

impl Theme {
    /// The colour that a cell's ink or background has before [`Theme::limit`], where it is `usual`
    /// unless it is set.
    pub fn rgb(&self, color: Color, usual: Role) -> Rgb {
        if let Color::Rgb(red, green, blue) = color {
            return Rgb([red, green, blue]);
        }
        let role = if let Color::Indexed(index) = color {
            Role::ALL.get(usize::from(index))
        } else {
            None
        };
        self.palette.of(role.copied().unwrap_or(usual))
    }

    pub fn has_colour(self) -> bool {
        self.depth != Depth::None
    }

    /// Sprites need half blocks, and enough colours to shade them.
    pub fn has_sprites(self) -> bool {
        self.unicode && matches!(self.depth, Depth::Indexed | Depth::True)
    }

    pub fn stars(self, earned: u64) -> String {
        let (full, empty) = if self.unicode { ('★', '☆') } else { ('*', '-') };
        (0..3).map(|star| if star < earned { full } else { empty }).collect()
    }

    /// The last pass over a picture: gives each role its colour, and takes out what the terminal
    /// cannot show. Run it only once, since it would take its own low indices for roles.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the named colours are all alike here")]
    pub fn limit(self, buffer: &mut Buffer) {
        let roles = Vec::from_iter(Role::ALL.iter().map(|&role| self.show(role)));
        // Finding the nearest of 256 colours is slow, and a picture uses each many times.
        let mut reduced = BTreeMap::new();
        let mut resolve = |color: Color, unset: Role| match color {
            Color::Reset => roles[unset as usize],
            Color::Indexed(index) if usize::from(index) < roles.len() => roles[usize::from(index)],
            Color::Rgb(red, green, blue) if self.depth != Depth::True => {
                let key = u32::from_be_bytes([0, red, green, blue]);
                *reduced.entry(key).or_insert_with(|| self.reduce(Rgb([red, green, blue])))
            }
            _ if self.has_colour() => color,
            _ => Color::Reset,
        };
        for run in buffer.content.chunk_by_mut(|a, b| a.fg == b.fg && a.bg == b.bg) {
            let colours = (resolve(run[0].fg, Role::Ink), resolve(run[0].bg, Role::Ground));
            for cell in run {
                (cell.fg, cell.bg) = colours;
                if !self.unicode && !cell.symbol().is_ascii() {
                    cell.set_char(stand_in(cell.symbol().chars().next().unwrap_or(' ')));
                }
            }
        }
    }

    fn show(self, role: Role) -> Color {
        match self.depth {
            Depth::Sixteen => ansi(role),
            Depth::None | Depth::Indexed | Depth::True => self.reduce(self.palette.of(role)),
        }
    }

    fn reduce(self, Rgb([red, green, blue]): Rgb) -> Color {
        let rgb = RgbColor(red, green, blue);
        match self.depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => {
                let nearest = anstyle_lossy::rgb_to_ansi(rgb, anstyle_lossy::palette::VGA);
                ANSI[nearest as usize]
            }
            Depth::Indexed => Color::Indexed(anstyle_lossy::rgb_to_xterm(rgb).0),
            Depth::True => Color::Rgb(red, green, blue),
        }
    }
}

/// In the order of their numbers.
const ANSI: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

/// Chosen by name: the nearest of sixteen would give two gems one colour. The terminal keeps its
/// own ink and background, since nobody can know what its sixteen look like.
fn ansi(role: Role) -> Color {
    match role {
        Role::Ground | Role::Card | Role::Ink => Color::Reset,
        Role::Well | Role::WellLight | Role::Track | Role::Barrel | Role::Black => Color::Black,
        Role::Quiet => Color::DarkGray,
        Role::Accent | Role::JellyThick | Role::Banner => Color::Magenta,
        Role::Gold | Role::Orange | Role::Chocolate | Role::Sponge | Role::Brass => Color::Yellow,
        Role::Good => Color::Green,
        Role::Alarm | Role::Cherry | Role::Urgent => Color::Red,
        Role::Jelly => Color::Blue,
        Role::Cursor | Role::White | Role::Bomb => Color::White,
        Role::Red => Color::LightRed,
        Role::Green | Role::Hint | Role::Lime => Color::LightGreen,
        Role::Blue => Color::LightBlue,
        Role::Yellow | Role::Selection => Color::LightYellow,
        Role::Purple | Role::Pink => Color::LightMagenta,
        Role::Icing | Role::Cyan | Role::Gloss => Color::LightCyan,
        Role::Belt => Color::Cyan,
        Role::Stone => Color::Gray,
    }
}

/// Each character that the screen uses has a stand-in. Others come from a user's text.
fn stand_in(character: char) -> char {
    match character {
        '●' => 'R',
        '▲' => 'G',
        '◆' => 'B',
        '★' => 'Y',
        '♥' => 'P',
        '■' => 'O',
        '═' | '–' | '─' | '☆' | '▃' | '▄' => '-',
        '║' | '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '✓' => '+',
        '·' | '…' => '.',
        '░' => ':',
        '▒' => '%',
        '≈' | '━' | '▅' | '▆' => '=',
        '▸' | '→' => '>',
        '◂' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '▼' => 'V',
        '×' => 'x',
        '•' => '*',
        '▁' | '▂' => '_',
        '▇' | '█' => '#',
        _ => '?',
    }
}
