//! A row of a board, which shows on the settings' page what they do to it.

use std::sync::LazyLock;

use ratatui::layout::Rect;

use crate::engine::read::Document;
use crate::engine::{Position, Square};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Role;
use crate::ui::place::Placement;
use crate::ui::scene::Actor;
use crate::ui::text::centred;

/// A board has three rows at least, and the holes take no room here.
const BOARD: &str = "R G B Y P O B~ Y= R- G+ @
                     # # # # # # #  #  #  #  #
                     # # # # # # #  #  #  #  #
                     > rules: saga";

static SAMPLE: LazyLock<Position> =
    LazyLock::new(|| Document::read(BOARD).expect("a test draws it").state.position);

/// Below the `card`, as large as fits there.
pub fn sample(canvas: &mut Canvas<'_>, card: Rect) {
    let (screen, size) = (canvas.area(), SAMPLE.board.size());
    let (across, lines) = (size.width() as u16, screen.bottom() - card.bottom());
    let fits = |side: &u16| side * across + 2 <= screen.width && side / 2 < lines;
    let side = [8, 5].into_iter().find(fits).filter(|_| canvas.theme.has_sprites());
    let cell = side.map_or((4, 2), |side| (side, side));
    let left = centred(screen, cell.0 * across, 1).x;
    let top = 2 * (card.bottom() + u16::from(lines > cell.1 / 2 + 1));
    let place = Placement { left, top, cell, size, sprites: side.is_some() };
    let square = |column: usize| Square { column, row: 0 };
    let at_rest = |square: Square| Actor::at_rest(SAMPLE.board.cell(square), square);
    let actors = Vec::from_iter((0..size.width()).map(square).map(at_rest));
    let marks = [
        (square(0), ['(', ')'], Role::Cursor),
        (square(2), ['[', ']'], Role::Selection),
        (square(4), ['?', '?'], Role::Hint),
    ];
    super::pieces(canvas, place, &SAMPLE, (&actors, &marks), screen.bottom());
}
