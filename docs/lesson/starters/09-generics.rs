//! Exercise 9: a generic `const fn`.
//!
//! Change `Rules` so that `mean_score` can use it. Then make a mean of no swaps a compile error
//! with the message `there must be a swap`, even where the call is made at run time.

trait Rules {
    fn points_for_a_gem() -> usize;
}

struct Classic;

impl Rules for Classic {
    fn points_for_a_gem() -> usize {
        1
    }
}

struct Saga;

impl Rules for Saga {
    fn points_for_a_gem() -> usize {
        20
    }
}

/// The mean score of `N` swaps, given the number of gems that each cleared.
const fn mean_score<R: Rules, const N: usize>(cleared: [usize; N]) -> usize {
    let (mut gems, mut index) = (0, 0);
    while index < N {
        gems += cleared[index];
        index += 1;
    }
    gems * R::points_for_a_gem() / N
}

// The check. Change nothing below this line.

const _: () = assert!(mean_score::<Classic, 2>([3, 5]) == 4);
const _: () = assert!(mean_score::<Saga, 2>([3, 4]) == 70);

// This must fail with: there must be a swap
#[cfg(must_fail)]
pub fn at_run_time() -> usize {
    mean_score::<Saga, 0>([])
}
