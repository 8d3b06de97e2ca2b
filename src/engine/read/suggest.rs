//! "Did you mean…?"

use super::scan::Scan;
use crate::engine::kit::{Part, Text, each, each_of, min, put};

/// The fix for a word that is none of `names`: the nearest one, or else the whole list.
#[derive(Clone, Copy)]
pub(super) struct Choices<'file> {
    pub word: Scan<'file>,
    pub names: &'static [&'static str],
}

impl Choices<'_> {
    /// The name that the fewest slips of the finger, `slips` at most, turn into the word.
    pub const fn nearest(&self, mut slips: usize) -> Option<&'static str> {
        let word = self.word.name();
        let mut nearest = None;
        each_of!(name, self.names, {
            let distance = distance(word.as_bytes(), name.as_bytes());
            if distance <= slips && 2 * distance < name.len() {
                nearest = Some(name);
                slips = distance.saturating_sub(1);
            }
        });
        nearest
    }

    /// `: did you mean …?`, or nothing.
    pub const fn guess(&self) -> Text<40> {
        let mut guess = Text::new();
        if let Some(name) = self.nearest(2) {
            put!(&mut guess, ": did you mean `", name, "`?");
        }
        guess
    }
}

/// Every name, with commas between.
impl Part<Choices<'_>> {
    pub const fn put<const N: usize>(self, text: &mut Text<N>) {
        each!(index, 0..self.0.names.len(), {
            put!(text, if index == 0 { "" } else { ", " }, self.0.names[index]);
        });
    }
}

/// The fewest letters to add, drop, change or transpose. `name` is shorter than 16.
const fn distance(word: &[u8], name: &[u8]) -> usize {
    let mut rows = [[0; 16]; 3];
    each!(i, 0..word.len() + 1, {
        let [older, old] = [rows[(i + 1) % 3], rows[(i + 2) % 3]];
        let row = &mut rows[i % 3];
        each!(j, 0..name.len() + 1, {
            if i == 0 || j == 0 {
                row[j] = i + j;
                continue;
            }
            let change = old[j - 1] + (word[i - 1] != name[j - 1]) as usize;
            row[j] = min(change, min(old[j], row[j - 1]) + 1);
            if i > 1 && j > 1 && word[i - 1] == name[j - 2] && word[i - 2] == name[j - 1] {
                row[j] = min(row[j], older[j - 2] + 1);
            }
        });
    });
    rows[word.len() % 3][name.len()]
}
