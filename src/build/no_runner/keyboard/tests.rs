//! Keys from bytes, and from a real pseudo-terminal.

use super::*;
use crate::wire::order::words;

fn read(text: &str) -> (String, bool, bool) {
    let mut splitter = after_escape();
    let Typed { keys, quit, pasted } =
        decode([splitter.feed(text.as_bytes()), splitter.time_out()].concat());
    (words(&keys), quit, pasted)
}

#[test]
fn letters_work_with_caps_lock_and_on_a_russian_layout() {
    for text in ["hjkliaqh", "HJKLIAQH", "ролдшфйр", "РОЛДШФЙР"] {
        assert_eq!(read(text), ("left down up right hint auto".into(), true, false), "{text}");
    }
}

#[test]
fn no_letter_of_an_escape_sequence_is_a_key() {
    for (text, keys) in [
        ("\x1b[1;5A\x1b[1;2H\x1bOQ\x1bOD\x1b", "up left deselect"),
        ("\x1b\x1b[A\x1bl", "deselect up deselect right"),
        ("\x1b[M qA\x1b[[A\x1b[0 q\x1b]11;rgb:aa/aa/aa\x07\x1bP1$r0 q\x1b\\l", "right"),
        // The turn before took this arrow's Esc.
        ("[A", "up"),
    ] {
        assert_eq!(read(text), (keys.into(), false, false), "{text:?}");
    }
}

#[test]
fn a_paste_is_skipped_and_the_keys_round_it_are_not() {
    assert_eq!(read("h\x1b[200~a q\n\x1b[201~l"), ("left right".into(), false, true));
    assert_eq!(read("h\x1b[200~a q"), ("left".into(), false, false));
}

#[test]
fn text_that_came_without_brackets_is_skipped_but_a_slip_of_the_finger_is_not() {
    assert_eq!(read("R G B\nB R G\n> goal: quick"), (String::new(), false, true));
    assert_eq!(read("hgl"), ("left right".into(), false, false));
}

#[cfg(unix)]
#[test]
fn echo_comes_back_though_stty_refuses_the_saved_settings() {
    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let tty = File::options().read(true).write(true).open(pty.master.tty_name().unwrap()).unwrap();
    let before = stty(&tty, &["-g"]).unwrap();
    let mut keyboard = Keyboard { tty, settings: "no-such-setting".into() };
    let mut keys = pty.master.take_writer().unwrap();
    keys.write_all(b"l\x1b").unwrap();
    assert_eq!(words(&keyboard.read(true).unwrap().keys), "right deselect");
    assert_eq!(stty(&keyboard.tty, &["-g"]).unwrap(), before);

    keyboard.tty = File::open("/dev/null").unwrap();
    assert!(keyboard.restore().unwrap_err().to_string().starts_with("cannot restore the terminal"));
}
