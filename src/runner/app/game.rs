//! One game in progress: keeps the pipeline, the state file and the history in step.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::event::Action;
use super::input::{Mouse, SwapStyle};
use super::pipeline::{Base, Build, Pipeline, Shown};
use super::prefetch::Prefetch;
use super::{Activity, Destination, Effect, Reel};
use crate::engine::Swap;
use crate::failure::{Rejection, describe};
use crate::levels::Catalog;
use crate::save::{DiskTask, History, HistoryStep, Origin, Record, Win};
use crate::wait::Wait;
use crate::wire::{Answer, AnswerKind, Order, Subject};

pub struct CurrentGame {
    pub pipeline: Pipeline,
    pub history: History,
    pub player: Player,
    pub activity: Activity,
    pub message: Option<Message>,
    /// A refusal, or why cargo failed.
    pub trouble: Option<String>,
    /// Why the game cannot go on.
    pub failure: Option<anyhow::Error>,
    /// Under `play FILE`.
    pub tried_file: Option<TriedFile>,
    /// The seed of the last deal. The next deal adds one to it.
    pub seed: u64,
    pub swap_style: SwapStyle,
    /// What the host has yet to be asked for.
    pub(super) effects: Vec<Effect>,
    /// The results that the model has yet to take.
    pub(super) wins: Vec<Win>,
    /// While the compiler is watched: the player's own history, and any refusal of their file.
    pub(super) set_aside: Option<(History, Option<String>)>,
    /// What messages call the state file.
    pub(super) name: String,
    /// Whether the pipeline's game is the history's. A refused edit is not, nor a deal until it is built.
    pub(super) is_recorded: bool,
    /// How many edits of the file the game has heard of.
    edits: u64,
    /// The games still to prefetch from this board, the likeliest last. `None` until they are listed.
    pub(super) nearby: Option<Vec<String>>,
    /// Each with the time at which it was asked for.
    pub(super) waiting: VecDeque<(Action, Instant)>,
    pub(super) mouse: Mouse,
    /// A swap that has just been refused.
    pub(super) bounced: Option<Swap>,
    /// Whether a key has been pressed since the board was loaded.
    pub played: bool,
    /// Whether the cursor has been given its place since then.
    pub(super) is_cursor_placed: bool,
    /// The swaps that [`Player::Solution`] has yet to make.
    pub(super) solution: VecDeque<Swap>,
}

/// A level's file, of which a copy is played.
pub struct TriedFile {
    /// What the level is called if it has no `> name:`.
    pub name: String,
    /// As it was last saved.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    /// Until the person presses a key or saves an edit, or the game ends.
    Bot,
    /// The level's own solution, which is only watched.
    Solution,
}

/// Shown until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Refused(Swap),
    Nowhere(HistoryStep),
    /// Text was pasted, and this is why it is no board.
    NoBoard(String),
    OtherAlphabet,
    /// A game that was under way has been restarted.
    Restarted,
    NewGems,
    /// The level's solution has been played, and has not ended the game.
    StaleSolution,
    RulesSaved,
}

impl CurrentGame {
    /// For the file called `name`, which holds `text`. It has no frame until its first build.
    pub fn new(name: &str, text: &str, history: History, strict: bool) -> Self {
        Self {
            pipeline: Pipeline::new(Subject::Text { name: name.into(), text: text.into() }, strict),
            history,
            player: Player::Person,
            activity: Activity::default(),
            message: None,
            trouble: None,
            failure: None,
            tried_file: None,
            seed: 0,
            swap_style: SwapStyle::Literal,
            effects: Vec::new(),
            wins: Vec::new(),
            set_aside: None,
            name: name.into(),
            is_recorded: true,
            edits: 0,
            nearby: None,
            waiting: VecDeque::new(),
            mouse: Mouse::default(),
            bounced: None,
            played: false,
            is_cursor_placed: false,
            solution: VecDeque::new(),
        }
    }

    /// For a first build that is made before the loop begins. [`CurrentGame::built`] takes its answer.
    pub fn first_order(&mut self) -> Option<Order> {
        self.pipeline.begin_build(&self.name, None, false)
    }

    pub fn record(&self) -> Option<&Record> {
        self.history.game()
    }

    pub fn is_watching(&self) -> bool {
        self.set_aside.is_some()
    }

    /// Whether there is no frame yet, and a build is under way for one.
    pub fn awaits_first_frame(&self) -> bool {
        self.pipeline.is_blank() && self.is_waiting()
    }

    /// The file of `play FILE`, unless the player has left it for another game.
    pub fn tried_file_on_board(&self) -> Option<&TriedFile> {
        let is_it =
            |tried_file: &&TriedFile| self.record().is_some_and(|it| it.opening == tried_file.text);
        self.tried_file
            .as_ref()
            .filter(|tried_file| self.pipeline.is_refused() || is_it(tried_file))
    }

    /// Whether the screen shows the effect of every action.
    pub fn is_current(&self) -> bool {
        self.waiting.is_empty() && self.pipeline.is_current()
    }

    /// Whether everything that can be built has been.
    pub(super) fn is_at_rest(&self) -> bool {
        self.pipeline.is_at_rest() && (self.waiting.is_empty() || self.pipeline.has_failed())
    }

    /// Whether a key is waiting for a build.
    pub fn is_waiting(&self) -> bool {
        !self.is_current() && self.pipeline.build().is_some()
    }

    /// Enters what has come on screen in the game's record, which is stored at once if that was a
    /// swap, a score or any help.
    pub(super) fn keep_record(&mut self) {
        for Shown { asked, played, frame, forecast } in std::mem::take(&mut self.pipeline.shown) {
            let summary = |history: &History| history.game().map(|it| (it.help, it.has_score()));
            let before = summary(&self.history);
            self.wins.extend(self.history.follow(asked, &played, &frame, forecast));
            if let Some(last) = played.last() {
                (self.nearby, self.activity.reply) = (None, last.reply);
            }
            if !played.is_empty() || summary(&self.history) != before {
                self.store();
            }
        }
    }

    /// An edit also drops the actions that wait: they were meant for another board.
    pub(super) fn edited(&mut self, edit: Result<String, String>, catalog: &Catalog) {
        (self.edits, self.player, self.message) = (self.edits + 1, Player::Person, None);
        self.waiting.clear();
        self.set_down();
        if let Some((history, _)) = self.set_aside.take() {
            self.history = history;
        }
        match edit {
            Ok(text) => {
                if let Some(tried_file) = &mut self.tried_file {
                    tried_file.text.clone_from(&text);
                    self.history.begin_typed(&text, catalog);
                } else {
                    self.history.open(&text, catalog);
                }
                self.store();
                self.open(Base::Unbuilt(self.named(text)));
            }
            Err(why) => {
                self.trouble = Some(why);
                self.open(Base::Refused);
            }
        }
    }

    /// Forgets all that was baked ahead, and has the frame on screen built again. Says whether the
    /// rules until now were edited ones.
    pub(super) fn take_new_rules(&mut self, are_edited: bool) -> bool {
        if self.pipeline.take_as_built() {
            self.save();
        }
        self.pipeline.start_afresh();
        (self.nearby, self.trouble) =
            (None, self.trouble.take().filter(|_| self.pipeline.is_refused()));
        self.message = Some(Message::RulesSaved);
        if let Some((own, _)) = &mut self.set_aside {
            own.has_edited_rules = are_edited;
        }
        std::mem::replace(&mut self.history.has_edited_rules, are_edited)
    }

    /// Edited rules may grant a swap that they do not list, and then what is baked ahead is wrong.
    /// That is no fault of the program's, so the keys are played again, each by its own build.
    pub(super) fn replay_without_look_ahead(&mut self, catalog: &Catalog) {
        if self.failure.is_some()
            && self.history.has_edited_rules
            && !self.pipeline.is_blank()
            && let Some(text) = self.pipeline.text()
        {
            self.failure = None;
            (self.trouble, self.message) = (None, None);
            self.history.open(&text, catalog);
            self.open(Base::Unbuilt(self.named(text)));
        }
    }

    /// Starts the next build, if there is none. `onward` is where the game leads if it is over.
    pub(super) fn order_build(&mut self, hurry: bool, onward: Option<Destination>, now: Instant) {
        let hurry = hurry || !self.waiting.is_empty();
        let mut nearby = self.nearby.take().unwrap_or_else(|| self.list_nearby(onward));
        let for_bot = self.player == Player::Bot;
        let prefetch = match self.history.left_unplayed() {
            _ if hurry || !self.pipeline.is_free() => None,
            Some(text) => Some(Prefetch::of_other_game(text.into())),
            None => self.pipeline.next_prefetch(for_bot, &mut nearby),
        };
        // Where a game leads is known only once its last swap is on screen.
        self.nearby = Some(nearby).filter(|_| self.pipeline.is_current());
        if let Some(order) = self.pipeline.begin_build(&self.name, prefetch, hurry) {
            self.activity.since.get_or_insert(now);
            self.effects.push(Effect::Build(order));
        }
    }

    pub fn built(&mut self, mut result: Result<Box<Answer>>, took: Duration) {
        let played = result.iter_mut().flat_map(|answer| &mut answer.played);
        played.flat_map(|it| &mut it.reply).for_each(|reply| reply.took = took);
        let build = self.pipeline.end_build();
        let goes_on = result.as_ref().is_ok_and(|answer| !answer.unplayed.is_empty());
        self.activity.since = self.activity.since.filter(|_| goes_on);
        self.activity.wait = if goes_on { Wait::LongCascade } else { Wait::Compiler };
        match result.and_then(|answer| Ok((Reel::of(&answer)?, answer))) {
            Ok((reel, answer)) => {
                self.activity.count_build(&answer, took);
                if build != Build::Abandoned {
                    self.take_answer(&build, &answer, reel);
                }
            }
            Err(error) if build != Build::Abandoned => self.take_error(&build, error),
            Err(_) => {}
        }
    }

    fn take_answer(&mut self, build: &Build, answer: &Answer, reel: Reel) {
        let had_keys = !self.pipeline.input().is_empty();
        let dealt = match self.pipeline.base() {
            Base::Unbuilt(Subject::Deal(deal)) => Some(Record::dealt(&answer.text, *deal)),
            Base::Built(_) | Base::Unbuilt(_) | Base::Refused => None,
        };
        let must_save = had_keys || dealt.is_some();
        if let Some(mut record) = dealt {
            record.origin = if self.is_watching() { Origin::Custom } else { record.origin };
            self.history.begin(record);
            self.is_recorded = true;
        }
        if let Build::Prefetch(prefetch) = build {
            self.follow_left(prefetch, Some(answer));
        }
        self.pipeline.accept(build, answer, reel);
        self.trouble.take_if(|_| had_keys || matches!(build, Build::Keys(_)));
        self.keep_record();
        // A typed file stays as it is until there is a key to save.
        if must_save {
            self.save();
        }
    }

    /// A game that was left before its keys were built still earns what they win.
    fn follow_left(&mut self, prefetch: &Prefetch, answer: Option<&Answer>) {
        if self.history.left_unplayed() == Some(&prefetch.text) {
            self.wins.extend(self.history.follow_left(answer));
            self.store();
        }
    }

    fn take_error(&mut self, build: &Build, error: anyhow::Error) {
        let had_keys = !self.pipeline.input().is_empty();
        let kind = error.downcast_ref::<Rejection>().map(|it| it.kind);
        match (build, kind) {
            (_, Some(AnswerKind::Mismatch)) => self.pipeline.distrust(),
            // The player hears what is wrong with that game on going there.
            (Build::Prefetch(prefetch), Some(_)) if prefetch.is_nearby => {
                return self.follow_left(prefetch, None);
            }
            (Build::Keys(count), Some(_)) => self.pipeline.refuse(*count),
            _ => self.pipeline.fail(),
        }
        self.trouble = Some(describe(&error));
        self.keep_record();
        if kind == Some(AnswerKind::Mismatch)
            || self.pipeline.is_blank() && self.pipeline.has_failed()
        {
            self.failure = Some(error);
        } else if had_keys {
            self.save();
        }
    }

    pub(super) fn named(&self, text: String) -> Subject {
        Subject::Text { name: self.name.clone(), text }
    }

    pub(super) fn store(&mut self) {
        if !self.is_watching() {
            // One store is enough for all that a single event has changed.
            self.effects.retain(|effect| !matches!(effect, Effect::Disk(DiskTask::Store(_))));
            self.effects.insert(0, Effect::Disk(DiskTask::Store(self.history.clone())));
        }
    }

    /// Writes the built frame and the keys since.
    pub(super) fn save(&mut self) {
        if let Some(text) = self.pipeline.text() {
            self.write(text);
        }
    }

    /// The history goes first, so that it knows each frame that the state file holds.
    pub(super) fn write(&mut self, text: String) {
        if self.history.note_save(self.pipeline.swaps_ahead(), &text) {
            self.store();
        }
        if !self.is_watching() {
            self.effects.push(Effect::Disk(DiskTask::Write(text, self.edits)));
        }
    }
}
