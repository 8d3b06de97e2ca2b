//! How each mechanic is laid out on a sketch, and the goals that suit it.

use super::figures::{FENCES, FIELDS, HEAPS};
use super::sketch::{Sketch, gem, pick};
use super::terrain::{belts, cannons, portals};
use crate::engine::{Aim, Colour, Form, Mechanic, Piece, Square};

pub struct Recipe {
    /// The first word of a level's name.
    pub words: [&'static str; 4],
    /// Whether it can carry a level. If not, it is a twist on one that can.
    pub leads: bool,
    pub lay: Lay,
}

/// Returns a tip, or `None` if the sketch has no room for the mechanic.
type Lay = fn(&mut Sketch<'_>) -> Option<&'static str>;

impl Recipe {
    pub fn of(mechanic: Mechanic) -> Self {
        let row = |lay: Lay, leads, words| Self { words, leads, lay };
        match mechanic {
            Mechanic::Portals => {
                row(portals, false, ["Enchanted", "Secret", "Wizard's", "Twisted"])
            }
            Mechanic::Belts => row(belts, false, ["Clockwork", "Restless", "Rolling", "Busy"]),
            Mechanic::Cannons => {
                row(cannons, true, ["Pirate's", "Thundering", "Gunner's", "Royal"])
            }
            Mechanic::Cherries => row(cherries, true, ["Cherry", "Orchard", "Summer", "Harvest"]),
            Mechanic::Chocolate => {
                row(chocolate, true, ["Cocoa", "Fudge", "Truffle", "Bittersweet"])
            }
            Mechanic::Icing => row(icing, true, ["Frosted", "Glazed", "Snowy", "Winter"]),
            Mechanic::Stone => row(stone, true, ["Granite", "Marble", "Ancient", "Rocky"]),
            Mechanic::Locks => row(locks, false, ["Locked", "Iron", "Miser's", "Guarded"]),
            Mechanic::Fuses => row(fuses, false, ["Ticking", "Sizzling", "Powder", "Midnight"]),
            Mechanic::Jelly => row(jelly, true, ["Jelly", "Wobbly", "Sticky", "Marmalade"]),
        }
    }
}

/// Gives the sketch a goal if its mechanics brought none, and now and then a second.
pub fn complete_goals(sketch: &mut Sketch<'_>) {
    let goals = sketch.goals.as_slice().len();
    if goals > 1 || goals == 1 && sketch.dice.below(12) > sketch.weight {
        return;
    }
    // With four colours, cascades do most of the work.
    let pace = if sketch.colours == 4 { 2 } else { 1 };
    match sketch.dice.below(7) {
        0 => sketch.ask_for(Aim::Striped, pace * sketch.scaled(4, 12)),
        1 => {
            sketch.ask_for(Aim::Striped, pace * sketch.scaled(2, 8));
            sketch.ask_for(Aim::Wrapped, pace * sketch.scaled(1, 4));
        }
        2 if goals == 0 && pace == 1 => sketch.ask_for(Aim::Score, 1_000 * sketch.scaled(10, 40)),
        _ => {
            let (first, count) = (sketch.dice.below(sketch.colours), sketch.dice.below(3 - goals));
            for colour in first..=first + count {
                let aim = Aim::gems(Colour::ALL[colour % sketch.colours]);
                sketch.ask_for(aim, 5 * pace * (sketch.scaled(7, 16) - count));
            }
        }
    }
}

/// Now and then, a pair of special gems to open with.
pub fn add_gift(sketch: &mut Sketch<'_>) {
    if sketch.one_in(4) {
        let (axis, foot) = (1 + sketch.dice.below(3), 1 + sketch.dice.below(4));
        let form = pick(sketch.dice, &[Form::StripedAcross, Form::StripedDown, Form::Wrapped]);
        sketch.fill(&sketch.free(&|at| at.axis == axis && at.foot == foot), gem(form));
    }
}

fn jelly(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let pattern = sketch.pattern(FIELDS);
    let field = Some(sketch.cells(&pattern)).filter(|field| field.len() >= 8)?;
    let thick = match sketch.weight + sketch.dice.below(3) {
        0..2 => Vec::new(),
        2..5 => sketch.inside(&field),
        _ => field.clone(),
    };
    sketch.spread_jelly(&field, 1);
    sketch.spread_jelly(&thick, 2);
    Some(match thick.is_empty() {
        true => "Start with the jelly at the edges. Cascades will often clear the middle.",
        false => "Thick jelly takes two matches. Blasts reach the cells that matches miss.",
    })
}

/// Makes blockers worth breaking, with jelly beneath them. Says whether it did.
fn bury_jelly(sketch: &mut Sketch<'_>, site: &[Square]) -> bool {
    let buried = sketch.one_in(if sketch.goals.is_empty() { 2 } else { 5 });
    if buried {
        sketch.spread_jelly(site, if sketch.weight > 3 { 2 } else { 1 });
    }
    buried
}

fn icing(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let patterns = pick(sketch.dice, &[HEAPS, HEAPS, FENCES]);
    let site = sketch.site(patterns)?;
    let (core, layers) = (sketch.inside(&site), if site.len() < 12 { 2 } else { 1 });
    sketch.fill(&site, Piece::Icing(layers));
    sketch.fill(&core, Piece::Icing(layers + 1));
    let buried = bury_jelly(sketch, &site);
    if let Some(&at) = core.first().filter(|_| sketch.one_in(2)) {
        let treasure = pick(sketch.dice, &[Piece::Bomb, gem(Form::Wrapped)]);
        sketch.fill(&[at, sketch.mirror(at)], treasure);
        return Some("There is treasure under the icing. Dig it out, and let it do the rest.");
    }
    Some(match buried {
        true => "There is jelly under the icing. Match beside the icing to crack it.",
        false => "Crack the icing early: an open board makes more special gems.",
    })
}

fn locks(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let is_walled =
        |at: &Square| matches!(sketch.board.piece(*at), Piece::Chocolate | Piece::Icing(_));
    let heap = Vec::from_iter(sketch.cells(&|_| true).into_iter().filter(is_walled));
    let mut lid = sketch.free(&|at| at.roof > 1);
    lid.retain(|at| heap.contains(&Square { row: at.row + 1, ..*at }));
    let site = if lid.len() >= 4 && !sketch.one_in(3) { lid } else { sketch.site(FENCES)? };
    sketch.fill(&site, gem(Form::Locked));
    Some(match bury_jelly(sketch, &site) {
        true => "One match opens a lock, and it takes another to reach the jelly beneath.",
        false => "A locked gem cannot move, but it matches. Bring its colour to it.",
    })
}

fn chocolate(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let site = sketch.site(HEAPS).filter(|site| site.len() <= 20)?;
    sketch.fill(&site, Piece::Chocolate);
    Some(match bury_jelly(sketch, &site) {
        true => "The jelly lies under the chocolate. Break some on every move, or it grows.",
        false => "Chocolate spreads after any move that breaks none. Keep it in check.",
    })
}

fn stone(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let patterns = pick(sketch.dice, &[HEAPS, FENCES, FENCES]);
    let site = sketch.site(patterns).filter(|site| site.len() <= 12)?;
    sketch.fill(&site, Piece::Stone);
    sketch.ask_for(Aim::Stones, 0);
    Some("Only a blast breaks stone. Line up striped gems with as many as you can.")
}

fn cherries(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    // A cannon may have asked for its own number of them.
    if sketch.goals.as_slice().iter().any(|goal| goal.aim == Aim::Cherries) {
        return None;
    }
    let axes = pick(sketch.dice, &[&[1][..], &[2], &[3], &[0, 2], &[0, 3], &[1, 3]]);
    let site = sketch.free(&|at| at.roof == 0 && at.ground > 3 && axes.contains(&at.axis));
    sketch.fill(&site, Piece::Cherry);
    sketch.ask_for(Aim::Cherries, site.len());
    (site.len() > 1).then_some("Clear the gems under each cherry. A column blast does it fastest.")
}

fn fuses(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let (axis, roof) = (1 + sketch.dice.below(3), 1 + sketch.dice.below(3));
    let shortest = sketch.scaled(9, 6) + sketch.dice.below(2);
    let inner = sketch.free(&|at| at.axis == axis && at.roof == roof);
    let outer = sketch.free(&|at| at.axis == (axis + 2) % 4 && at.roof == roof + 2);
    sketch.fill(&inner, gem(Form::Fuse(shortest as u8)));
    sketch.fill(&outer, gem(Form::Fuse(shortest as u8 + 4)));
    (inner.len() > 1).then_some("Every move burns the fuses down. Match the shortest ones first.")
}
