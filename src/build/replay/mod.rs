//! Recorded games: playing one again, and checking what it claims.

mod shared;

use self::shared::SharedWin;
use super::owned_job::{OwnedJob, Rehearsed};
use crate::engine::read::{Document, Read, Scan, place_of_cell, refusal, refuse};
use crate::engine::rules::Outcome;
use crate::engine::{Ending, Field, Key, State};
use crate::wire::job::{Request, Start};
use crate::wire::order::Day;

/// Makes the file of a day's level, which takes seconds.
pub type Daily<'a> = &'a dyn Fn(Day) -> String;

/// Plays a recording to its end.
pub fn rehearse<'text>(
    request: Request,
    recording: &Document<'text>,
    top: Scan<'text>,
) -> Read<'text, Rehearsed> {
    let mut play = Rehearsed::new(request, &recording.state);
    play.rehearsal.play_plain(recording.input())?;
    if play.rehearsal.keys.last() != Some(&Key::Settle) {
        play.rehearsal.press(Key::Settle, top)?;
    }
    Ok(play)
}

/// Checks a recording's claim, and that of a daily level also its board.
pub fn verify<'text>(
    recording: &Document<'text>,
    top: Scan<'text>,
    daily: Daily<'_>,
) -> Read<'text, OwnedJob> {
    let mut play = rehearse(Request::Verify, recording, top)?;
    check_claim(recording.claim.zip(recording.fields.get(Field::Claim)), &play, top)?;
    if let Some((day, id)) = day_of(recording)? {
        let position = level_of(day, daily).position;
        if position != recording.state.position {
            let (ours, theirs) = (position.board, recording.state.position.board);
            let cell = (ours.size() == theirs.size())
                .then(|| ours.size().squares().find(|&it| ours.cell(it) != theirs.cell(it)))
                .flatten()
                .and_then(|square| place_of_cell(top.file(), position.rules, square));
            let what = if ours == theirs { "moves, seed and goals" } else { "board" };
            let day = day.to_string();
            refuse!(
                cell.unwrap_or(id),
                ["this game does not begin with the ", what, " of ", day.as_str()],
                [
                    "the level or its `> id:` was changed; `meta-crush new --daily` starts the real one"
                ]
            );
        }
        // Const evaluation plays the keys on the generator's level, not on the file's copy.
        play.start = Start::Given(State { position, ..recording.state });
        play.text = played_on(day);
    }
    play.finish(top)
}

/// Plays a daily win that was shared. `None` if `text` holds none.
pub fn of_shared<'text>(
    request: Request,
    text: &'text str,
    daily: Daily<'_>,
) -> Option<Read<'text, OwnedJob>> {
    let top = Scan::new(text).top();
    Some(SharedWin::read(text)?.and_then(|SharedWin { proof, place, claim }| {
        let state = level_of(proof.day, daily);
        let (mut play, name) = (Rehearsed::new(request, &state), proof.day.to_string());
        let (size, name) = (state.position.board.size(), name.as_str());
        let help = "the day or the swaps were changed after the game";
        for swap in proof.swaps {
            let is_on_board = size.contains(swap.from) && size.contains(swap.to);
            if !is_on_board
                || play.rehearsal.press(Key::Swap(swap), place)? != Outcome::Swapped(swap)
            {
                refuse!(
                    place,
                    ["the swap ", swap, " cannot be made on the level of ", name],
                    [help]
                );
            }
        }
        play.rehearsal.press(Key::Settle, top)?;
        if request == Request::Verify {
            if !matches!(play.rehearsal.game.phase().ending(), Some(Ending::Won { .. })) {
                refuse!(place, ["these swaps do not win the level of ", name], [help]);
            }
            match claim {
                Some(_) => check_claim(claim, &play, top)?,
                None => play.request = Request::Confirm,
            }
            play.text = played_on(proof.day);
        }
        play.finish(top)
    }))
}

fn level_of(day: Day, daily: Daily<'_>) -> State {
    Document::read(&daily(day)).expect("the generator writes a level").state
}

fn played_on(day: Day) -> String {
    format!("// verified: they were played on the daily level of {day}\n")
}

/// The day in an id such as `daily-2026-12-25`, and where the id stands.
fn day_of<'text>(recording: &Document<'text>) -> Read<'text, Option<(Day, Scan<'text>)>> {
    let Some((id, place)) = recording.state.notes.id.zip(recording.fields.get(Field::Id)) else {
        return Ok(None);
    };
    match id.to_string().strip_prefix("daily-") {
        Some(date) if date.starts_with(|it: char| it.is_ascii_digit()) => {
            let none = refusal!(place, [place, " names no day"], ["write `daily-YYYY-MM-DD`"]);
            Ok(Some((Day::named(date).ok_or(none)?, place)))
        }
        Some(_) | None => Ok(None),
    }
}

fn check_claim<'text>(
    claim: Option<(u64, Scan<'text>)>,
    play: &Rehearsed,
    top: Scan<'text>,
) -> Read<'text, ()> {
    let score = play.rehearsal.game.position().score;
    match claim {
        Some((claim, _)) if claim == score => Ok(()),
        Some((claim, place)) => refuse!(
            place,
            ["the replay claims a score of ", claim, ", but its keys give ", score],
            ["the claim, the keys or the opening board was changed after the game"]
        ),
        None => refuse!(
            top.file().trim_end("\r\n").after(),
            ["this replay claims no score"],
            ["a replay ends with `> claim: N`; if this one was cut short, so were its keys"]
        ),
    }
}
