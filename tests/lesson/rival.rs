//! The last step's game: its rules, the strength of its search, and playing it through the script.

#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../../docs/lesson/solutions/12-rival.rs"]
mod solution;

use solution::duel::{Board, Choice, Duel, SIZE, SWAPS, Swap, TURNS, name};
use solution::search;

use crate::exercises::solve;
use crate::page::LESSON;
use crate::reader::Reader;

/// Column by column, each from the bottom up, with no gaps.
type Columns = Vec<Vec<u8>>;

fn columns(board: &Board) -> Columns {
    let column = |column| (0..SIZE).rev().map(move |row| board.letter((row, column)));
    let gems = |index| {
        let mut letters = Vec::from_iter(column(index));
        while letters.pop_if(|letter| *letter == b'.').is_some() {}
        letters
    };
    (0..SIZE).map(gems).collect()
}

/// [`Board::play`], a cell at a time.
fn play_slowly(mut columns: Columns, swap: Swap) -> Option<(Columns, i32)> {
    let (from, to) = swap.squares();
    let [from, to] = [from, to].map(|(row, column)| (column, SIZE - 1 - row));
    let gems = (*columns[from.0].get(from.1)?, *columns[to.0].get(to.1)?);
    (columns[to.0][to.1], columns[from.0][from.1]) = gems;
    let mut points = 0;
    loop {
        let gem = |(x, y): (usize, usize)| columns.get(x)?.get(y);
        let starts = (0..SIZE).flat_map(|x| (0..SIZE).map(move |y| (x, y)));
        let threes = starts.flat_map(|(x, y)| {
            [[(x, y), (x + 1, y), (x + 2, y)], [(x, y), (x, y + 1), (x, y + 2)]]
        });
        let runs = threes.filter(
            |three| matches!(three.map(gem), [Some(a), Some(b), Some(c)] if a == b && b == c),
        );
        let cleared = std::collections::BTreeSet::from_iter(runs.flatten());
        if cleared.is_empty() {
            return (points > 0).then_some((columns, points));
        }
        for (x, y) in cleared.into_iter().rev() {
            columns[x].remove(y);
            points += 1;
        }
    }
}

#[test]
fn the_bit_masks_play_as_the_obvious_rules_do() {
    for seed in 1..=5 {
        let mut board = Duel::replay(seed, "").board;
        // With no new gems, so that the later boards have gaps.
        while let Some(best) = search(board, 1).swap {
            for swap in SWAPS {
                let fast = board.play(swap).map(|(next, points)| (columns(&next), points));
                assert_eq!(fast, play_slowly(columns(&board), swap), "deal {seed}");
            }
            board = board.play(best).unwrap().0;
        }
        assert_ne!(columns(&board).concat().len(), SIZE * SIZE, "deal {seed} has no swap");
    }
}

/// Plays a deal to its end, with a search of the given depth for each side.
fn finished(seed: u64, depths: [usize; 2]) -> Duel {
    let mut duel = Duel::replay(seed, "");
    while let Some(swap) = search(duel.board, duel.cap(depths[duel.turns % 2])).swap {
        duel.play(swap);
    }
    duel
}

#[test]
fn looking_ahead_wins_as_often_as_the_lesson_says() {
    let leads = Vec::from_iter((1..=200).flat_map(|seed| {
        let (first, second) = (finished(seed, [2, 1]).scores, finished(seed, [1, 2]).scores);
        [first[0].cmp(&first[1]), second[1].cmp(&second[0])]
    }));
    let wins = leads.iter().filter(|lead| lead.is_gt()).count();
    let losses = leads.iter().filter(|lead| lead.is_lt()).count();
    assert!(
        wins > losses && LESSON.contains(&format!("wins {wins} and loses {losses}")),
        "{wins}, {losses}"
    );
}

#[test]
fn the_last_frame_names_the_winner() {
    let mut duel = finished(1, [1, 1]);
    for (scores, result) in [([2, 1], "you win"), ([1, 2], "rustc wins"), ([2, 2], "a draw")] {
        duel.scores = scores;
        assert!(duel.frame(Choice::NONE).as_str().ends_with(&format!("game over: {result}\n")));
    }
}

#[test]
fn a_short_game_against_the_readers_own_rival_is_played_to_its_end() {
    let reader = Reader::new();
    solve(&reader, 12);
    reader.edit("duel/mod.rs", &format!("TURNS: usize = {TURNS}"), "TURNS: usize = 4");

    let (mut duel, mut typed, mut replies) = (Duel::replay(7, ""), String::new(), Vec::new());
    for depth in [2, 1] {
        let swap = search(duel.board, 1).swap.unwrap();
        typed += &format!("{}\n", name(swap).as_str().to_uppercase());
        duel.play(swap);
        let Choice { swap, positions, .. } = search(duel.board, depth);
        let swap = swap.unwrap();
        replies.push(format!("weighed {positions} positions, and plays {}", name(swap).as_str()));
        duel.play(swap);
    }

    // Two swaps on a line are refused, or the second would be made for the rival.
    let ran = reader.lesson(&format!("play 7 <<END\n{}\n{typed}END", typed.replace('\n', " ")));
    ran.succeeds_with("against work/12-rival.rs");
    ran.succeeds_with("> a swap is two squares from a1 to h8");
    replies.iter().for_each(|reply| ran.succeeds_with(reply));
    ran.succeeds_with(&format!("you {}, rustc {}, turns left 0", duel.scores[0], duel.scores[1]));
    assert!(ran.printed.lines().last().unwrap().starts_with("game over"), "{}", ran.printed);
}

#[test]
fn the_greedy_rival_plays_until_the_exercise_is_done() {
    let ran = Reader::new().lesson("play 1 <<END\na1-b1\nq\nEND");
    ran.succeeds_with("against 12-rival.rs");
    ran.succeeds_with("> a1-b1 makes no run\n");
}
