//! The card by which a daily win is shared. It names no cell, so it spoils nothing.

use std::fmt;

use jiff::civil::Date;

use super::progress::Progress;
use super::win::{Best, Win};
use crate::engine::Swap;
use crate::wire::daily_proof::DailyProof;
use crate::wire::order::Day;

/// The least points of a move for each sign, and the sign where there is only ASCII.
const SIGNS: [(u64, char, char); 4] =
    [(10_000, '🟥', '#'), (3_000, '🟧', '*'), (500, '🟨', '+'), (0, '⬜', '.')];
const SIGNS_IN_A_ROW: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub day: Date,
    best: Best,
    proof: DailyProof,
    /// Up to its day.
    streak: usize,
}

impl Share {
    /// `None` unless it is of a daily level. `progress` has the win in it already.
    pub fn of(Win { id, best }: &Win, progress: &Progress) -> Option<Self> {
        let day = id.day()?;
        let swaps = best.line.split(' ').map(|word| Swap::named(word.as_bytes()));
        let proof =
            DailyProof { day: Day::named(&day.to_string())?, swaps: swaps.collect::<Option<_>>()? };
        Some(Self { day, best: best.clone(), proof, streak: progress.streak_up_to(day) })
    }

    /// Each score has a file of its own, so that a worse try does not replace the best.
    pub fn file_name(&self) -> String {
        format!("{}-won-{}.txt", self.day, self.best.score)
    }

    /// An older win's file has its swaps in place of this card.
    pub fn is_saved(&self) -> bool {
        !self.best.points.is_empty()
    }

    pub fn text(&self, has_emoji: bool) -> String {
        let Best { stars, score, helped, points, .. } = &self.best;
        let stars = if has_emoji { "⭐" } else { "*" }.repeat(*stars as usize);
        let (date, moves) = (self.day.strftime("%-d %B %Y"), self.proof.swaps.len());
        let plural = if moves == 1 { "" } else { "s" };
        let mut lines = vec![
            format!("Meta Crush Saga, {date}"),
            format!("{stars} {score} points in {moves} move{plural}"),
        ];
        let sign = |points: &u64| {
            let (_, emoji, plain) = SIGNS.into_iter().find(|it| *points >= it.0)?;
            Some(if has_emoji { emoji } else { plain })
        };
        lines
            .extend(points.chunks(SIGNS_IN_A_ROW).map(|row| row.iter().filter_map(sign).collect()));
        let help = if *helped { "with help" } else { "no help" };
        lines.push(match self.streak {
            0 => format!("Won late, {help}"),
            days => format!("Streak {days}, {help}"),
        });
        format!("{}\n{}\n", lines.join("\n"), self.proof)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text(true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::GameId;

    fn share(line: &str, points: &[u64]) -> Option<Share> {
        let best = Best {
            stars: 2,
            score: 45_200,
            line: line.into(),
            points: points.into(),
            on_time: true,
            ..Best::default()
        };
        let (win, mut progress) =
            (Win { id: GameId::Daily(jiff::civil::date(2026, 12, 25)), best }, Progress::default());
        progress.enter(&win);
        Share::of(&win, &progress)
    }

    #[test]
    fn only_a_line_of_swaps_is_shared() {
        let shared = |line| share(line, &[]).is_some();
        assert_eq!(["a1-b1 c2-c3", "", "a1-b1 \x1b[2J"].map(shared), [true, false, false]);
    }

    #[test]
    fn a_card_has_a_sign_for_each_move_and_its_proof_on_the_last_line() {
        let share = share("e4-e3 c2-d2 a5-a6", &[60, 3_000, 42_140]).unwrap();
        let card = "Meta Crush Saga, 25 December 2026\n⭐⭐ 45200 points in 3 moves\n⬜🟧🟥\nStreak 1, no help";
        assert_eq!(share.to_string(), format!("{card}\n{}\n", share.proof));
        assert!(share.text(false).is_ascii() && share.text(false).contains("\n.*#\n"));
    }
}
