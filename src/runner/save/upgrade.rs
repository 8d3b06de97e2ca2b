//! Reads the formats of earlier releases. All that is known of those is here, and is used once,
//! when such a file is opened.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Result, Value, from_value};

use super::history::History;
use super::progress::Progress;
use super::record::{Help, Origin, Record, Turn, position_in};
use super::win::{Best, Win};
use crate::engine::read::Document;
use crate::engine::{Mode, Pointer, Rules, State};
use crate::levels::{Catalog, GameId, fingerprint};

/// The fingerprint of each level as release 0.1.0 had it, before the finale and the `> id:`.
const FIRST_LEVELS: [u64; 30] = [
    0xcffdd945ecce43db,
    0x21d153de631dfe59,
    0x959611225c135c73,
    0x99715e92681352da,
    0xd60800b242c79067,
    0xcfe3cf72e0efa4e0,
    0x8b9c332f462a168a,
    0x1811faffb0571dfa,
    0xed94877d74e7d272,
    0x8e255dcd70019506,
    0x046e0252029ca9a9,
    0x28b587e1f46d46bc,
    0x5e970cd192e46036,
    0xa30c2bcc5015067c,
    0x6ca89ac91fd1853c,
    0x19834884bcaee229,
    0xd1e3146536c55430,
    0xfcd30e2539a8f86b,
    0x7e24cd1d1f7c61b8,
    0x487c3365d701110e,
    0x5e9c3cfe0f8f47a8,
    0x40da571256e0a968,
    0x29bee0361b57d753,
    0xd8817eceb10a0d24,
    0x298e5cab39a2974d,
    0xd2544ceeab6f20f2,
    0x4dabc275915f30ef,
    0x852f25abe1acac7b,
    0xed5343ad1f850f32,
    0x91f8ca43507d80d5,
];

/// Versions 1 and 2 of `progress.json`.
#[derive(Deserialize)]
struct OldProgress {
    levels: BTreeMap<String, Best>,
    #[serde(default)]
    own: BTreeMap<String, Best>,
    #[serde(default)]
    daily: BTreeMap<String, Best>,
    classic: Option<Best>,
    endless: Option<Best>,
}

pub fn progress(old: Value) -> Result<Progress> {
    let (old, mut progress): (OldProgress, _) = (from_value(old)?, Progress::default());
    let kinds = [("saga", old.levels), ("own", old.own), ("daily", old.daily)];
    let levels = kinds.into_iter().flat_map(|(kind, bests)| {
        bests.into_iter().map(move |(key, best)| (format!("{kind}-{key}"), best))
    });
    let modes = [("classic", old.classic), ("endless", old.endless)];
    for (id, best) in levels.chain(modes.into_iter().filter_map(|(id, it)| Some((id.into(), it?))))
    {
        progress.enter(&Win { id: from_value(id.into())?, best });
    }
    Ok(progress)
}

/// Version 1 of `FILE.history`: each game's start, and each swap since.
#[derive(Deserialize)]
struct OldHistory {
    moments: Vec<Moment>,
    /// How many of the moments have happened.
    done: usize,
}

#[derive(Deserialize)]
struct Moment {
    cause: Cause,
    frame: Option<String>,
    settled: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cause {
    Start {
        origin: String,
        recording: Option<u64>,
        #[serde(default)]
        help: Help,
    },
    Swap(String),
}

/// `saved` is what the state file holds, unless a person wrote that.
pub fn history(old: Value, saved: Option<String>, catalog: &Catalog) -> Result<History> {
    let (old, mut history): (OldHistory, _) = (from_value(old)?, History::default());
    for (index, Moment { cause, frame, settled }) in old.moments.into_iter().enumerate() {
        let at_rest = frame.as_deref().filter(|_| settled);
        let score = at_rest.and_then(position_in).map(|position| position.score);
        let ends = at_rest.is_some_and(|frame| frame.contains("\n> status: "));
        let turn = |swap: String| Turn { swap, frame, score, ends, rounds: 0 };
        match cause {
            Cause::Start { origin, recording, help } => match history.games.last_mut() {
                // A save that changed nothing was taken for the start of another game.
                Some(game) if stands_at(game, &origin) => game.help = game.help.max(help),
                _ => {
                    let (turns, recordings) =
                        (vec![turn(String::new())], Vec::from_iter(recording));
                    history.games.push(Record {
                        help,
                        turns,
                        recordings,
                        ..begun(&origin, catalog)
                    });
                }
            },
            Cause::Swap(swap) => {
                let game = history.games.last_mut();
                game.ok_or_else(|| serde::de::Error::custom("no game starts it"))?
                    .turns
                    .push(turn(swap));
            }
        }
        if let Some(game) = history.games.last_mut().filter(|_| index < old.done) {
            game.made = game.turns.len() - 1;
            history.present = history.games.len() - 1;
        }
    }
    // After a kill, the state file may be a swap behind this history, or some ticks ahead.
    if let Some(game) = history.games.get_mut(history.present) {
        let before = game.made.saturating_sub(1);
        if let Some(frame) = game.turns[before].frame.clone() {
            game.note_save(before, &frame);
        }
        if let Some(text) = saved
            && position_in(&text).is_some_and(|position| game.made_at(&position).is_none())
        {
            game.note_save(game.made, &text);
        }
    }
    Ok(history)
}

/// Whether `text` is where the last swap of `game` led.
fn stands_at(game: &Record, text: &str) -> bool {
    let [_, .., Turn { frame: Some(last), .. }] = &game.turns[..] else { return false };
    position_in(last).is_some_and(|position| Some(position) == position_in(text))
}

/// That history did not say which games were dealt, and release 0.1.0 wrote no id and no mode.
fn begun(opening: &str, catalog: &Catalog) -> Record {
    let Ok(document) = Document::read(opening) else {
        return Record::new(opening, None, Origin::Custom);
    };
    let (mut game, State { position, pointer, .. }) =
        (Record::typed(opening, &document, catalog), document.state);
    // Its endless games counted down from a billion moves.
    if position.rules == Rules::Saga && (500_000_000..=1_000_000_000).contains(&position.moves) {
        game.id = game.id.or(position.goals.is_empty().then_some(GameId::Dealt(Mode::Endless)));
    }
    if let Some(index) = FIRST_LEVELS.iter().position(|&it| it == fingerprint(&position))
        && game.origin == Origin::Custom
    {
        (game.id, game.origin) = (Some(GameId::Level(index + 1)), Origin::Fair);
    } else if let Some(GameId::Dealt(mode)) = game.id {
        let (deal, size) = (mode.deal(0), position.board.size());
        let is_usual = (size, position.moves, position.score) == (deal.size, deal.moves, 0)
            && (position.colours, position.refill) == (deal.rules.colours(), true);
        let is_as_dealt = opening.trim_start().starts_with("Meta crush saga")
            && (pointer, document.claim) == (Pointer::on(size.centre()), None)
            && position.random.seed != 0;
        game.origin = if is_usual && is_as_dealt { Origin::Fair } else { Origin::Custom };
    }
    game
}
