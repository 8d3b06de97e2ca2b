//! Where each piece is at this instant. It tweens between baked frames by their steps, and never
//! works out what happened.

mod belts;
mod exits;
mod marks;
mod prizes;

use std::f32::consts::PI;

pub use self::belts::plates;
pub use self::exits::exits;
pub use self::marks::{Mark, marks};
pub use self::prizes::prizes;
use super::place::{Point, middle};
use crate::app::{Animation, BOUNCE, Model};
use crate::engine::{Area, Cell, Direction, Event, Piece, Square, Swap, Terrain, pace};

/// The milliseconds that each takes.
const LANDING: f32 = 130.0;
const GROWING: f32 = 220.0;
const FLARING: f32 = 320.0;
const SHUFFLING: f32 = 450.0;

#[derive(Clone, Copy)]
pub struct Actor {
    pub cell: Cell,
    pub at: Point,
    /// 1 fills a cell.
    pub size: f32,
    /// From 0 to 1, which is white.
    pub glow: f32,
    /// The one cell in which it shows, while it leaves or enters by a portal or a belt's end.
    pub within: Option<Square>,
}

impl Actor {
    pub fn at_rest(cell: Cell, square: Square) -> Self {
        let glow = if cell.marked { 0.6 } else { 0.0 };
        Self { cell, at: middle(square), size: 1.0, glow, within: None }
    }

    /// Whether its middle can be seen.
    pub fn shows(&self) -> bool {
        let near = |(x, y): Point| (x - self.at.0).abs() + (y - self.at.1).abs() < 0.5;
        self.at.1 > 0.0 && self.size > 0.3 && self.within.map(middle).is_none_or(near)
    }
}

/// How far `age` is through `length`, from 0 to 1.
pub fn share(age: f32, length: f32) -> f32 {
    if length > 0.0 { (age / length).clamp(0.0, 1.0) } else { 1.0 }
}

/// Starts and ends gently.
pub fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

pub fn between(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub fn squares(mut area: Area) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || area.pop())
}

/// The milliseconds after its frame shows at which a step takes effect: a swap first slides.
pub fn impact(animation: &Animation) -> f32 {
    animation.travel as f32
}

/// The milliseconds after its frame shows at which each of a reward's gems turns striped.
pub fn turns(animation: &Animation) -> impl Iterator<Item = (Square, f32)> {
    let made = if animation.step.event == Event::Reward { animation.step.made } else { Area::NONE };
    let each = (animation.travel - animation.banner) as f32 / made.len() as f32;
    squares(made)
        .zip(1..)
        .map(move |(square, nth)| (square, animation.banner as f32 + each * nth as f32))
}

/// Those that move come last, so that they are drawn in front.
pub fn actors(model: &Model) -> Vec<Actor> {
    let (board, terrain) =
        (&model.show.reel().frame().position.board, &model.show.reel().frame().position.terrain);
    let (animations, mut actors) = (Vec::from_iter(model.animations()), Vec::new());
    let there = |square: &Square| !matches!(board.piece(*square), Piece::Empty | Piece::Hole);
    for square in board.size().squares().filter(there) {
        let mut actor = Actor::at_rest(board.cell(square), square);
        land(&mut actor, square, &animations);
        if let Some(&(age, animation)) = animations.last() {
            let leaving = travel(&mut actor, square, age, animation, terrain);
            actors.extend(leaving.map(|leaving| (true, leaving)));
            change(&mut actor, square, age, animation);
        }
        bounce(&mut actor, square, model);
        actors.push((actor.at != middle(square), actor));
    }
    actors.sort_by_key(|(moves, _)| *moves);
    actors.into_iter().map(|(_, actor)| actor).collect()
}

/// The piece's way in the latest step. One that leaps is seen twice, and this returns the part of it
/// that is still leaving.
fn travel(
    actor: &mut Actor,
    square: Square,
    age: f32,
    animation: &Animation,
    terrain: &Terrain,
) -> Option<Actor> {
    let (step, here) = (&animation.step, middle(square));
    let way = share(age, if step.event == Event::Shuffle { SHUFFLING } else { impact(animation) });
    // A fall's pace is baked into the length of its steps.
    let way = if animation.falls() { way } else { ease(way) };
    let Some(path) = step.moved.iter().find(|path| path.to == square) else {
        if step.fell.contains(square) || animation.falls() && step.made.contains(square) {
            actor.at = onward(here, Direction::Down, way - 1.0);
        }
        return None;
    };
    let Some((out, back)) = leap(path, step.event, terrain).filter(|_| way < 1.0) else {
        actor.at = between(middle(path.from), here, way);
        return None;
    };
    (actor.at, actor.within) = (onward(here, back, way - 1.0), Some(square));
    Some(Actor { at: onward(middle(path.from), out, way), within: Some(path.from), ..*actor })
}

/// The ways in which a piece goes out and comes back, if its path is not across the board.
fn leap(
    Swap { from, to }: Swap,
    event: Event,
    terrain: &Terrain,
) -> Option<(Direction, Direction)> {
    if event == Event::Convey && from.distance(to) > 1 {
        let plates = plates(terrain);
        let heading = |square: Square| Some(plates.iter().find(|it| it.square == square)?.heading);
        return heading(from).zip(heading(to));
    }
    let through =
        event == Event::Fall && terrain.portals().any(|it| (it.entry, it.exit) == (from, to));
    through.then_some((Direction::Down, Direction::Down))
}

fn onward((x, y): Point, heading: Direction, cells: f32) -> Point {
    match heading {
        Direction::Up => (x, y - cells),
        Direction::Down => (x, y + cells),
        Direction::Left => (x - cells, y),
        Direction::Right => (x + cells, y),
    }
}

/// What the latest step makes of the piece.
fn change(actor: &mut Actor, square: Square, age: f32, animation: &Animation) {
    let step = &animation.step;
    let (made, hit) = (step.made.contains(square) && !animation.falls(), step.hit.contains(square));
    if !made && !hit {
        return;
    }
    let turn = turns(animation).find(|turn| turn.0 == square);
    let since = age - turn.map_or(impact(animation), |turn| turn.1);
    if since < 0.0 {
        (actor.cell.piece, actor.cell.marked, actor.glow) = (animation.found(square), false, 0.0);
    } else if made {
        let grown = share(since, GROWING);
        (actor.size, actor.glow) = (0.5 + 0.5 * grown + 0.5 * (grown * PI).sin(), 1.0 - grown);
    } else if step.event == Event::Burn {
        let flare = (share(since, FLARING) * PI).sin().max(0.0);
        (actor.size, actor.glow) = (1.0 + 0.25 * flare, 0.6 * flare);
    } else if actor.cell.marked {
        // Nothing is left of it when its tick comes.
        let time = animation.blast() + animation.hurried(pace::before(Event::Clear, 0));
        let pop = share(since, time as f32);
        if actor.cell.piece == Piece::Stone {
            // It shudders, and sinks into its own rubble.
            (actor.size, actor.glow) = ((2.0 * (1.0 - pop)).min(1.0), 0.0);
            actor.at.0 += 0.12 * (5.0 * PI * pop).sin();
            actor.at.1 += (1.0 - actor.size) / 2.0;
        } else {
            actor.size = if pop < 0.4 { 1.0 + pop / 2.0 } else { 2.0 * (1.0 - pop) };
            actor.glow = (2.0 * pop).min(0.9);
        }
    }
}

/// A small hop, once a piece has stopped falling.
fn land(actor: &mut Actor, square: Square, animations: &[(f32, &Animation)]) {
    let arrived = |(_, animation): &&(f32, &Animation)| {
        let step = &animation.step;
        step.event == Event::Fall && (step.fell.contains(square) || step.made.contains(square))
    };
    if let Some((age, animation)) = animations.iter().rfind(arrived) {
        let hop = share(age - impact(animation), LANDING);
        actor.at.1 -= if hop < 1.0 { 0.14 * (hop * PI).sin() } else { 0.0 };
    }
}

/// The two gems of a refused swap set out, and come back.
fn bounce(actor: &mut Actor, square: Square, model: &Model) {
    let Some((swap, since)) = model.motion.refused else { return };
    let way = 0.55 * (share(model.age(since), BOUNCE.as_millis() as f32) * PI).sin();
    for swap in [swap, swap.reversed()].into_iter().filter(|swap| swap.from == square) {
        actor.at = between(middle(swap.from), middle(swap.to), way);
    }
}
