//! Distance functions: each says how far a point is from a shape's edge, and is negative inside.
//! A cell runs from -1 to 1, and `y` grows downwards.
//!
//! The compiler runs these for some 25,000 dots, and pays far more for a call than for arithmetic.
//! So the busiest spell out what `min`, `clamp` and a vector type would say more briefly.

#[derive(Clone, Copy)]
pub struct Vec2(pub f32, pub f32);

impl Vec2 {
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }

    pub const fn times(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }

    /// Folded onto the right half, so that a symmetric shape need describe only that.
    pub const fn mirrored(self) -> Self {
        Self(self.0.abs(), self.1)
    }

    pub const fn length(self) -> f32 {
        root(self.0 * self.0 + self.1 * self.1)
    }
}

/// `clamp(0.0, 1.0)`.
pub const fn unit(number: f32) -> f32 {
    match number {
        ..0.0 => 0.0,
        1.0.. => 1.0,
        _ => number,
    }
}

/// `f32::sqrt` is not `const`. Halving the exponent is a guess good enough for two Newton steps.
const fn root(square: f32) -> f32 {
    let guess = f32::from_bits((square.to_bits() >> 1) + 0x1fbd_1df5);
    let better = (guess + square / guess) / 2.0;
    (better + square / better) / 2.0
}

pub const fn disc(point: Vec2, centre: Vec2, radius: f32) -> f32 {
    let (x, y) = (point.0 - centre.0, point.1 - centre.1);
    root(x * x + y * y) - radius
}

/// A line has no inside: subtract half of the width that it should have.
pub const fn line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    root(squared_to_line(point, from, to))
}

const fn squared_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let (x, y, across, down) = (point.0 - from.0, point.1 - from.1, to.0 - from.0, to.1 - from.1);
    let along = unit((x * across + y * down) / (across * across + down * down));
    let (x, y) = (x - across * along, y - down * along);
    x * x + y * y
}

/// A square that reaches `half` from the middle, with corners of this `radius`.
pub const fn square(point: Vec2, half: f32, radius: f32) -> f32 {
    let (x, y) = (point.0.abs() - half + radius, point.1.abs() - half + radius);
    match (x > 0.0 && y > 0.0, x > y) {
        (true, _) => root(x * x + y * y) - radius,
        (false, true) => x - radius,
        (false, false) => y - radius,
    }
}

/// A symmetric polygon, from the corners of its right half, top to bottom.
pub const fn polygon(point: Vec2, mut corners: &[Vec2]) -> f32 {
    let (point, mut nearest, mut inside) = (point.mirrored(), f32::MAX, false);
    while let [from, rest @ ..] = corners
        && let [to, ..] = rest
    {
        let squared = squared_to_line(point, *from, *to);
        nearest = if squared < nearest { squared } else { nearest };
        // A ray to the right from a point inside crosses an odd number of edges.
        if (from.1 > point.1) != (to.1 > point.1) {
            inside ^= point.0 < from.0 + (point.1 - from.1) / (to.1 - from.1) * (to.0 - from.0);
        }
        corners = rest;
    }
    if inside { -root(nearest) } else { root(nearest) }
}

/// The outline of something solid.
#[derive(Clone, Copy)]
pub enum Silhouette {
    Circle,
    Triangle,
    Diamond,
    Star,
    Heart,
    Square,
    /// Nearly the whole cell.
    Block,
    Boulder,
    Cherries,
    Cup,
}

impl Silhouette {
    pub const fn distance(self, point: Vec2) -> f32 {
        match self {
            Self::Circle => point.length() - 0.99,
            Self::Triangle => {
                polygon(point, &[Vec2(0.0, -0.92), Vec2(0.92, 0.88), Vec2(0.0, 0.88)]) - 0.1
            }
            Self::Diamond => {
                polygon(point, &[Vec2(0.0, -1.0), Vec2(0.96, 0.0), Vec2(0.0, 1.0)]) - 0.08
            }
            Self::Star => {
                const CORNERS: &[Vec2] = &[
                    Vec2(0.0, -0.98),
                    Vec2(0.25, -0.4),
                    Vec2(0.96, -0.36),
                    Vec2(0.42, 0.14),
                    Vec2(0.6, 0.88),
                    Vec2(0.0, 0.42),
                ];
                polygon(point, CORNERS) - 0.1
            }
            Self::Heart => {
                let tip = [Vec2(0.0, -0.4), Vec2(0.5, -0.6), Vec2(0.85, -0.1), Vec2(0.0, 0.94)];
                disc(point.mirrored(), Vec2(0.52, -0.44), 0.48).min(polygon(point, &tip) - 0.06)
            }
            Self::Square => square(Vec2(1.08 * point.0, point.1), 0.9, 0.2),
            Self::Block => square(point, 1.0, 0.3),
            Self::Boulder => {
                const CORNERS: &[Vec2] = &[
                    Vec2(0.0, -0.9),
                    Vec2(0.42, -0.9),
                    Vec2(0.94, -0.2),
                    Vec2(0.94, 0.5),
                    Vec2(0.6, 0.94),
                    Vec2(0.0, 0.94),
                ];
                polygon(point, CORNERS)
            }
            Self::Cherries => disc(point.mirrored(), Vec2(0.56, 0.5), 0.46),
            Self::Cup => {
                const CORNERS: &[Vec2] = &[
                    Vec2(0.0, -1.0),
                    Vec2(0.66, -1.0),
                    Vec2(0.6, -0.15),
                    Vec2(0.16, 0.2),
                    Vec2(0.16, 0.62),
                    Vec2(0.56, 0.7),
                    Vec2(0.56, 1.0),
                    Vec2(0.0, 1.0),
                ];
                let handle = disc(point.mirrored(), Vec2(0.62, -0.5), 0.32).abs() - 0.1;
                polygon(point, CORNERS).min(handle)
            }
        }
    }

    /// Where the light glints.
    pub const fn highlight(self) -> Option<Vec2> {
        match self {
            Self::Circle | Self::Square | Self::Cup => Some(Vec2(-0.36, -0.36)),
            Self::Triangle | Self::Star => Some(Vec2(-0.08, -0.24)),
            Self::Diamond => Some(Vec2(-0.14, -0.34)),
            Self::Heart => Some(Vec2(-0.44, -0.46)),
            Self::Cherries => Some(Vec2(-0.66, 0.34)),
            Self::Block | Self::Boulder => None,
        }
    }
}
