//! Terminals made of variables.

use super::*;

fn terminal(variables: &str, settings: Settings) -> Abilities {
    let set = |name: &str| {
        variables.split(' ').find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.into()))
    };
    Abilities::of(settings, false, set)
}

#[test]
fn colours_come_from_the_environment() {
    for (variables, colours) in [
        ("TERM=linux", 16),
        ("TERM=xterm-256color", 256),
        ("TERM=xterm COLORTERM=truecolor", 1 << 24),
        ("WT_SESSION=1", 1 << 24),
    ] {
        assert_eq!(terminal(variables, Settings::default()).colours, colours, "{variables}");
    }
}

#[test]
fn the_variable_says_whether_the_background_is_light() {
    for (variables, light) in
        [("COLORFGBG=0;default;15", true), ("COLORFGBG=15;0", false), ("", false)]
    {
        assert_eq!(terminal(variables, Settings::default()).light, light, "{variables}");
    }
}

#[test]
fn the_terminal_is_asked_only_for_auto_in_colour() {
    let auto = Settings::default();
    for (variables, settings, asked) in [
        ("COLORFGBG=15;0", auto, true),
        ("NO_COLOR=1", auto, false),
        ("NO_COLOR=1", Settings { color: ColorChoice::Always, ..auto }, true),
        ("", Settings { theme: ThemeName::ColourBlind, ..auto }, false),
        ("", Settings { plain: true, ..auto }, false),
    ] {
        assert_eq!(
            terminal(variables, settings).follows_background(settings),
            asked,
            "{variables}"
        );
    }
    assert!(
        !Abilities::of(auto, true, |_| None).follows_background(auto),
        "a dumb one is not asked"
    );
}
