//! What `check` says of portals, belts and cannons.

use crate::engine::read::{Refusal, field_values, refusal};
use crate::engine::{Cannon, Cell, Field, Square, Terrain};
use crate::wire::order::words;

/// A line for each, as it was read.
pub fn list(terrain: &Terrain) -> String {
    let portals = terrain.portals().map(|it| format!("portal: from {} to {}\n", it.entry, it.exit));
    let belts = terrain.belts().map(Vec::from_iter);
    let belts = belts.map(|belt| format!("belt: {}, then back to {}\n", words(&belt), belt[0]));
    let cannons = terrain.cannons().iter().map(|&Cannon { column, piece, every, .. }| {
        let (column, piece) = (char::from(b'a' + column as u8), Cell::of(piece));
        let swaps = if every == 1 { "swap".into() } else { format!("{every} swaps") };
        format!("cannon: column {column} loads {piece} every {swaps}\n")
    });
    portals.chain(belts).chain(cannons).collect()
}

/// A belt may jump on purpose. This warns only where two cells would fit in each other's places.
pub fn transposed_cells<'text>(terrain: &Terrain, text: &'text str) -> Vec<Refusal<'text>> {
    let warning = |(belt, line): (Vec<Square>, _)| {
        let mut jumps = (1..belt.len()).filter(|&end| belt[end - 1].distance(belt[end]) > 1);
        let (end, [one, other]) = jumps.find_map(|end| Some((end, exchange_for(&belt, end)?)))?;
        Some(refusal!(
            line,
            ["this belt jumps from ", belt[end - 1], " to ", belt[end]],
            [one, " and ", other, " look transposed: exchange them, unless the jump is meant"]
        ))
    };
    let belts = terrain.belts().map(Vec::from_iter);
    belts.zip(field_values(text, Field::Belt)).filter_map(warning).collect()
}

/// A cell of the jump that lands at index `end`, and another. Exchanged, neither has a jump beside it.
fn exchange_for(belt: &[Square], end: usize) -> Option<[Square; 2]> {
    let mut pairs =
        [end, end - 1].into_iter().flat_map(|one| (0..belt.len()).map(move |it| [one, it]));
    let mends = |pair: &[usize; 2]| {
        let mut belt = belt.to_vec();
        belt.swap(pair[0], pair[1]);
        let around = |index: usize| &belt[index.saturating_sub(1)..belt.len().min(index + 2)];
        pair.iter().all(|&it| around(it).is_sorted_by(|one, next| one.distance(*next) == 1))
    };
    Some(pairs.find(mends)?.map(|index| belt[index]))
}
