//! Reads the text that a win of a daily level gives to share, after a chat has had its way with it.
//!
//! ```text
//! Meta Crush Saga daily, 25 December 2026: 2 stars in 3 moves
//! > daily: 2026-12-25
//! > input: e4-e3 c2-d2 a5-a6
//! > claim: 45200
//! ```
//!
//! A chat quotes, fences, wraps and joins lines, so lines and blanks mean nothing here. What is
//! read is the letters, digits, dashes and colons, which are unambiguous without them.

use std::ops::Range;

use crate::engine::Swap;
use crate::engine::read::{Read, Scan, refusal, refuse};
use crate::wire::order::Day;

const DAILY: &str = "daily:";
const INPUT: &str = "input:";
const CLAIM: &str = "claim:";

pub struct SharedWin<'text> {
    pub day: Day,
    pub swaps: Vec<(Swap, Scan<'text>)>,
    pub claim: Option<(u64, Scan<'text>)>,
}

/// The characters that count, in ASCII, and where each of them stood.
struct AsciiText<'text> {
    text: String,
    places: Vec<Place<'text>>,
}

struct Place<'text> {
    start: Scan<'text>,
    end: Scan<'text>,
    line: usize,
    /// Nothing parts it from the sign before, unless it is the comma of `45,200`.
    joined: bool,
}

impl<'text> SharedWin<'text> {
    /// `None` if the text names no day, and so is something else.
    pub fn read(text: &'text str) -> Option<Read<'text, Self>> {
        let signs = AsciiText::of(text);
        // The last, since a title or a sender may say `daily:` too.
        let head = &signs.text[..signs.text.find(INPUT).unwrap_or(signs.text.len())];
        let mut dates = head.rmatch_indices(DAILY).map(|(at, _)| at + DAILY.len());
        let date = dates.find(|&at| {
            let rest = head[at..].trim_start_matches(|it: char| it.is_ascii_digit());
            rest.len() < head.len() - at && rest.starts_with('-')
        })?;
        Some(Self::read_from(&signs, date..signs.word_end(date + "YYYY-MM-DD".len())))
    }

    fn read_from(signs: &AsciiText<'text>, date: Range<usize>) -> Read<'text, Self> {
        let (text, place) = (&signs.text, signs.place(date.clone()));
        let none = refusal!(place, [place, " is no day"], ["write it as YYYY-MM-DD"]);
        let day = Day::named(&text[date.clone()]).ok_or(none)?;

        let (mut at, mut swaps) = (date.end, Vec::new());
        while at < text.len() && !text[at..].starts_with(CLAIM) {
            if let Some(word) = [INPUT, "settle"].iter().find(|it| text[at..].starts_with(**it)) {
                at += word.len();
            } else if let Some((swap, end)) = signs.swap(at) {
                swaps.push((swap, signs.place(at..end)));
                at = end;
            } else if let Some(label) = signs.label_after_sender(at) {
                at = label;
            } else {
                let word = signs.place(at..signs.word_end(at + 1));
                let help = "copy the message again, from `> daily:` to `> claim:`";
                refuse!(word, [word, " is not a swap"], [help]);
            }
        }

        let start = at + CLAIM.len();
        if start >= text.len() {
            return Ok(Self { day, swaps, claim: None });
        }
        let end = signs.word_end(start + 1);
        let place = signs.place(start..end);
        let Ok(score) = text[start..end].parse() else {
            refuse!(place, [place, " is not a score"], ["write a whole number"]);
        };
        if let Some(more) = text[end..].find(INPUT).map(|at| end + at) {
            let place = signs.place(more..more + INPUT.len());
            refuse!(place, ["more keys follow the claim"], ["keep one game in a file"]);
        }
        Ok(Self { day, swaps, claim: Some((score, place)) })
    }
}

impl<'text> AsciiText<'text> {
    fn of(text: &'text str) -> Self {
        let (mut signs, mut file) =
            (Self { text: String::new(), places: Vec::new() }, Scan::new(text));
        for (line, mut rest) in std::iter::from_fn(|| file.take_line()).enumerate() {
            let mut joined = false;
            while let (start, Some(sign)) = (rest, rest.take()) {
                if start.starts_with("&gt;") {
                    rest.take_letters();
                } else if sign.is_alphanumeric() || matches!(sign, '-' | ':') {
                    signs.text.push(if sign.is_ascii() { sign } else { '?' });
                    signs.places.push(Place { start, end: rest, line, joined });
                    joined = true;
                    continue;
                }
                joined &= sign == ',' && rest.peek().is_some_and(|next| next.is_ascii_digit());
            }
        }
        signs
    }

    /// Where the word ends that has at least the signs before `least`.
    fn word_end(&self, least: usize) -> usize {
        (least..self.places.len()).find(|&at| !self.places[at].joined).unwrap_or(self.places.len())
    }

    fn place(&self, signs: Range<usize>) -> Scan<'text> {
        let (first, rest) = (&self.places[signs.start], self.places[signs].iter());
        let last = rest.take_while(|it| it.line == first.line).last().unwrap_or(first);
        first.start.up_to(&last.end)
    }

    /// The swap that begins here, and where it ends.
    fn swap(&self, at: usize) -> Option<(Swap, usize)> {
        let dash = at + self.text.get(at..at + "a10-".len())?.find('-')?;
        let row = dash + "-a".len();
        let digits = self.text.get(row..)?.bytes().take_while(u8::is_ascii_digit).count();
        let end = self.word_end(row + 1).min(row + digits);
        Some((Swap::named(&self.text.as_bytes()[at..end])?, end))
    }

    /// A chat's log puts a time and a name before each line. This finds the label after them.
    fn label_after_sender(&self, at: usize) -> Option<usize> {
        let line = self.places[at].line;
        let mut rest = (at..self.places.len()).take_while(|&it| self.places[it].line == line);
        let is_label =
            |at: &usize| [INPUT, CLAIM].iter().any(|it| self.text[*at..].starts_with(it));
        rest.find(is_label).filter(|_| self.places[at - 1].line < line)
    }
}
