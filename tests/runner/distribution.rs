//! The package away from its checkout: as a dependency, and installed.

use std::fs;
use std::path::Path;

use crate::sandbox::{OPENING, PACKAGE, Ran, Sandbox, copy_package, eventually, frame, kept};

#[test]
#[ignore = "builds the library again; `.ci/run` runs it"]
fn another_crate_gets_a_const_frame_and_fixtures_without_the_runners_dependencies() {
    let sandbox = Sandbox::without_stage("");
    sandbox.depend_on(PACKAGE);
    let source = r#"
        const FRAME: &str = meta_crush_saga::frame!("R G R\nB R Y\nG Y B", "b2-b1");
        meta_crush_saga::fixture! { mine, given: "R G R\nB R Y\nG Y B", keys: "a1", then: "(R) G R\nB R Y\nG Y B" }
        fn main() { print!("{FRAME}") }"#;
    sandbox.write("src/main.rs", source);
    let here = sandbox.path("");
    assert_eq!(
        sandbox.cargo(&here, &["run", "--offline"]).succeeds(),
        frame("R G R\nB R Y\nG Y B", "b2-b1")
    );
    assert!(!sandbox.cargo(&here, &["tree", "--offline"]).succeeds().contains("crossterm"));

    sandbox.write("src/main.rs", source.replace("(R) G R", "(R) G G"));
    sandbox.cargo(&here, &["build", "--offline"]).fails(101, "fixture `mine` is wrong");
}

#[test]
fn an_install_builds_no_crate_of_the_tests_and_they_build_none_of_the_tools() {
    let sandbox = Sandbox::without_stage("");
    let found = |options: &str| {
        let line = format!("tree --offline --prefix=none {options}");
        let tree = sandbox.cargo(PACKAGE.as_ref(), &Vec::from_iter(line.split(' '))).succeeds();
        let crates = ["insta", "png", "portable-pty", "tempfile", "vt100"];
        Vec::from_iter(crates.into_iter().filter(|name| tree.contains(&format!("\n{name} v"))))
    };
    assert_eq!(found("--edges=no-dev"), [""; 0]);
    assert_eq!(found("--edges=normal,dev"), ["insta", "portable-pty", "tempfile", "vt100"]);
}

#[test]
#[ignore = "builds a copy of the package; `.ci/run` runs it"]
fn another_crate_is_not_rebuilt_by_play_and_reads_no_state_file() {
    let (mut sandbox, package) = (Sandbox::without_stage("a typo"), kept("dependency"));
    copy_package(&package);
    sandbox.depend_on(&package);
    sandbox.write("src/lib.rs", "");
    let state = package.join("state/current_state.txt");
    let check = |sandbox: &Sandbox| {
        let ran = sandbox.cargo(&sandbox.path(""), &["check", "--offline"]);
        assert!(ran.status == 0 && !ran.error.contains("warning"), "{}", ran.error);
        ran.error
    };
    // What an earlier run built is kept, so this makes it out of date.
    fs::write(package.join("build.rs"), include_str!("../../build.rs")).unwrap();
    fs::write(&state, "a typo").unwrap();
    assert!(check(&sandbox).contains("Compiling meta-crush-saga"));
    fs::write(&state, frame(OPENING, "right")).unwrap();
    sandbox.set("META_CRUSH_STATE", sandbox.path("state.txt"));
    assert!(!check(&sandbox).contains("meta-crush-saga"));
}

/// Unlike [`copy_package`], all that a clone would have.
fn copy_tracked_files(sandbox: &Sandbox, to: &Path) {
    fs::create_dir(to).unwrap();
    let copy = r#"set -o pipefail; git ls-files -z | tar cf - --null -T - | tar xf - -C "$0""#;
    Ran::of(sandbox.command("bash").args(["-c", copy]).arg(to).current_dir(PACKAGE)).succeeds();
}

#[test]
#[ignore = "builds the runner twice more; `.ci/run` runs it"]
fn an_installed_copy_plays_with_its_checkout_deleted() {
    for source in ["package", "git"] {
        let mut sandbox = Sandbox::without_stage("");
        let (checkout, root) = (sandbox.path("checkout"), sandbox.path("root"));
        copy_tracked_files(&sandbox, &checkout);
        let commit = "git init -q && git add -f . &&
            git -c user.name=test -c user.email=test@example.com commit -qm test";
        Ran::of(sandbox.command("sh").args(["-c", commit]).current_dir(&checkout)).succeeds();
        let mut install = vec!["install", "--debug", "--locked", "--root", root.to_str().unwrap()];
        let from = if source == "package" {
            sandbox.cargo(&checkout, &["package", "--no-verify", "--offline"]).succeeds();
            let name = concat!(env!("CARGO_PKG_NAME"), "-", env!("CARGO_PKG_VERSION"));
            let archive = kept("outside").join(format!("package/{name}.crate"));
            Ran::of(sandbox.command("tar").arg("xmf").arg(archive).current_dir(&checkout))
                .succeeds();
            let lesson = |root: &Path| {
                let mut list = sandbox.command("sh");
                Ran::of(list.args(["-c", "find docs/lesson | sort"]).current_dir(root)).succeeds()
            };
            assert_eq!(lesson(&checkout.join(name)), lesson(&checkout));
            format!("--path={}", checkout.join(name).display())
        } else {
            format!("--git=file://{}", checkout.display())
        };
        install.push(&from);
        sandbox.cargo(&sandbox.path(""), &install).succeeds();
        fs::remove_dir_all(checkout).unwrap();

        sandbox.set("CARGO_MANIFEST_DIR", "");
        sandbox.set("CARGO", "");
        let mut game =
            sandbox.spawn(&[root.join("bin/meta-crush").to_str().unwrap(), "--plain"], (100, 50));
        game.wait_for_frame(OPENING);
        game.send("l");
        let saved = || sandbox.read("data/meta-crush/current_state.txt");
        eventually("the key's frame", || saved() == frame(OPENING, "right"));
        game.quit();
    }
}
