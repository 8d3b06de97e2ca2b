//! The moves, the score and the goals, beside the board or above it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::effects::{Counters, Effects};
use super::text::{from_column, grouped, take, wrapped};
use super::theme::{ALARM, BOLD, GOLD, GREEN, HEADING, PLAIN, QUIET};
use super::{duel, font, icons, meter, tile};
use crate::app::{Model, Unearned};
use crate::engine::{Aim, Mode, Side};
use crate::wire::Frame;

/// The count of moves turns red here.
const FEW_MOVES: u64 = 5;
const URGENT: Style = BOLD.fg(ALARM).reversed();

/// The numbers as they stand while points and pieces are still on their way to them.
struct Readout<'a> {
    frame: &'a Frame,
    mode: Mode,
    score: u64,
    moves: u64,
    /// Each goal, and what to say of it.
    goals: Vec<(Aim, Span<'static>)>,
}

impl<'a> Readout<'a> {
    fn of(model: &'a Model, effects: &Effects) -> Self {
        let (frame, mode) = (model.show.reel().frame(), model.mode());
        let goals = frame.goals.iter().zip(&effects.uncounted).map(|(goal, uncounted)| {
            let value = match goal.left + uncounted {
                0 => Span::styled("done", BOLD.fg(GREEN)),
                left if goal.aim == Aim::Score => {
                    Span::styled(grouped(frame.position.score + left), BOLD)
                }
                left => Span::styled(grouped(left), BOLD),
            };
            (goal.aim, value)
        });
        Self {
            frame,
            mode,
            score: frame.position.score.saturating_sub(effects.unscored[Side::You as usize]),
            moves: frame.position.moves.saturating_add(effects.unspent),
            goals: goals.collect(),
        }
    }

    fn moves(&self) -> Span<'static> {
        match (self.mode.facts().counts_moves, self.moves) {
            (false, _) => Span::styled(self.mode.name(), BOLD),
            (_, spare) if self.frame.is_in_finale() => Span::styled(grouped(spare), BOLD.fg(GOLD)),
            (_, few @ ..=FEW_MOVES) if self.frame.stars().is_none() => {
                Span::styled(grouped(few), URGENT)
            }
            (_, moves) => Span::styled(grouped(moves), BOLD),
        }
    }

    /// As labels and values. The first is what the game runs out of.
    fn counts(&self) -> Vec<(&'static str, Span<'static>)> {
        let (score, wave) =
            (("Score", Span::styled(grouped(self.score), BOLD)), self.frame.position.wave);
        if self.mode != Mode::Survival {
            return vec![("Moves", self.moves()), score];
        }
        vec![
            ("Fuse", self.fuse().unwrap_or(Span::styled("none", QUIET))),
            score,
            ("Wave", Span::styled(grouped(wave.number), BOLD)),
            ("Points", Span::styled(format!("×{}", wave.number), BOLD)),
            ("Next in", Span::styled(grouped(wave.next_in), BOLD)),
        ]
    }

    /// For a game in which it is not the first of the counts.
    fn other_fuse(&self) -> Option<Span<'static>> {
        self.fuse().filter(|_| self.mode != Mode::Survival)
    }

    fn fuse(&self) -> Option<Span<'static>> {
        let moves = shortest_fuse(self.frame)?;
        let style = if moves <= tile::SHORT_FUSE { URGENT } else { BOLD };
        Some(Span::styled(moves.to_string(), style))
    }
}

/// `None` too once the level is won, when no fuse can do harm.
pub fn shortest_fuse(frame: &Frame) -> Option<u8> {
    let (board, won) = (&frame.position.board, frame.prospect.is_some_and(|it| it.is_met));
    board.size().squares().filter_map(|square| board.piece(square).fuse()).min().filter(|_| !won)
}

/// Says during play that the game earns nothing. A board that never could is told more quietly.
fn unearned(why: Unearned) -> Span<'static> {
    match why {
        Unearned::Watching => Span::styled("Watching", QUIET),
        Unearned::Custom => Span::styled("Not counted", QUIET),
        Unearned::Bot => Span::styled("Bot: not counted", PLAIN.fg(ALARM)),
        Unearned::ForRival => Span::styled("Not counted", PLAIN.fg(ALARM)),
        Unearned::EditedRules => Span::styled("Rules edited", PLAIN.fg(ALARM)),
        Unearned::Changed => Span::styled("Edited: not counted", PLAIN.fg(ALARM)),
        Unearned::Early => Span::styled("Practice", PLAIN.fg(ALARM)),
    }
}

/// As a column beside the board.
pub fn column(
    canvas: &mut Canvas<'_>,
    model: &Model,
    effects: &Effects,
    mut area: Rect,
) -> Counters {
    let frame = model.show.reel().frame();
    let (readout, (kind, name)) = (Readout::of(model, effects), model.heading());
    canvas.put(Span::styled(kind, HEADING), take(&mut area, 1));
    let (name, lines) = wrapped(Span::styled(name, BOLD), area.width);
    canvas.put(name, take(&mut area, lines));
    let fitted = |label: Span<'static>| match label.width() > area.width.into() {
        true => label.content("Not counted"),
        false => label,
    };
    canvas.put(model.unearned().map(unearned).map(fitted), take(&mut area, 1));
    if readout.mode == Mode::Duel {
        duel::column(canvas, model, effects, area);
        return Counters::default();
    }

    let large = canvas.theme.has_sprites() && area.width >= 18 && area.height >= 28;
    // What flies from the moves starts clear of their number.
    let mut counters = Counters {
        moves: Some(((area.x + 10).into(), (2 * area.y + 5).into())),
        ..Counters::default()
    };
    for (index, (label, value)) in readout.counts().into_iter().enumerate() {
        let label = Span::styled(format!("{label:<5} "), QUIET);
        let fits = label.width() + value.width() <= area.width.into();
        canvas.put(Line::from_iter(fits.then_some(label)) + value.clone(), take(&mut area, 1));
        if index == 0 && value.content != readout.mode.name() && area.height >= 12 {
            font::number(canvas, &value, if large { 2 } else { 1 }, &mut area);
        }
    }
    if let Some(best) = model.best_so_far(readout.mode).filter(|_| frame.goals.is_empty()) {
        canvas
            .put(Span::styled(format!("Best  {}", grouped(best.score)), QUIET), take(&mut area, 1));
    }
    // It takes the blank line, so that nothing moves when a cannon brings the first.
    canvas.put(
        readout.other_fuse().map(|moves| Span::styled("Fuse  ", QUIET) + moves),
        take(&mut area, 1),
    );

    let beside = |meter: u16| area.height.saturating_sub(meter) / readout.goals.len().max(1) as u16;
    // A goal's picture needs two lines, and matters more than the meter's words.
    let room = beside(meter::LINES).max(beside(meter::LEAST_LINES).min(2));
    let lines =
        if canvas.theme.has_sprites() { room.clamp(1, if large { 4 } else { 3 }) } else { 1 };
    let side = [3, 4, 5, 7][usize::from(lines) - 1];
    for (aim, value) in &readout.goals {
        let row = take(&mut area, lines);
        canvas.goal(*aim, Rect { width: side, ..row });
        counters.goals.push((f32::from(row.x + side / 2), f32::from(2 * row.y + lines)));
        let (mut words, name) = (
            from_column(side + u16::from(row.width > side + 8), row),
            Span::styled(icons::goal_name(*aim), QUIET),
        );
        if lines > 1 {
            canvas.put(name, take(&mut words, 1));
            canvas.put(value.clone(), words);
        } else {
            canvas.put(value.clone() + " ".into() + name, words);
        }
    }
    let gap = area.height > meter::LINES;
    take(&mut area, gap.into());
    meter::paint(canvas, model, readout.score, area);
    counters
}

/// In a line or two, for where there is no room beside the board.
pub fn headline(canvas: &mut Canvas<'_>, model: &Model, effects: &Effects, mut area: Rect) {
    let readout = Readout::of(model, effects);
    let counts = match readout.mode == Mode::Duel {
        true => duel::counts(model, effects),
        false => {
            Vec::from_iter(readout.counts().into_iter().map(|(label, value)| (label.into(), value)))
        }
    };
    let counts = counts.into_iter().chain(readout.other_fuse().map(|moves| ("Fuse".into(), moves)));
    // Its usual name would stand beside the score's.
    let name = |aim: Aim| if aim == Aim::Score { "Goal".into() } else { icons::goal_name(aim) };
    let goals = readout.goals.into_iter().map(|(aim, value)| (name(aim), value));
    let mut rest = take(&mut area, 1);
    let items =
        counts.chain(goals).map(|(label, value)| Span::styled(format!(" {label} "), QUIET) + value);
    for item in items.chain(model.unearned().map(|why| Span::from("  ") + unearned(why))) {
        let width = item.width() as u16;
        if width > rest.width && !area.is_empty() {
            rest = take(&mut area, 1);
        }
        canvas.put(item, rest);
        rest = from_column(width, rest);
    }
}
