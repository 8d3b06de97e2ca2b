//! Finding the user's Rust.

use std::env;
use std::os::unix::fs::symlink;
use std::path::Path;

use crate::sandbox::{OPENING, RUNNER, Ran, Sandbox, frame};

const OLD: &str = "[ $1 = -V ] && echo 'rustc 1.9.0 (0 2016-05-26)'";

/// Puts a folder of the sandbox first on the `PATH`, where cargo is then looked for.
fn prefer(sandbox: &mut Sandbox, folder: &str) {
    sandbox.set("CARGO", "");
    sandbox
        .set("PATH", format!("{}:{}", sandbox.path(folder).display(), env::var("PATH").unwrap()));
}

/// As asdf's do, these run the tool of the toolchain that a file in the current folder names.
fn with_shims(sandbox: &mut Sandbox, otherwise: &str) {
    let shim = format!(
        r#"[ -f .tool-versions ] || {{ {otherwise}; }}; exec "$(cat .tool-versions)/bin/${{0##*/}}" "$@""#
    );
    for tool in ["cargo", "rustc"] {
        sandbox.script(&format!("shims/{tool}"), &shim);
    }
    prefer(sandbox, "shims");
}

fn real_toolchain() -> &'static str {
    Path::new(env!("CARGO")).ancestors().nth(2).unwrap().to_str().unwrap()
}

#[test]
fn a_rust_that_is_too_old_is_named_with_the_one_that_is_needed() {
    let mut sandbox = Sandbox::without_stage(OPENING);
    sandbox.set("RUSTC", sandbox.script("rustc", OLD));
    let ran = sandbox.run("step");
    assert!(ran.error.contains("rustc is 1.9.0: $RUSTC leads to it"), "{}", ran.error);
    ran.fails(3, concat!("needs Rust ", env!("CARGO_PKG_RUST_VERSION"), " or later"));
}

#[test]
fn a_cargo_that_cannot_be_run_is_passed_over() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.write("notes/cargo", "a list of what to pack");
    prefer(&mut sandbox, "notes");
    assert_eq!(sandbox.run("step up").succeeds(), frame(OPENING, "up"));
}

#[test]
fn rustup_is_asked_where_the_game_is_run_and_again_when_a_toolchain_file_changes() {
    let mut sandbox = Sandbox::without_stage(OPENING);
    let which =
        r#"echo >> asked; echo "$PWD/$(cat rust-toolchain.toml 2>/dev/null || echo usual)/$2""#;
    symlink(sandbox.script("bin/rustup", which), sandbox.path("bin/cargo")).unwrap();
    sandbox.set("CARGO", sandbox.path("bin/cargo"));
    sandbox.set("RUSTC", sandbox.script("rustc", ""));
    for (toolchain, times_asked) in [("usual", 1), ("usual", 1), ("pinned", 2), ("repinned", 3)] {
        if toolchain != "usual" {
            sandbox.write("rust-toolchain.toml", toolchain);
        }
        sandbox.script(
            &format!("{toolchain}/cargo"),
            &format!("echo 'this is {toolchain}' >&2; exit 1"),
        );
        sandbox.run("step").fails(3, &format!("this is {toolchain}"));
        assert_eq!(sandbox.read("asked").len(), times_asked);
    }
}

#[test]
fn the_advice_for_an_old_rust_names_what_made_rustup_choose_it() {
    let mut sandbox = Sandbox::without_stage(OPENING);
    symlink(sandbox.script("bin/rustup", r#"echo "$PWD/old/$2""#), sandbox.path("bin/cargo"))
        .unwrap();
    sandbox.script("old/cargo", OLD);
    sandbox.script("old/rustc", OLD);
    prefer(&mut sandbox, "bin");
    let step = |toolchain: Option<&str>| {
        let mut runner = sandbox.command(RUNNER);
        runner.env_remove("RUSTUP_TOOLCHAIN").envs(toolchain.map(|it| ("RUSTUP_TOOLCHAIN", it)));
        Ran::of(runner.args(["--state", "state.txt", "step"]))
    };
    step(None).fails(3, "is 1.9.0: `rustup update stable` gets a newer one");
    sandbox.write("rust-toolchain.toml", "[toolchain]\nchannel = '1.9.0'");
    step(None)
        .fails(3, "/rust-toolchain.toml chooses it, so change that or play in another folder\n");
    step(Some("1.9.0")).fails(3, "is 1.9.0: $RUSTUP_TOOLCHAIN chooses it");
}

#[test]
fn a_shim_that_chooses_by_folder_is_asked_where_the_game_is_run() {
    for elsewhere in ["echo 'no version is set' >&2; exit 126", "echo /another/rust; exit"] {
        let mut sandbox = Sandbox::new(OPENING);
        with_shims(&mut sandbox, elsewhere);
        sandbox.write(".tool-versions", real_toolchain());
        assert_eq!(sandbox.run("step up").succeeds(), frame(OPENING, "up"));

        let old = sandbox.path("old").display().to_string();
        for tool in ["cargo", "rustc"] {
            let script = format!("[ $1 = --print ] && echo '{old}' && exit; {OLD}");
            sandbox.script(&format!("old/bin/{tool}"), &script);
        }
        sandbox.write(".tool-versions", old);
        sandbox.run("step up").fails(3, "shims/rustc chooses it in this folder");
    }
}

#[test]
fn a_wrapper_that_is_the_same_in_every_folder_stays_in_use_and_is_asked_about_that_once() {
    let mut sandbox = Sandbox::without_stage(OPENING);
    let log = sandbox.path("log");
    let rustc = format!(r#"echo "$1" >> {log:?}; echo '{}'"#, real_toolchain());
    sandbox.script("bin/rustc", &rustc);
    sandbox.script("bin/cargo", "echo 'this is the wrapper' >&2; exit 1");
    prefer(&mut sandbox, "bin");
    for _ in 0..2 {
        sandbox.run("step").fails(3, "this is the wrapper");
        assert_eq!(sandbox.read("log").matches("--print").count(), 2);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
#[ignore = "sets a stage four times; `.ci/run` runs it"]
fn an_ld_that_gives_nothing_that_runs_is_tried_once_and_then_the_usual_link_is_used() {
    // The program crashes at its start, or there is none.
    for fault in [r#"set -- "$@" --entry=0"#, "exit 1"] {
        let mut sandbox = Sandbox::without_stage(OPENING);
        let (log, ld) = (sandbox.path("log"), which::which("ld").unwrap());
        // It serves `cc`, which names a dynamic linker itself.
        let wrapper = format!(
            r#"case "$*" in *-dynamic-linker*) ;; *) echo >> {log:?}; {fault}; esac; exec {ld:?} "$@""#
        );
        sandbox.script("bin/ld", &wrapper);
        prefer(&mut sandbox, "bin");
        assert_eq!(sandbox.run("step up").succeeds(), frame(OPENING, "up"));
        let (tries, ran) = (sandbox.read("log"), sandbox.run("step left"));
        assert_eq!((ran.error.as_str(), sandbox.read("log")), ("", tries));
        assert_eq!(ran.succeeds(), frame(OPENING, "left"));
        let stages = std::fs::read_dir(sandbox.cache().join("meta-crush")).unwrap().flatten();
        assert_eq!(stages.filter(|it| it.path().is_dir()).count(), 2, "the direct link worked");
    }
}
