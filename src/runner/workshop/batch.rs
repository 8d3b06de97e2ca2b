//! One build for each of many files, side by side, with a line about each in the order given.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Error, Result, anyhow};

use crate::asking::{GlobalOptions, print};
use crate::engine::Grade;
use crate::failure::{self, Rejection, one_line};
use crate::files;
use crate::stage::{Cancelled, Spinner, Stage};
use crate::wait::Wait;
use crate::wire::{Answer, AnswerKind, Order, Request, Subject};

/// Each build that runs beside the others takes a copy of the stage in the cache folder.
const MOST_AT_ONCE: usize = 4;

pub struct Batch {
    request: Request,
    grade: Option<Grade>,
    paths: Vec<PathBuf>,
    stage: Stage,
}

/// A file as it was when its build began.
pub struct Source {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub text: String,
}

enum News {
    Waiting(Wait),
    Built(usize, Box<Result<(Source, Answer)>>),
}

impl Batch {
    /// Of the state file, if no other is named.
    pub fn of(request: Request, paths: &[PathBuf], global: &GlobalOptions) -> Result<Self> {
        let paths = if paths.is_empty() { vec![global.state()?] } else { paths.into() };
        Ok(Self { request, grade: None, paths, stage: global.open_stage(global.route)? })
    }

    /// With this as each order's grade.
    pub fn graded(self, grade: Option<Grade>) -> Self {
        Self { grade, ..self }
    }

    /// `finish` does what is left to do with each answer, and returns the line to print. A bad
    /// file stops none of the others, but a failure of cargo does.
    pub fn run(&self, finish: fn(&Source, &Answer) -> Result<String>) -> Result<()> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let (next, (sender, news)) = (&AtomicUsize::new(0), mpsc::channel());
        let failures = thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, cores.min(MOST_AT_ONCE)) {
                scope.spawn(move || self.work(next, &sender));
            }
            self.report(news, finish)
        })?;
        self.sum_up(failures)
    }

    /// Builds file after file, for as long as anyone listens.
    fn work(&self, next: &AtomicUsize, news: &Sender<News>) -> Option<()> {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let built = self.build(self.paths.get(index)?, news);
            news.send(News::Built(index, built.into())).ok()?;
        }
    }

    fn build(&self, path: &Path, news: &Sender<News>) -> Result<(Source, Answer)> {
        let name = path.display().to_string();
        let read = files::read_state(path).and_then(|bytes| Ok((files::decode(&bytes)?, bytes)));
        let (text, bytes) = read.map_err(|why| Rejection::unreadable(&why, &name))?;
        let mends = self.request == Request::Mend;
        let ordered = if mends { files::with_readable_solution(&text) } else { text.clone() };
        let order = Order::new(self.request, Subject::Text { name, text: ordered }, &[]);
        let order = Order { grade: self.grade, ..order };
        let watch = &mut |wait| news.send(News::Waiting(wait)).map_err(|_| Cancelled);
        Ok((Source { path: path.into(), bytes, text }, self.stage.build(&order, watch)?))
    }

    /// Returns what went wrong with each file that failed.
    fn report(
        &self,
        news: Receiver<News>,
        finish: fn(&Source, &Answer) -> Result<String>,
    ) -> Result<Vec<Error>> {
        let (mut spinner, of) = (Spinner::new(), self.paths.len());
        let (mut early, mut told, mut failures) = (BTreeMap::new(), 0, Vec::new());
        for news in news {
            match news {
                News::Waiting(wait) if of == 1 || wait == Wait::NewStage => spinner.turn(wait),
                News::Waiting(_) => spinner.turn(Wait::Levels { done: told + early.len(), of }),
                News::Built(index, built) => _ = early.insert(index, *built),
            }
            while let Some(built) = early.remove(&told) {
                let name = one_line(&self.paths[told].to_string_lossy());
                told += 1;
                spinner.erase();
                let finished = match built {
                    Ok((source, answer)) => {
                        self.complain(&name, &answer.warnings);
                        finish(&source, &answer)
                    }
                    Err(error) if error.is::<Rejection>() => Err(error),
                    Err(error) => return Err(error),
                };
                match finished {
                    Ok(line) => print(format!("{name}: {line}"))?,
                    Err(error) if of == 1 => return Err(error),
                    Err(error) => {
                        self.complain(&name, &failure::describe(&error));
                        failures.push(error);
                    }
                }
            }
        }
        Ok(failures)
    }

    fn complain(&self, name: &str, messages: &str) {
        let text = if self.paths.len() == 1 { messages.into() } else { brief(name, messages) };
        _ = io::stderr().write_all(failure::escaped(&text).as_bytes());
    }

    /// The status is that of the gravest failure: the disk's, then a refusal, then a vain search.
    fn sum_up(&self, failures: Vec<Error>) -> Result<()> {
        let kind = |error: &Error| error.downcast_ref::<Rejection>().map(|it| it.kind);
        let verdicts = Vec::from_iter(failures.iter().map(kind));
        let cause = format!("{} of {} levels failed", failures.len(), self.paths.len());
        let mend = " = help: `meta-crush solve --write FILE...` mends solutions\n";
        let help = if self.request == Request::Prove { mend } else { "" };
        match verdicts.into_iter().min_by_key(|it| it.map(AnswerKind::exit_status)) {
            None => Ok(()),
            Some(None) => Err(anyhow!(cause)),
            Some(Some(kind)) => {
                Err(Rejection { kind, message: format!("error: {cause}\n{help}") }.into())
            }
        }
    }
}

/// Each of `messages` in one line, `PLACE: error: CAUSE`, as `rustc --error-format=short` has it.
fn brief(name: &str, messages: &str) -> String {
    let lines = Vec::from_iter(messages.lines());
    let causes = lines.iter().enumerate().filter(|(_, line)| line.starts_with(char::is_alphabetic));
    let place = |index: usize| lines.get(index + 1)?.trim_start().strip_prefix("--> ");
    causes.map(|(index, cause)| format!("{}: {cause}\n", place(index).unwrap_or(name))).collect()
}
