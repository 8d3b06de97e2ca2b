//! Draws a film as an SVG that loops by SMIL, which also plays inside an `<img>`.
//!
//! The dots are a strip of PNG pictures, one pixel to a dot, that steps behind a window. Each
//! character is centred in its own cell, so the viewer's font changes only the letters' shapes.

use std::collections::BTreeMap;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::film::{Film, Mark, Word};
use crate::palette::{self, Rgb};

const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
const BASELINE: usize = 15;
const MARGIN: usize = 12;
/// A browser may blur an image that is larger than its largest texture, so the strip is in pieces.
const TALLEST_IMAGE: usize = 4096;

const TITLE: &str = "Meta Crush Saga, played in a terminal";
const STYLE: &str = "text{font-size:17px;text-anchor:middle;font-variant-emoji:text;\
    font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace}\
    image{image-rendering:optimizeSpeed;image-rendering:pixelated}";

pub fn draw(film: &Film) -> Result<String> {
    let mut ids = BTreeMap::new();
    let mut groups = String::new();
    for (&life, marks) in &film.marks {
        groups += &open_group(life, film);
        for Mark { row, column, word } in marks {
            let next = ids.len();
            let id = *ids.entry(word).or_insert(next);
            let (x, y) = (usize::from(*column) * CELL_WIDTH, usize::from(*row) * CELL_HEIGHT);
            groups += &format!(r##"<use href="#w{id}" x="{x}" y="{y}"/>"##);
        }
        groups += "</g>\n";
    }
    let words = String::from_iter(ids.iter().map(|(it, &id)| word(it, id)));
    let strip = strip(film)?;
    // The game paints its own background, and the margin goes on from its corner.
    let paper = film.pictures[0][0];

    let width = usize::from(film.size.0) * CELL_WIDTH + 2 * MARGIN;
    let height = usize::from(film.size.1) * CELL_HEIGHT + 2 * MARGIN;
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{TITLE}</title>
<style>{STYLE}</style>
<defs>
{words}</defs>
<rect width="{width}" height="{height}" rx="8" fill="{paper}"/>
<g transform="translate({MARGIN} {MARGIN})">
{strip}
{groups}</g>
</svg>
"#
    ))
}

/// The attributes that every animation shares, so that they keep in step.
fn looping(film: &Film) -> String {
    let seconds = film.length().as_secs_f64();
    format!(r#"calcMode="discrete" dur="{seconds:.2}s" repeatCount="indefinite""#)
}

fn strip(film: &Film) -> Result<String> {
    let (columns, lines) = (2 * usize::from(film.size.0), usize::from(film.size.1));
    let (rows, mut images, mut y) = (2 * lines, String::new(), 0);
    for pictures in film.pictures.chunks(TALLEST_IMAGE / rows) {
        let height = pictures.len() * rows;
        let data = BASE64_STANDARD.encode(png(&pictures.concat(), columns, height)?);
        images += &format!(
            "<image y=\"{y}\" width=\"{columns}\" height=\"{height}\" href=\"data:image/png;base64,{data}\"/>\n"
        );
        y += height;
    }

    let offset = |picture: &usize| format!("0 -{}", picture * rows);
    let (poster, looping) = (offset(&film.frames[film.poster]), looping(film));
    let offsets = Vec::from_iter(film.frames.iter().map(offset)).join(";");
    let (width, height) = (columns * CELL_WIDTH / 2, lines * CELL_HEIGHT);
    Ok(format!(
        r#"<svg width="{width}" height="{height}" viewBox="0 0 {columns} {rows}" preserveAspectRatio="none"><g transform="translate({poster})">
<animateTransform attributeName="transform" type="translate" values="{offsets}" {looping}/>
{images}</g></svg>"#
    ))
}

fn png(dots: &[Rgb], width: usize, height: usize) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.try_into()?, height.try_into()?);
    let (colours, numbers) = palette::indexed(dots);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Vec::from_iter(colours.iter().flat_map(|colour| colour.0)));
    encoder.set_compression(png::Compression::High);
    // Unfiltered, what has not moved is a copy of the picture above, which deflate can reach
    // only at one byte to a dot.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&numbers)?;
    writer.finish()?;
    Ok(file)
}

fn open_group((from, until): (usize, usize), film: &Film) -> String {
    let hidden = if (from..until).contains(&film.poster) { "" } else { r#" display="none""# };
    let [from, until] = [from, until].map(|frame| frame as f64 / film.frames.len() as f64);
    format!(
        r#"<g{hidden}><animate attributeName="display" values="none;inline;none" keyTimes="0;{from:.5};{until:.5}" {}/>"#,
        looping(film)
    )
}

fn word(Word { text, style }: &Word, id: usize) -> String {
    let centre = |column: usize| (column * CELL_WIDTH + CELL_WIDTH / 2).to_string();
    let (x, ink) = (Vec::from_iter((0..text.chars().count()).map(centre)).join(" "), style.ink);
    let weight = if style.bold { r#" font-weight="bold""# } else { "" };
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<text id=\"w{id}\" x=\"{x}\" y=\"{BASELINE}\" fill=\"{ink}\"{weight}>{text}</text>\n")
}
