//! The map and the scenery: each episode has its own look, and none of it gets in the way.

use std::collections::HashSet;

use ratatui::style::Color;

use super::{picture, text, theme};
use crate::app::Page;
use crate::app::tests::Bench;
use crate::engine::Grade;
use crate::levels::{EPISODE, Level, OPENING};
use crate::save::{Best, Win};
use crate::ui::palette::Rgb;
use crate::ui::scenery::Scenery;
use crate::ui::{DARK, Depth, LIGHT, road};
use crate::wire::Request;

fn map(chosen: usize, won: usize) -> Bench {
    let mut bench = Bench::new(OPENING, Request::Reel);
    for level in &Level::all()[..won] {
        bench
            .model
            .progress
            .enter(&Win { id: level.id, best: Best { stars: 1, ..Best::default() } });
    }
    bench.model.page = Page::Map { chosen };
    bench
}

fn words(mut bench: Bench, depth: Depth) -> String {
    text(&picture(&mut bench, theme(&DARK, depth), (80, 24)))
}

#[test]
fn each_episode_has_its_own_ground_on_the_map_and_behind_its_boards() {
    let corner =
        |mut bench: Bench| picture(&mut bench, theme(&DARK, Depth::True), (80, 24))[(0, 23)].bg;
    let mut seen: HashSet<Color> = [corner(Bench::new(OPENING, Request::Reel))].into();
    for level in Level::all().iter().skip(1).step_by(EPISODE) {
        let ground = corner(map(level.number().unwrap(), 0));
        assert_eq!(corner(Bench::new(&level.text, Request::Reel)), ground);
        assert!(seen.insert(ground), "{}", level.name());
    }
}

#[test]
fn no_icon_is_its_neighbours_or_shows_more_than_twice_in_an_episode() {
    for (name, levels) in Level::episodes() {
        let icons = road::emblems(levels.iter());
        assert!(icons.windows(2).all(|pair| pair[0] != pair[1]), "{name}");
        let count = |icon| icons.iter().filter(|&it| it == icon).count();
        assert!(icons.iter().map(count).max() <= Some(2), "{name}");
    }
}

#[test]
fn the_road_marks_each_hard_level_with_or_without_colour() {
    for depth in [Depth::True, Depth::None] {
        for (_, levels) in Level::episodes() {
            let page = words(map(levels[0].number().unwrap(), 0), depth);
            for grade in [Grade::Hard, Grade::Brutal] {
                let count = levels.iter().filter(|it| it.grade == Some(grade)).count();
                assert_eq!(page.matches(grade.name()).count(), count, "{page}");
            }
        }
    }
}

#[test]
fn every_preview_is_a_picture_in_a_small_window() {
    let mut bench = map(1, 0);
    for chosen in 1..=Level::all().len() {
        bench.model.page = Page::Map { chosen };
        let page = text(&picture(&mut bench, theme(&DARK, Depth::True), (80, 24)));
        assert!(!page.contains(['●', '◆', '♥']), "{page}");
    }
    assert!(words(bench, Depth::Sixteen).contains('●'));
}

#[test]
fn the_map_shows_the_end_only_once_every_level_is_won() {
    let last = Level::all().len();
    for depth in [Depth::True, Depth::None] {
        let ends = [(last, last), (last, last - 1), (last - 1, last)]
            .map(|(chosen, won)| words(map(chosen, won), depth).contains("All 60 levels are won"));
        assert_eq!(ends, [true, false, false]);
    }
}

#[test]
fn text_stands_only_on_the_lands_own_colours_whatever_was_drawn_before() {
    let mut bench = map(1, 0);
    for (chosen, scenery) in (1..).step_by(EPISODE).zip(&Scenery::ALL) {
        bench.model.page = Page::Map { chosen };
        for (palette, size) in [(&DARK, (80, 24)), (&LIGHT, (80, 24)), (&LIGHT, (120, 40))] {
            let [sky, horizon, far, near] = scenery.land(palette.is_light());
            let shades = (0..=255).map(|share| sky.mix(horizon, share)).chain([far, near]);
            let land: HashSet<Color> = shades.map(Rgb::color).collect();
            let page = picture(&mut bench, theme(palette, Depth::True), size);
            let stars = Vec::from_iter(page.content.iter().filter(|cell| cell.symbol() == "☆"));
            assert_eq!(stars.len(), 3 * EPISODE);
            assert!(stars.iter().all(|cell| land.contains(&cell.bg)), "{chosen} at {size:?}");
        }
    }
}
