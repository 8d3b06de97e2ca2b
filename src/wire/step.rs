//! A [`Step`] as a section. Only the columns that it touched take any room, or any work.

use super::section::{Section, Tag};
use crate::engine::board::lanes::{LANE, Lanes};
use crate::engine::kit::{Text, each, put};
use crate::engine::{Area, Blasts, Credits, Event, Paths, Square, Step};

/// Enough for a step that touches and moves everything.
pub const fn room(width: usize, height: usize) -> usize {
    120 + 4 * width * (2 + height / 4) + 4 * width * height + size_of::<(Blasts, Credits)>()
}

pub const fn write<const N: usize>(out: &mut Text<N>, step: &Step) {
    put!(out, Tag::Step, ' ', step.event.name(), ' ', step.points, ' ', step.round);
    write_area(out, step.fell);
    write_area(out, step.fired);
    write_area(out, step.hit);
    write_area(out, step.made);
    out.push(b' ');
    each!(index, 0..4 * step.moved.len, { out.push(b'a' + step.moved.ends[index]) });
    // Most steps end here.
    if step.blasts.0.len + step.credits.0.len > 0 || step.shots | step.spare_moves > 0 {
        put!(out, ' ', step.shots, ' ', step.spare_moves);
        put!(out, ' ', &step.blasts.0, ' ', &step.credits.0);
    }
    out.push(b'\n');
}

pub fn read(section: &mut Section<'_>) -> Option<Step> {
    let mut step = Step {
        event: section.word(Event::named)?,
        points: section.number()?,
        round: section.number()?,
        fell: section.word(read_area)?,
        fired: section.word(read_area)?,
        hit: section.word(read_area)?,
        made: section.word(read_area)?,
        moved: section.word(read_paths)?,
        ..Step::BLANK
    };
    if section.has_more() {
        (step.shots, step.spare_moves) = (section.number()?, section.number()?);
        step.blasts.0.extend(section.words.next()?.as_bytes());
        step.credits.0.extend(section.words.next()?.as_bytes());
    }
    Some(step)
}

/// Each column as a capital, then a letter from `a` to `p` for each four rows: a bit for each row.
const fn write_area<const N: usize>(out: &mut Text<N>, mut area: Area) {
    out.push(b' ');
    while let Some((column, rows)) = area.pop_column() {
        out.push(b'A' + column as u8);
        let pairs = rows | rows >> (LANE - 1);
        let mut fours = pairs | pairs >> (2 * LANE - 2);
        while fours != 0 {
            out.push(b'a' + (fours & 0xf) as u8);
            fours >>= 4 * LANE;
        }
    }
}

fn read_area(word: &[u8]) -> Option<Area> {
    let mut area = Area::NONE;
    for letters in word.chunk_by(|_, next| next.is_ascii_lowercase()) {
        let [column @ b'A'..=b'Z', fours @ ..] = letters else { return None };
        for (index, four) in fours.iter().enumerate() {
            let bits = Lanes::from(four - b'a');
            let rows = (0..4).map(|row| (bits >> row & 1) << (row * LANE)).sum::<Lanes>();
            area.add_rows((column - b'A').into(), rows.checked_shl((4 * LANE * index) as u32)?);
        }
    }
    Some(area)
}

fn read_paths(word: &[u8]) -> Option<Paths> {
    let (ends, []) = word.as_chunks::<4>() else { return None };
    let number = |letter: u8| letter.is_ascii_lowercase().then(|| usize::from(letter - b'a'));
    let square = |column: u8, row: u8| Some(Square { column: number(column)?, row: number(row)? });
    let mut paths = Paths::NONE;
    for &[a, b, c, d] in ends {
        paths.add(square(a, b)?, square(c, d)?);
    }
    Some(paths)
}
