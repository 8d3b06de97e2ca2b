//! The page of records and badges. All of it follows from the results that are kept.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::text::{centred, from_column, grouped, leave, take};
use super::theme::{BOLD, GOLD, HEADING, QUIET};
use super::words::counted;
use super::{map, notice, question, survival};
use crate::app::Model;
use crate::app::page::rival_name;
use crate::engine::{DuelResult, Mode, Rival};
use crate::keymap::KeyAction;
use crate::levels::{GameId, Level};
use crate::save::{Best, Feat};

/// What earns a badge: so many days in a row, this wave, so many rounds, so many points in a move.
const STREAK: usize = 7;
const WAVE: u64 = 6;
const ROUNDS: u64 = 8;
const POINTS: u64 = 20_000;

/// What it is of, the record if there is one, and a remark.
type RecordRow = (&'static str, Option<String>, String);

pub fn paint(canvas: &mut Canvas<'_>, model: &Model) {
    let (records, badges) = (records(model), badges(model));
    let height = records.len() + badges.len().div_ceil(2) + 7;
    let mut foot = canvas.card(centred(canvas.area(), 72, height as u16), "Records");
    let mut area = leave(&mut foot, 1);
    take(&mut area, 1);
    for (name, record, remark) in records {
        let record = record
            .map_or(Span::styled("none yet", QUIET), |it| Span::styled(format!("{it:<20}"), BOLD));
        canvas.put(
            Span::from(format!("{name:<18}")) + record + Span::styled(remark, QUIET),
            take(&mut area, 1),
        );
    }
    take(&mut area, 1);
    let earned = badges.iter().filter(|it| it.1).count();
    canvas.put(
        Line::styled(format!("Badges: {earned} of {}", badges.len()), HEADING),
        take(&mut area, 1),
    );
    let (left, right) = badges.split_at(badges.len().div_ceil(2));
    let half = area.width / 2;
    for (badges, mut column) in
        [(left, Rect { width: half, ..area }), (right, from_column(half, area))]
    {
        for (name, is_earned) in badges {
            let (sign, style) = if *is_earned { ('✓', BOLD.fg(GOLD)) } else { ('·', QUIET) };
            canvas.put(Span::styled(format!("{sign} {name}"), style), take(&mut column, 1));
        }
    }
    canvas
        .legend(&[(KeyAction::NextPage, "survival's best runs"), (KeyAction::Back, "back")], foot);
    notice::trouble_at_the_foot(canvas, model);
}

fn records(model: &Model) -> Vec<RecordRow> {
    let (progress, feats) = (&model.progress, &model.progress.feats);
    let feat = |name: &'static str, feat: &Option<Feat>, unit: &str| {
        let game = feat.as_ref().and_then(|it| GameId::try_from(it.game.clone()).ok());
        let size = feat.as_ref().map(|it| {
            format!("{} {unit}{}", grouped(it.size), if it.size == 1 { "" } else { "s" })
        });
        (name, size, game.map(|id| question::name(model, id)).unwrap_or_default())
    };
    let streak = Some(progress.longest_streak()).filter(|&days| days > 0);
    let mut rows = vec![
        feat("Biggest move", &feats.biggest_move, "point"),
        feat("Longest cascade", &feats.longest_cascade, "round"),
        ("Longest streak", streak.map(|days| counted(days, "day")), String::new()),
        ("Saga", Some(map::stars(model, Level::all().iter())), String::new()),
    ];
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Duel) {
        let best = progress.best(GameId::Dealt(mode));
        let help = if best.is_some_and(|it| it.helped) { "with help" } else { "" };
        rows.push((
            mode.facts().title,
            best.map(|it| format!("{} points", grouped(it.score))),
            help.into(),
        ));
    }
    rows
}

/// Each one's name, and whether it is earned.
fn badges(model: &Model) -> Vec<(String, bool)> {
    let (progress, feats) = (&model.progress, &model.progress.feats);
    let rival = |&rival: &Rival| {
        let duels =
            progress.best(GameId::Duel(rival)).into_iter().flat_map(|it: &Best| it.duels.values());
        let least_help = duels.filter(|it| it.result == DuelResult::Won).map(|it| it.helped).min();
        let help = if least_help == Some(true) { ", with help" } else { "" };
        (format!("Beat {}{help}", rival_name(rival)), least_help.is_some())
    };
    let reaches = |feat: &Option<Feat>, size: u64| feat.as_ref().is_some_and(|it| it.size >= size);
    let mut badges =
        Vec::from_iter(Rival::ALL.iter().filter(|&&it| it != Rival::Friend).map(rival));
    badges.extend([
        (
            format!("Survive to wave {WAVE}"),
            survival::runs(model).iter().any(|run| run.wave >= WAVE),
        ),
        (format!("Keep a streak of {STREAK} days"), progress.longest_streak() >= STREAK),
    ]);
    badges.extend(Level::episodes().map(|(name, levels)| {
        (format!("Win all of {name}"), levels.iter().all(|it| progress.best(it.id).is_some()))
    }));
    badges.extend([
        (format!("Set off {ROUNDS} rounds with a swap"), reaches(&feats.longest_cascade, ROUNDS)),
        (format!("Score {} with a swap", grouped(POINTS)), reaches(&feats.biggest_move, POINTS)),
    ]);
    badges
}
