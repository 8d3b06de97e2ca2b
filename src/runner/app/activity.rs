//! What the compiler has been doing, for its pane.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::pipeline::{Base, Build};
use crate::wait::Wait;
use crate::wire::Answer;
use crate::wire::answer::Reply;

/// How many builds are remembered.
const KEPT: usize = 64;

#[derive(Default)]
pub struct Activity {
    pub builds: usize,
    pub frames: usize,
    pub keys: usize,
    pub keys_from_reel: usize,
    /// The last thing that the player or the bot pressed, and whether its frame was baked already.
    pub pressed: Option<(String, bool)>,
    /// The `> input:` line that took it to the state file.
    pub written: String,
    /// The latest first: what each build was for, how long it took, and how many frames it baked.
    pub recent: VecDeque<(Purpose, Duration, usize)>,
    /// What rustc said of the last build, if the answer came in an error.
    pub diagnostic: String,
    /// How the rival came to the last swap, if that was its own.
    pub reply: Option<Reply>,
    pub wait: Wait,
    /// When the build under way began, or the first piece of its cascade.
    pub since: Option<Instant>,
}

/// What a build is for, in a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purpose(pub &'static str);

impl Purpose {
    pub fn of(build: &Build, base: &Base) -> Self {
        Self(match build {
            Build::Keys(_) if !matches!(base, Base::Built(_)) => "board",
            Build::Keys(_) | Build::Check => "keys",
            Build::Prefetch(prefetch) if prefetch.is_nearby => "nearby",
            Build::Prefetch(prefetch) => prefetch.ahead.name(),
            Build::Abandoned => "given up",
        })
    }
}

impl Activity {
    pub(super) fn count_build(&mut self, purpose: Purpose, answer: &Answer, took: Duration) {
        (self.builds, self.frames) = (self.builds + 1, self.frames + answer.frames_baked());
        self.recent.push_front((purpose, took, answer.frames_baked()));
        self.recent.truncate(KEPT);
        self.diagnostic.clone_from(&answer.diagnostic);
    }

    pub(super) fn count_key(&mut self, pressed: String, baked: bool) {
        self.keys += 1;
        self.keys_from_reel += usize::from(baked);
        self.pressed = Some((pressed, baked));
    }
}
