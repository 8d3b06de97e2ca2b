//! A picture in the making: text, dots of half a character each, and what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::icons;
use super::palette::{Rgb, Role};
use super::place::Placement;
use super::sprite::{SCALES, sprite};
use super::text::centred;
use super::theme::{BOLD, HEADING, PLAIN, QUIET, Theme};
use super::tile::{self, Tile};
use crate::app::Control;
use crate::engine::{Aim, Cell, Piece, Square};

/// What lies under each place on the screen.
#[derive(Default)]
pub struct Targets {
    pub(super) board: Option<Placement>,
    /// A later one covers an earlier.
    buttons: Vec<(Rect, Control)>,
}

impl Targets {
    pub fn square(&self, (x, y): (u16, u16)) -> Option<Square> {
        self.board?.square_at(x, y)
    }

    pub fn button(&self, at: (u16, u16)) -> Option<Control> {
        let under = self.buttons.iter().rfind(|(area, _)| area.contains(at.into()));
        under.map(|(_, control)| control.clone())
    }
}

/// A key, what it does, and the control that a click on it stands for.
pub type Binding = (&'static str, &'static str, Option<Control>);

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub targets: Targets,
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn button(&mut self, area: Rect, control: Control) {
        self.targets.buttons.push((area, control));
    }

    /// A box that covers what was there. Returns its inside.
    pub fn card(&mut self, area: Rect, title: &str) -> Rect {
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(QUIET);
        self.put(Clear, area);
        self.put(
            block.style(PLAIN.bg(Role::Card.color())).title(Span::styled(title, HEADING)),
            area,
        );
        area.inner(Margin::new(2, 1))
    }

    /// Fades the picture, for a card to stand out from.
    pub fn dim(&mut self) {
        let (theme, ground) = (self.theme, self.rgb(Role::Ground));
        for cell in self.buffer.content.iter_mut().filter(|_| theme.has_sprites()) {
            for (colour, usual) in [(&mut cell.fg, Role::Ink), (&mut cell.bg, Role::Ground)] {
                *colour = true_colour(theme.rgb(*colour, usual).mix(ground, 170));
            }
        }
        self.targets = Targets::default();
    }

    /// On one line. Where that is too narrow the first keys go: the last lead to help and out.
    pub fn legend(&mut self, mut keys: &[Binding], area: Rect) {
        let width = |key: &Binding| (key.0.chars().count() + key.1.len() + 3) as u16;
        let needed = |keys: &[Binding]| keys.iter().map(width).sum::<u16>();
        while keys.len() > 1 && needed(keys) > area.width + 1 {
            keys = &keys[1..];
        }
        let mut x = area.x + area.width.saturating_sub(needed(keys)) / 2;
        for key in keys {
            self.binding(key, 0, Rect { x, width: width(key), height: area.height.min(1), ..area });
            x += width(key);
        }
    }

    /// With the key padded to so many columns.
    pub fn binding(&mut self, (key, effect, control): &Binding, padding: usize, area: Rect) {
        let key = Span::styled(format!(" {key:<padding$} "), BOLD);
        self.put(Line::from(vec![key, Span::styled(*effect, QUIET)]), area);
        self.targets.buttons.extend(control.clone().map(|control| (area, control)));
    }

    pub fn rgb(&self, role: Role) -> Rgb {
        self.theme.palette.of(role)
    }

    /// Lays `colour` over a dot, `cover` 255ths thick. `y` counts half lines.
    pub fn dot(&mut self, (x, y): (i32, i32), colour: Rgb, cover: u8) {
        let (Ok(x), Ok(y), 1..) = (u16::try_from(x), u16::try_from(y), cover) else { return };
        let Some(cell) = self.buffer.cell_mut((x, y / 2)) else { return };
        let lower = self.theme.rgb(cell.bg, Role::Ground);
        let upper = if cell.symbol() == "▀" { self.theme.rgb(cell.fg, Role::Ink) } else { lower };
        let mut halves = [upper, lower];
        halves[usize::from(y % 2)] = halves[usize::from(y % 2)].mix(colour, cover);
        let even = halves[0] == halves[1];
        cell.set_symbol(if even { " " } else { "▀" }).modifier = Modifier::empty();
        cell.fg = if even { Color::Reset } else { true_colour(halves[0]) };
        cell.bg = true_colour(halves[1]);
    }

    pub fn fill(&mut self, (left, top): (i32, i32), (width, height): (i32, i32), colour: Rgb) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.dot((x, y), colour, u8::MAX));
        }
    }

    /// A rounded patch of the board's colour: pieces are made to be seen on that.
    pub fn plate(&mut self, (left, top): (i32, i32), (width, height): (i32, i32)) {
        self.fill((left + 1, top), (width - 2, height), self.rgb(Role::Well));
        self.fill((left, top + 1), (width, height - 2), self.rgb(Role::Well));
    }

    /// Draws a piece `side` dots wide round `centre`, lit by `glow` from 0 to 1, and nothing of it
    /// above the dot `ceiling`.
    pub fn sprite(&mut self, piece: Piece, centre: (f32, f32), side: f32, glow: f32, ceiling: i32) {
        let side = side.round() as usize;
        let scale =
            SCALES.iter().copied().find(|&it| it >= side).unwrap_or(SCALES[SCALES.len() - 1]);
        let (dots, white) = (sprite(piece, scale, self.theme.palette), self.rgb(Role::White));
        let corner = |middle: f32| (middle - side as f32 / 2.0 + 0.499).floor() as i32;
        let (left, top) = (corner(centre.0), corner(centre.1));
        let source = |index: usize| (2 * index + 1) * scale / (2 * side);
        for (y, x) in (0..side).flat_map(|y| (0..side).map(move |x| (y, x))) {
            let at = (left + x as i32, top + y as i32);
            if let Some(&(colour, cover)) = dots.get(source(y) * scale + source(x))
                && at.1 >= ceiling
            {
                self.dot(at, colour.mix(white, (glow * 255.0) as u8), cover);
            }
        }
    }

    /// Points are no piece, so their icon is written.
    pub fn goal(&mut self, aim: Aim, area: Rect) {
        if aim == Aim::Score {
            self.icon(Cell::of(Piece::Empty), area);
            let sign = Span::styled("pts", BOLD.fg(Role::Yellow.color()).bg(Role::Well.color()));
            self.put(sign, centred(area, 3, 1));
        } else {
            self.icon(icons::goal(aim), area);
        }
    }

    /// A cell away from the board, as large as `area` lets it be, on a patch of the board's colour.
    pub fn icon(&mut self, cell: Cell, area: Rect) {
        let side = area.width.min(2 * area.height);
        if self.theme.has_sprites() && usize::from(side) >= SCALES[0] {
            let (corner, side) = ((i32::from(area.x), 2 * i32::from(area.y)), i32::from(side));
            self.fill(corner, (side, side), self.rgb(floor(cell.jelly, false)));
            let centre = |start: i32| start as f32 + side as f32 / 2.0;
            self.sprite(cell.piece, (centre(corner.0), centre(corner.1)), side as f32, 0.0, 0);
        } else {
            let (Tile { face, style, .. }, jelly) = (Tile::of(cell), tile::jelly(cell.jelly));
            let (face, style) = jelly.map_or((face, style), |(sign, style)| ([sign; 3], style));
            self.put(Span::styled(String::from_iter(face), style), area);
        }
    }
}

/// The colour behind a piece.
pub fn floor(jelly: u8, light: bool) -> Role {
    match jelly {
        0 if light => Role::WellLight,
        0 => Role::Well,
        1 => Role::Jelly,
        _ => Role::JellyThick,
    }
}

fn true_colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}
