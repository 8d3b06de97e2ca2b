//! Solution 9: a generic `const fn`.

trait Rules {
    const POINTS_FOR_A_GEM: usize;
}

struct Classic;

impl Rules for Classic {
    const POINTS_FOR_A_GEM: usize = 1;
}

struct Saga;

impl Rules for Saga {
    const POINTS_FOR_A_GEM: usize = 20;
}

/// The mean score of `N` swaps, given the number of gems that each cleared.
const fn mean_score<R: Rules, const N: usize>(cleared: [usize; N]) -> usize {
    const { assert!(N > 0, "there must be a swap") };
    let (mut gems, mut index) = (0, 0);
    while index < N {
        gems += cleared[index];
        index += 1;
    }
    gems * R::POINTS_FOR_A_GEM / N
}

// The check. Change nothing below this line.

const _: () = assert!(mean_score::<Classic, 2>([3, 5]) == 4);
const _: () = assert!(mean_score::<Saga, 2>([3, 4]) == 70);

// This must fail with: there must be a swap
#[cfg(must_fail)]
pub fn at_run_time() -> usize {
    mean_score::<Saga, 0>([])
}
