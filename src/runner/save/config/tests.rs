//! The configuration, read from and written to real files.

use std::fs;

use super::*;
use crate::keymap::{KeyAction, key_named};
use crate::settings::ThemeName;

fn loaded(bytes: impl AsRef<[u8]>) -> Result<Settings, Rejection> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Config::parse(&read(file.path())?, Path::new("c.toml")).map(|it| it.settings)
}

#[test]
fn every_key_is_read_in_any_encoding() {
    let text = "theme = 'color-blind'\r\nascii = true\r\ncolor = 'never'\r\nmotion = 'fast'\r\n\
        swap = 'three-keys'\r\nidle-hint = false\r\nplain = true\r\nstill = false\r\n\
        strict = true\r\ncompiler-only = true";
    let settings = Settings {
        theme: ThemeName::ColourBlind,
        ascii: true,
        color: clap::ColorChoice::Never,
        motion: Speed::Fast,
        two_key_swap: false,
        idle_hint: false,
        plain: true,
        strict: true,
        compiler_only: true,
        ..Settings::default()
    };
    let marked = format!("\u{feff}{text}");
    let wide = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), marked.as_bytes(), &wide] {
        assert_eq!(loaded(bytes).unwrap(), settings);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_what_is_allowed() {
    for (text, place, cause) in [
        ("# é\ntheme = \"pink\"", "2:9", "\"light\", \"colour-blind\""),
        ("theme = dark", "1:9", "`theme` takes one of \"auto\""),
        ("\n ascii = 1", "2:10", "`ascii` takes true or false"),
        (
            "plain = true\n  them = 1",
            "2:3",
            "`them`, expected one of `theme`, `ascii`, `color`, `motion`,",
        ),
        ("them = 1\nascii = 1", "1:1", "unknown field `them`"),
        ("[look]\nascii = true", "1:2", "unknown field `look`"),
        ("still = true\nswap = 2", "2:8", "`swap` takes one of \"two-keys\", \"three-keys\""),
        ("plain = true\nplain = true", "2:1", "duplicate key"),
        ("\"\\u001b[2J\" = 1", "1:1", "unknown field `\\u{1b}[2J`"),
        ("a\0b", "1:2", "not text"),
    ] {
        let rejection = loaded(text).unwrap_err();
        assert_eq!(rejection.kind.exit_status(), 1);
        let message = describe(&rejection.into());
        assert!(
            message.contains(&format!("c.toml:{place}: ")) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_stored_still_is_read_as_motion_off_and_written_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let chosen = Settings { motion: Speed::Slow, ..Settings::default() };
    for (old, motion, setting, new) in [
        (
            "still = true",
            Speed::Off,
            Setting::Ascii,
            "# still = true\nmotion = \"off\"\nascii = false\n",
        ),
        ("still = true\n", Speed::Off, Setting::Motion, "# still = true\nmotion = \"slow\"\n"),
        (
            "# a\nstill = true # b\nmotion = 'fast' # c\n",
            Speed::Off,
            Setting::Ascii,
            "# a\n# still = true # b\nmotion = \"off\" # c\nascii = false\n",
        ),
        (
            "still = false\nmotion = 'fast'\n",
            Speed::Fast,
            Setting::Ascii,
            "# still = false\nmotion = 'fast'\nascii = false\n",
        ),
    ] {
        assert_eq!(loaded(old).unwrap().motion, motion, "{old}");
        fs::write(&file, old).unwrap();
        write(file.path(), setting, chosen).unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), new);
    }
}

#[test]
fn every_value_that_is_written_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut settings) = (folder.path().join("new/c.toml"), Settings::default());
    for setting in Setting::ALL.repeat(4) {
        settings.turn(setting, true);
        write(&path, setting, settings).unwrap();
        assert_eq!(Config::parse(&read(&path).unwrap(), &path).unwrap().settings, settings);
    }
}

#[cfg(unix)]
#[test]
fn writing_keeps_comments_layout_and_links_and_leaves_a_bad_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (link, real) = (folder.path().join("link"), folder.path().join("real"));
    std::os::unix::fs::symlink("real", &link).unwrap();
    let settings = Settings { theme: ThemeName::Light, motion: Speed::Slow, ..Settings::default() };
    for (setting, old, new) in [
        (Setting::Theme, "# a\r\ntheme  =  'dark' # b\r\n", "# a\r\ntheme  =  \"light\" # b\r\n"),
        (Setting::Theme, "# mine", "# mine\ntheme = \"light\"\n"),
        (Setting::Theme, "plain = true\r\n", "plain = true\r\ntheme = \"light\"\r\n"),
        (Setting::Theme, "them = 1", "them = 1"),
    ] {
        fs::write(&real, old).unwrap();
        assert_eq!(write(&link, setting, settings).is_ok(), old != new);
        assert_eq!(fs::read_to_string(&real).unwrap(), new);
        assert!(link.is_symlink());
    }
}

#[test]
fn own_keys_replace_an_actions_usual_ones_and_are_taken_from_any_other() {
    let keys = loaded("[keys]\nleft = [\"Left\", \"a\"]\nundo = 'BACKTAB'").unwrap().keys;
    let action = |name| keys.action(key_named(name).unwrap());
    assert_eq!(
        ["a", "Left", "h"].map(action),
        [Some(KeyAction::Left), Some(KeyAction::Left), None]
    );
    assert_eq!(
        ["BackTab", "u", "i"].map(action),
        [Some(KeyAction::Undo), None, Some(KeyAction::Hint)]
    );
    assert_eq!(keys.name(KeyAction::Bot), "(no key)");
}

#[test]
fn no_preset_gives_one_key_to_two_actions() {
    for preset in ["arrows", "wasd"] {
        let keys = loaded(format!("[keys]\npreset = '{preset}'")).unwrap().keys;
        for &action in <KeyAction as clap::ValueEnum>::value_variants() {
            assert!(!keys.keys(action).is_empty());
            assert!(
                keys.keys(action).iter().all(|&key| keys.action(key) == Some(action)),
                "{action:?}"
            );
        }
    }
}

#[test]
fn a_clash_or_an_unknown_name_among_the_keys_is_refused_with_its_line() {
    for (lines, place, cause) in [
        ("left = 'a'\nright = ['d', 'a']", "3:15", "\"a\" is the key of `left` already"),
        ("lfet = 'a'", "2:1", "`lfet` is no action; they are up, left,"),
        ("left = ['Lfet']", "2:9", "\"Lfet\" is no key"),
        ("left = [4]", "2:9", "4 is no key"),
        ("hint = 'q'", "2:1", "this leaves `quit` with no key"),
        ("redo = 'R'", "2:8", "\"R\" is no key; write a small letter"),
        ("hint = 'y'", "2:1", "this leaves `share` with no key"),
        ("up = []", "2:1", "this leaves `up` with no key"),
        ("preset = 'vi'", "2:10", "`preset` takes one of"),
    ] {
        let message = describe(&loaded(format!("[keys]\n{lines}")).unwrap_err().into());
        assert!(message.contains(&format!("c.toml:{place}: {cause}")), "{message}");
    }
}
