//! The lists of keys: all of them for the help, and the chief ones for beside the board.

use super::canvas::Binding;
use crate::app::{Model, Player, SwapStyle};
use crate::keymap::KeyAction::{self, *};
use crate::keymap::Keymap;

const ACTIONS: &[(&[KeyAction], &str)] = &[
    (&[Select, Confirm], "select a gem; then swap it with a neighbour to line up three"),
    (&[Back], "drop the selection"),
    (&[Saga, Daily, Records], "the saga's map; the daily level; your records"),
    (&[Menu, Settings], "the menu; the settings"),
    (&[Compiler], "the compiler at work"),
    (&[Next, Restart], "a new game or the next level; restart this game or edit"),
    (&[NewGems, Solution], "in the saga: retry with new gems; at the end, see it solved"),
    (&[Undo, Redo], "undo; redo"),
    (&[Hint, Bot], "show a hint; watch the bot"),
    (&[Pause, Tick], "pause a cascade; step it one tick"),
    (&[Clear], "on the map, the calendar or the menu: clear that result"),
    (&[NextPage, Endless], "on the map: the next page; endless play"),
    (&[Share], "show a daily win's card, and copy it"),
    (&[Quit], "quit; the next launch goes on from here"),
];

/// Each line of the help: the keys in force, and what they do.
pub fn key_table(keymap: &Keymap) -> Vec<(String, &'static str)> {
    let names = |actions: &[KeyAction]| {
        Vec::from_iter(actions.iter().map(|&it| keymap.name(it))).join(", ")
    };
    let mut table = vec![(keymap.directions().join(", "), "move the cursor")];
    table.extend(ACTIONS.iter().map(|&(actions, effect)| (names(actions), effect)));
    table.insert(3, ("mouse".into(), "click two gems, or drag one"));
    table
}

pub fn beside_the_board(model: &Model) -> Vec<Binding> {
    let Some(game) = model.game() else {
        return vec![(Pause, "pause"), (Tick, "step"), (Quit, "quit")];
    };
    if game.player == Player::Solution {
        return vec![
            (Back, "back"),
            (Pause, "pause"),
            (Restart, "again"),
            (Compiler, "rustc"),
            (Quit, "quit"),
        ];
    }
    let is_over = model.show.reel().frame().ending().is_some();
    vec![
        (Up, "move"),
        (
            Select,
            if is_over {
                "result"
            } else if game.swap_style == SwapStyle::TwoKeys {
                "grab"
            } else {
                "swap"
            },
        ),
        (Hint, "hint"),
        (Undo, "undo"),
        (Saga, "saga"),
        (Compiler, "rustc"),
        (Menu, "menu"),
        (Help, "help"),
        (Quit, "quit"),
    ]
}
