//! Getting about on the map.

#![expect(clippy::wildcard_enum_match_arm, reason = "a page answers to few of the controls")]

use super::page::{self, place_on_map};
use super::{Control, Destination, Effect, Model, Page};
use crate::engine::{Direction, Input, Key, Mode};
use crate::levels::{Catalog, EPISODE, GameId, Level};
use crate::save::DiskTask;

impl Model {
    /// Where the map opens: on the level being played, or the last that was if it is put by, or else
    /// the next to win. One of the user's holds it even when it is over, since no order says which of them is next.
    pub(super) fn first_stop(&self) -> usize {
        let own = self.level().filter(|level| matches!(level.id, GameId::Own(_)));
        let is_on_map = |id: &GameId| matches!(id, GameId::Level(_) | GameId::Own(_));
        let last = self.game().and_then(|game| game.history.latest().find(is_on_map));
        let put_by =
            last.filter(|&id| self.put_by(id).is_some()).and_then(|id| self.catalog.find(id));
        let in_play = self.level_in_play().filter(|level| is_on_map(&level.id));
        let place = own.or(in_play).or(put_by).and_then(|level| self.catalog.place_of(level));
        place.or_else(|| page::unwon(&self.progress).find_map(Level::number)).unwrap_or(1)
    }

    pub(super) fn on_map(&mut self, chosen: usize, control: &Control) {
        let places = Vec::from_iter(self.catalog.places().into_iter().map(|it| it.0));
        let (mut before, mut after) = (
            places.iter().copied().filter(|&it| it < chosen).rev(),
            places.iter().copied().filter(|&it| it > chosen),
        );
        let chapter = |place: usize| (place - 1) / EPISODE;
        let next = match *control {
            Control::Key(Input::Key(Key::Arrow(way))) if chosen <= Level::all().len() => {
                let first_pack = places.get(Level::all().len()).filter(|_| way == Direction::Down);
                along_the_road(chosen, way).or(first_pack.copied())
            }
            Control::Key(Input::Key(Key::Arrow(way)))
            | Control::Scroll(way)
            | Control::Leaf(way) => match way {
                Direction::Up => before.next(),
                Direction::Down => after.next(),
                Direction::Left => chapter(chosen).checked_sub(1).map(|it| it * EPISODE + 1),
                Direction::Right => after.find(|&it| chapter(it) > chapter(chosen)).or(Some(1)),
            },
            Control::Choose(place) => places.contains(&place).then_some(place),
            _ => None,
        };
        self.page = Page::Map { chosen: next.unwrap_or(chosen) };
        match control {
            _ if [Control::SPACE, Control::Choose(chosen)].contains(control) => {
                match self.catalog.at(chosen) {
                    level @ Some(_) if level == self.level_in_play() => self.page = Page::Board,
                    Some(level) if self.put_by(level.id).is_some() => self.choose(level.id),
                    Some(level) => self.go(Destination::Level(level.clone())),
                    // The file may have been mended, or put there, since the map was opened.
                    None => self.effects.push(Effect::Disk(DiskTask::Browse)),
                }
            }
            Control::Go(Destination::Deal(mode)) => self.choose(GameId::Dealt(*mode)),
            Control::Clear => self
                .catalog
                .at(chosen)
                .map(|it| it.id)
                .into_iter()
                .for_each(|id| self.ask_to_clear(id)),
            // They share a key.
            Control::Compiler => self.choose(GameId::Dealt(Mode::Counted)),
            &Control::ESCAPE | Control::Levels => self.page = self.home,
            _ => self.open(control),
        }
    }

    /// Takes the levels as they are on the disk now. The map stays on its level, or near it.
    pub(super) fn take_catalog(&mut self, mut catalog: Catalog) {
        // A day may have been made meanwhile, or could not be kept.
        catalog.days.append(&mut self.catalog.days);
        if let Page::Map { chosen } = &mut self.page {
            let places = catalog.places();
            let level =
                self.catalog.at(*chosen).filter(|&level| catalog.at(*chosen) != Some(level));
            let near = places.iter().map(|it| it.0).rfind(|place| place <= chosen);
            *chosen = level.and_then(|level| catalog.place_of(level)).or(near).unwrap_or(1);
        }
        self.catalog = catalog;
    }
}

/// Where an arrow leads in the saga. Off the end of a row, it follows the road.
fn along_the_road(from: usize, direction: Direction) -> Option<usize> {
    let ((column, row), saga) = (place_on_map(from), 1..=Level::all().len());
    let in_row = |row: usize| saga.clone().filter(move |&it| place_on_map(it).1 == row);
    let nearest = |row: usize| in_row(row).min_by_key(|&it| place_on_map(it).0.abs_diff(column));
    let across = |column: usize| {
        let turns = |other: &usize| saga.contains(other) && place_on_map(*other).1 != row;
        let round_the_bend = [from + 1, from - 1].into_iter().find(turns);
        in_row(row).find(|&it| place_on_map(it).0 == column).or(round_the_bend)
    };
    match direction {
        Direction::Up => nearest(row.checked_sub(1)?),
        Direction::Down => nearest(row + 1),
        Direction::Left => across(column.wrapping_sub(1)),
        Direction::Right => across(column + 1),
    }
}
