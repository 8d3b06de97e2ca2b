//! Turns an order into a job: finds its game's text, and hands that to whoever knows the request.

use super::owned_job::{OwnedJob, Rehearsed};
use super::plain_job::PlainJob;
use super::rehearsal::Rehearsal;
use super::workshop::{self, LevelText};
use super::{crash, replay};
use crate::bot::{self, OnProgress};
use crate::engine::read::{self, Document, Keys, Read, Scan};
use crate::engine::{Key, State, draw, rules};
use crate::wire::job::{AnswerKind, Request, Start};
use crate::wire::order::{LookedUp, Order, Subject};

impl OwnedJob {
    pub fn of(order: &Order) -> Self {
        Self::watched(order, &|_, _| {})
    }

    /// [`OwnedJob::of`], telling `progress` how far any search has come.
    pub fn watched(order: &Order, progress: OnProgress<'_>) -> Self {
        let (name, text) = match order.subject {
            Subject::Text { ref name, ref text } => (name.as_str(), text),
            Subject::Deal(_) => ("the new game", &String::new()),
            Subject::Daily(day) => ("the daily level", &workshop::daily(day, progress)),
            Subject::Generated { seed, grade, ref mechanics } => {
                match bot::generate(seed, grade, mechanics, progress) {
                    Some(design) => ("the new level", &design.to_string()),
                    None => return workshop::not_generated(grade, mechanics),
                }
            }
        };
        match crash::catch(|| job_of(order, name, text, progress)) {
            Ok(Ok(job)) => job,
            Ok(Err(refusal)) => {
                Self::Say(AnswerKind::Refused, refusal.message(name).as_str().into())
            }
            Err(way) => Self::Crashed(way),
        }
    }
}

fn job_of<'text>(
    order: &Order,
    name: &'text str,
    text: &'text str,
    progress: OnProgress<'_>,
) -> Read<'text, OwnedJob> {
    if let Some(mismatch) = order.looked_up.as_ref().and_then(mismatch) {
        return Ok(OwnedJob::Say(AnswerKind::Mismatch, mismatch));
    }
    // The order's own keys are in no file that a message could point into.
    let top = Scan::new(text).top();
    if let Subject::Deal(deal) = order.subject {
        let start = Start::Dealt(deal);
        let state = crash::watch(|| rules::new_game(deal), || PlainJob { start, keys: Vec::new() });
        return play(order, start, &state, Keys::listed("", None), top);
    }
    let daily = &|day| workshop::daily(day, progress);
    let document = match (Document::read(text), order.request) {
        (Err(refusal), request @ (Request::Verify | Request::Replay | Request::Trace)) => {
            return replay::of_shared(request, text, daily).unwrap_or(Err(refusal));
        }
        (document, _) => document?,
    };
    let level = || LevelText { name, text, document };
    match order.request {
        Request::Frame | Request::Save | Request::Play | Request::Reel => {}
        Request::Trace | Request::Fixture => {}
        Request::Verify | Request::Confirm => return replay::verify(&document, top, daily),
        Request::Replay => return replay::rehearse(Request::Replay, &document, top)?.finish(top),
        Request::Check => return level().check(),
        Request::Solve => return level().solve(),
        Request::Mend => return level().mend(),
        Request::Prove | Request::Generate => return level().prove(order.request),
        Request::Rate => return level().rate(order.grade, progress),
    }
    play(order, Start::Given(document.state), &document.state, document.input(), top)
}

/// Plays the keys that were looked up. If they lead to another frame than was shown, says so.
fn mismatch(LookedUp { text, shown }: &LookedUp) -> Option<String> {
    let played = Document::read(text).and_then(|document| {
        let mut rehearsal = Rehearsal::new(&document.state);
        rehearsal.play(document.input())?;
        Ok(draw::frame(&rehearsal.game).as_str().to_owned())
    });
    let played = played.unwrap_or_else(|refusal| refusal.to_string());
    (played != *shown).then(|| {
        format!(
            "error: a frame that was baked ahead is not the one that its keys give. \
             This is a bug in the game.\n\nThe game was:\n{text}\nIt showed:\n{shown}\n\
             The keys give:\n{played}"
        )
    })
}

/// Plays the text's `own` keys and then the order's, or one tick if there are none.
fn play<'text>(
    order: &Order,
    start: Start,
    state: &State,
    own: Keys<'text>,
    top: Scan<'text>,
) -> Read<'text, OwnedJob> {
    let size = state.position.board.size();
    if let Err(refusal) = order.keys.iter().try_for_each(|&key| read::on_board(top, key, size)) {
        return Ok(OwnedJob::Say(AnswerKind::Misused, refusal.to_string()));
    }
    let mut play = Rehearsed::new(order.request, state);
    play.start = start;
    let rehearsal = &mut play.rehearsal;
    rehearsal.play(own)?;
    order.keys.iter().try_for_each(|&key| rehearsal.take(key, top))?;
    if rehearsal.keys.is_empty() {
        rehearsal.press(Key::Tick, top)?;
    }
    if let Request::Play | Request::Reel = order.request {
        play.look_ahead(order);
    }
    if let Request::Save | Request::Play | Request::Reel = order.request {
        play.inform();
    }
    play.finish(top)
}
