//! Which rules the builds play: those that this program carries, or a checkout's as they are saved.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread::JoinHandle;
use std::{env, fs, thread};

use anyhow::{Result, ensure};

use crate::engine::kit::digest;
use crate::failure::{Rejection, one_line, warn};
use crate::files::bundle;
use crate::{embedded, places};

/// The runner uses its own copy of these to read and show a frame, so it cannot follow their edits.
const COMPILED_IN: [&str; 13] = [
    "src/wire/",
    "src/engine/read/",
    "src/engine/board/pieces.rs",
    "src/engine/field.rs",
    "src/engine/glyph.rs",
    "src/engine/key.rs",
    "src/engine/layout.rs",
    "src/engine/pace.rs",
    "src/engine/state/goals.rs",
    "src/engine/state/mode.rs",
    "src/engine/state/status.rs",
    "src/engine/state/step.rs",
    "src/engine/state/wave.rs",
];

/// Tells this program's own rules from those of one that was built after an edit.
pub static OWN_RULES: LazyLock<u64> = LazyLock::new(|| {
    let is_rule = |name: &str| ["src/engine/", "src/bot/"].iter().any(|it| name.starts_with(it));
    let rules = embedded::files(embedded::SOURCES).filter(|it| is_rule(it.0));
    digest(&Vec::from_iter(rules.flat_map(|it| code(it.1)).map(str::as_bytes)))
});

/// Its lines, apart from blank ones and comments, whose edits change no rule.
fn code(source: &str) -> impl Iterator<Item = &str> {
    source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
}

/// A stage's sources at one moment.
pub struct Snapshot {
    pub bundle: Cow<'static, str>,
    /// They differ from this program's own.
    pub is_edited: bool,
    /// Why no build can be made of them.
    pub obstacle: Option<String>,
}

pub struct Sources {
    /// Where they are read from, unless they are this program's own.
    pub checkout: Option<PathBuf>,
    latest: Mutex<Arc<Snapshot>>,
    /// Reads a checkout that is not played, beside the first build, which it would slow by a thirtieth.
    remark: Option<JoinHandle<()>>,
}

impl Sources {
    /// Those of the checkout that is `named`, or that `cargo run` built this program from. No other
    /// folder's are ever compiled.
    pub fn choose(named: Option<&Path>) -> Result<Self> {
        let own = Path::new(env!("CARGO_MANIFEST_DIR"));
        let is_cargo_run = env::var_os("CARGO_MANIFEST_DIR").is_some_and(|it| it == own);
        let Some(folder) = named.or(is_cargo_run.then_some(own)) else {
            let own =
                Snapshot { bundle: embedded::SOURCES.into(), is_edited: false, obstacle: None };
            return Ok(Self {
                checkout: None,
                latest: Mutex::new(own.into()),
                remark: places::checkout().map(|here| thread::spawn(move || remark_on(&here))),
            });
        };
        let wrong = format!("--source {}: this is no checkout of the game", folder.display());
        ensure!(places::is_checkout(folder), Rejection::misused(&wrong));
        let checkout = fs::canonicalize(folder)?;
        Ok(Self {
            latest: Mutex::new(Snapshot::of(&checkout).into()),
            checkout: Some(checkout),
            remark: None,
        })
    }

    pub fn latest(&self) -> Arc<Snapshot> {
        self.latest.lock().expect("a panic ends the process").clone()
    }

    /// Reads the checkout again, and says whether it has changed.
    pub fn reread(&self) -> bool {
        let old = self.latest();
        let new = self.checkout.as_deref().map(Snapshot::of);
        let new = new.filter(|new| (&new.bundle, &new.obstacle) != (&old.bundle, &old.obstacle));
        new.map(|new| *self.latest.lock().expect("a panic ends the process") = new.into()).is_some()
    }
}

impl Drop for Sources {
    fn drop(&mut self) {
        self.remark.take().map(JoinHandle::join);
    }
}

fn remark_on(checkout: &Path) {
    if Snapshot::of(checkout).is_edited {
        let here = one_line(&checkout.to_string_lossy());
        warn(&format!("note: this plays its own rules; for the checkout's, add --source {here}"));
    }
}

impl Snapshot {
    fn of(checkout: &Path) -> Self {
        let bundle = match bundle::stage(checkout) {
            Ok(bundle) => bundle,
            Err(error) => {
                let obstacle =
                    Some(format!("cannot read the rules in {}: {error}", checkout.display()));
                return Self { bundle: "".into(), is_edited: true, obstacle };
            }
        };
        let differs = |&(name, own): &(&str, &str)| {
            let saved = embedded::files(&bundle).find(|it| it.0 == name);
            saved.is_none_or(|(_, text)| !code(text).eq(code(own)))
        };
        let edited = match bundle == embedded::SOURCES {
            true => Vec::new(),
            false => {
                Vec::from_iter(embedded::files(embedded::SOURCES).filter(differs).map(|it| it.0))
            }
        };
        let is_compiled_in = |name: &&&str| COMPILED_IN.iter().any(|it| name.starts_with(it));
        let obstacle = edited.iter().find(is_compiled_in).map(|name| {
            format!(
                "the running game has its own copy of {name}, so it cannot follow that edit\n\
                 Quit, and start it again with `cargo run`. Your game is saved."
            )
        });
        Self { is_edited: !edited.is_empty(), bundle: bundle.into(), obstacle }
    }
}
