//! Notices a rule that never ends, and finds the keys that lead to it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, thread};

use super::crash::{CALLS, STUCK_CALL};
use super::owned_job::OwnedJob;
use crate::wire::order::Order;

/// Unoptimised, a rehearsal takes most of the 1 MiB that Windows gives a main thread.
pub const STACK_BYTES: usize = 16 * 1024 * 1024;
/// A rule is stuck once it has been found running on so many looks in a row. The longest call, the
/// bot's unoptimised, takes about five. Looks are counted, since a clock runs on while a machine sleeps.
const LOOKS: usize = 30;
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

impl OwnedJob {
    /// [`OwnedJob::watched`], for a process that makes one job. A thread cannot be stopped, so one
    /// that is stuck runs on until the process ends.
    pub fn guarded(order: &Order, progress: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        let (progress, (sender, done)) = (Arc::new(progress), mpsc::channel());
        let (own_order, own_progress) = (order.clone(), progress.clone());
        let work = move || _ = sender.send(Self::watched(&own_order, &*own_progress));
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
        let worker = worker.expect("a thread can be started");
        let (mut call, mut looks) = (0, 0);
        while looks < LOOKS {
            match done.recv_timeout(BETWEEN_LOOKS) {
                Ok(job) => return job,
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    panic::resume_unwind(worker.join().expect_err("it sent no job"))
                }
            }
            let before = std::mem::replace(&mut call, CALLS.load(Relaxed));
            looks = if call == before && call % 2 == 1 { looks + 1 } else { 0 };
        }
        // The same order makes the same calls, and this time stops short of the last.
        STUCK_CALL.store(call, Relaxed);
        CALLS.store(0, Relaxed);
        match Self::watched(order, &*progress) {
            Self::Crashed(way) => Self::Stuck(way),
            job @ (Self::Say(..) | Self::Play(_) | Self::Plain(_) | Self::Stuck(_)) => job,
        }
    }
}
