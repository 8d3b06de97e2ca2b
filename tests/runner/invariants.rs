//! Proof that the runner runs no rule and that the renderer only prints.

use std::fs;
use std::path::Path;

use crate::sandbox::{OPENING, RUNNER, Ran, Sandbox, copy_package, frame, kept};
use crate::terminal::{LEFT, RIGHT};

/// How many of a binary's symbols come from this module of the library.
fn symbols_from(binary: &str, module: &str) -> usize {
    let bytes = fs::read(binary).unwrap();
    let names = module.split("::").map(|name| format!("{}{name}", name.len()));
    let mangled = format!("meta_crush_saga{}", String::from_iter(names));
    String::from_utf8_lossy(&bytes).matches(&mangled).count()
}

#[test]
fn the_runners_binary_holds_no_rule() {
    let this_test = std::env::current_exe().unwrap();
    assert!(frame(OPENING, "e4-e3").contains('*'));
    for module in ["engine::rules", "engine::draw"] {
        assert!(symbols_from(this_test.to_str().unwrap(), module) > 0, "the search finds nothing");
    }
    for module in ["engine::rules", "engine::draw", "engine::playback", "bake", "bot", "build"] {
        assert_eq!(symbols_from(RUNNER, module), 0, "{module}");
    }
}

#[test]
fn the_renderers_binary_holds_no_engine() {
    let renderer = env!("CARGO_BIN_EXE_meta-crush-renderer");
    for module in ["engine", "bake", "wire"] {
        assert_eq!(symbols_from(renderer, module), 0, "{module}");
    }
}

#[test]
#[ignore = "builds a copy of the package; `.ci/run` runs it"]
fn a_plain_build_bakes_the_frame_or_the_refusal_into_the_renderer() {
    let (sandbox, package) = (Sandbox::new(""), kept("plain build"));
    copy_package(&package);
    let (state, renderer) =
        (package.join("state/current_state.txt"), package.join("target/debug/meta-crush-renderer"));
    let build = || {
        let mut cargo = sandbox.command(env!("CARGO"));
        let ran = Ran::of(
            cargo
                .args(["build", "--no-default-features", "--target-dir=target"])
                .current_dir(&package),
        );
        assert_eq!(ran.status, 0, "{}", ran.error);
        ran.error
    };
    fs::write(&state, format!("{OPENING}> input: e4-e3\n")).unwrap();
    build();
    fs::write(&state, "R G B\nG Q R\nB R G\n").unwrap();
    assert_eq!(Ran::of(&mut sandbox.command(&renderer)).succeeds(), frame(OPENING, "e4-e3"));
    assert!(build().contains("state/current_state.txt:2:3"));
    Ran::of(&mut sandbox.command(&renderer)).fails(1, "`Q` is not a gem");
    fs::write(&state, format!("{OPENING}> input: a1-b1\n")).unwrap();
    assert!(build().contains("the rules refused a1-b1: it makes no run"));

    // With no rehearsal, the job holds the board from before the keys, and the frame is the same.
    fs::write(&state, format!("{OPENING}> input: e4-e3 settle\n")).unwrap();
    let unrehearsed = |target: &str| {
        let mut cargo = sandbox.command(env!("CARGO"));
        cargo.args(["run", "--no-default-features", "--target-dir=target", target]);
        Ran::of(cargo.env("META_CRUSH_NO_REHEARSAL", "1").current_dir(&package)).succeeds()
    };
    assert_eq!(unrehearsed("--bin=meta-crush-renderer"), frame(OPENING, "e4-e3 settle"));
    let job = unrehearsed("--example=job");
    assert!(job.contains("> score: 9009\n") && job.contains("to play: e4-e3 settle\n"), "{job}");

    fs::remove_file(&state).unwrap();
    assert!(build().contains("there is no such file"));

    the_build_script_has_no_rival_and_needs_little_stack(&sandbox, &package);
}

/// Windows gives a main thread 1 MiB. No test of its own, which would build the package once more.
fn the_build_script_has_no_rival_and_needs_little_stack(sandbox: &Sandbox, package: &Path) {
    let mut cargo = sandbox.command(env!("CARGO"));
    cargo.args(["build", "--no-default-features", "--target-dir=target", "--message-format=json"]);
    let built = Ran::of(cargo.current_dir(package)).succeeds();
    let mut units = built.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
    let source = package.join("build.rs");
    let script = units.find(|it| it["target"]["src_path"].as_str() == source.to_str()).unwrap();

    // It has the rules, as modules of its own, but not the rival's search.
    let symbols = fs::read(script["filenames"][0].as_str().unwrap()).unwrap();
    let has = |name: &str| String::from_utf8_lossy(&symbols).contains(name);
    assert!(has("6engine5rules4tick") && !has("6engine5rules5rival"));

    sandbox.write("state.txt", format!("{OPENING}> input: e4-e3 auto\n"));
    let mut shell = sandbox.command("sh");
    shell.args(["-c", r#"ulimit -s 128 && exec "$0""#, script["filenames"][0].as_str().unwrap()]);
    shell.env("OUT_DIR", sandbox.path("")).env("META_CRUSH_STATE", sandbox.path("state.txt"));
    assert!(!Ran::of(shell.current_dir(package)).succeeds().contains("cargo::warning"));
    assert!(sandbox.path("job.bin").exists());
}

#[test]
fn without_cargo_nothing_is_computed() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.wrap_cargo("echo 'error: out of order' >&2; exit 101");
    for command in ["step right", "step hint", "step --compiler-only", "new", "check"] {
        sandbox.run(command).fails(3, "out of order");
    }
    sandbox.set("CARGO", "");
    sandbox.set("PATH", sandbox.path("empty"));
    sandbox.run("step right").fails(3, "cannot find cargo");
    assert_eq!(sandbox.state(), OPENING);
}

#[test]
fn a_stale_frame_is_never_shown_as_new() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.wrap_cargo(
        r#"old="$SANDBOX/renderer"
           [ -f "$old" ] || cp "$("$REAL" "$@" | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')" "$old"
           echo "{\"executable\": \"$old\"}""#,
    );
    sandbox.run("step right").succeeds();
    sandbox.run("step a1 b2 c3 d4").fails(3, "stale");
}

#[test]
fn when_cargo_breaks_in_play_the_frame_stays_and_no_key_is_lost() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.wrap_cargo(
        r#"while [ -f "$SANDBOX/built" ] && ! [ -f "$SANDBOX/go" ]; do sleep 0.05; done
           [ -f "$SANDBOX/broken" ] && echo 'out of order' >&2 && exit 1
           touch "$SANDBOX/built"; exec "$REAL" "$@""#,
    );
    let mut game = sandbox.play_plain("");
    game.send(RIGHT);
    game.wait_for_frame(&frame(OPENING, "right"));
    // The second build has waited until now.
    sandbox.write("broken", "");
    sandbox.write("go", "");
    game.wait_for("out of order");
    game.send(&LEFT.repeat(2));
    sandbox.wait_for_state(&format!("{OPENING}> input: right left left\n"));
    game.wait_for_frame(&frame(OPENING, "right"));

    fs::remove_file(sandbox.path("broken")).unwrap();
    game.send(LEFT);
    game.wait_for_frame(&frame(OPENING, "left left"));
}
