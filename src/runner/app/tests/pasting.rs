//! Pasted text is a board or nothing, and never keys.

use super::*;
use crate::levels::OPENING;

#[test]
fn a_pasted_board_is_an_edit_that_undo_takes_back() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.keys("left");
    bench.control(Control::Help);
    bench.control(Control::Paste(SMALL.into()));
    bench.finish_builds();
    assert_eq!(
        (bench.shown(), bench.file.as_str(), bench.model.page),
        (frame(SMALL, "show"), SMALL, Page::Board)
    );
    bench.control(UNDO);
    bench.finish_builds();
    assert_eq!(bench.shown(), frame(OPENING, "left"));
}

#[test]
fn other_text_is_ignored_and_the_note_says_why() {
    for (text, cause) in
        [("cargo run", "there is no board here"), ("R G B\nG Q R\nB R G", "`Q` is not a gem")]
    {
        let mut bench = Bench::new(OPENING, Request::Reel);
        bench.control(Control::Paste(text.into()));
        assert!(
            matches!(&bench.game().message, Some(Message::NoBoard(why)) if why.contains(cause))
        );
        assert_eq!((bench.order.is_none(), bench.file.as_str()), (true, OPENING));
    }
}
