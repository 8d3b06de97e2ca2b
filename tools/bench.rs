//! The benchmark: measures the runner against its speed targets, and prints a Markdown table.

mod bench {
    pub mod ahead;
    pub mod breakdown;
    pub mod builds;
    pub mod drawing;
    pub mod duel;
    pub mod extremes;
    pub mod live_rules;
    pub mod play;
    pub mod process;
    pub mod report;
    pub mod shim;
    pub mod survival;
    pub mod upkeep;
    pub mod workshop;
}
pub mod player;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum, value_parser};
use meta_crush_saga::engine;

use self::bench::builds::Race;
use self::bench::{
    ahead, breakdown, builds, drawing, duel, play, process, report, shim, survival, upkeep,
    workshop,
};
use self::player::sandbox::Sandbox;
use self::player::{live, mirror, sandbox, sight, terminal};

/// Measures the runner of `cargo run`. The baseline is rustc, called directly, on an empty `fn main() {}`.
#[derive(Parser)]
#[command(name = "scripts/bench", bin_name = "scripts/bench")]
struct Options {
    /// What to measure [default: all up to `endurance`]
    #[arg(value_name = "SECTION")]
    sections: Vec<Section>,
    /// The rounds behind each median. Games are longer in proportion
    #[arg(long, value_name = "N", default_value_t = 21, value_parser = value_parser!(u16).range(1..))]
    runs: u16,
    /// How many levels `generate` makes
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u16).range(1..))]
    seeds: u16,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, ValueEnum)]
enum Section {
    /// `step right` on the opening, with and without a renderer
    Step,
    /// A large board, and a long cascade
    Large,
    /// `step right` and `step hint` on a saga level
    Saga,
    /// `replay --verify` of 1,000 keys and of 2,000
    Replay,
    /// `replay --verify` of 100 swaps under the saga rules
    SagaReplay,
    /// `step reply` for the strongest rival
    Reply,
    /// `step --trace` on the largest board, with every gem locked
    Locked,
    /// `step` with 300 `auto` keys
    Autos,
    /// To the first frame of a long replay, and of a board of bombs
    FirstFrames,
    /// Launch to first frame, and a board's first reel
    Reel,
    /// Where the time of `step right` goes
    Breakdown,
    /// Key to screen, from swap to swap on the opening
    Walk,
    /// Key to screen, with an arrow held
    Held,
    /// Key to screen on a saga level, and the pace of its cascades
    Cascades,
    /// Key to screen for a hint, a swap by mouse, undo, redo and a restart
    Actions,
    /// Key to screen, from a result to the next level
    NextLevel,
    /// How many swaps of a quick player with a mouse are baked in time
    Mouse,
    /// Whether the bot ever waits for the compiler
    Bot,
    /// The cost of a picture at 200×55, and how many there are a second
    Drawing,
    /// Builds, processor time and output while no key is pressed
    Idle,
    /// Lost keys, memory and disk over 1,000 keys
    Endurance,
    /// The first `cargo run` of a fresh clone
    FirstRun,
    /// From saving a rule to the first frame under it
    LiveRules,
    /// `generate`, over many seeds and all grades
    Generate,
    /// `rate` on each level of the saga, and on one that never ends
    Rate,
    /// The scores of the random player, the casual player and the bot
    Strength,
    /// How often each of the duel's rivals beats a weaker one
    Rivals,
    /// How long the casual player and the bot last in survival
    Survival,
}

impl Section {
    fn measure(self, sandbox: &Sandbox, runs: usize, seeds: usize) -> Result<()> {
        let race = Race { sandbox, runs };
        match self {
            Self::Step => race.step(),
            Self::Large => race.large(),
            Self::Saga => race.saga(),
            Self::Replay => race.briefly().replay(),
            Self::SagaReplay => race.saga_replay(),
            Self::Reply => race.reply(),
            Self::Locked => race.briefly().locked(),
            Self::Autos => race.autos(),
            Self::FirstFrames => race.briefly().first_frames(),
            Self::Reel => race.reel(),
            Self::Breakdown => breakdown::measure(sandbox, runs),
            Self::Walk => play::walk(sandbox, runs),
            Self::Held => play::held(sandbox, runs),
            Self::Cascades => play::cascades(sandbox, runs),
            Self::Actions => ahead::actions(sandbox, runs),
            Self::NextLevel => ahead::next_level(sandbox, runs),
            Self::Mouse => ahead::mouse(sandbox, 2 * runs),
            Self::Bot => ahead::bot(sandbox, runs),
            Self::Drawing => drawing::measure(sandbox, runs),
            Self::Idle => upkeep::idle(sandbox),
            Self::Endurance => upkeep::endurance(sandbox),
            Self::FirstRun => race.first_run(),
            Self::LiveRules => race.briefly().live_rules(),
            Self::Generate => workshop::generate(sandbox, seeds),
            Self::Rate => workshop::rate(sandbox),
            Self::Strength => workshop::strength(),
            Self::Rivals => duel::rivals(),
            Self::Survival => survival::measure(),
        }
    }
}

fn main() -> Result<ExitCode> {
    if let Some(status) = shim::stand_in()? {
        return Ok(status);
    }
    let Options { sections, runs, seeds } = Options::parse();
    ensure!(cfg!(target_os = "linux"), "the benchmark runs only on Linux");
    let sandbox = Sandbox::open("bench")?;
    report::heading(&sandbox, runs)?;
    // The rest take minutes each.
    let usual = Section::value_variants().iter().copied().filter(|&it| it <= Section::Endurance);
    for section in if sections.is_empty() { usual.collect() } else { sections } {
        section.measure(&sandbox, runs.into(), seeds.into())?;
    }
    Ok(ExitCode::SUCCESS)
}
