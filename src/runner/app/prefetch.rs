//! What is baked while no key waits for the compiler: whatever the next action could ask for.

use super::Reel;
use super::cache::{Cache, CachedBoard};
use crate::engine::{Input, Key, Swap};
use crate::wire::order::Ahead;

/// One build's worth of frames that follow from `text`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prefetch {
    pub text: String,
    pub ahead: Ahead,
    /// The swaps that are baked already.
    pub held: Vec<Swap>,
    /// It is of another game, and does not go on from the frames on screen.
    pub is_nearby: bool,
}

impl Prefetch {
    /// In order: the rest of the cascade on screen; the swaps of the board that it ends on, and
    /// its hint; the `nearby` games, each of which is taken off that list. On the compiler's turn there is only its reply. The bot, which makes no
    /// swap but its own, needs only the hint.
    pub fn next(
        reel: &Reel,
        cache: &Cache,
        for_bot: bool,
        nearby: &mut Vec<String>,
    ) -> Option<Self> {
        let ahead = match cache.board(reel.last()) {
            None if reel.has_lead() => return None,
            Some(board) if reel.last().awaits_reply() => {
                board.reply.is_none().then_some(Ahead::Reply)?
            }
            board if for_bot => board.is_none_or(CachedBoard::lacks_hint).then_some(Ahead::Hint)?,
            board if board.is_none_or(CachedBoard::lacks_swaps) => Ahead::Swaps,
            board if board.is_some_and(CachedBoard::lacks_hint) => Ahead::Hint,
            _ => {
                let mut texts = std::iter::from_fn(|| nearby.pop());
                return texts.find(|text| cache.open(text).is_none()).map(Self::of_other_game);
            }
        };
        let swaps = cache.board(reel.last()).into_iter().flat_map(|board| &board.swaps);
        let held = swaps.map(|baked| baked.0).filter(|_| ahead == Ahead::Swaps).collect();
        Some(Self { text: reel.last().text_with(reel.pointer), ahead, held, is_nearby: false })
    }

    pub fn of_other_game(text: String) -> Self {
        Self { text, ahead: Ahead::Swaps, held: Vec::new(), is_nearby: true }
    }

    /// Whether it is baking the very frame that `input` waits for.
    pub fn serves(&self, input: Input) -> bool {
        !self.is_nearby
            && match input {
                Input::Key(Key::Tick) => true,
                Input::Key(Key::Reply) => self.ahead == Ahead::Reply,
                Input::Key(_) => self.ahead == Ahead::Swaps && self.held.is_empty(),
                Input::Hint | Input::Auto => self.ahead == Ahead::Hint,
            }
    }
}
