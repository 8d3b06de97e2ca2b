//! Replies and keys, made of events.

use crossterm::event::KeyEvent;

use super::*;

/// What a keyboard keeps of these, and the reply that it finds. `!` puts Alt on the next key, `^`
/// Ctrl, and `~` is Esc.
fn heard(keys: &str) -> (String, Option<String>) {
    let (mut keyboard, mut held) = (Keyboard::default(), KeyModifiers::NONE);
    for letter in keys.chars() {
        held = match letter {
            '!' => KeyModifiers::ALT,
            '^' => KeyModifiers::CONTROL,
            _ => {
                let code = if letter == '~' { KeyCode::Esc } else { KeyCode::Char(letter) };
                keyboard.hear(Event::Resize(80, 24));
                keyboard.hear(Event::Key(KeyEvent::new(code, held)));
                KeyModifiers::NONE
            }
        };
    }
    let keys = keyboard.kept.iter().filter_map(Event::as_key_event);
    (keys.map(|key| key.code.as_char().unwrap_or('~')).collect(), keyboard.reply)
}

#[test]
fn a_reply_is_picked_out_and_the_keys_round_it_are_kept() {
    for end in ["^g", "!\\", "~\\"] {
        let reply = Some("rgb:eeee/AAAA/1c1c".into());
        assert_eq!(heard(&format!("a!]11;rgb:eeee/AAAA/1c1c{end}r")), ("ar".into(), reply));
    }
    assert_eq!(heard("~]11;rgb:00/00/00^gr"), ("~]r".into(), Some("rgb:00/00/00".into())));
}

#[test]
fn what_is_no_reply_or_is_cut_short_does_not_hold_the_keyboard() {
    for (keys, kept) in [("!]ra", "ra"), ("!]11;rgb:qr", "qr"), ("!]11;rgb:^c", "c")] {
        assert_eq!(heard(keys), (kept.into(), None));
    }
    assert!(heard(&format!("!]11;{}", "a".repeat(40))).0.len() > 10);
}

#[test]
fn a_colour_is_light_or_dark_however_many_digits_it_has() {
    for light in ["rgb:f/f/f", "rgb:fd/f6/e3", "rgba:ffff/ffff/dddd/0000", "#ffffff"] {
        assert_eq!(is_light(light), Some(true), "{light}");
    }
    for dark in ["rgb:0000/0000/ffff", "rgb:00ff/00ff/00ff", "rgb:3/3/3", "#002b36"] {
        assert_eq!(is_light(dark), Some(false), "{dark}");
    }
    for nonsense in ["", "#", "rgb:", "rgb:ff/ff", "rgb://", "rgb:ffffffffffff/0/0"] {
        assert_eq!(is_light(nonsense), None, "{nonsense}");
    }
}
