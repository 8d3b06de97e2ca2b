//! How portals, cannons and belts are laid out on a sketch. Each returns a tip, as a mechanic does.

use super::figures::Distances;
use super::sketch::{Sketch, pick};
use crate::engine::{Aim, Piece, Square};

pub fn cannons(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let axis = 1 + sketch.dice.below(3);
    let &[left, right] = &sketch.free(&|at| at.roof == 0 && at.axis == axis)[..] else {
        return None;
    };
    let ([one, other], every, tip) = match sketch.dice.below(3) {
        0 => {
            sketch.ask_for(Aim::Cherries, sketch.scaled(2, 5));
            (["&"; 2], 4, "The cannons load cherries. Match beneath them to let each one in.")
        }
        1 => (["R/9", "B/9"], 5, "The cannons load fuses. Put each one out while it has time."),
        _ => {
            sketch.ask_for(Aim::Striped, sketch.scaled(7, 18));
            (["G-", "Y!"], 4, "The cannons load striped gems. Swap two together for a cross.")
        }
    };
    let [left, right] = [left, right].map(|at| char::from(b'a' + at.column as u8));
    sketch.terrain += &format!("> cannon: {left} {one} {every}, {right} {other} {every}\n");
    Some(tip)
}

pub fn portals(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let mut pairs = Vec::new();
    let tip = if sketch.board.size().height() == 9 && !sketch.one_in(3) {
        // Two rooms, one above the other. The outer columns change sides between them.
        let outer = pick(sketch.dice, &[1, 2]);
        sketch.fill(&sketch.cells(&|at| at.waist == 0), Piece::Hole);
        for entry in sketch.cells(&|at| at.top == 3 && at.axis >= outer) {
            pairs.push((entry, Square { row: 5, ..sketch.mirror(entry) }));
        }
        "Gems change sides on their way down. A match below stirs the room above."
    } else {
        for step in 0..1 + sketch.dice.below(2) {
            let entries = sketch.cells(&|at| at.ground == 0 && at.side == step);
            let exits = sketch.cells(&|at| at.roof == 0 && at.side == step + 2);
            // The middle column cannot take both sides.
            if entries.len() == exits.len() {
                pairs.extend(entries.into_iter().zip(exits));
            }
        }
        "What falls out at the sides comes back in at the top, nearer the middle."
    };
    pairs.retain(|&(_, exit)| sketch.board.piece(exit) != Piece::Hole);
    let names = Vec::from_iter(pairs.iter().map(|(entry, exit)| format!("{entry}-{exit}")));
    sketch.terrain += &format!("> portal: {}\n", names.join(", "));
    sketch.reserved.extend(pairs.iter().flat_map(|&(entry, exit)| [entry, exit]));
    (pairs.len() > 1).then_some(tip)
}

pub fn belts(sketch: &mut Sketch<'_>) -> Option<&'static str> {
    let (foot, axis) = (1 + sketch.dice.below(3), 2 + sketch.dice.below(2));
    let row = |foot| sketch.free(&|at: Distances| at.foot == foot);
    let backwards = |belt: Vec<Square>| Vec::from_iter(belt.into_iter().rev());
    let upright = sketch.free(&|at| at.axis == axis && (1..6).contains(&at.foot));
    let (left, right): (Vec<_>, Vec<_>) =
        upright.iter().partition(|at| at.column < sketch.mirror(**at).column);
    let across = |foot| sketch.free(&|at| at.foot == foot && at.axis < axis);
    let ring = [across(5), right.clone(), backwards(across(1)), backwards(left.clone())].concat();
    let mut layouts = [
        vec![row(foot + 1)],
        vec![row(foot + 2), backwards(row(foot))],
        vec![backwards(left), backwards(right)],
        vec![ring],
    ];
    for belt in std::mem::take(&mut layouts[sketch.dice.below(4)]) {
        if belt.len() < 5 || belt.windows(2).any(|pair| pair[0].distance(pair[1]) > 1) {
            return None;
        }
        let names = Vec::from_iter(belt.iter().map(Square::to_string));
        sketch.terrain += &format!("> belt: {}\n", names.join(" "));
        sketch.reserved.extend(belt);
    }
    Some("The belt moves on after every swap. Look at what it will bring together.")
}
