//! Where the board and all round it go, at the largest scale that fits.

use ratatui::layout::Rect;

use super::sprite::SCALES;
use super::text::from_column;
use super::theme::Theme;
use crate::engine::{Rules, Size, Square};
use crate::wire::Frame;

/// The columns left of the board, for the rows' numbers.
pub const LABELS: u16 = 3;
/// The columns that a panel needs beside the board, with the labels, and those that it can use.
const NARROW_SIDE: u16 = 16;
const WIDE_SIDE: u16 = 32;
/// With fewer columns the score and the messages would be cut short.
pub const NARROWEST: u16 = 32;
/// A low board still gets a panel of so many lines.
const PANEL_LINES: u16 = 20;

/// A place on the board, in cells from its top left corner.
pub type Point = (f32, f32);

/// A cell's top left dot, and how many dots it has across.
pub type Site = ((i32, i32), i32);

pub fn middle(square: Square) -> Point {
    (square.column as f32 + 0.5, square.row as f32 + 0.5)
}

/// Where the board lies on the screen. Heights are in dots, two to a line.
#[derive(Clone, Copy)]
pub struct Placement {
    pub left: u16,
    pub top: u16,
    pub cell: (u16, u16),
    pub size: Size,
    /// If not, pieces are characters, and each cell begins with a column of gutter.
    pub sprites: bool,
}

impl Placement {
    /// From the largest to the smallest. A saga piece needs its three characters.
    pub fn choices(frame: &Frame, theme: Theme) -> Vec<Self> {
        let size = frame.size();
        let at =
            |sprites: bool| move |cell: (u16, u16)| Self { left: 0, top: 0, cell, size, sprites };
        let smallest = if frame.position.rules == Rules::Saga { (4, 2) } else { (2, 2) };
        let scales = SCALES.iter().rev().map(|&scale| (scale as u16, scale as u16));
        match theme.has_sprites() {
            true => scales.map(at(true)).chain([at(false)(smallest)]).collect(),
            false => [(6, 6), (4, 4), smallest].map(at(false)).into(),
        }
    }

    pub fn area(&self) -> Rect {
        let width = self.cell.0 * self.size.width() as u16 + u16::from(!self.sprites);
        let height = (self.cell.1 * self.size.height() as u16).div_ceil(2);
        Rect { x: self.left, y: self.top / 2, width, height }
    }

    pub fn square_at(&self, x: u16, y: u16) -> Option<Square> {
        let column = x.checked_sub(self.left)? / self.cell.0;
        let row = y.checked_mul(2)?.checked_sub(self.top)? / self.cell.1;
        Some(Square { column: column.into(), row: row.into() }).filter(|&it| self.size.contains(it))
    }

    /// In dots from the corner of the screen.
    pub fn dots(&self, (x, y): Point) -> (f32, f32) {
        let (width, height) = (f32::from(self.cell.0), f32::from(self.cell.1));
        (f32::from(self.left) + x * width, f32::from(self.top) + y * height)
    }

    pub fn site(&self, square: Square) -> Site {
        let (x, y) = self.dots((square.column as f32, square.row as f32));
        ((x as i32, y as i32), self.cell.0.into())
    }

    pub fn point(&self, (x, y): (f32, f32)) -> Point {
        let (width, height) = (f32::from(self.cell.0), f32::from(self.cell.1));
        ((x - f32::from(self.left)) / width, (y - f32::from(self.top)) / height)
    }

    /// The character at a point. For the middle of a cell, that is where its piece's sign goes.
    pub fn character(&self, point: Point) -> (i32, i32) {
        let (x, y) = self.dots(point);
        (x.floor() as i32, ((y - 0.5) / 2.0).floor() as i32)
    }
}

/// The board's page. A part that there is no room for is empty.
pub struct PageLayout {
    pub board: Placement,
    pub panel: Rect,
    /// For the tip and the keys.
    pub aside: Rect,
    /// Takes the panel's place in a narrow window.
    pub headline: Rect,
    /// Whether there is a line for the columns' letters.
    pub lettered: bool,
    /// The highest line that a cannon may take.
    pub ceiling: u16,
    pub below: Rect,
}

impl PageLayout {
    /// A panel on each side with the board in the middle, unless that leaves its pieces tiny. In
    /// an area that is `shared` with the pane, large pieces matter more than the second panel.
    pub fn of(frame: &Frame, theme: Theme, area: Rect, shared: bool) -> Option<Self> {
        let choices = Placement::choices(frame, theme);
        let armed = !frame.position.terrain.cannons().is_empty();
        let largest =
            |sides: u16| choices.iter().find_map(|&it| Self::with(it, sides, armed, area));
        let grade = |layout: &Self| {
            let scale = layout.board.cell.1;
            (scale.min(5), !layout.panel.is_empty(), if shared { scale.min(8) } else { 0 })
        };
        [0, 1, 2].into_iter().filter_map(largest).max_by_key(grade)
    }

    /// A board that is `armed` with cannons needs a line above it.
    fn with(place: Placement, sides: u16, armed: bool, area: Rect) -> Option<Self> {
        let Rect { width, height, .. } = place.area();
        let beside = if sides == 0 { LABELS } else { sides * NARROW_SIDE };
        let spare = area.width.checked_sub(width + beside).filter(|_| area.width >= NARROWEST)?;
        // A second line, where there is one to spare, keeps the last goals in view.
        let headlines = if area.height > height + 2 { 2 } else { 1 };
        let headline = Rect { height: if sides == 0 { headlines } else { 0 }, ..area };
        let lines = area.height.checked_sub(height + headline.height)?;
        // With the keys at the side, the line below is mostly blank, and can take a last row of dots.
        let may_sink = sides == 2 && place.cell.1 * place.size.height() as u16 % 2 == 1;
        if armed && lines == 0 && !may_sink {
            return None;
        }
        // A panel needs some height, and a large board some air.
        if sides > 0 && area.height < 12 || place.cell.0 > 7 && (spare < 10 || lines < 2) {
            return None;
        }
        let left = area.x + spare / 2 + if sides == 0 { LABELS } else { NARROW_SIDE };
        let cannons = if armed { lines.min(place.cell.1.div_ceil(2)).max(1) } else { 0 };
        let top = headline.bottom() + lines.div_ceil(2).max(cannons);
        let board = Placement { left, top: 2 * top, ..place };

        let column = |x: u16, width: u16, there: bool| {
            let height = height.max(PANEL_LINES).min(area.height);
            let y = top.min(area.y + (area.height - height).div_ceil(2));
            if there { Rect { x, y, width, height } } else { Rect::ZERO }
        };
        let side = (left - area.x).min(WIDE_SIDE);
        let margin = u16::from(side > NARROW_SIDE + 3) * 2;
        let inside = side.saturating_sub(LABELS + margin);
        // The last row of sprites has a margin of one dot below it.
        let foot = top
            + (place.cell.1 * place.size.height() as u16
                + u16::from(place.sprites && place.cell.1 > 4))
            .div_ceil(2);
        let below = Rect { y: foot, height: area.bottom().saturating_sub(foot), ..area };
        Some(Self {
            board,
            panel: column(
                left - side + 1,
                inside - u16::from(margin == 0 && side > NARROW_SIDE),
                sides > 0,
            ),
            aside: column(left + width + 1 + margin, inside + 1, sides > 1),
            headline,
            lettered: top > headline.bottom(),
            ceiling: headline.bottom(),
            below: from_column(if sides > 0 { left - area.x } else { 0 }, below),
        })
    }
}
