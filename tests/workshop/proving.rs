//! `prove`, `solve`, `generate` and `rate`: what each answers, and why it refuses.

use meta_crush_saga::engine::playback::prove;
use meta_crush_saga::engine::{Aim, Grade};
use meta_crush_saga::wire::{AnswerKind, Request, Subject};

use crate::{answer, ask, causes};

/// Of its legal swaps, `c2-c1` clears red and `c4-c3` does not.
const PUZZLE: &str = "R R G\nB Y R\nG G B\nY B G\n> rules: saga\n> refill: off\n> goal: R 3\n";

#[track_caller]
fn refusals(level: &str) -> Vec<String> {
    let answer = ask(Request::Prove, level);
    assert_eq!(answer.kind, AnswerKind::Refused, "{}", answer.text);
    causes(&answer.text)
}

#[test]
fn check_says_so_if_a_saga_game_has_no_goal() {
    let report = ask(Request::Check, &PUZZLE.replace("> goal: R 3\n", "")).text;
    assert!(report.ends_with("keys to play: 0\ngoals: none\n"), "{report}");
}

#[test]
fn a_proof_says_what_the_solution_earns() {
    let proof = ask(Request::Prove, &format!("{PUZZLE}> moves: 2\n> solution: c2-c1"));
    assert_eq!(proof.text, "wins in 1 swap, with 3060 points and 1 star\n");
}

#[test]
fn a_proof_warns_if_it_does_not_reach_the_third_star() {
    let with = |three| {
        ask(Request::Prove, &format!("{PUZZLE}> moves: 1\n> solution: c2-c1\n> stars: 1 2 {three}"))
    };
    assert_eq!(with(60).warnings, "");
    assert_eq!(with(61).kind, AnswerKind::Done);
    assert_eq!(
        causes(&with(61).warnings),
        ["10:10 the solution scores 60, and does not reach the third star at 61"]
    );
}

#[test]
fn a_game_with_no_goal_is_told_to_add_only_what_it_lacks() {
    let help = |fields| ask(Request::Rate, &format!("R G R\nB R Y\nG Y B\n{fields}")).text;
    assert!(help("").contains("help: add `> rules: saga` and a line"));
    assert!(help("> rules: saga").contains("help: add a line such as `> goal:"));
    assert!(help("> rules: saga\n> mode: duel").contains("help: drop the duel's lines"));
    assert!(help("> rules: saga\n> mode: survival").contains("help: drop survival's lines"));
}

#[test]
fn check_lists_portals_belts_and_cannons() {
    let terrain = "> portal: a4-c1\n> belt: a2..c2\n> cannon: a & 3, b R- 1";
    let report = ask(Request::Check, &format!("{PUZZLE}{terrain}")).text;
    let listed = "goals: R 3\nportal: from a4 to c1\nbelt: a2 b2 c2, then back to a2\n\
                  cannon: column a loads & every 3 swaps\ncannon: column b loads R- every swap\n";
    assert!(report.ends_with(listed), "{report}");
}

#[test]
fn advice_fails_no_proof() {
    let proof = ask(Request::Prove, &format!("{PUZZLE}> belt: a4 c4 b4\n> solution: c2-c1"));
    assert_eq!(proof.kind, AnswerKind::Done);
    assert_eq!(causes(&proof.warnings), ["8:9 this belt jumps from a4 to c4"]);
}

#[test]
fn a_failed_proof_names_the_place_and_the_cause() {
    let with = |lines: &str| refusals(&format!("{PUZZLE}{lines}"));
    assert_eq!(with("> solution:"), ["8:12 this level has no solution"]);
    assert_eq!(with("> moves: 1"), ["8:11 this level has no solution"]);
    assert_eq!(
        with("> solution: c4-c3\n> solution: a1-a2 a3-a4"),
        ["9:13 swap 2 of the solution, a1-a2, is refused: `.` on a1 cannot move (empty)"]
    );
    assert_eq!(
        with("> solution: a1-c3"),
        ["8:13 swap 1 of the solution, a1-c3, is refused: the squares are not neighbours"]
    );
    assert_eq!(
        with("> moves: 1\n> solution: c4-c3 c2-c1"),
        ["9:19 swap 2 of the solution, c2-c1, is refused: the game is over (out of moves)"]
    );
    assert_eq!(
        with("> moves: 1\n> solution: c4-c3"),
        ["9:13 the solution ends without a win (out of moves); still to do: R 3"]
    );
    assert_eq!(
        refusals("R G R\nB R Y\nG Y B"),
        ["1:1 this game has no goal, so there is nothing to win"]
    );
}

#[test]
fn the_longest_list_of_goals_fits_in_a_message() {
    let goal = |aim: &Aim| match aim.is_counted() {
        true => format!("{aim} {}", u64::MAX),
        false => aim.to_string(),
    };
    let goals = Vec::from_iter(Aim::ALL.iter().map(goal)).join(", ");
    let level = format!("X X X\nX~ X X\nX X X\n> rules: saga\n> goal: {goals}\n> solution: show");
    let last = refusals(&level).pop().unwrap();
    assert!(last.ends_with(&format!("no shuffle gives one); still to do: {goals}")), "{last}");
}

#[test]
fn a_winning_solution_is_no_proof_of_a_level_that_draws_a_warning() {
    let level = PUZZLE.replace("R 3", "R 3, jelly") + "> solution: c2-c1";
    assert_eq!(refusals(&level), ["7:14 the goal `jelly` is met already"]);
}

#[test]
fn a_vain_search_names_the_goal_that_cannot_be_met() {
    let unsolved = ask(Request::Solve, &PUZZLE.replace("R 3", "R 3, cherries 1"));
    assert_eq!(unsolved.kind, AnswerKind::Unsolved);
    assert_eq!(
        causes(&unsolved.text),
        ["7:14 the goal `cherries 1` cannot be met: at most 0 can be collected"]
    );
}

#[test]
fn mending_keeps_a_win_unless_a_level_of_the_saga_can_have_more_stars() {
    // The detour costs a spare move, and with it the third star.
    let slow = "R R G Y Y B\nB Y R G B Y\nG G B R Y G\n> rules: saga\n> refill: off\n> goal: R 3\n\
                > moves: 3\n> stars: 1 3000 6000\n> solution: f2-f1 c2-c1\n";
    assert_eq!(ask(Request::Mend, slow).text, "f2-f1 c2-c1\n");
    let saga = format!("{slow}> id: saga-61");
    let mended = ask(Request::Mend, &saga);
    assert_eq!((mended.text.as_str(), mended.warnings.as_str()), ("c1-c2\n", ""));
    let unmended = ask(Request::Mend, &saga.replace("6000", "90000"));
    assert_eq!(unmended.text, "f2-f1 c2-c1\n");
    assert_eq!(causes(&unmended.warnings), ["8:10 no line was found that earns three stars"]);
}

#[test]
fn a_proved_level_is_printed_whole_though_a_row_begins_with_a_bomb() {
    let level = "@ R G\nB Y R\n@ G B\n> rules: saga\n> goal: R 2\n> solution: a1-b1\n";
    assert_eq!(ask(Request::Generate, level).text, level);
    assert_eq!(ask(Request::Generate, &level.replace("a1-b1", "b2-c2")).kind, AnswerKind::Refused);
}

#[test]
fn a_generated_level_is_printed_with_its_proof_and_its_grade() {
    let subject = Subject::Generated { seed: 1, grade: Grade::Easy, mechanics: Vec::new() };
    let level = answer(Request::Generate, subject).text;
    assert!(ask(Request::Prove, &level).text.ends_with("3 stars\n"), "{level}");
    assert!(level.ends_with("// grade: easy\n"), "{level}");
}

#[test]
fn a_rating_has_the_figures_and_a_bar_for_each_count_of_moves() {
    let rating = ask(Request::Rate, &format!("{PUZZLE}> moves: 1")).text;
    let lines = Vec::from_iter(rating.lines());
    assert_eq!(lines[1..4], ["casual: 100%", "bot: 100%", "grade: easy"], "{rating}");
    assert!(lines[0].starts_with("random: ") && lines[0] != "random: 100%", "{rating}");
    assert_eq!(lines[4], "suggested moves: 1 for easy");
    assert_eq!(lines[lines.len() - 1], format!("      1   200    100%  {}", "#".repeat(40)));

    let hopeless = ask(Request::Rate, &PUZZLE.replace("R 3", "R 9"));
    assert!(hopeless.text.contains("grade: brutal\n") && hopeless.text.contains("won none of"));
    assert!(hopeless.warnings.contains("`R 9` cannot be met"));
}

#[test]
#[should_panic(expected = "this solution does not win the level")]
fn the_proof_that_tests_use_panics_at_a_losing_line() {
    prove("puzzle", &format!("{PUZZLE}> moves: 1\n> solution: c4-c3"));
}
