//! The one word that proves a daily win: its day and its swaps, with a check sum.
//!
//! After `mcs1-`, each letter or digit holds five bits: five for the sum, and then, scrambled by the
//! sum, five for the day, two for the count of swaps and two for each swap. It is shared, so this
//! format never changes.

use std::fmt;

use super::order::Day;
use crate::engine::kit::digest;
use crate::engine::{Square, Swap};

const PREFIX: &str = "mcs1";
/// Without the letters that are taken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const SUM: usize = 5;
const DAY: usize = 5;
/// What a mail program or a web page may put into a word that it wraps or quotes, beside tags.
const INSERTED: [&str; 6] = ["=20", "=0d", "=0a", "=09", "&gt;", "&nbsp;"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyProof {
    pub day: Day,
    /// Between neighbours on a board of up to 16×16, and 1,023 at most.
    pub swaps: Vec<Swap>,
}

impl DailyProof {
    /// The first whole one in `text`, wherever it stands and however its line was broken.
    pub fn find(text: &str) -> Option<Self> {
        let text = INSERTED.iter().fold(text.to_ascii_lowercase(), |text, it| text.replace(it, ""));
        let untagged = text.split_inclusive('>').map(|part| match part.rsplit_once('<') {
            Some((before, tag)) if !tag.contains(PREFIX) && tag.ends_with('>') => before,
            _ => part,
        });
        let signs =
            String::from_iter(untagged.flat_map(str::chars).filter(char::is_ascii_alphanumeric));
        signs.match_indices(PREFIX).find_map(|(at, _)| Self::read(&signs[at + PREFIX.len()..]))
    }

    /// Where one seems to begin, whole or not.
    pub fn start_in(text: &str) -> Option<usize> {
        text.to_ascii_lowercase().find(&format!("{PREFIX}-"))
    }

    fn read(signs: &str) -> Option<Self> {
        let digit = |sign: u8| Some(ALPHABET.iter().position(|&it| it == sign)? as u8);
        let mut digits = signs.bytes().map_while(digit);
        let sum = take(&mut digits, SUM)?;
        let mut digits = scrambled(digits, sum);
        let (date, count) = (take(&mut digits, DAY)?, take(&mut digits, 2)?);
        let day = Day::named(&format!("{:04}-{:02}-{:02}", date >> 9, date >> 5 & 15, date & 31))?;
        let swap = |_| {
            let bits = take(&mut digits, 2)? as usize;
            let (column, row) = (bits >> 6, bits >> 2 & 15);
            let (across, down) = [(1, 0), (0, 1), (-1, 0), (0, -1)][bits & 3];
            let to = Square {
                column: column.checked_add_signed(across)?,
                row: row.checked_add_signed(down)?,
            };
            Some(Swap { from: Square { column, row }, to })
        };
        let proof = Self { day, swaps: (0..count).map(swap).collect::<Option<_>>()? };
        (sum_of(&proof.digits()) == sum).then_some(proof)
    }

    fn digits(&self) -> Vec<u8> {
        let Day { year, month, day } = self.day;
        let date = u64::from(year) << 9 | u64::from(month) << 5 | u64::from(day);
        let swap = |&Swap { from, to }: &Swap| {
            let is_back = to.column < from.column || to.row < from.row;
            let way = 2 * usize::from(is_back) + usize::from(from.column == to.column);
            spelt((from.column << 6 | from.row << 2 | way) as u64, 2)
        };
        let head = spelt(date, DAY).chain(spelt(self.swaps.len() as u64, 2));
        head.chain(self.swaps.iter().flat_map(swap)).collect()
    }
}

impl fmt::Display for DailyProof {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits();
        let sum = sum_of(&digits);
        let all = spelt(sum, SUM).chain(scrambled(digits.into_iter(), sum));
        write!(
            out,
            "{PREFIX}-{}",
            String::from_iter(all.map(|it| ALPHABET[usize::from(it)] as char))
        )
    }
}

fn sum_of(digits: &[u8]) -> u64 {
    digest(&[digits]) >> (64 - 5 * SUM)
}

/// Doing it twice undoes it. Two wins with the same first swaps then look nothing alike.
fn scrambled(digits: impl Iterator<Item = u8>, sum: u64) -> impl Iterator<Item = u8> {
    let mask = move |index: u64| digest(&[&index.to_le_bytes(), &sum.to_le_bytes()]) >> 59;
    digits.zip(0..).map(move |(digit, index)| digit ^ mask(index) as u8)
}

fn spelt(number: u64, length: usize) -> impl Iterator<Item = u8> {
    (0..length).rev().map(move |place| (number >> (5 * place) & 31) as u8)
}

fn take(digits: &mut impl Iterator<Item = u8>, length: usize) -> Option<u64> {
    (0..length).try_fold(0, |number, _| Some(number << 5 | u64::from(digits.next()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn proof() -> DailyProof {
        let swaps =
            ["e4-e3", "c2-d2", "a5-a6", "p16-o16"].map(|it| Swap::named(it.as_bytes()).unwrap());
        DailyProof { day: Day::named("2026-12-25").unwrap(), swaps: swaps.into() }
    }

    #[test]
    fn quoting_wrapping_case_and_mail_encodings_do_no_harm() {
        let word = proof().to_string();
        let (start, end) = word.split_at(12);
        for text in [
            format!("I won!\n{word}\nand you?"),
            word.to_uppercase(),
            format!("> > {start}\r\n> > {end}"),
            format!("{start}=\r\n{end}=20"),
            format!("&gt; {start}<br>&gt; {end}"),
            format!("mcs1-wrong `{word}`."),
            format!("<p>{start}</p><p>{end}<br />"),
            format!("I <3 this: <{word}>"),
        ] {
            assert_eq!(DailyProof::find(&text), Some(proof()), "{text}");
        }
    }

    #[test]
    fn a_word_with_any_one_letter_wrong_or_cut_short_proves_nothing() {
        let word = proof().to_string();
        for at in PREFIX.len() + 1..word.len() {
            assert_eq!(DailyProof::find(&word[..at]), None);
            for &sign in ALPHABET.iter().filter(|&&it| it != word.as_bytes()[at]) {
                let wrong = format!("{}{}{}", &word[..at], sign as char, &word[at + 1..]);
                assert_eq!(DailyProof::find(&wrong), None, "{wrong}");
            }
        }
    }
}
