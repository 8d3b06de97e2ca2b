//! Every level that there is to play, and their order on the map.

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::civil::Date;

use super::id::GameId;
use super::level::{EPISODE, Level};
use super::own::{Pack, RefusedFile, fingerprint};
use crate::engine::State;

/// Each level of the saga that an earlier release had otherwise, with its [`fingerprint`] there. A
/// game that began so still counts.
const FORMER_OPENINGS: [(GameId, u64); 1] = [(GameId::Level(41), 0xfdf1_e920_cbe5_19c7)];

/// What the disk adds to the saga.
#[derive(Clone, Default)]
pub struct Catalog {
    /// Where the user's levels are.
    pub folder: PathBuf,
    /// The first is that folder itself.
    pub packs: Vec<Pack>,
    /// Where the daily levels are kept.
    pub days_folder: PathBuf,
    /// Those that have been made.
    pub days: BTreeMap<Date, Level>,
}

/// One page of the map: an episode, or up to an episode's worth of a pack.
pub struct Chapter<'catalog> {
    pub name: String,
    /// Whether its levels are the user's.
    pub is_pack: bool,
    /// The place of its first stop. Places count from 1, and each chapter has an episode's worth,
    /// so a level of the saga is at its number.
    pub first: usize,
    /// Never empty.
    pub stops: Vec<Stop<'catalog>>,
}

#[derive(Clone, Copy)]
pub enum Stop<'catalog> {
    Level(&'catalog Level),
    Refused(&'catalog RefusedFile),
    /// Where the user's first level will be.
    Vacant,
}

impl<'catalog> Stop<'catalog> {
    pub fn level(self) -> Option<&'catalog Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }
}

impl<'catalog> Chapter<'catalog> {
    pub fn places(&self) -> impl Iterator<Item = (usize, Stop<'catalog>)> + use<'catalog> {
        (self.first..).zip(self.stops.clone())
    }

    pub fn has(&self, place: usize) -> bool {
        (self.first..self.first + self.stops.len()).contains(&place)
    }
}

impl Catalog {
    /// What the pack of the folder itself is called.
    pub const YOURS: &str = "Yours";

    pub fn chapters(&self) -> Vec<Chapter<'_>> {
        let mut chapters = Vec::new();
        let mut add = |name: String, is_pack: bool, stops| {
            chapters.push(Chapter { name, is_pack, first: chapters.len() * EPISODE + 1, stops });
        };
        for (name, levels) in Level::episodes() {
            add(name, false, levels.iter().map(Stop::Level).collect());
        }
        for pack in &self.packs {
            for (index, levels) in pack.levels.chunks(EPISODE).enumerate() {
                let part = if index == 0 { String::new() } else { format!(" {}", index + 1) };
                let stops =
                    levels.iter().map(|it| it.as_ref().map_or_else(Stop::Refused, Stop::Level));
                add(pack.name.clone() + &part, true, stops.collect());
            }
        }
        if self.packs.iter().all(|pack| pack.levels.is_empty()) {
            add(Self::YOURS.into(), true, vec![Stop::Vacant]);
        }
        chapters
    }

    /// Each stop of the map, in order, with its place.
    pub fn places(&self) -> Vec<(usize, Stop<'_>)> {
        self.chapters().iter().flat_map(Chapter::places).collect()
    }

    pub fn at(&self, place: usize) -> Option<&Level> {
        self.places().into_iter().find(|it| it.0 == place)?.1.level()
    }

    pub fn place_of(&self, level: &Level) -> Option<usize> {
        self.places().into_iter().find(|it| it.1.level() == Some(level)).map(|it| it.0)
    }

    fn own(&self) -> impl Iterator<Item = &Level> {
        self.packs.iter().flat_map(|pack| pack.levels.iter().flatten())
    }

    pub fn find(&self, id: GameId) -> Option<&Level> {
        match id {
            GameId::Level(number) => Level::numbered(number),
            GameId::Own(_) => self.own().find(|level| level.id == id),
            GameId::Daily(day) => self.days.get(&day),
            GameId::Dealt(_) | GameId::Duel(_) => None,
        }
    }

    /// The level that begins just so, whatever its words and its layout: the one that `state` names,
    /// or one of the user's, or without an id the saga's level of its number.
    pub fn recognise(&self, State { position, notes, .. }: &State) -> Option<&Level> {
        let named = GameId::claimed(notes).and_then(|id| self.find(id));
        let number = notes.level.filter(|_| notes.id.is_none());
        let numbered = number.and_then(|number| Level::numbered(number as usize));
        let mut levels = named.into_iter().chain(self.own()).chain(numbered);
        let was = |id: GameId| {
            FORMER_OPENINGS.iter().any(|it| it.0 == id && it.1 == fingerprint(position))
        };
        levels.find(|level| level.state().position == *position || was(level.id))
    }

    /// The next level of its pack. Two files may hold the same level.
    pub fn next_in_pack(&self, level: &Level) -> Option<&Level> {
        self.packs.iter().find_map(|pack| {
            let later = pack.levels.iter().flatten().rev().take_while(|it| *it != level).last();
            later.filter(|_| pack.levels.iter().flatten().any(|it| it == level))
        })
    }
}
