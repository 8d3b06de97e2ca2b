//! The loop with no cargo, no disk and no terminal. A test decides when each build ends, and how.

mod journey;
mod leaving;
mod motion;
mod orderings;
mod pasting;
mod reel;

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use meta_crush_saga::{bake, build::Plan};

use super::*;
use crate::engine::{Input, Key};
use crate::failure::Rejection;
use crate::save::{Chore, History, Report, Travel};
use crate::settings::Settings;
use crate::wire::{Answer, Order, Request, Subject, Verdict};

const SMALL: &str = "R G R Y\nB (R) G B\nY B Y Y\nG Y B G\n> seed: 7\n";
const UNDO: Control = Control::Go(Destination::Travel(Travel::Undo));
const REDO: Control = Control::Go(Destination::Travel(Travel::Redo));
const BOTH_WAYS: [Request; 2] = [Request::Reel, Request::Play];

/// A whole build, but at run time.
fn answer(order: &Order) -> Answer {
    let job = Plan::of(&Order::read(&order.to_string()).unwrap()).job(order.digest());
    Answer::read(bake::bake::<{ 160 * 1024 }>(&job).records().as_str()).unwrap()
}

fn frame(state: &str, keys: &str) -> String {
    meta_crush_saga::play(state, keys).unwrap().to_string()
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
    wins: usize,
    suspended: bool,
    exited: bool,
}

impl Bench {
    pub fn new(state: &str, request: Request) -> Self {
        let subject = Subject::Text { name: "game.txt".into(), text: state.into() };
        let first = answer(&Order::new(request, subject, &[Input::Key(Key::Show)]));
        let mut history = History::default();
        history.expect(state);
        let game = Game::new("game.txt", history, request, &first, Duration::ZERO).unwrap();
        let mut bench = Self::showing(Show::Game(game.into()));
        bench.file = state.into();
        bench.wait(0);
        bench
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
            wins: 0,
            suspended: false,
            exited: false,
        }
    }

    fn send(&mut self, event: Event) {
        for effect in update(&mut self.model, event) {
            match effect {
                Effect::Build(order) => assert!(self.order.replace(order).is_none(), "two builds"),
                Effect::Disk(Chore::Write(text, _, edits)) if edits == self.edits => {
                    self.file = text
                }
                Effect::Disk(Chore::Store(history)) => self.history = history,
                Effect::Disk(Chore::Win(_)) => self.wins += 1,
                Effect::Disk(_) => {}
                Effect::Cancel => self.cancelled = true,
                Effect::Suspend => self.suspended = true,
                Effect::Exit => self.exited = true,
            }
        }
    }

    pub fn control(&mut self, control: Control) {
        self.send(Event::Control(control));
    }

    pub fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.control(Control::Key(Input::named(key.as_bytes()).unwrap()));
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.send(Event::Time(self.model.now + Duration::from_millis(milliseconds)));
    }

    /// The file is saved, and the loop has not heard of it yet.
    fn save_unheard(&mut self, text: &str) -> Event {
        (self.file, self.edits) = (text.into(), self.edits + 1);
        Event::Disk(Report::Edited(Ok(text.into())))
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
        self.send(Event::Built(result.map(Box::new), Duration::ZERO));
    }

    fn finish_build(&mut self) {
        self.end_build(|order| match answer(order) {
            answer if answer.verdict == Verdict::Done => Ok(answer),
            Answer { verdict, text, .. } => Err(Rejection { verdict, message: text }.into()),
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

    fn shown(&self) -> String {
        self.model.show.reel().text()
    }

    fn game(&self) -> &Game {
        self.model.game().unwrap()
    }
}
