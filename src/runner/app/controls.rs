//! What each control does on each page.

#![expect(clippy::wildcard_enum_match_arm, reason = "a page answers to few of the controls")]

use std::time::Duration;

use super::event::Action;
use super::journey::{CLASSIC, ENDLESS};
use super::page::Entry;
use super::{Control, Destination, Effect, Gesture, Message, Model, Pace, Page, Player, Show};
use crate::engine::read::Document;
use crate::engine::{Direction, Input, Key};
use crate::levels::Level;
use crate::save::Chore;
use crate::settings::Setting;

/// How long a first level's card stays, for someone who may not know that a key sends it away.
const FIRST_CARD: Duration = Duration::from_secs(3);

impl Model {
    pub(super) fn obey(&mut self, control: Control) -> Option<Effect> {
        match (self.page, &control) {
            (_, _) if self.game().is_none() => self.on_replay(&control),
            (Page::Board, _) | (_, Control::Paste(_)) => return self.on_board(control),
            (_, Control::Mouse(Gesture::Drag(_) | Gesture::Release(_))) => {}
            (Page::Card { .. }, _) => return self.on_card(control),
            (Page::Result(outcome), _) => {
                return self.on_result(outcome.since <= self.now, control);
            }
            (Page::Help { scrolled }, _) => self.on_help(scrolled, &control),
            (Page::Title { chosen }, _) => return self.on_title(chosen, &control),
            (Page::Map { chosen }, _) => return self.on_map(chosen, &control),
            (Page::Calendar { chosen }, _) => return self.on_calendar(chosen, &control),
            (Page::Share { day }, _) => return self.on_share(day, &control),
            (Page::Settings { chosen }, _) => return self.on_settings(chosen, &control),
        }
        None
    }

    fn on_board(&mut self, control: Control) -> Option<Effect> {
        (self.page, self.home) = (Page::Board, Page::Board);
        let Show::Game(game) = &mut self.show else { return None };
        let player = std::mem::replace(&mut game.player, Player::Person);
        if game.is_current() {
            self.warnings.clear();
        }
        match control {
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
            Control::Go(Destination::Deal(..)) => {}
            Control::Go(Destination::Onward) => return self.go_on(),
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
            Control::Bot => {
                game.player = if player == Player::Bot { Player::Person } else { Player::Bot };
                game.message = None;
            }
            Control::Compiler => (self.pane, game.player) = (!self.pane, player),
            Control::Levels | Control::Daily => return self.open(&control),
            _ => {
                game.player = player;
                return self.open(&control);
            }
        }
        None
    }

    /// For the keys that lead to a page from anywhere.
    pub(super) fn open(&mut self, control: &Control) -> Option<Effect> {
        match control {
            Control::Help => self.page = Page::Help { scrolled: 0 },
            Control::Settings if !self.settings.plain => self.page = Page::Settings { chosen: 0 },
            Control::Menu if !self.settings.plain => self.page = Page::Title { chosen: 0 },
            Control::Levels | Control::Daily => {
                self.page = match control {
                    Control::Levels => Page::Map { chosen: self.first_stop() },
                    _ => Page::Calendar { chosen: self.first_day() },
                };
                // Another game may have won some since.
                return Some(Effect::Disk(Chore::ReadProgress));
            }
            _ => {}
        }
        None
    }

    fn go_on(&mut self) -> Option<Effect> {
        match self.way_on().1 {
            Control::Go(destination) => self.go(destination),
            control => return self.on_board(control),
        }
        None
    }

    pub(super) fn go(&mut self, destination: Destination) {
        let until = self.is_newcomer().then_some(self.now + FIRST_CARD);
        (self.page, self.home) = (Page::Board, Page::Board);
        if let (Destination::Level(level), false) = (&destination, self.settings.plain) {
            let until = until.filter(|_| level.number() == Some(1));
            self.page = Page::Card { level: level.contest, until };
        }
        if let Show::Game(game) = &mut self.show {
            game.player = Player::Person;
            game.act(Action::Go(destination), self.now);
        }
    }

    fn on_card(&mut self, control: Control) -> Option<Effect> {
        self.page = Page::Board;
        let only_closes = [Control::SPACE, Control::ESCAPE].contains(&control);
        if only_closes { None } else { self.on_board(control) }
    }

    fn on_result(&mut self, shows: bool, control: Control) -> Option<Effect> {
        match (&mut self.page, &control) {
            // A space that was meant to hurry the cascade must not skip the result unseen.
            (Page::Result(outcome), &Control::SPACE) if !shows => outcome.since = self.now,
            (_, &Control::SPACE) => return self.go_on(),
            (_, &Control::ESCAPE) => self.page = Page::Board,
            (_, Control::Key(_) | Control::Mouse(_) | Control::Scroll(_) | Control::Leaf(_)) => {}
            _ => return self.on_board(control),
        }
        None
    }

    fn on_title(&mut self, chosen: usize, control: &Control) -> Option<Effect> {
        let chosen = moved(chosen, Entry::ALL.len(), control);
        (self.page, self.home) = (Page::Title { chosen }, Page::Title { chosen });
        match (control, Entry::ALL[chosen]) {
            (&Control::ESCAPE | Control::Menu, _) => self.page = Page::Board,
            (&Control::SPACE | Control::Choose(_), entry) => match entry {
                Entry::Continue => self.page = Page::Board,
                Entry::Saga if self.is_newcomer() => {
                    self.go(Destination::Level(Level::all()[0].clone()))
                }
                Entry::Saga => return self.open(&Control::Levels),
                Entry::Daily => return self.open(&Control::Daily),
                Entry::Classic => self.go(CLASSIC),
                Entry::Endless => self.go(ENDLESS),
                Entry::Watch => {
                    self.go(Destination::Watch);
                    (self.pane, self.pace) = (true, Pace::Running);
                }
                Entry::Settings => return self.open(&Control::Settings),
                Entry::Help => return self.open(&Control::Help),
                Entry::Quit => self.quit(),
            },
            _ => return self.open(control),
        }
        None
    }

    fn on_settings(&mut self, chosen: usize, control: &Control) -> Option<Effect> {
        let chosen = moved(chosen, Setting::ALL.len(), control);
        self.page = Page::Settings { chosen };
        let forward = match control {
            Control::Key(Input::Key(Key::Arrow(Direction::Left))) => false,
            Control::Key(Input::Key(Key::Arrow(Direction::Right) | Key::Space))
            | Control::Choose(_) => true,
            &Control::ESCAPE | Control::Settings => {
                self.page = self.home;
                return None;
            }
            _ => return self.open(control),
        };
        self.settings.turn(Setting::ALL[chosen], forward);
        Some(Effect::Disk(Chore::Configure(Setting::ALL[chosen], self.settings)))
    }

    fn on_help(&mut self, scrolled: u16, control: &Control) {
        self.page = match *control {
            Control::Key(Input::Key(Key::Arrow(direction))) | Control::Scroll(direction) => {
                let back = matches!(direction, Direction::Up | Direction::Left);
                Page::Help { scrolled: scrolled.saturating_add_signed(if back { -1 } else { 1 }) }
            }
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
