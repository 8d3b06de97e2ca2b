//! What each control does on each page.

#![expect(clippy::wildcard_enum_match_arm, reason = "a page answers to few of the controls")]

use super::event::Action;
use super::page::{GameOver, MenuItem, Question};
use super::{
    Control, Destination, Effect, Gesture, Message, Model, Pace, Page, Player, Show, SwapStyle,
    Unearned,
};
use crate::engine::read::Document;
use crate::engine::{Direction, Input, Key, Mode, Rival};
use crate::levels::GameId;
use crate::save::{DiskTask, Earned};
use crate::settings::Setting;
use crate::wire::daily_proof::DailyProof;

/// How many lines of the help a page key scrolls.
const HELP_PAGE: i16 = 12;

impl Model {
    pub(super) fn obey(&mut self, control: Control) {
        match (self.page, &control) {
            (_, _) if self.game().is_none() => self.on_replay(&control),
            (_, Control::Paste(text))
                if DailyProof::start_in(text).is_some() || DailyProof::find(text).is_some() =>
            {
                self.verify(text.clone())
            }
            (Page::Board, _) | (_, Control::Paste(_)) => self.on_board(control),
            (_, Control::Mouse(Gesture::Drag(_) | Gesture::Release(_))) => {}
            (Page::Card { .. }, _) => self.on_card(control),
            (Page::Result(over), _) => self.on_result(over.since <= self.now, control),
            (Page::Help { scrolled }, _) => self.on_help(scrolled, &control),
            (Page::Title { chosen }, _) => self.on_title(chosen, &control),
            (Page::Rivals { chosen }, _) => self.on_rivals(chosen, &control),
            (Page::Map { chosen }, _) => self.on_map(chosen, &control),
            (Page::Calendar { chosen }, _) => self.on_calendar(chosen, &control),
            (Page::Records, Control::Leaf(_)) => self.page = Page::BestRuns,
            (Page::BestRuns, Control::Leaf(_)) => self.page = Page::Records,
            (Page::Share { day, .. }, _) => self.on_share(day, &control),
            (
                Page::Records | Page::BestRuns | Page::Verdict,
                &Control::SPACE | &Control::ESCAPE | Control::Records,
            ) => self.page = self.home,
            (Page::Records | Page::BestRuns | Page::Verdict, _) => self.open(&control),
            (Page::Settings { chosen }, _) => self.on_settings(chosen, &control),
            (Page::Question(question), _) => self.on_question(question, &control),
        }
    }

    fn on_board(&mut self, control: Control) {
        (self.page, self.home) = (Page::Board, Page::Board);
        let (is_guarded, is_over) = (self.guards_game(), self.ending().is_some());
        let (is_offered, result) = (self.offers(&control), self.result_again());
        let is_solution = self.unearned() == Some(Unearned::Watching) && self.level().is_some();
        let Show::Game(game) = &mut self.show else { return };
        let player = std::mem::replace(&mut game.player, Player::Person);
        // A key that skips the finale must not hide that its result could not be stored.
        if game.is_current() && (!is_over || matches!(control, Control::Go(_))) {
            self.warnings.clear();
        }
        match control {
            Control::ESCAPE if is_solution => game.stop_watching(),
            Control::ESCAPE if game.is_watching() => self.open(&Control::Menu),
            Control::Go(Destination::Restart) if is_solution => self.go(Destination::Solution),
            Control::ONWARD if is_solution && is_over => self.go(Destination::Onward),
            Control::Key(_)
            | Control::Mouse(_)
            | Control::Share
            | Control::Go(_)
            | Control::Bot
                if is_solution =>
            {
                game.player = player
            }
            Control::SPACE if result.is_some() => {
                self.page = result.map_or(Page::Board, Page::Result)
            }
            Control::Key(key) => {
                if control == Control::TICK && game.pipeline.reel.frame().is_moving() {
                    self.pace = Pace::Paused;
                }
                game.act(Action::Key(key), self.now);
            }
            Control::Mouse(gesture) => {
                // The click that set the bot going is not over until the button is let go.
                game.player = if let Gesture::Press(_) = gesture { Player::Person } else { player };
                game.act(Action::Mouse(gesture), self.now);
            }
            // That key belongs to the map.
            Control::Go(Destination::Deal(_)) => {}
            Control::Go(Destination::NewGems | Destination::Solution) if !is_offered => {
                game.player = player
            }
            Control::Share => self.offer(self.win_to_share()),
            Control::Go(destination) => self.go(destination),
            Control::Paste(text) => {
                match Document::read(&text).map(drop).map_err(|refusal| refusal.to_string()) {
                    Ok(()) => self.go(Destination::Pasted(text)),
                    Err(cause) => game.message = Some(Message::NoBoard(cause)),
                }
            }
            Control::OtherAlphabet => game.message = Some(Message::OtherAlphabet),
            Control::Pause => (self.pace, game.player, game.message) = (!self.pace, player, None),
            Control::Bot if is_guarded && player == Player::Person => self.ask(Question::HandToBot),
            Control::Bot => {
                game.player = if player == Player::Bot { Player::Person } else { Player::Bot };
                game.message = None;
            }
            Control::Compiler => (self.pane, game.player) = (!self.pane, player),
            Control::Levels | Control::Daily => self.open(&control),
            _ => {
                game.player = player;
                self.open(&control);
            }
        }
    }

    /// For the keys that lead to a page from anywhere.
    pub(super) fn open(&mut self, control: &Control) {
        if let (Control::Menu | Control::Levels | Control::Daily, Show::Game(game)) =
            (control, &mut self.show)
        {
            game.stop_watching();
        }
        match control {
            Control::Help => self.page = Page::Help { scrolled: 0 },
            Control::Settings if !self.settings.plain => self.page = Page::Settings { chosen: 0 },
            Control::Menu if !self.settings.plain => self.page = Page::Title { chosen: 0 },
            Control::Records if !self.settings.plain => {
                self.page = Page::Records;
                self.effects.push(Effect::Disk(DiskTask::ReadProgress));
            }
            Control::Levels => {
                self.page = Page::Map { chosen: self.first_stop() };
                // Another game may have won some since.
                self.effects.extend([DiskTask::ReadProgress, DiskTask::Browse].map(Effect::Disk));
            }
            Control::Daily => {
                self.page = Page::Calendar { chosen: self.first_day() };
                self.effects.push(Effect::Disk(DiskTask::ReadProgress));
            }
            _ => {}
        }
    }

    pub(super) fn go(&mut self, destination: Destination) {
        (self.page, self.home) = (Page::Board, Page::Board);
        let survival = Page::Card { level: GameId::Dealt(Mode::Survival) };
        match &destination {
            _ if self.settings.plain => {}
            Destination::Level(level) => self.page = Page::Card { level: level.id },
            Destination::Deal(Mode::Survival) => self.page = survival,
            Destination::Redeal if self.mode() == Mode::Survival => self.page = survival,
            _ => {}
        }
        if let Show::Game(game) = &mut self.show {
            game.player = Player::Person;
            game.act(Action::Go(destination), self.now);
        }
    }

    /// For a game that is over, whose result was closed or never shown.
    fn result_again(&self) -> Option<GameOver> {
        let game = self.game().filter(|it| {
            it.is_current() && !it.is_watching() && it.swap_style != SwapStyle::Literal
        })?;
        let new_best = self.earned.as_ref().is_some_and(Earned::is_new_best);
        Some(GameOver { ending: game.pipeline.reel.frame().ending()?, since: self.now, new_best })
    }

    fn on_card(&mut self, control: Control) {
        self.page = Page::Board;
        if ![Control::SPACE, Control::ESCAPE].contains(&control) {
            self.on_board(control);
        }
    }

    fn on_result(&mut self, shows: bool, control: Control) {
        match (self.page, &control) {
            // A space that was meant to hurry the cascade must not skip the result unseen.
            (Page::Result(over), &Control::SPACE) if !shows => {
                self.page = Page::Result(GameOver { since: self.now, ..over })
            }
            (_, &Control::SPACE) => self.go_on(),
            (_, &Control::ESCAPE) => self.page = Page::Board,
            (_, Control::Key(_) | Control::Mouse(_) | Control::Scroll(_) | Control::Leaf(_)) => {}
            (_, Control::Go(Destination::NewGems | Destination::Solution))
                if !self.offers(&control) => {}
            _ => self.on_board(control),
        }
    }

    fn on_title(&mut self, chosen: usize, control: &Control) {
        let items = MenuItem::all();
        let chosen = moved(chosen, items.len(), control);
        (self.page, self.home) = (Page::Title { chosen }, Page::Title { chosen });
        match (control, items[chosen]) {
            (&Control::ESCAPE | Control::Menu, _) => self.page = Page::Board,
            (Control::Clear, MenuItem::Dealt(mode)) => self.ask_to_clear(GameId::Dealt(mode)),
            (&Control::SPACE | Control::Choose(_), item) => match item {
                MenuItem::Continue => {
                    self.page = Page::Board;
                    self.open_card();
                }
                MenuItem::Saga if self.is_newcomer() => self.start(GameId::Level(1)),
                MenuItem::Saga => self.open(&Control::Levels),
                MenuItem::Daily => self.open(&Control::Daily),
                MenuItem::Dealt(Mode::Duel) => {
                    self.page = Page::Rivals { chosen: self.first_rival() as usize };
                    self.effects.push(Effect::Disk(DiskTask::ReadProgress));
                }
                MenuItem::Dealt(mode) => self.choose(GameId::Dealt(mode)),
                MenuItem::Records => self.open(&Control::Records),
                MenuItem::Watch => {
                    self.go(Destination::Watch);
                    (self.pane, self.pace) = (true, Pace::Running);
                }
                MenuItem::Settings => self.open(&Control::Settings),
                MenuItem::Help => self.open(&Control::Help),
                MenuItem::Quit => self.quit(),
            },
            _ => self.open(control),
        }
    }

    /// The one last played, or else the weakest.
    fn first_rival(&self) -> Rival {
        let rival = |id: GameId| if let GameId::Duel(rival) = id { Some(rival) } else { None };
        self.game().and_then(|game| game.history.latest().find_map(rival)).unwrap_or(Rival::O0)
    }

    fn on_rivals(&mut self, chosen: usize, control: &Control) {
        let chosen = moved(chosen, Rival::ALL.len(), control);
        self.page = Page::Rivals { chosen };
        match control {
            &Control::SPACE | Control::Choose(_) => self.choose(GameId::Duel(Rival::ALL[chosen])),
            Control::Clear => self.ask_to_clear(GameId::Duel(Rival::ALL[chosen])),
            &Control::ESCAPE => self.page = self.home,
            _ => self.open(control),
        }
    }

    fn on_settings(&mut self, chosen: usize, control: &Control) {
        let chosen = moved(chosen, Setting::ALL.len(), control);
        self.page = Page::Settings { chosen };
        let forward = match control {
            Control::Key(Input::Key(Key::Arrow(Direction::Left))) => false,
            Control::Key(Input::Key(Key::Arrow(Direction::Right) | Key::Space))
            | Control::Choose(_) => true,
            &Control::ESCAPE | Control::Settings => return self.page = self.home,
            _ => return self.open(control),
        };
        self.settings.turn(Setting::ALL[chosen], forward);
        self.effects
            .push(Effect::Disk(DiskTask::Configure(Setting::ALL[chosen], self.settings.into())));
    }

    fn on_help(&mut self, scrolled: u16, control: &Control) {
        self.page = match *control {
            Control::Key(Input::Key(Key::Arrow(direction))) | Control::Scroll(direction) => {
                let back = matches!(direction, Direction::Up | Direction::Left);
                Page::Help { scrolled: scrolled.saturating_add_signed(if back { -1 } else { 1 }) }
            }
            Control::Leaf(way) => Page::Help {
                scrolled: scrolled.saturating_add_signed(if way == Direction::Left {
                    -HELP_PAGE
                } else {
                    HELP_PAGE
                }),
            },
            _ => self.home,
        };
    }

    fn on_replay(&mut self, control: &Control) {
        match *control {
            Control::ESCAPE => self.quit(),
            Control::Pause | Control::SPACE => self.pace = !self.pace,
            Control::TICK => {
                self.pace = Pace::Paused;
                self.advance_replay();
            }
            _ => {}
        }
    }
}

/// Which line of a list of `length` is chosen after `control`.
fn moved(chosen: usize, length: usize, control: &Control) -> usize {
    match *control {
        Control::Key(Input::Key(Key::Arrow(Direction::Up))) => (chosen + length - 1) % length,
        Control::Key(Input::Key(Key::Arrow(Direction::Down))) => (chosen + 1) % length,
        Control::Scroll(Direction::Up) => chosen.saturating_sub(1),
        Control::Scroll(_) => (chosen + 1).min(length - 1),
        Control::Choose(index) => index.min(length - 1),
        _ => chosen,
    }
}
