//! The beams, waves and rays of a step.

use crate::app::Animation;
use crate::engine::{Blast, Event, Reach, Size, Square};
use crate::ui::looks;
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
pub fn of(done: f32, animation: &Animation) -> Vec<Light> {
    let mut lights = Vec::new();
    let (step, size) = (&animation.step, animation.after.size());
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
    let combined = step.moved.iter().next().filter(|_| step.event == Event::Combine);
    for Blast { source, reach } in step.blasts.iter() {
        let (at, colour) = (middle(source), looks::of(animation.found(source)).sparks);
        match reach {
            Reach::Target(prey) => {
                let line = (at, between(at, middle(prey), grown));
                light(line, 0.0, 0.17, looks::of(animation.found(prey)).sparks);
            }
            Reach::Around { across: ..Size::MAX, down: reach @ ..Size::MAX } => match reach {
                ..2 => light((at, at), 2.2 * done.sqrt(), 0.5, colour),
                _ => light((at, at), (1.2 + reach as f32) * ease(done), 0.6, colour),
            },
            // From edge to edge, so a beam along each of its lines.
            Reach::Around { across, down } => {
                let is_combined =
                    combined.is_some_and(|swap| [swap.from, swap.to].contains(&source));
                let (thick, colour) =
                    if is_combined { (0.45, Role::Yellow) } else { (0.55, colour) };
                let near = |middle: usize, reach: usize, end: usize| {
                    middle.saturating_sub(reach)..end.min(middle + reach + 1)
                };
                for row in near(source.row, down, size.height()).filter(|_| across >= Size::MAX) {
                    light(ends((at.0, row as f32 + 0.5), true), 0.0, thick, colour);
                }
                for column in
                    near(source.column, across, size.width()).filter(|_| down >= Size::MAX)
                {
                    light(ends((column as f32 + 0.5, at.1), false), 0.0, thick, colour);
                }
            }
        }
    }
    if let Some(swap) = combined {
        let at = between(middle(swap.from), middle(swap.to), 0.5);
        light((at, at), done * width.max(height), 0.4, Role::White);
    }
    for square in squares(step.made).filter(|square| step.shots >> square.column & 1 == 1) {
        let muzzle = (middle(square).0, square.row as f32);
        light((muzzle, muzzle), 1.1 * done.sqrt(), 0.35, Role::Yellow);
    }
    // A fuse that runs out shakes the whole board.
    let ran_out = |square: &Square| animation.after.piece(*square).fuse() == Some(0);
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
