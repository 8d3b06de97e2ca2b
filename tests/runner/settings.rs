//! The stage under a user's own settings.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::sandbox::{OPENING, Sandbox, frame, kept};

#[test]
fn cargo_settings_do_not_leak_into_the_stage() {
    let mut sandbox = Sandbox::new(OPENING);
    for (name, value) in [
        ("RUSTFLAGS", "--no-such-flag"),
        ("RUSTC_WRAPPER", "/no/such/wrapper"),
        ("CARGO_BUILD_TARGET", "wasm32-unknown-unknown"),
        ("CARGO_TARGET_DIR", "/dev/null/target"),
        ("CARGO_BUILD_BUILD_DIR", "/dev/null/build"),
        ("CARGO_PROFILE_DEV_PANIC", "unwind"),
        ("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "true"),
        ("CARGO_INCREMENTAL", "1"),
        ("CARGO_TERM_COLOR", "always"),
        ("CARGO_TERM_QUIET", "true"),
        ("CARGO_HOME", env!("CARGO_TARGET_TMPDIR")),
        ("META_CRUSH_NO_RUNNER", "1"),
    ] {
        sandbox.set(name, value);
    }
    assert_eq!(sandbox.run("step up").succeeds(), frame(OPENING, "up"));
}

#[test]
fn a_stage_unused_for_thirty_days_is_removed() {
    let stage = |days: u64| {
        let folder = kept("cache é").join(format!("meta-crush/stage-{days}-days-old"));
        fs::create_dir_all(&folder).unwrap();
        let used = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
        // Another test's runner may already have removed it.
        let _ = File::create(folder.join("lock")).and_then(|lock| lock.set_modified(used));
        folder
    };
    let (old, recent) = (stage(31), stage(29));
    Sandbox::new(OPENING).run("check").succeeds();
    assert_eq!((old.exists(), recent.exists()), (false, true));
}

#[test]
fn a_real_compile_error_is_not_taken_for_a_frame() {
    let mut sandbox = Sandbox::new(OPENING);
    let error = r#"{"reason":"compiler-message","message":{"level":"error","message":"mismatched types","rendered":"error: mismatched types"}}"#;
    sandbox.wrap_cargo(&format!(r#"echo '{error}'; exec "$REAL" "$@""#));
    sandbox.run("step --compiler-only").fails(3, "mismatched types");
}

#[test]
fn a_build_that_waits_for_a_lock_says_so() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.wrap_cargo(
        r#"[ -f "$SANDBOX/hold" ] && echo '    Blocking waiting for file lock on package cache' >&2
           while [ -f "$SANDBOX/hold" ]; do sleep 0.05; done; exec "$REAL" "$@""#,
    );
    let mut game = sandbox.play("--strict");
    sandbox.write("hold", "");
    game.send("l");
    game.wait_for("Waiting for another cargo");
    game.wait_for("building");
    fs::remove_file(sandbox.path("hold")).unwrap();
    game.wait_for("builds 2");
}

#[test]
fn a_wrapper_in_a_configuration_file_is_overridden() {
    let mut sandbox = Sandbox::new(OPENING);
    let home = kept("configured");
    fs::create_dir_all(home.join(".cargo")).unwrap();
    let config = "[build]\nrustc-wrapper = '/no/such'\nrustc-workspace-wrapper = '/no/such'\n\
        target = 'wasm32-unknown-unknown'\nrustflags = ['--no-such']\n[profile.dev]\npanic = 'unwind'\n";
    fs::write(home.join(".cargo/config.toml"), config).unwrap();
    sandbox.set("XDG_CACHE_HOME", home.join("cache"));
    assert_eq!(sandbox.run("step up").succeeds(), frame(OPENING, "up"));
}
