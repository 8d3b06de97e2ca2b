//! What a process costs, by the kernel's own accounts.

use std::fs;
use std::io::{self, Read};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const KILOBYTES_PER_MEGABYTE: f64 = 1024.0;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub time: Duration,
    /// The peak resident memory of the largest process, descendants included.
    pub megabytes: f64,
}

/// Runs a command to its end. One that fails is an error, and never a figure.
pub fn run(command: &mut Command) -> Result<Cost> {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    let mut complaint = String::new();
    child.stderr.take().context("no pipe")?.read_to_string(&mut complaint)?;
    let (succeeded, kilobytes) = reap(child)?;
    let time = start.elapsed();
    ensure!(succeeded, "{:?} failed:\n{complaint}", Vec::from_iter(command.get_args()));
    Ok(Cost { time, megabytes: kilobytes / KILOBYTES_PER_MEGABYTE })
}

/// `Child::wait` would throw the memory away.
#[cfg(unix)]
fn reap(child: Child) -> io::Result<(bool, f64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, and both pointers outlive the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        if libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) < 0 {
            return Err(io::Error::last_os_error());
        }
        usage
    };
    Ok((status == 0, usage.ru_maxrss as f64))
}

#[cfg(not(unix))]
fn reap(_: Child) -> io::Result<(bool, f64)> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The peak resident memory of a running process alone.
pub fn peak_megabytes(id: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / KILOBYTES_PER_MEGABYTE)
}

/// The processor time of a running process and of its finished children.
pub fn processor_time(id: u32) -> Result<Duration> {
    const CLOCK_TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
    let (_, after_name) = stat.rsplit_once(") ").context("no name in /proc/PID/stat")?;
    // utime, stime, cutime and cstime: see proc_pid_stat(5).
    let ticks = after_name.split(' ').skip(11).take(4).map(str::parse::<u32>);
    Ok(CLOCK_TICK * ticks.sum::<Result<u32, _>>()?)
}

/// The processor time of a running process's first thread alone, to the nanosecond.
pub fn main_thread_time(id: u32) -> Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{id}/task/{id}/schedstat"))?;
    Ok(Duration::from_nanos(stat.split(' ').next().unwrap_or_default().parse()?))
}
