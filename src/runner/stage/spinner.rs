//! Says on standard error what is being waited for, if that is a terminal and the wait is long.

use std::io::{self, Write};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::wait::{NOTICEABLE, Wait};

pub struct Spinner {
    start: Instant,
    line: Option<ProgressBar>,
    /// The last wait that got a line of its own, which it does where there is no terminal too.
    announced: Option<Wait>,
}

impl Spinner {
    pub fn new() -> Self {
        Self { start: Instant::now(), line: None, announced: None }
    }

    pub fn turn(&mut self, wait: Wait) {
        if matches!(wait, Wait::NewStage | Wait::EndlessRule)
            && self.announced.replace(wait) != Some(wait)
        {
            let slow =
                "Setting the stage. This is slow once; after that a frame is one short build.";
            let line = if wait == Wait::NewStage { slow.into() } else { wait.to_string() };
            self.erase();
            _ = writeln!(io::stderr(), "{line}");
        }
        if self.start.elapsed() <= NOTICEABLE {
            return;
        }
        let new = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        let line = self.line.get_or_insert_with(new);
        let template = if let Wait::Search { done, of } | Wait::Levels { done, of } = wait {
            line.update(|bar| {
                bar.set_len(of as u64);
                bar.set_pos(done as u64);
            });
            "[{bar:30}] {msg}"
        } else {
            "{msg}"
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        line.set_style(style.progress_chars("=> "));
        line.set_message(wait.after(self.start.elapsed()));
    }

    /// Until the next turn.
    pub fn erase(&mut self) {
        self.line = None;
    }
}
