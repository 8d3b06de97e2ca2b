//! The bot: what it plays for, what it may not see, and that it always stops.

use engine::board::{Size, Swap};
use engine::read::Document;
use engine::rules::{Game, Phase, Settled, deal, goals_met};
use engine::state::{Aim, Goal, Position, Random, Rules, State};
use meta_crush_saga::{bot, engine};

fn read(text: &str) -> Position {
    Document::read(text).expect("a valid state").state.position
}

/// A saga board on which nothing drops, so that the best swap is certain.
fn puzzle(board: &str, goal: &str, moves: u64) -> Position {
    read(&format!("{board}\n> rules: saga\n> refill: off\n> goal: {goal}\n> moves: {moves}"))
}

fn dealt(side: usize, rules: Rules, seed: u64) -> Position {
    deal(Size::new(side, side).unwrap(), rules, seed)
}

fn settled(position: &Position) -> Settled {
    match Phase::of(position) {
        Phase::Settled(settled) => settled,
        Phase::Moving(_) => panic!("the board is moving"),
    }
}

fn choice(position: &Position) -> Option<Swap> {
    bot::best_swap(&settled(position))
}

/// Plays until `choose` offers no swap.
fn play(start: &Position, mut choose: impl FnMut(&Settled) -> Option<Swap>) -> Position {
    let mut game = Game::new(&State::of(*start));
    while game.settle().is_ok()
        && let Some(swap) = choose(&settled(game.position()))
    {
        game.press(engine::Key::Swap(swap)).unwrap();
    }
    *game.position()
}

fn wins(start: &Position, line: &[Swap]) -> bool {
    let mut swaps = line.iter().copied();
    goals_met(&play(start, |_| swaps.next()))
}

fn swap(name: &str) -> Option<Swap> {
    Some(Swap::named(name.as_bytes()).expect("a swap's name"))
}

const RED_OR_GREEN: &str = "R R G
                            B Y R
                            G G B
                            Y B G";

#[test]
fn it_plays_for_the_goal() {
    assert_eq!(choice(&puzzle(RED_OR_GREEN, "R 9", 1)), swap("c1-c2"));
    assert_eq!(choice(&puzzle(RED_OR_GREEN, "G 9", 1)), swap("c3-c4"));
    assert_eq!(choice(&puzzle(&RED_OR_GREEN.replace("R R", "R= R"), "jelly", 1)), swap("c1-c2"));
    assert_eq!(choice(&puzzle(&RED_OR_GREEN.replace("G G", "G= G"), "jelly", 1)), swap("c3-c4"));
}

#[test]
fn it_clears_the_way_under_a_cherry() {
    let board = "& Y P B Y P
                 R R G Y Y B
                 B P R G P Y";
    assert_eq!(choice(&puzzle(board, "cherries 1", 1)), swap("c2-c3"));
}

#[test]
fn it_takes_the_longer_run_on_a_classic_board() {
    let position = read(
        "B G R Y B
         R R G R R
         G Y B Y B
         > refill: off
         > moves: 1",
    );
    assert_eq!(choice(&position), swap("c1-c2"));
}

#[test]
fn it_aims_a_combination_by_the_direction_of_the_swap() {
    let aimed = |bottom_row| {
        let board = format!("R- G! B\nY P R\n{bottom_row}");
        choice(&puzzle(&board, "jelly", 1))
    };
    assert_eq!(aimed("B~ Y G"), swap("b1-a1"));
    assert_eq!(aimed("B Y~ G"), swap("a1-b1"));
}

#[test]
fn it_has_no_hint_on_a_dead_board_or_without_moves() {
    assert_eq!(choice(&read("R G B\nY R G\nB Y B")), None);
    assert_eq!(choice(&puzzle(RED_OR_GREEN, "R 3", 0)), None);
}

#[test]
fn its_choice_does_not_depend_on_the_seed() {
    for (board, rules) in [(1, Rules::Saga), (2, Rules::Saga), (3, Rules::Classic)] {
        let position = dealt(7, rules, board);
        let under = |seed| choice(&Position { random: Random { seed }, ..position });
        let first = under(0);
        assert!(first.is_some());
        assert_eq!([under(7), under(u64::MAX)], [first; 2], "board {board}");
    }
}

/// A small sample. `scripts/bench strength` plays the full 200 games.
#[test]
fn it_scores_well_over_twice_as_much_as_a_random_player() {
    let start = |seed| Position { moves: 8, ..dealt(9, Rules::Saga, seed) };
    let mut dice = Random { seed: 1 };
    let mut any_swap = |settled: &Settled| {
        let swaps = Vec::from_iter(bot::choices(settled));
        swaps.get(dice.below(swaps.len())).copied()
    };
    let bot = (1..=3).map(|seed| play(&start(seed), bot::best_swap).score).sum::<u64>() / 3;
    let random = (1..=60).map(|seed| play(&start(seed), &mut any_swap).score).sum::<u64>() / 60;
    assert!(bot * 2 >= random * 5, "{bot} against {random}");
}

#[test]
fn it_answers_on_the_largest_board_with_cascades_that_may_never_end() {
    let position = Position { colours: 3, moves: u64::MAX, ..dealt(26, Rules::Saga, 1) };
    assert!(settled(&position).swap(choice(&position).unwrap()).is_some());
}

#[test]
fn the_largest_numbers_do_not_blind_it() {
    let most = u64::MAX;
    assert_eq!(choice(&puzzle(RED_OR_GREEN, &format!("R {most}"), 1)), swap("c1-c2"));
    assert_eq!(choice(&puzzle(RED_OR_GREEN, &format!("G {most}"), 1)), swap("c3-c4"));

    let endless = puzzle(RED_OR_GREEN, "G 3", most);
    assert_eq!(choice(&endless), swap("c3-c4"));
    assert!(wins(&endless, &bot::winning_line(&Phase::of(&endless)).unwrap()));
}

#[test]
fn the_lines_that_it_finds_win() {
    for seed in 1..=5 {
        let mut position = Position { moves: 8, ..dealt(6, Rules::Saga, seed) };
        position.goals.add(Goal { aim: Aim::Red, count: 15 });
        let line = bot::winning_line(&Phase::of(&position)).expect("an easy level");
        assert!(wins(&position, &line), "seed {seed}");
    }
}

#[test]
fn it_looks_on_for_three_stars_and_else_takes_the_best_win() {
    let mut position = Position { moves: 3, ..dealt(6, Rules::Saga, 2) };
    position.goals.add(Goal { aim: Aim::Red, count: 6 });
    let score = |three: u64| {
        let position = Position { stars: Some([0, 0, three]), ..position };
        let line = bot::winning_line(&Phase::of(&position)).expect("an easy level");
        assert!(wins(&position, &line));
        bot::players::follow(&position, &line).score
    };
    let (first, best) = (score(0), score(u64::MAX));
    assert!(first < best, "{first} against {best}");
    assert_eq!(score(best), best);
}

#[test]
fn a_board_that_wins_by_itself_needs_no_swap() {
    let position = puzzle("R R R\nG B Y\nB Y G", "R 3", 1);
    assert_eq!(bot::winning_line(&Phase::of(&position)), Some(Vec::new()));
}

#[test]
fn it_finds_no_line_where_there_is_none() {
    assert_eq!(bot::winning_line(&Phase::of(&puzzle(RED_OR_GREEN, "R 4", u64::MAX))), None);
    assert_eq!(bot::winning_line(&Phase::of(&dealt(9, Rules::Saga, 1))), None, "no goal");
}

#[test]
fn it_spends_a_blast_on_the_stones_that_a_goal_asks_for() {
    let board = "R- R G X
                 B  Y R P
                 G- G B Y
                 Y  B G P";
    assert_eq!(choice(&puzzle(board, "stones, B 50", 1)), swap("c1-c2"));
    let lower = board.replace("G X", "G Y").replace("B Y\n", "B X\n");
    assert_eq!(choice(&puzzle(&lower, "stones, B 50", 1)), swap("c3-c4"));
}
