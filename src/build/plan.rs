//! Turns an order into a job for const evaluation, or into the reason why there is none.

use super::rehearsal::Rehearsal;
use crate::engine::read::{self, Document, Read, Scan, refusal};
use crate::engine::{Field, Key, rules};
use crate::wire::job::{Job, Request, Script, Start, Task, Verdict};
use crate::wire::order::{Order, Subject};
use crate::wire::packed::{Packer, Word, pack_key};
use crate::{bake, bot};

/// The largest answer, which only a trace or a replay of thousands of ticks comes near.
const MAX_ROOM: usize = 256 * 1024 * 1024;

/// Room for the line that begins every answer.
const HEAD_ROOM: usize = 256;

pub enum Plan {
    Say(Verdict, String),
    Play(Box<Rehearsed>),
}

/// What a [`Script`] borrows.
pub struct Rehearsed {
    request: Request,
    start: Start,
    pub rehearsal: Rehearsal,
    held: Vec<Key>,
    unplayed: Vec<Key>,
    passed: String,
    room: usize,
}

impl Plan {
    pub fn of(order: &Order) -> Self {
        let (name, text) = match &order.subject {
            Subject::Text { name, text } => (name.as_str(), text.as_str()),
            Subject::Deal(_) => ("the new game", ""),
        };
        Self::rehearse(order, text).unwrap_or_else(|refusal| {
            Self::Say(Verdict::Refused, refusal.message(name).as_str().into())
        })
    }

    fn rehearse<'text>(order: &Order, text: &'text str) -> Read<'text, Self> {
        let (mut request, file) = (order.request, Scan::new(text));
        // The order's own keys are in no file that a message could point into.
        let top = file.up_to(&file);
        let (start, state, document) = match order.subject {
            Subject::Deal(deal) => (Start::Dealt(deal), rules::new_game(deal), None),
            Subject::Text { .. } => {
                let document = Document::read(text)?;
                (Start::Given(document.state), document.state, Some(document))
            }
        };
        let size = state.position.board.size();
        if let Err(refusal) = order.keys.iter().try_for_each(|&key| read::on_board(top, key, size))
        {
            return Ok(Self::Say(Verdict::Misused, refusal.to_string()));
        }

        let mut rehearsal = Rehearsal::new(&state);
        let recorded = matches!(request, Request::Verify | Request::Replay);
        if request == Request::Solve {
            if !solve(&mut rehearsal, top)? {
                let message = format!("no winning line found within {}\n", bot::SEARCH_BUDGET);
                return Ok(Self::Say(Verdict::Unsolved, message));
            }
        } else if let Some(document) = document.as_ref().filter(|_| recorded) {
            rehearsal.play_plain(document.input())?;
            rehearsal.press(Key::Settle, top)?;
            if request == Request::Verify {
                check_claim(document, rehearsal.game.position().score, file.after())?;
            }
        } else {
            document.iter().try_for_each(|document| rehearsal.play(document.input()))?;
            order.keys.iter().try_for_each(|&key| rehearsal.take(key, top))?;
            if rehearsal.keys.is_empty() && request != Request::Check {
                rehearsal.press(Key::Tick, top)?;
            }
        }
        let (tally, mut unplayed) = (rehearsal.tally(), Vec::new());
        if let Request::Play | Request::Reel = request {
            unplayed = rehearsal.split_off_piece();
            // Nothing is worth baking ahead of keys that wait.
            request = if unplayed.is_empty() { request } else { Request::Play };
        }
        let checked = document.as_ref().filter(|_| request == Request::Check);
        let passed = checked.map(passed_over).unwrap_or_default();
        let room = bake::room_for(request, &state.position, tally) + passed.len();
        if room > MAX_ROOM {
            let frames = tally.keys + tally.ticks;
            return Err(refusal!(
                top,
                ["these keys make ", frames, " frames, too many to bake in one build"],
                ["ask for fewer keys, or for the last frame alone with `step`"]
            ));
        }
        let held = order.held.iter().copied().map(Key::Swap).collect();
        Ok(Self::Play(Rehearsed { request, start, rehearsal, held, unplayed, passed, room }.into()))
    }

    pub fn message(&self) -> Option<&str> {
        if let Self::Say(_, message) = self { Some(message) } else { None }
    }

    /// Packed, for the order with this digest.
    pub fn job(&self, digest: u64) -> Vec<u8> {
        let packed: [Vec<Word>; 3];
        let (room, task) = match self {
            Self::Say(verdict, message) => (message.len(), Task::Say(*verdict, message.as_bytes())),
            Self::Play(play) => {
                let lists = [&play.rehearsal.keys, &play.held, &play.unplayed];
                packed = lists.map(|keys| keys.iter().copied().map(pack_key).collect());
                let [keys, held, unplayed] = &packed;
                let (request, passed) = (play.request, play.passed.as_bytes());
                let claim = play.rehearsal.game.position().score;
                let script = Script { request, keys, held, unplayed, claim, passed };
                (play.room, Task::Play(play.start, script))
            }
        };
        let mut bytes = Vec::new();
        Job { room: HEAD_ROOM + room, digest, task }
            .pack(&mut Packer(&mut |word| bytes.extend(word)));
        bytes
    }
}

fn passed_over(document: &Document<'_>) -> String {
    let mut lines = document.passed_over();
    std::iter::from_fn(|| lines.take())
        .map(|(number, text)| format!("passed over: line {number}: {}\n", text.as_str()))
        .collect()
}

/// Searches for a winning line, and plays it if there is one.
fn solve<'text>(rehearsal: &mut Rehearsal, start: Scan<'text>) -> Read<'text, bool> {
    if rehearsal.game.position().goals.is_empty() {
        let help = "add `> rules: saga` and a line such as `> goal: score 5000`";
        return Err(refusal!(start, ["this game has no goal, so there is nothing to win"], [help]));
    }
    rehearsal.settle(start)?;
    let Some(line) = bot::winning_line(rehearsal.game.phase()) else { return Ok(false) };
    for key in line.into_iter().map(Key::Swap).chain([Key::Settle]) {
        rehearsal.press(key, start)?;
    }
    Ok(true)
}

fn check_claim<'text>(document: &Document<'text>, score: u64, end: Scan<'text>) -> Read<'text, ()> {
    match (document.claim, document.fields.get(Field::Claim)) {
        (Some(claim), _) if claim == score => Ok(()),
        (Some(claim), Some(place)) => Err(refusal!(
            place,
            ["the replay claims a score of ", claim, ", but its keys give ", score],
            ["the claim, the keys or the opening board was changed after the game"]
        )),
        _ => Err(refusal!(
            end,
            ["this replay claims no score"],
            ["a replay ends with `> claim: N`; if this one was cut short, so were its keys"]
        )),
    }
}
