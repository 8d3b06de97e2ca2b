//! From a seed and a grade to a level's file.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::figures::{BoardOutline, OUTLINES};
use super::mechanics::{MECHANICS, add_gift, complete_goals};
use super::playtest::{Tuning, Unsuitable, playtest};
use super::sketch::{Sketch, pick};
use crate::bot::OnProgress;
use crate::engine::read::Document;
use crate::engine::{Grade, Random};

// Mechanics and outlines are kept for a while, or those that pass most easily would crowd out the rest.
const DRAFTS_PER_THEME: usize = 60;
const DRAFTS_PER_OUTLINE: usize = 15;
const SWAPS_PER_LINE: usize = 12;

/// A finished level. Its `Display` is the level's file.
pub struct Design {
    pub(super) id: Option<String>,
    grade: Grade,
    draft: String,
    tuning: Tuning,
}

/// A new level of this grade. It depends on nothing but the seed and the grade.
pub fn generate(seed: u64, grade: Grade, progress: OnProgress<'_>) -> Design {
    let mut dice = Random { seed: seed ^ (grade as u64) << 60 };
    // A draft that fails late must not take the bar back.
    let furthest = AtomicUsize::new(0);
    let report = |done| progress(furthest.fetch_max(done, Ordering::Relaxed).max(done), 100);
    loop {
        let theme = theme(&mut dice);
        let mut weight = grade as usize + dice.below(2);
        let mut outline = OUTLINES[0];
        for count in 0..DRAFTS_PER_THEME {
            if count % DRAFTS_PER_OUTLINE == 0 {
                outline = pick(&mut dice, OUTLINES);
            }
            let Some(draft) = draft(&mut dice, &theme, outline, weight) else { continue };
            let Ok(level) = Document::read(&draft).map(|it| it.state.position) else { continue };
            match playtest(&level, grade, &report) {
                Ok(tuning) => {
                    report(100);
                    return Design { id: None, grade, draft, tuning };
                }
                Err(Unsuitable::TooShort) => weight = (weight + 1).min(Sketch::HEAVIEST),
                Err(Unsuitable::TooLong) => weight = weight.saturating_sub(1),
                Err(Unsuitable::Other) => {}
            }
        }
    }
}

/// One mechanic or, more often, two: their places in [`MECHANICS`], in order.
fn theme(dice: &mut Random) -> Vec<usize> {
    let (leads, twists): (Vec<_>, Vec<_>) =
        (0..MECHANICS.len()).partition(|&index| MECHANICS[index].leads);
    let (one, others) = (pick(dice, &leads), pick(dice, &[&leads, &twists]));
    let other = pick(dice, others);
    if one == other { vec![one] } else { vec![one.min(other), one.max(other)] }
}

/// The text of a level without its moves, stars and solution.
fn draft(
    dice: &mut Random,
    theme: &[usize],
    outline: BoardOutline,
    weight: usize,
) -> Option<String> {
    let mut sketch = Sketch::new(dice, outline, weight);
    let mut tips = Vec::new();
    for &index in theme {
        tips.push((MECHANICS[index].lay)(&mut sketch)?);
    }
    add_gift(&mut sketch);
    complete_goals(&mut sketch);
    sketch.colour_in();

    // The name tells of one mechanic, and the tip of the other.
    let word = pick(sketch.dice, &MECHANICS[*theme.last()?].words);
    let (tip, seed) = (tips[0], sketch.dice.below(1_000_000));
    let (Sketch { colours, goals, terrain, .. }, (outline, ..)) = (&sketch, outline);
    let fields = format!(
        "> rules: saga\n> name: {word} {outline}\n> colours: {colours}\n> seed: {seed}\n\
         {terrain}> finale: on\n> goal: {goals}\n> tip: {tip}\n"
    );
    Some(sketch.grid() + &fields)
}

impl fmt::Display for Design {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tuning { moves, stars: [one, two, three], solution } = &self.tuning;
        out.write_str(&self.draft)?;
        if let Some(id) = &self.id {
            writeln!(out, "> id: {id}")?;
        }
        writeln!(out, "> moves: {moves}\n> stars: {one} {two} {three}")?;
        for swaps in solution.chunks(SWAPS_PER_LINE) {
            write!(out, "> solution:")?;
            swaps.iter().try_for_each(|swap| write!(out, " {swap}"))?;
            writeln!(out)?;
        }
        writeln!(out, "// grade: {}", self.grade.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::{Runs, remaining};
    use crate::engine::{Cell, Form, Piece, Square, State};

    #[test]
    fn every_draft_is_a_symmetric_level_with_work_to_do_and_a_short_tip() {
        let (mut dice, mut drafted) = (Random { seed: 1 }, [0; MECHANICS.len()]);
        for count in 0..3_000 {
            let (theme, outline) = (theme(&mut dice), pick(&mut dice, OUTLINES));
            let weight = count % (Sketch::HEAVIEST + 1);
            let Some(text) = draft(&mut dice, &theme, outline, weight) else { continue };
            theme.iter().for_each(|&index| drafted[index] += 1);
            let document = Document::read(&text).unwrap_or_else(|it| panic!("{it}\n{text}"));
            let State { position, notes, .. } = document.state;
            let (board, goals) = (position.board, position.goals.as_slice());
            let look = |at| match board.cell(at) {
                Cell { piece: Piece::Gem(_, form), jelly, .. } => (Piece::Empty, form, jelly),
                Cell { piece, jelly, .. } => (piece, Form::Plain, jelly),
            };
            let mirror = |at: Square| Square { column: board.size().width() - 1 - at.column, ..at };
            assert!(board.size().squares().all(|at| look(at) == look(mirror(at))), "{text}");
            assert!(Runs::on(&board).is_empty(), "{text}");
            assert!((1..=3).contains(&goals.len()), "{text}");
            assert!(goals.iter().all(|&goal| remaining(&position, goal) > 0), "{text}");
            assert!((1..=76).contains(&notes.tip.as_str().len()), "{text}");
        }
        assert!(drafted.iter().all(|&times| times > 100), "{drafted:?}");
    }
}
