//! Records real play as `docs/play.svg`.

pub mod player;
mod record {
    pub mod film;
    pub mod palette;
    pub mod performance;
    pub mod svg;
}

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use meta_crush_saga::engine;

use self::player::sandbox::Sandbox;
use self::player::{live, mirror, sandbox, sight, terminal};
use self::record::{film, palette, performance, svg};

const FILE: &str = "play.svg";
const MOST_KILOBYTES: usize = 900;

fn main() -> Result<()> {
    let film = performance::record(&Sandbox::open("record")?)?;
    let svg = svg::draw(&film)?;
    let kilobytes = svg.len().div_ceil(1000);
    ensure!(kilobytes < MOST_KILOBYTES, "{kilobytes} KB is too much for a README: play less");

    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    fs::create_dir_all(&docs)?;
    fs::write(docs.join(FILE), svg)?;
    println!("docs/{FILE}: {:.1} s, {kilobytes} KB", film.length().as_secs_f64());
    Ok(())
}
