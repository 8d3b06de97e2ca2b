//! A road that winds through each episode and each pack of the user's, and a look at the chosen level.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::palette::Role;
use super::text::{centred, from_column, leave, take, wrapped};
use super::theme::{ALARM, BOLD, GOLD, HEADING, PLAIN, QUIET};
use super::words::broken;
use super::{card, notice, preview, tabs};
use crate::app::page::{MAP_COLUMNS, place_on_map};
use crate::app::{Control, Destination, Model};
use crate::engine::{Direction, Mode, Rules};
use crate::levels::{Chapter, EPISODE, Level, Stop, one_line};

const ROWS: u16 = (EPISODE / MAP_COLUMNS) as u16;
/// The columns that the road needs at least.
const ROAD: u16 = 8 * MAP_COLUMNS as u16;

/// As "7 of 45 stars".
pub fn stars<'level>(model: &Model, levels: impl Iterator<Item = &'level Level>) -> String {
    let stars = |level: &Level| model.progress.best(level.contest).map_or(0, |best| best.stars);
    let (earned, most) = levels.fold((0, 0), |(earned, most), it| (earned + stars(it), most + 3));
    format!("{earned} of {most} stars")
}

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, chosen: usize) {
    let chapters = model.shelf.chapters();
    let Some(open) = chapters.iter().position(|chapter| chapter.has(chosen)) else { return };
    let (chapter, mut area) = (&chapters[open], centred(canvas.area(), 150, 44));
    let stop = chapter.stops[chosen - chapter.first];
    tabs::paint(canvas, &chapters, open, take(&mut area, 1));
    let mut body = leave(&mut area, 1);
    let folder = one_line(&model.shelf.folder.to_string_lossy());
    if let Stop::Vacant = stop {
        preview::invitation(canvas, &folder, body);
    } else {
        if open >= Level::episodes().count() {
            let (words, lines) = wrapped(Span::styled(format!("From {folder}"), QUIET), body.width);
            let mut foot = body;
            body = leave(&mut foot, lines);
            canvas.put(words.centered(), foot);
        }
        let side = if body.width >= ROAD + 30 { (body.width * 2 / 5).max(30) } else { 0 };
        let (mut left, card) =
            (Rect { width: body.width - side, ..body }, from_column(body.width - side, body));
        let tally = stars(model, chapter.stops.iter().filter_map(|stop| stop.level()));
        canvas.put(Line::styled(tally, QUIET).centered(), take(&mut left, 1));
        road(canvas, model, chapter, chosen, left);
        match stop {
            Stop::Level(level) if side > 0 => preview::paint(canvas, model, level, card),
            Stop::Refused(refused) => {
                let below = Rect { y: body.y + body.height / 2, height: body.height / 2, ..body };
                preview::refusal(canvas, refused, if side > 0 { card } else { below });
            }
            Stop::Level(_) | Stop::Vacant => {}
        }
    }
    let enter = match stop.level() {
        None => "look again",
        level if level == model.level_in_play() => "go on",
        Some(_) => "play",
    };
    let deal = |rules: Rules, mode: Mode| Some(Control::Go(Destination::Deal(rules, mode)));
    let keys = [
        ("arrows", "choose", None),
        ("Tab", "next page", Some(Control::Leaf(Direction::Right))),
        ("e", "endless", deal(Rules::Saga, Mode::Endless)),
        ("c", "classic", deal(Rules::Classic, Mode::Counted)),
        ("Enter", enter, Some(Control::SPACE)),
        ("Esc", "back", Some(Control::ESCAPE)),
    ];
    canvas.legend(&keys, area);
    notice::trouble_at_the_foot(canvas, model);
}

fn road(canvas: &mut Canvas<'_>, model: &Model, chapter: &Chapter<'_>, chosen: usize, area: Rect) {
    let (width, height) = (area.width / MAP_COLUMNS as u16, area.height / ROWS);
    let unused = ROWS - chapter.stops.len().div_ceil(MAP_COLUMNS) as u16;
    let area = centred(area, area.width, area.height - unused * height);
    // The saga's levels go by their numbers, and others need room for their names.
    let is_saga = chapter.stops[0].level().is_some_and(|level| level.number().is_some());
    let label_lines = if is_saga || height < 6 { 1 } else { 2 };
    let plot = |at: usize| {
        let (column, row) = place_on_map(at);
        Rect::new(
            area.x + column as u16 * width,
            area.y + row as u16 % ROWS * height,
            width,
            height,
        )
    };
    let side = (width.saturating_sub(2)).min(2 * height.saturating_sub(3)).min(12) / 2 * 2;
    let lines = if canvas.theme.has_sprites() && side >= 4 { side / 2 } else { 0 };
    let stop = |at: usize| centred(plot(at), width, lines + label_lines + 1);
    let centre = |at: usize| (stop(at).x + width / 2, 2 * stop(at).y + lines);
    let best = |stop: Stop<'_>| model.progress.best(stop.level()?.contest);

    for (at, from) in chapter.places().filter(|(at, _)| chapter.has(at + 1)) {
        let ((x, y), (next_x, next_y)) = (centre(at), centre(at + 1));
        let role = if best(from).is_some() { Role::Gold } else { Role::Quiet };
        // At the end of a row it swings wide of the numbers.
        let bend = if x > area.x + area.width / 2 { x + width / 2 - 1 } else { x + 1 - width / 2 };
        let via = if y == next_y { x } else { bend };
        let across = |from: u16, y: u16| (from.min(via)..=from.max(via)).map(move |x| (x, y));
        for (x, y) in
            across(x, y).chain((y..next_y).map(|y| (via, y))).chain(across(next_x, next_y))
        {
            match lines {
                0 => {
                    canvas.put(Span::styled("·", PLAIN.fg(role.color())), Rect::new(x, y / 2, 1, 1))
                }
                _ => canvas.dot((x.into(), y.into()), canvas.rgb(role), 110),
            }
        }
    }
    for (at, here) in chapter.places() {
        let (mut place, (x, y)) = (stop(at), centre(at));
        if lines > 0 {
            let (half, whole) = (i32::from(lines), i32::from(side));
            canvas.plate((i32::from(x) - half, i32::from(y) - half), (whole, whole));
            let side = if side > 8 { side - 2 } else { side };
            match here.level() {
                Some(level) => {
                    canvas.emblem(card::emblem(level), (x.into(), y.into()), side.into())
                }
                None => {
                    canvas.put(Span::styled("!!", BOLD.fg(ALARM)), Rect::new(x - 1, y / 2, 2, 1))
                }
            }
            take(&mut place, lines);
        }
        let name = match here {
            Stop::Level(level) => level.number().map_or(level.name().into(), |it| it.to_string()),
            Stop::Refused(refused) => refused.name.clone(),
            Stop::Vacant => String::new(),
        };
        let lines = match (is_saga, at == chosen) {
            (true, true) => vec![format!("▸ {name} ◂")],
            (true, false) => vec![format!(" {name} ")],
            (false, true) => broken(&format!("▸{name}"), width.saturating_sub(1), label_lines),
            (false, false) => broken(&name, width.saturating_sub(1), label_lines),
        };
        for line in lines {
            let label = Span::styled(line, if at == chosen { HEADING.reversed() } else { BOLD });
            canvas.put(Line::from(label).centered(), take(&mut place, 1));
        }
        let result = match best(here) {
            Some(best) => Span::styled(canvas.theme.stars(best.stars), PLAIN.fg(GOLD)),
            None if here.level().is_none() => Span::styled("refused", PLAIN.fg(ALARM)),
            None => Span::styled(canvas.theme.stars(0), QUIET),
        };
        canvas.put(Line::from(result).centered(), place);
        canvas.button(plot(at), Control::Choose(at));
    }
}
