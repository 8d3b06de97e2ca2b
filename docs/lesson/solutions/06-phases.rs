//! Solution 6: a phase for a game that is over.

use phases::Phase;

mod phases {
    #[derive(Clone, Copy)]
    struct Game {
        moves_left: u32,
        /// The gems that the last swap has yet to clear.
        matched: u32,
        score: u32,
    }

    pub enum Phase {
        Moving(Moving),
        Settled(Settled),
        Over(Over),
    }

    pub struct Moving(Game);

    pub struct Settled(Game);

    pub struct Over(Game);

    impl Phase {
        pub const fn start(moves: u32) -> Self {
            Self::of(Game { moves_left: moves, matched: 0, score: 0 })
        }

        const fn of(game: Game) -> Self {
            match game {
                Game { matched: 1.., .. } => Self::Moving(Moving(game)),
                Game { moves_left: 0, .. } => Self::Over(Over(game)),
                _ => Self::Settled(Settled(game)),
            }
        }
    }

    impl Moving {
        /// Clears one gem, for a point.
        pub const fn tick(self) -> Phase {
            Phase::of(Game { matched: self.0.matched - 1, score: self.0.score + 1, ..self.0 })
        }
    }

    impl Settled {
        /// Spends a move on a run of three.
        pub const fn swap(self) -> Phase {
            Phase::of(Game { moves_left: self.0.moves_left - 1, matched: 3, ..self.0 })
        }
    }

    impl Over {
        pub const fn score(&self) -> u32 {
            self.0.score
        }
    }
}

// The check. Change nothing below this line.

const fn final_score(mut phase: Phase) -> u32 {
    loop {
        phase = match phase {
            Phase::Moving(moving) => moving.tick(),
            Phase::Settled(settled) => settled.swap(),
            Phase::Over(over) => return over.score(),
        };
    }
}

const _: () = assert!(final_score(Phase::start(0)) == 0);
const _: () = assert!(final_score(Phase::start(2)) == 6, "the last swap must score too");

// This must fail with: no method named `swap`
#[cfg(must_fail)]
const fn one_more(over: phases::Over) -> Phase {
    over.swap()
}
