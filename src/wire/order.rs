//! What the runner asks of a build. It travels as a file.

use std::fmt::{self, Display};

use super::job::Request;
use crate::engine::kit::{digest, named};
use crate::engine::{Deal, Grade, Input, Mechanic, Mode, Rival, Rules, Size, Swap};

/// The path of an [`Order`]. Unset, the order is for the frame of the state file.
pub const ORDER_VARIABLE: &str = "META_CRUSH_ORDER";
/// Any change to it forces a build, which a file's modification time cannot be trusted to do.
pub const NONCE_VARIABLE: &str = "META_CRUSH_NONCE";
/// If set, the answer is the message of a const panic, and nothing is linked.
pub const DIAGNOSTIC_VARIABLE: &str = "META_CRUSH_DIAGNOSTIC";
/// If set, the build script takes a key from the terminal itself.
pub const NO_RUNNER_VARIABLE: &str = "META_CRUSH_NO_RUNNER";

/// The file, beside the order, in which a search says how far it has come: `DONE OF` and a line end.
pub const PROGRESS_FILE: &str = "progress.txt";

/// The build script's warning when it has given up on a rule.
pub const ENDLESS_RULE: &str = "a rule never ends, and the compiler now looks for its line";

/// A build's whole input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub request: Request,
    pub subject: Subject,
    /// These follow any keys in the text.
    pub keys: Vec<Input>,
    pub ahead: Ahead,
    /// The swaps that a reel can leave out, since the runner has them from earlier ones.
    pub held: Vec<Swap>,
    pub looked_up: Option<LookedUp>,
    /// The grade that a level is to be given the moves for, before it is rated.
    pub grade: Option<Grade>,
}

named! {
    /// What a reel holds of the board that its cascade ends on.
    pub enum Ahead {
        /// The first frame of each swap.
        Swaps = "swaps",
        /// The bot's hint, and the cascade of that swap.
        Hint = "hint",
        /// Nothing: it is the compiler's turn, and its reply takes a build of its own.
        Reply = "reply",
    }
}

/// Keys that the runner answered with frames baked earlier. The build plays them for itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LookedUp {
    /// A frame, with those keys as its `> input:` lines.
    pub text: String,
    /// The frame that the runner showed after the last of them.
    pub shown: String,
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
    /// The level that the generator makes for this day.
    Daily(Day),
    /// The level that the generator makes of this seed.
    Generated {
        seed: u64,
        grade: Grade,
        /// With none, it chooses its own.
        mechanics: Vec<Mechanic>,
    },
}

/// A date of the Gregorian calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl Day {
    /// Reads `YYYY-MM-DD`, if there is such a day.
    pub fn named(name: &str) -> Option<Self> {
        let [year, month, day] = Vec::from_iter(name.split('-'))[..] else { return None };
        let date =
            Self { year: year.parse().ok()?, month: month.parse().ok()?, day: day.parse().ok()? };
        let is_leap = date.year.is_multiple_of(if date.year.is_multiple_of(100) { 400 } else { 4 });
        let last = match date.month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        let is_plain = year.len() == 4 && date.to_string() == name;
        (is_plain && (1..=last).contains(&date.day)).then_some(date)
    }
}

impl Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Order {
    pub fn new(request: Request, subject: Subject, keys: &[Input]) -> Self {
        let (ahead, held, looked_up) = (Ahead::Swaps, Vec::new(), None);
        Self { request, subject, keys: keys.into(), ahead, held, looked_up, grade: None }
    }

    /// The answer carries this, so a stale one cannot pass for new.
    pub fn digest(&self) -> u64 {
        digest(&[self.to_string().as_bytes()])
    }

    /// Whether its build may take many seconds, and so must stay out of the way of frames.
    pub fn may_search(&self) -> bool {
        use Request::{Check, Fixture, Frame, Play, Reel, Save};
        let is_frame = matches!(self.request, Frame | Save | Play | Reel | Check | Fixture);
        !is_frame || matches!(self.subject, Subject::Daily(_) | Subject::Generated { .. })
    }

    /// Reads what [`Display`] wrote.
    pub fn read(written: &str) -> Option<Self> {
        let mut rest = written;
        let (request, ahead) = (take_line(&mut rest)?, take_line(&mut rest)?);
        let (keys, held) = (take_line(&mut rest)?, take_line(&mut rest)?);
        let grade = read_words(take_line(&mut rest)?, Grade::named)?.pop();
        let subject = match Vec::from_iter(take_line(&mut rest)?.split(' '))[..] {
            ["text"] => Subject::Text { name: take_text(&mut rest)?, text: take_text(&mut rest)? },
            ["deal", width, height, rules, mode, rival, moves, seed] => Subject::Deal(Deal {
                size: Size::new(width.parse().ok()?, height.parse().ok()?)?,
                rules: Rules::named(rules.as_bytes())?,
                mode: Mode::named(mode.as_bytes())?,
                rival: Rival::named(rival.as_bytes())?,
                moves: moves.parse().ok()?,
                seed: seed.parse().ok()?,
            }),
            ["daily", day] => Subject::Daily(Day::named(day)?),
            ["generated", seed, grade, ref mechanics @ ..] => Subject::Generated {
                seed: seed.parse().ok()?,
                grade: Grade::named(grade.as_bytes())?,
                mechanics: read_words(&mechanics.join(" "), Mechanic::named)?,
            },
            _ => return None,
        };
        let (keys, held) = (read_words(keys, Input::named)?, read_words(held, Swap::named)?);
        let (request, ahead) =
            (Request::named(request.as_bytes())?, Ahead::named(ahead.as_bytes())?);
        let looked_up = match rest {
            "" => None,
            _ => Some(LookedUp { text: take_text(&mut rest)?, shown: take_text(&mut rest)? }),
        };
        Some(Self { request, subject, keys, ahead, held, looked_up, grade })
    }
}

impl Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { request, keys, ahead, held, .. } = self;
        let texts = |texts: [&str; 2]| texts.map(|it| format!("{}\n{it}", it.len())).concat();
        writeln!(out, "{request}\n{ahead}\n{}\n{}", words(keys), words(held))?;
        writeln!(out, "{}", words(self.grade.as_slice()))?;
        match &self.subject {
            Subject::Text { name, text } => write!(out, "text\n{}", texts([name, text])),
            Subject::Deal(Deal {
                size: Size { width, height },
                rules,
                mode,
                rival,
                moves,
                seed,
            }) => {
                writeln!(out, "deal {width} {height} {rules} {mode} {rival} {moves} {seed}")
            }
            Subject::Daily(day) => writeln!(out, "daily {day}"),
            Subject::Generated { seed, grade, mechanics } => {
                writeln!(out, "generated {seed} {grade} {}", words(mechanics))
            }
        }?;
        self.looked_up.iter().try_for_each(|it| out.write_str(&texts([&it.text, &it.shown])))
    }
}

fn take_line<'order>(rest: &mut &'order str) -> Option<&'order str> {
    let line;
    (line, *rest) = rest.split_once('\n')?;
    Some(line)
}

/// A line with its length in bytes, and then the text.
fn take_text(rest: &mut &str) -> Option<String> {
    let (length, text) = (take_line(rest)?.parse().ok()?, *rest);
    *rest = text.get(length..)?;
    Some(text[..length].into())
}

/// With blanks between.
pub fn words(items: &[impl Display]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}

fn read_words<T>(line: &str, read: fn(&[u8]) -> Option<T>) -> Option<Vec<T>> {
    line.split_whitespace().map(|word| read(word.as_bytes())).collect()
}
