//! A level's board at rest, for the map.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::engine::{Piece, Position};
use crate::ui::canvas::{Canvas, floor};
use crate::ui::icons;
use crate::ui::place::{Placement, middle};
use crate::ui::scene::Actor;
use crate::ui::sprite::SCALES;
use crate::ui::text::centred;
use crate::ui::theme::PLAIN;
use crate::ui::tile::Tile;

/// In the middle of `area`, as large as fits.
pub fn miniature(canvas: &mut Canvas<'_>, position: &Position, area: Rect) {
    let (board, size) = (&position.board, position.board.size());
    let (across, down) = (size.width() as u16, size.height() as u16);
    let most = usize::from((area.width / across).min(2 * area.height / down));
    let Some(&scale) = SCALES.iter().rfind(|&&scale| scale <= most && canvas.theme.has_sprites())
    else {
        let area = centred(area, 3 * across, down);
        for square in size.squares().filter(|&it| board.piece(it) != Piece::Hole) {
            let cell = board.cell(square);
            let signs = [' ', Tile::of(cell).face[1], [' ', '~', '≈'][usize::from(cell.jelly)]];
            let style =
                PLAIN.fg(icons::colour(cell.piece).color()).bg(floor(cell.jelly, false).color());
            let at = Rect::new(area.x + 3 * square.column as u16, area.y + square.row as u16, 3, 1);
            canvas.put(Span::styled(String::from_iter(signs), style), at.intersection(area));
        }
        return;
    };
    let side = scale as u16;
    let area = centred(area, across * side, (down * side).div_ceil(2));
    let place =
        Placement { left: area.x, top: 2 * area.y, cell: (side, side), size, sprites: true };
    super::wells(canvas, place, board);
    for square in size.squares() {
        let actor = Actor { cell: board.cell(square), at: middle(square), size: 1.0, glow: 0.0 };
        super::piece(canvas, place, &actor);
    }
    super::jelly_in_front(canvas, place, board);
}
