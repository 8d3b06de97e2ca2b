//! The map: a road that winds through each episode, then the user's packs, and a look at the
//! chosen level.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::text::{centred, from_column, leave, take, wrapped};
use super::theme::QUIET;
use super::{ending, notice, pack, preview, road, scenery, tabs};
use crate::app::Model;
use crate::app::page::MAP_COLUMNS;
use crate::failure::one_line;
use crate::keymap::KeyAction;
use crate::levels::{Level, Stop};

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
        let stops = if chapter.is_pack { pack::paint } else { road::paint };
        stops(canvas, model, chapter, chosen, left);
        match stop {
            Stop::Level(level) if side > 0 && ending::follows(model, level) => {
                ending::paint(canvas, stars(model, Level::all().iter()), card);
            }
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
    if !chapter.is_pack {
        scenery::behind_the_map(canvas, chosen);
    }
}
