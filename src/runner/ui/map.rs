//! The saga as a road that winds through each episode, and a look at the chosen level.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::palette::Role;
use super::text::{centred, from_column, grouped, leave, take, wrapped};
use super::theme::{BOLD, GOLD, HEADING, PLAIN, QUIET};
use super::{board, card, notice};
use crate::app::page::{MAP_COLUMNS, place_on_map};
use crate::app::{Control, Destination, Model};
use crate::engine::{Mode, Rules};
use crate::levels::{EPISODE, Level};
use crate::save::Contest;

const ROWS: u16 = (EPISODE / MAP_COLUMNS) as u16;
/// The columns that the road needs at least.
const ROAD: u16 = 8 * MAP_COLUMNS as u16;

/// As "7 of 45".
pub fn stars(model: &Model, levels: &[Level]) -> String {
    let best = |level: &Level| model.progress.best(Contest::Level(level.number));
    let earned: u64 = levels.iter().filter_map(best).map(|best| best.stars).sum();
    format!("{earned} of {}", 3 * levels.len())
}

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, level: &Level) {
    let mut area = centred(canvas.area(), 150, 44);
    let mut tabs = take(&mut area, 1);
    let mut shown: &[Level] = &[];
    for (name, levels) in Level::episodes() {
        let open = levels.iter().any(|it| it.number == level.number);
        let tab = match open {
            true => Span::styled(
                format!(" {name}: {} stars ", stars(model, levels)),
                HEADING.reversed(),
            ),
            false => Span::styled(format!(" {name} "), QUIET),
        };
        shown = if open { levels } else { shown };
        let place = Rect { width: tab.width() as u16, ..from_column(1, tabs) };
        canvas.put(tab, place);
        if !open {
            canvas.button(place, Control::Choose(levels[0].number));
        }
        tabs = from_column(place.width + 1, tabs);
    }
    let body = leave(&mut area, 1);
    let side = if body.width >= ROAD + 30 { (body.width * 2 / 5).max(30) } else { 0 };
    road(canvas, model, shown, level, Rect { width: body.width - side, ..body });
    if side > 0 {
        preview(canvas, model, level, from_column(body.width - side, body));
    }
    let resumes = model.level_in_play().is_some_and(|it| it.number == level.number);
    let deal = |rules: Rules, mode: Mode| Some(Control::Go(Destination::Deal(rules, mode)));
    let keys = [
        ("arrows", "choose", None),
        ("e", "endless", deal(Rules::Saga, Mode::Endless)),
        ("c", "classic", deal(Rules::Classic, Mode::Counted)),
        ("Enter", if resumes { "go on" } else { "play" }, Some(Control::SPACE)),
        ("Esc", "back", Some(Control::ESCAPE)),
    ];
    canvas.legend(&keys, area);
    notice::trouble_at_the_foot(canvas, model);
}

fn road(canvas: &mut Canvas<'_>, model: &Model, levels: &[Level], chosen: &Level, area: Rect) {
    let (width, height) = (area.width / MAP_COLUMNS as u16, area.height / ROWS);
    let plot = |level: &Level| {
        let (column, row) = place_on_map(level.number);
        Rect::new(
            area.x + column as u16 * width,
            area.y + row as u16 % ROWS * height,
            width,
            height,
        )
    };
    let side = (width.saturating_sub(2)).min(2 * height.saturating_sub(3)).min(12) / 2 * 2;
    let lines = if canvas.theme.has_sprites() && side >= 4 { side / 2 } else { 0 };
    let stop = |level: &Level| centred(plot(level), width, lines + 2);
    let centre = |level: &Level| (stop(level).x + width / 2, 2 * stop(level).y + lines);
    let best = |level: &Level| model.progress.best(Contest::Level(level.number));

    for pair in levels.windows(2) {
        let ((x, y), (next_x, next_y)) = (centre(&pair[0]), centre(&pair[1]));
        let role = if best(&pair[0]).is_some() { Role::Gold } else { Role::Quiet };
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
    for level in levels {
        let (mut place, (x, y)) = (stop(level), centre(level));
        if lines > 0 {
            let (half, whole) = (i32::from(lines), i32::from(side));
            canvas.plate((i32::from(x) - half, i32::from(y) - half), (whole, whole));
            let side = if side > 8 { side - 2 } else { side };
            canvas.emblem(card::emblem(level), (x.into(), y.into()), side.into());
            take(&mut place, lines);
        }
        let label = match level.number == chosen.number {
            true => Span::styled(format!("▸ {} ◂", level.number), HEADING.reversed()),
            false => Span::styled(format!(" {} ", level.number), BOLD),
        };
        canvas.put(Line::from(label).centered(), take(&mut place, 1));
        let (earned, ink) = best(level).map_or((0, QUIET), |best| (best.stars, PLAIN.fg(GOLD)));
        canvas.put(Line::from(Span::styled(canvas.theme.stars(earned), ink)).centered(), place);
        canvas.button(plot(level), Control::Choose(level.number));
    }
}

fn preview(canvas: &mut Canvas<'_>, model: &Model, level: &Level, area: Rect) {
    let position = &level.state().position;
    let mut inside = canvas.card(area, &level.title());
    canvas.button(area, Control::SPACE);
    let best = match model.progress.best(Contest::Level(level.number)) {
        Some(best) => {
            let help = if best.helped { ", with help" } else { "" };
            let stars = Span::styled(canvas.theme.stars(best.stars), PLAIN.fg(GOLD));
            stars + format!(" {}{help}", grouped(best.score)).into()
        }
        None => Line::styled("Not won yet", QUIET),
    };
    let goals = Vec::from_iter(position.goals.as_slice().iter().map(card::goal)).join(", ");
    let grade = Span::styled(level.grade(), BOLD) + format!(", {} moves", position.moves).into();
    let (words, lines) = wrapped(vec![grade, goals.into(), best], inside.width);
    let picture = leave(&mut inside, lines + 1);
    board::miniature(canvas, position, picture);
    canvas.put(words, inside);
}
