//! What flashes and flies over the board: small for a small match, and large for a combination.

mod lights;

use std::f32::consts::TAU;

pub use self::lights::Light;
use super::palette::Role;
use super::place::{Point, middle};
use super::scene::{between, impact, share, squares, turns};
use super::text::grouped;
use super::{icons, looks};
use crate::app::{Animation, Model};
use crate::engine::{Aim, Event, Piece, Size, Square};

/// The milliseconds that each lasts.
const SPARKS: f32 = 420.0;
const BLAST: f32 = 400.0;
const FLOATING: f32 = 850.0;
const RUBBLE: f32 = 700.0;
/// A spare move's way from its counter to its gem.
const GIFT: f32 = 280.0;
const FLIGHT: f32 = 520.0;
/// Between one flight and the next.
const STAGGER: f32 = 50.0;
const MOST_FLIGHTS: usize = 8;

/// The least chain, or number of pieces in one step, that earns each word.
const PRAISE: [(u64, usize, &str); 4] =
    [(8, 50, "ZERO-COST"), (6, 32, "FEARLESS"), (4, 20, "BLAZING"), (3, 13, "INLINED")];

/// A goal's piece on its way to its counter.
pub struct Flight {
    pub piece: Piece,
    pub from: Point,
    pub goal: usize,
    /// From 0 to 1.
    pub done: f32,
}

/// Where things fly to and from, in dots.
#[derive(Default)]
pub struct Counters {
    pub moves: Option<(f32, f32)>,
    pub goals: Vec<(f32, f32)>,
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
    /// The same of each side's score.
    pub unscored: [u64; 2],
    /// The spare moves that are paid for, but have not left their counter yet.
    pub unspent: u64,
    /// The gems that spare moves are flying to, each with how much of the way is done.
    pub gifts: Vec<(Point, f32)>,
    /// How far the finale's banner is through its time.
    pub banner: Option<f32>,
    /// The length of a cascade, from its second round.
    pub chain: Option<u64>,
    /// With how far it is through its time.
    pub praise: Option<(&'static str, f32)>,
}

impl Effects {
    pub fn of(model: &Model) -> Self {
        let goals = &model.show.reel().frame().goals;
        let mut effects = Self { uncounted: vec![0; goals.len()], ..Self::default() };
        for (age, animation) in model.animations() {
            effects.reward(age, animation);
            let age = age - impact(animation);
            if turns(animation).next().is_none() {
                effects.unscored[animation.side as usize] +=
                    (animation.step.points as f32 * (1.0 - share(age, BLAST))) as u64;
            }
            for (index, goal) in goals.iter().enumerate() {
                effects.fly(age, animation, index, goal.aim);
            }
            if age >= 0.0 {
                effects.celebrate(age, animation);
            }
            // A cannon flashes as its piece sets out.
            let age = if animation.falls() { age + impact(animation) } else { age };
            let length = if animation.step.event == Event::Burn { RUBBLE } else { BLAST };
            // A hurried blast is soon over, or the next would hide the board behind it.
            let length = (animation.hurried(length as u64) as f32).max(length / 2.0);
            if (0.0..length).contains(&age) {
                effects.lights.extend(lights::of(age / length, animation));
            }
        }
        effects
    }

    /// The finale's part of a step, `age` after its frame first showed.
    fn reward(&mut self, age: f32, animation: &Animation) {
        let banner = share(age, animation.banner as f32);
        self.banner = Some(banner).filter(|&done| done < 1.0).or(self.banner);
        let (mut all, mut waiting) = (0, 0);
        for (square, turn) in turns(animation) {
            (all, waiting) = (all + 1, waiting + u16::from(age < turn));
            let done = share(age - turn + GIFT, GIFT);
            self.gifts.extend((0.0 < done && done < 1.0).then_some((middle(square), done)));
            self.burst(middle(square), Role::Selection, 4, share(age - turn, SPARKS));
        }
        if all > 0 {
            let left = |whole: u64| (u128::from(whole) * u128::from(waiting) / all) as u64;
            self.unspent += left(animation.step.spare_moves);
            self.unscored[animation.side as usize] += left(animation.step.points);
        }
    }

    /// `flown` goes from 0 to 1.
    fn burst(&mut self, (x, y): Point, colour: Role, count: usize, flown: f32) {
        for spark in (0..count).filter(|_| 0.0 < flown && flown < 1.0) {
            let angle = TAU * (spark as f32 / count as f32 + 0.37 * x + 0.61 * y);
            let (reach, weight) =
                (1.1 * flown.sqrt(), if colour == Role::Stone { 3.0 } else { 0.8 });
            let at = (x + reach * angle.cos(), y + reach * angle.sin() + weight * flown * flown);
            self.sparks.push((at, colour, 1.0 - flown * flown));
        }
    }

    fn celebrate(&mut self, age: f32, animation: &Animation) {
        let (step, size) = (&animation.step, animation.after.size());
        let floated = share(age, FLOATING);
        if step.points > 0 && floated < 1.0 {
            let (x, y) = centre_of(squares(step.hit), size);
            self.labels.push(((x, y - 1.3 * floated.sqrt()), format!("+{}", grouped(step.points))));
        }
        for (x, y) in squares(step.hit).filter(|_| step.event == Event::Burn).map(middle) {
            self.burst((x + 0.35, y - 0.35), Role::Orange, 5, share(age, SPARKS));
        }
        if !animation.strikes() {
            return;
        }
        if floated < 1.0 && step.event != Event::Volley {
            self.chain = Some(animation.chain).filter(|&chain| chain > 1);
            let earned = PRAISE.iter().find(|it| animation.chain >= it.0 || step.hit.len() >= it.1);
            // It waits for the blast to be seen.
            self.praise =
                earned.filter(|_| floated > 0.2).map(|it| (it.2, floated)).or(self.praise);
        }
        let each = (40 / step.hit.len()).clamp(2, 6);
        for square in squares(step.hit) {
            let colour = looks::of(animation.found(square)).sparks;
            let (count, time) = if colour == Role::Stone { (12, RUBBLE) } else { (each, SPARKS) };
            self.burst(middle(square), colour, count, share(age - 90.0, time));
        }
    }

    fn fly(&mut self, age: f32, animation: &Animation, goal: usize, aim: Aim) {
        let credits = animation.step.credits.iter().filter(|credit| credit.0 == aim);
        let (mut sources, shown) =
            (Vec::from_iter(credits.map(|credit| credit.1)), icons::goal(aim));
        let gained = sources.len() as u64;
        sources.truncate(MOST_FLIGHTS);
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

/// The mean of some squares, or the middle of the board.
fn centre_of(squares: impl Iterator<Item = Square>, size: Size) -> Point {
    let mean = |mean: Point, (index, square): (usize, Square)| {
        between(mean, middle(square), 1.0 / (index + 1) as f32)
    };
    squares.enumerate().fold(middle(size.centre()), mean)
}
