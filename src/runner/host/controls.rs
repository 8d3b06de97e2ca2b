//! What the keyboard and the mouse mean.

#![expect(clippy::wildcard_enum_match_arm, reason = "most of a keyboard means nothing")]

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::screen::Screen;
use crate::app::{Control, Destination, Gesture};
use crate::engine::{Direction, Input, Key, Mode, Square};
use crate::save::HistoryStep;
use crate::wire::letters::latin;

pub fn of(event: Event, screen: &mut Screen) -> Option<Control> {
    let redraw = KeyEvent::new(KeyCode::Char('l'), KeyModifiers::CONTROL);
    if event.is_resize() || event.as_key_event() == Some(redraw) {
        screen.forget();
    } else if let Event::Key(key) = event {
        return of_key(key);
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

fn of_key(key: KeyEvent) -> Option<Control> {
    let arrow = |direction: Direction| Control::Key(Input::Key(Key::Arrow(direction)));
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
    Some(match code {
        KeyCode::Up | KeyCode::Char('k') => arrow(Direction::Up),
        KeyCode::Down | KeyCode::Char('j') => arrow(Direction::Down),
        KeyCode::Left | KeyCode::Char('h') => arrow(Direction::Left),
        KeyCode::Right | KeyCode::Char('l') => arrow(Direction::Right),
        KeyCode::Enter | KeyCode::Char(' ') => Control::SPACE,
        KeyCode::Esc => Control::ESCAPE,
        KeyCode::Char('.') => Control::TICK,
        KeyCode::Char('i') => Control::Key(Input::Hint),
        KeyCode::Char('u') => Control::Go(Destination::HistoryStep(HistoryStep::Undo)),
        KeyCode::Char('U') => Control::Go(Destination::HistoryStep(HistoryStep::Redo)),
        KeyCode::Char('n') => Control::Go(Destination::Onward),
        KeyCode::Char('r') => Control::Go(Destination::Restart),
        KeyCode::Char('e') => Control::Go(Destination::Deal(Mode::Endless)),
        KeyCode::Char('c') => Control::Compiler,
        KeyCode::Char('m') => Control::Menu,
        KeyCode::Char('o') => Control::Settings,
        KeyCode::Char('p') => Control::Pause,
        KeyCode::Char('a') => Control::Bot,
        KeyCode::Char('s') => Control::Levels,
        KeyCode::Char('d') => Control::Daily,
        KeyCode::Char('y') => Control::Share,
        KeyCode::Char('x') | KeyCode::Delete => Control::Clear,
        KeyCode::Tab | KeyCode::PageDown => Control::Leaf(Direction::Right),
        KeyCode::BackTab | KeyCode::PageUp => Control::Leaf(Direction::Left),
        KeyCode::Char('?') => Control::Help,
        KeyCode::Char('q') => Control::Quit,
        KeyCode::Char(other) if other.is_alphabetic() && !other.is_ascii() => {
            Control::OtherAlphabet
        }
        _ => return None,
    })
}
