//! Plays the levels over many seeds, prints the table in `docs/levels.md`, and can set each
//! level's moves, stars, solution and grade from what it saw.

mod fit;
mod level;
mod players;
mod strength;

use std::path::PathBuf;
use std::process::ExitCode;

use engine::rules::Phase;
use level::Level;
use meta_crush_saga::{bot, engine};
use players::{Outcome, Player};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
usage: cargo run --release --example tune -- [--write] [--games N] [FILE...]
       cargo run --release --example tune -- --strength [--games N]

  FILE        a level; without any, all of state/levels
  --write     fit moves and stars, find a solution and a grade, and save them in each file
  --games N   how many games the bot plays: 40 a level, or 200 with --strength
  --strength  compare the players' scores on boards without a goal";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Fallible<()> {
    let (mut write, mut strength, mut games, mut paths) = (false, false, None, Vec::new());
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--write" => write = true,
            "--strength" => strength = true,
            "--games" => {
                let count = arguments.next().and_then(|count| count.parse().ok());
                games = Some(count.filter(|&count: &u64| count > 0).ok_or(USAGE)?);
            }
            option if option.starts_with('-') => return Err(USAGE.into()),
            path => paths.push(PathBuf::from(path)),
        }
    }
    if strength {
        print_strength(games.unwrap_or(200));
        return Ok(());
    }
    if paths.is_empty() {
        paths = Level::saga()?;
    }
    println!(
        "| level | name | goal | moves | random | casual | bot | bot's swaps | on its own seed |"
    );
    println!("|--:|---|---|--:|--:|--:|--:|--:|--:|");
    paths.into_iter().try_for_each(|path| tune(Level::read(path)?, games.unwrap_or(40), write))
}

fn print_strength(games: u64) {
    let random = strength::mean_score(Player::Random, games);
    println!("| player | mean score | times random |\n|---|--:|--:|");
    for (name, player) in
        [("random", Player::Random), ("casual", Player::Casual), ("bot", Player::Bot)]
    {
        let score = strength::mean_score(player, games);
        println!("| {name} | {score:.0} | {:.2} |", score / random);
    }
}

/// Prints the level's row of the table.
fn tune(mut level: Level, games: u64, write: bool) -> Fallible<()> {
    if write {
        level.start.moves = fit::moves(&level.start, level.number);
    }
    let random = Player::Random.play_many(&level.start, fit::QUICK_GAMES);
    let casual = Player::Casual.play_many(&level.start, fit::QUICK_GAMES);
    let bot = Player::Bot.play_many(&level.start, games);
    let own = Player::Bot.play(&level.start);
    println!(
        "| {} | {} | {} | {} | {} | {} | {} | {} | {} |",
        level.number,
        level.name(),
        level.goal(),
        level.start.moves,
        win_rate(&random),
        win_rate(&casual),
        win_rate(&bot),
        fit::quantile(bot.iter().map(|game| game.swaps), 0.5),
        if own.won { own.swaps.to_string() } else { "lost".to_owned() },
    );
    if write {
        let solution = bot::winning_line(&Phase::of(&level.start))
            .ok_or(format!("error: no winning line found within {}", bot::SEARCH_BUDGET))?;
        let solved = players::follow(&level.start, &solution).score;
        level.write(fit::stars(&casual, &bot, solved), &solution, grade(&casual))?;
    }
    Ok(())
}

/// Rounded as the table shows it, so that the two agree.
fn percent_won(outcomes: &[Outcome]) -> f64 {
    let wins = outcomes.iter().filter(|game| game.won).count();
    (100.0 * wins as f64 / outcomes.len() as f64).round_ties_even()
}

fn win_rate(outcomes: &[Outcome]) -> String {
    format!("{}%", percent_won(outcomes))
}

fn grade(casual: &[Outcome]) -> &'static str {
    match percent_won(casual) {
        70.0.. => "easy",
        40.0.. => "medium",
        15.0.. => "hard",
        _ => "brutal",
    }
}
