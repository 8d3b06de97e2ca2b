//! Bytes as terminals send them: whole, joined and split.

use std::time::Duration;

use super::*;
use crate::engine::state::Random;

/// Each read comes so many milliseconds after the one before. Silence follows the last.
fn decoded<'a>(reads: impl IntoIterator<Item = (u64, &'a [u8])>) -> Vec<Decoded> {
    let (mut splitter, mut tokens) = (Splitter::default(), Vec::new());
    for (gap, bytes) in reads.into_iter().chain([(u64::MAX, &b""[..])]) {
        let mut gap = Duration::from_millis(gap);
        while let Some(timeout) = splitter.timeout().filter(|&timeout| timeout <= gap) {
            tokens.extend(splitter.time_out());
            gap -= timeout;
        }
        tokens.extend(splitter.feed(bytes));
    }
    tokens.into_iter().filter_map(decode).collect()
}

fn pressed(code: KeyCode) -> Decoded {
    Decoded::Event(Event::Key(code.into()))
}

fn typed(text: &str) -> Vec<Decoded> {
    text.chars().map(|it| Decoded::Event(Event::Key(key(it)))).collect()
}

/// Sequences, and what each means.
fn sequences() -> Vec<(&'static [u8], Option<Decoded>)> {
    use MouseButton::Left;
    let key = |code| Some(pressed(code));
    let mouse = |kind, column, row| {
        let modifiers = KeyModifiers::NONE;
        Some(Decoded::Event(Event::Mouse(MouseEvent { kind, column, row, modifiers })))
    };
    let paste = |text: &str| Some(Decoded::Event(Event::Paste(text.into())));
    vec![
        (b"\x1b[A", key(KeyCode::Up)),
        (b"\x1bOB", key(KeyCode::Down)),
        (b"\x1b[1;3C", key(KeyCode::Right)),
        (b"\x1bO5D", key(KeyCode::Left)),
        (b"\x1b[Z", key(KeyCode::BackTab)),
        (b"\x1b[5~", key(KeyCode::PageUp)),
        (b"\x1b[6;5~", key(KeyCode::PageDown)),
        (b"\x1b[<0;12;7M", mouse(MouseEventKind::Down(Left), 11, 6)),
        (b"\x1b[<16;300;1m", mouse(MouseEventKind::Up(Left), 299, 0)),
        (b"\x1b[<32;0;2M", mouse(MouseEventKind::Drag(Left), u16::MAX, 1)),
        (b"\x1b[<65;1;1M", mouse(MouseEventKind::ScrollDown, 0, 0)),
        (b"\x1b[M qa", mouse(MouseEventKind::Down(Left), 80, 64)),
        (b"\x1b[M#\xd0\xb9", mouse(MouseEventKind::Up(Left), 175, 152)),
        (b"\x1b[M`!!", mouse(MouseEventKind::ScrollUp, 0, 0)),
        (b"\x1b[200~q\r\x1b[A\x1b[201 \xc3\xa9\x1b[201~", paste("q\r\x1b[A\x1b[201 é")),
        (b"\x1b[200~\x1b[201~", paste("")),
        (b"\x1b]11;rgb:eeee/AAAA/dcdc\x07", Some(Decoded::Background { light: true })),
        (b"\x1b]11;rgb:1c/1c/1c\x1b\\", Some(Decoded::Background { light: false })),
        (b"\x1b[?62;4c", Some(Decoded::Attributes)),
        (b"\x1b[?997;2n", None),
        (b"\x1b[?2026;2$y", None),
        (b"\x1b[>1;10;0c", None),
        (b"\x1b[<0;99999;1M", None),
        (b"\x1b[24;80R", None),
        (b"\x1b[113;5u", None),
        (b"\x1b[I", None),
        (b"\x1b[a", None),
        (b"\x1b[3$", None),
        (b"\x1b[[A", None),
        (b"\x1bOP", None),
        (b"\x1bOq", None),
        (b"\x1b]52;c;cXVpdA==\x07", None),
        (b"\x1b]la title\x1b\\", None),
        (b"\x1bP>|a terminal 1.0\x1b\\", None),
        (b"\x1bP1$r0 q\x1b\\", None),
        (b"\x1b_Gi=1;OK\x1b\\", None),
    ]
}

#[test]
fn a_sequence_is_never_letters_wherever_it_is_split_and_the_next_key_is_heard() {
    for (bytes, meaning) in sequences() {
        for (at, gap) in (0..bytes.len()).flat_map(|at| [0, 30, 250].map(|gap| (at, gap))) {
            let escape = (at == 1 && gap == 250).then_some(pressed(KeyCode::Esc));
            let wanted = Vec::from_iter(escape.into_iter().chain(meaning.clone()));
            let found = decoded([(0, &bytes[..at]), (gap, &bytes[at..]), (0, b"q")]);
            assert_eq!(found, [wanted, typed("q")].concat(), "{} at {at}", bytes.escape_ascii());
        }
        let wanted = Vec::from_iter(typed("\x1b").into_iter().chain(meaning));
        assert_eq!(decoded([(0, &bytes[..1]), (60_000, &bytes[1..])]), wanted);
    }
}

#[test]
fn any_run_of_keys_and_sequences_reads_the_same_however_it_is_cut() {
    let keys = ["\x1b", "\x1b", "q", "a", "A", "m", "M", " ", "?", "\r", "\x03", "й", "😀"];
    let keys = keys.map(|it| (it.as_bytes(), typed(it).pop()));
    let (parts, mut random) = ([sequences(), keys.into()].concat(), Random { seed: 1 });
    for _ in 0..2_000 {
        let run = Vec::from_iter((0..8).map(|_| &parts[random.below(parts.len())]));
        let bytes = Vec::from_iter(run.iter().flat_map(|part| part.0).copied());
        let wanted = Vec::from_iter(run.iter().filter_map(|part| part.1.clone()));
        let mut gaps = Random { seed: bytes.len() as u64 };
        let reads = bytes.chunk_by(|_, _| random.below(4) > 0);
        let found = decoded(reads.map(|read| (gaps.below(50) as u64, read)));
        assert_eq!(found, wanted, "{}", bytes.escape_ascii());
    }
}

#[test]
fn after_any_bytes_ctrl_c_is_heard_at_once_and_q_after_a_pause() {
    let (parts, mut random) = (sequences(), Random { seed: 2 });
    for _ in 0..2_000 {
        let mut bytes = Vec::new();
        for _ in 0..3 {
            let whole = parts[random.below(parts.len())].0;
            bytes.extend(&whole[..=random.below(whole.len())]);
            bytes.extend((random.below(3) == 0).then(|| random.below(256) as u8));
        }
        for (gap, key) in [(0, "\x03"), (2_500, "q")] {
            let found = decoded([(0, &bytes[..]), (gap, key.as_bytes())]);
            assert!(found.ends_with(&typed(key)), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn esc_and_a_letter_are_both_keys() {
    for letter in ('a'..='z').chain('A'..='Z').chain([' ', '?', '.', '\r', 'й']) {
        for gap in [0, 30, 1_000] {
            let found = decoded([(0, &b"\x1b"[..]), (gap, letter.to_string().as_bytes())]);
            assert_eq!(found, typed(&format!("\x1b{letter}")), "after {gap} ms");
        }
    }
    assert_eq!(
        decoded([(0, &b"\x1bPhj\x1b[A"[..])]),
        decoded([(0, &b"\x1bPhj"[..]), (400, b"\x1b[A")])
    );
    assert_eq!(decoded([(0, &b"\x1b[q"[..])]), typed("q"));
}

#[test]
fn a_key_waits_for_nothing_and_a_lone_esc_for_a_twentieth_of_a_second() {
    let mut splitter = Splitter::default();
    for key in ["l", "\x1b[A", " "] {
        assert_eq!((splitter.feed(key.as_bytes()).len(), splitter.timeout()), (1, None));
    }
    assert_eq!(splitter.feed(b"\x1b"), []);
    assert_eq!(splitter.timeout(), Some(Duration::from_millis(50)));
    assert_eq!(
        (splitter.time_out(), splitter.timeout()),
        (vec![InputToken::Character('\x1b')], None)
    );
}

#[test]
fn control_characters_are_the_keys_that_send_them() {
    let control = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
    assert_eq!(['\x03', '\n', '\x0c', '\x1a'].map(key), ['c', 'j', 'l', 'z'].map(control));
    let named = [KeyCode::Esc, KeyCode::Enter, KeyCode::Tab];
    assert_eq!(['\x1b', '\r', '\t'].map(key), named.map(KeyEvent::from));
}
