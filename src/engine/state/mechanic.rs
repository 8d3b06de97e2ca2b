//! What a level can be built around.

use crate::engine::kit::named;

named! {
    /// In the order in which the generator lays them: terrain first, which the others must leave room for.
    pub enum Mechanic {
        Portals = "portals",
        Belts = "belts",
        Cannons = "cannons",
        Cherries = "cherries",
        Chocolate = "chocolate",
        Icing = "icing",
        Stone = "stone",
        Locks = "locks",
        Fuses = "fuses",
        Jelly = "jelly",
    }
}
