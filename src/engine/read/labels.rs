//! Numbers to the left of the rows. Under the saga rules, 1 to 3 could also be icing.

use super::outline::Outline;
use super::row::Row;
use super::scan::take_while;
use super::{Read, number, refuse};
use crate::engine::kit::{attempt, each};
use crate::engine::{Rules, Size};

/// Takes the numbers off, if every row begins with one and they cannot be cells.
pub(super) const fn remove<'file>(outline: &mut Outline<'file>, rules: Rules) -> Read<'file, ()> {
    let (mut rows, mut no_icing, mut misnumbered) = (outline.rows, rules.is(Rules::Classic), None);
    each!(index, 0..outline.count, {
        let row = &mut rows[index];
        let barred = take_while!(*row, '|' | ' ' | '"').starts_with("|");
        let label = take_while!(*row, '0'..='9');
        let signed = row.eat(':') || row.eat(')') || row.starts_with(". ") && row.eat('.');
        let blanks = take_while!(*row, '"' | ' ');
        let parted = row.eat(',') || row.eat(';') || !blanks.is_empty();
        if label.is_empty() || !(signed || parted || row.starts_with("|")) {
            return Ok(());
        }
        let number = attempt!(number::alone(label));
        // A number outside the frame. With more bars than its two, the line is a table's.
        let outside = !barred && row.starts_with("|") && row.count("|") <= 2;
        no_icing |= signed || outside || !matches!(number, 1..=3);
        if number != index as u64 + 1 && misnumbered.is_none() {
            misnumbered = Some((label, index + 1));
        }
    });
    let first = Row::new(rows[0], rules);
    let cells = if outline.count > 0 { attempt!(first.measure()).cells } else { 0 };
    let framed = outline.rows[0].starts_with("|") && !rows[0].starts_with("|");
    match (no_icing || cells == outline.columns, misnumbered) {
        _ if cells < Size::MIN => {}
        (true, None) => outline.rows = rows,
        (true, Some((label, row))) => refuse!(
            label,
            ["row ", row, " begins with the number ", label],
            ["number the rows from 1 at the top, or not at all; write colours as letters"]
        ),
        (false, None) if !framed && outline.columns != cells + 1 => refuse!(
            outline.rows[0],
            ["it is unclear whether 1, 2 and 3 number the rows or are icing"],
            ["write a row's number as `1:`, or put bars around a row with icing: `| 1 R G B |`"]
        ),
        (false, _) => {}
    }
    Ok(())
}
