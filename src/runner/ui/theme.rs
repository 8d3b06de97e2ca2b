//! Colours and characters, and what is left of them on a terminal that has less.

use std::sync::atomic::{AtomicU32, Ordering};

use anstyle::RgbColor;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    /// The 256 of xterm.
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
    pub fn limit(self, buffer: &mut Buffer) {
        const ROLES: usize = Role::ALL.len();
        let roles: [Color; ROLES] = std::array::from_fn(|at| self.show(Role::ALL[at]));
        let is_true = self.depth == Depth::True;
        // Most characters have the colour of the one before.
        let mut last = (Rgb([0; 3]), self.reduce(Rgb([0; 3])));
        // A closure would cost a call for each, in a build without optimisation.
        macro_rules! resolve {
            ($color:expr, $unset:expr) => {
                $color = match $color {
                    Color::Reset => roles[$unset as usize],
                    Color::Rgb(..) if is_true => $color,
                    Color::Rgb(red, green, blue) => {
                        if !last.0.is(Rgb([red, green, blue])) {
                            last = (Rgb([red, green, blue]), self.reduce(Rgb([red, green, blue])));
                        }
                        last.1
                    }
                    Color::Indexed(index) if (index as usize) < ROLES => roles[index as usize],
                    other if self.has_colour() => other,
                    _ => Color::Reset,
                }
            };
        }
        for cell in &mut buffer.content {
            resolve!(cell.fg, Role::Ink);
            resolve!(cell.bg, Role::Ground);
            if !self.unicode && !cell.symbol().is_ascii() {
                cell.set_char(stand_in(cell.symbol().chars().next().unwrap_or(' ')));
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
            Depth::Indexed => Color::Indexed(nearest_of_256(rgb)),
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
const fn ansi(role: Role) -> Color {
    match role {
        Role::Ground | Role::Card | Role::Ink => Color::Reset,
        Role::Well | Role::WellLight | Role::Track | Role::Black => Color::Black,
        Role::Quiet => Color::DarkGray,
        Role::Accent | Role::JellyThick => Color::Magenta,
        Role::Gold | Role::Orange | Role::Chocolate => Color::Yellow,
        Role::Good => Color::Green,
        Role::Alarm | Role::Cherry | Role::Urgent => Color::Red,
        Role::Jelly => Color::Blue,
        Role::Cursor | Role::White | Role::Bomb => Color::White,
        Role::Red => Color::LightRed,
        Role::Green | Role::Hint | Role::Lime => Color::LightGreen,
        Role::Blue => Color::LightBlue,
        Role::Yellow | Role::Selection => Color::LightYellow,
        Role::Purple | Role::Pink => Color::LightMagenta,
        Role::Icing | Role::Cyan => Color::LightCyan,
        Role::Belt => Color::Cyan,
        Role::Stone => Color::Gray,
    }
}

/// The search tries 240 colours, which is too slow for every dot, so answers are remembered.
fn nearest_of_256(rgb: RgbColor) -> u8 {
    const BITS: u32 = 14;
    /// A colour in the high three bytes and its index, which is never 0, in the lowest.
    static SEEN: [AtomicU32; 1 << BITS] = [const { AtomicU32::new(0) }; 1 << BITS];

    let key = (rgb.0 as u32) << 16 | (rgb.1 as u32) << 8 | rgb.2 as u32;
    // Fibonacci hashing spreads the near colours of a gradient over the table.
    let slot = &SEEN[(key.wrapping_mul(0x9e37_79b9) >> (32 - BITS)) as usize];
    let seen = slot.load(Ordering::Relaxed);
    if seen != 0 && seen >> 8 == key {
        return seen as u8;
    }
    let index = anstyle_lossy::rgb_to_xterm(rgb).0;
    slot.store(key << 8 | u32::from(index), Ordering::Relaxed);
    index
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
        '×' => 'x',
        '•' => '*',
        '▁' | '▂' => '_',
        '▇' | '█' => '#',
        _ => '?',
    }
}
