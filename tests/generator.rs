//! Ratings, generated levels and the daily level.

use std::collections::BTreeSet;
use std::sync::Mutex;

use meta_crush_saga::bot::players::{Strategy, follow};
use meta_crush_saga::bot::rate::{BOT, CASUAL, RANDOM, fit_moves, stars_for, within_reach};
use meta_crush_saga::bot::series::{Series, Tally};
use meta_crush_saga::bot::{self, daily_grade};
use meta_crush_saga::build::workshop::warnings;
use meta_crush_saga::engine::kit::digest;
use meta_crush_saga::engine::playback::prove;
use meta_crush_saga::engine::read::Document;
use meta_crush_saga::engine::rules::Phase;
use meta_crush_saga::engine::{Grade, Mechanic, Position};

fn read(text: &str) -> Position {
    Document::read(text).expect("a valid level").state.position
}

/// A small board, on which games are quick.
fn small(fields: &str) -> Position {
    read(&format!("R R G B\nB Y R G\nG G B Y\nY B G R\n> rules: saga\n> colours: 4\n{fields}"))
}

fn quietly(_: usize, _: usize) {}

#[test]
fn the_players_win_as_often_as_the_table_of_levels_says() {
    let level = read(include_str!("../state/levels/09-sweetheart.txt"));
    assert_eq!([RANDOM, CASUAL].map(|series| series.play(&level).percent()), [4, 94]);
}

#[test]
fn a_series_is_the_same_on_any_number_of_threads() {
    let level = small("> goal: R 20\n> moves: 9");
    let whole = Series::of(Strategy::Casual, 5..65);
    let alone = whole.play_on(1, &level, &|_| true);
    let ticks = alone.games[..25].iter().map(|game| game.ticks).sum();
    let short = Series { ticks, ..whole.clone() };
    for threads in [1, 2, 7] {
        assert_eq!(whole.play_on(threads, &level, &|_| true), alone);
        assert_eq!(short.play_on(threads, &level, &|_| true).games, alone.games[..25]);
        let stopped = whole.play_on(threads, &level, &|so_far| so_far.games.len() < 10);
        assert_eq!(stopped.games, alone.games[..10]);
    }
}

#[test]
fn a_game_that_would_never_end_is_given_up_and_counts_as_lost() {
    let level = small("> goal: O 1\n> moves: 1000000000");
    let tally = Series { ticks: 1, ..CASUAL }.play(&level);
    assert_eq!((tally.games.len(), tally.games[0].ending, tally.percent()), (1, None, 0));
}

#[test]
fn a_level_with_no_swap_to_make_is_rated_at_once() {
    let rate = |goal: &str| {
        let text = format!("R G B\nY R G\nB Y B\n> rules: saga\n> refill: off\n> goal: {goal}");
        let rating = bot::rate(&read(&text), &quietly);
        assert_eq!(rating.moves, [None; 4]);
        (rating.bot.percent(), rating.grade, rating.stars.is_some())
    };
    assert_eq!(rate("R 3"), (0, Grade::Brutal, false));
    assert_eq!(rate("jelly"), (100, Grade::Easy, true));
}

#[test]
fn a_rating_suggests_moves_for_each_grade_and_stars_that_can_be_had() {
    let (level, heard) = (small("> goal: R 25\n> moves: 8"), Mutex::new(Vec::new()));
    let rating = bot::rate(&level, &|done, all| heard.lock().unwrap().push((done, all)));
    let heard = heard.into_inner().unwrap();
    assert!(heard.is_sorted() && heard.last().is_some_and(|(done, all)| done == all));

    for (&grade, moves) in Grade::ALL.iter().zip(rating.moves) {
        let fitted = Position { moves: moves.expect("some games are won"), ..level };
        assert_eq!(Grade::of(CASUAL.play(&fitted).percent()), grade);
    }
    let starred = Position { stars: rating.stars, ..level };
    let line = bot::winning_line(&Phase::of(&starred)).expect("a win");
    assert!(follow(&starred, &line).score >= rating.stars.unwrap()[2]);
}

#[test]
fn most_casual_wins_earn_two_stars_and_few_earn_three() {
    let games = CASUAL.play(&small("> goal: R 25\n> moves: 15"));
    let (scores, [one, two, three]) = (games.winning_scores(), stars_for(&games).unwrap());
    let reach = |stars| 100 * scores.iter().filter(|&&score| score >= stars).count() / scores.len();
    assert_eq!(reach(one), 100);
    assert!((75..85).contains(&reach(two)), "{}", reach(two));
    assert!((5..12).contains(&reach(three)), "{}", reach(three));
    assert_eq!(stars_for(&Tally::default()), None);
}

#[test]
fn lowered_stars_still_rise() {
    assert_eq!(within_reach([9_000, 30_000, 50_000], 60_000), [9_000, 30_000, 50_000]);
    assert_eq!(within_reach([9_000, 30_000, 50_000], 20_900), [9_000, 19_000, 20_000]);
    assert_eq!(within_reach([9_000, 30_000, 50_000], 180), [160, 170, 180]);
}

/// Checks all that is promised of a generated level, and returns its digest.
fn valid(text: &str, grade: Grade) -> u64 {
    let level = read(text);
    let casual = CASUAL.play(&level).percent();
    assert_eq!(Grade::of(casual), grade, "{text}");
    assert!(text.ends_with(&format!("// grade: {}\n", grade.name())), "{text}");
    assert_eq!(prove("generated", text), 3, "{text}");
    assert!(warnings::of(&Document::read(text).unwrap(), text).is_empty(), "{text}");
    assert!(level.moves >= 15, "{text}");
    if let Grade::Hard | Grade::Brutal = grade {
        let enough = |games: &Tally| 100 * games.wins().count() / BOT.len() >= 2 * casual as usize;
        assert!(enough(&BOT.play_while(&level, &|so_far| !enough(so_far))), "{text}");
    }
    digest(&[text.as_bytes()])
}

const PINNED: &str = "The daily levels have changed, so a result shared from another version no longer \
    verifies. A change to the generator, the players or the rules must leave them as they are";

#[test]
fn each_grade_gives_a_valid_level_and_always_the_same_one() {
    let digests = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Brutal]
        .map(|grade| valid(&bot::daily_design(1, grade, &quietly).to_string(), grade));
    assert_eq!(
        digests,
        [14459377501860643986, 3184977726168862147, 13667297633023617315, 9075363103513743287],
        "{PINNED}"
    );
}

#[test]
fn a_day_has_a_valid_level_and_always_the_same_one() {
    let text = bot::daily(2027, 1, 4, &quietly).to_string();
    assert!(text.contains("\n> id: daily-2027-01-04\n"), "{text}");
    assert_eq!(valid(&text, Grade::Easy), 5909739917269781598, "{PINNED}");
}

#[test]
fn a_generated_level_has_the_mechanics_that_were_asked_for_in_any_order() {
    use Mechanic::{Jelly, Portals};
    let with = |wanted: &[_]| bot::generate(2, Grade::Easy, wanted, &quietly).unwrap().to_string();
    let text = with(&[Jelly, Portals, Jelly]);
    valid(&text, Grade::Easy);
    assert!(text.contains("\n> portal: ") && text.contains("\n> goal: jelly"), "{text}");
    assert_eq!(with(&[Portals, Jelly]), text);
}

#[test]
fn generated_levels_differ_in_their_moves_and_their_tips() {
    let level = |seed| bot::generate(seed, Grade::Easy, &[], &quietly).unwrap().to_string();
    let levels = Vec::from_iter((1..=5).map(level));
    for field in ["> moves: ", "> tip: "] {
        let lines = levels.iter().flat_map(|it| it.lines()).filter(|it| it.starts_with(field));
        let different = BTreeSet::from_iter(lines);
        assert!(different.len() >= 4, "{different:?}");
    }
}

#[test]
fn fitted_moves_give_the_grade_that_was_asked_for() {
    let level = small("> goal: R 25");
    for &grade in Grade::ALL {
        let moves = fit_moves(&level, grade).unwrap();
        assert_eq!(Grade::of(CASUAL.play(&Position { moves, ..level }).percent()), grade);
    }
    assert_eq!(fit_moves(&small("> goal: R 3"), Grade::Hard), None);
}

#[test]
fn a_week_begins_easy_and_ends_hardest() {
    use Grade::{Brutal, Easy, Hard, Medium};
    // Across a leap day, from Monday 28 February 2028.
    let week = [(2, 28), (2, 29), (3, 1), (3, 2), (3, 3), (3, 4), (3, 5)];
    let grades = week.map(|(month, day)| daily_grade(2028, month, day));
    assert_eq!(grades, [Easy, Easy, Medium, Medium, Medium, Hard, Brutal]);
    for (year, month, day) in
        [(0, 1, 2), (1900, 3, 4), (2026, 12, 27), (2100, 2, 28), (9999, 12, 26)]
    {
        assert_eq!(daily_grade(year, month, day), Brutal, "{year}-{month}-{day} is a Sunday");
    }
}
