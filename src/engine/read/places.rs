//! Where things stand in a file, for the commands that point into one or rewrite a line of it.
//! No frame needs this, so it is ordinary Rust.

use core::ops::Range;

use super::extent::Extent;
use super::line::{LineKind, Lines};
use super::outline::Outline;
use super::row::Row;
use super::{Scan, labels};
use crate::engine::{Field, Rules, Square};

/// A line that sets a field, as offsets into the file's text.
pub struct FieldLine {
    pub field: Field,
    /// Without its indentation, and its line end.
    pub whole: Range<usize>,
    pub name: Range<usize>,
    pub value: Range<usize>,
}

/// From the top down. The rest of the file need not be readable.
pub fn field_lines(text: &str) -> impl Iterator<Item = FieldLine> {
    let mut lines = Lines::of(Scan::new(text));
    core::iter::from_fn(move || lines.take()).filter_map(|line| {
        let LineKind::Field(entry) = line.kind else { return None };
        let [whole, name, value] = [line.whole, entry.name, entry.value].map(|it| it.at..it.end);
        Some(FieldLine { field: entry.known?, whole, name, value })
    })
}

/// The value of each line that sets `field`.
pub fn field_values(text: &str, field: Field) -> impl Iterator<Item = Scan<'_>> {
    let mut lines = Lines::of(Scan::new(text));
    core::iter::from_fn(move || lines.take_value(field))
}

/// The letter or sign of the piece on `square`. `None` if the cell is drawn as a blank.
pub fn place_of_cell(file: Scan<'_>, rules: Rules, square: Square) -> Option<Scan<'_>> {
    let mut outline = Outline::find(file, rules).ok()?;
    labels::remove(&mut outline, rules).ok()?;
    let extent = Extent::of(&outline, rules).ok()?;
    let index = extent.rows[..outline.count].iter().position(|(row, _)| *row == square.row)?;
    let (mut line, by_position) = (outline.rows[index], extent.rows[index].1);
    let mut row = Row::new(line, rules);
    let offsets = core::iter::from_fn(|| Some(row.take().ok()??.offset));
    let (_, offset) = offsets
        .enumerate()
        .find(|&(taken, offset)| square.column == if by_position { offset / 3 } else { taken })?;
    line.eat('|');
    (0..offset).for_each(|_| _ = line.take());
    let start = line;
    line.take();
    Some(start.up_to(&line))
}
