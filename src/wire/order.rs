//! What the runner asks of a build. It travels as a file.

use std::fmt::{self, Display};

use super::job::Request;
use crate::engine::kit::digest;
use crate::engine::{Deal, Input, Mode, Rules, Size, Swap};

/// The path of an [`Order`]. Unset, the order is for the frame of the state file.
pub const ORDER_VARIABLE: &str = "META_CRUSH_ORDER";
/// Any change to it forces a build, which a file's modification time cannot be trusted to do.
pub const NONCE_VARIABLE: &str = "META_CRUSH_NONCE";
/// If set, the answer is the message of a const panic, and nothing is linked.
pub const DIAGNOSTIC_VARIABLE: &str = "META_CRUSH_DIAGNOSTIC";
/// If set, the build script takes a key from the terminal itself.
pub const NO_RUNNER_VARIABLE: &str = "META_CRUSH_NO_RUNNER";

/// A build's whole input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub request: Request,
    pub subject: Subject,
    /// These follow any keys in the text.
    pub keys: Vec<Input>,
    /// The swaps that a reel can leave out, since the runner has them from earlier ones.
    pub held: Vec<Swap>,
}

/// The game that an order is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A state text, and what messages call it.
    Text {
        name: String,
        text: String,
    },
    Deal(Deal),
}

impl Order {
    pub fn new(request: Request, subject: Subject, keys: &[Input]) -> Self {
        Self { request, subject, keys: keys.into(), held: Vec::new() }
    }

    /// The answer carries this, so a stale one cannot pass for new.
    pub fn digest(&self) -> u64 {
        digest(&[self.to_string().as_bytes()])
    }

    /// Reads what [`Display`] wrote.
    pub fn read(written: &str) -> Option<Self> {
        let [request, keys, held, subject, rest] = Vec::from_iter(written.splitn(5, '\n'))[..]
        else {
            return None;
        };
        let subject = match Vec::from_iter(subject.split(' '))[..] {
            ["text", name_length] => {
                let (name, text) = rest.split_at_checked(name_length.parse().ok()?)?;
                Subject::Text { name: name.into(), text: text.into() }
            }
            ["deal", width, height, rules, mode, moves, seed] => Subject::Deal(Deal {
                size: Size::new(width.parse().ok()?, height.parse().ok()?)?,
                rules: Rules::named(rules.as_bytes())?,
                mode: Mode::named(mode.as_bytes())?,
                moves: moves.parse().ok()?,
                seed: seed.parse().ok()?,
            }),
            _ => return None,
        };
        let (keys, held) = (read_words(keys, Input::named)?, read_words(held, Swap::named)?);
        Some(Self { request: Request::named(request.as_bytes())?, subject, keys, held })
    }
}

impl Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}\n{}\n{}", self.request, words(&self.keys), words(&self.held))?;
        match &self.subject {
            Subject::Text { name, text } => write!(out, "text {}\n{name}{text}", name.len()),
            Subject::Deal(Deal { size: Size { width, height }, rules, mode, moves, seed }) => {
                writeln!(out, "deal {width} {height} {rules} {mode} {moves} {seed}")
            }
        }
    }
}

/// With blanks between.
pub fn words(items: &[impl Display]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}

fn read_words<T>(line: &str, read: fn(&[u8]) -> Option<T>) -> Option<Vec<T>> {
    line.split_whitespace().map(|word| read(word.as_bytes())).collect()
}
