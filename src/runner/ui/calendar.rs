//! The daily level: a month of results, the streak, and a look at the chosen day.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::palette::Role;
use super::text::{centred, from_column, leave, take, wrapped};
use super::theme::{ALARM, BOLD, GOLD, HEADING, PLAIN, QUIET};
use super::words::counted;
use super::{notice, preview};
use crate::app::{Control, Model};
use crate::engine::Direction;
use crate::keymap::KeyAction;
use crate::levels::GameId;
use crate::wait::Wait;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The columns that a month needs at least.
const MONTH: u16 = 5 * WEEKDAYS.len() as u16;

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, chosen: Date) {
    let mut area = centred(canvas.area(), 120, 36);
    let body = leave(&mut area, 1);
    let side = if body.width >= MONTH + 30 { (body.width * 2 / 5).max(30) } else { 0 };
    let mut left = Rect { width: body.width - side, ..body };
    let gap = u16::from(left.height >= 20);
    take(&mut left, gap);
    heading(canvas, model, chosen, take(&mut left, 1 + gap));
    let weeks = leave(&mut left, 1 + gap + u16::from(side == 0));
    month(canvas, model, chosen, weeks);
    canvas.put(streak(model).centered(), take(&mut left, 1 + gap));
    let (level, card) = (model.catalog.days.get(&chosen), from_column(body.width - side, body));
    match level {
        Some(level) if side > 0 => preview::paint(canvas, model, level, card),
        None if side > 0 => {
            let inside = canvas.card(card, &chosen.strftime("%A %-d %B").to_string());
            let (words, lines) = wrapped(unmade(model, chosen), inside.width);
            canvas.put(words.centered(), centred(inside, inside.width, lines));
            canvas.button(card, Control::SPACE);
        }
        Some(level) => canvas.put(Line::styled(level.title(), BOLD).centered(), left),
        None => canvas.put(unmade(model, chosen).swap_remove(0).centered(), left),
    }

    let resumes = model.level_in_play().is_some_and(|it| it.id == GameId::Daily(chosen))
        || model.put_by(GameId::Daily(chosen)).is_some();
    let mut keys = vec![(KeyAction::Up, "choose")];
    keys.extend(model.progress.best(GameId::Daily(chosen)).map(|_| (KeyAction::Clear, "clear")));
    keys.extend(model.best_to_share(chosen).map(|_| (KeyAction::Share, "share")));
    keys.push((KeyAction::Confirm, if resumes { "go on" } else { "play" }));
    keys.push((KeyAction::Back, "back"));
    canvas.legend(&keys, area);
    notice::trouble_at_the_foot(canvas, model);
}

fn heading(canvas: &mut Canvas<'_>, model: &Model, chosen: Date, area: Rect) {
    let line = Rect { height: area.height.min(1), ..centred(area, 26, area.height) };
    canvas.put(
        Line::from(Span::styled(chosen.strftime("%B %Y").to_string(), HEADING)).centered(),
        line,
    );
    let has_next = chosen.last_of_month() < model.today;
    let arrows = [(" ◂ ", Direction::Left, 0), (" ▸ ", Direction::Right, 23)];
    for (sign, way, x) in arrows.into_iter().take(1 + usize::from(has_next)) {
        let place = from_column(x, line);
        let place = Rect { width: place.width.min(3), ..place };
        canvas.put(Span::styled(sign, BOLD), place);
        canvas.button(place, Control::Leaf(way));
    }
}

fn month(canvas: &mut Canvas<'_>, model: &Model, chosen: Date, area: Rect) {
    let first = chosen.first_of_month();
    let blanks = first.weekday().to_monday_zero_offset() as u16;
    let weeks = (blanks + first.days_in_month() as u16).div_ceil(7);
    let (width, height) = (area.width / 7, (area.height.saturating_sub(1) / weeks).min(5));
    let mut grid = Rect { y: area.y, ..centred(area, 7 * width, area.height) };
    let names = take(&mut grid, 1 + u16::from(area.height > weeks * height + 1));
    for (column, name) in (0..).zip(WEEKDAYS) {
        let place = Rect { x: names.x + column * width, width, ..names };
        canvas.put(Line::styled(name, QUIET).centered(), place);
    }
    for (index, day) in (blanks..).zip(first.series(1.day()).take(first.days_in_month() as usize)) {
        let plot =
            Rect::new(grid.x + index % 7 * width, grid.y + index / 7 * height, width, height);
        let mut tile = Rect { height: height - u16::from(height > 2), ..plot };
        tile.width -= u16::from(width > 5);
        let (best, has_come) = (model.progress.best(GameId::Daily(day)), day <= model.today);
        if has_come {
            canvas.buffer.set_style(tile, PLAIN.bg(Role::Card.color()));
            canvas.button(plot, Control::Day(day));
        }
        let number = match day {
            _ if day == chosen => Span::styled(format!("▸{:>2}◂", day.day()), HEADING.reversed()),
            _ if day == model.today => Span::styled(format!("{:>2}", day.day()), HEADING),
            _ => Span::styled(format!("{:>2}", day.day()), if has_come { BOLD } else { QUIET }),
        };
        let margin = tile.height.saturating_sub(2) / 2;
        take(&mut tile, margin);
        let line = take(&mut tile, 1);
        if tile.is_empty() && best.is_some() {
            // There is room for one sign of a win, and no more.
            canvas.put(Line::from(Span::styled("✓", PLAIN.fg(GOLD))).right_aligned(), line);
        }
        canvas.put(Line::from(number).centered(), line);
        if let Some(best) = best {
            let ink = if best.on_time { PLAIN.fg(GOLD) } else { QUIET };
            let stars = Span::styled(canvas.theme.stars(best.stars), ink);
            canvas.put(Line::from(stars).centered(), tile);
        }
    }
}

fn streak(model: &Model) -> Line<'static> {
    let (now, longest) = (model.progress.streak(model.today), model.progress.longest_streak());
    let best = Span::styled(format!(", longest {longest}"), QUIET);
    match now {
        0 if longest == 0 => Line::styled("Win today's level to start a streak", QUIET),
        0 => Span::styled("No streak", QUIET) + best,
        _ => Span::styled(format!("Streak: {}", counted(now, "day")), BOLD.fg(GOLD)) + best,
    }
}

/// What there is to say of a day whose level is not made. The first line can stand alone.
fn unmade(model: &Model, day: Date) -> Vec<Line<'static>> {
    let (maker, is_awaited) = (&model.maker, model.maker.awaited == Some(day));
    let enter = model.settings.keys.name(KeyAction::Confirm);
    let makes = format!("{enter} makes this level");
    let (first, rest) = match (&maker.failed, maker.making) {
        (Some((failed, why)), _) if *failed == day => {
            let first = Line::styled(format!("Not made: {enter} tries again"), BOLD.fg(ALARM));
            let why = why.lines().map(|line| Line::from(line.to_owned()));
            return [first, Line::default()].into_iter().chain(why).collect();
        }
        (_, Some((making, wait))) if making == day => ("Making this level", wait.to_string()),
        (_, None) if is_awaited => ("Making this level", Wait::NewStage.to_string()),
        _ if is_awaited => ("Making this level", "Another day is being made first".into()),
        _ => (makes.as_str(), "Everyone gets the same one, proved by the compiler".into()),
    };
    let mut lines =
        vec![Line::styled(first.to_owned(), BOLD), Line::default(), Line::styled(rest, QUIET)];
    lines.extend(is_awaited.then(|| Line::styled("It starts when it is ready", QUIET)));
    lines
}
