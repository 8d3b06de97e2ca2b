//! The table that `meta-crush levels` prints.

use crate::failure::one_line;
use crate::levels::{Catalog, Level, RefusedFile};
use crate::save::Progress;

pub fn levels(catalog: &Catalog, progress: &Progress) -> String {
    let row = |level: &Level| {
        let best = progress.best(level.id);
        let note = if best.is_some_and(|it| it.helped) { "  (best with help)" } else { "" };
        let (stars, best) = match best {
            Some(best) => ("*".repeat(best.stars as usize), best.score.to_string()),
            None => ("-".into(), "-".into()),
        };
        let number = level.number().map(|number| number.to_string()).unwrap_or_default();
        let goals = level.state().position.goals.to_string() + note;
        line(&number, level.name(), &stars, &best, &goals)
    };
    let refused = |RefusedFile { name, place, cause, .. }: &RefusedFile| {
        line("", name, "", "", &format!("refused: {place}: {cause}"))
    };
    let mut table = line("level", "name", "stars", "best", "goal");
    table.extend(Level::all().iter().map(row));
    for pack in catalog.packs.iter().filter(|pack| !pack.levels.is_empty()) {
        table += &format!("\n{}:\n", pack.name);
        table.extend(pack.levels.iter().map(|level| level.as_ref().map_or_else(refused, row)));
    }
    let folder = one_line(&catalog.folder.to_string_lossy());
    table + &format!("\nYour own levels go in {folder}\n")
}

fn line(number: &str, name: &str, stars: &str, best: &str, goal: &str) -> String {
    format!("{number:>5}  {name:<20}  {stars:<5}  {best:>7}  {goal}").trim_end().to_owned() + "\n"
}
