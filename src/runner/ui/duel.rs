//! A duel on screen: the choice of a rival, the tug of war, and what the compiler weighed.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::effects::Effects;
use super::font;
use super::text::{centred, choice, grouped, take};
use super::theme::{BOLD, GOLD, GREEN, HEADING, PLAIN, QUIET};
use crate::app::page::rival_name;
use crate::app::{Control, Model};
use crate::engine::{Candidate, DuelResult, Mode, Position, Rival, Side};
use crate::keymap::KeyAction;
use crate::levels::GameId;
use crate::save::Best;
use crate::wire::answer::Reply;

/// Each side's colour.
const STYLES: [Style; 2] = [BOLD.fg(GREEN), HEADING];

fn about(rival: Rival) -> &'static str {
    match rival {
        Rival::O0 => "It makes any plain swap, and leaves the specials to you.",
        Rival::O1 => "It takes the most points in sight, and never looks ahead.",
        Rival::O2 => "It follows each cascade, and looks twice at the best two.",
        Rival::O3 => "It weighs your best answer to every swap.",
        Rival::Friend => "Two players take turns at this keyboard.",
    }
}

fn position(model: &Model) -> &Position {
    &model.show.reel().frame().position
}

fn names(model: &Model) -> [&'static str; 2] {
    if position(model).duel.rival == Rival::Friend {
        ["Player 1", "Player 2"]
    } else {
        ["You", "rustc"]
    }
}

/// As "3 won, 5 lost, 1 drawn".
pub fn tally(best: &Best) -> String {
    let part = |result: &DuelResult| {
        let games = best.duels.values().filter(|it| it.result == *result);
        let helped = games.clone().filter(|it| it.helped && it.result == DuelResult::Won).count();
        let help = if helped > 0 { format!(" ({helped} with help)") } else { String::new() };
        format!("{} {result}{help}", games.count())
    };
    Vec::from_iter(DuelResult::ALL.iter().map(part)).join(", ")
}

/// The page on which a rival is chosen.
pub fn rivals(canvas: &mut Canvas<'_>, model: &Model, chosen: usize) {
    let mut inside = canvas.card(centred(canvas.area(), 70, 14), "Duel");
    for rule in [
        "Take turns on one board. After 20 turns, the higher score wins.",
        "A swap that makes a special is free, and you go again.",
    ] {
        canvas.put(Line::styled(rule, QUIET).centered(), take(&mut inside, 1));
    }
    take(&mut inside, 1);
    for (index, &rival) in Rival::ALL.iter().enumerate() {
        let (id, line) = (GameId::Duel(rival), take(&mut inside, 1));
        let words = match model.put_by(id) {
            Some(_) => "a game under way".into(),
            None => model.progress.best(id).map(tally).unwrap_or_default(),
        };
        canvas.put(
            choice(&rival_name(rival), index == chosen) + Span::styled(format!("  {words}"), QUIET),
            line,
        );
        canvas.button(line, Control::Choose(index));
    }
    take(&mut inside, 1);
    canvas.put(Line::from(about(Rival::ALL[chosen])).centered(), take(&mut inside, 2));
    let mut keys = vec![(KeyAction::Up, "choose")];
    let has_results = model.progress.best(GameId::Duel(Rival::ALL[chosen])).is_some();
    keys.extend(has_results.then_some((KeyAction::Clear, "clear")));
    keys.extend([(KeyAction::Confirm, "play"), (KeyAction::Back, "back")]);
    canvas.legend(&keys, inside);
}

/// As they stand while points are still on their way.
fn scores(model: &Model, effects: &Effects) -> [u64; 2] {
    let Position { score, duel, .. } = position(model);
    [score.saturating_sub(effects.unscored[0]), duel.against.saturating_sub(effects.unscored[1])]
}

/// The name of a side, with a pointer if it is its turn.
fn side_name(model: &Model, side: Side) -> String {
    let has_turn =
        position(model).duel.turn == side && model.show.reel().frame().ending().is_none();
    format!("{}{}", if has_turn { "▸ " } else { "" }, names(model)[side as usize])
}

/// A bar that the two sides share by their points.
fn tug_of_war([yours, theirs]: [u64; 2], width: u16) -> Line<'static> {
    // Or the first swap would take the whole bar.
    const HEAD_START: f64 = 500.0;
    let share = (yours as f64 + HEAD_START) / (yours as f64 + theirs as f64 + 2.0 * HEAD_START);
    let left = (share * f64::from(width)).round() as usize;
    Span::styled("█".repeat(left), STYLES[0])
        + Span::styled("▒".repeat(usize::from(width) - left), STYLES[1])
}

/// The panel beside the board, below its heading.
pub fn column(canvas: &mut Canvas<'_>, model: &Model, effects: &Effects, mut area: Rect) {
    let scores = scores(model, effects);
    let side = |side: Side| {
        let style = STYLES[side as usize];
        [
            Line::styled(side_name(model, side), style),
            Line::styled(grouped(scores[side as usize]), BOLD),
        ]
    };
    let ([you, yours], [rival, theirs]) = (side(Side::You), side(Side::Rival));
    let left = Span::styled(grouped(position(model).moves), BOLD);
    let turns = Span::styled("Turns ", QUIET) + left.clone();
    let free = Line::styled(if model.motion.is_free { "Free swap!" } else { "" }, BOLD.fg(GOLD));
    let bar = tug_of_war(scores, area.width);
    for line in
        [you, yours, bar, theirs.right_aligned(), rival.right_aligned(), Line::default(), turns]
    {
        canvas.put(line, take(&mut area, 1));
    }
    font::number(canvas, &left, 1, &mut area);
    canvas.put(free, area);
}

/// The same as labels and values, for a narrow window.
pub fn counts(model: &Model, effects: &Effects) -> Vec<(String, Span<'static>)> {
    let scores = scores(model, effects);
    let side = |&it: &Side| {
        (side_name(model, it), Span::styled(grouped(scores[it as usize]), STYLES[it as usize]))
    };
    let turns = ("Turns".into(), Span::styled(grouped(position(model).moves), BOLD));
    Side::ALL.iter().map(side).chain([turns]).collect()
}

/// The reply that is about to be made, or else the one that was the last swap.
fn reply(model: &Model) -> Option<Reply> {
    let game = model.game()?;
    if game.pipeline.reel.frame().awaits_reply() {
        game.pipeline.reply()
    } else {
        game.activity.reply
    }
}

fn figures(Reply { choice, took }: Reply) -> String {
    let (swap, seconds) = (choice.swap, took.as_secs_f32());
    match choice.positions {
        0 => format!("rustc guessed in {seconds:.1} s: {swap}"),
        1 => format!("rustc weighed 1 position in {seconds:.1} s: {swap}"),
        count => format!("rustc weighed {count} positions in {seconds:.1} s: {swap}"),
    }
}

/// For the line below the board.
pub fn remark(model: &Model) -> Option<Span<'static>> {
    let frame = model.show.reel().frame();
    let (turn, is_free) = (frame.position.duel.turn, model.motion.is_free);
    let words = match reply(model).map(figures) {
        _ if frame.position.mode != Mode::Duel => return None,
        Some(figures) if turn == Side::You => format!("Your turn. {figures}"),
        Some(figures) => figures,
        None if frame.awaits_reply() => "rustc is thinking".into(),
        None if is_free => "That made a special, so it was free: go again".into(),
        None if frame.is_moving() || frame.position.duel.rival != Rival::Friend => return None,
        None => format!("{}'s turn", names(model)[turn as usize]),
    };
    Some(Span::styled(words, STYLES[turn as usize]))
}

/// The rival's best swaps, for the compiler's pane: as a list if there is room, or else on a line.
pub fn candidates(model: &Model, is_roomy: bool) -> Vec<Line<'static>> {
    let Some(Reply { choice, .. }) = reply(model).filter(|it| it.choice.positions > 0) else {
        return Vec::new();
    };
    let words = |Candidate { swap, worth }| {
        let style = if swap == choice.swap { STYLES[1] } else { PLAIN };
        Span::styled(format!(" {swap} {worth:+}"), style)
    };
    let best = choice.candidates.into_iter().flatten().map(words);
    match is_roomy {
        true => [Span::styled("The rival's best swaps", QUIET)]
            .into_iter()
            .chain(best)
            .map(Line::from)
            .collect(),
        false => vec![Line::from_iter(
            [Span::styled("Its best:", QUIET)].into_iter().chain(best.take(2)),
        )],
    }
}

pub fn verdict(model: &Model, result: DuelResult) -> &'static str {
    match (result, position(model).duel.rival == Rival::Friend) {
        (DuelResult::Drawn, _) => "A draw",
        (DuelResult::Won, false) => "You won",
        (DuelResult::Lost, false) => "You lost",
        (DuelResult::Won, true) => "Player 1 won",
        (DuelResult::Lost, true) => "Player 2 won",
    }
}

pub fn final_scores(canvas: &mut Canvas<'_>, model: &Model, mut area: Rect) {
    let (scores, line) = (scores(model, &Effects::default()), take(&mut area, 1));
    let side = |index: usize| {
        Line::from(Span::styled(
            format!("{} {}", names(model)[index], grouped(scores[index])),
            STYLES[index],
        ))
    };
    canvas.put(side(0), line);
    canvas.put(side(1).right_aligned(), line);
    canvas.put(tug_of_war(scores, area.width), area);
}

/// All the results against this rival.
pub fn standing(model: &Model) -> Line<'static> {
    let rival = position(model).duel.rival;
    let words = |best: &Best| format!("Against -{rival}: {}", tally(best));
    Line::styled(model.progress.best(GameId::Duel(rival)).map(words).unwrap_or_default(), BOLD)
}
