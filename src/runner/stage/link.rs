//! How the stage links the renderer. The link can take longer than the game, so each platform
//! gets the shortest way that has been tried on it.

use std::path::PathBuf;
use std::process::Command;

use super::proxy::stamp;

pub enum Link {
    /// As any program is, with the user's linker if this runner was built with one.
    Usual { linker: Option<PathBuf> },
    /// By this `ld` itself, with no `cc` in between and no libc.
    Direct { ld: PathBuf },
}

const IS_GLIBC: bool = cfg!(all(target_os = "linux", target_env = "gnu"));

impl Link {
    /// For where the direct link gives nothing that runs.
    pub const FALLBACK: Self = Self::Usual { linker: None };

    pub fn find() -> Self {
        let chosen = Some(env!("LINKER")).filter(|it| !it.is_empty());
        let linker = chosen.and_then(|it| which::which(it).ok());
        if linker.is_none()
            && IS_GLIBC
            && cfg!(all(target_arch = "x86_64", target_pointer_width = "64"))
            && let Ok(ld) = which::which("ld")
        {
            return Self::Direct { ld };
        }
        Self::Usual { linker }
    }

    /// Changes when the linker does.
    pub fn stamp(&self) -> String {
        match self {
            Self::Usual { linker } => format!("usual {linker:?}"),
            Self::Direct { ld } => format!("direct {}", stamp(ld)),
        }
    }

    pub fn tell(&self, cargo: &mut Command) {
        let flags = match self {
            Self::Usual { linker } => {
                cargo.args(IS_GLIBC.then_some("--features=bare"));
                linker.as_ref().map_or(String::new(), |it| format!("-Clinker={}", it.display()))
            }
            Self::Direct { ld } => {
                // With a target named, the flags do not reach the build script, which needs libc.
                cargo.args(["--features=bare,no-libc", "--target=x86_64-unknown-linux-gnu"]);
                let linker = format!("-Clinker={}", ld.display());
                [&linker, "-Clinker-flavor=ld", "-Crelocation-model=static"].join("\x1f")
            }
        };
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags);
    }
}
