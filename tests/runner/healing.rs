//! A damaged stage is set anew, once.

use crate::sandbox::{OPENING, RUNNER, Ran, Sandbox, eventually, frame};

#[test]
#[ignore = "sets a stage six times; `.ci/run` runs it"]
fn a_damaged_stage_heals() {
    let sandbox = Sandbox::without_stage(OPENING);
    sandbox.run("step").succeeds();
    // Each has a key of its own: with an empty build script, the last frame is baked again.
    for (key, files, damage) in [
        ("a1", "-name '*.rlib' -o -name '*.rmeta'", "truncate -s 100"),
        ("b1", "-name Cargo.lock", "shred -n 0 -z -x"),
        ("c1", "-type f -name 'build?script?build*' -perm -u+x", "truncate -s 0"),
        ("d1", "-name target", "chmod -R a-x"),
        ("e1", "-name kit -prune", "rm -r"),
    ] {
        let line = format!("find cache* \\( {files} \\) -print -exec {damage} {{}} +");
        assert_ne!(Ran::of(sandbox.command("sh").args(["-c", &line])).out, "", "{line}");
        let ran = sandbox.run(&format!("step {key}"));
        assert!(ran.error.starts_with("Setting the stage"), "{line} did no harm");
        assert_eq!(ran.succeeds(), frame(OPENING, key), "{line}");
    }
}

#[test]
fn a_failure_is_tried_on_a_new_stage_once_and_then_only_reported() {
    let mut sandbox = Sandbox::without_stage(OPENING);
    // It notes whether each build finds the mark of an earlier one.
    sandbox.wrap_cargo(
        r#"for word; do case $word in */Cargo.toml) mark="$word.mark"; esac; done; [ "$mark" ] || exit
           [ -f "$mark" ] && printf 'old ' >> "$SANDBOX/log" || printf 'new ' >> "$SANDBOX/log"
           touch "$mark"; cat "$SANDBOX/error" >&2; exit 101"#,
    );
    for (error, builds) in [
        ("error: mismatched types at line 1", "new "),
        ("error: mismatched types at line 2", "old "),
        ("error: found invalid metadata", "old new "),
        ("error: found invalid metadata", "old "),
    ] {
        sandbox.write("error", error);
        sandbox.write("log", "");
        sandbox.run("step").fails(3, error);
        assert_eq!(sandbox.read("log"), builds, "{error}");
    }
}

#[test]
fn a_newcomer_sees_the_title_while_the_stage_is_set_and_is_told_if_that_fails() {
    let mut sandbox = Sandbox::without_stage("");
    sandbox.wrap_cargo(
        r#"[ "$1" = build ] || exec "$REAL" "$@"
           until [ -f "$SANDBOX/fail" ]; do sleep 0.02; done; echo 'error: no room' >&2; exit 101"#,
    );
    let mut game = sandbox.spawn(&[RUNNER], (80, 24));
    game.wait_for("start at level 1");
    game.wait_for("Waiting for the compiler to build the engine");
    game.send("\x1b");
    game.wait_for("The compiler plays this game");
    sandbox.write("fail", "");
    assert_eq!(game.wait_for_exit(), 3);
    game.wait_for("error: no room");
}

#[test]
fn what_an_ended_compiler_leaves_is_removed_in_either_layout_of_cargos() {
    let scratch =
        ["deps/rustcA1b2C3", "build/game/0f/out/rmetaA1b2C3", "deps/.tmpA1b2C3.temp-archive"];
    let wanted = ["build/game/0f/out", "build/rustc-hash", "deps"];
    let mut sandbox = Sandbox::without_stage(OPENING);
    sandbox.wrap_cargo(&format!(
        r#"for word; do case $word in */Cargo.toml) target="${{word%/*}}/target/stage"; esac; done
           mkdir -p "$target" && cd "$target" && mkdir -p {} {}
           ln -s "$target" "$SANDBOX/target"; sleep 600"#,
        scratch.join(" "),
        wanted.join(" ")
    ));
    let game = sandbox.spawn(&[RUNNER], (80, 24));
    game.wait_for("start at level 1");
    eventually("the compiler's start", || sandbox.path("target").exists());
    game.quit();
    let exists = |folder: &str| sandbox.path("target").join(folder).exists();
    assert_eq!((scratch.map(exists), wanted.map(exists)), ([false; 3], [true; 3]));
}
