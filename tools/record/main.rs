//! Records real play as `docs/play.svg`. It plays through the benchmark's parts.

mod film;
mod palette;
mod performance;
mod svg;

#[path = "../bench/mirror.rs"]
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod mirror;
#[path = "../bench/sandbox.rs"]
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod sandbox;
#[path = "../bench/sight.rs"]
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod sight;
#[path = "../bench/sitting.rs"]
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod sitting;
#[path = "../../tests/support/terminal.rs"]
mod terminal;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use meta_crush_saga::engine;

use self::sandbox::Sandbox;

const FILE: &str = "play.svg";
const MOST_KILOBYTES: usize = 500;

fn main() -> Result<()> {
    let film = performance::record(&Sandbox::open("record")?)?;
    let svg = svg::draw(&film);
    let kilobytes = svg.len().div_ceil(1000);
    ensure!(kilobytes < MOST_KILOBYTES, "{kilobytes} KB is too much for a README: play less");

    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    fs::create_dir_all(&docs)?;
    fs::write(docs.join(FILE), svg)?;
    println!("docs/{FILE}: {:.1} s, {kilobytes} KB", film.length.as_secs_f64());
    Ok(())
}
