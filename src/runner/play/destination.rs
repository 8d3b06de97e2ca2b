//! Where a player can go from a game.

use crate::engine::board::Size;
use crate::engine::field::Field;
use crate::engine::state::Rules;
use crate::levels::Level;
use crate::reel::View;
use crate::save::Travel;
use crate::stage::Deal;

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
    pub fn after(view: &View) -> Self {
        if let Some(won) = Level::won_in(view.frame()) {
            return won.next().map_or(Self::Deal(Deal::endless()), |next| Self::Level(next.number));
        }
        let rules = view.field(Field::Rules).and_then(|name| Rules::named(name.as_bytes()));
        let usual = Deal::usual(rules.unwrap_or(Rules::Classic));
        let size = Size::new(view.width(), view.height()).unwrap_or(usual.size);
        let moves = if view.is_endless() { Deal::ENDLESS } else { usual.moves };
        Self::Deal(Deal { size, moves, ..usual })
    }
}
