//! The workshop without cargo: each order is planned and baked natively, as a build would do it.

mod daily;
mod proving;
mod refusing;
mod warnings;
mod writing;

use meta_crush_saga::bake::bake;
use meta_crush_saga::build::OwnedJob;
use meta_crush_saga::wire::{Answer, Order, Request, Subject};

const ROOM: usize = 256 * 1024;

fn answer(request: Request, subject: Subject) -> Answer {
    carry_out(&OwnedJob::of(&Order::new(request, subject, &[])))
}

fn carry_out(plan: &OwnedJob) -> Answer {
    let job = plan.packed(0);
    // The room is a constant here, so the build script's own estimate is checked apart.
    let baked = bake::<ROOM>(&job);
    assert!(baked.sections().len() <= meta_crush_saga::wire::job::room(&job));
    Answer::read(baked.sections().as_str()).expect("an answer")
}

/// About a file called `f`.
fn ask(request: Request, text: &str) -> Answer {
    answer(request, Subject::Text { name: "f".into(), text: text.into() })
}

/// Each message as `LINE:COLUMN CAUSE`.
fn causes(messages: &str) -> Vec<String> {
    let lines = Vec::from_iter(messages.lines());
    let brief = |pair: &[&str]| {
        Some(format!("{} {}", pair[1].trim().strip_prefix("--> f:")?, pair[0].split_once(": ")?.1))
    };
    lines.windows(2).filter_map(brief).collect()
}
