//! Tests of how things look, which need no terminal.

mod colours;
mod finale;
mod journey;
mod motion;
mod pages;
mod pictures;
mod scores;
mod sprites;
mod terrain;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::palette::Palette;
use super::{Depth, Theme, draw};
use crate::app::tests::Bench;

fn theme(palette: &'static Palette, depth: Depth) -> Theme {
    Theme { depth, unicode: true, plain: false, dumb: false, palette }
}

fn picture(bench: &mut Bench, theme: Theme, (width, height): (u16, u16)) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(&mut buffer, &mut bench.model, theme);
    buffer
}

fn text(buffer: &Buffer) -> String {
    let line = |cells: &[Cell]| String::from_iter(cells.iter().map(Cell::symbol)) + "\n";
    buffer.content.chunks(buffer.area.width.into()).map(line).collect()
}
