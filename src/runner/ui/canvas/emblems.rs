//! Pieces and terrain away from the board: on a counter, a card, the map and the help.

use ratatui::layout::Rect;

use super::Canvas;
use crate::engine::{Aim, Cannon, Cell, Colour, Direction, Form, Piece};
use crate::ui::icons::{self, Icon};
use crate::ui::palette::Role;
use crate::ui::sprite::SCALES;
use crate::ui::tile::{self, Tile};

const GEM: Piece = Piece::Gem(Colour::Green, Form::Plain);
const CANNON: Cannon = Cannon { column: 0, piece: Piece::Cherry, every: 3, wait: 3, loaded: false };

impl Canvas<'_> {
    pub fn goal(&mut self, aim: Aim, area: Rect) {
        self.icon(if aim == Aim::Score { Icon::Cup } else { icons::goal(aim).into() }, area);
    }

    /// As large as `area` lets it be, on a patch of the board's colour.
    pub fn icon(&mut self, icon: impl Into<Icon>, area: Rect) {
        let (icon, side) = (icon.into(), i32::from(area.width.min(2 * area.height)));
        let (x, y) = (i32::from(area.x), 2 * i32::from(area.y));
        if self.theme.has_sprites() && side >= SCALES[0] as i32 {
            // With a row more if there is one, to match the margin above a piece.
            self.fill(
                (x, y),
                (side, (side + 1).min(2 * i32::from(area.height))),
                self.rgb(Role::Well),
            );
            let centre = |start: i32| start as f32 + side as f32 / 2.0;
            return self.emblem(icon, (centre(x), centre(y)), side as f32);
        }
        let face = |piece: Piece| Tile::of(Cell::of(piece)).characters(1);
        let (tag, role) = tile::portal(0);
        let portal = tile::badge(Role::Black, role);
        let characters = match icon {
            Icon::Cell(cell) => tile::jelly(cell.jelly).map_or(face(cell.piece), |it| vec![it; 3]),
            Icon::Cup => tile::cup().into(),
            Icon::Portal => vec![face(GEM)[1], ('↓', portal), (tag, portal)],
            Icon::Belt => vec![tile::belt(Direction::Right); 3],
            Icon::Cannon => [face(CANNON.piece), vec![('3', tile::countdown(CANNON).1)]].concat(),
        };
        let room = if area.is_empty() { 0 } else { area.width.into() };
        self.write((x, y / 2), characters.into_iter().take(room));
    }

    /// On whatever is there, `side` dots wide round `centre`.
    pub fn emblem(&mut self, icon: Icon, centre: (f32, f32), side: f32) {
        let start = |middle: f32| (middle - side / 2.0).round() as i32;
        let ((x, y), dots) = ((start(centre.0), start(centre.1)), side as i32);
        // Its last row is the icon's too, where a cell's would be the next one's.
        let short = ((x, y - i32::from(dots % 2 == 0 && dots > 4)), dots);
        match icon {
            Icon::Cell(cell) => {
                if cell.jelly > 0 {
                    self.jelly(((x, y), dots), cell.jelly, cell.piece == Piece::Empty);
                }
                let inset = if cell.jelly > 0 { (side / 4.0).floor() } else { 0.0 };
                self.sprite(cell.piece, centre, side - inset, 0.0, 0);
                self.number(cell.piece, centre, dots);
            }
            Icon::Portal => {
                self.portal_glow(short, 0, true);
                let window = ((0.0, 0.0), (f32::MAX, y as f32 + side - 1.0));
                self.sprite_in(window, GEM, (centre.0, centre.1 + side / 5.0), side, 0.0);
                self.portal_lip(short, 0, true);
                self.portal_number(short, 0, true);
            }
            Icon::Belt => {
                self.fill((x, y), (dots, dots), self.rgb(Role::Track));
                self.sprite(GEM, (centre.0, centre.1 - 0.5), side - 1.0, 0.0, 0);
                for rail in [y, y + dots - 1] {
                    self.fill((x, rail), (dots, 1), self.rgb(Role::Belt));
                }
                self.belt_arrow(((x, y), dots), Direction::Right);
            }
            Icon::Cannon => self.cannon(((x, y + dots - 1), dots), dots - 1, CANNON, false),
            Icon::Cup => self.cup(centre, side),
        }
    }
}
