//! What a Unix terminal's bytes say. crossterm's own reader takes some sequences for letters and
//! stalls on others, so only its types are used.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

pub use crate::wire::splitter::{InputToken, Splitter};

#[derive(Clone, Debug, PartialEq)]
pub enum Decoded {
    Event(Event),
    /// The reply to a query for the background's colour.
    Background {
        light: bool,
    },
    /// The reply to a query for the device's attributes.
    Attributes,
}

/// `None` for what the game has no use for.
pub fn decode(token: InputToken) -> Option<Decoded> {
    match token {
        InputToken::Character(character) => Some(Decoded::Event(Event::Key(key(character)))),
        InputToken::Paste(text) => Some(Decoded::Event(Event::Paste(text))),
        InputToken::Sequence(bytes) => sequence(&bytes),
    }
}

fn key(character: char) -> KeyEvent {
    match character {
        '\x1b' => KeyCode::Esc.into(),
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x01'..='\x1a' => {
            let letter = char::from(character as u8 - 1 + b'a');
            KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(character).into(),
    }
}

fn sequence(bytes: &[u8]) -> Option<Decoded> {
    let code = match *bytes {
        [b'[', b'M', button, x, y] => {
            let [button, x, y] = [button, x, y].map(|it| u16::from(it.wrapping_sub(b' ')));
            return mouse([button, x, y], false);
        }
        [b'[', b'<', ref fields @ .., end @ (b'M' | b'm')] => {
            let fields = str::from_utf8(fields).ok()?.split(';').map(|it| it.parse().ok());
            return mouse(*fields.collect::<Option<Vec<_>>>()?.first_chunk()?, end == b'm');
        }
        [b'[', b'?', .., b'c'] => return Some(Decoded::Attributes),
        [b']', b'1', b'1', b';', ref colour @ .., 0x07]
        | [b']', b'1', b'1', b';', ref colour @ .., 0x1b, b'\\'] => {
            let light = xterm_color::Color::parse(colour).ok()?.perceived_lightness() > 0.5;
            return Some(Decoded::Background { light });
        }
        [b'[', b'[', _] => return None,
        // The numbers in between say which of Shift, Alt and Ctrl are held.
        [b'[' | b'O', .., b'A'] => KeyCode::Up,
        [b'[' | b'O', .., b'B'] => KeyCode::Down,
        [b'[' | b'O', .., b'C'] => KeyCode::Right,
        [b'[' | b'O', .., b'D'] => KeyCode::Left,
        [b'[', .., b'Z'] => KeyCode::BackTab,
        [b'[', b'3', b'~'] => KeyCode::Delete,
        [b'[', b'5', b'~'] | [b'[', b'5', b';', .., b'~'] => KeyCode::PageUp,
        [b'[', b'6', b'~'] | [b'[', b'6', b';', .., b'~'] => KeyCode::PageDown,
        _ => return None,
    };
    Some(Decoded::Event(Event::Key(code.into())))
}

fn mouse([button, x, y]: [u16; 3], released: bool) -> Option<Decoded> {
    const SHIFT_ALT_CTRL: u16 = 4 | 8 | 16;
    let kind = match (button & !SHIFT_ALT_CTRL, released) {
        // X10 does not say which button was let go.
        (0, true) | (3, _) => MouseEventKind::Up(MouseButton::Left),
        (0, false) => MouseEventKind::Down(MouseButton::Left),
        (32, _) => MouseEventKind::Drag(MouseButton::Left),
        (64, false) => MouseEventKind::ScrollUp,
        (65, false) => MouseEventKind::ScrollDown,
        _ => MouseEventKind::Moved,
    };
    // They count from 1. Some terminals give 0 beyond the window, which stays beyond it.
    let (column, row, modifiers) = (x.wrapping_sub(1), y.wrapping_sub(1), KeyModifiers::NONE);
    Some(Decoded::Event(Event::Mouse(MouseEvent { kind, column, row, modifiers })))
}

#[cfg(test)]
mod tests;
