//! Which way each cell of a belt points.

use crate::engine::{Direction, Square, Terrain};

/// A cell of a belt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plate {
    pub square: Square,
    pub heading: Direction,
    /// The edge by which pieces come in.
    pub entrance: Direction,
}

/// Each points to the next. Where that is no neighbour, as at a belt's end, it keeps the heading of
/// the one before.
pub fn plates(terrain: &Terrain) -> Vec<Plate> {
    let mut plates = Vec::new();
    for belt in terrain.belts() {
        let Some(mut previous) = belt.clone().last() else { continue };
        let ways = belt.clone().zip(belt.cycle().skip(1)).map(|(from, to)| (from, way(from, to)));
        let mut heading = ways.clone().find_map(|it| it.1).unwrap_or(Direction::Right);
        for (square, way) in ways {
            heading = way.unwrap_or(heading);
            let behind = self::way(square, previous).filter(|&it| it != heading);
            plates.push(Plate { square, heading, entrance: behind.unwrap_or(opposite(heading)) });
            previous = square;
        }
    }
    plates
}

fn opposite(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}

/// `None` unless the two are neighbours.
fn way(from: Square, to: Square) -> Option<Direction> {
    match (to.column as isize - from.column as isize, to.row as isize - from.row as isize) {
        (1, 0) => Some(Direction::Right),
        (-1, 0) => Some(Direction::Left),
        (0, 1) => Some(Direction::Down),
        (0, -1) => Some(Direction::Up),
        _ => None,
    }
}
