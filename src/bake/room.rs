//! How large an answer can be.

use super::{reel, report, trace};
use crate::engine::{Position, draw};
use crate::wire::job::Request;
use crate::wire::step;

/// How much a job's keys come to, as the build script counted it.
#[derive(Clone, Copy)]
pub struct Counts {
    pub keys: usize,
    pub swaps: usize,
    pub ticks: usize,
    /// The frames that are baked ahead.
    pub reel: usize,
}

/// The bytes that an answer may take. An array's length must be known before it is filled.
pub const fn room_for(request: Request, position: &Position, counts: Counts) -> usize {
    let (text, size) = (draw::room(position), position.board.size);
    let frame = text + step::room(size.width, size.height) + reel::HEAD_ROOM;
    match request {
        Request::Frame | Request::Verify | Request::Confirm => text + 256,
        Request::Save | Request::Play | Request::Reel => {
            let swaps = reel::SWAPS_ROOM * size.width * size.height;
            text * (counts.swaps + 1) + frame * (counts.reel + 2) + swaps
        }
        Request::Trace => (text + trace::COMMENT_ROOM) * (counts.keys + counts.ticks + 1),
        Request::Replay => frame * (2 * counts.keys + 2),
        Request::Check | Request::Fixture => report::ROOM + 8 * counts.keys,
        Request::Solve | Request::Mend => 256 + 16 * counts.keys,
        Request::Prove | Request::Generate | Request::Rate => 256,
    }
}
