//! The page with the board on it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Clear;

use super::canvas::Canvas;
use super::effects::{Counters, Effects};
use super::place::{LABELS, NARROWEST, PageLayout, Placement};
use super::text::{centred, from_column, leave, take, wrapped};
use super::theme::{PLAIN, QUIET};
use super::{board, keys, loading, notice, pane, panel, scenery};
use crate::app::{Model, Page};

pub fn paint(canvas: &mut Canvas<'_>, model: &Model) {
    if model.game().is_some_and(|game| game.pipeline.is_blank()) {
        return loading::paint(canvas, model);
    }
    let (screen, frame) = (canvas.area(), model.show.reel().frame());
    let (trouble, trouble_lines) = notice::trouble(model, screen.width);
    let watched = model.game().filter(|_| model.pane);
    let pane_width = watched.map_or(0, |_| pane::width(screen.width));

    // What gives way when the board does not fit: first the trouble covers it, then the pane.
    let room = |(pane, trouble): (u16, u16)| Rect {
        width: screen.width - pane,
        height: screen.height.saturating_sub(1 + trouble),
        ..screen
    };
    let rooms = [(pane_width, trouble_lines), (pane_width, 0), (0, 0)].map(room);
    let Some(layout) = rooms
        .into_iter()
        .find_map(|it| PageLayout::of(frame, canvas.theme, it, it.width < screen.width))
    else {
        let smallest = Placement::choices(frame, canvas.theme).pop().map(|it| it.area());
        let Rect { width, height, .. } = smallest.unwrap_or_default();
        return match trouble_lines {
            0 => notice::too_small(canvas, (width + LABELS).max(NARROWEST), height + 2),
            _ => canvas.put(trouble, screen),
        };
    };

    let effects = Effects::of(model);
    let counters = match layout.panel.is_empty() {
        true => Counters::default(),
        false => panel::column(canvas, model, &effects, layout.panel),
    };
    panel::headline(canvas, model, &effects, layout.headline);
    if let Some(game) = model.game().filter(|_| !model.pane && model.page == Page::Board) {
        let mut foot =
            if layout.aside.is_empty() { layout.panel } else { from_column(1, layout.aside) };
        let lines = pane::summary(&game.activity, foot.width);
        leave(&mut foot, lines.len() as u16);
        if foot.positions().all(|at| canvas.buffer.cell(at).is_some_and(|it| it.symbol() == " ")) {
            canvas.put(Text::from(lines), foot);
        }
    }
    // A board that reaches into the last line leaves the notice to the column beside it.
    let mut notice = notice::foremost(model, canvas.theme);
    let is_sunk = layout.board.area().bottom() >= screen.bottom();
    aside(canvas, model, &layout, notice.take_if(|_| is_sunk));
    board::paint(canvas, &layout, model, &effects, &counters);

    let mut lower = screen;
    let upper = leave(&mut lower, 1 + trouble_lines);
    if let Some(game) = watched {
        pane::paint(
            canvas,
            model,
            game,
            Rect { x: screen.width - pane_width, width: pane_width, ..upper },
        );
    }
    if notice.is_some() || layout.aside.is_empty() || trouble_lines > 0 {
        canvas.put(Clear, lower);
    }
    canvas.put(trouble, take(&mut lower, trouble_lines));
    match notice {
        Some(notice) => canvas.put(Line::from(notice).centered(), lower),
        None if layout.aside.is_empty() => canvas.legend(&keys::beside_the_board(model), lower),
        None => {}
    }
    if let Some(word) = notice::waiting(model) {
        canvas.put(Line::from(word).right_aligned(), lower);
    }
    scenery::behind_the_board(canvas, model);
}

/// The tip, and the keys if they have a column. A notice goes below those, or in the tip's place.
fn aside(canvas: &mut Canvas<'_>, model: &Model, layout: &PageLayout, notice: Option<Span<'_>>) {
    let (tip, mut area) = (model.show.reel().frame().notes.tip.as_str(), layout.aside);
    if area.is_empty() {
        let width = layout.below.width.saturating_sub(2);
        let (tip, lines) = wrapped(Span::styled(tip, QUIET), width);
        if lines <= layout.below.height {
            canvas.put(tip.centered(), centred(layout.below, width, lines));
        }
        return;
    }
    let (keys, indented) =
        (keys::beside_the_board(model), Rect { x: area.x + 1, width: area.width - 1, ..area });
    let (tip, usual) = wrapped(Span::styled(tip, PLAIN), indented.width);
    // Each of its parts gets a line, so that no key is parted from its word.
    let parts = |it: Span<'_>| Text::styled(it.content.trim().replace(" · ", "\n"), it.style);
    let mut notice = notice.map(|notice| wrapped(parts(notice), indented.width));
    let free = area.height.saturating_sub(usual + keys.len() as u16 + 2);
    let (tip, lines) = notice.take_if(|(_, lines)| *lines > free).unwrap_or((tip, usual));
    // The keys stay where they are.
    let lines = lines.max(usual);
    let lines = lines.min(area.height.saturating_sub(keys.len() as u16 + 1));
    canvas.put(tip, Rect { height: lines, ..indented });
    take(&mut area, lines + u16::from(lines > 0));
    for &key in &keys {
        canvas.binding(key, 6, take(&mut area, 1));
    }
    take(&mut area, 1);
    canvas
        .put(notice.map(|(words, _)| words), Rect { x: indented.x, width: indented.width, ..area });
}
