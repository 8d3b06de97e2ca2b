//! Tips that hold on any level with a mechanic, however it is laid out.

use crate::engine::Mechanic;

pub fn about(mechanic: Mechanic) -> [&'static str; 3] {
    match mechanic {
        Mechanic::Portals => [
            "Follow a portal to its exit before you clear the cells below that.",
            "A match under a portal's exit pulls gems through from its entry.",
            "One match can move gems in two places. Watch both ends of a portal.",
        ],
        Mechanic::Belts => [
            "A belt can make a match for you. Leave two alike beside its path.",
            "Let the belt carry a special gem to where it does the most good.",
            "The last gem on a belt comes round to its start.",
        ],
        Mechanic::Cannons => [
            "A loaded cannon waits for room. Clear a cell in its column.",
            "The cannons load by your swaps, so you can count when the next is due.",
            "Keep an eye on the columns under the cannons.",
        ],
        Mechanic::Cherries => [
            "A match down a cherry's column drops it three rows at once.",
            "A cherry can be swapped, if the gem that it changes with makes a match.",
            "Leave no cherry behind: bring them all down a little at a time.",
        ],
        Mechanic::Chocolate => [
            "Match beside the chocolate to break it. Once it is gone, it stays gone.",
            "Clear the chocolate first, while there is little of it.",
            "Save a striped gem for the row with the most chocolate.",
        ],
        Mechanic::Icing => [
            "Thick icing loses one layer at a time. Begin on it early.",
            "A match along the icing cracks every block that it touches.",
            "A blast reaches icing that no match can touch yet.",
        ],
        Mechanic::Stone => [
            "Matches do nothing to stone. Spend them on making special gems.",
            "A wrapped gem beside the stones can break several at once.",
            "Keep a striped gem until it lines up with a stone.",
        ],
        Mechanic::Locks => [
            "Match a locked gem where it stands, and the lock opens.",
            "Open the locks early: every free gem is another swap to choose from.",
            "A blast opens a lock too.",
        ],
        Mechanic::Fuses => [
            "One fuse that runs out ends the game. Count the moves that each has left.",
            "A fuse is a gem like any other: match its colour to put it out.",
            "A blast puts out a fuse that no match can reach.",
        ],
        Mechanic::Jelly => [
            "Corners are the hardest jelly to reach. Take any match that gets there.",
            "Match low on the board, and the cascades will clear jelly above.",
            "Two special gems swapped together clear more jelly than each alone.",
        ],
    }
}

#[test]
fn every_tip_fits_on_a_line() {
    for tip in Mechanic::ALL.iter().flat_map(|&it| about(it)) {
        assert!(tip.len() <= 76 && tip.is_ascii(), "{tip}");
    }
}
