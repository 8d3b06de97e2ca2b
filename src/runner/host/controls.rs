//! What the keyboard and the mouse mean.

#![expect(clippy::wildcard_enum_match_arm, reason = "most of a keyboard means nothing")]

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::screen::Screen;
use crate::app::{Control, Gesture};
use crate::engine::{Direction, Square};
use crate::keymap::Keymap;
use crate::wire::letters::latin;

pub fn of(event: Event, screen: &mut Screen, keymap: &Keymap) -> Option<Control> {
    let redraw = KeyEvent::new(KeyCode::Char('l'), KeyModifiers::CONTROL);
    if event.is_resize() || event.as_key_event() == Some(redraw) {
        screen.forget();
    } else if let Event::Key(key) = event {
        return of_key(key, keymap);
    } else if let Event::Mouse(mouse) = event {
        let (targets, at) = (screen.targets(), (mouse.column, mouse.row));
        let gesture =
            |gesture: fn(Square) -> Gesture| targets.square(at).map(gesture).map(Control::Mouse);
        return match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                targets.button(at).or(gesture(Gesture::Press))
            }
            MouseEventKind::Drag(MouseButton::Left) => gesture(Gesture::Drag),
            MouseEventKind::Up(MouseButton::Left) => {
                Some(Control::Mouse(Gesture::Release(targets.square(at))))
            }
            MouseEventKind::ScrollUp => Some(Control::Scroll(Direction::Up)),
            MouseEventKind::ScrollDown => Some(Control::Scroll(Direction::Down)),
            _ => None,
        };
    } else if let Event::Paste(text) = event {
        // Terminals paste a line's end as Enter.
        return Some(Control::Paste(text.replace("\r\n", "\n").replace('\r', "\n")));
    }
    None
}

fn of_key(key: KeyEvent, keymap: &Keymap) -> Option<Control> {
    if let (true, KeyCode::Char(letter)) = (key.modifiers.contains(KeyModifiers::CONTROL), key.code)
    {
        return match letter {
            'c' => Some(Control::Quit),
            'z' => Some(Control::Suspend),
            // An Enter typed before the game had the terminal.
            'j' => Some(Control::SPACE),
            _ => None,
        };
    }
    let code =
        if let KeyCode::Char(letter) = key.code { KeyCode::Char(latin(letter)) } else { key.code };
    let is_foreign = matches!(code, KeyCode::Char(it) if it.is_alphabetic() && !it.is_ascii());
    keymap.action(code).map(Control::from).or(is_foreign.then_some(Control::OtherAlphabet))
}
