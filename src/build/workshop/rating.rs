//! What `rate` prints.

use crate::bot::Rating;
use crate::bot::rate::{BOT, CASUAL, MOST_MOVES, RANDOM};
use crate::bot::series::Tally;
use crate::engine::Grade;
use crate::wire::job::SUGGESTED_STARS;

/// Counts of moves share a bar if there would be more.
const MOST_BARS: u64 = 12;
const LONGEST_BAR: usize = 40;

pub fn report(rating: &Rating) -> String {
    let Rating { random, casual, bot, grade, .. } = rating;
    let players = [("random", random, RANDOM), ("casual", casual, CASUAL), ("bot", bot, BOT)];
    let mut lines =
        Vec::from_iter(players.iter().map(|(name, it, _)| format!("{name}: {}%", it.percent())));
    lines.push(format!("grade: {grade}"));

    let fits = Grade::ALL.iter().zip(rating.moves);
    let mut fits = Vec::from_iter(fits.filter_map(|(grade, moves)| Some((moves?, grade))));
    // Moves that make a level easy do not also make it hard.
    fits.dedup_by_key(|(moves, _)| *moves);
    let fits = Vec::from_iter(fits.iter().map(|(moves, grade)| format!("{moves} for {grade}")));
    lines.push(match fits.is_empty() {
        true => format!("suggested moves: none from 1 to {MOST_MOVES}"),
        false => format!("suggested moves: {}", fits.join(", ")),
    });
    lines.push(match rating.stars {
        Some([one, two, three]) => format!("{SUGGESTED_STARS}{one} {two} {three}"),
        None => format!("{SUGGESTED_STARS}none, since no game was won"),
    });

    for (name, tally, series) in players {
        let (played, planned) = (tally.games.len(), series.len());
        if played < planned {
            lines.push(format!(
                "note: games are long, so the {name} player had {played} of its {planned}"
            ));
        }
        if let endless @ 1.. = tally.games.iter().filter(|game| game.ending.is_none()).count() {
            lines.push(format!("note: the {name} player gave up {endless}, which count as lost"));
        }
    }
    lines.push(String::new());
    lines.extend(histogram(&rating.ample));
    lines.join("\n") + "\n"
}

/// How many moves the wins took when there were plenty, and the share of all games that were won by then.
fn histogram(casual: &Tally) -> Vec<String> {
    let (wins, games) = (casual.winning_swaps(), casual.games.len());
    let (Some(&fewest), Some(&most)) = (wins.first(), wins.last()) else {
        return vec![format!(
            "Given {MOST_MOVES} moves, the casual player won none of {games} games."
        )];
    };
    let width = (most - fewest + 1).div_ceil(MOST_BARS);
    let spans = (fewest..=most).step_by(width as usize).map(|low| (low, most.min(low + width - 1)));
    let count = |(low, high)| wins.iter().filter(|moves| (low..=high).contains(*moves)).count();
    let tallest = spans.clone().map(count).max().unwrap_or(1);
    let bars = spans.map(|(low, high)| {
        let moves = if low == high { low.to_string() } else { format!("{low}-{high}") };
        let (won, so_far) = (count((low, high)), count((0, high)));
        let share = (100.0 * so_far as f64 / games as f64).round_ties_even();
        let bar = "#".repeat((won * LONGEST_BAR).div_ceil(tallest));
        format!("{moves:>7}  {won:>4}  {share:>5}%  {bar}").trim_end().to_owned()
    });
    let title =
        format!("Given {MOST_MOVES} moves, the casual player won {} of {games} games:", wins.len());
    [title, "  moves  wins  so far".into()].into_iter().chain(bars).collect()
}
