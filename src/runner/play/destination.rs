//! Where a player can go from a game.

use crate::chance::random;
use crate::engine::state::Deal;
use crate::engine::state::{Mode, Rules};
use crate::levels::Level;
use crate::reel::Reel;
use crate::save::Travel;

#[derive(Clone, Copy)]
pub enum Destination {
    Travel(Travel),
    Restart,
    /// Whatever [`Destination::after`] gives, once the game has settled.
    Onward,
    Level(usize),
    Deal(Deal),
}

impl Destination {
    /// The next level after a win, else a new game like this one.
    pub fn after(view: &Reel) -> Self {
        let frame = view.frame();
        if let Some(won) = Level::of(frame).filter(|_| frame.stars().is_some()) {
            let endless = Deal::usual(Rules::Saga, Mode::Endless, random());
            return won.next().map_or(Self::Deal(endless), |next| Self::Level(next.number));
        }
        Self::Deal(Deal {
            size: frame.board.size(),
            ..Deal::usual(frame.hud.rules, frame.hud.mode, random())
        })
    }
}
