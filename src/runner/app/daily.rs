//! The daily level: its calendar, and its making.

#![expect(clippy::wildcard_enum_match_arm, reason = "a page answers to few of the controls")]

use anyhow::Result;
use jiff::ToSpan;
use jiff::civil::Date;

use super::{Control, Effect, Model, Page, RunState};
use crate::engine::{Direction, Input, Key};
use crate::failure::describe;
use crate::levels::{GameId, Level};
use crate::wait::Wait;

impl Model {
    /// Where the calendar opens: on the day being played, or on yesterday if its game was put by, or
    /// else on today.
    pub(super) fn first_day(&self) -> Date {
        let yesterday = self.today.yesterday().ok().filter(|&day| {
            let latest = self.game().and_then(|game| game.history.latest().find_map(GameId::day));
            latest == Some(day) && self.put_by(GameId::Daily(day)).is_some()
        });
        let in_play = self.level_in_play().and_then(|level| level.id.day());
        in_play.or(yesterday).unwrap_or(self.today).min(self.today)
    }

    pub(super) fn on_calendar(&mut self, chosen: Date, control: &Control) {
        let day = match *control {
            Control::Key(Input::Key(Key::Arrow(direction))) => {
                chosen.saturating_add(match direction {
                    Direction::Up => (-7).days(),
                    Direction::Down => 7.days(),
                    Direction::Left => (-1).days(),
                    Direction::Right => 1.days(),
                })
            }
            Control::Scroll(Direction::Up) | Control::Leaf(Direction::Left) => {
                chosen.saturating_sub(1.month())
            }
            Control::Scroll(_) | Control::Leaf(_) => chosen.saturating_add(1.month()),
            Control::Day(day) => day,
            _ => chosen,
        };
        let day = day.max(Date::ZERO).min(self.today);
        self.page = Page::Calendar { chosen: day };
        match control {
            _ if [Control::SPACE, Control::Day(chosen)].contains(control) => {
                if self.level_in_play().is_some_and(|it| it.id == GameId::Daily(day)) {
                    self.page = Page::Board;
                } else {
                    (self.maker.awaited, self.maker.failed) = (Some(day), None);
                }
            }
            Control::Share => self.offer(self.best_to_share(day)),
            &Control::ESCAPE | Control::Daily => self.page = self.home,
            Control::Clear => self.ask_to_clear(GameId::Daily(day)),
            _ => self.open(control),
        }
    }

    pub(super) fn made(&mut self, day: Date, level: Result<Level>) {
        self.maker.making = None;
        match level {
            Ok(level) => _ = self.catalog.days.insert(day, level),
            Err(error) => self.maker.failed = Some((day, describe(&error))),
        }
    }

    /// Starts the day that is awaited once it is made, and has the next one made that is needed.
    pub(super) fn make_days(&mut self) -> Option<Effect> {
        let failed = self.maker.failed.as_ref().map(|(day, _)| *day);
        // Someone who has moved on must not be thrown into a level.
        self.maker
            .awaited
            .take_if(|&mut day| self.page != Page::Calendar { chosen: day } || Some(day) == failed);
        if let Some(day) = self.maker.awaited.take_if(|day| self.catalog.days.contains_key(day)) {
            self.choose(GameId::Daily(day));
        }
        let offers_today = matches!(self.page, Page::Title { .. } | Page::Calendar { .. });
        let day = self.maker.awaited.or(offers_today.then_some(self.today))?;
        let is_needed = !self.catalog.days.contains_key(&day) && Some(day) != failed;
        // The stage is set by the game's own first build.
        let has_stage = self.game().is_some_and(|game| !game.awaits_first_frame());
        (is_needed
            && has_stage
            && self.maker.making.is_none()
            && self.run_state == RunState::Running)
            .then(|| {
                self.maker.making = Some((day, Wait::Compiler));
                Effect::Make(day)
            })
    }
}
