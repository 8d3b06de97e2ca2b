//! The words below the board: what the player most needs to be told.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph};

use super::canvas::Canvas;
use super::panel::shortest_fuse;
use super::text::wrapped;
use super::theme::{ALARM, BOLD, GOLD, GREEN, QUIET, Theme};
use super::words::counted;
use super::{board, duel, icons, survival, tile, tutorial};
use crate::app::{
    Control, CurrentGame, Destination, Message, Model, Pace, Page, Player, RunState, Show,
    SwapStyle, Unearned,
};
use crate::engine::{DuelResult, Ending, Portal, Status};
use crate::keymap::KeyAction;
use crate::save::HistoryStep;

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
    let (reel, bold) = (model.show.reel(), |text: &str| Some(Span::styled(text.to_owned(), BOLD)));
    let key = |action: KeyAction| model.settings.keys.name(action);
    let Some(game) = model.game() else {
        return bold(match model.pace {
            _ if matches!(&model.show, Show::Replay(replay) if replay.is_over()) => {
                "End of the replay"
            }
            Pace::Paused => "Replay, paused",
            Pace::Running => "Replay",
        });
    };
    if let Some((wait, waited)) = model.long_wait().filter(|_| !game.pipeline.is_blank()) {
        return Some(Span::styled(
            if theme.dumb { wait.to_string() } else { wait.after(waited) },
            BOLD,
        ));
    }
    match (&game.message, reel.frame().status) {
        _ if matches!(model.run_state, RunState::Quitting(_)) && game.is_waiting() => {
            bold("Saving")
        }
        (Some(Message::Nowhere(HistoryStep::Undo)), _) => bold("Nothing to undo"),
        (Some(Message::Nowhere(HistoryStep::Redo)), _) => {
            let is_shifted = key(KeyAction::Redo) == key(KeyAction::Undo).to_uppercase();
            let caps = format!(
                ". With Caps Lock on, {} is {}",
                key(KeyAction::Undo),
                key(KeyAction::Redo)
            );
            bold(&format!("Nothing to redo{}", if is_shifted { &caps } else { "" }))
        }
        (Some(Message::OtherAlphabet), _) => {
            bold("The keys are Latin letters: switch your keyboard's layout")
        }
        (Some(Message::NoBoard(refusal)), _) => {
            let cause = refusal.lines().next()?.trim_start_matches("error: ");
            Some(Span::styled(format!("The pasted text was ignored: {cause}"), BOLD))
        }
        (Some(Message::RulesSaved), _) if game.is_current() => {
            bold(match game.history.has_edited_rules {
                true => "Playing the edited rules. This game does not count",
                false => "Playing the usual rules again",
            })
        }
        (Some(Message::Restarted), _) if !theme.plain => {
            bold(&format!("Restarted: {} goes back to the game", key(KeyAction::Undo)))
        }
        (Some(Message::StaleSolution), _) => bold("The solution does not fit this level any more"),
        (Some(Message::NewGems), _) => bold("The same board, with new gems to come"),
        _ if matches!(model.page, Page::Result(_)) => None,
        // That ending is of the board before the one that is refused.
        (_, Status::Over(_)) if game.trouble.is_some() => None,
        (_, Status::Over(how)) => Some(ending(model, how, theme)),
        (Some(Message::Refused(_)), _) if game.swap_style == SwapStyle::TwoKeys => {
            Some(Span::styled("Swap refused: it must line up three", BOLD.fg(ALARM)))
        }
        (Some(Message::Refused(_)), _) => Some(Span::styled(
            format!("Swap refused: try another neighbour, or {} to let go", key(KeyAction::Back)),
            BOLD.fg(ALARM),
        )),
        _ if model.pace == Pace::Paused => bold(&format!(
            "Paused: {} steps one tick, {} goes on",
            key(KeyAction::Tick),
            key(KeyAction::Pause)
        )),
        _ if game.is_watching() => {
            let who = match game.player {
                Player::Bot => "The bot is playing",
                Player::Solution => "This is the level's solution",
                Player::Person => "This board is not saved",
            };
            Some(Span::styled(format!("{who}: {} goes back", key(KeyAction::Back)), BOLD.fg(GREEN)))
        }
        _ if game.player == Player::Bot => Some(Span::styled(
            format!("The bot is playing: {} stops it", key(KeyAction::Bot)),
            BOLD.fg(GREEN),
        )),
        _ => {
            let lesson = model
                .lesson()
                .map(|swap| tutorial::next_step(model, game, model.hint().unwrap_or(swap)));
            let hint = || Some(format!("Hint: swap {}", model.hint()?));
            let advice = lesson.or_else(hint).map(|words| Span::styled(words, BOLD.fg(GREEN)));
            advice
                .or_else(|| duel::remark(model))
                .or_else(|| remark(model).filter(|_| !theme.plain))
                .or_else(|| unearned(model, theme))
        }
    }
}

/// Why a game that looks as if it counts does not. The panel has a word for it all along, so where
/// there is one this goes with the first key.
fn unearned(model: &Model, theme: Theme) -> Option<Span<'static>> {
    let why =
        model.unearned().filter(|_| theme.plain || model.game().is_some_and(|it| !it.played))?;
    let is_for_play = model.game().is_some_and(|game| game.tried_file_on_board().is_none());
    (is_for_play && matches!(why, Unearned::Changed | Unearned::EditedRules | Unearned::Early))
        .then(|| Span::styled(reason(why), BOLD))
}

pub fn reason(why: Unearned) -> &'static str {
    match why {
        Unearned::Watching => "This game is only for show",
        Unearned::Bot => "The bot played, so this does not count",
        Unearned::ForRival => "A swap was typed for the rival, so this does not count",
        Unearned::EditedRules => "The rules were edited, so this does not count",
        Unearned::Changed => "This game was edited, so it does not count",
        Unearned::Custom => "Only a level or a usual deal counts",
        Unearned::Early => "This day has not come, so this is practice",
    }
}

/// Of the finale, of the terrain under the cursor, or of a fuse that is nearly out.
fn remark(model: &Model) -> Option<Span<'static>> {
    let (frame, cursor) = (model.show.reel().frame(), model.show.reel().pointer.cursor);
    if frame.is_in_finale() {
        return Some(Span::styled("Finale! A key skips it", BOLD.fg(GOLD)));
    }
    let (terrain, mut words) = (&frame.position.terrain, Vec::new());
    for Portal { entry, exit } in
        terrain.portals().filter(|it| cursor == it.entry || cursor == it.exit)
    {
        words.push(format!("Portal from {entry} to {exit}"));
    }
    words.extend(
        terrain.links().filter(|it| it.from == cursor).map(|it| format!("Belt to {}", it.to)),
    );
    for cannon in terrain
        .cannons()
        .iter()
        .filter(|it| board::first_cell(&frame.position.board, it.column) == cursor)
    {
        let when = if cannon.loaded {
            "is loaded".into()
        } else {
            format!("in {}", counted(cannon.wait.into(), "swap"))
        };
        let fuse = cannon.piece.fuse().map(|moves| format!("fuse of {moves}"));
        let piece = fuse.as_deref().unwrap_or(icons::name(cannon.piece));
        words.push(format!("Cannon: {piece} {when}"));
    }
    let fuse = shortest_fuse(frame).filter(|&moves| 0 < moves && moves <= tile::SHORT_FUSE);
    let style = if fuse.is_some() { BOLD.fg(ALARM) } else { QUIET };
    words.extend(fuse.map(|moves| format!("A fuse runs out in {}", counted(moves.into(), "move"))));
    let wave = survival::announcement(&frame.position);
    let style = if fuse.is_none() && wave.is_some() { BOLD.fg(GOLD).reversed() } else { style };
    words.extend(wave);
    (!words.is_empty() && !frame.is_moving()).then(|| Span::styled(words.join(" · "), style))
}

fn ending(model: &Model, how: Ending, theme: Theme) -> Span<'static> {
    let (words, control) = model.way_on();
    let retries = control == Control::Go(Destination::Restart);
    let actions = [
        KeyAction::Next,
        KeyAction::Restart,
        KeyAction::Undo,
        KeyAction::Saga,
        KeyAction::Menu,
        KeyAction::Back,
    ];
    let [next, retry, undo, saga, menu, back] = actions.map(|it| model.settings.keys.name(it));
    if model.game().is_some_and(CurrentGame::is_watching) {
        return Span::styled(format!("That is the end: {back} goes back"), BOLD.fg(GREEN));
    }
    if let Ending::Duel(result) = how {
        let words = format!(
            "{}. {next} new game · {undo} undo · {menu} menu",
            duel::verdict(model, result)
        );
        return Span::styled(words, BOLD.fg(if result == DuelResult::Lost { ALARM } else { GOLD }));
    }
    let Ending::Won { stars } = how else {
        let again = if retries { retry + " retry" } else { next + " new game" };
        let words = format!("Game over: {how}. {again} · {undo} undo · {saga} saga");
        return Span::styled(words, BOLD.fg(ALARM));
    };
    let onward = if retries { String::new() } else { format!("{next} {words} · ") };
    let over = if model.is_saga_over() { "The saga is over · " } else { "" };
    let text =
        format!(" You won! {} · {over}{onward}{retry} retry · {saga} saga ", theme.stars(stars));
    Span::styled(text, BOLD.fg(GOLD).reversed())
}

/// Said while a key has no baked frame yet.
pub fn waiting(model: &Model) -> Option<Span<'static>> {
    let waits = model.game().is_some_and(CurrentGame::is_waiting);
    waits.then(|| Span::styled("building", BOLD.fg(GOLD)))
}

pub fn too_small(canvas: &mut Canvas<'_>, width: u16, height: u16) {
    let Rect { width: have_width, height: have_height, .. } = canvas.area();
    let text = format!(
        "The terminal is too small: this board needs {width}x{height}, \
         and there is {have_width}x{have_height}. Enlarge the window, or press {} to quit.",
        canvas.keys.name(KeyAction::Quit)
    );
    canvas.put(wrapped(Span::styled(text, BOLD), have_width).0, canvas.area());
}

/// For the pages that have no place of their own for it.
pub fn trouble_at_the_foot(canvas: &mut Canvas<'_>, model: &Model) {
    let (screen, (trouble, lines)) = (canvas.area(), trouble(model, canvas.area().width));
    let area = Rect { y: screen.height.saturating_sub(lines), height: lines, ..screen };
    canvas.put(Clear, area);
    canvas.put(trouble.style(BOLD), area);
}
