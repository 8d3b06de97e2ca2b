//! Getting about on the map.

#![expect(clippy::wildcard_enum_match_arm, reason = "a page answers to few of the controls")]

use super::journey::CLASSIC;
use super::page::{self, place_on_map};
use super::{Control, Destination, Effect, Model, Page};
use crate::engine::{Direction, Input, Key};
use crate::levels::{Contest, EPISODE, Level, Shelf};
use crate::save::Chore;

impl Model {
    /// Where the map opens: on the level being played, or else the next to win. One of the user's
    /// holds it even when it is over, since no order says which of them is next.
    pub(super) fn first_stop(&self) -> usize {
        let own = self.level().filter(|level| matches!(level.contest, Contest::Own(_)));
        let place = own.or(self.level_in_play()).and_then(|level| self.shelf.place_of(level));
        place.or_else(|| page::unwon(&self.progress).find_map(Level::number)).unwrap_or(1)
    }

    pub(super) fn on_map(&mut self, chosen: usize, control: &Control) -> Option<Effect> {
        let places = Vec::from_iter(self.shelf.places().into_iter().map(|it| it.0));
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
                match self.shelf.at(chosen) {
                    level @ Some(_) if level == self.level_in_play() => self.page = Page::Board,
                    Some(level) => self.go(Destination::Level(level.clone())),
                    // The file may have been mended, or put there, since the map was opened.
                    None => return Some(Effect::Disk(Chore::Browse)),
                }
            }
            Control::Go(deal @ Destination::Deal(..)) => self.go(deal.clone()),
            // They share a key.
            Control::Compiler => self.go(CLASSIC),
            &Control::ESCAPE | Control::Levels => self.page = self.home,
            _ => return self.open(control),
        }
        None
    }

    /// Takes the levels as they are on the disk now. The map stays on its level, or near it.
    pub(super) fn restock(&mut self, mut shelf: Shelf) {
        // A day may have been made meanwhile, or could not be kept.
        shelf.days.append(&mut self.shelf.days);
        if let Page::Map { chosen } = &mut self.page {
            let places = shelf.places();
            let level = self.shelf.at(*chosen).filter(|&level| shelf.at(*chosen) != Some(level));
            let near = places.iter().map(|it| it.0).rfind(|place| place <= chosen);
            *chosen = level.and_then(|level| shelf.place_of(level)).or(near).unwrap_or(1);
        }
        self.shelf = shelf;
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
