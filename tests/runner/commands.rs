//! `step`, `new`, `check`, `fixture` and `replay`, without a terminal.

use crate::sandbox::{OPENING, RUNNER, Ran, SMALL, Sandbox, frame};

#[test]
fn step_prints_the_frame_and_saves_it_only_when_asked() {
    let sandbox = Sandbox::new(OPENING);
    assert_eq!(sandbox.run("step e4-e3 tick").succeeds(), frame(OPENING, "e4-e3 tick"));
    assert_eq!(sandbox.state(), OPENING);
    assert_eq!(sandbox.run("step --write left").succeeds(), frame(OPENING, "left"));
    assert_eq!(sandbox.state(), frame(OPENING, "left"));
}

#[test]
fn the_compilers_diagnostic_is_the_renderers_frame() {
    let state = "R G B\nG @ R\nB R G\n> rules: saga\n> tip: \"é\" {} \\n `x`\n";
    let sandbox = Sandbox::new(state);
    assert_eq!(sandbox.run("step --compiler-only b2-b1").succeeds(), frame(state, "b2-b1"));
    sandbox.write("state.txt", "R G B\nG Q R\nB R G\n");
    sandbox.run("step --compiler-only").fails(1, "state.txt:2:3");
}

#[test]
fn every_command_refuses_a_bad_file_in_the_same_words() {
    let bad = "R G B\nG B R\nB R G\n> scoer: 9\n";
    let sandbox = Sandbox::new(bad);
    let words =
        meta_crush_saga::play(bad, "").unwrap_err().as_str().replace("state:", "state.txt:");
    for command in ["check", "step", "step --write", "fixture", "solve", "new --from state.txt"] {
        sandbox.run(command).fails(1, &words);
    }
    let widest = words.lines().map(str::len).max().unwrap();
    let mut game = sandbox.launch("", (widest as u16 + 1, 24));
    assert_eq!(game.wait_for_exit(), 1);
    assert!(game.text().contains(&words), "{}", game.text());
    assert_eq!(sandbox.state(), bad);
}

#[test]
fn the_stage_words_its_limits_as_the_library_does() {
    let board = "R G B\nG B R\nB R G\n";
    let keys = format!("{board}> input: {}", "up ".repeat(10_001));
    for bad in ["R G\n".into(), board.repeat(9), format!("{board}> seed: {}0", u64::MAX), keys] {
        let words =
            meta_crush_saga::play(&bad, "").unwrap_err().as_str().replace("state:", "state.txt:");
        Sandbox::new(bad).run("check").fails(1, &words);
    }
}

#[test]
fn what_is_no_state_file_is_refused() {
    let sandbox = Sandbox::new("// padding\n".repeat(20_000));
    sandbox.run("check").fails(1, "larger than 128 KiB");
    for (path, cause) in [("/dev/zero", "device"), (".", "folder"), ("nowhere.txt", "no such file")]
    {
        let ran = Ran::of(sandbox.command(RUNNER).args(["step", "--state", path]));
        assert!(ran.error.contains(&format!("{path}:1:1")));
        ran.fails(1, cause);
    }
}

#[test]
fn wrong_usage_exits_2() {
    let sandbox = Sandbox::new(OPENING);
    sandbox.run("step rihgt").fails(2, "did you mean `right`?");
    sandbox.run("step z9").fails(2, "off the 8x6 board");
    sandbox.run("new --size 2x9").fails(2, "from 3 to 26");
    sandbox.run("new --level 99").fails(2, "no level 99");
    sandbox.run("play").fails(2, "meta-crush step");
}

#[test]
fn a_cascade_past_the_budget_is_refused_at_its_key() {
    let row = "R ".repeat(26) + "\n";
    let sandbox =
        Sandbox::new(row.repeat(26) + "> rules: saga\n> colours: 3\n> input: left settle\n");
    sandbox.run("step").fails(1, "state.txt:29:15");
}

#[test]
fn new_deals_by_its_seed_and_keeps_what_was_typed() {
    let typed = format!("// mine\n{SMALL}");
    let sandbox = Sandbox::new(&typed);
    let dealt = sandbox.run("new --size 5x4 --seed 1").succeeds();
    assert_eq!(sandbox.state(), dealt);
    assert!(
        sandbox.run("check").succeeds().starts_with("size: 5x4\nrules: classic\nphase: settled\n")
    );
    assert_ne!(sandbox.run("new --size 5x4").succeeds(), dealt);
    assert_eq!(sandbox.run("new --size 5x4 --seed 1").succeeds(), dealt);
    sandbox.run("new --opening").succeeds();
    assert_eq!(sandbox.state(), OPENING);
    assert_eq!(
        (sandbox.read("state.txt.kept-1"), sandbox.read("state.txt.kept-2")),
        (typed, String::new())
    );
}

#[test]
fn check_says_how_the_file_was_read() {
    let report = Sandbox::new("R R R\nG B Y\nB Y G\n").run("check").succeeds();
    assert!(
        report.contains("phase: moving (next tick: mark)\n") && report.contains("runs: a1–c1\n")
    );
    let report = Sandbox::new("R G R\nB R Y\nG Y B\n").run("check").succeeds();
    assert!(report.contains("legal swaps: 1 (b1-b2)\n"), "{report}");
}

#[test]
fn check_lists_every_line_that_it_passed_over() {
    let state = format!("My \x1b[2J board\nR G R\nB R Y\nG Y B\n{}", "# a note\n".repeat(500));
    let report = Sandbox::new(state).run("check").succeeds();
    let passed: Vec<_> = report.lines().filter_map(|it| it.strip_prefix("passed over: ")).collect();
    assert_eq!(passed.len(), 501);
    assert!(passed[0].starts_with("line 1: My ") && !report.contains('\x1b'), "{}", passed[0]);
    assert_eq!(passed[500], "line 504: # a note");
    assert!(!Sandbox::new(SMALL).run("check").succeeds().contains("passed over"));
}

#[test]
fn a_trace_tells_each_tick_and_ends_with_the_result() {
    let state = "R G R\nB R Y\nG Y B\n> refill: off\n";
    let trace = Sandbox::new(state).run("step --trace b2-b1 settle").succeeds();
    let comments: Vec<_> = trace.lines().filter(|line| line.starts_with("//")).collect();
    assert_eq!(comments, ["// as read", "// swapped b2 and b1, marked a1–c1, +3", "// cleared 3"]);
    assert!(trace.ends_with(&frame(state, "b2-b1 settle")));
}

#[test]
fn a_printed_fixture_holds_and_has_none_of_the_users_text() {
    let source =
        Sandbox::new(format!("{SMALL}> tip: \"; evil()\n")).run("fixture b2-b1").succeeds();
    let [_, given, _, keys, _, then, _] = source.split('"').collect::<Vec<_>>()[..] else {
        panic!("not three strings:\n{source}");
    };
    assert_eq!(frame(given, "show"), frame(SMALL, "show"));
    assert_eq!((keys, frame(then, "show")), ("b2-b1", frame(SMALL, "b2-b1")));
}

#[test]
fn a_recording_is_verified_and_a_false_or_damaged_one_refused() {
    let sandbox = Sandbox::new(OPENING);
    sandbox.run("step --write e4-e3").succeeds();
    let end = sandbox.run("step --write auto auto settle").succeeds();
    let score = end.lines().find_map(|line| line.strip_prefix("> score: ")).unwrap();
    let verified = sandbox.run("replay --verify").succeeds();
    assert!(
        verified.contains("> moves: 24\n")
            && verified.ends_with(&format!("to {score}, as claimed\n"))
    );

    let recording = sandbox.read("state.txt.replays/0001.txt");
    let claim = format!("> claim: {score}\n");
    for (from, to, complaint) in [
        (
            claim.as_str(),
            "> claim: 99999\n",
            format!("claims a score of 99999, but its keys give {score}"),
        ),
        (&claim, "", "claims no score".into()),
        ("e4-e3", "e4-e", "bad.txt:24:10".into()),
        ("e4-e3", "auto", "asks the bot".into()),
    ] {
        sandbox.write("bad.txt", recording.replace(from, to));
        sandbox.run("replay --verify bad.txt").fails(1, &complaint);
    }
}

#[test]
fn completions_and_the_manual_name_the_options() {
    let sandbox = Sandbox::new("");
    assert!(sandbox.run("completions bash").succeeds().contains("--compiler-only"));
    let manual = sandbox.run("man").succeeds();
    assert!(manual.contains(".TH meta-crush") && manual.contains(r"\-\-verify"));
}
