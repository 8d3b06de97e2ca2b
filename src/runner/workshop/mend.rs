//! The end of `solve --write`: the proved keys go into the designer's file.

use anyhow::{Context, Result, ensure};

use super::batch::Source;
use crate::engine::read::Document;
use crate::files::{self, Written};
use crate::wire::Answer;

/// Returns what to say about the file.
pub fn write(Source { path, bytes, text }: &Source, answer: &Answer) -> Result<String> {
    let keys = Vec::from_iter(answer.text.split_whitespace());
    let has_them = |text: &str| files::solution(text).is_some_and(|own| own == keys);
    if has_them(text) {
        return Ok("its solution still wins\n".into());
    }
    let new = files::encoded_like(bytes, &files::edited(text, &files::solution_edits(text, &keys)));

    // The proof holds for the new file only if it is the same level, with these keys.
    let state = |text: &str| Document::read(text).ok().map(|it| it.state);
    let level = state(&files::with_readable_solution(text));
    let holds = files::decode(&new).is_ok_and(|new| has_them(&new) && state(&new) == level);
    ensure!(holds, "cannot fit a solution into this file; add `> solution: {}`", keys.join(" "));

    let cannot = || format!("cannot write {}", path.display());
    let written = files::rewrite(path, bytes, &new).with_context(cannot)?;
    ensure!(written == Written::Yes, "the file was edited meanwhile, and is left as edited");
    Ok(format!("wrote the solution {}", answer.text))
}
