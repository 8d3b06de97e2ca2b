//! A result, and the few lines by which a daily one is shared.

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::{DuelResult, Swap};
use crate::files::input_lines;
use crate::levels::GameId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// 0 in a game with no goal.
    pub stars: u64,
    pub score: u64,
    /// The score was made with a hint or an undo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// Of a daily level: the swaps that made the score, with blanks between.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub line: String,
    /// Of a daily level: it was won on its day, or on the next, since a game may outlast midnight.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_time: bool,
    /// Against a rival: how each deal came out, by the digest of its opening.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub duels: BTreeMap<String, DuelPlayed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelPlayed {
    #[serde(with = "DuelResultName")]
    pub result: DuelResult,
    /// With a hint or an undo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "DuelResult", rename_all = "lowercase")]
enum DuelResultName {
    Won,
    Lost,
    Drawn,
}

/// A result that is the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub id: GameId,
    pub best: Best,
}

impl Win {
    /// As it counts when it is made `today`. A daily level that is won before its day was practice.
    pub fn made_on(mut self, today: Date) -> Option<Self> {
        let day = self.id.day();
        self.best.on_time = day.is_some() && [Some(today), today.yesterday().ok()].contains(&day);
        day.is_none_or(|day| day <= today).then_some(self)
    }
}

/// A daily win as text, from which anyone's `replay --verify` confirms it. It has no board, since
/// the day says which that was, and it is ASCII in short lines, so that it survives a chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub day: Date,
    best: Best,
}

impl Share {
    pub fn of(Win { id, best }: &Win) -> Option<Self> {
        let day = id.day()?;
        // The line may come from `progress.json`, and goes to the terminal.
        let are_swaps = best.line.split(' ').all(|word| Swap::named(word.as_bytes()).is_some());
        are_swaps.then(|| Self { day, best: best.clone() })
    }

    /// Each score has a file of its own, so that a worse try does not replace the best.
    pub fn file_name(&self) -> String {
        format!("{}-won-{}.txt", self.day, self.best.score)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Best { stars, score, helped, line, .. } = &self.best;
        let swaps = line.split_whitespace();
        let count =
            |count: u64, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
        let (stars, moves) = (count(*stars, "star"), count(swaps.clone().count() as u64, "move"));
        let (day, help) = (self.day, if *helped { ", with help" } else { "" });
        let date = day.strftime("%-d %B %Y");
        writeln!(out, "Meta Crush Saga daily, {date}: {stars} in {moves}{help}")?;
        write!(out, "> daily: {day}\n{}> claim: {score}\n", input_lines(swaps))
    }
}

/// A result as it was won.
pub struct Earned {
    pub win: Win,
    /// The best until then.
    pub before: Option<Best>,
}

impl Earned {
    pub fn is_new_best(&self) -> bool {
        let won = &self.win.best;
        let is_better = |old: &Best| won.stars > old.stars || won.score > old.score;
        won.duels.is_empty() && self.before.as_ref().is_none_or(is_better)
    }

    /// Whether it is of a duel whose deal had a result already.
    pub fn is_replayed(&self) -> bool {
        let was_played =
            |deal: &String| self.before.as_ref().is_some_and(|it| it.duels.contains_key(deal));
        self.win.best.duels.keys().any(was_played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_of_swaps_is_shared() {
        let best = |line: &str| Best { line: line.into(), ..Best::default() };
        let shared =
            |line| Share::of(&Win { id: GameId::Daily(Date::ZERO), best: best(line) }).is_some();
        assert_eq!(["a1-b1 c2-c3", "", "a1-b1 \x1b[2J"].map(shared), [true, false, false]);
    }
}
