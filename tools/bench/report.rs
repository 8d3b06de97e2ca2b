//! The table, printed row by row as the figures come in, and the statistics behind it.

use std::time::Duration;
use std::{fs, thread};

use anyhow::Result;

use crate::sandbox::Sandbox;

pub fn heading(sandbox: &Sandbox, runs: u16) -> Result<()> {
    let version = sandbox.command(sandbox.tool("rustc")).arg("--version").output()?.stdout;
    let cpuinfo = fs::read_to_string("/proc/cpuinfo")?;
    let model = cpuinfo.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    println!(
        "{}; {} cores of {}; medians of {runs} rounds.\n",
        String::from_utf8_lossy(&version).trim_end(),
        thread::available_parallelism()?,
        model.map_or(std::env::consts::ARCH, |(_, name)| name),
    );
    println!("| what | figure | × baseline | target | verdict |\n|---|---|---|---|---|");
    Ok(())
}

#[must_use]
#[derive(Default)]
pub struct Row {
    what: String,
    figure: String,
    ratio: Option<f64>,
    target: Option<(String, bool)>,
}

impl Row {
    pub fn new(what: impl Into<String>, figure: impl Into<String>) -> Self {
        Self { what: what.into(), figure: figure.into(), ..Self::default() }
    }

    /// A time, beside the baseline of the same rounds.
    pub fn timed(what: impl Into<String>, time: Duration, baseline: Duration) -> Self {
        Self::new(what, milliseconds(time)).ratio(time.div_duration_f64(baseline))
    }

    pub fn ratio(self, ratio: f64) -> Self {
        Self { ratio: Some(ratio), ..self }
    }

    /// A target for the ratio to the baseline.
    pub fn at_most(self, baselines: f64) -> Self {
        let met = self.ratio.is_some_and(|ratio| ratio <= baselines);
        self.target(format!("≤ {baselines}×"), met)
    }

    pub fn target(self, target: impl Into<String>, met: bool) -> Self {
        Self { target: Some((target.into(), met)), ..self }
    }

    /// Drops the target unless it `applies`, for a figure that is there only for comparison.
    pub fn judged_if(self, applies: bool) -> Self {
        Self { target: self.target.filter(|_| applies), ..self }
    }

    pub fn print(self) {
        let ratio = self.ratio.map(|ratio| format!("{ratio:.2}")).unwrap_or_default();
        let (target, verdict) = match &self.target {
            Some((target, met)) => (target.as_str(), if *met { "met" } else { "**missed**" }),
            None => ("", ""),
        };
        println!("| {} | {} | {ratio} | {target} | {verdict} |", self.what, self.figure);
    }
}

pub fn milliseconds(time: Duration) -> String {
    let milliseconds = time.as_secs_f64() * 1000.0;
    format!("{milliseconds:.*} ms", usize::from(milliseconds < 100.0))
}

/// By nearest rank, so it is always a value that was measured.
pub fn percentile<T: Copy + PartialOrd>(percent: usize, values: impl IntoIterator<Item = T>) -> T {
    let mut values = Vec::from_iter(values);
    values.sort_by(|a, b| a.partial_cmp(b).expect("no figure is NaN"));
    values[(values.len() * percent).div_ceil(100) - 1]
}

pub fn median<T: Copy + PartialOrd>(values: impl IntoIterator<Item = T>) -> T {
    percentile(50, values)
}
