//! Through `scripts/lesson`, each starter fails for its own reason and each solution passes.

use std::fs;

use crate::page::LESSON;
use crate::reader::{Reader, docs};

/// Each exercise, and the error that its starter must begin with.
const EXERCISES: [(&str, &str); 12] = [
    ("01-print.rs", "error[E0015]: cannot call non-const function `count`"),
    ("02-loops.rs", "error[E0015]: cannot use `for` loop"),
    ("03-text.rs", "error[E0080]: evaluation panicked: wanted `1,234,567`, got `1234567`"),
    ("04-errors.rs", "error[E0080]: evaluation panicked: wanted `c2 has an unknown gem`"),
    ("05-tests.rs", "error[E0080]: evaluation panicked: the column is wrong"),
    ("06-phases.rs", "error[E0599]: no variant"),
    ("07-cost.rs", "error[E0080]: evaluation panicked: the two counts differ"),
    ("08-input.rs", "error[E0015]: cannot call non-const function `std::fs::read_to_string"),
    ("09-generics.rs", "error[E0015]: cannot call non-const associated function `<R as Rules>"),
    ("10-floats.rs", "error[E0015]: cannot call non-const method `f64::<impl f64>::powi`"),
    ("11-unsafe.rs", "method `Cell::<u64>::set` in constant functions"),
    ("12-rival.rs", "error[E0080]: evaluation panicked: wanted `c6-c7`, got `d7-d8`"),
];

/// Puts the solution where the reader works, and gives its path.
pub fn solve(reader: &Reader, number: usize) -> String {
    let name = EXERCISES[number - 1].0;
    let work = format!("work/{name}");
    reader.write(&work, &reader.read(&format!("solutions/{name}")));
    work
}

#[test]
fn each_step_has_a_starter_a_hint_and_a_solution() {
    assert_eq!(LESSON.matches("**Exercise.**").count(), EXERCISES.len());
    for folder in ["lesson/starters", "lesson/solutions"] {
        assert_eq!(fs::read_dir(docs().join(folder)).unwrap().count(), EXERCISES.len());
    }
    let reader = Reader::new();
    for number in 1..=EXERCISES.len() {
        let hint = reader.lesson(&format!("hint {number}"));
        hint.succeeds_with(&format!("## {number}. "));
        assert_eq!(hint.printed.matches("## ").count(), 1, "{}", hint.printed);
    }
    reader.lesson("solution 1").succeeds_with("\n+const fn count(");
}

#[test]
fn each_starter_fails_for_its_own_reason() {
    let reader = Reader::new();
    for (number, (name, error)) in (1..).zip(EXERCISES) {
        let ran = reader.lesson(&format!("{number}"));
        ran.fails_with(&format!("Edit work/{name}"));
        assert!(ran.printed.lines().next().unwrap().contains(error), "{}", ran.printed);
    }
}

#[test]
fn each_solution_passes_with_no_warning() {
    let reader = Reader::new();
    let mut wanted = String::new();
    for number in 1..=EXERCISES.len() {
        solve(&reader, number);
        wanted += &format!("Exercise {number} passes.\n");
    }
    let ran = reader.lesson("");
    ran.succeeds_with("That is all of them.");
    assert!(ran.printed.starts_with(&wanted), "{}", ran.printed);
}

#[test]
fn checking_them_all_stops_at_the_first_that_fails() {
    let reader = Reader::new();
    solve(&reader, 1);
    let ran = reader.lesson("");
    ran.fails_with("Exercise 2 does not pass yet.");
    assert!(!ran.printed.contains("Exercise 3"), "{}", ran.printed);
}

#[test]
fn half_of_a_task_in_two_parts_is_not_enough() {
    let reader = Reader::new();
    for (number, done, undone, error) in [
        (1, "index < row", "index <= row", "index out of bounds"),
        (4, r#""{}", message.as_str()"#, r#""no""#, "with: b1 has an unknown gem"),
        (5, ".str(letters)", "", "with: ...GY"),
        (9, "const { assert!", "{ assert!", "with: there must be a swap"),
        (11, ">> 62", ">> 61", "expected a valid enum tag"),
    ] {
        reader.edit(&solve(&reader, number), done, undone);
        reader.lesson(&format!("{number}")).fails_with(error);
    }
}

#[test]
fn a_changed_check_does_not_pass() {
    let reader = Reader::new();
    reader.edit(&solve(&reader, 1), "== 3", "> 0");
    reader.lesson("1").fails_with("The check at the end of the file differs");
}

#[test]
fn a_wrong_argument_is_refused() {
    let reader = Reader::new();
    reader.lesson("13").fails_with("There is no exercise 13.");
    reader.lesson("hint 0").fails_with("There is no exercise '0'.");
    reader.lesson("hint").fails_with("show its hint");
}
