//! Turns an order into a job for const evaluation, or into the reason why there is none.

use super::Order;
use super::rehearsal::Rehearsal;
use crate::engine::bake::{self, Job, Packer, Play, Task};
use crate::engine::board::{Size, Swap};
use crate::engine::draw;
use crate::engine::field::Field;
use crate::engine::key::Key;
use crate::engine::protocol::{Request, Verdict};
use crate::engine::read::{self, Document, Keys, Read, Refusal, Scan, refusal};
use crate::engine::state::{Rules, State};
use crate::{bot, files};

/// The largest answer, which only a trace or a replay of thousands of ticks comes near.
const MAX_ROOM: usize = 128 * 1024 * 1024;

/// Room for the line that begins every answer.
const HEAD_ROOM: usize = 256;

pub enum Plan {
    Say(Verdict, String),
    Deal(Box<Task<'static>>),
    Play { request: Request, state: Box<State>, rehearsal: Box<Rehearsal>, room: usize },
}

impl Plan {
    pub fn for_order(order: &Order) -> Self {
        match (order.request(), order.text()) {
            (Request::New, _) => {
                Self::Deal(deal(&order.words()).expect("the runner checks these").into())
            }
            (_, Err(message)) => Self::Say(Verdict::Refused, message),
            (request, Ok((own, appended))) => Self::for_text(request, own, appended, &order.name),
        }
    }

    pub fn for_text(request: Request, own: &str, appended: &str, name: &str) -> Self {
        Self::play(request, own, appended)
            .unwrap_or_else(|refusal| Self::Say(Verdict::Refused, files::message(&refusal, name)))
    }

    fn play<'text>(request: Request, own: &'text str, appended: &'text str) -> Read<'text, Self> {
        let document = Document::read(own)?;
        let start = Scan::new(own).up_to(&Scan::new(own));
        let appended = Keys::listed(appended, document.state.position.board.size());
        if let Err(refusal) = appended.check() {
            let message =
                format!("error: {}\n = help: {}\n", refusal.cause.as_str(), refusal.help.as_str());
            return Ok(Self::Say(Verdict::Misused, message));
        }

        let mut rehearsal = Rehearsal::new(&document.state);
        match request {
            Request::Solve => {
                if !solve(&mut rehearsal, start)? {
                    let message = format!("no winning line found within {}\n", bot::SEARCH_BUDGET);
                    return Ok(Self::Say(Verdict::Unsolved, message));
                }
            }
            Request::Verify | Request::Film => {
                rehearsal.play_plain(document.input())?;
                rehearsal.press(Key::Settle, start)?;
            }
            _ => {
                rehearsal.play(document.input())?;
                // The appended keys are in no file that the message could point into.
                rehearsal.play(appended).map_err(|refusal| refusal.moved_to(start))?;
                if rehearsal.keys.is_empty() && request != Request::Check {
                    rehearsal.press(Key::Tick, start)?;
                }
            }
        }
        if request == Request::Verify {
            check_claim(&document, rehearsal.game.position().score, Scan::new(own).after())?;
        }
        let room = bake::room_for(request, &document.state.position, rehearsal.tally());
        if room > MAX_ROOM {
            let frames = rehearsal.tally().keys + rehearsal.tally().ticks;
            return Err(refusal!(
                start,
                ["these keys make ", frames, " frames, too many to bake in one build"],
                ["ask for fewer keys, or for the last frame alone with `step`"]
            ));
        }
        Ok(Self::Play {
            request,
            state: Box::new(document.state),
            rehearsal: Box::new(rehearsal),
            room,
        })
    }

    pub fn message(&self) -> Option<&str> {
        match self {
            Self::Say(_, message) => Some(message),
            _ => None,
        }
    }

    pub fn into_job(self, order: &Order) -> Vec<u8> {
        let (keys, held): (Vec<u8>, Vec<u8>);
        let (room, task) = match &self {
            Self::Say(verdict, message) => {
                (message.len(), Task::Say { verdict: *verdict, message: message.as_bytes() })
            }
            Self::Deal(task) => (draw::ROOM, **task),
            Self::Play { request, state, rehearsal, room } => {
                keys = rehearsal.keys.iter().copied().flat_map(bake::pack_key).collect();
                let swaps = order.words().into_iter().filter_map(|it| Swap::named(it.as_bytes()));
                held = swaps.map(Key::Swap).flat_map(bake::pack_key).collect();
                let (request, state, claim) = (*request, **state, rehearsal.game.position().score);
                (*room, Task::Play(Play { request, state, keys: &keys, held: &held, claim }))
            }
        };
        let mut packer = Packer::default();
        Job { room: HEAD_ROOM + room, digest: order.digest(), task }.pack(&mut packer);
        packer.0.as_bytes().to_vec()
    }
}

fn deal(words: &[&str]) -> Option<Task<'static>> {
    let [width, height, rules, seed, moves] = words else {
        return None;
    };
    Some(Task::Deal {
        size: Size::new(width.parse().ok()?, height.parse().ok()?)?,
        rules: Rules::named(rules.as_bytes())?,
        seed: seed.parse().ok()?,
        moves: moves.parse().ok()?,
    })
}

/// Searches for a winning line, and plays it if there is one.
fn solve<'text>(rehearsal: &mut Rehearsal, start: Scan<'text>) -> Read<'text, bool> {
    if rehearsal.game.position().goals.is_empty() {
        return Err(refusal!(
            start,
            ["this game has no goal, so there is nothing to win"],
            ["add `> rules: saga` and a line such as `> goal: score 5000`"]
        ));
    }
    rehearsal.game.settle().map_err(|_| read::over_budget(start, &rehearsal.game))?;
    let Some(line) = bot::winning_line(rehearsal.game.phase()) else {
        return Ok(false);
    };
    for key in line.into_iter().map(Key::Swap).chain([Key::Settle]) {
        rehearsal.press(key, start)?;
    }
    Ok(true)
}

fn check_claim<'text>(
    document: &Document<'text>,
    score: u64,
    end: Scan<'text>,
) -> Result<(), Refusal<'text>> {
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
