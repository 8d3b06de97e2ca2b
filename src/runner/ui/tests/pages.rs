//! Every page can be drawn in any window and any theme, at any moment.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::tests::Bench;
use crate::app::{Control, Destination};
use crate::levels::{Level, OPENING};
use crate::ui::{DARK, Depth, Theme, draw};
use crate::wire::Request;

fn theme(depth: Depth, plain: bool) -> Theme {
    Theme { depth, unicode: depth != Depth::Sixteen, plain, dumb: false, palette: &DARK }
}

fn draw_everywhere(bench: &mut Bench) {
    for theme in [theme(Depth::True, false), theme(Depth::Sixteen, false), theme(Depth::None, true)]
    {
        for width in [0, 1, 5, 20, 33, 47, 64, 76, 80, 133] {
            for height in [0, 1, 3, 9, 12, 14, 20, 24, 41] {
                let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
                draw(&mut buffer, &mut bench.model, theme);
                assert!(theme.unicode || buffer.content.iter().all(|it| it.symbol().is_ascii()));
            }
        }
    }
}

#[test]
fn no_window_is_too_odd_for_a_page() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    let card = Control::Go(Destination::Level(28));
    let pages = [Control::Menu, Control::Settings, Control::Levels, Control::Help, Control::ESCAPE];
    for control in
        pages.into_iter().chain([Control::ESCAPE, card, Control::SPACE, Control::Compiler])
    {
        bench.control(control);
        bench.finish_builds();
        draw_everywhere(&mut bench);
    }
}

#[test]
fn no_window_is_too_odd_for_a_combination_or_a_result() {
    let most = u64::MAX;
    let fields = format!(
        "> rules: saga\n> goal: R 1, jelly\n> score: {most}\n> moves: {most}\n> stars: 0 0 {most}"
    );
    let mut bench = Bench::new(&format!("(@) @ R~\nG B Y\nB Y G\n{fields}"), Request::Reel);
    bench.keys("a1-b1");
    for _ in 0..12 {
        (0..20).for_each(|_| bench.wait(15));
        bench.finish_builds();
        draw_everywhere(&mut bench);
    }
    assert!(bench.model.show.reel().frame().stars().is_some());
}

#[test]
fn the_board_is_centred_and_grows_with_the_window() {
    let mut bench = Bench::new(Level::numbered(30).unwrap().text, Request::Reel);
    for (width, height, scale) in [(80, 24, 5), (120, 40, 8), (200, 55, 10)] {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let board = draw(&mut buffer, &mut bench.model, theme(Depth::True, false)).board.unwrap();
        assert_eq!((board.cell.0, board.left), (scale, (width - 9 * scale) / 2));
    }
}
