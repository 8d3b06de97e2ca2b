//! What flashes and flies over the board: small for a small match, and large for a combination.

use std::f32::consts::TAU;

use super::icons;
use super::palette::Role;
use super::place::{Point, middle};
use super::scene::{between, ease, impact, share, squares};
use super::text::grouped;
use crate::app::{Model, Moment};
use crate::engine::{Aim, Event, Form, Piece, Size, Square};

/// The milliseconds that each lasts.
const SPARKS: f32 = 420.0;
const BLAST: f32 = 400.0;
const FLOATING: f32 = 850.0;
const FLIGHT: f32 = 520.0;
/// Between one flight and the next.
const STAGGER: f32 = 50.0;
const MOST_FLIGHTS: usize = 8;

/// The least chain, or number of pieces in one step, that earns each word.
const PRAISE: [(u64, usize, &str); 4] =
    [(8, 50, "DIVINE"), (6, 32, "SUPERB"), (4, 20, "TASTY"), (3, 13, "SWEET")];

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
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let along = (x - from.0) * across + (y - from.1) * down;
        let nearest = between(from, to, share(along, across * across + down * down));
        let distance = ((x - nearest.0).powi(2) + (y - nearest.1).powi(2)).sqrt();
        (1.0 - (distance - self.radius).abs() / self.width).max(0.0) * self.strength
    }

    pub fn corners(&self) -> (Point, Point) {
        let ((from, to), reach) = (self.line, self.radius + self.width);
        let least = (from.0.min(to.0) - reach, from.1.min(to.1) - reach);
        (least, (from.0.max(to.0) + reach, from.1.max(to.1) + reach))
    }
}

/// A goal's piece on its way to its counter.
pub struct Flight {
    pub piece: Piece,
    pub from: Point,
    pub goal: usize,
    /// From 0 to 1.
    pub done: f32,
}

#[derive(Default)]
pub struct Effects {
    pub lights: Vec<Light>,
    pub sparks: Vec<(Point, Role, f32)>,
    /// Points that float up.
    pub labels: Vec<(Point, String)>,
    pub flights: Vec<Flight>,
    /// For each goal, how much of what was gained has not reached its counter yet.
    pub uncounted: Vec<u64>,
    /// The same of the score.
    pub unscored: u64,
    /// The length of a cascade, from its second round.
    pub chain: Option<u64>,
    /// With how far it is through its time.
    pub praise: Option<(&'static str, f32)>,
}

impl Effects {
    pub fn of(model: &Model) -> Self {
        let goals = &model.show.reel().frame().hud.goals;
        let mut effects = Self { uncounted: vec![0; goals.len()], ..Self::default() };
        for (age, moment) in model.moments() {
            let age = age - impact(moment);
            effects.unscored += (moment.step.points as f32 * (1.0 - share(age, BLAST))) as u64;
            for (index, goal) in goals.iter().enumerate() {
                effects.fly(age, moment, index, goal.aim);
            }
            if age >= 0.0 {
                effects.celebrate(age, moment);
                effects.blast(share(age, BLAST), moment);
            }
        }
        effects
    }

    fn celebrate(&mut self, age: f32, moment: &Moment) {
        let (step, size) = (&moment.step, moment.after.size());
        let floated = share(age, FLOATING);
        if step.points > 0 && floated < 1.0 {
            let (x, y) = centre_of(squares(step.hit), size);
            self.labels.push(((x, y - 1.3 * floated.sqrt()), format!("+{}", grouped(step.points))));
        }
        if !moment.strikes() {
            return;
        }
        if floated < 1.0 {
            self.chain = Some(moment.chain).filter(|&chain| chain > 1);
            let earned = PRAISE.iter().find(|it| moment.chain >= it.0 || step.hit.len() >= it.1);
            // It waits for the blast to be seen.
            self.praise =
                earned.filter(|_| floated > 0.2).map(|it| (it.2, floated)).or(self.praise);
        }
        let each = (40 / step.hit.len()).clamp(2, 6);
        let flown = share(age - 90.0, SPARKS);
        for square in squares(step.hit).filter(|_| 0.0 < flown && flown < 1.0) {
            let ((x, y), colour) = (middle(square), icons::colour(struck(moment, square)));
            for spark in 0..each {
                let angle = TAU * (spark as f32 / each as f32 + 0.37 * x + 0.61 * y);
                let reach = 1.1 * flown.sqrt();
                let at = (x + reach * angle.cos(), y + reach * angle.sin() + 0.8 * flown * flown);
                self.sparks.push((at, colour, 1.0 - flown * flown));
            }
        }
    }

    /// `done` goes from 0 to 1.
    fn blast(&mut self, done: f32, moment: &Moment) {
        let (step, size) = (&moment.step, moment.after.size());
        let (grown, strength) = (share(done, 0.4), share(1.0 - done, 0.5));
        let mut light = |line: (Point, Point), radius: f32, width: f32, colour: Role| {
            self.lights.extend((done < 1.0).then_some(Light {
                line,
                radius,
                width,
                colour,
                strength,
            }));
        };
        let (width, height) = (size.width() as f32, size.height() as f32);
        let ends = |at: Point, across: bool| {
            let (one, other) =
                if across { ((0.0, at.1), (width, at.1)) } else { ((at.0, 0.0), (at.0, height)) };
            (between(at, one, grown), between(at, other, grown))
        };
        for square in squares(step.fired) {
            let (at, piece) = (middle(square), struck(moment, square));
            let colour = icons::colour(piece);
            match piece {
                Piece::Gem(_, form @ (Form::StripedAcross | Form::StripedDown)) => {
                    light(ends(at, form == Form::StripedAcross), 0.0, 0.55, colour);
                }
                Piece::Gem(_, Form::LitWide) => light((at, at), 3.2 * ease(done), 0.6, colour),
                Piece::Gem(_, Form::Wrapped | Form::Lit | Form::Plain | Form::Locked) => {
                    light((at, at), 2.2 * done.sqrt(), 0.5, colour);
                }
                Piece::Bomb => {
                    for prey in squares(step.hit) {
                        let line = (at, between(at, middle(prey), grown));
                        light(line, 0.0, 0.17, icons::colour(struck(moment, prey)));
                    }
                }
                Piece::Gem(_, Form::Fuse(_) | Form::NewFuse(_)) => {}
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
    }

    fn fly(&mut self, age: f32, moment: &Moment, goal: usize, aim: Aim) {
        let gained = moment.gained.get(goal).copied().unwrap_or(0);
        let shown = icons::goal(aim);
        let counts = |square: &Square| match (shown.piece, struck(moment, *square)) {
            _ if shown.jelly > 0 => {
                moment.before.cell(*square).jelly > moment.after.cell(*square).jelly
            }
            (Piece::Gem(wanted, Form::Plain), Piece::Gem(colour, _)) => wanted == colour,
            (Piece::Gem(..), _) => moment.step.fired.contains(*square),
            (wanted, piece) => wanted == piece,
        };
        let most = if aim == Aim::Score { 0 } else { MOST_FLIGHTS.min(gained as usize) };
        let sources = Vec::from_iter(
            moment
                .after
                .size()
                .squares()
                .filter(|it| (moment.step.hit.contains(*it) || shown.jelly > 0) && counts(it))
                .take(most),
        );
        let mut on_the_way = 0;
        for (index, &square) in sources.iter().enumerate() {
            let done = share(age - 120.0 - STAGGER * index as f32, FLIGHT);
            on_the_way += u64::from(done < 1.0);
            let flight = Flight { piece: shown.piece, from: middle(square), goal, done };
            self.flights.extend((0.0 < done && done < 1.0).then_some(flight));
        }
        self.uncounted[goal] += gained * on_the_way / sources.len().max(1) as u64;
    }
}

/// The piece that the step found on a square, once its pieces had moved.
fn struck(moment: &Moment, square: Square) -> Piece {
    let came_from = moment.step.moved.iter().find(|path| path.to == square).map(|path| path.from);
    match moment.after.cell(square) {
        spent if spent.marked && !matches!(spent.piece, Piece::Gem(_, Form::Plain)) => spent.piece,
        _ => moment.before.piece(came_from.unwrap_or(square)),
    }
}

/// The mean of some squares, or the middle of the board.
fn centre_of(squares: impl Iterator<Item = Square>, size: Size) -> Point {
    let mean = |mean: Point, (index, square): (usize, Square)| {
        between(mean, middle(square), 1.0 / (index + 1) as f32)
    };
    squares.enumerate().fold(middle(size.centre()), mean)
}
