//! The frames and the tables that one build baked.

#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use anyhow::{Context, Result};
pub use view::View;

use crate::answer::{Answer, Record};
use crate::engine::board::{Square, Swap};
use crate::engine::protocol::Tag;
use crate::engine::state::{Effect, Pointer};
use crate::frame::Frame;

/// Frames that follow each other tick by tick.
type Strip = Arc<[Frame]>;

/// A row or a column: where its text begins, and where the two arrows lead from it.
#[derive(Clone)]
struct Line {
    start: usize,
    back: usize,
    forth: usize,
}

#[derive(Clone, Default)]
struct Reel {
    longest_word: usize,
    rows: Vec<Line>,
    columns: Vec<Line>,
    space: Vec<Effect>,
    falls: Vec<u64>,
    /// The present frame, and the ticks after it.
    cascade: Strip,
    /// The legal swaps of the settled board that the cascade ends on.
    baked: Vec<(Swap, Strip)>,
    /// `None` if the cascade was too long to bake to its end.
    unbaked: Option<Vec<Swap>>,
}

impl Reel {
    fn read(answer: &Answer) -> Result<Self> {
        let (mut reel, mut pointer) = (Self::default(), None);
        let mut strips = vec![(Vec::new(), Vec::new())];
        for record in answer.records() {
            match record.tag {
                Tag::Word => reel.longest_word = record.number(0)?,
                Tag::Rows => reel.rows = lines(&record)?,
                Tag::Columns => reel.columns = lines(&record)?,
                Tag::Space => {
                    reel.space = record.each(|index| record.word(index, Effect::named))?
                }
                Tag::Falls => reel.falls = record.each(|index| record.number(index))?,
                Tag::Pointer => {
                    let cursor = record.word(0, Square::named)?;
                    pointer =
                        Some(Pointer { cursor, selection: record.word(1, Square::named).ok() });
                }
                Tag::Frame => {
                    let strip = strips.len() - 1;
                    let pointer = pointer.context("the build baked a frame without a cursor")?;
                    strips[strip].1.push(Frame::read(&record, pointer)?);
                }
                Tag::Swap => strips.push((swaps(&record)?, Vec::new())),
                Tag::Unbaked => reel.unbaked = Some(swaps(&record)?),
                Tag::Answer | Tag::Played | Tag::Refused => {}
            }
        }
        reel.cascade = strips.remove(0).1.into();
        for (swaps, frames) in strips {
            let strip = Strip::from(frames);
            reel.baked.extend(swaps.into_iter().map(|swap| (swap, strip.clone())));
        }
        Ok(reel)
    }

    /// Whether a later reel of the same board can build on this one, within bounded memory.
    fn is_worth_keeping(&self) -> bool {
        const MOST_BYTES: usize = 8 * 1024 * 1024;
        let bytes = |strip: &Strip| strip.first().map_or(0, |frame| frame.text.len() * strip.len());
        self.baked.iter().map(|(_, strip)| bytes(strip)).sum::<usize>() < MOST_BYTES
    }

    /// The swaps whose cascades are baked to their end, in both directions.
    fn whole(&self) -> impl Iterator<Item = &(Swap, Strip)> {
        let ends = |(_, strip): &&(Swap, Strip)| strip.last().is_some_and(|it| !it.is_moving());
        let ended = self.baked.iter().filter(ends);
        ended.clone().filter(move |(swap, _)| ended.clone().any(|it| it.0 == swap.reversed()))
    }
}

fn swaps(record: &Record<'_>) -> Result<Vec<Swap>> {
    record.each(|index| record.word(index, Swap::named))
}

fn lines(record: &Record<'_>) -> Result<Vec<Line>> {
    let numbers: Vec<usize> = record.each(|index| record.number(index))?;
    Ok(numbers
        .as_chunks()
        .0
        .iter()
        .map(|&[start, back, forth]| Line { start, back, forth })
        .collect())
}
