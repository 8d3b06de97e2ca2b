//! What every command needs: its file, a build of that, and a way to print the answer.

use std::cell::OnceCell;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::engine::Input;
use crate::engine::read::MAX_FILE_BYTES;
use crate::failure::{Rejection, warn};
use crate::files::{self, Unreadable};
use crate::levels::OPENING;
use crate::places;
use crate::sources::Sources;
use crate::stage::{Route, Stage};
use crate::wire::{Answer, Order, Request, Subject};

/// The options that every command shares.
pub struct GlobalOptions {
    pub state: Option<PathBuf>,
    pub source: Option<PathBuf>,
    pub route: Route,
    /// It is opened once, by the first command that builds.
    pub stage: OnceCell<Stage>,
}

impl GlobalOptions {
    pub fn state(&self) -> Result<PathBuf> {
        self.state.clone().map_or_else(places::default_state, Ok)
    }

    /// `file`, which is standard input for `-`, or else the state file.
    pub fn read(&self, file: Option<&Path>) -> Result<Subject> {
        let path = file.map_or_else(|| self.state(), |file| Ok(file.into()))?;
        if path == Path::new("-") && file.is_some() {
            let mut bytes = Vec::new();
            io::stdin()
                .take(MAX_FILE_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
                .context("cannot read standard input")?;
            let name = "standard input".to_owned();
            let text = files::decode(&bytes)
                .map_err(|unreadable| Rejection::unreadable(&unreadable, &name))?;
            return Ok(Subject::Text { name, text });
        }
        let name = path.display().to_string();
        let text = match files::read_text(&path) {
            Err(Unreadable::Missing) if file.is_none() && self.state.is_none() => OPENING.into(),
            text => text.map_err(|unreadable| Rejection::unreadable(&unreadable, &name))?,
        };
        Ok(Subject::Text { name, text })
    }

    pub fn open_stage(&self, route: Route) -> Result<Stage> {
        Stage::open(route, Sources::choose(self.source.as_deref())?)
    }

    pub fn stage(&self) -> Result<&Stage> {
        if let Some(stage) = self.stage.get() {
            return Ok(stage);
        }
        let stage = self.open_stage(self.route)?;
        if stage.sources.latest().is_edited {
            warn("note: these rules are edited, so nothing that is played under them counts");
        }
        Ok(self.stage.get_or_init(|| stage))
    }

    pub fn build(&self, request: Request, subject: Subject, keys: &[Input]) -> Result<Answer> {
        self.stage()?.build_aloud(&Order::new(request, subject, keys))
    }

    pub fn ask(&self, request: Request, file: Option<&Path>, keys: &[Input]) -> Result<Answer> {
        self.build(request, self.read(file)?, keys)
    }
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    match io::stdout().write_all(text.as_ref()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
