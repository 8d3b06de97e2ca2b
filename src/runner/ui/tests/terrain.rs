//! Fuses, portals, cannons and belts can be read at rest in any window, and each has its motion.

use jiff::civil::date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::tests::Bench;
use crate::engine::{Colour, Direction, Form, Piece, Square};
use crate::levels::Level;
use crate::ui::canvas::Canvas;
use crate::ui::effects::Effects;
use crate::ui::icons::LESSONS;
use crate::ui::place::Placement;
use crate::ui::scene::{self, Actor, plates};
use crate::ui::{DARK, Depth, Theme, card, draw};
use crate::wire::Request;

const WORKS: &str = include_str!("../../../../tests/runner/works.txt");

/// `c5-d5` lines up three yellows below the exits.
const SMALL: &str = "R G B   P O
                     G B Y/7 R G/FUSE
                     # # #   # #
                     B O P   B R
                     Y Y B   Y G
                     > rules: saga
                     > refill: off
                     > portal: d2-a4
                     > cannon: d & 1
                     > belt: c4 d4 e4";

/// Each way of drawing: every scale of sprite, and each size of cell in characters.
fn views() -> impl Iterator<Item = (Depth, (u16, u16))> {
    let sprites = [(44, 22), (80, 24), (90, 30), (110, 34), (120, 40), (200, 55), (200, 70)];
    let characters = [(80, 14), (80, 24), (120, 40)];
    sprites.map(|it| (Depth::True, it)).into_iter().chain(characters.map(|it| (Depth::None, it)))
}

struct DrawnBoard(Buffer, Placement);

impl DrawnBoard {
    fn of(bench: &mut Bench, (depth, (width, height)): (Depth, (u16, u16))) -> Self {
        let theme = Theme { depth, unicode: true, plain: false, dumb: false, palette: &DARK };
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let place = draw(&mut buffer, &mut bench.model, theme).board.unwrap();
        Self(buffer, place)
    }

    fn text(&self, area: Rect) -> String {
        String::from_iter(area.intersection(self.0.area).positions().map(|at| self.0[at].symbol()))
    }

    /// The characters that a cell touches, with the margin below it or the gutter after it.
    fn on(&self, name: &str) -> String {
        let (((x, y), side), Self(_, place)) = (self.1.site(square(name)), self);
        let (x, y, gutter) = (x as u16, y as u16, u16::from(!place.sprites));
        let bottom = (y + place.cell.1 - u16::from(side == 4 || !place.sprites)) / 2;
        self.text(Rect::new(x + gutter, y / 2, place.cell.0, bottom + 1 - y / 2))
    }

    fn above(&self, name: &str) -> String {
        let ((x, y), side) = self.1.site(square(name));
        self.text(Rect::new(x as u16, 0, side as u16 + 1, y as u16 / 2))
    }
}

fn square(name: &str) -> Square {
    Square::named(name.as_bytes()).unwrap()
}

#[test]
fn every_number_and_arrow_can_be_read_at_every_scale() {
    let mut bench = Bench::new(WORKS, Request::Reel);
    let mut scales = Vec::new();
    for view in views() {
        let picture = DrawnBoard::of(&mut bench, view);
        scales.push(picture.1.cell);
        let [right, down] = if picture.1.sprites { ["►", "▼"] } else { ["→", "↓"] };
        let fuses = [("c2", "12"), ("g2", "2"), ("d4", "7"), ("f9", "25")];
        let portals = [("a5", "↓1"), ("f7", "1"), ("i5", "↓4"), ("b7", "4")];
        for (cell, sign) in [&fuses[..], &portals, &[("g8", right), ("b3", down)]].concat() {
            assert!(picture.on(cell).contains(sign), "{cell} in {view:?}: {}", picture.on(cell));
        }
        for (cell, count) in [("b1", "3"), ("h1", "12")] {
            assert!(picture.above(cell).contains(count), "{cell} in {view:?}");
        }
    }
    let expected = [4, 5, 6, 7, 8, 10, 12].map(|side| (side, side));
    assert_eq!(scales, [&expected[..], &[(4, 2), (4, 4), (6, 6)]].concat());
}

#[test]
fn a_short_fuse_and_the_terrain_under_the_cursor_are_put_in_words() {
    let mut bench = Bench::new(WORKS, Request::Reel);
    let cases = [("a5", "Portal from a5 to f7"), ("g8", "Belt to a8"), ("b1", "cherry in 3 swaps")];
    for (cursor, words) in cases {
        bench.keys(cursor);
        let picture = DrawnBoard::of(&mut bench, (Depth::None, (120, 40)));
        let text = picture.text(picture.0.area);
        assert!(text.contains(&format!("{words} · A fuse runs out in 2 moves")), "{text}");
    }
}

#[test]
fn a_belt_points_along_itself_and_straight_on_at_its_end() {
    use Direction::{Down, Left, Right, Up};
    let bench = Bench::new(WORKS, Request::Reel);
    let headings =
        plates(&bench.model.show.reel().frame().position.terrain).into_iter().map(|it| it.heading);
    assert!(headings.eq([Right; 7].into_iter().chain([Right, Down, Down, Left, Up, Up])));
}

/// What `look` makes of each instant of the move.
fn film<T>(fuse: &str, look: impl Fn(&Bench) -> T) -> Vec<T> {
    let mut bench = Bench::new(&SMALL.replace("FUSE", fuse), Request::Reel);
    bench.keys("c5-d5");
    let instant = |_| {
        bench.finish_builds();
        bench.wait(10);
        look(&bench)
    };
    (0..300).map(instant).collect()
}

/// The two parts of each piece that is seen leaving one cell and entering another.
fn leaps(from: &str, to: &str) -> Vec<[Actor; 2]> {
    let part =
        |actors: &[Actor], name| actors.iter().find(|it| it.within == Some(square(name))).copied();
    let both = |actors: Vec<Actor>| Some([part(&actors, from)?, part(&actors, to)?]);
    film("9", |bench| both(scene::actors(&bench.model))).into_iter().flatten().collect()
}

#[test]
fn a_piece_sinks_into_a_portal_as_it_comes_out_of_the_other_end() {
    let leaps = leaps("d2", "a4");
    assert!(leaps.len() > 5 && leaps.is_sorted_by(|a, b| a[0].at.1 <= b[0].at.1));
    for [leaving, entering] in leaps {
        assert_eq!(
            [leaving.cell.piece, entering.cell.piece],
            [Piece::Gem(Colour::Red, Form::Plain); 2]
        );
        assert_eq!((leaving.at.0, entering.at.0), (3.5, 0.5));
        assert!((entering.at.1 - leaving.at.1 - 1.0).abs() < 1e-4);
    }
}

#[test]
fn a_belts_last_piece_runs_off_its_end_and_on_at_its_start() {
    let leaps = leaps("e4", "c4");
    assert!(leaps.len() > 20);
    for [leaving, entering] in leaps {
        assert!((4.5..=5.5).contains(&leaving.at.0) && (1.5..=2.5).contains(&entering.at.0));
    }
}

#[test]
fn a_cannon_flashes_and_only_a_fuse_that_runs_out_explodes() {
    let sources = |fuse: &str| {
        let lights = film(fuse, |bench| Effects::of(&bench.model).lights).into_iter().flatten();
        let mut sources = Vec::from_iter(lights.map(|light| light.line.0));
        sources.dedup();
        sources
    };
    assert_eq!(sources("9"), [(3.5, 0.0)]);
    assert_eq!(sources("1"), [(3.5, 0.0), (4.5, 1.5)]);
}

#[test]
fn a_burn_flares_but_is_no_round_of_a_cascade() {
    let flares = |actor: &Actor| actor.cell.piece.fuse() == Some(8) && actor.glow > 0.5;
    assert!(film("9", |bench| scene::actors(&bench.model).iter().any(flares)).contains(&true));
    assert!(film("9", |bench| Effects::of(&bench.model).chain).iter().all(Option::is_none));
}

#[test]
fn a_game_has_the_lessons_of_its_board_its_cannons_and_its_goals() {
    let state = crate::engine::read::Document::read(WORKS).ok().unwrap().state;
    let lessons = LESSONS.iter().filter(|it| it.0.is_in(&state.position)).map(|it| it.1);
    let expected = ["striped", "jelly", "cherry", "stone", "fuse", "portal", "cannon", "belt"];
    assert_eq!(Vec::from_iter(lessons), expected);
}

#[test]
fn no_window_is_too_odd_for_terrain_a_banner_or_a_crowded_card() {
    let mut finale =
        Bench::new(&(SMALL.replace("FUSE", "9") + "\n> goal: Y 3\n> finale: on"), Request::Reel);
    finale.keys("c5-d5");
    while Effects::of(&finale.model).banner.is_none_or(|done| done < 0.5) {
        assert!(finale.model.show.reel().frame().is_moving());
        finale.finish_builds();
        finale.wait(20);
    }
    let daily = format!("{WORKS}> id: daily-2030-01-01\n> solution: a1-b1\n");
    let level = Level::daily(date(2030, 1, 1), daily).unwrap();
    let mut works = Bench::new(WORKS, Request::Reel);
    for depth in [Depth::True, Depth::Sixteen] {
        let theme = Theme {
            depth,
            unicode: depth == Depth::True,
            plain: false,
            dumb: false,
            palette: &DARK,
        };
        for width in [0, 3, 33, 40, 64, 77] {
            for height in [0, 2, 10, 11, 12, 19, 20, 23, 24] {
                let buffer = &mut Buffer::empty(Rect::new(0, 0, width, height));
                for model in [&mut works.model, &mut finale.model] {
                    draw(buffer, model, theme);
                    assert!(
                        theme.unicode || buffer.content.iter().all(|it| it.symbol().is_ascii())
                    );
                    buffer.reset();
                }
                card::paint(
                    &mut Canvas {
                        buffer,
                        theme,
                        keys: Default::default(),
                        targets: Default::default(),
                    },
                    &level,
                );
                let text = String::from_iter(buffer.content.iter().map(|it| it.symbol()));
                let all = [" fuse ", " portal ", " cannon ", " belt ", "Enter play"]
                    .map(|it| text.contains(it));
                assert!(width < 64 || height < 24 || all == [true; 5], "{text}");
            }
        }
    }
}

#[test]
fn neighbouring_cannons_in_one_line_stay_apart_and_show_no_number_but_their_count() {
    let rows = "R G B Y P O R G B\nB Y P O R G B Y P\n".repeat(4) + "R R B R P O R G B";
    let state = format!("{rows}\n> rules: saga\n> cannon: a & 12, b R/10 6, c & 3");
    let mut bench = Bench::new(&state, Request::Reel);
    bench.keys("b1");
    let picture = DrawnBoard::of(&mut bench, (Depth::True, (80, 24)));
    let line = picture.text(Rect { y: 0, height: 1, ..picture.1.area() });
    assert!(line.starts_with("a^●12b ●*6c●^●3"), "{line}");
    let picture = DrawnBoard::of(&mut bench, (Depth::True, (200, 55)));
    assert!(!picture.above("b1").contains("10"));
    assert!(picture.text(picture.0.area).contains("Cannon: fuse of 10 in 6 swaps"));
}

#[test]
fn a_remark_beside_a_tall_board_leaves_the_tip_in_view() {
    let mut bench = Bench::new(
        &format!("{}\n> tip: Mind the belts.", WORKS.replace("> tip:", "//")),
        Request::Reel,
    );
    bench.keys("g8");
    let picture = DrawnBoard::of(&mut bench, (Depth::True, (80, 24)));
    let text = picture.text(picture.0.area);
    assert!(text.contains("Mind the") && text.contains("Belt to a8"), "{text}");
}

#[test]
fn a_tip_below_the_board_is_whole_or_left_out() {
    let mut bench = Bench::new(&Level::all()[0].text, Request::Reel);
    bench.model.pane = true;
    let shown = (20..32).map(|height| {
        let picture = DrawnBoard::of(&mut bench, (Depth::True, (80, height)));
        let text = picture.text(picture.0.area);
        assert!(text.contains("Goal 1,500") || text.contains("First steps"), "{text}");
        let [start, end] = ["Swap two neighbours", "to win."].map(|words| text.contains(words));
        assert_eq!(start, end, "{text}");
        start
    });
    assert!(Vec::from_iter(shown).contains(&true));
}
