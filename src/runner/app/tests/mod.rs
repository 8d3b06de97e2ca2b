//! The loop with no cargo, no disk and no terminal. A test decides when each build ends, and how.

#![expect(clippy::wildcard_enum_match_arm, reason = "a test looks for one case")]

mod ahead;
mod daily;
mod duel;
mod interleavings;
mod journey;
mod leaving;
mod level_file;
mod live_rules;
mod loading;
mod motion;
mod orderings;
mod own;
mod pasting;
mod put_by;
mod reel;
mod replay;
mod results;
mod retrying;
mod survival;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use jiff::civil::Date;
use meta_crush_saga::bake;
use meta_crush_saga::build::OwnedJob;

use super::*;
use crate::engine::rules::Phase;
use crate::engine::{Input, Key, Swap, playback};
use crate::failure::Rejection;
use crate::levels::{Catalog, GameId, Level, Pack};
use crate::save::{DiskTask, History, HistoryStep, Progress, Record, Report};
use crate::settings::Settings;
use crate::wire::{Answer, AnswerKind, Order, Request, Subject};

const SMALL: &str = "R G R Y\nB (R) G B\nY B Y Y\nG Y B G\n> seed: 7\n";
/// Won by `b2-b1`.
pub const TINY: &str = "R G R\nB R Y\nG Y B\n> rules: saga\n> goal: R 3\n> refill: off\n";
/// Wins level 1.
pub const FIRST_SOLUTION: &str = "a4-b4 d3-d4 e3-e4 settle";
const UNDO: Control = Control::Go(Destination::HistoryStep(HistoryStep::Undo));
const REDO: Control = Control::Go(Destination::HistoryStep(HistoryStep::Redo));
const BOTH_WAYS: [Request; 2] = [Request::Reel, Request::Play];

/// A whole build, but at run time.
fn answer(order: &Order) -> Answer {
    let job = OwnedJob::of(&Order::read(&order.to_string()).unwrap()).packed(order.digest());
    Answer::read(bake::bake::<{ 160 * 1024 }>(&job).sections().as_str()).unwrap()
}

fn frame(state: &str, keys: &str) -> String {
    meta_crush_saga::play(state, keys).unwrap().to_string()
}

fn level(number: usize) -> &'static str {
    &Level::numbered(number).unwrap().text
}

/// Wins that level of the saga.
pub fn solution(number: usize) -> String {
    crate::files::solution(level(number)).unwrap().join(" ") + " settle"
}

fn swaps_of(state: &str) -> Vec<Swap> {
    let game = playback::play(state, "settle").unwrap();
    let Phase::Settled(board) = game.phase() else { unreachable!() };
    let mut swaps = board.swaps();
    std::iter::from_fn(|| swaps.pop()).collect()
}

/// Stands in for the host.
pub struct Bench {
    pub model: Model,
    /// The build under way.
    order: Option<Order>,
    cancelled: bool,
    file: String,
    edits: u64,
    /// The history as it was last stored.
    history: History,
    /// The day whose level is being made.
    making: Option<Date>,
    wins: usize,
    stored: Progress,
    /// What the disk has yet to do, if it is slow.
    backlog: Option<VecDeque<DiskTask>>,
    /// The texts that were to be copied or verified.
    handed_over: Vec<String>,
    suspended: bool,
    exited: bool,
}

impl Bench {
    /// With all baked that will be.
    pub fn new(state: &str, request: Request) -> Self {
        let mut bench = Self::launched(state, request);
        bench.finish_builds();
        bench
    }

    /// Just after its first build.
    fn launched(state: &str, request: Request) -> Self {
        let mut bench = Self::unbuilt(state, request);
        bench.finish_build();
        bench
    }

    /// In its first build.
    pub fn unbuilt(state: &str, request: Request) -> Self {
        Self::opened(state, History::default(), Catalog::default(), request)
    }

    fn opened(state: &str, stored: History, catalog: Catalog, request: Request) -> Self {
        let mut history = stored.clone();
        history.open(state, &catalog);
        let game = CurrentGame::new("game.txt", state, history, request == Request::Play);
        let mut bench = Self::showing(Show::Game(game.into()));
        (bench.file, bench.history, bench.model.catalog) = (state.into(), stored, catalog);
        bench.wait(0);
        bench
    }

    /// The next launch, on what is on the disk now, in its first build.
    fn relaunched(&self) -> Self {
        let history = serde_json::from_value(serde_json::json!(self.history)).unwrap();
        let mut next = Self::opened(&self.file, history, self.model.catalog.clone(), Request::Reel);
        (next.stored, next.model.progress) = (self.stored.clone(), self.stored.clone());
        next.model.today = self.model.today;
        next
    }

    fn showing(show: Show) -> Self {
        Self {
            model: Model::new(
                show,
                Settings { two_key_swap: false, idle_hint: false, ..Settings::default() },
                Instant::now(),
            ),
            order: None,
            cancelled: false,
            file: String::new(),
            edits: 0,
            history: History::default(),
            making: None,
            wins: 0,
            stored: Progress::default(),
            backlog: None,
            handed_over: Vec::new(),
            suspended: false,
            exited: false,
        }
    }

    pub fn send(&mut self, event: AppEvent) {
        for effect in update(&mut self.model, event) {
            match effect {
                Effect::Build(order) => assert!(self.order.replace(order).is_none(), "two builds"),
                Effect::Disk(task) => match &mut self.backlog {
                    Some(backlog) => backlog.push_back(task),
                    None => self.run(task),
                },
                Effect::Make(day) => assert!(self.making.replace(day).is_none(), "two days"),
                Effect::Verify(text) | Effect::Copy(text) => self.handed_over.push(text),
                Effect::Cancel => self.cancelled = true,
                Effect::Suspend => self.suspended = true,
                Effect::Exit => self.exited = true,
            }
        }
    }

    fn run(&mut self, task: DiskTask) {
        match task {
            DiskTask::Write(text, edits) if edits == self.edits => self.file = text,
            DiskTask::Store(history) => self.history = history,
            DiskTask::Win(win) => {
                self.wins += 1;
                self.stored.enter(&win);
            }
            DiskTask::Feats(feats) => _ = self.stored.feats.improve(&feats),
            DiskTask::Clear(id) => self.stored.clear(id),
            _ => {}
        }
    }

    pub fn control(&mut self, control: Control) {
        self.send(AppEvent::Control(control));
    }

    pub fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.control(Control::Key(Input::named(key.as_bytes()).unwrap()));
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.send(AppEvent::Time(self.model.now + Duration::from_millis(milliseconds)));
    }

    /// The file is saved, and the loop has not heard of it yet.
    fn save_unheard(&mut self, text: &str) -> AppEvent {
        (self.file, self.edits) = (text.into(), self.edits + 1);
        AppEvent::Disk(Report::Edited(Ok(text.into())))
    }

    fn edit(&mut self, text: &str) {
        let news = self.save_unheard(text);
        self.send(news);
    }

    fn end_build(&mut self, result: impl FnOnce(&Order) -> Result<Answer>) {
        let order = self.order.take().expect("a build is under way");
        let result = if std::mem::take(&mut self.cancelled) {
            Err(anyhow!("cancelled"))
        } else {
            result(&order)
        };
        self.send(AppEvent::Built(result.map(Box::new), Duration::ZERO));
    }

    fn finish_build(&mut self) {
        self.end_build(|order| match answer(order) {
            answer if answer.kind == AnswerKind::Done => Ok(answer),
            Answer { kind, text, .. } => Err(Rejection { kind, message: text }.into()),
        });
    }

    fn fail_build(&mut self) {
        self.end_build(|_| Err(anyhow!("out of order")));
    }

    pub fn finish_builds(&mut self) {
        while self.order.is_some() {
            self.finish_build();
        }
    }

    /// Presses each key and lets it be built.
    pub fn play(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.keys(key);
            self.finish_builds();
        }
    }

    /// Each control in turn, with time for its builds and for any result to show.
    pub fn press(&mut self, controls: &[Control]) {
        for control in controls {
            if let Page::Result(_) = self.model.page {
                self.wait(1_000);
            }
            self.control(control.clone());
            self.finish_builds();
        }
    }

    /// The user's folder of levels holds these files, each pack's together.
    pub fn set_own_levels(&mut self, files: &[(&str, &str)]) {
        let folder =
            |file: &(&'_ str, &str)| file.0.split_once('/').map_or("Yours", |it| it.0).to_owned();
        let own = |(path, text): &(&str, &str)| Level::own(path.as_ref(), Ok((*text).into()));
        let pack =
            |files: &[_]| Pack { name: folder(&files[0]), levels: files.iter().map(own).collect() };
        let packs = files.chunk_by(|a, b| folder(a) == folder(b)).map(pack).collect();
        self.send(AppEvent::Disk(Report::Catalog(Catalog { packs, ..Catalog::default() })));
    }

    fn stars(&self, id: GameId) -> Option<u64> {
        self.stored.best(id).map(|best| best.stars)
    }

    fn record(&self) -> &Record {
        self.history.game().unwrap()
    }

    fn recording(&self) -> String {
        self.record().recordings().next().unwrap().1
    }

    fn shown(&self) -> String {
        self.model.show.reel().text()
    }

    fn game(&self) -> &CurrentGame {
        self.model.game().unwrap()
    }
}
