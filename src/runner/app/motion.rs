//! Remembers the steps of the last second or so, which is all that animation is drawn from.

use std::time::{Duration, Instant};

use crate::engine::{Board, Event, Form, Piece, Rules, Side, Square, Status, Step, Swap, pace};
use crate::wire::Frame;

/// The longest that anything is drawn for after its step takes effect, at the usual speed.
pub const AFTERGLOW: Duration = Duration::from_millis(1000);
/// How long a refused swap takes to bounce back.
pub const BOUNCE: Duration = Duration::from_millis(260);

/// The percentage of the usual speed at which a finale begins, and what each of its rounds adds
/// to it. It gathers speed, so that a long one is not much longer than a short one.
const FINALE_TEMPO: u64 = 130;
const QUICKENING: u64 = 25;

/// A step, and when its frame was first shown.
pub struct Animation {
    pub at: Instant,
    pub step: Step,
    pub before: Board,
    pub after: Board,
    /// The side that its points go to.
    pub side: Side,
    /// The round of its cascade.
    pub chain: u64,
    /// The milliseconds for which the finale's banner shows, if this is its first step.
    pub banner: u64,
    /// The milliseconds until it takes effect: the banner, and then its pieces are on their way.
    pub travel: u64,
    /// The percentage of the usual speed at which it is played.
    tempo: u64,
}

impl Animation {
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
    pub animations: Vec<Animation>,
    pub refused: Option<(Swap, Instant)>,
    /// In a duel: the last swap was free.
    pub is_free: bool,
    shown: Frame,
    /// The matches seen since the swap, for the classic rules, which count no rounds.
    matches: u64,
}

impl Motion {
    pub fn new(frame: &Frame) -> Self {
        Self {
            animations: Vec::new(),
            refused: None,
            is_free: false,
            shown: frame.clone(),
            matches: 0,
        }
    }

    /// For each new frame. One that does not follow from the last by its own step was skipped to,
    /// and then all that was moving is where it was going.
    pub fn watch(&mut self, frame: &Frame, fallen: usize, now: Instant) {
        let before = std::mem::replace(&mut self.shown, frame.clone());
        self.is_free = match frame.is_moving() {
            true => !frame.position.duel.turn_due,
            false => self.is_free && (before.is_moving() || before.position == frame.position),
        };
        let is_swap = |step: &Step| matches!(step.event, Event::Swap | Event::Combine);
        let follows = |step: &Step| {
            let total =
                |it: &Frame| u128::from(it.position.score) + u128::from(it.position.duel.against);
            let score = total(&before) + u128::from(step.points);
            let is_next = before.status == Status::Moving(step.event) && score == total(frame);
            before.size() == frame.size() && (is_swap(step) || is_next)
        };
        let Some(step) = frame.step.filter(follows) else { return self.stop() };
        self.matches =
            if is_swap(&step) { 1 } else { self.matches + u64::from(step.event == Event::Mark) };
        let banner = if frame.is_in_finale() && !before.is_in_finale() { pace::BANNER } else { 0 };
        let mut animation = Animation {
            at: now,
            step,
            before: before.position.board,
            after: frame.position.board,
            chain: if frame.position.rules == Rules::Classic { self.matches } else { step.round },
            side: if is_swap(&step) { frame } else { &before }.position.duel.turn,
            banner,
            travel: banner,
            tempo: match frame.position.encore {
                0 => 100,
                encore => QUICKENING.saturating_mul(encore - 1).saturating_add(FINALE_TEMPO),
            },
        };
        let way = pace::during(&step, fallen.saturating_sub(1));
        // Each spare move is to be seen reaching its gem.
        animation.travel += if step.event == Event::Reward { way } else { animation.hurried(way) };
        self.animations.push(animation);
    }

    pub fn stop(&mut self) {
        self.animations.clear();
        self.refused = None;
    }

    /// Lets go of what no longer shows.
    pub fn forget(&mut self, now: Instant, slowness: f32) {
        let lifetime = |animation: &Animation| Duration::from_millis(animation.travel) + AFTERGLOW;
        self.animations
            .retain(|animation| now < animation.at + lifetime(animation).mul_f32(slowness));
        self.refused.take_if(|(_, at)| *at + BOUNCE.mul_f32(slowness) <= now);
    }

    pub fn is_still(&self) -> bool {
        self.animations.is_empty() && self.refused.is_none()
    }
}
