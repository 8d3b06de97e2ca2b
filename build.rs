//! Takes an order, rehearses it, and leaves the job for const evaluation as `job.bin`.
//!
//! The frame is not drawn here: `src/renderer/main.rs` does that, in a `static`.

/// The library's own modules. A build script cannot depend on its package, so it compiles them too.
#[path = "src"]
pub mod library {
    pub mod bake;
    pub mod bot;
    pub mod build;
    pub mod engine;
    pub mod files;
    pub mod wire {
        pub mod answer;
        pub mod daily_proof;
        pub mod frame;
        pub mod job;
        pub mod letters;
        pub mod order;
        pub mod packed;
        pub mod section;
        pub mod splitter;
        pub mod step;
    }
}

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, io, panic, thread};

use library::build::{OwnedJob, no_runner};
use library::files::bundle;
use library::wire::job::{AnswerKind, Request};
use library::wire::order::{
    DIAGNOSTIC_VARIABLE, NO_RUNNER_VARIABLE, NONCE_VARIABLE, ORDER_VARIABLE, Order, PROGRESS_FILE,
    Subject,
};
use library::{bake, bot, engine, files, wire};

/// Cargo sets this variable for the packages that it was asked to build, and not for their
/// dependencies.
const IS_DEPENDENCY: bool = option_env!("CARGO_PRIMARY_PACKAGE").is_none();

fn main() -> io::Result<()> {
    let script = thread::Builder::new().stack_size(library::build::STACK_BYTES).spawn(run)?;
    script.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
}

fn run() -> io::Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    if cfg!(feature = "runner") {
        equip_the_runner(&out_dir)?;
    }
    if cfg!(not(feature = "stage")) {
        tell_cargo("rerun-if-changed", "state/levels");
        fs::write(
            out_dir.join("levels.bundle"),
            bundle::folder(Path::new(""), "state/levels", ".txt")?,
        )?;
    }
    if IS_DEPENDENCY {
        // Another crate wants the library. It is not rebuilt when the game is played.
        let why = "this renderer was built as a dependency, so it has no frame\n";
        return fs::write(
            out_dir.join("job.bin"),
            OwnedJob::Say(AnswerKind::Refused, why.into()).packed(0),
        );
    }
    variable(NONCE_VARIABLE);
    let (job, digest) = if let Some(path) = variable(ORDER_VARIABLE) {
        let order = Order::read(&fs::read_to_string(&path)?).expect("the runner wrote it");
        (OwnedJob::guarded(&order, reporter(path.with_file_name(PROGRESS_FILE))), order.digest())
    } else if cfg!(not(feature = "stage")) && variable(NO_RUNNER_VARIABLE).is_some() {
        // A file that never exists is always out of date, so every build is a turn.
        tell_cargo("rerun-if-changed", "every-turn");
        tell_cargo("rustc-cfg", "no_runner");
        let job = no_runner::take_turn(&state_file(), &out_dir).unwrap_or_else(|error| {
            tell_cargo("error", &error.to_string());
            std::process::exit(0)
        });
        (job, 0)
    } else {
        let job = plain_build();
        tell_cargo("warning", &job.remarks());
        (job, 0)
    };

    if let OwnedJob::Crashed(_) = job {
        tell_cargo("rustc-cfg", "crashed");
    } else if let OwnedJob::Stuck(_) = job {
        tell_cargo("warning", wire::order::ENDLESS_RULE);
        tell_cargo("rustc-cfg", "stuck");
    }
    if variable(DIAGNOSTIC_VARIABLE).is_some() {
        tell_cargo("rustc-cfg", "diagnostic");
    }
    fs::write(out_dir.join("job.bin"), job.packed(digest))
}

/// Leaves all that the runner needs in order to play far from this checkout.
fn equip_the_runner(out_dir: &Path) -> io::Result<()> {
    tell_cargo("rerun-if-changed", "src");
    let stage = bundle::stage(Path::new(""))?;
    tell_cargo(
        "rustc-env",
        &format!("SOURCES_DIGEST={}", engine::kit::digest(&[stage.as_bytes()])),
    );
    // The stage reads none of the user's configuration, but must link as this build does.
    let linker = env::var("RUSTC_LINKER").ok().filter(|_| env::var("HOST") == env::var("TARGET"));
    tell_cargo("rustc-env", &format!("LINKER={}", linker.unwrap_or_default()));
    fs::write(out_dir.join("stage.bundle"), stage)
}

/// Tells the runner of each new hundredth of a search. Only a bar is lost if that fails.
fn reporter(path: PathBuf) -> impl Fn(usize, usize) + Send + Sync {
    let told = Mutex::new(None);
    move |done, of| {
        let percent = done.min(of).saturating_mul(100) / of.max(1);
        if let Ok(mut told) = told.lock()
            && told.replace(percent) != Some(percent)
        {
            _ = fs::write(&path, format!("{percent} 100\n"));
        }
    }
}

/// With no runner to give an order, a build is for the frame of the state file.
fn plain_build() -> OwnedJob {
    let path = state_file();
    let name = variable("META_CRUSH_NAME").unwrap_or(path.clone()).display().to_string();
    let is_rehearsed = variable("META_CRUSH_NO_REHEARSAL").is_none();
    match files::read_text(&path) {
        Ok(text) if is_rehearsed => OwnedJob::guarded(
            &Order::new(Request::Frame, Subject::Text { name, text }, &[]),
            |_, _| {},
        ),
        Ok(text) => OwnedJob::unrehearsed(&name, &text),
        Err(unreadable) => OwnedJob::Say(AnswerKind::Refused, unreadable.message(&name)),
    }
}

fn state_file() -> PathBuf {
    let given = variable("META_CRUSH_STATE");
    // Watching the folder also catches an older file that was moved into place.
    tell_cargo("rerun-if-changed", &given.clone().unwrap_or("state".into()).to_string_lossy());
    given.unwrap_or("state/current_state.txt".into())
}

/// Reads an environment variable, and has cargo run the script again when it changes.
fn variable(name: &str) -> Option<PathBuf> {
    tell_cargo("rerun-if-env-changed", name);
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Line by line, so that no line of a message can pass for an instruction.
fn tell_cargo(instruction: &str, text: &str) {
    for line in text.lines() {
        println!("cargo::{instruction}={line}");
    }
}
