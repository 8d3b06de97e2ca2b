//! The beams, waves and rays of a step.

use crate::app::Moment;
use crate::engine::{Event, Form, Piece, Square};
use crate::ui::icons;
use crate::ui::palette::Role;
use crate::ui::place::{Point, middle};
use crate::ui::scene::{between, ease, share, squares};

/// All that lies within `width` of the circle of `radius` round a line. A line may be a point.
pub struct Light {
    pub line: (Point, Point),
    pub radius: f32,
    pub width: f32,
    pub colour: Role,
    /// From 0 to 1.
    pub strength: f32,
}

impl Light {
    /// How bright it is at a point, from 0 to 1.
    pub fn at(&self, (x, y): Point) -> f32 {
        let (from, to) = self.line;
        let (x, y, across, down) = (x - from.0, y - from.1, to.0 - from.0, to.1 - from.1);
        let (along, length) = (x * across + y * down, across * across + down * down);
        let nearest = if along <= 0.0 {
            0.0
        } else if along < length {
            along / length
        } else {
            1.0
        };
        let (x, y) = (x - across * nearest, y - down * nearest);
        let off = ((x * x + y * y).sqrt() - self.radius).abs();
        if off < self.width { (1.0 - off / self.width) * self.strength } else { 0.0 }
    }

    /// The left and right bounds of what it lights at the height `y`, if it reaches there.
    pub fn span(&self, y: f32) -> Option<(f32, f32)> {
        let ((from, to), reach) = (self.line, self.radius + self.width);
        if y < from.1.min(to.1) - reach || from.1.max(to.1) + reach < y {
            return None;
        }
        let across = |y: f32| between(from, to, ((y - from.1) / (to.1 - from.1)).clamp(0.0, 1.0)).0;
        let (one, other) =
            if from.1 == to.1 { (from.0, to.0) } else { (across(y - reach), across(y + reach)) };
        Some((one.min(other) - reach, one.max(other) + reach))
    }
}

/// `done` goes from 0 to 1.
pub fn of(done: f32, moment: &Moment) -> Vec<Light> {
    let mut lights = Vec::new();
    let (step, size) = (&moment.step, moment.after.size());
    let (grown, strength) = (share(done, 0.4), share(1.0 - done, 0.5));
    let mut light = |line: (Point, Point), radius: f32, width: f32, colour: Role| {
        lights.push(Light { line, radius, width, colour, strength });
    };
    let (width, height) = (size.width() as f32, size.height() as f32);
    let ends = |at: Point, across: bool| {
        let (one, other) =
            if across { ((0.0, at.1), (width, at.1)) } else { ((at.0, 0.0), (at.0, height)) };
        (between(at, one, grown), between(at, other, grown))
    };
    for square in squares(step.fired) {
        let (at, piece) = (middle(square), moment.found(square));
        let colour = icons::colour(piece);
        match piece {
            Piece::Gem(_, form @ (Form::StripedAcross | Form::StripedDown)) => {
                light(ends(at, form == Form::StripedAcross), 0.0, 0.55, colour);
            }
            Piece::Gem(_, Form::LitWide) => light((at, at), 3.2 * ease(done), 0.6, colour),
            Piece::Gem(_, Form::Plain | Form::Locked | Form::Fuse(_) | Form::NewFuse(_))
            | Piece::Gem(_, Form::Wrapped | Form::Lit) => {
                light((at, at), 2.2 * done.sqrt(), 0.5, colour);
            }
            Piece::Bomb => {
                for prey in squares(step.hit) {
                    let line = (at, between(at, middle(prey), grown));
                    light(line, 0.0, 0.17, icons::colour(moment.found(prey)));
                }
            }
            Piece::Empty | Piece::Hole | Piece::Cherry => {}
            Piece::Chocolate | Piece::Icing(_) | Piece::Stone => {}
        }
    }
    if let (Event::Combine, Some(swap)) = (step.event, step.moved.iter().next()) {
        let at = between(middle(swap.from), middle(swap.to), 0.5);
        light((at, at), done * width.max(height), 0.4, Role::White);
        // Each line through the two that was struck from end to end gets a beam as well.
        let spared = |square: &Square| {
            !step.hit.contains(*square) && moment.after.piece(*square) != Piece::Hole
        };
        let spared = Vec::from_iter(size.squares().filter(spared));
        for row in (0..size.height()).filter(|&row| spared.iter().all(|it| it.row != row)) {
            light(ends((at.0, row as f32 + 0.5), true), 0.0, 0.45, Role::Yellow);
        }
        for column in (0..size.width()).filter(|&x| spared.iter().all(|it| it.column != x)) {
            light(ends((column as f32 + 0.5, at.1), false), 0.0, 0.45, Role::Yellow);
        }
    }
    for square in squares(step.made).filter(|square| moment.shots.contains(&square.column)) {
        let muzzle = (middle(square).0, square.row as f32);
        light((muzzle, muzzle), 1.1 * done.sqrt(), 0.35, Role::Yellow);
    }
    // A fuse that runs out shakes the whole board.
    let ran_out = |square: &Square| moment.after.piece(*square).fuse() == Some(0);
    for at in squares(step.hit).filter(ran_out).map(middle) {
        for (reach, colour) in [(1.0, Role::Red), (0.6, Role::Orange), (0.3, Role::Yellow)] {
            light((at, at), reach * done * width.max(height), 0.9, colour);
        }
    }
    lights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_holds_all_that_is_lit_and_little_of_a_slanting_rays_box() {
        let light = |to: Point, radius: f32| Light {
            line: ((4.5, 4.5), to),
            radius,
            width: 0.3,
            colour: Role::Red,
            strength: 1.0,
        };
        let steps = || (0..90_u8).map(|step| f32::from(step) / 10.0 + 0.05);
        for to in [(4.5, 4.5), (0.5, 4.5), (4.5, 8.5), (8.5, 0.5), (0.5, 5.5)] {
            for light in [light(to, 0.0), light(to, 2.0)] {
                for (x, y) in steps().flat_map(|x| steps().map(move |y| (x, y))) {
                    let inside = light.span(y).is_some_and(|(left, right)| left <= x && x <= right);
                    assert!(inside || light.at((x, y)) < 1e-4, "{to:?} at {x}, {y}");
                }
            }
        }
        let (left, right) = light((8.5, 0.5), 0.0).span(2.5).unwrap();
        assert!(right - left < 1.3);
    }
}
