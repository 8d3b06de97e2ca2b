//! A reader's own copy of the lesson, and a shell to run its commands in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// What a reader leaves in the lesson's folder, which git ignores.
const IGNORED: &str = include_str!("../../docs/lesson/.gitignore");

pub fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")
}

pub struct Reader(TempDir);

/// All that some commands printed, errors included, and whether the last one succeeded.
pub struct Ran {
    pub printed: String,
    pub succeeded: bool,
}

impl Reader {
    pub fn new() -> Self {
        // A space in the path shows that the script quotes it.
        let reader = Self(TempDir::with_prefix("a reader").unwrap());
        reader.copy("");
        let scripts = reader.0.path().join("scripts");
        fs::create_dir(&scripts).unwrap();
        // A link, since a file that was just written may be too busy to run.
        std::os::unix::fs::symlink(docs().join("../scripts/lesson"), scripts.join("lesson"))
            .unwrap();
        reader
    }

    fn copy(&self, folder: &str) {
        fs::create_dir_all(self.path(folder)).unwrap();
        for entry in fs::read_dir(docs().join("lesson").join(folder)).unwrap().map(Result::unwrap) {
            let name = format!("{folder}{}", entry.file_name().display());
            if IGNORED.lines().any(|line| line.strip_prefix('/') == Some(&name)) {
                continue;
            } else if entry.path().is_dir() {
                self.copy(&format!("{name}/"));
            } else {
                fs::copy(entry.path(), self.path(&name)).unwrap();
            }
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("docs/lesson").join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Replaces `old`, which the file must have just once.
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert_eq!(text.matches(old).count(), 1, "{name}: {old}");
        self.write(name, &text.replace(old, new));
    }

    /// Runs `commands` in the lesson's folder.
    pub fn run(&self, commands: &str) -> Ran {
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1\n{commands}")])
            .current_dir(self.path(""))
            .env("CARGO_TARGET_DIR", self.path("target"))
            .env("CARGO_TERM_COLOR", "never")
            .env_remove("DEAL")
            .env_remove("SWAPS")
            .output()
            .unwrap();
        Ran {
            printed: String::from_utf8(output.stdout).unwrap(),
            succeeded: output.status.success(),
        }
    }

    /// Runs `scripts/lesson`.
    pub fn lesson(&self, arguments: &str) -> Ran {
        self.run(&format!("../../scripts/lesson {arguments}"))
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeds_with(&self, text: &str) {
        assert!(self.succeeded && self.printed.contains(text), "no `{text}`:\n{}", self.printed);
    }

    #[track_caller]
    pub fn fails_with(&self, text: &str) {
        assert!(!self.succeeded && self.printed.contains(text), "no `{text}`:\n{}", self.printed);
    }
}
