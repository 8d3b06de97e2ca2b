//! A page of the user's levels on the map. It is a list, since they go by names and not by numbers.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::card;
use super::text::{centred, from_column, take};
use super::theme::{ALARM, BOLD, GOLD, HEADING, PLAIN, QUIET};
use super::words::shortened;
use crate::app::{Control, Model};
use crate::levels::{Chapter, Stop};

const WIDEST: u16 = 60;
/// The columns for a level's stars, or for the word that says it is refused.
const RESULT: u16 = 8;

pub fn paint(
    canvas: &mut Canvas<'_>,
    model: &Model,
    pack: &Chapter<'_>,
    chosen: usize,
    area: Rect,
) {
    let count = pack.stops.len() as u16;
    let lines = match area.height / count {
        4.. if canvas.theme.has_sprites() => 3,
        _ => 1,
    };
    let pitch = (area.height / count).clamp(1, lines + 1);
    let mut area = centred(area, WIDEST.min(area.width.saturating_sub(2)), pitch * count);
    let hidden = (chosen + 1 - pack.first).saturating_sub((area.height / pitch).into());
    for (at, stop) in pack.places().skip(hidden) {
        let mut row = take(&mut area, pitch);
        canvas.button(row, Control::Choose(at));
        if lines > 1 {
            let (side, (x, y)) = (2 * lines, (row.x, 2 * row.y));
            canvas.plate((x.into(), y.into()), (side.into(), side.into()));
            if let Stop::Level(level) = stop {
                let centre = ((x + lines).into(), (y + lines).into());
                canvas.emblem(card::emblem(level), centre, side.into());
            }
            row = from_column(side + 1, row);
            take(&mut row, lines / 2);
        }
        let (name, result) = match stop {
            Stop::Level(level) => (
                level.name(),
                match model.progress.best(level.id) {
                    Some(best) => Span::styled(canvas.theme.stars(best.stars), PLAIN.fg(GOLD)),
                    None => Span::styled(canvas.theme.stars(0), QUIET),
                },
            ),
            Stop::Refused(refused) => (&*refused.name, Span::styled("refused", PLAIN.fg(ALARM))),
            Stop::Vacant => continue,
        };
        let (sign, style) = if at == chosen { ('▸', HEADING.reversed()) } else { (' ', BOLD) };
        let (line, room) = (take(&mut row, 1), row.width.saturating_sub(RESULT));
        let name = format!(" {sign} {}", shortened(name, room.saturating_sub(4)));
        canvas.put(Line::styled(name, style), Rect { width: room, ..line });
        canvas.put(result, from_column(room + 1, line));
    }
}
