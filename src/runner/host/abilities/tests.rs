//! Terminals made of variables.

use super::*;

fn terminal(variables: &str, settings: Settings) -> Abilities {
    let set = |name: &str| {
        variables.split(' ').find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.into()))
    };
    Abilities::of(settings, false, false, set)
}

#[test]
fn colours_come_from_the_environment_unless_the_option_says() {
    for (variables, depth) in [
        ("TERM=linux", Depth::Sixteen),
        ("TERM=xterm-256color", Depth::Indexed),
        ("TERM=xterm COLORTERM=truecolor", Depth::True),
        ("WT_SESSION=1", Depth::True),
        ("TERM=screen-256color COLORTERM=truecolor TMUX=1", Depth::True),
        ("TERM=screen COLORTERM=truecolor STY=1", Depth::Indexed),
        ("TERM=screen.xterm-kitty", Depth::Indexed),
        ("TERM=screen STY=1", Depth::Sixteen),
    ] {
        assert_eq!(terminal(variables, Settings::default()).depth, depth, "{variables}");
        for depth in [Depth::Sixteen, Depth::Indexed, Depth::True] {
            let settings = Settings { colours: Some(depth), ..Settings::default() };
            assert_eq!(terminal(variables, settings).depth, depth, "{variables}");
        }
    }
}

#[test]
fn a_locale_that_is_not_installed_goes_by_its_name() {
    for (variables, unicode) in
        [("LANG=xx_XX.utf8", true), ("LANG=xx_XX.UTF-8 LC_ALL=C", false), ("LANG=xx_XX", false)]
    {
        assert_eq!(terminal(variables, Settings::default()).unicode, unicode, "{variables}");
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
        !Abilities::of(auto, true, false, |_| None).follows_background(auto),
        "a dumb one is not asked"
    );
}
