//! `--source`: a checkout's rules, as they are saved.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{OPENING, PACKAGE, RUNNER, Ran, Sandbox, copy_package, frame};

const PAGE: &str = include_str!("../../docs/live-rules.md");
const FOUR: &str = "R R G R\nG B R Y\nB Y B G\n> rules: saga\n> refill: off\n> moves: 9\n";
const STRIPED: &str = "G B Y G\nR R- G R\nB Y R B\n> rules: saga\n> refill: off\n";
/// For each edit of the page: a board, keys, and what only the edited rules make of them.
const EFFECTS: [(&str, &str, &str); 5] = [
    (OPENING, "a1-b1", "> moves: 26"),
    ("B Y G\nG G Y\nR R B\n> refill: off", "c1-c2 settle", "|      ( )|"),
    (FOUR, "c1-c2", "@"),
    (STRIPED, "c2-c3", "> score: 600"),
    (FOUR, "c1-c2", "> moves: 13"),
];

/// Each with its file, the lines before and the lines after.
fn edits() -> Vec<(&'static str, String, String)> {
    let parts = Vec::from_iter(PAGE.split("```"));
    let edit = |pair: &[&'static str]| {
        let diff = pair.get(1)?.strip_prefix("diff\n")?;
        let without = |sign| {
            let kept = diff.lines().filter(|it| !it.starts_with(sign));
            String::from_iter(kept.flat_map(|it| [&it[1..], "\n"]))
        };
        Some((pair[0].split('`').rfind(|it| it.ends_with(".rs"))?, without('+'), without('-')))
    };
    parts.chunks(2).filter_map(edit).collect()
}

fn checkout(sandbox: &Sandbox) -> PathBuf {
    copy_package(&sandbox.path("checkout"));
    sandbox.path("checkout")
}

/// Saves the file with `old` made `new`, as an editor does.
fn save(checkout: &Path, file: &str, old: &str, new: &str) {
    let source = fs::read_to_string(Path::new(PACKAGE).join(file)).unwrap();
    assert_eq!(source.matches(old).count(), 1, "{file}: {old}");
    fs::write(checkout.join("saved"), source.replace(old, new)).unwrap();
    fs::rename(checkout.join("saved"), checkout.join(file)).unwrap();
}

#[test]
fn each_edit_of_the_page_has_its_lines_in_the_engine() {
    let (sandbox, edits) = (Sandbox::without_stage(""), edits());
    assert_eq!(edits.len(), EFFECTS.len());
    fs::create_dir_all(sandbox.path("src/engine/rules")).unwrap();
    edits.iter().for_each(|(file, old, new)| save(&sandbox.path(""), file, old, new));
}

#[test]
fn a_checkout_that_is_not_named_is_not_played_and_the_runner_says_so() {
    let sandbox = Sandbox::new(OPENING);
    let (checkout, (file, old, new)) = (checkout(&sandbox), edits().remove(0));
    save(&checkout, file, &old, &new);
    let mut runner = sandbox.command(RUNNER);
    let ran = Ran::of(
        runner.args(["step", "a1-b1"]).current_dir(&checkout).env_remove("CARGO_MANIFEST_DIR"),
    );
    assert!(ran.error.contains("this plays its own rules"), "{}", ran.error);
    assert_eq!(ran.succeeds(), frame(OPENING, "a1-b1"));
    sandbox.run("--source . step").fails(2, "no checkout");
}

/// One test, since a stage for edited rules takes long to set.
#[test]
#[ignore = "builds a copy of the package; `.ci/run` runs it"]
fn each_edit_does_what_the_page_says_and_a_broken_rule_loses_no_game() {
    let sandbox = Sandbox::new("");
    let checkout = checkout(&sandbox);
    for ((file, old, new), (board, keys, effect)) in edits().into_iter().zip(EFFECTS) {
        sandbox.write("state.txt", board);
        save(&checkout, file, &old, &new);
        let edited = sandbox.run(&format!("--source checkout step {keys}")).succeeds();
        assert!(edited.contains(effect) && !frame(board, keys).contains(effect), "{new}{edited}");
        save(&checkout, file, &old, &old);
    }

    let (file, old, new) = edits().remove(0);
    sandbox.write("state.txt", OPENING);
    let mut game = sandbox.launch("--source checkout", (120, 30));
    game.wait_for("Moves 27");
    save(&checkout, file, &old, &old.replace("is_legal", "is_lawful"));
    game.wait_for("error[E0425]");
    game.send(" h ");
    save(&checkout, file, &old, &new);
    game.wait_for("Moves 26");
    game.wait_for("Rules edited");

    save(&checkout, file, &old, &format!("while swap.to.row < 99 {{}}\n{old}"));

    game.wait_for("--> src/engine/rules/phase.rs");
    game.send(" h ");
    save(&checkout, "src/engine/key.rs", "pub enum Key {", "pub enum  Key {");
    game.wait_for("start it again");
    game.quit();
    assert!(
        sandbox.state().contains("> moves: 26") && sandbox.state().contains(" left"),
        "{}",
        sandbox.state()
    );
}
