//! A bug in a rule shows as the compiler's own error, at the rule's line.

use std::fs;

use crate::sandbox::{OPENING, Sandbox, copy_package, kept};

/// Each bug goes off at one score, so that a single build of the library has them all.
const BUGS: &str = "
        if self.score == 100 { panic!(\"planted\") }
        if self.score == 200 { self.moves -= 99 }
        if self.score == 300 { self.moves = [0; 3][self.colours] }";

#[test]
#[ignore = "builds a copy of the package; `.ci/run` runs it"]
fn a_panic_an_overflow_and_a_bad_index_are_errors_of_const_evaluation() {
    let (mut sandbox, package) = (Sandbox::new(""), kept("bugs"));
    copy_package(&package);
    let (rule, opening) =
        ("src/engine/state/mod.rs", "fn earn(&mut self, mut points: u64, step: &mut Step) {");
    let source = fs::read_to_string(package.join(rule)).unwrap();
    let (before, after) = source.split_once(opening).unwrap();
    fs::write(package.join(rule), [before, opening, BUGS, after].concat()).unwrap();
    sandbox.set("META_CRUSH_STATE", sandbox.path("state.txt"));

    let (settled, moving) = ("B Y G\nG G Y\nR B R\n> input: up c1-c2", "R R R\nG B Y\nB Y G");
    for (bug, board, error) in [
        (1, settled, "evaluation panicked: planted"),
        (2, settled, "attempt to compute `29_u64 - 99_u64`, which would overflow"),
        (3, moving, "index out of bounds: the length is 3 but the index is 4"),
    ] {
        sandbox.write("state.txt", format!("{board}\n> score: {bug}00"));
        let arguments =
            ["check", "--offline", "--no-default-features", "--bin=meta-crush-renderer"];
        let ran = sandbox.cargo(&package, &arguments);
        let place = format!("{rule}:{}:", before.lines().count() + bug);
        assert!(ran.error.contains(&place), "no `{place}` in:\n{}", ran.error);
        assert_eq!(ran.error.matches("error[").count(), 1, "{}", ran.error);
        ran.fails(101, &format!("error[E0080]: {error}"));
    }

    // Only the bot comes to the bug.
    sandbox.write("state.txt", OPENING.replace("9009", "100") + "> input: hint");
    sandbox
        .cargo(&package, &["check", "--offline", "--no-default-features"])
        .fails(101, "a rule panicked");
}

#[test]
fn the_runner_quotes_the_rule_however_many_calls_led_to_it() {
    let calls = (1..=20).map(|call| format!("note: inside `call_{call}`\n --> rule.rs:{call}:1\n"));
    let rendered = format!("error[E0080]: planted\n{}", String::from_iter(calls));
    let error = serde_json::json!({
        "reason": "compiler-message",
        "message": { "level": "error", "message": "planted", "rendered": rendered },
    });
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.wrap_cargo(&format!("cat <<'END'\n{error}\nEND\nexit 101"));
    sandbox
        .run("step right")
        .fails(3, "planted\nnote: inside `call_19`\n --> rule.rs:19:1\nnote: inside `call_20`");
}
