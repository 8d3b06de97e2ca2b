//! A question, on a card over the page that it was asked on.

use ratatui::text::{Line, Span};

use super::canvas::{Binding, Canvas};
use super::duel;
use super::text::{centred, grouped, leave, wrapped};
use super::theme::{BOLD, QUIET};
use super::words::counted;
use crate::app::Model;
use crate::app::page::{Question, rival_name};
use crate::engine::Mode;
use crate::engine::read::Document;
use crate::keymap::KeyAction;
use crate::levels::GameId;

const WIDTH: u16 = 58;

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, question: Question) {
    let yes_or = |yes: &'static str, no: &'static str| -> Vec<Binding> {
        vec![(KeyAction::Share, yes), (KeyAction::Back, no)]
    };
    let (asked, detail, keys) = match question {
        Question::HandToBot => (
            "Let the bot play this game?".into(),
            "After its first move the game earns nothing.".into(),
            yes_or("let it play", "play on"),
        ),
        Question::NewGame => (
            "Leave this game for a new board?".into(),
            match model.record().and_then(|record| record.id) {
                Some(GameId::Dealt(_) | GameId::Duel(_)) => {
                    "The new game replaces it at its first swap.".into()
                }
                _ => "It is put by until you choose its level again.".into(),
            },
            yes_or("new board", "play on"),
        ),
        Question::Clear(id) => (
            format!("{}: clear your result?", name(model, id)),
            match model.progress.best(id).cloned().unwrap_or_default() {
                best if best.duels.is_empty() => {
                    format!("Your best is {} points. This cannot be undone.", grouped(best.score))
                }
                best => format!("You have {}. This cannot be undone.", duel::tally(&best)),
            },
            yes_or("clear it", "keep it"),
        ),
        Question::GoOn(id) => (
            format!("{}: go on with your game?", name(model, id)),
            standing(model, id).unwrap_or_default(),
            vec![
                (KeyAction::Back, "back"),
                (KeyAction::Next, "new game"),
                (KeyAction::Confirm, "go on"),
            ],
        ),
    };
    let (screen, asked): (_, String) = (canvas.area(), asked);
    let lines = vec![Line::styled(asked, BOLD), Line::from(Span::styled(detail, QUIET))];
    let (words, height) = wrapped(lines, WIDTH.min(screen.width).saturating_sub(4));
    canvas.dim();
    let mut inside = canvas.card(centred(screen, WIDTH, height + 5), "");
    let above = leave(&mut inside, 1);
    canvas.put(words.centered(), centred(above, above.width, height));
    canvas.legend(&keys, inside);
}

pub fn name(model: &Model, id: GameId) -> String {
    match id {
        GameId::Level(number) => format!("Level {number}"),
        GameId::Own(_) => model.catalog.find(id).map_or("Your level", |it| it.name()).into(),
        GameId::Daily(day) => day.strftime("%-d %B").to_string(),
        GameId::Dealt(mode) => mode.facts().title.into(),
        GameId::Duel(rival) => format!("Against {}", rival_name(rival)),
    }
}

/// How the game that was put by stands.
fn standing(model: &Model, id: GameId) -> Option<String> {
    let record = model.put_by(id)?;
    let position = Document::read(record.frame()?).ok()?.state.position;
    let mode = if let GameId::Dealt(mode) = id { mode } else { position.mode };
    let mut words = format!("It stands at {} points", grouped(position.score));
    if mode == Mode::Duel {
        words += &format!(" to {}", grouped(position.duel.against));
    }
    if mode.facts().counts_moves {
        words += &format!(", with {} left", counted(position.moves as usize, "move"));
    }
    Some(words + if record.counts() { "." } else { ". It earns nothing." })
}
