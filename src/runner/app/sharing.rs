//! The cards of daily wins: offering one's own, and having a pasted one verified.

#![expect(clippy::wildcard_enum_match_arm, reason = "a page answers to few of the controls")]

use jiff::civil::Date;

use super::{Control, Effect, Model, Page};
use crate::engine::Ending;
use crate::levels::GameId;
use crate::save::{Share, Win};

impl Model {
    pub(super) fn on_share(&mut self, day: Date, control: &Control) {
        match control {
            Control::Share => {
                self.effects
                    .extend(self.share.as_ref().map(|share| Effect::Copy(share.to_string())));
                self.page = Page::Share { day, is_copied: true };
            }
            &Control::SPACE | &Control::ESCAPE => {
                self.page = Page::Calendar { chosen: day.min(self.today) }
            }
            _ => self.open(control),
        }
    }

    pub fn best_to_share(&self, day: Date) -> Option<Share> {
        let id = GameId::Daily(day);
        Share::of(&Win { id, best: self.progress.best(id)?.clone() }, &self.progress)
    }

    /// The card for the win that is on the board. One from an earlier launch has its day's best.
    pub fn win_to_share(&self) -> Option<Share> {
        let record = self.record().filter(|it| it.is_over() && self.unearned().is_none())?;
        let day = record.id?.day().filter(|_| self.ending().and_then(Ending::stars).is_some())?;
        self.earned
            .as_ref()
            .map_or_else(|| self.best_to_share(day), |it| Share::of(&it.win, &self.progress))
    }

    pub(super) fn offer(&mut self, share: Option<Share>) {
        if let Some(share) = share {
            self.page = Page::Share { day: share.day, is_copied: false };
            self.share = Some(share);
        }
    }

    /// For a pasted text with a daily win's proof in it.
    pub(super) fn verify(&mut self, text: String) {
        self.page = Page::Verdict;
        if self.game().is_some_and(|game| game.history.has_edited_rules) {
            let why = "The rules are edited, so they cannot check a card";
            self.pasted = Some((text, Some(Err(why.into()))));
        } else if self
            .pasted
            .as_ref()
            .is_none_or(|(last, verdict)| *last != text || matches!(verdict, Some(Err(_))))
        {
            self.effects.push(Effect::Verify(text.clone()));
            self.pasted = Some((text, None));
        }
    }
}
