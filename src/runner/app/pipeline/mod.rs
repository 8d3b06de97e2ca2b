//! Keeps the screen ahead of the compiler.
//!
//! The game is always a built frame plus the keys since, and that is what the state file holds. The
//! reel runs ahead through as many of those keys as are baked. [`builds`] does the rest.

mod builds;

use super::archive::Archive;
use super::errand::{Agenda, Errand};
use super::reel::{Attempt, Reel};
use crate::engine::read::{Document, MAX_KEYS};
use crate::engine::{Deal, Input, Mode, Move, Pointer, Rules, Swap, interpret};
use crate::files::input_lines;
use crate::wire::answer::Played;
use crate::wire::{Request, Subject};

/// Keys past this many wait outside, since a build plays only so many.
const MOST_KEYS: usize = 500;

pub struct Pipeline {
    pub reel: Reel,
    /// The swap that the last key shown asked for in vain.
    pub refused: Option<Swap>,
    pub agenda: Agenda,
    archive: Archive,
    base: Base,
    keys: Vec<Input>,
    /// For each of the keys that the reel shows: where it led, and the swap that it made.
    shown: Vec<(Reel, Option<Played>)>,
    build: Option<Build>,
    health: Health,
    /// The reel is that of another game, since no build has had time to read this one.
    stale: bool,
    /// The reel is that of no game at all.
    blank: bool,
    /// [`Request::Reel`], or [`Request::Play`] for one build per key.
    request: Request,
}

/// What the keys start from.
pub enum Base {
    Frame(String),
    /// A game that no build has seen yet: an edit, a level, an undo, a deal.
    Unbuilt(Subject),
    /// A text that was refused. Only another can replace it.
    Refused,
}

/// The build under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Build {
    /// From the frame on screen, it plays so many of the keys that wait.
    Keys(usize),
    /// The first frame of a game.
    Start(Subject),
    /// It began when so many keys were shown, and vouches for them if it succeeds.
    Errand(Errand, usize),
    /// Its answer is no longer wanted.
    Abandoned,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    Sound,
    /// A build refused to settle this game's cascade, which may never end.
    Restless,
    /// A build failed. Nothing moves, even through frames baked earlier, until one succeeds.
    Broken,
    /// The same, and the player has asked for something since, so it is worth another try.
    Retrying,
}

impl Pipeline {
    /// No build has been made yet.
    pub fn new(subject: Subject, request: Request) -> Self {
        // A new game like the blank one is a classic of the usual size.
        let size = Deal::usual(Rules::Classic, Mode::Counted, 0).size;
        Self {
            reel: Reel::blank(size, Pointer::on(size.centre())),
            refused: None,
            agenda: Agenda::default(),
            archive: Archive::default(),
            base: Base::Unbuilt(subject),
            keys: Vec::new(),
            shown: Vec::new(),
            build: None,
            health: Health::Sound,
            stale: false,
            blank: true,
            request,
        }
    }

    /// Whether there is no frame to show.
    pub fn is_blank(&self) -> bool {
        self.blank
    }

    /// Whether keys have a board to act on, and room to wait. In a `hurry` there is as much room
    /// as the file has.
    pub fn takes_keys(&self, hurry: bool) -> bool {
        matches!(self.base, Base::Frame(_))
            && self.keys.len() < if hurry { MAX_KEYS - 1 } else { MOST_KEYS }
    }

    /// Whether the reel shows every key.
    pub fn is_current(&self) -> bool {
        matches!(self.base, Base::Frame(_)) && self.unshown().is_empty() && !self.is_broken()
    }

    /// Whether the reel shows every key but a last one, which is `key`.
    pub fn only_lacks(&self, key: Input) -> bool {
        self.may_look_up() && self.unshown() == [key]
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.base, Base::Refused)
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.health, Health::Broken | Health::Retrying)
    }

    pub fn can_settle(&self) -> bool {
        self.health == Health::Sound
    }

    /// Whether no build is under way, and none will be unless something happens.
    pub fn is_at_rest(&self) -> bool {
        let finished = self.is_refused() || self.is_current() && self.keys.is_empty();
        !self.is_building() && (finished || self.health == Health::Broken)
    }

    /// What the state file should hold, once there is a built frame to write.
    pub fn text(&self) -> Option<String> {
        let Base::Frame(frame) = &self.base else { return None };
        Some(frame.clone() + &self.input())
    }

    /// The lines that hold the keys.
    pub fn input(&self) -> String {
        input_lines(self.keys.iter())
    }

    /// A legal swap of the board on screen, if a build has listed them.
    pub fn some_swap(&self) -> Option<Swap> {
        self.archive.board(self.reel.frame())?.legal.first().copied()
    }

    fn unshown(&self) -> &[Input] {
        &self.keys[self.shown.len()..]
    }

    pub fn press(&mut self, key: Input) {
        self.keys.push(key);
        self.agenda.stir();
        self.run_ahead();
        if let (Some(&waiting), Some(Build::Errand(errand, _))) =
            (self.unshown().first(), &self.build)
            && !errand.serves(waiting)
        {
            self.abandon_build();
        }
    }

    fn run_ahead(&mut self) {
        while self.may_look_up()
            && let Some(&input) = self.unshown().first()
            && let Some((next, attempt)) = self.reel.after(input, &self.archive)
        {
            let played;
            (self.refused, played) = match attempt {
                Some(Attempt::Refused(swap)) => (Some(swap), None),
                Some(Attempt::Made(played)) => (None, Some(played)),
                None => (None, None),
            };
            if played.is_some() {
                self.agenda.leave_board();
                self.abandon_build();
            }
            self.shown.push((next.clone(), played));
            self.reel = next;
        }
    }

    fn may_look_up(&self) -> bool {
        self.request == Request::Reel && !self.stale && !self.is_broken()
    }

    /// Leaves this game for `subject`. Says whether that was baked, and so is on screen already.
    pub fn open(&mut self, subject: Subject) -> bool {
        let baked = self.archive.open(&subject).filter(|_| self.request == Request::Reel);
        let baked = baked.map(|(cascade, pointer)| Reel::new(cascade, pointer));
        let visit = self.build.take_if(|it| matches!(it, Build::Errand(Errand::Visit(_), _)));
        self.restart(
            baked.as_ref().map_or(Base::Unbuilt(subject.clone()), |it| Base::Frame(it.text())),
        );
        if let Some(Build::Errand(errand, _)) = visit {
            self.build = Some(match baked {
                // The next undo may be for just that game.
                Some(_) => Build::Errand(errand, 0),
                None if errand == Errand::Visit(subject.clone()) => Build::Start(subject),
                None => Build::Abandoned,
            });
        }
        baked.map(|reel| self.reel = reel).is_some()
    }

    pub fn restart(&mut self, base: Base) {
        (self.base, self.health, self.stale) = (base, Health::Sound, false);
        self.keys.clear();
        self.shown.clear();
        self.agenda.leave_board();
        self.abandon_build();
    }

    /// Takes the frame that the first `most` keys shown have led to for the built one, which it is
    /// in all but its brackets. Returns it, and the swaps on the way. `None` if no key is shown.
    pub fn commit(&mut self, most: usize) -> Option<(Reel, Vec<Played>)> {
        let count = most.min(self.shown.len());
        let reel = self.shown[..count].last()?.0.clone();
        self.base = Base::Frame(reel.text());
        self.keys.drain(..count);
        if let Some(Build::Errand(_, shown)) = &mut self.build {
            *shown = shown.saturating_sub(count);
        }
        Some((reel, self.shown.drain(..count).filter_map(|(_, played)| played).collect()))
    }

    /// Lets keys follow a text that no build has had time to read, if it is sure to accept it.
    /// Returns that text.
    pub fn assume_built(&mut self) -> Option<String> {
        let Base::Unbuilt(Subject::Text { text, .. }) = &self.base else { return None };
        let (state, text) = (Document::read(text).ok()?.state, text.clone());
        if self.blank {
            self.reel = Reel::blank(state.position.board.size(), state.pointer);
        }
        self.base = Base::Frame(format!("{}\n", text.trim_end_matches('\n')));
        self.stale = true;
        self.abandon_build();
        Some(text)
    }

    /// For each key that is not shown: where it leaves the pointer if each swap that is asked for
    /// is made, and whether it may make one.
    fn foresee(&self) -> impl Iterator<Item = (Input, Pointer, bool)> {
        let size = self.reel.frame().board.size();
        self.unshown().iter().scan(self.reel.pointer, move |pointer, &input| {
            let swaps = match input {
                Input::Key(key) => matches!(interpret(pointer, size, key), Some(Move::Swap(_))),
                Input::Hint => false,
                Input::Auto => true,
            };
            pointer.selection = pointer.selection.filter(|_| !swaps);
            Some((input, *pointer, swaps))
        })
    }

    /// Where all the keys leave the pointer, and whether one that is not shown may make a swap.
    pub fn outlook(&self) -> (Pointer, bool) {
        let start = (self.reel.pointer, false);
        self.foresee().fold(start, |(_, any), (_, pointer, swaps)| (pointer, any || swaps))
    }
}
