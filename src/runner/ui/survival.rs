//! Survival on screen: its card with the best runs, and the word of the next wave.

use ratatui::text::Line;

use super::canvas::{Binding, Canvas};
use super::text::{centred, grouped, leave, take, wrapped};
use super::theme::{BOLD, GOLD, PLAIN, QUIET};
use super::words::counted;
use crate::app::{Control, Model};
use crate::engine::{Mode, Position, Wave};
use crate::levels::GameId;
use crate::save::SurvivalRun;

const WIDTH: u16 = 64;
/// A wave is announced so many swaps before it comes.
const WARNING: u64 = 3;

/// The ten best, from the best down.
pub fn runs(model: &Model) -> &[SurvivalRun] {
    model.progress.best(GameId::Dealt(Mode::Survival)).map_or(&[], |best| &best.runs)
}

/// `key` is the one that leaves it.
pub fn card(canvas: &mut Canvas<'_>, model: &Model, key: Binding) {
    let screen = canvas.area();
    let rules = format!(
        "Swaps are free, but each burns the fuses down by one. Clear a fuse's gem before it runs \
         out, or the run is over. Every {} swaps a wave brings more and shorter fuses, and points \
         count for more.",
        Wave::SWAPS
    );
    let (rules, rule_lines) = wrapped(rules, WIDTH.min(screen.width).saturating_sub(4));
    let mut table = vec![match runs(model) {
        [] => Line::styled("Your ten best runs will be listed here", QUIET),
        _ => {
            Line::styled(format!("{:>16}{:>7}{:>8}{:12}", "Best runs", "Wave", "Swaps", ""), QUIET)
        }
    }];
    table.extend((1..).zip(runs(model)).map(|(place, run)| {
        let (score, help) = (grouped(run.score), if run.helped { "with help" } else { "" });
        let row = format!("{place:>2}.{score:>13}{:>7}{:>8}{help:>12}", run.wave, run.swaps);
        Line::styled(row, if place == 1 { BOLD.fg(GOLD) } else { PLAIN })
    }));
    canvas.button(screen, Control::SPACE);
    let mut foot =
        canvas.card(centred(screen, WIDTH, rule_lines + table.len() as u16 + 5), "Survival");
    let mut area = leave(&mut foot, 1);
    canvas.put(rules, take(&mut area, rule_lines + 1));
    for line in table {
        canvas.put(line.centered(), take(&mut area, 1));
    }
    canvas.legend(&[key], foot);
}

/// What a wave brings, when it is near and when it has come.
pub fn announcement(&Position { mode, wave, .. }: &Position) -> Option<String> {
    let (coming, when) = match wave.next_in {
        _ if mode != Mode::Survival => return None,
        Wave::SWAPS if wave.number > 1 => (wave, "is here".into()),
        near @ ..=WARNING => (wave.next(), format!("in {}", counted(near as usize, "swap"))),
        _ => return None,
    };
    let (facts, before) = (coming.facts(), Wave { number: coming.number - 1, ..coming }.facts());
    let colour =
        if facts.has_sixth_colour && !before.has_sixth_colour { ", a sixth colour" } else { "" };
    let icing = if facts.icing > 0 { ", icing" } else { "" };
    Some(format!("Wave {} {when}: fuses of {}{colour}{icing}", coming.number, facts.length))
}
