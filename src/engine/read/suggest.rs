//! "Did you mean…?"

use super::scan::Scan;
use super::{Read, refusal};
use crate::engine::kit::{each, each_of, min, put};

/// Refuses a word that is none of `names`. It offers the nearest, and lists all and then `more`.
pub(super) const fn unknown<'file, T>(
    word: Scan<'file>,
    [one, many]: [&str; 2],
    names: &[&str],
    more: &str,
) -> Read<'file, T> {
    let mut refusal = refusal!(word, ["unknown ", one, ' ', word], ["the ", many, " are "]);
    if let Some(name) = nearest(word, names, 2) {
        put!(&mut refusal.cause, ": did you mean `", name, "`?");
    }
    each!(index, 0..names.len(), {
        put!(&mut refusal.help, names[index], if index + 1 < names.len() { ", " } else { more });
    });
    Err(refusal)
}

/// The name that the fewest slips of the finger, `slips` at most, turn into the word.
pub(super) const fn nearest<'a>(
    word: Scan,
    names: &[&'a str],
    mut slips: usize,
) -> Option<&'a str> {
    let (word, mut nearest) = (word.name(), None);
    each_of!(name, names, {
        let distance = distance(word.as_bytes(), name.as_bytes());
        if distance <= slips && 2 * distance < name.len() {
            (nearest, slips) = (Some(name), distance.saturating_sub(1));
        }
    });
    nearest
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
