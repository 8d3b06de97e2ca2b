//! The `> portal:`, `> belt:` and `> cannon:` lines, checked against the board that they lie on.
//! Each may come several times, so each function here is given the first and finds the others.

use super::line::Lines;
use super::row::Row;
use super::scan::{Scan, take_while};
use super::{Read, number, on_board, refuse};
use crate::engine::board::lanes::{self, ALL};
use crate::engine::board::pieces::ARMED;
use crate::engine::kit::{attempt, each, each_of};
use crate::engine::{
    Area, Board, Cannon, Cell, Field, Form, Input, Key, Piece, Portal, Position, Rules, Square,
    Terrain,
};

const LONGEST_WAIT: u64 = 9_999;

pub(super) const fn portals<'a>(position: &mut Position, first: Scan<'a>) -> Read<'a, ()> {
    const HELP: &str = "write a portal as its entry and its exit: `a5-e1`";
    let Position { board, terrain, .. } = position;
    let (mut list, mut lines) = (first, Lines::of(first.after()));
    let (mut entries, mut exits) = (Area::NONE, Area::NONE);
    let mut places = [first; Terrain::MOST_PORTALS];
    while lines.reach_item(&mut list, Field::Portal) {
        let start = list;
        let (entry, entry_place) = attempt!(cell(&mut list, board, HELP));
        if take_while!(list, ' ' | '-' | '>' | '→').trim_end(" ").is_empty() {
            refuse!(entry_place, ["this portal has no exit"], [HELP]);
        }
        let (exit, exit_place) = attempt!(cell(&mut list, board, HELP));
        if entries.contains(entry) {
            refuse!(entry_place, ["two portals begin on ", entry], ["keep one of the two"]);
        } else if exits.contains(exit) {
            refuse!(exit_place, ["two portals end on ", exit], ["keep one of the two"]);
        } else if terrain.portal_count == Terrain::MOST_PORTALS {
            let most = Terrain::MOST_PORTALS;
            refuse!(entry_place, ["there are more than ", most, " portals"], ["remove some"]);
        }
        entries.add(entry);
        exits.add(exit);
        places[terrain.portal_count] = start.up_to(&list);
        terrain.add_portal(Portal { entry, exit });
    }
    // A later portal can break a ring of earlier ones, so rings are looked for last.
    each!(back, 0..terrain.portal_count, {
        let index = terrain.portal_count - 1 - back;
        let portal @ Portal { entry, exit } = terrain.portal(index);
        if is_in_a_ring(terrain, portal) {
            let cause = "this portal closes a ring: what goes through it falls back into it";
            if entry.column == exit.column && exit.row < entry.row {
                let help = "a portal's entry comes first, and then its exit: did you mean `";
                refuse!(places[index], [cause], [help, exit, '-', entry, "`?"]);
            }
            refuse!(places[index], [cause], ["lead one portal of the ring somewhere else"]);
        }
    });
    Ok(())
}

const fn is_in_a_ring(terrain: &Terrain, portal: Portal) -> bool {
    let mut exit = portal.exit;
    each!(_, 0..terrain.portal_count, {
        match terrain.portal_below(exit) {
            Some(next) if next.entry.is(portal.entry) => return true,
            Some(next) => exit = next.exit,
            None => break,
        }
    });
    false
}

pub(super) const fn belts<'a>(position: &mut Position, first: Scan<'a>) -> Read<'a, ()> {
    const HELP: &str = "write each belt on a line of its own, with its cells in order: `a4 b4 c4`, \
                        or `a4..c4` for those along a row or a column";
    let (mut value, mut lines, mut taken) = (Some(first), Lines::of(first.after()), Area::NONE);
    while let Some(whole) = value {
        let (mut list, mut length) = (whole, 0);
        while list.next_item() {
            let start = list;
            let (mut square, mut place) = attempt!(cell(&mut list, &position.board, HELP));
            let mut end = square;
            loop {
                if taken.contains(square) {
                    let help =
                        "a cell is on one belt, once; the last cell leads to the first by itself";
                    refuse!(place, [square, " is on a belt already"], [help]);
                } else if let Piece::Hole = position.board.piece(square) {
                    refuse!(place, [square, " is a hole"], ["write a range for each side of it"]);
                }
                taken.add(square);
                position.terrain.add_belt_cell(square, length == 0);
                length += 1;
                while square.is(end) && eat_dots(&mut list) {
                    end = attempt!(cell(&mut list, &position.board, HELP)).0;
                    place = start.up_to(&list);
                }
                square = match attempt!(towards(square, end, place)) {
                    Some(next) => next,
                    None => break,
                };
            }
        }
        let commas = whole.count(",;");
        if length < 2 {
            refuse!(whole, ["a belt needs at least two cells"], [HELP]);
        } else if commas > 0 && commas < length - 1 {
            refuse!(whole, ["it is unclear whether this is one belt or several"], [HELP]);
        }
        value = lines.take_value(Field::Belt);
    }
    Ok(())
}

/// Takes the `..` of a range, or what autocorrect makes of it.
const fn eat_dots(list: &mut Scan<'_>) -> bool {
    let mut ahead = *list;
    ahead.skip_blanks();
    let found = ahead.starts_with("..") || ahead.eat('…');
    if found {
        take_while!(ahead, '.' | '=' | ' ');
        *list = ahead;
    }
    found
}

/// The next square of the `range` that goes on `from` here `to` its end.
const fn towards(from: Square, to: Square, range: Scan<'_>) -> Read<'_, Option<Square>> {
    const fn nearer(from: usize, to: usize) -> usize {
        from + (from < to) as usize - (from > to) as usize
    }
    if from.column != to.column && from.row != to.row {
        let corner = Square { column: to.column, row: from.row };
        refuse!(
            range,
            [from, " and ", to, " are not in one row or column"],
            ["name the corner too, as in `", from, "..", corner, "..", to, '`']
        );
    }
    let next = Square { column: nearer(from.column, to.column), row: nearer(from.row, to.row) };
    Ok(if from.is(to) { None } else { Some(next) })
}

/// Takes the name of a cell that is no hole, and gives its place too.
const fn cell<'a>(list: &mut Scan<'a>, board: &Board, help: &str) -> Read<'a, (Square, Scan<'a>)> {
    let mut start = *list;
    let name = take_while!(*list, 'a'..='z' | '0'..='9');
    let Some(square) = Square::named(name.name().as_bytes()) else {
        let word = start.take_word();
        if word.is_empty() {
            refuse!(word, ["a cell is missing here"], [help]);
        }
        refuse!(word, [word, " is not the name of a cell"], [help]);
    };
    attempt!(on_board(name, Input::Key(Key::Goto(square)), board.size));
    if let Piece::Hole = board.piece(square) {
        refuse!(name, [square, " is a hole"], ["choose a cell that a piece can be on"]);
    }
    Ok((square, name))
}

const CANNON: &str = "write a column, a piece and every how many swaps it loads: `c & 3`";

/// Comes after [`portals`].
pub(super) const fn cannons<'a>(position: &mut Position, first: Scan<'a>) -> Read<'a, ()> {
    let (mut list, mut lines) = (first, Lines::of(first.after()));
    while lines.reach_item(&mut list, Field::Cannon) {
        let column = attempt!(cannons_column(list.take_word(), position));
        list.next_item();
        let piece = attempt!(load(list.take_word()));
        eat_word(&mut list, b"every");
        let every = attempt!(swaps(&mut list, LONGEST_WAIT));
        let wait = if eat_word(&mut list, b"in") {
            attempt!(swaps(&mut list, every as u64))
        } else {
            every
        };
        let loaded = eat_word(&mut list, b"loaded");
        position.terrain.add_cannon(Cannon { column, piece, every, wait, loaded });
    }
    Ok(())
}

const fn cannons_column<'a>(word: Scan<'a>, position: &Position) -> Read<'a, usize> {
    let Position { board, terrain, .. } = position;
    let &[letter @ b'a'..=b'z'] = word.name().as_bytes() else {
        refuse!(word, [word, " is not the letter of a column"], [CANNON]);
    };
    let column = (letter - b'a') as usize;
    if column >= board.size.width {
        let last = (b'a' + board.size.width as u8 - 1) as char;
        let help = "the columns go from a to ";
        refuse!(word, ["column ", word, " is off the ", board.size, " board"], [help, last]);
    }
    each_of!(other, terrain.cannons(), {
        if other.column == column {
            refuse!(word, ["column ", word, " has a cannon already"], ["keep one of the two"]);
        }
    });
    let top = Square { column, row: lanes::top(ALL & !board.columns[column].holes()) };
    if !board.size.contains(top) {
        refuse!(word, ["column ", word, " has only holes"], ["choose another column"]);
    }
    each!(index, 0..terrain.portal_count, {
        if terrain.portal(index).exit.is(top) {
            let cause = " is a portal's exit, which takes nothing from a cannon above it";
            refuse!(word, [top, cause], ["put the cannon over the portal's entry"]);
        }
    });
    Ok(column)
}

const fn load(word: Scan<'_>) -> Read<'_, Piece> {
    let help = "it loads a cherry, a special or a fuse, as in `c & 3`, `c R- 3` or `c R/9 3`";
    if word.is_empty() {
        refuse!(word, ["this cannon has nothing to load"], [help]);
    }
    let mut cells = Row::new(word, Rules::Saga);
    if let (Ok(Some(token)), Ok(None)) = (cells.take(), cells.take())
        && let (Cell { piece, marked: false, jelly: 0 }, None) = (token.cell, token.bracket)
        && !token.is_any_gem
        && (matches!(piece, Piece::Cherry | Piece::Gem(_, Form::Fuse(1..)))
            || piece.pack().0.traits & ARMED != 0)
    {
        return Ok(piece);
    }
    refuse!(word, ["a cannon cannot load ", word], [help]);
}

/// Takes a number from 1 to `most`.
const fn swaps<'a>(list: &mut Scan<'a>, most: u64) -> Read<'a, u16> {
    list.skip_blanks();
    let start = *list;
    if { start }.take_word().is_empty() {
        refuse!(start.up_to(&start), ["the number of swaps is missing here"], [CANNON]);
    }
    let count = attempt!(number::item(list));
    if count == 0 || count > most {
        let help = "write a number from 1 to ";
        refuse!(start.up_to(list), ["this cannon cannot wait ", count, " swaps"], [help, most]);
    }
    Ok(count as u16)
}

/// Takes the next word if it is `wanted`.
const fn eat_word(list: &mut Scan<'_>, wanted: &[u8]) -> bool {
    let mut ahead = *list;
    ahead.skip_blanks();
    let found = ahead.take_word().is(wanted);
    *list = if found { ahead } else { *list };
    found
}
