//! Which game is on the board, whether it counts, and where it leads.

use super::{Control, Destination, Effect, Game, Model, Show, page};
use crate::engine::{Mode, Rules, Status};
use crate::levels::{Contest, Level};
use crate::save::{Chore, Judge};

pub(super) const CLASSIC: Destination = Destination::Deal(Rules::Classic, Mode::Counted);
pub(super) const ENDLESS: Destination = Destination::Deal(Rules::Saga, Mode::Endless);

impl Model {
    /// The level on the board. The FILE of `play FILE` is none, whatever its `> id:` says.
    pub fn level(&self) -> Option<&Level> {
        let level = self.shelf.find(Contest::of(self.show.reel().frame())?)?;
        let is_copy = |game: &Game| game.history.origin() != Some(&level.text);
        let on_trial = self.game().is_some_and(|game| game.trial.is_some() && is_copy(game));
        Some(level).filter(|_| !on_trial)
    }

    /// The same, unless it is over.
    pub fn level_in_play(&self) -> Option<&Level> {
        self.level().filter(|_| !matches!(self.show.reel().frame().status, Status::Over(_)))
    }

    /// What kind of game is on the board, and its name.
    pub fn heading(&self) -> (String, String) {
        let (frame, level) = (self.show.reel().frame(), self.level());
        let trial = self.game().and_then(|game| game.trial_on_board());
        let contest = Contest::of(frame);
        let kind = match (contest, frame.hud.number, frame.hud.mode) {
            (Some(Contest::Daily(day)), ..) => format!("Daily, {}", day.strftime("%-d %b")),
            (Some(Contest::Own(_)), ..) => "Your level".into(),
            (Some(Contest::Level(number)), ..) if level.is_some() => format!("Level {number}"),
            _ if trial.is_some() && !frame.hud.goals.is_empty() => "Your level".into(),
            (_, Some(number), _) => format!("Level {number}"),
            (_, None, Mode::Endless) => "Endless".into(),
            (_, None, Mode::Counted) => format!("{:?}", frame.hud.rules),
        };
        let named = Some(frame.hud.name.as_str()).filter(|name| !name.is_empty());
        let name = named.or(level.map(Level::name)).or(trial.map(|trial| trial.name.as_str()));
        (kind, name.unwrap_or_default().into())
    }

    /// Where `n` leads from the frame on screen, in words and as a control.
    pub fn way_on(&self) -> (&'static str, Control) {
        let frame = self.show.reel().frame();
        let retry = ("retry", Control::Go(Destination::Restart));
        let next = |level: &Level| ("next level", Control::Go(Destination::Level(level.clone())));
        if self.game().is_some_and(|game| game.trial_on_board().is_some()) {
            return retry;
        }
        match (self.level().map(|level| (level, level.contest)), frame.status, frame.stars()) {
            (Some((_, Contest::Level(number))), _, Some(_)) => {
                let later = page::level_after(number, &self.progress);
                let endless = ("endless play", Control::Go(ENDLESS));
                later.filter(|_| !self.is_saga_over()).map_or(endless, next)
            }
            (Some((_, Contest::Daily(_))), _, Some(_)) => match self.win_to_share() {
                Some(_) => ("share", Control::Share),
                None => retry,
            },
            (Some((level, _)), _, Some(_)) => {
                self.shelf.next_in_pack(level).map_or(("the map", Control::Levels), next)
            }
            (_, Status::Over(_), None) if !frame.hud.goals.is_empty() => retry,
            _ => ("new game", Control::Go(Destination::Onward)),
        }
    }

    /// The game that the result on screen leads to.
    pub(super) fn onward(&self) -> Option<Destination> {
        let is_over = matches!(self.show.reel().frame().status, Status::Over(_));
        if let Control::Go(to) = is_over.then(|| self.way_on())?.1 { Some(to) } else { None }
    }

    /// Whether no level is left to win, and the win on screen is of the last, or was the last.
    pub fn is_saga_over(&self) -> bool {
        let won = self.level().filter(|_| self.show.reel().frame().stars().is_some());
        let is_last = |level: &Level| {
            Level::all().last() == Some(level) || self.last_to_fall == Some(level.contest)
        };
        won.is_some_and(is_last) && page::unwon(&self.progress).next().is_none()
    }

    /// A win counts as soon as it is seen, which may be before it is built. Says whether it is a
    /// new best.
    pub(super) fn count_win(&mut self, effects: &mut Vec<Effect>) -> bool {
        let Show::Game(game) = &mut self.show else { return false };
        let frame = game.pipeline.reel.frame();
        if frame.stars().is_some() && matches!(Contest::of(frame), Some(Contest::Daily(_))) {
            // The lines to share need the last swaps.
            game.commit();
        }
        let judge =
            Judge { shelf: &self.shelf, today: self.today, trusts_frames: game.trial.is_none() };
        let win = judge.win(game.pipeline.reel.frame(), &game.history);
        let (played, is_old) = (game.played, std::mem::replace(&mut self.win, win) == self.win);
        let Some(win) = self.win.clone().filter(|_| !is_old) else { return false };

        if page::unwon(&self.progress).map(|level| level.contest).eq([win.contest]) {
            self.last_to_fall = Some(win.contest);
        }
        self.share = self.win_to_share().filter(|_| played).or(self.share.take());
        let new_best = self.progress.enter(&win);
        effects.push(Effect::Disk(Chore::Win(win)));
        new_best
    }
}
