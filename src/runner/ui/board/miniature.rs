//! A level's board at rest, for the map.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::terrain;
use crate::engine::{Piece, Portal, Position};
use crate::ui::canvas::{Canvas, floor};
use crate::ui::looks;
use crate::ui::palette::Role;
use crate::ui::place::Placement;
use crate::ui::scene::{Actor, plates};
use crate::ui::sprite::SCALES;
use crate::ui::text::{centred, take};
use crate::ui::theme::PLAIN;
use crate::ui::tile::{self, Tile};

/// In the middle of `area`, as large as fits.
pub fn miniature(canvas: &mut Canvas<'_>, position: &Position, mut area: Rect) {
    let (board, size) = (&position.board, position.board.size());
    let (ceiling, armed) = (area.y, !position.terrain.cannons().is_empty());
    take(&mut area, armed.into());
    let (across, down) = (size.width() as u16, size.height() as u16);
    let most = usize::from((area.width / across).min(2 * area.height / down));
    if most < 2 || !canvas.theme.has_sprites() {
        return characters(canvas, position, centred(area, 3 * across, down));
    }
    let scale = SCALES.iter().copied().rfind(|&scale| scale <= most).unwrap_or(most);
    let side = scale as u16;
    let area = centred(area, across * side, (down * side).div_ceil(2));
    let place =
        Placement { left: area.x, top: 2 * area.y, cell: (side, side), size, sprites: true };
    if scale < SCALES[0] {
        return mosaic(canvas, place, position);
    }
    let terrain = &position.terrain;
    let actors = Vec::from_iter(size.squares().map(|it| Actor::at_rest(board.cell(it), it)));
    super::pieces(canvas, place, position, (&actors, &[]), area.bottom() + 1);
    terrain::cannons(canvas, place, board, terrain, ceiling);
    actors.iter().for_each(|actor| super::number(canvas, place, actor));
}

/// Too small for sprites, each piece is a spot of its colour on that of its cell.
fn mosaic(canvas: &mut Canvas<'_>, place: Placement, Position { board, terrain, .. }: &Position) {
    let plates = plates(terrain);
    for square in place.size.squares().filter(|&it| board.piece(it) != Piece::Hole) {
        let (cell, ((x, y), side)) = (board.cell(square), place.site(square));
        let is_belt = plates.iter().any(|plate| plate.square == square);
        let ground = if is_belt && cell.jelly == 0 { Role::Track } else { floor(cell.jelly, true) };
        canvas.fill((x, y), (side + 1, side + 1), canvas.rgb(ground));
        if cell.piece != Piece::Empty {
            let spot = canvas.rgb(looks::of(cell.piece).sparks);
            canvas.fill((x + 1, y + 1), (side - 1, side - 1), spot);
        }
    }
    for (index, Portal { entry, exit }) in terrain.portals().enumerate() {
        for (square, below) in [(entry, 1), (exit, 0)] {
            let ((x, y), side) = place.site(square);
            canvas.fill((x, y + below * side), (side + 1, 1), canvas.rgb(tile::portal(index).1));
        }
    }
    for cannon in terrain.cannons() {
        let ((x, y), side) = place.site(terrain::first_cell(board, cannon.column));
        canvas.fill((x, y - 2), (side + 1, 1), canvas.rgb(Role::Brass));
        canvas.fill((x + 1, y - 1), (side - 1, 1), canvas.rgb(Role::Brass));
    }
}

fn characters(canvas: &mut Canvas<'_>, Position { board, terrain, .. }: &Position, area: Rect) {
    let plates = plates(terrain);
    for square in board.size().squares().filter(|&it| board.piece(it) != Piece::Hole) {
        let cell = board.cell(square);
        let plate = plates.iter().find(|plate| plate.square == square);
        let has_end = |portal: Portal| portal.entry == square || portal.exit == square;
        let portal = terrain.portals().position(has_end).map(|it| tile::portal(it).0);
        let ground = portal.or(plate.map(|it| tile::belt(it.heading).0)).unwrap_or(' ');
        let signs = [ground, Tile::of(cell).face[1], [' ', '~', '≈'][usize::from(cell.jelly)]];
        let style =
            PLAIN.fg(looks::of(cell.piece).sparks.color()).bg(floor(cell.jelly, false).color());
        let at = Rect::new(area.x + 3 * square.column as u16, area.y + square.row as u16, 3, 1);
        canvas.put(Span::styled(String::from_iter(signs), style), at.intersection(area));
    }
}
