//! A job for const evaluation before it is packed, or the reason why there is none.

use super::plain_job::PlainJob;
use super::reel;
use super::rehearsal::Rehearsal;
use crate::bake::{self, Counts};
use crate::engine::read::{Read, Scan, refusal};
use crate::engine::rules::{Game, Refused};
use crate::engine::{Key, State};
use crate::wire::answer::REPLY_ROOM;
use crate::wire::job::{AnswerKind, Instructions, Job, JobKind, Request, Start};
use crate::wire::order::{Order, words};
use crate::wire::packed::{Packer, Word, pack_key};
use crate::wire::section::Tag;

/// The largest answer, which only a trace of thousands of ticks comes near.
const MAX_ROOM: usize = 256 * 1024 * 1024;

/// Room for the line that begins every answer.
const HEAD_ROOM: usize = 256;
const MOST_REMARKS: usize = 8;

/// What the build script made of an order.
pub enum OwnedJob {
    /// There is nothing to play, only a message to bake.
    Say(AnswerKind, String),
    Play(Box<Rehearsed>),
    /// The keys are not rehearsed.
    Plain(Box<PlainJob>),
    /// A rule panicked, and const evaluation is to meet that too.
    Crashed(Box<PlainJob>),
    /// The last of the keys led to a rule that never ends.
    Stuck(Box<PlainJob>),
}

/// What [`Instructions`] borrow.
pub struct Rehearsed {
    pub(super) request: Request,
    pub(super) start: Start,
    pub rehearsal: Rehearsal,
    reel: Vec<Key>,
    pub(super) text: String,
    pub(super) warnings: String,
    unplayed: Vec<Key>,
    room: usize,
}

impl Rehearsed {
    /// With no key played yet.
    pub(super) fn new(request: Request, state: &State) -> Self {
        Self {
            request,
            start: Start::Given(*state),
            rehearsal: Rehearsal::new(state),
            reel: Vec::new(),
            text: String::new(),
            warnings: String::new(),
            unplayed: Vec::new(),
            room: 0,
        }
    }

    /// For a game in play: leaves a long cascade's keys for later, or else chooses the reel.
    pub(super) fn look_ahead(&mut self, order: &Order) {
        self.unplayed = self.rehearsal.split_off_piece();
        if !self.unplayed.is_empty() || self.rehearsal.first_reply.is_some() {
            // Nothing is worth baking ahead of keys that wait, and what follows a reply is not known.
            self.request = Request::Play;
        } else if self.request == Request::Reel {
            self.reel = reel::choose(&self.rehearsal, order.ahead, &order.held);
        }
    }

    /// Tells the runner what a game's record needs beside the swaps: any help, and where each
    /// cascade will end.
    pub(super) fn inform(&mut self) {
        let rehearsal = &self.rehearsal;
        self.text.extend(rehearsal.asked.map(|key| format!("@{} {key}\n", Tag::Asked)));
        let swaps = self
            .reel
            .iter()
            .filter_map(|&key| if let Key::Swap(it) = key { Some(it) } else { None });
        for swap in [None].into_iter().chain(swaps.map(Some)) {
            // After one cascade that may never end, the others are not worth the wait.
            let Some(forecast) = rehearsal.forecast(swap) else { break };
            _ = forecast.write(swap, &mut self.text);
        }
    }

    /// Sizes the answer, once all the keys are played. One that is too large is refused at `top`.
    pub(super) fn finish(mut self, top: Scan<'_>) -> Read<'_, OwnedJob> {
        if let (Request::Replay, Start::Given(state)) = (self.request, &self.start) {
            let keys = &mut self.rehearsal.keys;
            (*keys, self.unplayed) = reel::split_replay(Game::new(state), keys);
        }
        let counts = Counts { reel: self.reel.len(), ..self.rehearsal.counts() };
        let texts = 2 * self.text.len() + self.warnings.len() + words(&self.unplayed).len();
        self.room = bake::room_for(self.request, self.rehearsal.game.position(), counts) + texts;
        if self.rehearsal.first_reply.is_some() {
            self.room += counts.keys * REPLY_ROOM;
        }
        if self.room > MAX_ROOM {
            let frames = counts.keys + counts.ticks;
            return Err(refusal!(
                top,
                ["these keys make ", frames, " frames, too many to bake in one build"],
                ["ask for fewer keys, or for the last frame alone with `step`"]
            ));
        }
        Ok(OwnedJob::Play(self.into()))
    }
}

impl OwnedJob {
    /// For the state file called `name`. The bot is native, so `hint` and `auto` are refused.
    pub fn unrehearsed(name: &str, text: &str) -> Self {
        match PlainJob::read(text) {
            Ok(job) => Self::Plain(job.into()),
            Err(refusal) => Self::Say(AnswerKind::Refused, refusal.message(name).as_str().into()),
        }
    }

    /// What someone who runs cargo by hand would not see in the frame. Cargo shows it as warnings.
    pub fn remarks(&self) -> String {
        match self {
            Self::Say(_, message) => format!(
                "no key was played, and the renderer has this message in place of a frame:\n{}",
                message.strip_prefix("error: ").unwrap_or(message)
            ),
            Self::Play(play) => {
                let line = |refused: &Refused| format!("the rules {refused}\n");
                play.rehearsal.refused.iter().take(MOST_REMARKS).map(line).collect()
            }
            Self::Plain(_) | Self::Crashed(_) | Self::Stuck(_) => String::new(),
        }
    }

    /// Packed, for the order with this digest.
    pub fn packed(&self, digest: u64) -> Vec<u8> {
        let (packed, plain, unplayed): ([Vec<Word>; 2], Vec<Word>, String);
        let (room, kind) = match self {
            Self::Say(kind, message) => (message.len(), JobKind::Say(*kind, message.as_bytes())),
            Self::Play(play) => {
                let lists = [&play.rehearsal.keys, &play.reel];
                packed = lists.map(|keys| keys.iter().copied().map(pack_key).collect());
                unplayed = words(&play.unplayed);
                let ([keys, reel], unplayed) = (&packed, unplayed.as_bytes());
                let (text, warnings) = (play.text.as_bytes(), play.warnings.as_bytes());
                let request = play.request;
                let claim = if request == Request::Verify {
                    play.rehearsal.game.position().score
                } else {
                    0
                };
                let instructions = Instructions {
                    request,
                    keys,
                    has_reply: play.rehearsal.first_reply.is_some(),
                    reel,
                    unplayed,
                    claim,
                    text,
                    warnings,
                };
                (play.room, JobKind::Play(play.start, instructions))
            }
            Self::Plain(job) | Self::Crashed(job) | Self::Stuck(job) => {
                plain = job.keys.iter().copied().map(pack_key).collect();
                job.kind(&plain)
            }
        };
        let mut bytes = Vec::new();
        Job { room: HEAD_ROOM + room, digest, kind }
            .pack(&mut Packer(&mut |word| bytes.extend(word)));
        bytes
    }
}
