//! The threads that do what is slow: one builds, one makes daily levels and verifies cards, and one reads and writes
//! the disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::Result;
use jiff::civil::Date;

use super::inbox::{HEARTBEAT, Mail};
use super::watching;
use crate::app::{AppEvent, Effect};
use crate::failure::take_warnings;
use crate::save::{Disk, DiskTask, catalog};
use crate::stage::{Cancelled, Stage};
use crate::wait::Wait;
use crate::wire::{Answer, Order, Request, Subject};

pub struct Workers {
    builder: Builder,
    searches: Sender<Effect>,
    /// Set, it ends the making of a level.
    finished: Arc<AtomicBool>,
    maker: JoinHandle<()>,
    /// `None` ends the thread.
    tasks: Sender<Option<DiskTask>>,
    disk: JoinHandle<Result<()>>,
    _watcher: Option<notify::RecommendedWatcher>,
}

impl Workers {
    pub fn spawn(stage: Stage, disk: Disk, today: Date, inbox: &Sender<Mail>) -> Self {
        let (tasks, to_do) = mpsc::channel();
        let ((searches, to_make), finished) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let (stage, looks) = (Arc::new(stage), tasks.clone());
        let watcher = watching::file(&disk.path(), move || _ = looks.send(Some(DiskTask::Look)));
        let mail = inbox.clone();
        watching::sources(stage.clone(), move |event| _ = mail.send(Mail::Event(event)));
        let (shared, stop, mail) = (stage.clone(), finished.clone(), inbox.clone());
        let maker = thread::spawn(move || {
            make(&shared, &to_make, &stop, &|event| _ = mail.send(Mail::Event(event)))
        });
        let (builder, mail) = (Builder::spawn(stage, inbox), inbox.clone());
        let disk = thread::spawn(move || {
            keep(disk, today, &to_do, &mail).inspect_err(|_| _ = mail.send(Mail::DiskFailed))
        });
        Self { builder, searches, finished, maker, tasks, disk, _watcher: watcher }
    }

    pub fn take(&mut self, effect: Effect) {
        match effect {
            Effect::Build(order) => self.builder.start(order),
            Effect::Cancel => self.builder.cancel(),
            Effect::Make(_) | Effect::Verify(_) => _ = self.searches.send(effect),
            Effect::Disk(task) => _ = self.tasks.send(Some(task)),
            Effect::Copy(_) | Effect::Suspend | Effect::Exit => {}
        }
    }

    /// Ends any build, and waits until all is on the disk.
    pub fn finish(self) -> Result<()> {
        self.finished.store(true, Ordering::Relaxed);
        drop(self.searches);
        _ = self.tasks.send(None);
        self.builder.finish();
        self.maker.join().and(self.disk.join()).expect("a panic ends the process")
    }
}

/// All that a replay needs.
pub struct Builder {
    orders: Sender<(Order, Arc<AtomicBool>)>,
    /// Set, it cancels the last order.
    cancelled: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl Builder {
    pub fn spawn(stage: Arc<Stage>, inbox: &Sender<Mail>) -> Self {
        let ((orders, to_build), mail) = (mpsc::channel(), inbox.clone());
        let thread = thread::spawn(move || {
            build(&stage, &to_build, &|event| _ = mail.send(Mail::Event(event)))
        });
        Self { orders, cancelled: Arc::default(), thread }
    }

    pub fn start(&mut self, order: Order) {
        self.cancelled = Arc::default();
        _ = self.orders.send((order, self.cancelled.clone()));
    }

    fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn finish(self) {
        self.cancel();
        drop(self.orders);
        self.thread.join().expect("a panic ends the process");
    }
}

fn build(stage: &Stage, orders: &Receiver<(Order, Arc<AtomicBool>)>, tell: &dyn Fn(AppEvent)) {
    for (order, cancelled) in orders {
        let start = Instant::now();
        let built = watched(stage, &order, &cancelled, |wait| tell(AppEvent::Waiting(wait)));
        tell(AppEvent::Built(built.map(Box::new), start.elapsed()));
    }
}

fn make(
    stage: &Stage,
    searches: &Receiver<Effect>,
    finished: &AtomicBool,
    tell: &dyn Fn(AppEvent),
) {
    // The game's own builds come first. Only on Linux is a priority the thread's alone.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
    for search in searches {
        if let Effect::Make(day) = search {
            let build =
                |order: &Order| watched(stage, order, finished, |it| tell(AppEvent::Making(it)));
            tell(AppEvent::Made(day, catalog::daily(day, build)));
        } else if let Effect::Verify(text) = search {
            let order = Order::new(
                Request::Verify,
                Subject::Text { name: "the card".into(), text: text.clone() },
                &[],
            );
            tell(AppEvent::Verified(
                text,
                watched(stage, &order, finished, drop).map(|it| it.text),
            ));
        }
    }
}

/// Builds until `stop` is set, and tells of each change in what it waits for.
fn watched(stage: &Stage, order: &Order, stop: &AtomicBool, tell: impl Fn(Wait)) -> Result<Answer> {
    let mut told = Wait::Compiler;
    stage.build(order, &mut |wait| {
        if std::mem::replace(&mut told, wait) != wait {
            tell(wait);
        }
        if stop.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    })
}

/// Its heartbeat also tells a game at rest that midnight has passed.
fn keep(
    mut disk: Disk,
    mut today: Date,
    tasks: &Receiver<Option<DiskTask>>,
    inbox: &Sender<Mail>,
) -> Result<()> {
    let is_write = |task: &Option<DiskTask>| matches!(task, Some(DiskTask::Write(..)));
    loop {
        // A file can change unannounced.
        let first = match tasks.recv_timeout(HEARTBEAT) {
            Err(RecvTimeoutError::Timeout) => Some(DiskTask::Look),
            task => task.ok().flatten(),
        };
        if std::mem::replace(&mut today, super::today()) != today {
            _ = inbox.send(Mail::Event(AppEvent::Date(today)));
        }
        let mut batch =
            Vec::from_iter([first].into_iter().chain(tasks.try_iter())).into_iter().peekable();
        while let Some(task) = batch.next() {
            // Of a burst of keys, only the last needs writing.
            if is_write(&task) && batch.peek().is_some_and(is_write) {
                continue;
            }
            let Some(task) = task else { return disk.finish() };
            let report = disk.run(task)?.map(AppEvent::Disk);
            for event in take_warnings().into_iter().map(AppEvent::Warning).chain(report) {
                _ = inbox.send(Mail::Event(event));
            }
        }
    }
}
