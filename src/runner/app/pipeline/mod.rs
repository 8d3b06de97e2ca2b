//! Keeps the screen ahead of the compiler.
//!
//! The game is always a built frame plus the keys since, and that is what the state file holds. The
//! screen runs ahead through as many of those keys as are baked. There is one build at a time: for
//! the keys that are not baked, or else a prefetch. Each also checks the keys that were looked up.

mod builds;

use super::cache::Cache;
use super::prefetch::Prefetch;
use super::reel::{Attempt, Reel};
use crate::engine::read::{Document, MAX_KEYS};
use crate::engine::{Input, Key, Mode, Move, Pointer, Rival, Size, Swap, interpret};
use crate::files::input_lines;
use crate::wire::answer::{Forecast, Played, Reply};
use crate::wire::{Frame, Subject};

/// Keys past this many wait outside, since a build plays only so many.
const MOST_KEYS: usize = 500;

pub struct Pipeline {
    pub reel: Reel,
    /// The swap that the last key shown asked for in vain.
    pub refused: Option<Swap>,
    /// What has been shown since the game last took this list.
    pub(super) shown: Vec<Shown>,
    cache: Cache,
    base: Base,
    keys: Vec<Input>,
    /// For each of the first keys, which the screen shows already: whether it made a swap.
    looked_up: Vec<bool>,
    build: Option<Build>,
    /// How many of those the build under way is checking, and the frame that they led to.
    checking: Option<(usize, String)>,
    health: Health,
    /// Nothing is baked ahead, and each key waits for a build of its own.
    strict: bool,
    /// Whether the player asked for that.
    is_always_strict: bool,
}

/// What the keys start from.
pub enum Base {
    Built(String),
    /// A game that no build has seen yet: an edit, a level, an undo, a deal.
    Unbuilt(Subject),
    /// A text that was refused. Only another can replace it.
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Build {
    /// It plays so many of the keys that wait. For a game's first frame, that may be none.
    Keys(usize),
    Prefetch(Prefetch),
    /// It has nothing to do but check.
    Check,
    /// Its answer is no longer wanted.
    Abandoned,
}

/// A frame that came on screen, with all that the game's record needs of it.
pub(super) struct Shown {
    pub asked: Option<Input>,
    pub played: Vec<Played>,
    pub frame: String,
    pub forecast: Option<Forecast>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    Good,
    /// A build refused to settle this game's cascade, which may never end.
    CannotSettle,
    /// A build failed. Nothing moves, even through frames baked earlier, until one succeeds. It is
    /// worth a `retry` once the player has asked for something since.
    Failed {
        retry: bool,
    },
}

impl Pipeline {
    /// No build has been made yet.
    pub fn new(subject: Subject, strict: bool) -> Self {
        // A new game like the blank one is a classic of the usual size.
        let blank = Frame::blank(Mode::Counted.deal(0).size);
        let reel = Reel::still(blank.clone(), blank.pointer);
        let (refused, shown, cache, keys, looked_up, build, checking) = Default::default();
        let (base, health) = (Base::Unbuilt(subject), Health::Good);
        Self {
            reel,
            refused,
            shown,
            cache,
            base,
            keys,
            looked_up,
            build,
            checking,
            health,
            strict,
            is_always_strict: strict,
        }
    }

    /// Whether there is no frame to show.
    pub fn is_blank(&self) -> bool {
        self.reel.frame().text.is_empty()
    }

    pub fn base(&self) -> &Base {
        &self.base
    }

    /// Whether keys have a board to act on, and room to wait. In a `hurry` a text will do that no
    /// build has read, and there is as much room as the file has.
    pub fn takes_keys(&self, hurry: bool) -> bool {
        match hurry {
            true => self.text().is_some() && self.keys.len() < MAX_KEYS - 1,
            false => matches!(self.base, Base::Built(_)) && self.keys.len() < MOST_KEYS,
        }
    }

    /// Whether the screen shows every key.
    pub fn is_current(&self) -> bool {
        matches!(self.base, Base::Built(_)) && self.waiting().is_empty() && !self.has_failed()
    }

    /// Whether `key` would show at once.
    pub fn has_baked(&self, key: Input) -> bool {
        self.is_current() && self.may_look_up() && self.reel.after(key, &self.cache).is_some()
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.base, Base::Refused)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.health, Health::Failed { .. })
    }

    pub fn can_settle(&self) -> bool {
        self.health == Health::Good
    }

    /// Whether no build is under way, and none will be unless something happens.
    pub fn is_at_rest(&self) -> bool {
        let finished = self.is_refused() || self.is_current() && self.keys.is_empty();
        self.build.is_none() && (finished || self.health == Health::Failed { retry: false })
    }

    pub fn build(&self) -> Option<&Build> {
        self.build.as_ref()
    }

    /// What the state file should hold. A deal has no text until it is built.
    pub fn text(&self) -> Option<String> {
        let (Base::Built(text) | Base::Unbuilt(Subject::Text { text, .. })) = &self.base else {
            return None;
        };
        Some(format!("{}\n{}", text.trim_end_matches('\n'), self.input()))
    }

    /// The lines that hold the keys.
    pub fn input(&self) -> String {
        input_lines(self.keys.iter())
    }

    /// How many swaps the screen is ahead of the state file's frame.
    pub fn swaps_ahead(&self) -> usize {
        self.looked_up.iter().filter(|&&swapped| swapped).count()
    }

    /// A legal swap of the board on screen, if a build has listed them.
    pub fn some_swap(&self) -> Option<Swap> {
        self.cache.board(self.reel.frame())?.legal.first().copied()
    }

    /// The rival's answer to the board on screen, if it is the compiler's turn and that is baked.
    pub fn reply(&self) -> Option<Reply> {
        self.cache.board(self.reel.frame())?.reply.as_ref()?.0.reply
    }

    /// Whether the key `reply` would show at once, or there is no prefetch to wait for.
    pub fn can_reply(&self) -> bool {
        self.strict || self.reply().is_some()
    }

    /// Whether a swap that is pressed now might be made for the compiler.
    pub fn may_be_compilers_turn(&self) -> bool {
        let last = self.reel.last();
        let is_unsure = last.is_moving() || self.may_swap();
        let has_compiler =
            last.position.mode == Mode::Duel && last.position.duel.rival != Rival::Friend;
        last.awaits_reply() || has_compiler && is_unsure
    }

    fn waiting(&self) -> &[Input] {
        &self.keys[self.looked_up.len()..]
    }

    fn may_look_up(&self) -> bool {
        !self.strict && !self.has_failed()
    }

    pub fn press(&mut self, key: Input) {
        self.keys.push(key);
        self.look_up();
        if let (Some(&key), Some(Build::Prefetch(prefetch))) = (self.waiting().first(), &self.build)
            && !prefetch.serves(key)
        {
            self.abandon_build();
        }
    }

    /// Shows all that is baked of what waits.
    fn look_up(&mut self) {
        if let Base::Unbuilt(Subject::Text { text, .. }) = &self.base
            && let Some((frame, pointer)) = self.cache.open(text).filter(|_| self.may_look_up())
        {
            self.reel = Reel::still(frame.clone(), pointer);
            self.base = Base::Built(self.reel.text());
            self.note_shown(None, Vec::new());
        }
        while self.may_look_up()
            && let (Base::Built(_), Some(&input)) = (&self.base, self.waiting().first())
            && let Some((next, attempt)) = self.reel.after(input, &self.cache)
        {
            let played;
            (self.refused, played) = match attempt {
                Some(Attempt::Refused(swap)) => (Some(swap), None),
                Some(Attempt::Made(played)) => (None, Some(*played)),
                None => (None, None),
            };
            if let Some(played) = &played {
                self.abandon_build();
                // The build that checks it must not have to search again.
                if played.reply.is_some() {
                    self.keys[self.looked_up.len()] = Input::Key(Key::Swap(played.swap));
                }
            }
            let has_swap = played.is_some() || next.frame().notes.hint.is_some();
            self.looked_up.push(played.is_some());
            self.reel = next;
            self.note_shown(has_swap.then_some(input), played.into_iter().collect());
        }
    }

    fn note_shown(&mut self, asked: Option<Input>, played: Vec<Played>) {
        let (frame, forecast) = (self.reel.text(), self.reel.forecast());
        self.shown.push(Shown { asked, played, frame, forecast });
    }

    /// Leaves this game for another, which is on screen at once if it is baked.
    pub fn open(&mut self, base: Base) {
        (self.base, self.health, self.checking) = (base, Health::Good, None);
        self.keys.clear();
        self.looked_up.clear();
        self.look_up();
        // The next undo may be for just the game that is being prefetched.
        let is_wanted = |prefetch: &Prefetch| match &self.base {
            Base::Unbuilt(Subject::Text { text, .. }) => prefetch.text == *text,
            Base::Built(_) => true,
            Base::Unbuilt(_) | Base::Refused => false,
        };
        if !matches!(&self.build, Some(Build::Prefetch(it)) if it.is_nearby && is_wanted(it)) {
            self.abandon_build();
        }
    }

    /// For a game that is being left: takes the frame on screen for the built one, unchecked.
    pub fn take_as_built(&mut self) -> bool {
        let count = self.looked_up.len();
        self.checking = None;
        (count > 0).then(|| self.advance(count, self.reel.text())).is_some()
    }

    fn advance(&mut self, count: usize, frame: String) {
        self.base = Base::Built(frame);
        self.keys.drain(..count);
        self.looked_up.drain(..count);
    }

    /// The size of the board that keys act on, and the pointer before those that wait.
    fn origin(&self) -> (Size, Pointer) {
        let unbuilt = if let Base::Unbuilt(_) = self.base { self.text() } else { None };
        match unbuilt.as_deref().map(Document::read) {
            Some(Ok(document)) => (document.state.position.board.size(), document.state.pointer),
            Some(Err(_)) | None => (self.reel.frame().size(), self.reel.pointer),
        }
    }

    /// For each key that waits: where it leaves the pointer if each swap that is asked for is made,
    /// and whether it may make one.
    fn foresee(&self) -> impl Iterator<Item = (Input, Pointer, bool)> {
        self.waiting().iter().scan(self.origin(), |(size, pointer), &input| {
            let swaps = match input {
                Input::Key(Key::Reply) => true,
                Input::Key(key) => matches!(interpret(pointer, *size, key), Some(Move::Swap(_))),
                Input::Hint => false,
                Input::Auto => true,
            };
            pointer.selection = pointer.selection.filter(|_| !swaps);
            Some((input, *pointer, swaps))
        })
    }

    /// The board's size, and where all the keys leave the pointer.
    pub fn outlook(&self) -> (Size, Pointer) {
        let (size, pointer) = self.origin();
        (size, self.foresee().last().map_or(pointer, |(_, pointer, _)| pointer))
    }

    /// Whether a key that waits may make a swap.
    pub fn may_swap(&self) -> bool {
        self.foresee().any(|(_, _, swaps)| swaps)
    }
}
