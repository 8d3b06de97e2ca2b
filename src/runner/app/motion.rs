//! Remembers the steps of the last second or so, which is all that animation is drawn from.

use std::time::{Duration, Instant};

use crate::engine::{Board, Cannon, Event, Form, Piece, Square, Status, Step, Swap, pace};
use crate::wire::Frame;

/// The longest that anything is drawn for after its step takes effect, at the usual speed.
pub const AFTERGLOW: Duration = Duration::from_millis(1000);
/// How long a refused swap takes to bounce back.
pub const BOUNCE: Duration = Duration::from_millis(260);

/// The percentage of the usual speed at which a finale begins, and what each round of hits adds
/// to it. It gathers speed, so that a long one is not much longer than a short one.
const FINALE_TEMPO: u64 = 130;
const QUICKENING: u64 = 25;

/// A step, and when its frame was first shown.
pub struct Moment {
    pub at: Instant,
    pub step: Step,
    pub before: Board,
    pub after: Board,
    /// How much nearer it brought each goal.
    pub gained: Vec<u64>,
    /// How many steps since the swap have scored a hit, with this one.
    pub chain: u64,
    /// How many moves it took off the count.
    pub spent: u64,
    /// The columns whose cannons it emptied.
    pub shots: Vec<usize>,
    /// The milliseconds for which the finale's banner shows, if this is its first step.
    pub overture: u64,
    /// The milliseconds until it takes effect: the overture, and then its pieces are on their way.
    pub travel: u64,
    /// The percentage of the usual speed at which it is played.
    tempo: u64,
}

impl Moment {
    /// The milliseconds that something takes in this step, if they are `usual` outside a finale.
    pub fn hurried(&self, usual: u64) -> u64 {
        usual * 100 / self.tempo
    }

    /// The milliseconds that its blasts add to it.
    pub fn blast(&self) -> u64 {
        if self.step.fired.is_empty() { 0 } else { self.hurried(pace::BLAST) }
    }

    /// Whether it matched or blasted something, as opposed to clearing it away or burning it down.
    pub fn strikes(&self) -> bool {
        !matches!(self.step.event, Event::Clear | Event::Burn) && !self.step.hit.is_empty()
    }

    pub fn falls(&self) -> bool {
        matches!(self.step.event, Event::Fall | Event::Slide)
    }

    /// The piece that the step found on a square, once its pieces had moved.
    pub fn found(&self, square: Square) -> Piece {
        let came_from = self.step.moved.iter().find(|path| path.to == square).map(|path| path.from);
        match self.after.cell(square) {
            spent if spent.marked && !matches!(spent.piece, Piece::Gem(_, Form::Plain)) => {
                spent.piece
            }
            _ => self.before.piece(came_from.unwrap_or(square)),
        }
    }
}

pub struct Motion {
    /// In order. The last, if any, led to the frame on screen.
    pub moments: Vec<Moment>,
    pub refused: Option<(Swap, Instant)>,
    shown: Frame,
    chain: u64,
    /// How many steps of the finale have scored a hit.
    rounds: u64,
}

impl Motion {
    pub fn new(frame: &Frame) -> Self {
        Self { moments: Vec::new(), refused: None, shown: frame.clone(), chain: 0, rounds: 0 }
    }

    /// For each new frame. One that does not follow from the last by its own step was skipped to,
    /// and then all that was moving is where it was going.
    pub fn watch(&mut self, frame: &Frame, fallen: usize, now: Instant) {
        let before = std::mem::replace(&mut self.shown, frame.clone());
        if !frame.hud.finale {
            self.rounds = 0;
        }
        let follows = |step: &Step| {
            let swaps = matches!(step.event, Event::Swap | Event::Combine);
            let next = if swaps { Status::Settled } else { Status::Moving(step.event) };
            (before.status == next || swaps)
                && before.board.size() == frame.board.size()
                && before.hud.goals.len() == frame.hud.goals.len()
                && (swaps || before.hud.score.saturating_add(step.points) == frame.hud.score)
        };
        let Some(step) = frame.step.filter(follows) else { return self.stop() };
        if matches!(step.event, Event::Swap | Event::Combine | Event::Volley) {
            self.chain = 0;
        }
        let goals = before.hud.goals.iter().zip(&frame.hud.goals);
        let cannons = before.terrain.cannons().iter().zip(frame.terrain.cannons());
        let emptied =
            |(was, is): (&Cannon, &Cannon)| (was.loaded && !is.loaded).then_some(is.column);
        let overture = if frame.hud.finale && !before.hud.finale { pace::OVERTURE } else { 0 };
        let mut moment = Moment {
            at: now,
            step,
            before: before.board,
            after: frame.board,
            gained: goals.map(|(was, is)| was.left.saturating_sub(is.left)).collect(),
            chain: self.chain,
            spent: before.hud.moves.saturating_sub(frame.hud.moves),
            shots: cannons.filter_map(emptied).collect(),
            overture,
            travel: overture,
            tempo: if frame.hud.finale { FINALE_TEMPO + QUICKENING * self.rounds } else { 100 },
        };
        let way = pace::during(&step, fallen.saturating_sub(1));
        // Each spare move is to be seen reaching its gem.
        moment.travel += if step.event == Event::Reward { way } else { moment.hurried(way) };
        self.rounds += u64::from(frame.hud.finale && moment.strikes());
        moment.chain += u64::from(moment.strikes());
        self.chain = moment.chain;
        self.moments.push(moment);
    }

    pub fn stop(&mut self) {
        self.moments.clear();
        self.refused = None;
    }

    /// Lets go of what no longer shows.
    pub fn forget(&mut self, now: Instant, slowness: f32) {
        let life = |moment: &Moment| Duration::from_millis(moment.travel) + AFTERGLOW;
        self.moments.retain(|moment| now < moment.at + life(moment).mul_f32(slowness));
        self.refused.take_if(|(_, at)| *at + BOUNCE.mul_f32(slowness) <= now);
    }

    pub fn is_still(&self) -> bool {
        self.moments.is_empty() && self.refused.is_none()
    }
}
