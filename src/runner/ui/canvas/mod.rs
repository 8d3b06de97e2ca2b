//! A picture in the making: text, dots of half a character each, and what can be clicked.

mod belts;
mod cannon;
mod dots;
mod emblems;
mod jelly;
mod pieces;
mod quadrants;
mod terrain;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::palette::{Rgb, Role};
use super::place::Placement;
use super::theme::{BOLD, HEADING, PLAIN, QUIET, Theme};
use crate::app::Control;
use crate::engine::Square;
use crate::keymap::{KeyAction, Keymap};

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

/// An action, and what it does on this page. `Up` stands for all four directions.
pub type Binding = (KeyAction, &'static str);

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub keys: Keymap,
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
                *colour = theme.rgb(*colour, usual).mix(ground, 170).color();
            }
        }
        self.targets = Targets::default();
    }

    /// On one line. Where that is too narrow the first keys go: the last lead to help and out.
    pub fn legend(&mut self, mut keys: &[Binding], area: Rect) {
        let keymap = self.keys;
        let width = |&(action, effect): &Binding| {
            (Span::from(keymap.label(action)).width() + effect.len() + 3) as u16
        };
        let needed = |keys: &[Binding]| keys.iter().map(width).sum::<u16>();
        while keys.len() > 1 && needed(keys) > area.width + 1 {
            keys = &keys[1..];
        }
        let mut x = area.x + area.width.saturating_sub(needed(keys)) / 2;
        for key in keys {
            self.binding(
                *key,
                0,
                Rect { x, width: width(key), height: area.height.min(1), ..area },
            );
            x += width(key);
        }
    }

    /// With the key padded to so many columns. A click on it stands for the key.
    pub fn binding(&mut self, (action, effect): Binding, padding: usize, area: Rect) {
        let key = Span::styled(format!(" {:<padding$} ", self.keys.label(action)), BOLD);
        self.put(Line::from(vec![key, Span::styled(effect, QUIET)]), area);
        if ![KeyAction::Up, KeyAction::Select].contains(&action) {
            self.button(area, action.into());
        }
    }

    pub fn rgb(&self, role: Role) -> Rgb {
        self.theme.palette.of(role)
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
