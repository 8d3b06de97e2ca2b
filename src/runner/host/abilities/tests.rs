//! Terminals made of variables.

use super::*;

fn terminal(variables: &str, settings: Settings, answer: Option<bool>) -> Abilities {
    let set = |name: &str| {
        variables.split(' ').find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.into()))
    };
    Abilities::of(settings, false, set, || answer)
}

#[test]
fn colours_come_from_the_environment() {
    for (variables, colours) in [
        ("TERM=linux", 16),
        ("TERM=xterm-256color", 256),
        ("TERM=xterm COLORTERM=truecolor", 1 << 24),
        ("WT_SESSION=1", 1 << 24),
    ] {
        assert_eq!(terminal(variables, Settings::default(), None).colours, colours, "{variables}");
    }
}

#[test]
fn the_terminal_is_asked_only_for_auto_in_colour_and_overrules_the_variable() {
    let auto = Settings::default();
    for (variables, settings, answer, light) in [
        ("COLORFGBG=15;0", auto, Some(true), true),
        ("COLORFGBG=0;default;15", auto, None, true),
        ("COLORFGBG=15;0", auto, None, false),
        ("NO_COLOR=1", auto, Some(true), false),
        ("NO_COLOR=1", Settings { color: ColorChoice::Always, ..auto }, Some(true), true),
        ("", Settings { theme: ThemeName::ColourBlind, ..auto }, Some(true), false),
    ] {
        assert_eq!(terminal(variables, settings, answer).light, light, "{variables}");
    }
    assert!(!Abilities::of(auto, true, |_| None, || Some(true)).light, "a dumb one is not asked");
}
