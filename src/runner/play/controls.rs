//! What the keyboard and the mouse mean.

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::mouse::Gesture;
use crate::engine::board::Direction;
use crate::engine::key::{Input, Key};
use crate::screen::Screen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Game(Input),
    Mouse(Gesture),
    Undo,
    Redo,
    New,
    Restart,
    Pause,
    Bot,
    Levels,
    Endless,
    Classic,
    Help,
    Redraw,
    Suspend,
    Quit,
    Interrupt,
}

impl Control {
    pub const ESCAPE: Self = Self::key(Key::Deselect);
    pub const SPACE: Self = Self::key(Key::Space);

    const fn key(key: Key) -> Self {
        Self::Game(Input::Key(key))
    }

    pub fn of(event: &event::Event, screen: &Screen) -> Vec<Self> {
        match *event {
            // Esc with another key hard on its heels reads as Alt and that key.
            event::Event::Key(key) if key.modifiers.contains(KeyModifiers::ALT) => {
                [Some(Self::ESCAPE), Self::of_key(key)].into_iter().flatten().collect()
            }
            event::Event::Key(key) => Vec::from_iter(Self::of_key(key)),
            event::Event::Mouse(mouse) => {
                let square = screen.square_at(mouse.column.into(), mouse.row.into());
                let gesture = match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => square.map(Gesture::Press),
                    MouseEventKind::Drag(MouseButton::Left) => square.map(Gesture::Drag),
                    MouseEventKind::Up(MouseButton::Left) => Some(Gesture::Release(square)),
                    _ => None,
                };
                Vec::from_iter(gesture.map(Self::Mouse))
            }
            event::Event::Resize(..) => vec![Self::Redraw],
            _ => Vec::new(),
        }
    }

    fn of_key(key: KeyEvent) -> Option<Self> {
        let arrow = |direction: Direction| Self::key(Key::Arrow(direction));
        if let (true, KeyCode::Char(letter)) =
            (key.modifiers.contains(KeyModifiers::CONTROL), key.code)
        {
            return match letter {
                'c' => Some(Self::Interrupt),
                'z' => Some(Self::Suspend),
                'l' => Some(Self::Redraw),
                // An Enter typed before the game had the terminal.
                'j' => Some(Self::SPACE),
                _ => None,
            };
        }
        Some(match key.code {
            KeyCode::Up | KeyCode::Char('k') => arrow(Direction::Up),
            KeyCode::Down | KeyCode::Char('j') => arrow(Direction::Down),
            KeyCode::Left | KeyCode::Char('h') => arrow(Direction::Left),
            KeyCode::Right | KeyCode::Char('l') => arrow(Direction::Right),
            KeyCode::Enter | KeyCode::Char(' ') => Self::SPACE,
            KeyCode::Esc => Self::ESCAPE,
            KeyCode::Char('.') => Self::key(Key::Tick),
            KeyCode::Char('i') => Self::Game(Input::Hint),
            KeyCode::Char('u') => Self::Undo,
            KeyCode::Char('U') => Self::Redo,
            KeyCode::Char('n') => Self::New,
            KeyCode::Char('r') => Self::Restart,
            KeyCode::Char('p') => Self::Pause,
            KeyCode::Char('a') => Self::Bot,
            KeyCode::Char('s') => Self::Levels,
            KeyCode::Char('e') => Self::Endless,
            KeyCode::Char('c') => Self::Classic,
            KeyCode::Char('?') => Self::Help,
            KeyCode::Char('q' | 'Q') => Self::Quit,
            _ => return None,
        })
    }
}
