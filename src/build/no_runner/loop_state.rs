//! What one turn of the loop leaves for the next, in cargo's output folder.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use crate::engine::Swap;
use crate::engine::kit::digest;
use crate::files;

/// Turns follow each other closely. After a longer gap, the last frame is no longer on screen.
const LONGEST_TURN: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct LoopState {
    path: PathBuf,
    /// Of the frame that the last turn wrote.
    digest: u64,
    /// 0 until a swap has been recorded.
    recording: u64,
    swaps: String,
    opening: String,
    pub on_screen: bool,
    /// This turn only showed the frame again. The next must listen, however slow the machine.
    pub redrawn: bool,
}

impl LoopState {
    /// What led to `text`, or a new start.
    pub fn resume(out_dir: &Path, text: &str) -> Self {
        let (path, digest) = (out_dir.join("loop.txt"), digest(&[text.as_bytes()]));
        let new = Self { path, digest, ..Self::default() };
        new.earlier().unwrap_or(new)
    }

    fn earlier(&self) -> Option<Self> {
        let saved = fs::read_to_string(&self.path).ok()?;
        let mut parts = saved.splitn(5, '\n');
        let age = fs::metadata(&self.path).ok()?.modified().ok()?.elapsed().ok()?;
        Some(Self {
            path: self.path.clone(),
            digest: parts.next()?.parse().ok().filter(|&digest| digest == self.digest)?,
            on_screen: parts.next()? == "true" || age < LONGEST_TURN,
            redrawn: false,
            recording: parts.next()?.parse().ok()?,
            swaps: parts.next()?.into(),
            opening: parts.next()?.into(),
        })
    }

    pub fn is_new(&self) -> bool {
        self.opening.is_empty()
    }

    pub fn advance(&mut self, frame: &str, swaps: &[Swap]) {
        self.digest = digest(&[frame.as_bytes()]);
        if self.is_new() {
            self.opening = frame.into();
        } else {
            for &swap in swaps {
                self.swaps += &format!("{swap} ");
            }
        }
    }

    /// For a settled board with this score.
    pub fn record(&mut self, state: &Path, score: u64) -> io::Result<()> {
        if self.swaps.is_empty() {
            return Ok(());
        }
        if self.recording == 0 {
            self.recording = files::next_recording(state);
        }
        let text = files::recording(&self.opening, self.swaps.split_whitespace(), score);
        files::write_recording(state, self.recording, &text)
    }

    pub fn end(self) -> io::Result<()> {
        fs::remove_file(self.path)
    }

    pub fn store(&self) -> io::Result<()> {
        let Self { digest, redrawn, recording, swaps, opening, .. } = self;
        fs::write(&self.path, format!("{digest}\n{redrawn}\n{recording}\n{swaps}\n{opening}"))
    }
}
