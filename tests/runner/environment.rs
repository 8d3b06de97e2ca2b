//! The terminal's colours, the locale and the time zone, as the environment gives them.

use crate::sandbox::{OPENING, Sandbox};

#[test]
fn gnu_screen_gets_256_colours_and_the_option_overrules_that() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.set("COLORTERM", "truecolor");
    sandbox.set("STY", "1234.pts-0.host");
    let ground = |arguments: &str| {
        let game = sandbox.play(arguments);
        let ground = game.screen().cell(0, 0).unwrap().bgcolor();
        game.quit();
        ground
    };
    assert_eq!(ground(""), vt100::Color::Idx(233));
    assert_eq!(ground("--colours true"), vt100::Color::Rgb(0x0d, 0x0a, 0x16));
    assert_eq!(ground("--colours 16"), vt100::Color::Default);
}

fn has_sprites(sandbox: &Sandbox, arguments: &str) -> bool {
    let game = sandbox.play(arguments);
    let has_sprites = game.text().contains('▀');
    game.quit();
    has_sprites
}

#[test]
fn no_ascii_overrules_the_locale() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.set("LC_ALL", "C");
    assert_eq!(["", "--no-ascii"].map(|it| has_sprites(&sandbox, it)), [false, true]);
}

#[cfg(target_env = "gnu")]
#[test]
fn a_utf8_locale_with_no_suffix_gets_sprites() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.set("LC_ALL", "xx_IN");
    sandbox.set("LOCPATH", sandbox.path(""));
    assert!(!has_sprites(&sandbox, ""), "it is not installed yet");
    let spellings = ["/usr/lib/locale/C.utf8", "/usr/lib/locale/C.UTF-8"];
    let utf8 = spellings.into_iter().find(|it| std::path::Path::new(it).exists());
    std::os::unix::fs::symlink(utf8.expect("glibc has C.UTF-8"), sandbox.path("xx_IN")).unwrap();
    assert!(has_sprites(&sandbox, ""));
}

#[test]
fn a_time_zone_that_cannot_be_read_is_named_once() {
    let mut sandbox = Sandbox::new(OPENING);
    sandbox.set("TZ", "Mars/Olympus\x1b");
    let warning = "warning: today is the date in UTC, since the time zone \
        TZ=\"Mars/Olympus\\u{1b}\" cannot be read; set TZ to a name such as Europe/Paris\n";
    sandbox.run("new --level 1").succeeds();
    assert_eq!(sandbox.run("step --write a4-b4 d3-d4 e3-e4").error.matches(warning).count(), 1);
    let mut game = sandbox.launch("", (200, 50));
    game.wait_for("Mars/Olympus");
    game.send("q");
    game.wait_for_exit();
    assert_eq!(game.text().matches("Mars/Olympus").count(), 1, "{}", game.text());

    sandbox.set("TZ", "JST-9");
    assert!(!sandbox.run("step --write up").error.contains("time zone"));
}
