//! The pictures away from the board, and the marks that are not pieces.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{picture, text, theme};
use crate::app::Page;
use crate::app::tests::Bench;
use crate::engine::Square;
use crate::levels::{Level, OPENING};
use crate::ui::icons::LESSONS;
use crate::ui::palette::Role;
use crate::ui::scene::exits;
use crate::ui::{DARK, Depth, LIGHT, draw, pieces};
use crate::wire::Request;

#[test]
fn the_help_names_each_piece_and_each_pair_of_specials() {
    let specials = ["bomb", "striped", "wrapped"];
    let pairs = (0..3).flat_map(|one| specials[one..].iter().map(move |it| (specials[one], it)));
    let pairs = pairs.map(|(one, other)| format!("{one} + {other}"));
    for depth in [Depth::True, Depth::None] {
        let page = text(&pieces::sheet(theme(&DARK, depth), 77));
        for name in pairs.clone().chain(LESSONS.iter().map(|it| it.1.into())) {
            assert!(page.contains(&name), "no {name} in:\n{page}");
        }
    }
}

#[test]
fn a_picture_that_is_scrolled_half_out_of_the_help_does_not_turn_into_characters() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    let mut has_stone = |depth: Depth| {
        (0..80).any(|scrolled| {
            bench.model.page = Page::Help { scrolled };
            text(&picture(&mut bench, theme(&DARK, depth), (80, 24))).contains("/X\\")
        })
    };
    assert_eq!([Depth::True, Depth::None].map(&mut has_stone), [false, true]);
}

#[test]
fn a_blank_line_parts_each_picture_of_the_help_from_the_next() {
    for (depth, tallest) in [(Depth::True, 4), (Depth::Sixteen, 1)] {
        let sheet = pieces::sheet(theme(&DARK, depth), 77);
        let painted = (0..sheet.area.height).map(|y| sheet[(1, y)].bg != Default::default());
        let painted = Vec::from_iter(painted);
        let runs = painted.split(|is_painted| !is_painted).map(<[bool]>::len);
        assert!(runs.max().is_some_and(|run| (1..=tallest).contains(&run)), "{depth:?}");
    }
}

#[test]
fn the_settings_show_a_row_of_pieces_with_the_cursor() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.model.page = Page::Settings { chosen: 0 };
    assert!(text(&picture(&mut bench, theme(&DARK, Depth::None), (80, 24))).contains("( ● ) ▲"));
    let page = picture(&mut bench, theme(&LIGHT, Depth::True), (80, 24));
    let cursor = LIGHT.of(Role::Cursor).color();
    assert!(page.content.iter().any(|cell| cell.fg == cursor || cell.bg == cursor));
}

#[test]
fn in_the_light_a_cursor_at_the_boards_edge_has_a_dark_line_round_it() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("a4");
    let mut page = Buffer::empty(Rect::new(0, 0, 80, 24));
    let place = draw(&mut page, &mut bench.model, theme(&LIGHT, Depth::True)).board.unwrap();
    let ((x, y), side) = place.site(Square { column: 0, row: 3 });
    let outside = &page[(x as u16 - 1, (y + side / 2) as u16 / 2)];
    assert_eq!(outside.bg, LIGHT.of(Role::Well).color());
}

#[test]
fn cherries_leave_by_each_foot_of_the_board_that_is_no_portal() {
    let named = |level: usize| {
        let exits = exits(&Level::numbered(level).unwrap().state().position);
        Vec::from_iter(exits.iter().map(Square::to_string)).join(" ")
    };
    assert_eq!([named(51), named(7)], ["e7 f7 g7 h7 i7", ""]);
    let mut bench = Bench::new(&Level::numbered(45).unwrap().text, Request::Reel);
    for depth in [Depth::True, Depth::None] {
        for size in [(80, 24), (120, 40)] {
            let page = text(&picture(&mut bench, theme(&DARK, depth), size));
            assert_eq!(page.replace("▼▼", "▼").matches('▼').count(), 7, "{page}");
        }
    }
}

#[test]
fn no_cannon_of_the_saga_covers_a_columns_letter() {
    for level in Level::all().iter().filter(|it| !it.state().position.terrain.cannons().is_empty())
    {
        let mut bench = Bench::new(&level.text, Request::Reel);
        for depth in [Depth::True, Depth::None] {
            for (width, height) in [(80, 24), (120, 40), (200, 55)] {
                let mut page = Buffer::empty(Rect::new(0, 0, width, height));
                let place = draw(&mut page, &mut bench.model, theme(&DARK, depth)).board.unwrap();
                let line = Rect { y: place.area().y - 1, height: 1, ..place.area() };
                let line = String::from_iter(line.positions().map(|at| page[at].symbol()));
                let letters = line.matches(|it| ('a'..='i').contains(&it)).count();
                assert_eq!(letters, place.size.width(), "{}: {line}", level.name());
            }
        }
    }
}
