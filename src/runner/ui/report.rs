//! The words of a result. A win reads like cargo's `Finished` and a loss like a diagnostic, but
//! neither has an error's code or a file's name: they are the game's, and not the compiler's.

use ratatui::text::{Line, Span};

use super::text::grouped;
use super::theme::{ALARM, BOLD, GOLD, GREEN, HEADING, PLAIN, QUIET, Theme};
use super::words::counted;
use super::{icons, map, notice, survival};
use crate::app::page::{self, GameOver};
use crate::app::{Control, Destination, Model};
use crate::engine::{Aim, DuelResult, Ending, Mode, Position, Rival};
use crate::keymap::KeyAction;
use crate::levels::{EPISODE, GameId, Level};
use crate::save::{Earned, Help};
use crate::wire::frame::Remaining;

/// How the game went, and what would have done better.
pub fn outcome(model: &Model, ending: Ending, theme: Theme) -> Vec<Line<'static>> {
    let (frame, (game, _)) = (model.show.reel().frame(), model.heading());
    let Position { score, duel, wave, .. } = frame.position;
    let unit = if model.mode().facts().counts_moves && model.mode() != Mode::Duel {
        "move"
    } else {
        "swap"
    };
    let swaps = counted(model.record().map_or(0, |it| it.swaps()), unit);
    let finished = |words: String| Span::styled("Finished ", BOLD.fg(GREEN)) + words.into();
    let lost =
        |why: String| Span::styled("lost", BOLD.fg(ALARM)) + Span::styled(format!(": {why}"), BOLD);
    let place = |place: &str| {
        Span::styled(" --> ", HEADING) + Span::from(format!("{place}, after {swaps}"))
    };
    let aside = |kind: &str, words: String| {
        Span::styled("  = ", HEADING) + Span::styled(format!("{kind}: "), BOLD) + Span::from(words)
    };
    let margin = icons::so_many(score.abs_diff(duel.against), Aim::Score);
    match ending {
        Ending::Won { stars } => {
            let next = frame.star_scores.and_then(|it| it.get(stars as usize).copied());
            let short = |needed: u64| {
                format!(
                    "{} short of {}",
                    grouped(needed.saturating_sub(score)),
                    theme.stars(stars + 1)
                )
            };
            let mut lines = vec![finished(format!("{game} in {swaps}"))];
            lines.extend(next.map(|needed| aside("note", short(needed))));
            lines
        }
        Ending::Duel(DuelResult::Lost) if duel.rival != Rival::Friend => vec![
            lost(format!("rustc is {margin} ahead")),
            aside("help", "a swap that makes a special costs no turn".into()),
        ],
        Ending::Duel(DuelResult::Drawn) => {
            vec![finished(format!("{game} in {swaps}, level on points"))]
        }
        Ending::Duel(_) => vec![finished(format!("{game} in {swaps}, won by {margin}"))],
        // With no goal, this is the only end that there is.
        Ending::OutOfMoves if frame.goals.is_empty() => {
            vec![finished(format!("{game} after {swaps}: {ending}"))]
        }
        Ending::FuseRanOut | Ending::OutOfMoves | Ending::NoLegalSwap | Ending::NoShuffle => {
            let game =
                if model.mode() == Mode::Survival { format!("Wave {}", wave.number) } else { game };
            let board = &frame.position.board;
            let fuse = board.size().squares().find(|&it| board.piece(it).fuse() == Some(0));
            let game = fuse.map_or(game.clone(), |square| format!("{game}, on {square}"));
            let mut lines = vec![lost(ending.to_string()), place(&game)];
            lines.extend(missing(&frame.goals).map(|it| aside("note", it)));
            lines.push(aside("help", help(model, ending)));
            lines
        }
    }
}

fn missing(goals: &[Remaining]) -> Option<String> {
    let short = |goal: &Remaining| icons::so_many(goal.left, goal.aim);
    let list = Vec::from_iter(goals.iter().filter(|goal| goal.left > 0).map(short));
    (!list.is_empty()).then(|| format!("{} to go", list.join(", ")))
}

fn help(model: &Model, ending: Ending) -> String {
    let key = |action: KeyAction| model.settings.keys.name(action);
    match model.level().filter(|_| model.offers(&Control::Go(Destination::Solution))) {
        Some(level) => {
            let moves = counted(level.solution().len(), "move");
            format!("the solution takes {moves}, and {} shows it", key(KeyAction::Solution))
        }
        None if ending == Ending::FuseRanOut => "to put a fuse out, clear its gem".into(),
        None => format!("{} takes the last swap back", key(KeyAction::Undo)),
    }
}

/// What the result means for the player's journey, and then how it was made.
pub fn remarks(model: &Model, over: GameOver) -> Vec<Line<'static>> {
    let news = news(model).map(|news| Line::styled(news, PLAIN.fg(GOLD)));
    news.into_iter().chain(marks(model, over).map(|marks| Line::styled(marks, QUIET))).collect()
}

fn news(model: &Model) -> Option<String> {
    let (frame, progress) = (model.show.reel().frame(), &model.progress);
    if model.is_saga_over() {
        return Some(format!("The saga is over, with {}", map::stars(model, Level::all().iter())));
    }
    if let Some(run) = model.earned.as_ref().and_then(|it| it.win.best.runs.first()) {
        let place = survival::runs(model).iter().position(|it| it == run)?;
        return Some(format!("Number {} of your best runs", place + 1));
    }
    match model.level().filter(|_| frame.stars().is_some() && model.unearned().is_none())?.id {
        GameId::Level(number) if number == Level::all().len() => {
            Some(format!("{} still to win", counted(page::unwon(progress).count(), "level")))
        }
        GameId::Level(number) if number % EPISODE == 0 => {
            let mut names = Level::episodes().skip(number / EPISODE - 1).map(|it| it.0);
            names.next().zip(names.next()).map(|(old, new)| format!("From {old}, on to {new}"))
        }
        GameId::Daily(day) if progress.is_won_on_time(day) => {
            Some(format!("A streak of {}", counted(progress.streak(model.today), "day")))
        }
        GameId::Daily(_) => Some("A streak needs a win on the day".into()),
        GameId::Level(_) | GameId::Own(_) | GameId::Dealt(_) | GameId::Duel(_) => None,
    }
}

fn marks(model: &Model, over: GameOver) -> Option<&'static str> {
    let record = model.record()?;
    let is_kept =
        over.ending.stars().is_some() || over.new_best || matches!(over.ending, Ending::Duel(_));
    let has_choice_of_gems = model.offers(&Control::Go(Destination::NewGems));
    Some(match (model.unearned(), is_kept && record.help == Help::Some) {
        _ if model.game()?.tried_file_on_board().is_some() => {
            "Each save of the file starts it again"
        }
        (Some(why), _) => notice::reason(why),
        _ if model.earned.as_ref().is_some_and(Earned::is_replayed) => {
            "Only the first result of a deal is kept"
        }
        (None, true) if record.new_gems => "With new gems, and a hint or an undo",
        (None, false) if record.new_gems => "With new gems",
        (None, true) if has_choice_of_gems => "With the level's own gems, and a hint or an undo",
        (None, false) if has_choice_of_gems => "With the level's own gems",
        (None, true) => "With a hint or an undo",
        (None, false) => return None,
    })
}
