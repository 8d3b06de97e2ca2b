//! Prints the job that `build.rs` left for const evaluation: `cargo run --example job`.
//!
//! It is all that the renderer is given. It has the state and the keys, and no result of them.

use meta_crush_saga::engine::draw::{Picture, fields};
use meta_crush_saga::engine::kit::Text;
use meta_crush_saga::engine::read::Grid;
use meta_crush_saga::wire::job::{Job, JobKind, Start};
use meta_crush_saga::wire::packed::{Packer, Unpacker};

/// The same file as `src/renderer/main.rs` includes.
const JOB: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/job.bin"));

fn main() {
    let job = Job::unpack(JOB);
    let mut again = Vec::new();
    job.pack(&mut Packer(&mut |word| again.extend(word)));
    assert_eq!(again, JOB, "the job holds bytes that are not printed here");
    println!("job.bin has {} bytes, and packing what follows gives the same bytes.", JOB.len());

    let (state, instructions) = match job.kind {
        JobKind::Play(Start::Given(state), instructions) => (state, instructions),
        JobKind::Play(Start::Dealt(deal), _) => return println!("a deal: {deal:?}"),
        JobKind::Say(_, message) => return println!("{}", String::from_utf8_lossy(message)),
    };
    let (position, pointer) = (state.position, state.pointer);
    let grid =
        Grid { board: position.board, cursor: Some(pointer.cursor), selection: pointer.selection };
    for row in 0..position.board.size().height() {
        let mut line = Text::<256>::new();
        Picture::of(grid, position.rules).row(&mut line, row);
        println!("{}", line.as_str().trim_end());
    }
    print!("{}", fields::all(&position, &state.notes, None).as_str());
    let mut keys = Unpacker(instructions.keys);
    let keys = Vec::from_iter(std::iter::from_fn(|| keys.key()).map(|key| key.to_string()));
    println!("keys to play: {}", keys.join(" "));
    println!("request: {}, with room for {} bytes", instructions.request, job.room);
    println!("score to check: {}", instructions.claim);
    println!("keys to play ahead: {}", instructions.reel.len());
    let texts = [instructions.text, instructions.warnings, instructions.unplayed].concat();
    println!("text to pass on: {:?}", String::from_utf8_lossy(&texts));
}
