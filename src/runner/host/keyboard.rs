//! Reads the terminal, and parts the keys from its reply to the question of its colour.
//!
//! The two arrive mixed, so one reader must take both: any other would drop the keys. crossterm
//! reads the reply as keys too, among them `r`, which restarts the game.

use std::collections::VecDeque;
use std::io::{self, stdout};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::style::Print;
use crossterm::{execute, terminal};

/// All that a terminal which never answers can cost.
const PATIENCE: Duration = Duration::from_millis(200);
/// The reply is `ESC ] 11 ; rgb:… BEL`, or has `ESC \` at its end.
const QUESTION: &str = "\x1b]11;?\x07";
const OPENING: &str = "11;";
const LONGEST: usize = "11;rgba:ffff/ffff/ffff/ffff".len();

#[derive(Default)]
pub struct Keyboard {
    /// What has been heard, and not read yet.
    kept: VecDeque<Event>,
    /// What has followed the `]`, while a reply is under way.
    partial: Option<String>,
    reply: Option<String>,
}

impl Keyboard {
    /// Whether the terminal's background is light, if it says so in time.
    pub fn ask_if_light(&mut self) -> Option<bool> {
        terminal::enable_raw_mode().ok()?;
        let asked = self.ask();
        _ = terminal::disable_raw_mode();
        is_light(asked.ok().and(self.reply.as_deref())?)
    }

    /// Waits for the next event that is no part of a reply, however late that comes.
    pub fn read(&mut self) -> io::Result<Event> {
        loop {
            match self.kept.pop_front() {
                Some(event) => return Ok(event),
                None => self.hear(event::read()?),
            }
        }
    }

    fn ask(&mut self) -> io::Result<()> {
        execute!(stdout(), Print(QUESTION))?;
        let end = Instant::now() + PATIENCE;
        while self.reply.is_none()
            && let Some(left) = end.checked_duration_since(Instant::now())
            && event::poll(left)?
        {
            self.hear(event::read()?);
        }
        Ok(())
    }

    fn hear(&mut self, event: Event) {
        if !self.swallows(&event) {
            self.kept.push_back(event);
        }
    }

    fn swallows(&mut self, event: &Event) -> bool {
        let Some(key) = event.as_key_press_event() else { return false };
        let letter = if key.code == KeyCode::Esc { Some('\x1b') } else { key.code.as_char() };
        if letter == Some(']') {
            self.partial = Some(String::new());
            // With no Alt, its escape came in an earlier read.
            return key.modifiers.contains(KeyModifiers::ALT);
        }
        let Some((mut text, letter)) = self.partial.take().zip(letter) else { return false };
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let belongs = match text.strip_prefix(OPENING) {
            None => OPENING[text.len()..].starts_with(letter),
            // BEL reads as Ctrl-G.
            Some(colour) if letter == if control { 'g' } else { '\\' } => {
                self.reply = Some(colour.trim_end_matches('\x1b').into());
                return true;
            }
            Some(_) if control || text.len() > LONGEST => false,
            Some(_) => letter.is_ascii_hexdigit() || "rg:/#\x1b".contains(letter),
        };
        text.push(letter);
        self.partial = belongs.then_some(text);
        belongs
    }
}

/// Of a colour as X11 writes it: `rgb:R/G/B` or `#RGB`, with one to four digits for each part.
fn is_light(colour: &str) -> Option<bool> {
    let parts = match colour.strip_prefix('#') {
        Some(digits) => {
            let each = digits.len() / 3;
            (0..3).map(|part| digits.get(part * each..(part + 1) * each)).collect::<Option<_>>()?
        }
        None => Vec::from_iter(colour.split_once(':')?.1.split('/')),
    };
    let share = |part: usize| {
        let digits = parts.get(part).filter(|digits| digits.len() <= 4)?;
        Some(
            f32::from(u16::from_str_radix(digits, 16).ok()?)
                / ((1 << (4 * digits.len())) - 1) as f32,
        )
    };
    Some(0.299 * share(0)? + 0.587 * share(1)? + 0.114 * share(2)? > 0.5)
}

#[cfg(test)]
mod tests;
