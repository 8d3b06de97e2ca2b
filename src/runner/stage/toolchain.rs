//! Finds the user's cargo and rustc, and says how to get newer ones if they are too old.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use const_format::concatcp;

use super::proxy::{self, Rustup};

const INSTALL_PAGE: &str = "https://rustup.rs";

pub struct Toolchain {
    pub cargo: Tool,
    pub rustc: Tool,
}

pub struct Tool {
    pub path: PathBuf,
    origin: ChosenBy,
}

/// What chose a tool.
#[derive(Clone)]
enum ChosenBy {
    Path,
    Variable(String),
    Rustup,
    Shim(PathBuf),
}

impl Toolchain {
    pub fn find(cache: &Path) -> Result<Self> {
        let cargo = Tool::find("cargo", None)?.behind_rustup(cache)?;
        let rustc = Tool::find("rustc", cargo.neighbour("rustc"))?.behind_rustup(cache)?;
        Ok(Self { cargo, rustc }.behind_shim(cache))
    }

    /// Cargo does not run in the user's folder, so a shim that chooses by folder is asked here.
    fn behind_shim(self, cache: &Path) -> Self {
        let Some(sysroot) = proxy::sysroot_chosen_here(&self.rustc.path, cache) else {
            return self;
        };
        let shims = self.rustc.path.with_file_name("");
        let real = |name: &str, tool: Tool| match which::which(sysroot.join("bin").join(name)) {
            Ok(path) if tool.path.starts_with(&shims) => {
                Tool { path, origin: ChosenBy::Shim(tool.path) }
            }
            _ => tool,
        };
        Self { cargo: real("cargo", self.cargo), rustc: real("rustc", self.rustc) }
    }

    /// Asking costs a tenth of a frame, so this is for after a build has failed.
    pub fn check_version(&self) -> Result<()> {
        const NEEDED: &str = env!("CARGO_PKG_RUST_VERSION");
        let numbers = |text: &str| {
            text.split('.').take(2).map(|it| it.parse().ok()).collect::<Option<Vec<u32>>>()
        };
        for Tool { path, origin } in [&self.rustc, &self.cargo] {
            let said =
                Command::new(path).arg("-V").stdin(Stdio::null()).output().map(|it| it.stdout);
            let said = String::from_utf8_lossy(said.as_deref().unwrap_or_default());
            let found = said.split(' ').nth(1).unwrap_or_default();
            ensure!(
                numbers(found).is_none() || numbers(found) >= numbers(NEEDED),
                "this game needs Rust {NEEDED} or later, but {} is {found}: {}",
                path.display(),
                origin.way_to_a_newer_one()
            );
        }
        Ok(())
    }
}

impl Tool {
    /// The program that the tool's environment variable names, else `near`, else one on the PATH.
    fn find(tool: &str, near: Option<Self>) -> Result<Self> {
        const MISSING: &str =
            concatcp!("the compiler plays this game, so it needs Rust: see ", INSTALL_PAGE);
        let variable = tool.to_uppercase();
        let (path, origin) = match (env::var_os(&variable).filter(|it| !it.is_empty()), near) {
            (Some(name), _) => {
                let cannot = format!("cannot find {tool}: ${variable} is {}", name.display());
                (which::which(name).ok().context(cannot)?, ChosenBy::Variable(variable))
            }
            (None, Some(near)) => return Ok(near),
            (None, None) => {
                let cannot = || format!("cannot find {tool} on PATH; {MISSING}");
                (which::which(tool).ok().with_context(cannot)?, ChosenBy::Path)
            }
        };
        Ok(Self { path: std::path::absolute(path)?, origin })
    }

    /// Another program in this one's folder.
    fn neighbour(&self, name: &str) -> Option<Self> {
        let path = which::which(self.path.with_file_name(name)).ok()?;
        Some(Self { path, origin: self.origin.clone() })
    }

    fn behind_rustup(self, cache: &Path) -> Result<Self> {
        let Some(rustup) = Rustup::behind(&self.path) else { return Ok(self) };
        Ok(Self { path: rustup.which(&self.path, cache)?, origin: ChosenBy::Rustup })
    }
}

impl ChosenBy {
    fn way_to_a_newer_one(&self) -> String {
        match self {
            Self::Path => format!("see {INSTALL_PAGE} for a newer one"),
            Self::Variable(name) => format!("${name} leads to it, so set that to a newer one"),
            Self::Shim(shim) => {
                format!("{} chooses it in this folder, so pin a newer one there", shim.display())
            }
            Self::Rustup => match (env::var_os(Rustup::VARIABLE), Rustup::toolchain_file()) {
                (Some(_), _) => {
                    format!("${} chooses it, so change or unset that", Rustup::VARIABLE)
                }
                (None, Some(file)) => {
                    format!(
                        "{} chooses it, so change that or play in another folder",
                        file.display()
                    )
                }
                // A default or an override that names a version is one that no update moves.
                (None, None) => format!(
                    "`rustup update stable` gets a newer one, and {}=stable chooses that",
                    Rustup::VARIABLE
                ),
            },
        }
    }
}
