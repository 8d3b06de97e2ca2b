//! The commands for making levels. Every search and every proof is a build.

mod batch;
mod command;
mod write;

use std::path::PathBuf;

use anyhow::Result;

use self::batch::Batch;
pub use self::command::Workshop;
use crate::asking::{GlobalOptions, print};
use crate::failure::Rejection;
use crate::wire::{Answer, Request, Subject};
use crate::{chance, failure};

impl Workshop {
    pub fn run(&self, global: &GlobalOptions) -> Result<()> {
        match self {
            Self::Check { file } => show(global.ask(Request::Check, file.as_deref(), &[])?),
            Self::Rate { file, write: false, .. } => {
                show(global.ask(Request::Rate, file.as_deref(), &[])?)
            }
            Self::Rate { file, write: true, grade } => {
                Batch::of(Request::Rate, file.as_slice(), global)?.graded(*grade).run(write::rating)
            }
            Self::Solve { files, write: false } if files.len() < 2 => {
                show(global.ask(Request::Solve, files.first().map(PathBuf::as_path), &[])?)
            }
            Self::Solve { files, write: false } => {
                Batch::of(Request::Solve, files, global)?.run(|_, answer| Ok(answer.text.clone()))
            }
            Self::Solve { files, write: true } => {
                Batch::of(Request::Mend, files, global)?.run(write::solution)
            }
            // clap cannot ask for this: it does not see a `--state` that comes before the command.
            Self::Prove { files } if files.is_empty() && global.state.is_none() => {
                Err(Rejection::misused("name the levels: `meta-crush prove FILE...`").into())
            }
            Self::Prove { files } => {
                Batch::of(Request::Prove, files, global)?.run(|_, answer| Ok(answer.text.clone()))
            }
            &Self::Generate { seed, grade, ref with } => {
                let seed = seed.unwrap_or_else(chance::random);
                let level = Subject::Generated { seed, grade, mechanics: with.clone() };
                show(global.build(Request::Generate, level, &[])?)
            }
        }
    }
}

fn show(answer: Answer) -> Result<()> {
    if !answer.warnings.is_empty() {
        failure::warn(&answer.warnings);
    }
    print(answer.text)
}
