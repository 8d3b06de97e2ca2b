//! The title screen and its menu.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::palette::Role;
use super::text::{centred, grouped, last_line, take};
use super::theme::{BOLD, HEADING, QUIET};
use super::words::counted;
use super::{curtain, font, map, notice};
use crate::app::page::Entry;
use crate::app::{Control, Model};
use crate::engine::{Cell, Colour, Form, Piece};
use crate::levels::{Contest, Level};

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
    let (screen, entries) = (canvas.area(), Entry::ALL.len() as u16);
    let (logo, candy, gap) = match screen.height {
        _ if !canvas.theme.has_sprites() => (1, 1, u16::from(screen.height > 16)),
        40.. => (8, 6, 1),
        22.. => (4, 4, 1),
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

    for (index, entry) in Entry::ALL.into_iter().enumerate() {
        let ((name, about), line) = (describe(entry, model), centred(take(&mut area, 1), WIDTH, 1));
        canvas.put(choice(name, index == chosen) + Span::styled(format!("  {about}"), QUIET), line);
        canvas.button(line, Control::Choose(index));
    }
    take(&mut area, gap);
    canvas.legend(&[("arrows", "choose", None), ("Enter", "go", Some(Control::SPACE))], area);
    canvas.put(curtain::heading(model).map(|it| Line::from(it).centered()), last_line(screen));
    notice::trouble_at_the_foot(canvas, model);
}

/// A line of a menu.
pub fn choice(name: &str, chosen: bool) -> Span<'static> {
    let (sign, style) = if chosen { ('▸', HEADING.reversed()) } else { (' ', BOLD) };
    Span::styled(format!(" {sign} {name:<19}"), style)
}

fn describe(entry: Entry, model: &Model) -> (&'static str, String) {
    let best = |contest: Contest, otherwise: &str| match model.progress.best(contest) {
        Some(best) => {
            format!("best {}{}", grouped(best.score), if best.helped { ", with help" } else { "" })
        }
        None => otherwise.into(),
    };
    match entry {
        Entry::Continue if model.is_newcomer() => ("Continue", "a sample game, half played".into()),
        Entry::Continue if model.game().is_some_and(|game| game.pipeline.is_blank()) => {
            ("Continue", String::new())
        }
        Entry::Continue => {
            let (frame, (kind, _)) = (model.show.reel().frame(), model.heading());
            ("Continue", format!("{kind}, {} points", grouped(frame.hud.score)))
        }
        Entry::Saga if model.is_newcomer() => ("Saga", "start at level 1".into()),
        Entry::Saga => ("Saga", map::stars(model, Level::all().iter())),
        Entry::Daily => ("Daily", daily(model)),
        Entry::Classic => ("Classic", best(Contest::Classic, "thirty moves, for a high score")),
        Entry::Endless => ("Endless", best(Contest::Endless, "every special, and no end")),
        Entry::Watch => ("Watch the compiler", "the bot plays, and rustc works".into()),
        Entry::Settings => ("Settings", String::new()),
        Entry::Help => ("Help", String::new()),
        Entry::Quit => ("Quit", String::new()),
    }
}

fn daily(model: &Model) -> String {
    let is_won = model.progress.best(Contest::Daily(model.today)).is_some();
    match (model.progress.streak(model.today), is_won) {
        (0, false) => "a new level every day".into(),
        (0, true) => "today's is won".into(),
        (days, false) => format!("a streak of {} to keep up", counted(days, "day")),
        (days, true) => format!("today's is won: a streak of {}", counted(days, "day")),
    }
}
