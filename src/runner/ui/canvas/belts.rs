//! A belt in dots: a road with a rail on each side, and arrows along it.

use super::Canvas;
use crate::engine::Direction;
use crate::ui::palette::Role;
use crate::ui::place::Site;
use crate::ui::theme::{BOLD, WHITE};

impl Canvas<'_> {
    /// On each edge of the cell but the `open` ones, so that a belt's rails follow its bends.
    pub fn rails(&mut self, ((x, y), side): Site, open: [Direction; 2]) {
        let (left, right, bottom) = (2 * x, 2 * (x + side), y + side - i32::from(side <= 4));
        let edges = [
            (Direction::Up, (left, y), (right, y + 1)),
            (Direction::Down, (left, bottom), (right, bottom + 1)),
            (Direction::Left, (left, y), (left + 1, bottom + 1)),
            (Direction::Right, (right - 1, y), (right, bottom + 1)),
        ];
        let rail = self.rgb(Role::Belt);
        for (_, from, to) in edges.into_iter().filter(|edge| !open.contains(&edge.0)) {
            self.shade(from, to, |_, _| (rail, u8::MAX));
        }
    }

    /// At the edge by which pieces leave the cell, where it hides least of them.
    pub fn belt_arrow(&mut self, ((x, y), side): Site, heading: Direction) {
        let (across, down) = (x + side / 2, (y + (side + 1) / 2) / 2);
        // Among sprites these cannot be taken for gems, and are bolder than the tiles' arrows.
        let (arrow, at) = match heading {
            Direction::Up => ('▲', (across, y / 2)),
            Direction::Down => ('▼', (across, (y + side) / 2)),
            Direction::Left => ('◄', (x, down)),
            Direction::Right => ('►', (x + side - 1, down)),
        };
        self.write(at, [(arrow, BOLD.fg(WHITE).bg(Role::Track.color()))]);
    }
}
