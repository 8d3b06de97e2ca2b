//! The end of `solve --write` and `rate --write`: what a build found goes into the designer's file.
//! Each function returns what to say about that file.

use anyhow::{Context, Result, ensure};

use super::batch::Source;
use crate::asking::print;
use crate::engine::read::Document;
use crate::engine::{Field, State};
use crate::failure::Rejection;
use crate::files::{self, Written};
use crate::wire::job::{FITTED_MOVES, SUGGESTED_STARS};
use crate::wire::{Answer, AnswerKind};

pub fn solution(source @ Source { bytes, text, .. }: &Source, answer: &Answer) -> Result<String> {
    let keys = Vec::from_iter(answer.text.split_whitespace());
    let has_them = |text: &str| files::solution(text).is_some_and(|own| own == keys);
    if has_them(text) {
        return Ok("its solution still wins\n".into());
    }
    let new = files::encoded_like(bytes, &files::edited(text, &files::solution_edits(text, &keys)));

    // The proof holds for the new file only if it is the same level, with these keys.
    let level = state(&files::with_readable_solution(text));
    let holds = files::decode(&new).is_ok_and(|new| has_them(&new) && state(&new) == level);
    ensure!(holds, "cannot fit a solution into this file; add `> solution: {}`", keys.join(" "));
    replace(source, &new)?;
    Ok(format!("wrote the solution {}", answer.text))
}

pub fn rating(source @ Source { bytes, text, .. }: &Source, answer: &Answer) -> Result<String> {
    print(format!("{}\n", answer.text))?;
    let value = |label| answer.text.lines().find_map(|line| line.strip_prefix(label));
    let stars = value(SUGGESTED_STARS).unwrap_or_default();
    let scores = Vec::from_iter(stars.split(' ').map_while(|score| score.parse().ok()));
    let (Ok(scores), Some(mut level)) = (scores.try_into(), state(text)) else {
        let message = "error: no game was won, so there are no stars to write\n \
                       = help: give the level more moves or an easier goal\n";
        return Err(Rejection { kind: AnswerKind::Refused, message: message.into() }.into());
    };
    level.position.stars = Some(scores);
    let mut fields = vec![(Field::Stars, stars)];
    if let Some(moves) = value(FITTED_MOVES) {
        level.position.moves = moves.parse()?;
        fields.insert(0, (Field::Moves, moves));
    }
    let set = |text: String, &(field, value): &_| files::with_field(&text, field, &[value]);
    let new = files::encoded_like(bytes, &fields.iter().fold(text.clone(), set));

    let lines = Vec::from_iter(fields.iter().map(|(field, value)| format!("`> {field}: {value}`")));
    let lines = lines.join(" and ");
    let holds = files::decode(&new).is_ok_and(|new| state(&new) == Some(level));
    ensure!(holds, "cannot fit the rating into this file; add {lines}");
    if new == *bytes {
        return Ok(format!("has {lines} already\n"));
    }
    replace(source, &new)?;
    Ok(format!("wrote {lines}\n"))
}

fn state(text: &str) -> Option<State> {
    Document::read(text).ok().map(|it| it.state)
}

fn replace(Source { path, bytes, .. }: &Source, new: &[u8]) -> Result<()> {
    let cannot = || format!("cannot write {}", path.display());
    let written = files::rewrite(path, bytes, new).with_context(cannot)?;
    ensure!(written == Written::Yes, "the file was edited meanwhile, and is left as edited");
    Ok(())
}
