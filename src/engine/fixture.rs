//! What `fixture!` checks, and the message of a wrong one.

mod steps;

use super::board::{Piece, Size, Square};
use super::draw::{Picture, fields};
use super::field::Field;
use super::glyph::LONGEST;
use super::key::Pointer;
use super::kit::{Text, each, each_of, max, put, same};
use super::playback::{self, Fault, RefusedSwaps};
use super::read::{self, Document, Fields, Grid, Refusal};
use super::rules::Game;

/// Why a fixture is wrong.
pub type Complaint = Text<{ read::REFUSAL_ROOM + 64 * 1024 }>;

/// The state `given`, the `keys` to play on it, and the state that must come of them.
#[derive(Clone, Copy)]
pub struct Fixture<'text> {
    pub name: &'text str,
    pub given: &'text str,
    pub keys: &'text str,
    pub then: &'text str,
}

impl Fixture<'_> {
    /// Panics unless the fixture holds. In a `const`, that fails the build.
    pub const fn check(&self) {
        let mut message = Complaint::new();
        if !self.holds(&mut message) {
            panic!("{}", message.as_str());
        }
    }

    /// If it does not, `out` says why.
    pub const fn holds(&self, out: &mut Complaint) -> bool {
        let mut refused = RefusedSwaps::NONE;
        let game = match playback::play_noting(self.given, self.keys, &mut refused) {
            Ok(game) => game,
            Err(Fault::State(refusal)) => return self.unreadable(out, "given", &refusal),
            Err(Fault::Keys(refusal)) => return self.unreadable(out, "keys", &refusal),
        };
        let rules = game.position().rules;
        let mut then = match Document::read_under(self.then, rules, game.position().mode) {
            Ok(then) => then,
            Err(refusal) => {
                self.unreadable(out, "then", &refusal);
                put!(out, '\n');
                list_refused(out, &refused);
                steps::list(out, self.given, self.keys);
                let bare = Grid { board: game.position().board, cursor: None, selection: None };
                right_then(out, &Picture::of(bare, rules), None, &game);
                return false;
            }
        };
        accept_any_gems(&mut then, &game);
        let got = as_far_as_written(&then.grid, &game);
        let mut wrong_fields = Complaint::new();
        compare_fields(&mut wrong_fields, &then, &game);
        if wrong_fields.is_empty() && !differ_anywhere(&then.grid, &got) {
            return true;
        }
        put!(out, "fixture `", self.name, "` is wrong\n\n");
        list_refused(out, &refused);
        let got = Picture::of(got, rules);
        side_by_side(out, &Picture::of(then.grid, rules), &got);
        put!(out, &wrong_fields, '\n');
        steps::list(out, self.given, self.keys);
        right_then(out, &got, Some(&then.fields), &game);
        false
    }

    const fn unreadable(&self, out: &mut Complaint, part: &str, refusal: &Refusal<'_>) -> bool {
        put!(out, "fixture `", self.name, "` cannot be read\n\n");
        refusal.write(out, part);
        false
    }
}

/// A refused swap may be just what a fixture is about, so by itself it is no failure. But it is the
/// likeliest cause of one.
const fn list_refused(out: &mut Complaint, refused: &RefusedSwaps<'_>) {
    each_of!(swap, &refused.first, {
        if let Some((_, swap)) = swap {
            put!(out, "the rules ", swap, '\n');
        }
    });
    if refused.count > refused.first.len() {
        put!(out, "and ", refused.count - refused.first.len(), " more\n");
    }
    put!(out, if refused.count > 0 { "\n" } else { "" });
}

/// A `then` that holds, as source. It has the fields that the wrong one has `written`, or else the
/// score.
const fn right_then(out: &mut Complaint, got: &Picture, written: Option<&Fields<'_>>, game: &Game) {
    let (size, next_line) = (got.grid.board.size, "\n           ");
    // A picture leaves room for a bracket before each row.
    let margin = (got.grid.cursor.is_none() && got.grid.selection.is_none()) as usize;
    put!(out, "if what it got is right, write:\n\n    then: \"");
    each!(row, 0..size.height, {
        let mut line = Text::<{ Size::MAX * (LONGEST + 2) }>::new();
        got.row(&mut line, row);
        line.trim_end();
        put!(out, if row == 0 { "" } else { next_line }, line.as_str().split_at(margin).1);
    });
    let lines = fields::all(game.position(), &game.notes, game.phase().ending());
    each_of!(field, Field::ALL, {
        let value = fields::value_of(lines.as_bytes(), field);
        let wanted = match written {
            Some(written) => written.get(field).is_some(),
            None => field.is(Field::Score),
        };
        // A frame leaves out a field that has its usual value. Only a status can be written empty.
        if wanted && (!value.is_empty() || field.is(Field::Status)) {
            put!(out, next_line, "> ", field.name(), if value.is_empty() { ":" } else { ": " });
            each_of!(byte, value, {
                match byte {
                    b'\n' => put!(out, next_line),
                    b'"' | b'\\' => out.extend(&[b'\\', byte]),
                    _ => out.push(byte),
                }
            });
        }
    });
    put!(out, "\",\n");
}

/// Gives each `?` of `then` the colour that the game has there.
const fn accept_any_gems(then: &mut Document<'_>, game: &Game) {
    let (wanted, got) = (&mut then.grid.board, &game.position().board);
    while let Some(square) = then.any_gems.pop() {
        if let (Piece::Gem(_, form), Piece::Gem(colour, _)) =
            (wanted.piece(square), got.piece(square))
        {
            wanted.place(square, Piece::Gem(colour, form));
        }
    }
}

/// The game's board, with only the kinds of bracket that `then` writes. A selection on the
/// written cursor counts too, as a frame would draw it in the cursor's place.
const fn as_far_as_written(then: &Grid, game: &Game) -> Grid {
    let Pointer { cursor, selection } = game.pointer;
    let covers_cursor = matches!((then.cursor, selection), (Some(a), Some(b)) if a.is(b));
    Grid {
        board: game.position().board,
        cursor: if then.cursor.is_some() { Some(cursor) } else { None },
        selection: if then.selection.is_some() || covers_cursor { selection } else { None },
    }
}

/// Lists each field that `then` writes and that the game would print otherwise.
const fn compare_fields(out: &mut Complaint, then: &Document<'_>, game: &Game) {
    let wanted = fields::all(&then.state.position, &then.state.notes, None);
    let got = fields::all(game.position(), &game.notes, game.phase().ending());
    each_of!(field, Field::ALL, {
        let Some(value) = then.fields.get(field) else { continue };
        let got = fields::value_of(got.as_bytes(), field);
        // No frame has keys or a claim, so a `then` that writes them could never be checked.
        let printed = !matches!(field, Field::Input | Field::Solution | Field::Claim);
        let wanted = fields::value_of(wanted.as_bytes(), field);
        let holds =
            if field.is(Field::Status) { value.is(got) } else { printed && same(wanted, got) };
        if !holds {
            put!(out, field.name(), ": expected ", value, ", got `");
            out.extend(if got.is_empty() { b"(no such line)" } else { got });
            put!(out, "`\n");
        }
    });
}

const fn differ_anywhere(wanted: &Grid, got: &Grid) -> bool {
    let (a, b) = (wanted.board.size, got.board.size);
    each!(row, 0..max(a.height, b.height), {
        each!(column, 0..max(a.width, b.width), {
            if differ(wanted, got, Square { column, row }) {
                return true;
            }
        });
    });
    false
}

const fn differ(wanted: &Grid, got: &Grid, square: Square) -> bool {
    wanted.board.size.contains(square) != got.board.size.contains(square)
        || !same(spelling(wanted, square).as_bytes(), spelling(got, square).as_bytes())
}

const fn spelling(grid: &Grid, square: Square) -> Text<{ LONGEST + 1 }> {
    let mut word = Text::new();
    put!(&mut word, grid.board.cell(square));
    word.push(grid.brackets(square)[0]);
    word
}

const fn side_by_side(out: &mut Complaint, wanted: &Picture, got: &Picture) {
    let (a, b) = (wanted.grid.board.size, got.grid.board.size);
    let left = max(a.width * wanted.pitch, " expected".len()) + 4;
    put!(out, " expected");
    out.fill(b' ', left - " expected".len());
    put!(out, " got\n");
    each!(row, 0..max(a.height, b.height), {
        each_of!(carets, &[false, true], {
            let start = out.len;
            each_of!(picture, &[wanted, got], {
                let size = picture.grid.board.size;
                if row < size.height && !carets {
                    picture.row(out, row);
                } else if row < size.height {
                    each!(column, 0..size.width, {
                        let wrong = differ(&wanted.grid, &got.grid, Square { column, row });
                        put!(out, if wrong { " ^" } else { "  " });
                        out.fill(b' ', picture.pitch - 2);
                    });
                }
                out.fill(b' ', (start + left).saturating_sub(out.len));
            });
            out.trim_end();
            if out.len > start {
                put!(out, '\n');
            }
        });
    });
}
