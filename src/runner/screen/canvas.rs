//! A screenful of styled characters. Only the lines that changed are sent, so nothing flickers.

use std::io;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Attribute, Color, SetAttribute, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType};
use unicode_width::UnicodeWidthChar;

use super::theme::{Style, Theme};

/// Stands in the second column of a wide character.
const COVERED: char = '\0';

const BLANK: (char, Style) = (' ', Style::PLAIN);

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub theme: Theme,
    lines: Vec<Vec<(char, Style)>>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, theme: Theme) -> Self {
        Self { width, height, theme, lines: vec![Vec::new(); height] }
    }

    /// Writes as much as fits, and returns the column after it. A control character has no width,
    /// so none ever reaches the terminal.
    pub fn put(&mut self, mut x: usize, y: usize, text: &str, style: Style) -> usize {
        let Some(line) = self.lines.get_mut(y) else {
            return x;
        };
        let style = self.theme.style(style);
        for character in text.chars() {
            let character = self.theme.character(character);
            let width = character.width().unwrap_or(0);
            if x + width > self.width {
                break;
            }
            if line.len() < x + width {
                line.resize(x + width, BLANK);
            }
            match width {
                0 => {}
                1 => line[x] = (character, style),
                _ => (line[x], line[x + 1]) = ((character, style), (COVERED, style)),
            }
            x += width;
        }
        x
    }

    pub fn is_reversed(&self, x: usize, y: usize) -> bool {
        self.at(x, y).1.reverse
    }

    fn at(&self, x: usize, y: usize) -> (char, Style) {
        self.lines.get(y).and_then(|line| line.get(x)).copied().unwrap_or(BLANK)
    }

    /// Inks one half of a character, `▀` or `▄`, if that half is still blank.
    pub fn fill_half(&mut self, x: usize, y: usize, half: char, ink: Option<u8>) {
        let paper = match self.at(x, y) {
            BLANK => None,
            (other @ ('▀' | '▄'), Style { ink: Some(ink), paper: None, .. }) if other != half => {
                Some(ink)
            }
            _ => return,
        };
        self.put(x, y, &half.to_string(), Style { ink, paper, ..Style::PLAIN });
    }

    /// What turns a screen that shows `old` into this one.
    pub fn changes_from(&self, old: Option<&Self>) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        for (y, line) in self.lines.iter().enumerate() {
            if old.and_then(|old| old.lines.get(y)) == Some(line) {
                continue;
            }
            queue!(out, MoveTo(0, y as u16))?;
            for run in line.chunk_by(|a, b| a.1 == b.1) {
                let text: String = run.iter().map(|it| it.0).filter(|&it| it != COVERED).collect();
                write_styled(&mut out, &text, run[0].1)?;
            }
            // On a full line this would erase the last character.
            if line.len() < self.width {
                queue!(out, Clear(ClearType::UntilNewLine))?;
            }
        }
        Ok(out)
    }
}

fn write_styled(out: &mut Vec<u8>, text: &str, style: Style) -> io::Result<()> {
    if let Some(colour) = style.ink {
        queue!(out, SetForegroundColor(Color::AnsiValue(colour)))?;
    }
    if let Some(colour) = style.paper {
        queue!(out, SetBackgroundColor(Color::AnsiValue(colour)))?;
    }
    if style.bold {
        queue!(out, SetAttribute(Attribute::Bold))?;
    }
    if style.reverse {
        queue!(out, SetAttribute(Attribute::Reverse))?;
    }
    out.extend(text.as_bytes());
    if style != Style::PLAIN {
        queue!(out, SetAttribute(Attribute::Reset))?;
    }
    Ok(())
}

/// Breaks text into lines of at most `width` characters, at blanks where it can.
pub fn wrap(text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while let Some((limit, _)) = rest.char_indices().nth(width.max(1)) {
            let cut = rest[..limit]
                .rfind(' ')
                .filter(|&blank| blank > limit / 2)
                .map_or(limit, |it| it + 1);
            lines.push(&rest[..cut]);
            rest = &rest[cut..];
        }
        lines.push(rest);
    }
    lines
}
