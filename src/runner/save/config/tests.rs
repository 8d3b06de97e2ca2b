//! The configuration, read from and written to real files.

use super::*;
use crate::settings::{Speed, ThemeName};

fn loaded(bytes: impl AsRef<[u8]>) -> Result<Config, Rejection> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Config::parse(&read(file.path())?, Path::new("c.toml"))
}

#[test]
fn every_key_is_read_in_any_encoding() {
    let text = "theme = 'color-blind'\r\nascii = true\r\ncolor = 'never'\r\nmotion = 'fast'\r\n\
        swap = 'three-keys'\r\nidle-hint = false\r\nplain = true\r\nstill = true\r\n\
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
        assert_eq!(loaded(bytes).unwrap(), Config { settings, still: true, sets_swap: true });
    }
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_what_is_allowed() {
    for (text, place, cause) in [
        ("# é\ntheme = \"pink\"", "2:9", "\"light\", \"colour-blind\""),
        ("theme = dark", "1:9", "`theme` takes one of \"auto\""),
        ("\n ascii = 1", "2:10", "true or false"),
        ("plain = true\n  them = 1", "2:3", "no key `them`; the keys are theme,"),
        ("them = 1\nascii = 1", "1:1", "no key `them`"),
        ("[look]\nascii = true", "1:2", "no key `look`"),
        ("\"\\u001b[2J\" = 1", "1:1", "no key `\\u{1b}[2J`"),
        ("a\0b", "1:2", "not text"),
    ] {
        let Rejection { verdict, message } = loaded(text).unwrap_err();
        assert_eq!(verdict.exit_status(), 1);
        assert!(
            message.contains(&format!("c.toml:{place}: ")) && message.contains(cause),
            "{message}"
        );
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
        (Setting::Motion, "still = true\n", "still = false\nmotion = \"slow\"\n"),
        (Setting::Theme, "them = 1", "them = 1"),
    ] {
        fs::write(&real, old).unwrap();
        assert_eq!(write(&link, setting, settings).is_ok(), old != new);
        assert_eq!(fs::read_to_string(&real).unwrap(), new);
        assert!(link.is_symlink());
    }
}
