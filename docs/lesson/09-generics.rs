//! Step 9: one `const fn` for any rules and any width of board.

trait Rules {
    const SHORTEST_RUN: usize;
    const POINTS_FOR_A_GEM: usize = 1;
}

struct Classic;

impl Rules for Classic {
    const SHORTEST_RUN: usize = 3;
}

struct Hard;

impl Rules for Hard {
    const SHORTEST_RUN: usize = 4;
    const POINTS_FOR_A_GEM: usize = 10;
}

/// The points for the runs in a row of `N` gems.
const fn points<R: Rules, const N: usize>(row: &[u8; N]) -> usize {
    const { assert!(N > 0, "a row must have a gem") };
    let (mut gems, mut start, mut end) = (0, 0, 1);
    while end <= N {
        if end == N || row[end] != row[start] {
            if end - start >= R::SHORTEST_RUN {
                gems += end - start;
            }
            start = end;
        }
        end += 1;
    }
    gems * R::POINTS_FOR_A_GEM
}

static CLASSIC: usize = points::<Classic, _>(b"RRRGBBBB");

fn main() {
    // This call is made at run time.
    let hard = points::<Hard, _>(b"RRRGBBBB");
    println!("classic {CLASSIC}, hard {hard}");
}
