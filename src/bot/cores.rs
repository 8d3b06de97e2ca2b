//! Work on several cores, with the result that one core would give.
//!
//! Pieces of work finish in any order, but are taken in the order of their numbers. Whatever was
//! done past the point where the taker stops is thrown away.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::thread;

pub fn available() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` for 0, 1, 2… below `count`, and hands each result to `take` until that says false.
pub fn in_order<T: Send>(
    threads: usize,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
    take: impl FnMut(T) -> bool + Send,
) {
    let queue = Mutex::new(Queue { waiting: 0..count, taken: 0, done: BTreeMap::new(), take });
    let lock = || queue.lock().expect("no work panics");
    let worker = || {
        while let Some(number) = { lock().waiting.next() } {
            let result = work(number);
            lock().finish(number, result);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            scope.spawn(worker);
        }
        worker();
    });
}

struct Queue<T, Take> {
    waiting: Range<usize>,
    /// The number of the next result to take, or `usize::MAX` once no more are wanted.
    taken: usize,
    done: BTreeMap<usize, T>,
    take: Take,
}

impl<T, Take: FnMut(T) -> bool> Queue<T, Take> {
    fn finish(&mut self, number: usize, result: T) {
        self.done.insert(number, result);
        while let Some(next) = self.done.remove(&self.taken) {
            self.taken += 1;
            if !(self.take)(next) {
                (self.waiting, self.taken) = (0..0, usize::MAX);
            }
        }
    }
}
