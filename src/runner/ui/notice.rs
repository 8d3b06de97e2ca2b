//! The words round the board: what the player most needs to be told, and the compiler's line.

use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::text::wrapped;
use super::theme::{ALARM, BOLD, GOLD, GREEN, QUIET, Theme};
use crate::app::{Activity, Game, Life, Message, Model, Pace, Player};
use crate::engine::{Ending, Status};
use crate::levels::Level;
use crate::save::Travel;
use crate::wire::Frame;

const MOST_TROUBLE_LINES: u16 = 10;

/// Refusals, failures and warnings, with how many lines they take.
pub fn trouble(model: &Model, width: u16) -> (Paragraph<'_>, u16) {
    let texts =
        model.game().and_then(|game| game.trouble.as_ref()).into_iter().chain(&model.warnings);
    let mut lines = Vec::from_iter(texts.flat_map(|text| text.lines()).map(Line::from));
    lines.iter_mut().take(1).for_each(|first| first.style = BOLD.fg(ALARM));
    let (paragraph, height) = wrapped(lines, width);
    (paragraph, height.min(MOST_TROUBLE_LINES))
}

/// The one thing that the player most needs to be told.
pub fn foremost(model: &Model, theme: Theme) -> Option<Span<'static>> {
    let (reel, bold) = (model.show.reel(), |text: &'static str| Some(Span::styled(text, BOLD)));
    let Some(game) = model.game() else {
        return bold(match model.pace {
            _ if reel.next_of_replay(false).is_none() => "End of the replay",
            Pace::Paused => "Replay, paused",
            Pace::Running => "Replay",
        });
    };
    if let Some((wait, waited)) = model.long_wait() {
        return Some(Span::styled(
            if theme.dumb { wait.to_string() } else { wait.after(waited) },
            BOLD,
        ));
    }
    match (&game.message, reel.frame().status) {
        _ if matches!(model.life, Life::Quitting(_)) && game.is_waiting() => bold("Saving"),
        (Some(Message::Nowhere(Travel::Undo)), _) => bold("Nothing to undo"),
        (Some(Message::Nowhere(Travel::Redo)), _) => {
            bold("Nothing to redo. With Caps Lock on, u is U")
        }
        (Some(Message::OtherAlphabet), _) => {
            bold("The keys are Latin letters: switch your keyboard's layout")
        }
        (Some(Message::NoBoard(refusal)), _) => {
            let cause = refusal.lines().next()?.trim_start_matches("error: ");
            Some(Span::styled(format!("The pasted text was ignored: {cause}"), BOLD))
        }
        (_, Status::Over(how)) => Some(ending(reel.frame(), how, theme)),
        (Some(Message::Refused(_)), _) => Some(Span::styled(
            "Swap refused: try another neighbour, or Esc to let go",
            BOLD.fg(ALARM),
        )),
        _ if model.pace == Pace::Paused => bold("Paused: . steps one tick, p goes on"),
        _ if game.player == Player::Bot => {
            Some(Span::styled("The bot is playing: a stops it", BOLD.fg(GREEN)))
        }
        _ => Some(Span::styled(format!("Hint: swap {}", reel.frame().hud.hint?), BOLD.fg(GREEN))),
    }
}

fn ending(frame: &Frame, how: Ending, theme: Theme) -> Span<'static> {
    let Ending::Won { stars } = how else {
        let again = if frame.hud.goals.is_empty() { "n new game" } else { "r retry" };
        let words = format!("Game over: {how}. {again} · u undo · s levels");
        return Span::styled(words, BOLD.fg(ALARM));
    };
    let onward = match Level::of(frame).map(Level::next) {
        Some(Some(_)) => "n next level",
        Some(None) => "The saga is over. n endless play",
        None => "n new game",
    };
    let text = format!(" You won! {} {onward} · r retry · s levels ", theme.stars(stars));
    Span::styled(text, BOLD.fg(GOLD).reversed())
}

pub fn counters(activity: &Activity) -> Span<'static> {
    let Activity { builds, frames, keys, keys_from_reel, last_build, .. } = activity;
    let last = last_build.as_millis();
    let text = format!(
        "builds {builds} · last {last} ms · frames baked {frames} · keys from reel {keys_from_reel}/{keys}"
    );
    Span::styled(text, QUIET)
}

/// Said while a key has no baked frame yet.
pub fn waiting(model: &Model) -> Option<Span<'static>> {
    let waits = model.game().is_some_and(Game::is_waiting);
    waits.then(|| Span::styled("building", BOLD.fg(GOLD)))
}

pub fn keys(model: &Model) -> &'static [(&'static str, &'static str)] {
    match model.game() {
        None => &[("p", "pause"), (".", "step"), ("q", "quit")],
        Some(_) => &[
            ("arrows", "move"),
            ("space", "swap"),
            ("s", "saga levels"),
            ("i", "hint"),
            ("u", "undo"),
            ("?", "help"),
            ("q", "quit"),
        ],
    }
}
