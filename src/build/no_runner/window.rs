//! Fits a frame into the terminal, under the compiler's `warning:` and with nothing scrolled away.

/// Cargo's line above the frame.
const HEADER: &str = "src/renderer/the.rs:13:15: warning: use of deprecated constant `the::GAME`: ";

/// The compiler indents every line of a warning by this much.
const INDENT: usize = "warning: ".len();

/// The fields that a short window does without, the least missed first.
const SPARE: [&str; 9] =
    ["seed", "id", "rules", "colours", "round", "chocolate", "stars", "level", "tip"];

#[derive(Clone, Copy)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

impl Window {
    pub const USUAL: Self = Self { columns: 80, rows: 24 };

    /// The warning's text. It is printed over the last one, so each line is padded to cover that.
    pub fn warning(self, shown: &str, legend: &str) -> String {
        let mut lines = Vec::from_iter(shown.lines().chain([legend]));
        // The board's height must not change as fields come and go, so there is room for these.
        let to_come = ["> seed:", "> hint:"].iter().filter(|&it| !shown.contains(it)).count();
        if self.height(&lines) + to_come > self.rows {
            lines = without_spacing(&lines);
        }
        for field in SPARE {
            if self.height(&lines) > self.rows {
                lines.retain(|line| !line.starts_with(&format!("> {field}:")));
            }
        }
        let width = self.width();
        lines
            .iter()
            .flat_map(|line| self.wrapped(line))
            .map(|it| format!("\n{it:<width$}"))
            .collect()
    }

    fn width(self) -> usize {
        self.columns.saturating_sub(INDENT + 1).max(1)
    }

    /// With the header, and the row where the cursor comes to rest.
    fn height(self, lines: &[&str]) -> usize {
        let rows = lines.iter().map(|line| self.wrapped(line).len());
        HEADER.len().div_ceil(self.columns) + rows.sum::<usize>() + 1
    }

    /// Broken between words where it can be.
    fn wrapped(self, mut line: &str) -> Vec<&str> {
        let mut pieces = Vec::new();
        while let Some((limit, _)) = line.char_indices().nth(self.width()) {
            let piece;
            (piece, line) = line.split_at(line[..limit].rfind(' ').map_or(limit, |at| at + 1));
            pieces.push(piece);
        }
        pieces.push(line);
        pieces
    }
}

/// A classic row has a line above and below it that holds only stars, as its own line does too.
fn without_spacing<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_row = |line: &str| line.starts_with(" |");
    if lines.contains(&"> rules: saga") || !lines.get(2).is_some_and(|line| is_row(line)) {
        return lines.into();
    }
    let kept = lines.iter().enumerate().filter(|(index, line)| !is_row(line) || index % 3 == 0);
    kept.map(|(_, &line)| line).collect()
}
