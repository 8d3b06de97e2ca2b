//! Exercise 3: a score with commas.
//!
//! Have `with_commas` write 1234567 as `1,234,567`. `Text` is in `kit.rs`, with the methods `byte`,
//! `str` and `number`.

#[macro_use]
#[path = "../kit.rs"]
mod kit;

use kit::Text;

/// `text`, and then `score` with a comma between each group of three digits.
const fn with_commas(text: Text, score: usize) -> Text {
    text.number(score)
}

// The check. Change nothing below this line.

const _: () = with_commas(Text::EMPTY, 0).assert_is("0");
const _: () = with_commas(Text::EMPTY, 999).assert_is("999");
const _: () = with_commas(Text::EMPTY, 1_234_567).assert_is("1,234,567");
const _: () = with_commas(Text::EMPTY.str("score: "), 1_000_020).assert_is("score: 1,000,020");
