//! The title screen and its menu.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::canvas::Canvas;
use super::palette::Role;
use super::text::{centred, choice, grouped, last_line, take};
use super::theme::QUIET;
use super::words::counted;
use super::{font, loading, map, notice};
use crate::app::page::MenuItem;
use crate::app::{Control, Model, Unearned};
use crate::engine::{Cell, Colour, Form, Mode, Piece};
use crate::keymap::KeyAction;
use crate::levels::{GameId, Level};

const WIDTH: u16 = 60;
const CANDY: [Piece; 7] = [
    Piece::Gem(Colour::Red, Form::Plain),
    Piece::Gem(Colour::Orange, Form::StripedDown),
    Piece::Gem(Colour::Yellow, Form::Plain),
    Piece::Bomb,
    Piece::Gem(Colour::Green, Form::Plain),
    Piece::Gem(Colour::Blue, Form::Wrapped),
    Piece::Gem(Colour::Purple, Form::Plain),
];

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, chosen: usize) {
    let (screen, items) = (canvas.area(), MenuItem::all());
    let entries = items.len() as u16;
    let (logo, candy, gap) = match screen.height {
        _ if !canvas.theme.has_sprites() => (1, 1, u16::from(screen.height > 16)),
        40.. => (8, 6, 1),
        26.. => (4, 4, 1),
        24.. => (3, 4, 1),
        18.. => (3, 0, 0),
        _ => (1, 0, 0),
    };
    let mut area = centred(screen, screen.width, logo + candy + entries + 3 * gap + 2);
    let place = centred(take(&mut area, logo), screen.width.saturating_sub(4), logo);
    font::write(canvas, "META CRUSH SAGA", place, [Role::Accent, Role::Gold], false);
    let motto = Line::styled("Every frame is computed by the Rust compiler", QUIET);
    canvas.put(motto.centered(), take(&mut area, 1 + gap));

    let pitch = (2 * candy).max(3);
    let row = centred(take(&mut area, candy), (pitch + 1) * CANDY.len() as u16, candy);
    if candy > 1 {
        let corner = (i32::from(row.x) - 2, 2 * i32::from(row.y) - 1);
        canvas.plate(corner, (i32::from(row.width) + 3, i32::from(pitch) + 2));
    }
    for (index, piece) in (0..).zip(CANDY) {
        let place = Rect { x: row.x + index * (pitch + 1), width: pitch, ..row };
        if candy > 1 {
            let centre = (f32::from(place.x + candy), f32::from(2 * place.y + candy));
            canvas.sprite(piece, centre, pitch.into(), 0.0, 0);
        } else {
            canvas.icon(Cell::of(piece), place);
        }
    }
    take(&mut area, gap);

    for (index, entry) in items.iter().copied().enumerate() {
        let ((name, about), line) = (describe(entry, model), centred(take(&mut area, 1), WIDTH, 1));
        canvas.put(choice(name, index == chosen) + Span::styled(format!("  {about}"), QUIET), line);
        canvas.button(line, Control::Choose(index));
    }
    take(&mut area, gap);
    let mut keys = vec![(KeyAction::Up, "choose"), (KeyAction::Confirm, "go")];
    if matches!(items[chosen], MenuItem::Dealt(mode) if model.progress.best(GameId::Dealt(mode)).is_some())
    {
        keys.insert(1, (KeyAction::Clear, "clear the best"));
    }
    canvas.legend(&keys, area);
    if let Some(heading) = loading::heading(model) {
        canvas.put(Clear, last_line(screen));
        canvas.put(Line::from(heading).centered(), last_line(screen));
    }
    notice::trouble_at_the_foot(canvas, model);
}

fn describe(entry: MenuItem, model: &Model) -> (&'static str, String) {
    match entry {
        MenuItem::Continue if model.is_newcomer() => {
            ("Continue", "a sample game, half played".into())
        }
        MenuItem::Continue if model.game().is_some_and(|game| game.pipeline.is_blank()) => {
            ("Continue", String::new())
        }
        MenuItem::Continue => {
            let (frame, (kind, _)) = (model.show.reel().frame(), model.heading());
            let mark = if model.unearned() == Some(Unearned::Changed) { ", edited" } else { "" };
            ("Continue", format!("{kind}, {} points{mark}", grouped(frame.position.score)))
        }
        MenuItem::Saga if model.is_newcomer() => ("Saga", "start at level 1".into()),
        MenuItem::Saga => ("Saga", map::stars(model, Level::all().iter())),
        MenuItem::Daily => ("Daily", daily(model)),
        MenuItem::Dealt(mode) => (mode.facts().title, dealt(model, mode)),
        MenuItem::Records => ("Records", "your bests and badges".into()),
        MenuItem::Watch => ("Watch the compiler", "the bot plays, and rustc works".into()),
        MenuItem::Settings => ("Settings", String::new()),
        MenuItem::Help => ("Help", String::new()),
        MenuItem::Quit => ("Quit", String::new()),
    }
}

fn dealt(model: &Model, mode: Mode) -> String {
    let best = model.progress.best(GameId::Dealt(mode));
    match (best.map(|it| (grouped(it.score), it.helped)), model.put_by(GameId::Dealt(mode))) {
        (Some((best, _)), Some(_)) => format!("a game under way; best {best}"),
        (None, Some(_)) => "a game under way".into(),
        (Some((best, helped)), None) => {
            format!("best {best}{}", if helped { ", with help" } else { "" })
        }
        (None, None) => mode.facts().about.into(),
    }
}

fn daily(model: &Model) -> String {
    let is_won = model.progress.is_won_on_time(model.today);
    match (model.progress.streak(model.today), is_won) {
        (_, false) if model.put_by(GameId::Daily(model.today)).is_some() => {
            "today's is under way".into()
        }
        (0, _) => "a new level every day".into(),
        (days, false) => format!("a streak of {} to keep up", counted(days, "day")),
        (days, true) => format!("today's is won: a streak of {}", counted(days, "day")),
    }
}
