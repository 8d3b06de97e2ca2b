//! What the build script does for a level's designer. The searches run here, natively, and only
//! the keys that they find go on to const evaluation, which proves them.

mod rating;
mod supply;
mod terrain;
pub mod warnings;

use super::owned_job::{OwnedJob, Rehearsed};
use crate::bot::rate::{MOST_MOVES, fit_moves};
use crate::bot::{self, OnProgress};
use crate::engine::read::{Document, Read, Refusal, Scan, refusal, refuse};
use crate::engine::rules::{Refused, remaining};
use crate::engine::{Ending, Field, Goal, Goals, Grade, Key, Mechanic, Mode, Rules};
use crate::wire::job::{AnswerKind, FITTED_MOVES, Request};
use crate::wire::order::{Day, words};

const SOLVE_IT: &str = "`meta-crush solve --write FILE` searches for one that wins";

/// The file of a day's level.
pub(super) fn daily(Day { year, month, day }: Day, progress: OnProgress<'_>) -> String {
    bot::daily(year, month, day, progress).to_string()
}

/// The answer when the generator has given up.
pub(super) fn not_generated(grade: Grade, mechanics: &[Mechanic]) -> OwnedJob {
    let cause = format!("found no {grade} level with all of: {}", words(mechanics));
    let help = "ask for fewer mechanics, or try another grade or seed";
    OwnedJob::Say(AnswerKind::Unsolved, format!("error: {cause}\n = help: {help}\n"))
}

/// A file that has been read, and what messages call it.
pub(super) struct LevelText<'text> {
    pub name: &'text str,
    pub text: &'text str,
    pub document: Document<'text>,
}

impl<'text> LevelText<'text> {
    pub fn check(&self) -> Read<'text, OwnedJob> {
        let mut play = Rehearsed::new(Request::Check, &self.document.state);
        play.rehearsal.play(self.document.input())?;
        let mut lines = self.document.passed_over();
        play.text = terrain::list(&self.document.state.position.terrain);
        play.text.extend(
            std::iter::from_fn(|| lines.take())
                .map(|(number, text)| format!("passed over: line {number}: {}\n", text.as_str())),
        );
        self.finish_with_warnings(play)
    }

    /// With a `grade`, it first finds the moves for that, and rates the level with those.
    pub fn rate(&self, grade: Option<Grade>, progress: OnProgress<'_>) -> Read<'text, OwnedJob> {
        let (mut play, mut position) = (self.begin(Request::Rate)?, self.document.state.position);
        if let Some(grade) = grade {
            position.moves = self.moves_for(grade)?;
            play.text = format!("{FITTED_MOVES}{}\n", position.moves);
        }
        let mut rating = bot::rate(&position, progress);
        if let Some(grade) = grade {
            rating.moves[grade as usize] = Some(position.moves);
        }
        play.text += &rating::report(&rating);
        self.finish_with_warnings(play)
    }

    fn moves_for(&self, grade: Grade) -> Read<'text, u64> {
        let position = &self.document.state.position;
        if !position.mode.facts().counts_moves {
            let cause = "this mode counts no moves, so they cannot give it a grade";
            refuse!(self.place_of(Field::Mode), [cause], ["drop this line, or `--grade`"]);
        }
        fit_moves(position, grade).ok_or(refusal!(
            self.place_of(Field::Goal),
            ["no number of moves from 1 to ", MOST_MOVES, " makes this level ", grade.name()],
            ["change the goal, or choose a grade that `meta-crush rate FILE` suggests moves for"]
        ))
    }

    pub fn solve(&self) -> Read<'text, OwnedJob> {
        let Some(mut play) = self.search(Request::Solve)? else { return Ok(self.unsolved()) };
        play.rehearsal.keys.push(Key::Settle);
        play.finish(self.top())
    }

    /// The level's own solution if that will do, and else the best that a search finds.
    pub fn mend(&self) -> Read<'text, OwnedJob> {
        // The saga's tests ask each solution to show that three stars can be had.
        let is_saga =
            self.document.state.notes.id.is_some_and(|it| it.to_string().starts_with("saga-"));
        let enough = if is_saga && self.document.state.position.stars.is_some() { 3 } else { 1 };
        let mut best = self.own_solution(Request::Mend).ok();
        if best.as_ref().map_or(0, stars) < enough {
            let found = self.search(Request::Mend)?;
            best = found.into_iter().chain(best).max_by_key(stars);
        }
        let Some(mut play) = best else { return Ok(self.unsolved()) };
        if stars(&play) < enough {
            let shortfall = refusal!(
                self.place_of(Field::Stars),
                ["no line was found that earns three stars"],
                ["lower the third score; `meta-crush rate FILE` suggests one"]
            );
            play.warnings = self.warning(&shortfall);
        }
        if play.rehearsal.keys.is_empty() {
            play.rehearsal.keys.push(Key::Settle);
        }
        self.finish_with_warnings(play)
    }

    /// For [`Request::Prove`] and [`Request::Generate`], to which every warning is an error. Advice is not.
    pub fn prove(&self, request: Request) -> Read<'text, OwnedJob> {
        let mut faults = warnings::of(&self.document, self.text);
        match self.own_solution(request) {
            Ok(mut play) if faults.is_empty() => {
                play.text = if request == Request::Generate { self.text } else { "" }.into();
                play.warnings.extend(self.short_of_stars(&play).map(|it| self.warning(&it)));
                return self.finish_with_warnings(play);
            }
            Ok(_) => {}
            Err(fault) => faults.push(fault),
        }
        Ok(OwnedJob::Say(AnswerKind::Refused, self.errors(&faults)))
    }

    fn short_of_stars(&self, win: &Rehearsed) -> Option<Refusal<'text>> {
        let ([.., three], score) =
            (self.document.state.position.stars?, win.rehearsal.game.position().score);
        (score < three).then(|| refusal!(
            self.place_of(Field::Stars),
            ["the solution scores ", score, ", and does not reach the third star at ", three],
            ["delete the solution and run `meta-crush solve --write FILE`, or lower that score"]
        ))
    }

    /// Refuses a game that is no level.
    fn begin(&self, request: Request) -> Read<'text, Rehearsed> {
        let position = &self.document.state.position;
        if position.goals.is_empty() {
            let help = if position.rules == Rules::Classic {
                "add `> rules: saga` and a line such as `> goal: score 5000`"
            } else if position.mode == Mode::Duel {
                "drop the duel's lines, and add one such as `> goal: score 5000`"
            } else if position.mode == Mode::Survival {
                "drop survival's lines, and add one such as `> goal: score 5000`"
            } else {
                "add a line such as `> goal: score 5000`"
            };
            refuse!(self.top(), ["this game has no goal, so there is nothing to win"], [help]);
        }
        Ok(Rehearsed::new(request, &self.document.state))
    }

    /// Plays a winning line, if the solver finds one.
    fn search(&self, request: Request) -> Read<'text, Option<Rehearsed>> {
        let mut play = self.begin(request)?;
        play.rehearsal.settle(self.top())?;
        let Some(line) = bot::winning_line(play.rehearsal.game.phase()) else { return Ok(None) };
        for swap in line {
            play.rehearsal.press(Key::Swap(swap), self.top())?;
        }
        play.rehearsal.settle(self.top())?;
        Ok(Some(play))
    }

    /// Plays the level's `> solution:`, and refuses one that does not win.
    fn own_solution(&self, request: Request) -> Read<'text, Rehearsed> {
        let (mut play, mut keys) = (self.begin(request)?, self.document.solution());
        let (rehearsal, mut refused) = (&mut play.rehearsal, None);
        while let Some(key) = keys.take_plain()? {
            let outcome = rehearsal.press(key, keys.place())?;
            if let Some(why) = rehearsal.game.refused(key, outcome) {
                refused.get_or_insert(refused_swap(why, rehearsal.swaps.len() + 1, keys.place()));
            }
        }
        if rehearsal.keys.is_empty() {
            refuse!(self.place_of(Field::Solution), ["this level has no solution"], [SOLVE_IT]);
        }
        rehearsal.settle(keys.place())?;
        if let Some(Ending::Won { .. }) = rehearsal.game.phase().ending() {
            return Ok(play);
        }
        let (end, mut left) = (rehearsal.game.position(), Goals::NONE);
        for &goal in end.goals.as_slice() {
            if let count @ 1.. = remaining(end, goal) {
                left.add(Goal { count, ..goal });
            }
        }
        let why = rehearsal.game.phase().ending().map(|it| format!(" ({it})")).unwrap_or_default();
        let cause = format!("the solution ends without a win{why}; still to do: {left}");
        Err(refused.unwrap_or(refusal!(keys.place(), [cause.as_str()], [SOLVE_IT])))
    }

    fn unsolved(&self) -> OwnedJob {
        let reasons = self.errors(&warnings::hopeless(&self.document, self.text));
        let message = format!("no winning line found within {}\n{reasons}", bot::SEARCH_BUDGET);
        OwnedJob::Say(AnswerKind::Unsolved, message)
    }

    fn finish_with_warnings(&self, mut play: Rehearsed) -> Read<'text, OwnedJob> {
        let all = [warnings::of, warnings::advice].map(|find| find(&self.document, self.text));
        play.warnings.extend(all.iter().flatten().map(|it| self.warning(it)));
        play.finish(self.top())
    }

    fn errors(&self, faults: &[Refusal<'_>]) -> String {
        faults.iter().map(|fault| fault.message(self.name).as_str().to_owned()).collect()
    }

    fn warning(&self, doubt: &Refusal<'_>) -> String {
        doubt.message(self.name).as_str().replacen("error", "warning", 1)
    }

    fn top(&self) -> Scan<'text> {
        Scan::new(self.text).top()
    }

    /// A field's value, or the file's end if it has no such line.
    fn place_of(&self, field: Field) -> Scan<'text> {
        self.document.fields.get(field).unwrap_or(Scan::new(self.text).trim_end("\r\n").after())
    }
}

/// 0 if it is no win.
fn stars(play: &Rehearsed) -> u64 {
    if let Some(Ending::Won { stars }) = play.rehearsal.game.phase().ending() { stars } else { 0 }
}

fn refused_swap(refused: Refused, number: usize, place: Scan<'_>) -> Refusal<'_> {
    let (swap, why) = match refused {
        Refused::Illegal(swap, why) => (swap, why.to_string()),
        Refused::Over(swap, ending) => (swap, format!("the game is over ({ending})")),
    };
    let cause = format!("swap {number} of the solution, {swap}, is refused: {why}");
    refusal!(place, [cause.as_str()], [SOLVE_IT])
}
