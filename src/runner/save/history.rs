//! The timeline that undo and redo move along: each game's start, and each swap since.

use serde::{Deserialize, Serialize};

use super::versioned::Stored;
use crate::engine::Input;
use crate::engine::read::Document;
use crate::files;
use crate::wire::answer::{Answer, Played};

/// How far back undo reaches.
const UNDO_DEPTH: usize = 200;

/// A longer game goes on in a new recording, which keeps one of up to 9×9 within a build's budget.
const SWAPS_PER_RECORDING: usize = 1_000;

/// A text up to this size is what its game restarts from. A larger one restarts from its frame.
const MAX_ORIGIN_BYTES: usize = 16 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

/// How much of a game was not the player's own work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    #[default]
    None,
    /// A hint or an undo.
    Some,
    Bot,
}

impl Help {
    fn is_none(&self) -> bool {
        *self == Self::None
    }

    fn in_keys(keys: impl Iterator<Item = Input>) -> Self {
        let of = |key: Input| match key {
            Input::Key(_) => Self::None,
            Input::Hint => Self::Some,
            Input::Auto => Self::Bot,
        };
        keys.map(of).max().unwrap_or_default()
    }

    /// In its `> input:` lines.
    fn in_text(text: &str) -> Self {
        let Ok(mut keys) = Document::read(text).map(|it| it.input()) else { return Self::None };
        Self::in_keys(std::iter::from_fn(|| keys.take().ok().flatten()))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    moments: Vec<Moment>,
    /// How many of the moments have happened. The rest were undone.
    done: usize,
    /// The state file's text, if it begins a game that no build has accepted yet.
    #[serde(skip)]
    expected: Option<String>,
    /// The help that the expected game has had.
    #[serde(skip)]
    expected_help: Help,
    /// No build has shown the moment that undo or redo went to.
    #[serde(skip)]
    travelling: bool,
    #[serde(skip)]
    pub next_recording: u64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Moment {
    cause: Cause,
    /// The last frame before the next moment. Dropped once undo cannot reach it, unless a
    /// recording opens with it.
    frame: Option<String>,
    settled: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cause {
    /// `origin` is the text that restarts the game.
    Start {
        origin: String,
        recording: Option<u64>,
        #[serde(default, skip_serializing_if = "Help::is_none")]
        help: Help,
    },
    Swap(String),
}

impl Stored for History {
    fn is_sound(&self) -> bool {
        self.done <= self.moments.len()
            && self.moments.first().is_none_or(|first| first.is_start() && self.done > 0)
    }
}

impl Moment {
    fn is_start(&self) -> bool {
        matches!(self.cause, Cause::Start { .. })
    }
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.done == 0
    }

    /// Whether all that ever happened is that a game began from this text.
    pub fn is_only(&self, origin: &str) -> bool {
        self.moments.len() == 1 && self.origin() == Some(origin)
    }

    /// Whether the game began from this text, or is about to.
    pub fn began_with(&self, text: &str) -> bool {
        self.expected.as_deref().or(self.origin()) == Some(text)
    }

    /// The index of the current game's first moment.
    fn start(&self) -> usize {
        self.moments[..self.done].iter().rposition(Moment::is_start).unwrap_or(0)
    }

    fn game(&self) -> &[Moment] {
        &self.moments[self.start()..self.done]
    }

    pub fn origin(&self) -> Option<&str> {
        match &self.game().first()?.cause {
            Cause::Start { origin, .. } => Some(origin),
            Cause::Swap(_) => None,
        }
    }

    /// The state file now holds `text`, which begins a game once a build accepts it.
    pub fn expect(&mut self, text: &str) {
        (self.expected, self.expected_help) = (Some(text.into()), Help::in_text(text));
    }

    /// Of the state file's game.
    pub fn help(&self) -> Help {
        if self.has_the_game() { self.recorded_help() } else { self.expected_help }
    }

    fn recorded_help(&self) -> Help {
        match self.game().first().map(|it| &it.cause) {
            Some(Cause::Start { help, .. }) => *help,
            Some(Cause::Swap(_)) | None => Help::None,
        }
    }

    /// Notes any help that `keys` ask for, and says whether that is news.
    pub fn note_keys(&mut self, keys: &[Input]) -> bool {
        let before = self.help();
        self.raise(Help::in_keys(keys.iter().copied()));
        self.help() != before
    }

    /// Notes any help that the game's text asks for.
    pub(super) fn note_text(&mut self, text: &str) {
        self.raise(Help::in_text(text));
    }

    fn raise(&mut self, to: Help) {
        let start = self.start();
        if !self.has_the_game() {
            self.expected_help = self.expected_help.max(to);
        } else if let Some(Moment { cause: Cause::Start { help, .. }, .. }) =
            self.moments.get_mut(start)
        {
            *help = to.max(*help);
        }
    }

    /// Whether the last frame that was built is of the present moment's game. Until then, the
    /// screen still shows the game that was left.
    pub(super) fn has_arrived(&self) -> bool {
        self.has_the_game() && !self.travelling
    }

    /// Whether the state file's game is the one here.
    pub fn has_the_game(&self) -> bool {
        self.expected.is_none()
    }

    pub fn record_answer(&mut self, answer: &Answer) -> bool {
        let settled = answer.cascade.first().is_some_and(|frame| !frame.is_moving());
        self.record(&answer.played, &answer.text, settled)
    }

    /// Enters the swaps that led on to `frame`. Says whether that is worth storing.
    pub fn record(&mut self, played: &[Played], frame: &str, settled: bool) -> bool {
        let (origin, help) = (self.expected.take(), self.expected_help);
        self.travelling = false;
        if let Some(origin) = &origin {
            let origin = if origin.len() <= MAX_ORIGIN_BYTES { origin } else { frame };
            if self.game().len() != 1 || self.origin() != Some(origin) || self.help() != help {
                self.push(Cause::Start { origin: origin.into(), recording: None, help });
            }
        }
        played.iter().for_each(|played| self.swap(played));
        self.reach(frame, settled) || origin.is_some() || !played.is_empty()
    }

    /// Keeps a game that is left with keys still to play: as the present moment or, if `apart`,
    /// as a new one that an undo takes back.
    pub fn set_down(&mut self, text: String, apart: bool) {
        if let Some(origin) = self.origin().filter(|_| apart).map(String::from) {
            // It is set apart for an undo, which will look like one from game to game.
            self.raise(Help::Some);
            self.push(Cause::Start { origin, recording: None, help: self.recorded_help() });
        }
        if self.has_the_game() {
            self.reach(&text, false);
        }
    }

    /// Notes the frame that the current moment has come to. Says whether it has just settled.
    fn reach(&mut self, frame: &str, settled: bool) -> bool {
        if settled {
            self.begin_recording();
        }
        let Some(moment) = self.moments[..self.done].last_mut() else { return false };
        moment.frame = Some(frame.into());
        !std::mem::replace(&mut moment.settled, settled) && settled
    }

    /// A game is recorded from the time that a swap of it has settled, or been taken back.
    fn begin_recording(&mut self) {
        let start = self.start();
        if let [Moment { cause: Cause::Start { recording: number @ None, .. }, .. }, _, ..] =
            &mut self.moments[start..self.done]
        {
            *number = Some(self.next_recording);
            self.next_recording = self.next_recording.saturating_add(1);
        }
    }

    fn swap(&mut self, Played { swap, before }: &Played) {
        // After a crash the same keys are played again, and must not count twice.
        if let Some(again) = self.game().iter().position(|it| it.frame.as_ref() == Some(before)) {
            self.done = self.start() + again + 1;
        }
        self.reach(before, true);
        if self.game().len() > SWAPS_PER_RECORDING {
            let origin = self.origin().unwrap_or(before).into();
            let help = self.help();
            self.moments[self.done - 1].cause = Cause::Start { origin, recording: None, help };
        }
        self.push(Cause::Swap(swap.to_string()));
    }

    fn push(&mut self, cause: Cause) {
        self.moments.truncate(self.done);
        self.moments.push(Moment { cause, frame: None, settled: false });
        let forgotten = self.moments.len().saturating_sub(UNDO_DEPTH + 1);
        for moment in self.moments[..forgotten].iter_mut().filter(|it| !it.is_start()) {
            moment.frame = None;
        }
        let oldest_game = self.moments[..=forgotten].iter().rposition(Moment::is_start);
        self.moments.drain(..oldest_game.unwrap_or(0));
        self.done = self.moments.len();
    }

    /// The moment that so many `steps` lead to, and its frame.
    pub fn ahead(&self, travel: Travel, steps: usize) -> Option<(usize, &str)> {
        let moment = match travel {
            // A refused edit is no moment, so undoing it means going back to the present one.
            Travel::Undo => self.done.checked_sub(steps + usize::from(self.has_the_game()))?,
            Travel::Redo => self.done + steps - 1,
        };
        Some((moment, self.moments.get(moment)?.frame.as_deref()?))
    }

    /// Goes to the next or the previous moment, and returns its frame. `None` if there is none.
    pub fn travel(&mut self, travel: Travel) -> Option<String> {
        let (moment, frame) = self.ahead(travel, 1).map(|(at, frame)| (at, frame.to_owned()))?;
        if travel == Travel::Undo && self.has_the_game() && self.game().len() > 1 {
            self.raise(Help::Some);
            self.begin_recording();
        }
        (self.done, self.expected, self.travelling) = (moment + 1, None, true);
        Some(frame)
    }

    /// The current game's first frame, and its swaps without those that were undone.
    pub fn line(&self) -> Option<(&str, Vec<&str>)> {
        let swaps = self.game().iter().filter_map(|moment| match &moment.cause {
            Cause::Swap(swap) => Some(swap.as_str()),
            Cause::Start { .. } => None,
        });
        Some((self.game().first()?.frame.as_deref()?, swaps.collect()))
    }

    /// The current game's recording, and its number: its opening, its swaps up to the last
    /// settled board, and the score there.
    pub fn recording(&self) -> Option<(u64, String)> {
        let (game, (opening, swaps)) = (self.game(), self.line()?);
        let Cause::Start { recording: Some(number), .. } = game.first()?.cause else { return None };
        let last = game.iter().rposition(|moment| moment.settled)?;
        let score = Document::read(game[last].frame.as_deref()?).ok()?.state.position.score;
        Some((number, files::recording(opening, swaps.into_iter().take(last), score)))
    }
}
