//! The lines for portals, belts and cannons.

use crate::engine::kit::{Text, each, put};
use crate::engine::{Cannon, Cell, Portal, Size, Terrain};

// The most that each takes: `z25-z26, `, half of `> belt: z25 z26`, `z R/99 9999 in 9998 loaded, `.
const PORTAL: usize = 9;
const BELT_CELL: usize = 8;
const CANNON: usize = 28;

pub(super) const ROOM: usize =
    PORTAL * Terrain::MOST_PORTALS + BELT_CELL * Size::MAX * Size::MAX + CANNON * Size::MAX;

pub(super) const fn room(of: &Terrain) -> usize {
    PORTAL * of.portal_count + BELT_CELL * of.belt_length + CANNON * of.cannon_count
}

pub(super) const fn portals<const N: usize>(out: &mut Text<N>, terrain: &Terrain) {
    each!(index, 0..terrain.portal_count, {
        let Portal { entry, exit } = terrain.portal(index);
        put!(out, if index == 0 { "> portal: " } else { ", " }, entry, '-', exit);
    });
    out.push(b'\n');
}

pub(super) const fn belts<const N: usize>(out: &mut Text<N>, terrain: &Terrain) {
    each!(index, 0..terrain.belt_length, {
        let (square, first) = terrain.belt_cell(index);
        if first {
            put!(out, if index == 0 { "> belt:" } else { "\n> belt:" });
        }
        put!(out, ' ', square);
    });
    out.push(b'\n');
}

pub(super) const fn cannons<const N: usize>(out: &mut Text<N>, terrain: &Terrain) {
    each!(index, 0..terrain.cannon_count, {
        let Cannon { column, piece, every, wait, loaded } = terrain.cannon_list[index];
        put!(out, if index == 0 { "> cannon: " } else { ", " }, (b'a' + column as u8) as char);
        put!(out, ' ', Cell::of(piece), ' ', every as u64);
        if wait != every {
            put!(out, " in ", wait as u64);
        }
        if loaded {
            put!(out, " loaded");
        }
    });
    out.push(b'\n');
}
