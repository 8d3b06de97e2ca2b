//! From a seed and a grade to a level's file.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::figures::{BoardOutline, OUTLINES};
use super::mechanics::{Recipe, add_gift, complete_goals};
use super::playtest::{MOVES, Tuning, Unsuitable, playtest};
use super::sketch::{Sketch, pick};
use super::tips;
use crate::bot::OnProgress;
use crate::engine::read::Document;
use crate::engine::{Grade, Mechanic, Random};

// Mechanics and outlines are kept for a while, or those that pass most easily would crowd out the rest.
const DRAFTS_PER_THEME: usize = 60;
const DRAFTS_PER_OUTLINE: usize = 15;
/// How many rounds of drafts the mechanics get that someone asked for. Some never fit together.
const TRIES_PER_WISH: usize = 30;
/// Drafts grow only until they are long enough, so a varied level is asked to be longer by up to this.
const MOST_EXTRA_MOVES: usize = 8;
const SWAPS_PER_LINE: usize = 12;

/// A finished level. Its `Display` is the level's file.
pub struct Design {
    pub(super) id: Option<String>,
    grade: Grade,
    draft: String,
    tuning: Tuning,
}

/// A new level, which depends on nothing but the arguments. With no `mechanics` it chooses its own.
/// `None` if it finds no level that has them all.
pub fn generate(
    seed: u64,
    grade: Grade,
    mechanics: &[Mechanic],
    progress: OnProgress<'_>,
) -> Option<Design> {
    let wanted = Vec::from_iter(Mechanic::ALL.iter().copied().filter(|it| mechanics.contains(it)));
    let mut designer = Designer::new(seed, grade, progress);
    designer.is_varied = true;
    if wanted.is_empty() {
        return Some(designer.with_any_theme());
    }
    let longer = designer.dice.below(MOST_EXTRA_MOVES + 1);
    (0..TRIES_PER_WISH).find_map(|tries| designer.with(&wanted, longer.saturating_sub(2 * tries)))
}

/// What [`generate`] does for a date: its lengths and tips are less varied, and stay as they are.
pub fn daily_design(seed: u64, grade: Grade, progress: OnProgress<'_>) -> Design {
    Designer::new(seed, grade, progress).with_any_theme()
}

struct Designer<'a> {
    dice: Random,
    grade: Grade,
    is_varied: bool,
    progress: OnProgress<'a>,
    /// A draft that fails late must not take the bar back.
    furthest: AtomicUsize,
}

impl<'a> Designer<'a> {
    fn new(seed: u64, grade: Grade, progress: OnProgress<'a>) -> Self {
        let dice = Random { seed: seed ^ (grade as u64) << 60 };
        Self { dice, grade, is_varied: false, progress, furthest: AtomicUsize::new(0) }
    }

    fn with_any_theme(&mut self) -> Design {
        loop {
            let theme = theme(&mut self.dice);
            let longer = if self.is_varied { self.dice.below(MOST_EXTRA_MOVES + 1) } else { 0 };
            if let Some(design) = self.with(&theme, longer) {
                return design;
            }
        }
    }

    /// The first draft to pass, of those that take `longer` than the fewest moves by so many.
    fn with(&mut self, theme: &[Mechanic], longer: usize) -> Option<Design> {
        let Self { ref mut dice, grade, is_varied, progress, ref furthest } = *self;
        let report = |done| progress(furthest.fetch_max(done, Ordering::Relaxed).max(done), 100);
        let mut weight = grade as usize + dice.below(2);
        let mut outline = OUTLINES[0];
        for count in 0..DRAFTS_PER_THEME {
            if count % DRAFTS_PER_OUTLINE == 0 {
                outline = pick(dice, OUTLINES);
            }
            let Some(draft) = draft(dice, theme, outline, weight, is_varied) else { continue };
            let Ok(level) = Document::read(&draft).map(|it| it.state.position) else { continue };
            match playtest(&level, grade, MOVES.start() + longer as u64, &report) {
                Ok(tuning) => {
                    report(100);
                    return Some(Design { id: None, grade, draft, tuning });
                }
                Err(Unsuitable::TooShort) => weight = (weight + 1).min(Sketch::HEAVIEST),
                Err(Unsuitable::TooLong) => weight = weight.saturating_sub(1),
                Err(Unsuitable::Other) => {}
            }
        }
        None
    }
}

/// One mechanic or, more often, two, in the order in which they are laid.
fn theme(dice: &mut Random) -> Vec<Mechanic> {
    let (leads, twists): (Vec<_>, Vec<_>) =
        Mechanic::ALL.iter().partition(|&&it| Recipe::of(it).leads);
    let (one, others) = (pick(dice, &leads), pick(dice, &[&leads, &twists]));
    let both: [Mechanic; 2] = [one, pick(dice, others)];
    Mechanic::ALL.iter().copied().filter(|it| both.contains(it)).collect()
}

/// The text of a level without its moves, stars and solution.
fn draft(
    dice: &mut Random,
    theme: &[Mechanic],
    outline: BoardOutline,
    weight: usize,
    is_varied: bool,
) -> Option<String> {
    let mut sketch = Sketch::new(dice, outline, weight);
    let tips: Option<Vec<_>> = theme.iter().map(|&it| (Recipe::of(it).lay)(&mut sketch)).collect();
    let tips = [&tips?[..1], &tips::about(theme[0])].concat();
    add_gift(&mut sketch);
    complete_goals(&mut sketch);
    sketch.colour_in();

    // The name tells of one mechanic, and the tip of the other.
    let word = pick(sketch.dice, &Recipe::of(*theme.last()?).words);
    let tip = if is_varied { pick(sketch.dice, &tips) } else { tips[0] };
    let seed = sketch.dice.below(1_000_000);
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
        let (mut dice, mut drafted) = (Random { seed: 1 }, [0; Mechanic::ALL.len()]);
        for count in 0..3_000 {
            let (theme, outline) = (theme(&mut dice), pick(&mut dice, OUTLINES));
            let weight = count % (Sketch::HEAVIEST + 1);
            let Some(text) = draft(&mut dice, &theme, outline, weight, true) else { continue };
            theme.iter().for_each(|&it| drafted[it as usize] += 1);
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
