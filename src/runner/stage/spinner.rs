//! Says on standard error what is being waited for, if that is a terminal and the wait is long.

use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::wait::{NOTICEABLE, Wait};

pub struct Spinner {
    start: Instant,
    line: Option<ProgressBar>,
}

impl Spinner {
    pub fn new() -> Self {
        Self { start: Instant::now(), line: None }
    }

    pub fn turn(&mut self, wait: Wait) {
        let new = || {
            let bare = ProgressStyle::with_template("{msg}").expect("a valid template");
            ProgressBar::new_spinner().with_style(bare).with_finish(ProgressFinish::AndClear)
        };
        if self.start.elapsed() > NOTICEABLE {
            self.line.get_or_insert_with(new).set_message(wait.after(self.start.elapsed()));
        }
    }

    pub fn erase(&mut self) {
        self.line = None;
    }
}
