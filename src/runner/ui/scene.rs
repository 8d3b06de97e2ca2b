//! Where each piece is at this instant. It tweens between baked frames by their steps, and never
//! works out what happened.

use std::f32::consts::PI;

use super::palette::Role;
use super::place::{Point, middle};
use crate::app::{BOUNCE, Hands, Message, Model, Moment};
use crate::engine::{Area, Cell, Event, Piece, Pointer, Square, pace};

/// The milliseconds that each takes.
const LANDING: f32 = 130.0;
const GROWING: f32 = 220.0;
const SHUFFLING: f32 = 450.0;

pub struct Actor {
    pub cell: Cell,
    pub at: Point,
    /// 1 fills a cell.
    pub size: f32,
    /// From 0 to 1, which is white.
    pub glow: f32,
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
pub fn impact(moment: &Moment) -> f32 {
    moment.travel as f32
}

/// Those that move come last, so that they are drawn in front.
pub fn actors(model: &Model) -> Vec<Actor> {
    let board = &model.show.reel().frame().board;
    let moments = Vec::from_iter(model.moments());
    let actor = |square: Square| {
        let cell = board.cell(square);
        let glow = if cell.marked { 0.6 } else { 0.0 };
        let mut actor = Actor { cell, at: middle(square), size: 1.0, glow };
        land(&mut actor, square, &moments);
        moments.last().inspect(|(age, moment)| perform(&mut actor, square, *age, moment));
        bounce(&mut actor, square, model);
        (actor.at != middle(square), actor)
    };
    let there = |square: &Square| !matches!(board.piece(*square), Piece::Empty | Piece::Hole);
    let mut actors = Vec::from_iter(board.size().squares().filter(there).map(actor));
    actors.sort_by_key(|(moves, _)| *moves);
    actors.into_iter().map(|(_, actor)| actor).collect()
}

/// The piece's part in the latest step.
fn perform(actor: &mut Actor, square: Square, age: f32, moment: &Moment) {
    let (step, here) = (&moment.step, middle(square));
    let falls = matches!(step.event, Event::Fall | Event::Slide);
    let way = share(age, if step.event == Event::Shuffle { SHUFFLING } else { impact(moment) });
    // A fall's pace is baked into the length of its steps.
    let way = if falls { way } else { ease(way) };
    if let Some(path) = step.moved.iter().find(|path| path.to == square) {
        actor.at = between(middle(path.from), here, way);
    } else if step.fell.contains(square) || falls && step.made.contains(square) {
        actor.at = between((here.0, here.1 - 1.0), here, way);
    }

    let since = age - impact(moment);
    if step.made.contains(square) && !falls && since >= 0.0 {
        let grown = share(since, GROWING);
        (actor.size, actor.glow) = (0.5 + 0.5 * grown + 0.5 * (grown * PI).sin(), 1.0 - grown);
    } else if actor.cell.marked && step.hit.contains(square) {
        // It swells and whitens, and has shrunk to nothing when its tick comes.
        let pop = share(since, (moment.blast() + pace::before(Event::Clear, 0)) as f32);
        actor.size = if pop < 0.4 { 1.0 + pop / 2.0 } else { 2.0 * (1.0 - pop) };
        actor.glow = (2.0 * pop).min(0.9);
        actor.cell.marked = since >= 0.0;
    }
}

/// A small hop, once a piece has stopped falling.
fn land(actor: &mut Actor, square: Square, moments: &[(f32, &Moment)]) {
    let arrived = |(_, moment): &&(f32, &Moment)| {
        let step = &moment.step;
        step.event == Event::Fall && (step.fell.contains(square) || step.made.contains(square))
    };
    if let Some((age, moment)) = moments.iter().rfind(arrived) {
        let hop = share(age - impact(moment), LANDING);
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

/// A square that is pointed out, with the signs that go round it where there are no sprites.
pub type Mark = (Square, [char; 2], Role);

/// Where two meet, the earlier shows.
pub fn marks(model: &Model) -> Vec<Mark> {
    let (Pointer { cursor, selection }, hint) = (model.show.reel().pointer, model.hint());
    let refused = model.game().filter(|game| game.hands != Hands::TwoKeys || !model.is_animated());
    let refused = refused.and_then(|game| {
        if let Some(Message::Refused(swap)) = game.message { Some(swap.to) } else { None }
    });
    let marks = [
        (refused, ['x', 'x'], Role::Red),
        (selection.filter(|&it| it == cursor), ['[', ']'], Role::Selection),
        (Some(cursor), ['(', ')'], Role::Cursor),
        (selection, ['[', ']'], Role::Selection),
        (hint.map(|swap| swap.from), ['?', '?'], Role::Hint),
        (hint.map(|swap| swap.to), ['?', '?'], Role::Hint),
    ];
    marks.into_iter().filter_map(|(square, signs, role)| Some((square?, signs, role))).collect()
}
