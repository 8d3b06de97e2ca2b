//! The package away from its checkout: as a dependency, and installed.

use std::fs;

use crate::sandbox::{OPENING, Ran, Sandbox, copy_package, frame, kept};

#[test]
fn another_crate_gets_a_const_frame_and_fixtures_without_the_runners_dependencies() {
    let sandbox = Sandbox::new("");
    sandbox.depend_on_the_library();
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
#[ignore = "builds the runner twice more; `.ci/run` runs it"]
fn an_installed_copy_plays_with_its_checkout_deleted() {
    for source in ["package", "git"] {
        let mut sandbox = Sandbox::new("");
        let (checkout, root) = (sandbox.path("checkout"), sandbox.path("root"));
        copy_package(&checkout);
        let mut install = vec!["install", "--debug", "--locked", "--root", root.to_str().unwrap()];
        let from = if source == "package" {
            sandbox.cargo(&checkout, &["package", "--no-verify", "--offline"]).succeeds();
            let name = concat!(env!("CARGO_PKG_NAME"), "-", env!("CARGO_PKG_VERSION"));
            let archive = kept("outside").join(format!("package/{name}.crate"));
            Ran::of(sandbox.command("tar").arg("xmf").arg(archive).current_dir(&checkout))
                .succeeds();
            format!("--path={}", checkout.join(name).display())
        } else {
            let commit = "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm test";
            Ran::of(sandbox.command("sh").args(["-c", commit]).current_dir(&checkout)).succeeds();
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
        game.quit();
        assert_eq!(sandbox.read("data/meta-crush/current_state.txt"), frame(OPENING, "right"));
    }
}
