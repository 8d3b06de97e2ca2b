//! Keeps the changes of `docs/add-a-piece.md` in step with the engine.

use std::fs;

use crate::reader::docs;

const PIECE: &str = include_str!("../../docs/add-a-piece.md");

/// Following that page would take minutes of building, so this only keeps its changes in place.
#[test]
fn each_change_that_adds_a_piece_has_its_line_to_go_below() {
    let mut file = "";
    for (index, part) in PIECE.split("```").enumerate() {
        if index % 2 == 0 {
            file = part.split('`').rfind(|it| it.ends_with(".rs")).unwrap_or(file);
        } else if let Some(change) = part.strip_prefix("diff\n ") {
            let line = change.lines().next().unwrap();
            let source = fs::read_to_string(docs().join("..").join(file)).unwrap();
            assert_eq!(source.lines().filter(|it| *it == line).count(), 1, "{file}: {line}");
        }
    }
}
