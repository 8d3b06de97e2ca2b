//! Draws a film as an SVG that loops by SMIL, which also plays inside an `<img>`.
//!
//! Backgrounds and half blocks are rectangles, and each character is centred in its own cell, so
//! the viewer's font changes only the shapes of the letters.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::film::{Film, Mark, Sprite};
use crate::palette::{PAPER, Rgb};
use crate::sandbox::SCREEN;

const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
const BASELINE: usize = 15;
const MARGIN: usize = 12;

const TITLE: &str = "Meta Crush Saga, played in a terminal";
const STYLE: &str = "text{font-size:16px;text-anchor:middle;font-variant-emoji:text;\
    font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace}path{shape-rendering:crispEdges}";

pub fn draw(film: &Film) -> String {
    let mut ids = BTreeMap::new();
    let mut groups = String::new();
    for (&life, marks) in &film.marks {
        groups += &open_group(life, film.length);
        for Mark { row, column, sprite } in marks {
            let next = ids.len();
            let id = *ids.entry(sprite).or_insert(next);
            let (x, y) = (usize::from(*column) * CELL_WIDTH, usize::from(*row) * CELL_HEIGHT);
            groups += &format!(r##"<use href="#s{id}" x="{x}" y="{y}"/>"##);
        }
        groups += "</g>\n";
    }
    let sprites = String::from_iter(ids.iter().map(|(it, &id)| sprite(it, id)));

    let width = usize::from(SCREEN.0) * CELL_WIDTH + 2 * MARGIN;
    let height = usize::from(SCREEN.1) * CELL_HEIGHT + 2 * MARGIN;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{TITLE}</title>
<style>{STYLE}</style>
<defs>
{sprites}</defs>
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g transform="translate({MARGIN} {MARGIN})">
{groups}</g>
</svg>
"#
    )
}

/// A viewer that plays no animation is left with the first picture.
fn open_group((from, until): (Duration, Duration), length: Duration) -> String {
    let hidden = if from.is_zero() { "" } else { r#" display="none""# };
    let [from, until] = [from, until].map(|time| time.div_duration_f64(length));
    let seconds = length.as_secs_f64();
    format!(
        r#"<g{hidden}><animate attributeName="display" calcMode="discrete" values="none;inline;none" keyTimes="0;{from:.4};{until:.4}" dur="{seconds:.1}s" repeatCount="indefinite"/>"#
    )
}

fn sprite(Sprite { text, style }: &Sprite, id: usize) -> String {
    let cells = Vec::from_iter(text.chars());
    let mut shapes = String::new();
    if style.paper != PAPER {
        shapes += &rectangle((0, cells.len()), (0, CELL_HEIGHT), style.paper);
    }

    let (mut letters, mut centres, mut column) = (String::new(), Vec::new(), 0);
    for run in cells.chunk_by(char::eq) {
        let (across, half) = ((column, run.len()), CELL_HEIGHT / 2);
        match run[0] {
            ' ' => {}
            '▀' => shapes += &rectangle(across, (0, half), style.ink),
            '▄' => shapes += &rectangle(across, (half, half), style.ink),
            _ => {
                letters.extend(run);
                let centre = |column: usize| (column * CELL_WIDTH + CELL_WIDTH / 2).to_string();
                centres.extend((column..column + run.len()).map(centre));
            }
        }
        column += run.len();
    }
    if !letters.is_empty() {
        let (x, ink) = (centres.join(" "), style.ink);
        let weight = if style.bold { r#" font-weight="bold""# } else { "" };
        let letters = letters.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        shapes += &format!(r#"<text x="{x}" y="{BASELINE}" fill="{ink}"{weight}>{letters}</text>"#);
    }
    format!("<g id=\"s{id}\">{shapes}</g>\n")
}

/// Across in cells, and down in pixels.
fn rectangle((column, cells): (usize, usize), (y, height): (usize, usize), fill: Rgb) -> String {
    let (x, width) = (column * CELL_WIDTH, cells * CELL_WIDTH);
    format!(r#"<path d="M{x} {y}h{width}v{height}H{x}z" fill="{fill}"/>"#)
}
