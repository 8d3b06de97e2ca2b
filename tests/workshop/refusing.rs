//! A trace and a printed fixture say which swaps the rules refused, and why.

use meta_crush_saga::wire::Request;

use crate::ask;

const GAME: &str = "B Y G\nG G Y\nR B R\n> moves: 1\n> input: b2-b3 a1-c3 c1-c2 a1-a2";

const REFUSED: [&str; 3] = [
    "refused b2-b3: it makes no run",
    "refused a1-c3: the squares are not neighbours",
    "refused a1-a2: no moves are left",
];

#[test]
fn a_trace_says_so_in_place_of_the_swap() {
    let trace = ask(Request::Trace, GAME).text;
    let comments = trace.lines().filter_map(|line| line.strip_prefix("// "));
    assert_eq!(Vec::from_iter(comments.filter(|it| it.contains("refused"))), REFUSED);
}

#[test]
fn a_fixture_says_so_in_a_comment_above_it() {
    let comments = REFUSED.map(|refused| format!("// the rules {refused}\n")).concat();
    let source = ask(Request::Fixture, GAME).text;
    assert!(source.starts_with(&format!("{comments}fixture! {{\n")), "{source}");
}
