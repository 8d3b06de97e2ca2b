//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand};
use jiff::civil::Date;

use crate::engine::{Rival, Rules, Size};
use crate::levels;
use crate::settings::{Settings, Speed, ThemeName};
use crate::ui::Depth;
use crate::workshop::Workshop;

pub const EXIT_STATUS: &str = "Exit status: 0 for success, 1 for a file that is refused or not proved, \
    2 for wrong usage, 3 when cargo or the disk failed or the file is in use, \
    4 when `solve` or `generate` finds nothing.";

/// A Match-3 game that the Rust compiler plays
#[derive(Parser)]
#[command(name = "meta-crush", version, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The state file [default: a checkout's state/current_state.txt, else one in your data folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub state: Option<PathBuf>,

    /// Play the rules in this checkout, as they are saved [default: under `cargo run`, its own]
    #[arg(long, global = true, value_name = "DIR")]
    pub source: Option<PathBuf>,

    /// Link nothing and run no renderer: take each frame from the compiler's own diagnostic
    #[arg(long, global = true)]
    pub compiler_only: bool,
    /// Run the renderer, whatever config.toml says
    #[arg(long, global = true, overrides_with = "compiler_only", hide_short_help = true)]
    pub no_compiler_only: bool,

    #[command(flatten)]
    pub play: PlayOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in the terminal (the default)
    Play {
        /// A level to play a copy of. The file is never written, and each save of it starts again
        file: Option<PathBuf>,
        #[command(flatten)]
        options: PlayOptions,
    },
    /// Play keys in one build, and print the frame
    Step {
        /// up, down, left, right, space, d3, d3-e3, tick, settle, deselect, show, hint, auto or reply
        #[arg(value_name = "KEY")]
        keys: Vec<String>,
        /// Save the frame in the state file
        #[arg(long)]
        write: bool,
        /// Print every tick on the way, with what it did
        #[arg(long)]
        trace: bool,
    },
    /// Start a game in the state file
    New(New),
    /// Print the state file and the result of the keys as a `fixture!`
    Fixture {
        /// The same keys as for `step`
        #[arg(value_name = "KEY")]
        keys: Vec<String>,
    },
    /// List the saga's levels and your own, with your stars and best scores
    Levels,
    #[command(flatten)]
    Workshop(Workshop),
    /// Show a recorded game
    Replay {
        /// A recording, or any text with a daily win's card in it; - is standard input [default: the state file's latest]
        file: Option<PathBuf>,
        /// Play it all in one build, and check the score or the win that it claims
        #[arg(long)]
        verify: bool,
        #[command(flatten)]
        display: DisplayOptions,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

#[derive(Args, Clone, Copy, Default)]
pub struct PlayOptions {
    /// Bake nothing ahead: wait for one build per key and tick
    #[arg(long)]
    pub strict: bool,
    /// Bake ahead, whatever config.toml says
    #[arg(long, overrides_with = "strict", hide_short_help = true)]
    pub no_strict: bool,
    #[command(flatten)]
    pub display: DisplayOptions,
}

#[derive(Args, Clone, Copy, Default)]
pub struct DisplayOptions {
    /// Show the baked ASCII frame as it is
    #[arg(long)]
    pub plain: bool,
    /// Paint the board, whatever config.toml says
    #[arg(long, overrides_with = "plain", hide_short_help = true)]
    pub no_plain: bool,
    /// Turn animation off
    #[arg(long)]
    pub still: bool,
    /// Animate, whatever config.toml says
    #[arg(long, overrides_with = "still", hide_short_help = true)]
    pub no_still: bool,
    /// The colours [default: auto, which asks the terminal whether it is light or dark]
    #[arg(long, value_name = "NAME")]
    pub theme: Option<ThemeName>,
    /// Keep colour and animation, but use no character outside ASCII
    #[arg(long)]
    pub ascii: bool,
    /// Use any character, whatever config.toml and the locale say
    #[arg(long, overrides_with = "ascii", hide_short_help = true)]
    pub no_ascii: bool,
    /// When to use colour [default: auto, which honours NO_COLOR]
    #[arg(long, alias = "colour", value_name = "WHEN")]
    #[arg(num_args = 0..=1, default_missing_value = "always")]
    pub color: Option<ColorChoice>,
    /// How many colours the terminal has [default: what COLORTERM and TERM say]
    #[arg(long, alias = "colors", value_name = "DEPTH")]
    pub colours: Option<Depth>,
}

impl Cli {
    /// The configuration, overruled by the options before the command and then by those after it.
    pub fn settings(&self, mut settings: Settings, later: PlayOptions) -> Settings {
        let moving = if settings.motion == Speed::Off { Speed::Normal } else { settings.motion };
        switch(&mut settings.compiler_only, self.compiler_only, self.no_compiler_only);
        for PlayOptions { strict, no_strict, display } in [self.play, later] {
            switch(&mut settings.strict, strict, no_strict);
            switch(&mut settings.plain, display.plain, display.no_plain);
            switch(&mut settings.ascii, display.ascii, display.no_ascii);
            settings.theme = display.theme.unwrap_or(settings.theme);
            settings.color = display.color.unwrap_or(settings.color);
            settings.colours = display.colours.or(settings.colours);
            settings.assume_utf8 |= display.no_ascii;
            if display.still || display.no_still {
                settings.motion = if display.still { Speed::Off } else { moving };
            }
        }
        settings
    }

    /// Whether the game opens at its title, and not straight at the board.
    pub fn opens_at_title(&self, settings: Settings) -> bool {
        self.command.is_none() && self.state.is_none() && !settings.plain && !settings.strict
    }
}

fn switch(value: &mut bool, on: bool, off: bool) {
    *value = on || *value && !off;
}

#[derive(Args)]
pub struct New {
    /// From 3x3 to 26x26 [default: 8x6, or 9x9 under the saga rules]
    #[arg(long, value_name = "WxH", value_parser = size, conflicts_with = "copy")]
    pub size: Option<Size>,
    /// The same seed deals the same board [default: a random one]
    #[arg(long, value_name = "N", conflicts_with = "copy")]
    pub seed: Option<u64>,
    /// The rules to play by [default: classic]
    #[arg(long, value_parser = rules(), conflicts_with = "copy")]
    pub rules: Option<Rules>,
    /// How many swaps the game lasts [default: 30]
    #[arg(long, value_name = "N", conflicts_with = "copy")]
    pub moves: Option<u64>,
    /// Deal a duel against the compiler at one of its strengths, or against a friend
    #[arg(long, value_name = "RIVAL", value_parser = rival(), ignore_case = true)]
    #[arg(conflicts_with_all = ["copy", "size", "rules", "moves"])]
    pub duel: Option<Rival>,

    /// Deal a game of survival
    #[arg(long, conflicts_with_all = ["copy", "size", "rules", "moves", "duel"])]
    pub survival: bool,

    /// Copy the opening position
    #[arg(long, group = "copy")]
    pub opening: bool,
    /// Copy another state file
    #[arg(long, value_name = "FILE", group = "copy")]
    pub from: Option<PathBuf>,
    /// Copy a level of the saga
    #[arg(long, value_name = "N", group = "copy")]
    pub level: Option<usize>,
    /// Copy the level of that day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day, group = "copy")]
    pub daily: Option<Option<Date>>,
}

fn day(text: &str) -> Result<Date, &'static str> {
    levels::date(text).ok_or("write a day of the calendar as YYYY-MM-DD, such as 2026-01-31")
}

fn size(text: &str) -> Result<Size, String> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Size::new(width.parse().ok()?, height.parse().ok()?))
        .ok_or_else(|| format!("write WxH, each from {} to {}, such as 8x6", Size::MIN, Size::MAX))
}

fn rival() -> impl TypedValueParser<Value = Rival> {
    PossibleValuesParser::new(Rival::NAMES)
        .try_map(|name| Rival::spelt(name.to_lowercase().as_bytes()).ok_or("unknown rival"))
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::NAMES)
        .try_map(|name| Rules::named(name.as_bytes()).ok_or("unknown rules"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolved(arguments: &str, config: Settings) -> (Settings, bool) {
        let cli = Cli::parse_from(["meta-crush"].into_iter().chain(arguments.split_whitespace()));
        let later = if let Some(Command::Play { options, .. }) = cli.command {
            options
        } else {
            PlayOptions::default()
        };
        let settings = cli.settings(config, later);
        (settings, cli.opens_at_title(settings))
    }

    #[test]
    fn the_command_line_overrules_the_configuration_both_ways() {
        let usual = Settings::default();
        let all = Settings {
            theme: ThemeName::ColourBlind,
            ascii: true,
            assume_utf8: true,
            colours: Some(Depth::Indexed),
            plain: true,
            strict: true,
            compiler_only: true,
            motion: Speed::Off,
            ..usual
        };
        let on = "--theme dark --no-ascii --colours true --plain play --colours 256 --theme color-blind --ascii --strict --still --compiler-only";
        assert_eq!(resolved(on, Settings::default()).0, all);
        assert_eq!(resolved("", all), (all, false));
        let off = "--theme auto --no-ascii --no-plain --no-strict --no-still --no-compiler-only";
        assert_eq!(
            resolved(off, all),
            (Settings { assume_utf8: true, colours: all.colours, ..usual }, true)
        );
        let fast = Settings { motion: Speed::Fast, ..usual };
        assert_eq!(resolved("--still play --no-still", fast).0, fast);
    }

    #[test]
    fn only_the_bare_command_opens_at_the_title() {
        for arguments in ["play", "--plain", "--strict", "--state x"] {
            assert!(!resolved(arguments, Settings::default()).1, "{arguments}");
        }
        assert!(resolved("--ascii --still", Settings::default()).1);
    }
}
