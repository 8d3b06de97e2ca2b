//! What the compiler has been doing, for its pane and its line beside the board.

use std::time::{Duration, Instant};

use crate::wait::Wait;
use crate::wire::Answer;
use crate::wire::answer::{BuildNotes, Reply};

#[derive(Default)]
pub struct Activity {
    pub builds: usize,
    pub frames: usize,
    pub keys: usize,
    pub keys_from_reel: usize,
    /// When the player or the bot last pressed a key.
    pub pressed_at: Option<Instant>,
    /// The `> input:` line that took it to the state file.
    pub written: String,
    /// The last build: what cargo said, how long it took, and how many frames it baked.
    pub last: BuildNotes,
    pub took: Duration,
    pub baked: usize,
    /// How the rival came to the last swap, if that was its own.
    pub reply: Option<Reply>,
    pub wait: Wait,
    /// When the build under way began, or the first piece of its cascade.
    pub since: Option<Instant>,
}

impl Activity {
    /// How long the pane points to the state file after a key.
    pub const WRITING: Duration = Duration::from_millis(250);

    pub(super) fn count_build(&mut self, answer: &Answer, took: Duration) {
        (self.last, self.took, self.baked) = (answer.build.clone(), took, answer.frames_baked());
        (self.builds, self.frames) = (self.builds + 1, self.frames + self.baked);
    }

    pub(super) fn count_key(&mut self, baked: bool) {
        self.keys += 1;
        self.keys_from_reel += usize::from(baked);
    }
}
