//! The map: a road that winds through each episode, then the user's packs, and a look at the
//! chosen level.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::palette::Role;
use super::text::{centred, from_column, leave, take, wrapped};
use super::theme::{BOLD, GOLD, HEADING, PLAIN, QUIET};
use super::{card, notice, pack, preview, tabs};
use crate::app::page::{MAP_COLUMNS, place_on_map};
use crate::app::{Control, Model};

use crate::failure::one_line;
use crate::keymap::KeyAction;
use crate::levels::{Chapter, EPISODE, GameId, Level, Stop};

const ROWS: u16 = (EPISODE / MAP_COLUMNS) as u16;
/// The columns that the road needs at least.
const ROAD: u16 = 8 * MAP_COLUMNS as u16;

/// As "7 of 45 stars".
pub fn stars<'level>(model: &Model, levels: impl Iterator<Item = &'level Level>) -> String {
    let stars = |level: &Level| model.progress.best(level.id).map_or(0, |best| best.stars);
    let offered = |level: &Level| match &level.state().position {
        position if position.goals.as_slice().is_empty() => 0,
        position if position.stars.is_none() => 1,
        _ => 3,
    };
    let (earned, most) =
        levels.fold((0, 0), |(earned, most), it| (earned + stars(it), most + offered(it)));
    format!("{earned} of {most} stars")
}

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, chosen: usize) {
    let chapters = model.catalog.chapters();
    let Some(open) = chapters.iter().position(|chapter| chapter.has(chosen)) else { return };
    let (chapter, mut area) = (&chapters[open], centred(canvas.area(), 150, 44));
    let stop = chapter.stops[chosen - chapter.first];
    tabs::paint(canvas, &chapters, open, take(&mut area, 1));
    let mut body = leave(&mut area, 1);
    let folder = one_line(&model.catalog.folder.to_string_lossy());
    if let Stop::Vacant = stop {
        preview::invitation(canvas, &folder, body);
    } else {
        if chapter.is_pack {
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
        let stops = if chapter.is_pack { pack::paint } else { road };
        stops(canvas, model, chapter, chosen, left);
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
        Some(level) if model.put_by(level.id).is_some() => "go on",
        Some(_) => "play",
    };

    let mut keys = vec![
        (KeyAction::Up, "choose"),
        (KeyAction::NextPage, "next page"),
        (KeyAction::Endless, "endless"),
        (KeyAction::Compiler, "classic"),
        (KeyAction::Confirm, enter),
        (KeyAction::Back, "back"),
    ];
    if stop.level().is_some_and(|level| model.progress.best(level.id).is_some()) {
        keys.insert(4, (KeyAction::Clear, "clear"));
    }
    canvas.legend(&keys, area);
    notice::trouble_at_the_foot(canvas, model);
}

fn road(canvas: &mut Canvas<'_>, model: &Model, chapter: &Chapter<'_>, chosen: usize, area: Rect) {
    let (width, height) = (area.width / MAP_COLUMNS as u16, area.height / ROWS);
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
    let stop = |at: usize| centred(plot(at), width, lines + 2);
    let centre = |at: usize| (stop(at).x + width / 2, 2 * stop(at).y + lines);

    for at in (chapter.first..).take_while(|at| chapter.has(at + 1)) {
        let ((x, y), (next_x, next_y)) = (centre(at), centre(at + 1));
        let is_won = model.progress.best(GameId::Level(at)).is_some();
        let role = if is_won { Role::Gold } else { Role::Quiet };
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
    for (at, level) in chapter.places().filter_map(|(at, stop)| Some((at, stop.level()?))) {
        let (mut place, (x, y)) = (stop(at), centre(at));
        if lines > 0 {
            let (half, whole) = (i32::from(lines), i32::from(side));
            canvas.plate((i32::from(x) - half, i32::from(y) - half), (whole, whole));
            let side = if side > 8 { side - 2 } else { side };
            canvas.emblem(card::emblem(level), (x.into(), y.into()), side.into());
            take(&mut place, lines);
        }
        let label = match at == chosen {
            true => Span::styled(format!("▸ {at} ◂"), HEADING.reversed()),
            false => Span::styled(format!(" {at} "), BOLD),
        };
        canvas.put(Line::from(label).centered(), take(&mut place, 1));
        let won = model.progress.best(level.id);
        let (earned, ink) = won.map_or((0, QUIET), |best| (best.stars, PLAIN.fg(GOLD)));
        canvas.put(Line::from(Span::styled(canvas.theme.stars(earned), ink)).centered(), place);
        canvas.button(plot(at), Control::Choose(at));
    }
}
