//! A duel from the command line, and on a terminal.

use crate::sandbox::{Sandbox, frame};

/// After the player's first swap.
fn rivals_turn(rival: &str) -> Sandbox {
    let sandbox = Sandbox::new("");
    sandbox.run(&format!("new --duel {rival} --seed 1")).succeeds();
    assert!(sandbox.run("step --write a3-b3 settle").succeeds().contains("> turn: rival\n"));
    sandbox
}

#[test]
fn the_compiler_replies_as_native_code_would_and_the_recording_has_plain_swaps() {
    let sandbox = rivals_turn("O2");
    let wanted = frame(&sandbox.state(), "reply reply left settle");
    assert!(sandbox.run("step --trace reply settle").succeeds().contains("// swapped "));
    assert!(!sandbox.run("fixture reply").succeeds().contains("reply"));
    assert_eq!(sandbox.run("step --write reply reply left settle").succeeds(), wanted);
    sandbox.run("replay --verify").succeeds();

    sandbox.write("state.txt", wanted + "> input: reply\n> claim: 0\n");
    sandbox.run("replay --verify state.txt").fails(1, "`reply` asks the rival");
}

#[test]
fn the_bot_cannot_follow_a_reply_in_one_build() {
    rivals_turn("O0").run("step reply auto").fails(1, "the bot cannot follow `reply`");
}

#[test]
fn on_a_terminal_the_rival_swaps_by_itself() {
    let sandbox = rivals_turn("O1");
    let game = sandbox.launch("", (80, 24));
    game.wait_for("Your turn. rustc weighed");
    game.quit();
    assert!(sandbox.game().contains("> moves: 18\n"));
}
