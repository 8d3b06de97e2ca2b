//! Finding the user's Rust.

use std::env;

use crate::sandbox::{OPENING, Sandbox, frame};

#[test]
fn a_rust_that_is_too_old_is_named_with_the_one_that_is_needed() {
    let mut sandbox = Sandbox::without_stage(OPENING);
    sandbox
        .set("RUSTC", sandbox.script("rustc", "[ $1 = -V ] && echo 'rustc 1.9.0 (0 2016-05-26)'"));
    let ran = sandbox.run("step");
    assert!(ran.error.contains("rustc is 1.9.0"), "{}", ran.error);
    ran.fails(3, concat!("needs Rust ", env!("CARGO_PKG_RUST_VERSION"), " or later"));
}

#[test]
fn a_cargo_that_cannot_be_run_is_passed_over() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.write("notes/cargo", "a list of what to pack");
    sandbox.set("CARGO", "");
    sandbox
        .set("PATH", format!("{}:{}", sandbox.path("notes").display(), env::var("PATH").unwrap()));
    assert_eq!(sandbox.run("step up").succeeds(), frame(OPENING, "up"));
}

#[test]
fn rustup_is_asked_where_the_game_is_run_and_again_when_a_toolchain_file_changes() {
    let mut sandbox = Sandbox::without_stage(OPENING);
    let which =
        r#"echo >> asked; echo "$PWD/$(cat rust-toolchain.toml 2>/dev/null || echo usual)/$2""#;
    std::os::unix::fs::symlink(sandbox.script("bin/rustup", which), sandbox.path("bin/cargo"))
        .unwrap();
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
