//! The workshop's part of the command line.

use std::path::PathBuf;

use clap::Subcommand;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::engine::{Grade, Mechanic};

#[derive(Subcommand)]
pub enum Workshop {
    /// Say how a file is read or why it is refused, and warn of goals that cannot be met
    Check {
        /// The level or game [default: the state file]
        file: Option<PathBuf>,
    },
    /// Search for keys that win a level
    Solve {
        /// The levels [default: the state file]
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Put the keys into each file whose `> solution:` is missing or does not win
        #[arg(long)]
        write: bool,
    },
    /// Have the compiler play each level's `> solution:`
    Prove {
        /// The levels
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Grade a level by how often three players win it, and suggest its moves and stars
    Rate {
        /// The level [default: the state file]
        file: Option<PathBuf>,
        /// Put the suggested stars into the file
        #[arg(long)]
        write: bool,
        /// Put in the moves that give it this grade too, and rate it with those
        #[arg(long, value_name = "WORD", value_parser = grade(), requires = "write")]
        grade: Option<Grade>,
    },
    /// Print a new level, which the compiler has proved
    Generate {
        /// The same seed and options give the same level [default: a random one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// How hard it is to be
        #[arg(long, value_name = "WORD", value_parser = grade(), default_value = "medium")]
        grade: Grade,
        /// The mechanics that it is to have [default: one or two, by the seed]
        #[arg(long, value_name = "WORD,...", value_parser = mechanic(), value_delimiter = ',')]
        with: Vec<Mechanic>,
    },
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::NAMES)
        .try_map(|name| Grade::named(name.as_bytes()).ok_or("unknown grade"))
}

fn mechanic() -> impl TypedValueParser<Value = Mechanic> {
    PossibleValuesParser::new(Mechanic::NAMES)
        .try_map(|name| Mechanic::named(name.as_bytes()).ok_or("unknown mechanic"))
}
