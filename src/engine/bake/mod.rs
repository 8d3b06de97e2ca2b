//! One build's work: play a [`Job`]'s keys and write the answer, in the form that
//! [`protocol`](super::protocol) describes.

mod job;
mod pace;
mod packed;
mod records;
mod reel;
mod report;
mod trace;

pub use job::{Job, Play, Task, room};
pub use packed::{Packer, Unpacker, pack_key};

use super::draw::{self, Layout, Sheet};
use super::key::Key;
use super::kit::{Text, put};
use super::protocol::{Request, Tag, Verdict};
use super::rules::{self, Ending, Game, Phase};
use super::state::{Position, State};

const REHEARSED: &str = "the build script lets no job through that is over the budget";

/// A build's answer.
pub struct Baked<const N: usize> {
    records: Text<N>,
    verdict: Verdict,
    /// Where the first record's body begins and ends.
    shown: (usize, usize),
}

impl<const N: usize> Baked<N> {
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// What is meant for a person: the frame, the report or the refusal.
    pub const fn shown(&self) -> &[u8] {
        self.records.bytes.split_at(self.shown.1).0.split_at(self.shown.0).1
    }

    /// All that is meant for the runner.
    pub const fn records(&self) -> &Text<N> {
        &self.records
    }
}

/// Does a packed [`Job`]. `N` is its [`room`].
pub const fn bake<const N: usize>(job: &[u8]) -> Baked<N> {
    let Job { digest, task, .. } = Job::unpack(job);
    let verdict = if let Task::Say { verdict, .. } = task { verdict } else { Verdict::Done };
    let mut baked = Baked { records: Text::new(), verdict, shown: (0, 0) };
    let out = &mut baked.records;
    put!(out, Tag::Answer, ' ', digest, ' ', verdict.name(), '\n');
    baked.shown.0 = out.len;
    baked.shown.1 = match task {
        Task::Say { message, .. } => {
            out.extend(message);
            out.len
        }
        Task::Deal { size, rules, seed, moves } => {
            let position = Position { moves, ..rules::deal(size, rules, seed) };
            let game = Game::new(&State::of(position));
            Sheet::new(&game).frame(out, &game);
            out.len
        }
        Task::Play(play) => answer(out, &play),
    };
    baked
}

/// Writes the body that a person sees, then any records. Returns where the body ends.
const fn answer<const N: usize>(out: &mut Text<N>, task: &Play<'_>) -> usize {
    let (given, keys, claim) = (Game::new(&task.state), Unpacker::new(task.keys), task.claim);
    let mut sheet = Sheet::new(&given);
    match task.request {
        Request::Frame => sheet.frame(out, &play(given, keys)),
        Request::Shot | Request::Reel => return records::for_play(out, &mut sheet, given, task),
        Request::Trace => trace::bake(out, &mut sheet, given, keys),
        Request::Film => return records::film(out, &mut sheet, given, keys),
        Request::Check => report::check(out, &given, keys),
        Request::Fixture => report::fixture(out, &given, keys, &play(given, keys)),
        Request::Verify => {
            let end = play(given, keys);
            assert!(end.position().score == claim, "the build script let a false claim through");
            sheet.frame(out, &end);
            put!(out, "// verified: the keys take the score from ", given.position().score);
            put!(out, " to ", claim, ", as claimed\n");
        }
        Request::Solve => {
            let won = matches!(play(given, keys).phase().ending(), Some(Ending::Won { .. }));
            assert!(won, "the build script's solution does not win");
            report::list_keys(out, keys);
            put!(out, '\n');
        }
        Request::New => panic!("a new game has no keys to play"),
    }
    out.len
}

const fn play(mut game: Game, mut keys: Unpacker<'_>) -> Game {
    while let Some(key) = keys.key() {
        assert!(game.press(key).is_ok(), "{}", REHEARSED);
    }
    game
}

/// Takes the next key. Where it would settle the board, each of those ticks comes first, as a
/// key of its own.
const fn in_slow_motion(keys: &mut Unpacker<'_>, game: &Game) -> Option<Key> {
    let mut ahead = *keys;
    let key = ahead.key();
    if matches!((key, game.phase()), (Some(key), Phase::Moving(_)) if key.settles()) {
        return Some(Key::Tick);
    }
    *keys = ahead;
    key
}

/// How much a job's keys come to, as the build script counted it.
#[derive(Clone, Copy)]
pub struct Tally {
    pub keys: usize,
    pub swaps: usize,
    pub ticks: usize,
}

/// The bytes that an answer may take. An array's length must be known before it is filled.
pub const fn room_for(request: Request, position: &Position, tally: Tally) -> usize {
    let frame = Layout::of(position).room();
    match request {
        Request::Frame | Request::Verify | Request::New => draw::ROOM + 256,
        Request::Shot => reel::TABLES_ROOM + frame * (tally.swaps + 2),
        Request::Reel => reel::TABLES_ROOM + frame * (tally.swaps + 1 + reel::MOST_FRAMES),
        Request::Trace => (frame + trace::COMMENT_ROOM) * (tally.keys + tally.ticks + 1),
        Request::Film => reel::TABLES_ROOM + frame * (2 * tally.keys + tally.ticks + 1),
        Request::Check | Request::Fixture | Request::Solve => report::ROOM + 8 * tally.keys,
    }
}
