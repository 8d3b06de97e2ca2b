//! The stage under a user's own settings.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::time::{Duration, SystemTime};

use crate::sandbox::{OPENING, Sandbox, frame};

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
    let sandbox = Sandbox::new(OPENING);
    let stage = |days: u64| {
        let folder = sandbox.cache().join(format!("meta-crush/stage-{days}-days-old"));
        fs::create_dir_all(&folder).unwrap();
        let used = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
        File::create(folder.join("lock")).unwrap().set_modified(used).unwrap();
        folder
    };
    let (old, recent) = (stage(31), stage(29));
    sandbox.run("check").succeeds();
    assert_eq!((old.exists(), recent.exists()), (false, true));
}

#[test]
fn a_real_compile_error_is_not_taken_for_a_frame() {
    let mut sandbox = Sandbox::new(OPENING);
    let error = r#"{"reason":"compiler-message","message":{"level":"error","message":"mismatched types","rendered":"error: mismatched types"}}"#;
    sandbox.wrap_cargo(r#""$REAL" "$@" > "$SANDBOX/frame"; cat "$SANDBOX/frame""#);
    sandbox.run("step --compiler-only").succeeds();
    sandbox.wrap_cargo(&format!(r#"echo '{error}'; cat "$SANDBOX/frame"; exit 101"#));
    sandbox.run("step --compiler-only").fails(3, "mismatched types");
}

#[test]
fn nor_does_a_configuration_file() {
    let mut sandbox = Sandbox::new(OPENING);
    // It lies above the stage.
    let home = sandbox.cache();
    fs::create_dir_all(home.join(".cargo")).unwrap();
    let config = "[build]\nrustc-wrapper = '/no/such'\nrustc-workspace-wrapper = '/no/such'\n\
        target = 'wasm32-unknown-unknown'\nrustflags = ['--no-such']\n[profile.dev]\npanic = 'unwind'\n\
        [patch.crates-io]\nunfetched = { git = 'file:///no/such' }\n";
    fs::write(home.join(".cargo/config.toml"), config).unwrap();
    sandbox.set("CARGO_HOME", home.join(".cargo"));
    assert_eq!(sandbox.run("step up").succeeds(), frame(OPENING, "up"));
}

#[test]
fn a_colon_in_the_cache_path_moves_the_stage_or_is_explained() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.set("XDG_CACHE_HOME", sandbox.path("12:30"));
    sandbox.set("TMPDIR", sandbox.path("12:30"));
    sandbox.run("step up").fails(3, "set XDG_CACHE_HOME");

    // With a stage ready where the runner should look, it need not set one.
    let user = fs::metadata(sandbox.cache()).unwrap().uid();
    let moved = sandbox.path(&format!("meta-crush-{user}"));
    fs::rename(sandbox.cache().join("meta-crush"), &moved).unwrap();
    fs::set_permissions(moved, fs::Permissions::from_mode(0o700)).unwrap();
    sandbox.set("TMPDIR", sandbox.path(""));
    let ran = sandbox.run("step up");
    assert_eq!(ran.error, "");
    assert_eq!(ran.succeeds(), frame(OPENING, "up"));
}

#[test]
fn a_bad_config_stops_play_with_its_place_but_no_script() {
    let sandbox = Sandbox::new(OPENING);
    sandbox.write("config/meta-crush/config.toml", "# mine\ntheme = 'pink'\n");
    let mut game = sandbox.launch("play", (200, 24));
    assert_eq!(game.wait_for_exit(), 1);
    assert!(game.text().contains("config.toml:2:9: `theme` takes"), "{}", game.text());
    sandbox.run("levels").succeeds();
    sandbox.run("play").fails(2, "needs a terminal");
}
