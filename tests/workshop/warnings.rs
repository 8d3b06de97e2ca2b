//! What `check` warns of, and that it never cries wolf.

use meta_crush_saga::bot::choices;
use meta_crush_saga::build::workshop::warnings;
use meta_crush_saga::engine::read::Document;
use meta_crush_saga::engine::rules::{Game, Phase, goals_met};
use meta_crush_saga::engine::{Key, Random, draw};
use meta_crush_saga::wire::Request;

use crate::{ask, causes};

const BOARD: &str = "R G R B Y\nB R Y G B\nG Y B R G\nY B G Y R\n";
/// No four cells lie in a line, and no two lines of three cross, so no special can be made.
const NARROW: &str = "R G R\n# R #\n# # #\n";

fn warned(text: &str) -> Vec<String> {
    causes(&ask(Request::Check, text).warnings)
}

fn level(board: &str, fields: &str) -> Vec<String> {
    warned(&format!("{board}> rules: saga\n{fields}"))
}

#[track_caller]
fn allows_at_most(board: &str, fields: &str, aim: &str, most: u64) {
    let with = |count| level(board, &format!("> goal: {aim} {count}\n{fields}"));
    assert!(most == 0 || with(most).is_empty(), "{:?}", with(most));
    let [warning] = &with(most + 1)[..] else { panic!("{:?}", with(most + 1)) };
    assert!(
        warning.contains("cannot be met") && warning.contains(&format!("at most {most} can")),
        "{warning}"
    );
}

#[test]
fn a_belt_that_jumps_is_warned_of_only_if_two_cells_look_transposed() {
    for (belt, pair) in [
        ("a2 c2 b2 d2 e2", "c2 and b2"),
        ("b2 a2 c2 d2", "a2 and b2"),
        ("a2 b2 c2 e2 d2", "e2 and d2"),
        ("a2 d2 c2 b2 e2", "d2 and b2"),
    ] {
        let text = format!("{BOARD}> rules: saga\n> belt: a4..e4\n> belt: {belt}");
        let warnings = ask(Request::Check, &text).warnings;
        assert!(warnings.contains("f:7:9") && warnings.contains(pair), "{warnings}");
        assert_eq!(causes(&warnings).len(), 1);
    }
    for belt in ["a2..e2", "a2 b2 d2 e2", "a1..c1 c3..a3", "a1 e4"] {
        assert_eq!(level(BOARD, &format!("> belt: {belt}")), [""; 0], "{belt}");
    }
}

#[test]
fn empty_cells_are_warned_of_if_they_fill_and_can_score() {
    let falls_into_a_run = "R G B\n. R R\nG B G\nB G B\n";
    let warnings = level(falls_into_a_run, "> refill: off");
    assert_eq!(
        warnings[0],
        "2:1 empty cells such as a2 fill before the first move, and score 60 free points"
    );
    let (gap, sheltered) = (BOARD.replacen('R', ".", 1), format!("{BOARD}X X Y R B\n. X R B Y\n"));
    assert!(
        level(&gap, "")[0].ends_with("a1 fill before the first move, and may score free points")
    );
    let others = [level(&gap, "> refill: off"), level(&sheltered, "")].concat();
    assert!(others.iter().all(|it| !it.contains("empty cells")), "{others:?}");
}

#[test]
fn cherries_are_counted() {
    allows_at_most(&BOARD.replacen('Y', "&", 1), "", "cherries", 1);
    // One at the foot is collected before the first move.
    allows_at_most(&BOARD.replace("Y R\n", "Y &\n"), "", "cherries", 1);
    allows_at_most(&format!("{NARROW}# # &\n# # X\n"), "", "cherries", 0);
}

#[test]
fn what_cannons_load_within_the_moves_is_counted() {
    let board = BOARD.replacen('Y', "&", 1);
    allows_at_most(&board, "> moves: 9\n> cannon: c & 3", "cherries", 4);
    allows_at_most(&board, "> moves: 8\n> cannon: c & 3, a R- 1", "cherries", 3);
    allows_at_most(&board, "> moves: 7\n> cannon: c & 3 in 1 loaded, a & 8", "cherries", 5);
    allows_at_most(BOARD, "> moves: 6\n> colours: 4\n> cannon: c O/9 2", "O", 3);
    allows_at_most("R G R\nB R Y\nG Y B\n", "> moves: 6\n> cannon: a @ 3", "bomb", 2);
    assert_eq!(level(BOARD, "> mode: endless\n> cannon: c & 9\n> goal: cherries 999"), [""; 0]);
}

#[test]
fn a_portal_or_a_belt_is_a_way_out() {
    let walled_in = format!("{NARROW}# # &\n. # X\n");
    for way in ["> portal: c4-a5", "> belt: c4 b2", "> belt: c5 b2"] {
        let warnings = level(&walled_in, &format!("> goal: cherries 1\n{way}"));
        assert!(warnings.iter().all(|it| it.contains("empty cells")), "{warnings:?}");
    }
}

#[test]
fn a_level_that_is_lost_already_is_warned_of() {
    assert_eq!(
        level(BOARD, "> goal: R 5\n> moves: 0"),
        ["7:10 the goals cannot be met without a move"]
    );
    assert_eq!(
        level(&BOARD.replacen('B', "B/0", 1), "> goal: R 5"),
        ["1:7 this fuse has run out, and ends the game at once"]
    );
}

#[test]
fn a_colour_that_does_not_drop_is_counted_on_the_board() {
    allows_at_most(BOARD, "> colours: 4", "O", 0);
    allows_at_most(&BOARD.replacen('Y', "O", 3), "> colours: 4", "O", 3);
    // Four make a striped gem, which counts again when it goes.
    allows_at_most(&BOARD.replacen('Y', "O", 4), "> colours: 4", "O", 5);
    allows_at_most(BOARD, "> refill: off", "R", 6);
    assert_eq!(level(BOARD, "> colours: 6\n> goal: O 900"), [""; 0]);
}

#[test]
fn specials_need_room_to_be_made() {
    allows_at_most("R G R Y\nB R Y G\n@ Y B R\n", "", "bomb", 1);
    allows_at_most("R G R\nB R Y\nG Y- B\n", "", "striped", 1);
    allows_at_most(NARROW, "", "wrapped", 0);
    // A bomb makes copies.
    assert_eq!(level("R G R\nB R Y\n@ Y- B\n", "> goal: striped 3"), [""; 0]);
}

#[test]
fn stones_and_jelly_are_out_of_reach_only_if_nothing_can_blast() {
    let board = format!("{NARROW}X # B~\n");
    assert_eq!(
        level(&board, "> goal: stones, jelly"),
        [
            "6:9 the goal `stones` cannot be met: only a blast breaks the stone on a4, and no special can be made",
            "6:17 the goal `jelly` cannot be met: no gem can ever be cleared on c4"
        ]
    );
    assert_eq!(level(&board.replacen('R', "R!", 1), "> goal: stones, jelly"), [""; 0]);
    let bare = BOARD.replacen('Y', "1~", 1);
    assert_eq!(level(&bare, "> goal: jelly"), [""; 0]);
    assert!(level(&bare, "> goal: jelly\n> refill: off")[0].ends_with("cleared on e1"));
}

#[test]
fn a_goal_that_is_met_already_is_pointed_at() {
    assert_eq!(
        level(BOARD, "> goal: R 5,JELLY; stone, g 0"),
        [
            "6:13 the goal `jelly` is met already",
            "6:20 the goal `stones` is met already",
            "6:27 the goal `G 0` is met already"
        ]
    );
    assert_eq!(
        level(BOARD, "> goal: score 100\n> score: 500"),
        ["6:9 the goal `score 100` is met already"]
    );
}

#[test]
fn a_run_is_pointed_at_however_the_board_is_drawn() {
    for (text, place) in [
        ("R G B Y\nG B B B\nY R G R", "2:3"),
        ("\u{feff}Title\r\n\r\n1: r,g,b,y\r\n2: g,b,b,b\r\n3: y,r,g,r", "4:6"),
        ("| R  G  B  Y |\n| G (B) B  B |\n| Y  R  G  R |", "2:6"),
    ] {
        assert_eq!(warned(text), [format!("{place} the opening board has a run, from b2 to d2")]);
    }
}

#[test]
fn a_board_without_a_legal_swap_is_warned_of() {
    let dead = "R G B\nB Y Y\nR G B\n";
    assert_eq!(warned(&format!("{dead}. . .\n> refill: off")), warned(dead));
    assert_eq!(
        warned(dead),
        ["1:1 the opening board has no legal swap, and ends the game at once"]
    );
    assert_eq!(
        level(&dead.replacen('G', "R", 1), ""),
        ["1:1 the opening board has no legal swap, and is shuffled before the first move"]
    );
}

/// Every frame of a game in which `choose` gives the swaps, and whether it is won.
fn frames(text: &str, mut choose: impl FnMut(&Game) -> Option<Key>) -> (Vec<String>, bool) {
    let (mut game, mut frames) = (Game::new(&Document::read(text).unwrap().state), Vec::new());
    loop {
        frames.push(draw::frame(&game).as_str().to_owned());
        if game.tick().is_none() {
            let Some(key) = choose(&game) else { break };
            game.press(key).unwrap();
        }
    }
    (frames, goals_met(game.position()))
}

fn any_swap(game: &Game, dice: &mut Random) -> Option<Key> {
    let Phase::Settled(settled) = game.phase() else { return None };
    let swaps = Vec::from_iter(choices(settled).filter(|_| settled.ending().is_none()));
    swaps.get(dice.below(swaps.len())).copied().map(Key::Swap)
}

#[test]
fn no_frame_of_a_level_of_the_saga_draws_one_in_a_win_or_in_a_loss() {
    let bundle = include_str!(concat!(env!("OUT_DIR"), "/levels.bundle"));
    for text in bundle.split('\0').skip(1).step_by(2) {
        let (mut keys, mut dice) = (Document::read(text).unwrap().solution(), Random { seed: 1 });
        let (won, is_won) = frames(text, |_| keys.take_plain().unwrap());
        assert!(is_won, "{text}");
        let short = draw::frame(&Game::new(&Document::read(text).unwrap().state));
        let short = short.as_str().replacen("> moves: ", "> moves: 1 // ", 1);
        let lost = frames(&short, |game| any_swap(game, &mut dice)).0.pop();
        for frame in won.iter().step_by(3).chain(won.last()).chain(&lost) {
            let document = Document::read(frame).unwrap();
            let warnings =
                [warnings::of(&document, frame), warnings::advice(&document, frame)].concat();
            assert!(warnings.is_empty(), "{frame}{}", warnings[0]);
        }
    }
}

#[test]
fn no_game_is_won_whose_goal_was_called_impossible() {
    let cells =
        Vec::from_iter("R R R R R R G G G G B B O O R$ R~ G~ .~ 1~ X # # # & R- R+ @".split(' '));
    let goals = [
        "R 4",
        "R 7",
        "O 2",
        "O 5",
        "jelly",
        "stones",
        "cherries 1",
        "striped 2",
        "wrapped 1",
        "bomb 1",
    ];
    let terrain = [
        "> portal: a3-c1",
        "> belt: a1 c2 b3",
        "> cannon: b & 2",
        "> cannon: a O/9 1",
        "> cannon: c R! 3",
    ];
    let (mut dice, mut tried) = (Random { seed: 13 }, 0);
    for _ in 0..1_500 {
        let (width, usual) = (3 + dice.below(3), cells.len() - 3 * dice.below(2));
        let mut text = String::new();
        for index in 1..=width * (3 + dice.below(2)) {
            text += cells[dice.below(usual)];
            text += if index % width == 0 { "\n" } else { " " };
        }
        text += &format!(
            "> rules: saga\n> colours: 4\n> moves: 6\n> goal: {}\n",
            goals[dice.below(goals.len())]
        );
        text += ["", "> refill: off\n"][dice.below(2)];
        text += terrain.get(dice.below(2 * terrain.len())).unwrap_or(&"");
        let Ok(document) = Document::read(&text) else { continue };
        if let Some(warning) = warnings::hopeless(&document, &text).first() {
            tried += 1;
            for _ in 0..3 {
                assert!(!frames(&text, |game| any_swap(game, &mut dice)).1, "{text}{warning}");
            }
        }
    }
    assert!(tried > 300, "only {tried} levels were called impossible");
}
