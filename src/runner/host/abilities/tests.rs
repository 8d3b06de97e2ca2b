//! Terminals made of variables, and replies made of events.

use crossterm::event::KeyEvent;

use super::*;

fn terminal(variables: &str, settings: Settings, answer: Option<bool>) -> Abilities {
    let set = |name: &str| {
        variables.split(' ').find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.into()))
    };
    Abilities::of(settings, false, set, || answer)
}

#[test]
fn colours_come_from_the_environment() {
    for (variables, colours) in [
        ("TERM=linux", 16),
        ("TERM=xterm-256color", 256),
        ("TERM=xterm COLORTERM=truecolor", 1 << 24),
        ("WT_SESSION=1", 1 << 24),
    ] {
        assert_eq!(terminal(variables, Settings::default(), None).colours, colours, "{variables}");
    }
}

#[test]
fn the_terminal_is_asked_only_for_auto_in_colour_and_overrules_the_variable() {
    let auto = Settings::default();
    for (variables, settings, answer, light) in [
        ("COLORFGBG=15;0", auto, Some(true), true),
        ("COLORFGBG=0;default;15", auto, None, true),
        ("COLORFGBG=15;0", auto, None, false),
        ("NO_COLOR=1", auto, Some(true), false),
        ("NO_COLOR=1", Settings { color: ColorChoice::Always, ..auto }, Some(true), true),
        ("", Settings { theme: ThemeName::ColourBlind, ..auto }, Some(true), false),
    ] {
        assert_eq!(terminal(variables, settings, answer).light, light, "{variables}");
    }
    assert!(!Abilities::of(auto, true, |_| None, || Some(true)).light, "a dumb one is not asked");
}

/// What gets past the filter. `!` puts Alt on the next key, `^` Ctrl, and `~` is Esc.
fn passed(keys: &str) -> String {
    let (mut filter, mut held, mut passed) =
        (LateReply::default(), KeyModifiers::NONE, String::new());
    for letter in keys.chars() {
        held = match letter {
            '!' => KeyModifiers::ALT,
            '^' => KeyModifiers::CONTROL,
            _ => {
                let code = if letter == '~' { KeyCode::Esc } else { KeyCode::Char(letter) };
                assert!(!filter.swallows(&Event::Resize(80, 24)));
                if !filter.swallows(&Event::Key(KeyEvent::new(code, held))) {
                    passed.push(letter);
                }
                KeyModifiers::NONE
            }
        };
    }
    passed
}

#[test]
fn a_late_reply_is_swallowed_and_the_keys_round_it_are_not() {
    for end in ["^g", "!\\", "~\\"] {
        assert_eq!(passed(&format!("a!]11;rgb:eeee/AAAA/1c1c{end}r")), "ar");
    }
    assert_eq!(passed("~]11;rgb:00/00/00^gr"), "~]r");
}

#[test]
fn what_is_no_reply_or_is_cut_short_does_not_hold_the_keyboard() {
    assert_eq!(passed("!]ra"), "ra");
    assert_eq!(passed("!]11;rgb:qr"), "qr");
    assert_eq!(passed("!]11;rgb:^c"), "c");
    assert!(passed(&format!("!]11;{}", "a".repeat(40))).len() > 10);
}
