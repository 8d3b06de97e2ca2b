//! The squares that are pointed out: the cursor, the selection, a hint, a refused swap and the rival's.

use crate::app::{Message, Model, SwapStyle};
use crate::engine::{Pointer, Square};
use crate::ui::palette::Role;

/// A square that is pointed out, with the signs that go round it where there are no sprites.
pub type Mark = (Square, [char; 2], Role);

/// Where two meet, the earlier shows.
pub fn marks(model: &Model) -> Vec<Mark> {
    let (Pointer { cursor, selection }, hint) = (model.show.reel().pointer, model.hint());
    let refused =
        model.game().filter(|game| game.swap_style != SwapStyle::TwoKeys || !model.is_animated());
    let refused = refused.and_then(|game| {
        if let Some(Message::Refused(swap)) = game.message { Some(swap.to) } else { None }
    });
    // The finale is for watching.
    if model.show.reel().frame().is_in_finale() {
        return Vec::new();
    }
    let reply = model.game().and_then(|game| game.pipeline.reply()).map(|it| it.choice.swap);
    let marks = [
        (reply.map(|swap| swap.from), ['>', '<'], Role::Pink),
        (reply.map(|swap| swap.to), ['>', '<'], Role::Pink),
        (refused, ['x', 'x'], Role::Red),
        (selection.filter(|&it| it == cursor), ['[', ']'], Role::Selection),
        (Some(cursor), ['(', ')'], Role::Cursor),
        (selection, ['[', ']'], Role::Selection),
        (hint.map(|swap| swap.from), ['?', '?'], Role::Hint),
        (hint.map(|swap| swap.to), ['?', '?'], Role::Hint),
    ];
    marks.into_iter().filter_map(|(square, signs, role)| Some((square?, signs, role))).collect()
}
