//! What a game's record earns.

use jiff::civil::Date;

use super::{Help, Record, position_in, swaps};
use crate::engine::{Ending, Keeps, Rival};
use crate::levels::{GameId, fingerprint};
use crate::save::feats::{Feat, Feats};
use crate::save::win::{Best, DuelPlayed, SurvivalRun, Win};
use crate::wire::answer::Forecast;

impl Record {
    /// Its result, if the last swap comes to this.
    pub(super) fn result(&self, Forecast { score, ending, .. }: Forecast) -> Option<Win> {
        let (id, helped) = (self.id.filter(|_| self.counts())?, self.help == Help::Some);
        let deal = || Some(format!("{:016x}", fingerprint(&position_in(&self.opening)?)));
        let mut best = Best { score, helped, new_gems: self.new_gems, ..Best::default() };
        match id {
            GameId::Level(_) | GameId::Own(_) => best.stars = ending?.stars()?,
            GameId::Daily(_) => {
                best.stars = ending?.stars()?;
                best.line = Vec::from_iter(swaps(&self.turns[..=self.made])).join(" ");
                best.points = self.points().collect();
            }
            GameId::Dealt(mode) => match mode.facts().keeps {
                Keeps::FinalScore => _ = ending?,
                Keeps::EveryScore => (score > 0).then_some(())?,
                Keeps::BestRuns => {
                    let wave = ending.and(position_in(self.frame()?))?.wave.number;
                    best.runs =
                        vec![SurvivalRun { deal: deal()?, score, wave, swaps: self.made, helped }];
                }
                Keeps::Result => return None,
            },
            GameId::Duel(Rival::Friend) => return None,
            GameId::Duel(_) => {
                let Ending::Duel(result) = ending? else { return None };
                best.duels.insert(deal()?, DuelPlayed { result, helped });
            }
        }
        Some(Win { id, best })
    }

    /// The player's own points for each swap.
    fn points(&self) -> impl Iterator<Item = u64> {
        self.turns[..=self.made].windows(2).map(|pair| match (pair[0].score, pair[1].score) {
            (Some(before), Some(after)) => after.saturating_sub(before),
            (None, _) | (_, None) => 0,
        })
    }

    /// The swap that ends a game is left out, since a win's spare moves and finale are in it.
    pub fn feats(&self, today: Date) -> Feats {
        let is_fair = |id: &GameId| match *id {
            GameId::Own(_) | GameId::Duel(Rival::Friend) => false,
            GameId::Daily(day) => day <= today,
            GameId::Level(_) | GameId::Dealt(_) | GameId::Duel(_) => true,
        };
        let Some(id) = self.id.filter(|id| self.counts() && is_fair(id)) else {
            return Feats::default();
        };
        let own = || {
            self.points().zip(&self.turns[1..]).filter(|(points, turn)| *points > 0 && !turn.ends)
        };
        let feat = |size: u64| (size > 0).then(|| Feat { size, game: id.to_string() });
        Feats {
            biggest_move: own().map(|it| it.0).max().and_then(feat),
            longest_cascade: own().map(|it| it.1.rounds).max().and_then(feat),
        }
    }
}
