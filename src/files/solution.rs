//! Putting a solution or another field into a level's text, and changing nothing else.

use std::ops::Range;

use crate::engine::Field;
use crate::engine::read::{Document, FieldLine, field_lines};

/// What ends a line, as the reader has it.
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// A stretch of a text, and what is to stand in its place.
pub type Edit = (Range<usize>, String);

/// `text` after `edits`, which are in its order.
pub fn edited(text: &str, edits: &[Edit]) -> String {
    let mut text = String::from(text);
    edits.iter().rev().for_each(|(old, new)| text.replace_range(old.clone(), new));
    text
}

/// `text` with an idle solution in place of one that cannot be read, as after a board has shrunk.
pub fn with_readable_solution(text: &str) -> String {
    if Document::read(text).is_ok() {
        return text.into();
    }
    let lines = field_lines(text).filter(|it| it.field == Field::Solution && !it.value.is_empty());
    edited(text, &Vec::from_iter(lines.map(|line| (line.value, "show".into()))))
}

/// The keys of a level's solution, as the game spells them.
pub fn solution(text: &str) -> Option<Vec<String>> {
    let mut keys = Document::read(text).ok()?.solution();
    Some(std::iter::from_fn(|| keys.take().ok()?).map(|key| key.to_string()).collect())
}

/// What gives `text` this solution. Each of its lines keeps as many keys as it had, and the last
/// takes the rest. A new line goes below the last field, and so above any closing comment.
pub fn solution_edits(text: &str, mut keys: &[&str]) -> Vec<Edit> {
    let lines = Vec::from_iter(field_lines(text).filter(|line| line.field == Field::Solution));
    let Some(last) = lines.len().checked_sub(1) else {
        return Vec::from_iter(
            field_lines(text).last().map(|line| add_line(text, &line, Field::Solution, keys)),
        );
    };
    let edit = |(index, line): (usize, &FieldLine)| {
        let had = text[line.value.clone()].split_whitespace().count();
        let count = if index == last { keys.len() } else { had.max(1).min(keys.len()) };
        match keys.split_off(..count) {
            Some([]) | None => drop_line(text, line),
            Some(own) => set_line(text, line, own),
        }
    };
    lines.iter().enumerate().map(edit).collect()
}

/// `text` with these `words` as the value of a field that takes one line.
pub fn with_field(text: &str, field: Field, words: &[&str]) -> String {
    let edit = match field_lines(text).find(|line| line.field == field) {
        Some(line) => Some(set_line(text, &line, words)),
        None => field_lines(text).last().map(|line| add_line(text, &line, field, words)),
    };
    edited(text, edit.as_slice())
}

fn set_line(text: &str, line: &FieldLine, keys: &[&str]) -> Edit {
    let (before, after) = (&text[..line.value.start], &text[line.value.end..line.whole.end]);
    let blank = |is_needed: bool| if is_needed && line.value.is_empty() { " " } else { "" };
    let (before, after) = (blank(before.ends_with([':', '='])), blank(after.starts_with('/')));
    (line.value.clone(), format!("{before}{}{after}", keys.join(" ")))
}

/// A comment on the line stays.
fn drop_line(text: &str, line: &FieldLine) -> Edit {
    let start = line_start(text, line);
    let comment = text[line.value.end..line.whole.end].find(['/', '#']);
    let dropped = match comment {
        Some(comment) => line.whole.start..line.value.end + comment,
        None if text[start..line.whole.start].contains("*/") => line.whole.clone(),
        None => start - line_end_before(text, start).len()..line.whole.end,
    };
    (dropped, String::new())
}

/// Below `field`, and indented and quoted as that is.
fn add_line(text: &str, field: &FieldLine, new: Field, keys: &[&str]) -> Edit {
    let start = line_start(text, field);
    let prefix = text[start..field.name.start].trim_start_matches('\u{feff}');
    let prefix = if prefix.trim_matches([' ', '\t', '>']).is_empty() { prefix } else { "> " };
    // A level has a board and two fields, so its last field is not on its first line.
    let (line_end, at) = (line_end_before(text, start), field.whole.end);
    (at..at, format!("{line_end}{prefix}{new}: {}", keys.join(" ")))
}

fn line_start(text: &str, line: &FieldLine) -> usize {
    text[..line.whole.start].trim_end_matches(|it| !LINE_ENDS.contains(&it)).len()
}

fn line_end_before(text: &str, line_start: usize) -> &str {
    let before = &text[..line_start];
    let pair = ["\r\r\n", "\r\n"].into_iter().find(|it| before.ends_with(it));
    pair.or(before.rmatches(LINE_ENDS).next()).unwrap_or_default()
}
