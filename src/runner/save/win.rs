//! Which results count, and the few lines by which a daily one is shared.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::history::{Help, History};
use crate::engine::read::Document;
use crate::engine::{Deal, Mode, Rules, Status, Swap};
use crate::files::input_lines;
use crate::levels::{Contest, Level, Shelf};
use crate::wire::Frame;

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
}

/// A result that is the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub contest: Contest,
    pub best: Best,
}

/// What a result is judged by, besides its game.
#[derive(Clone, Copy)]
pub struct Judge<'shelf> {
    pub shelf: &'shelf Shelf,
    pub today: Date,
    /// Whether a frame that says it is from a level of the saga is believed. A saved game is, since
    /// it may have lost its history. A level in the making is not, since it may have begun as a copy.
    pub trusts_frames: bool,
}

impl Judge<'_> {
    /// A won level, a finished classic game, or an endless one at rest with a score.
    pub fn win(self, frame: &Frame, history: &History) -> Option<Win> {
        if !history.has_arrived() || history.help() == Help::Bot || frame.is_moving() {
            return None;
        }
        let (stars, score) = (frame.stars(), frame.hud.score);
        let helped = history.help() == Help::Some;
        let mut best = Best { stars: stars.unwrap_or(0), score, helped, ..Best::default() };
        let contest = match (stars, frame.hud.rules, frame.hud.mode) {
            (Some(_), ..) => {
                let level = self.level(frame, history)?;
                if let Contest::Daily(day) = level.contest {
                    best.line = line(level, history).unwrap_or_default();
                    best.on_time =
                        [Ok(day), day.tomorrow()].iter().flatten().any(|&it| it == self.today);
                }
                return Some(Win { contest: level.contest, best });
            }
            (_, Rules::Classic, Mode::Counted) if frame.status != Status::Settled => {
                Contest::Classic
            }
            (_, Rules::Saga, Mode::Endless) if score > 0 => Contest::Endless,
            _ => return None,
        };
        let usual = Deal::usual(frame.hud.rules, frame.hud.mode, 0);
        is_dealt_like(history.origin()?, usual).then_some(Win { contest, best })
    }

    fn level(&self, frame: &Frame, history: &History) -> Option<&Level> {
        match Contest::of(frame) {
            Some(Contest::Level(number)) if self.trusts_frames => Level::numbered(number),
            _ => self.shelf.recognise(history.origin()?),
        }
    }
}

/// The game's swaps, if the history has them all from the level's opening on.
fn line(level: &Level, history: &History) -> Option<String> {
    let (opening, swaps) = history.line()?;
    level.is(&Document::read(opening).ok()?).then(|| swaps.join(" "))
}

/// Scores can be compared only between games that began alike.
fn is_dealt_like(origin: &str, deal: Deal) -> bool {
    Document::read(origin).is_ok_and(|document| {
        let start = document.state.position;
        (start.board.size(), start.rules, start.moves) == (deal.size, deal.rules, deal.moves)
            && (start.colours, start.score) == (deal.rules.colours(), 0)
            && start.goals.is_empty()
    })
}

/// A daily win as text, from which anyone's `replay --verify` confirms it. It has no board, since
/// the day says which that was, and it is ASCII in short lines, so that it survives a chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub day: Date,
    best: Best,
}

impl Share {
    pub fn of(contest: Contest, best: &Best) -> Option<Self> {
        let Contest::Daily(day) = contest else { return None };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_of_swaps_is_shared() {
        let best = |line: &str| Best { line: line.into(), ..Best::default() };
        let shared = |line| Share::of(Contest::Daily(Date::ZERO), &best(line)).is_some();
        assert_eq!(["a1-b1 c2-c3", "", "a1-b1 \x1b[2J"].map(shared), [true, false, false]);
    }
}
