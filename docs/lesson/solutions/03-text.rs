//! Solution 3: a score with commas.

#[macro_use]
#[path = "../kit.rs"]
mod kit;

use kit::Text;

/// `text`, and then `score` with a comma between each group of three digits.
const fn with_commas(text: Text, score: usize) -> Text {
    if score < 1000 {
        return text.number(score);
    }
    let thousands = with_commas(text, score / 1000).str(",");
    thousands.number(score / 100 % 10).number(score / 10 % 10).number(score % 10)
}

// The check. Change nothing below this line.

const _: () = with_commas(Text::EMPTY, 0).assert_is("0");
const _: () = with_commas(Text::EMPTY, 999).assert_is("999");
const _: () = with_commas(Text::EMPTY, 1_234_567).assert_is("1,234,567");
const _: () = with_commas(Text::EMPTY.str("score: "), 1_000_020).assert_is("score: 1,000,020");
