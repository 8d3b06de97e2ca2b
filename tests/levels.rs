//! What the saga asks of each file in `state/levels/`; `docs/workshop.md` has the same list.
//! Every solution is played in const evaluation, so a level that cannot be won does not compile.

use meta_crush_saga::build::workshop::warnings;
use meta_crush_saga::engine::board::pieces::ARMED;
use meta_crush_saga::engine::kit::Text;
use meta_crush_saga::engine::playback::prove;
use meta_crush_saga::engine::read::Document;
use meta_crush_saga::engine::rules::{Game, Phase, Settled, combines};
use meta_crush_saga::engine::{Ending, Form, Grade, Piece, Position, Rules, Square, State, Swap};

/// The folder as `build.rs` found it: each file's path and then its text, with a NUL after both.
const BUNDLE: &str = include_str!(concat!(env!("OUT_DIR"), "/levels.bundle"));

/// A file's name has room for two digits.
const SLOTS: usize = 100;

#[derive(Clone, Copy)]
struct Level {
    path: &'static str,
    text: &'static str,
}

/// In the order of their names.
static LEVELS: [Option<Level>; SLOTS] = {
    const fn take(bundle: &mut &'static str) -> &'static str {
        let (bytes, mut length) = (bundle.as_bytes(), 0);
        while bytes[length] != 0 {
            length += 1;
        }
        let (taken, rest) = bundle.split_at(length);
        *bundle = rest.split_at(1).1;
        taken
    }
    let (mut levels, mut count, mut bundle) = ([None; SLOTS], 0, BUNDLE);
    while !bundle.is_empty() {
        levels[count] = Some(Level { path: take(&mut bundle), text: take(&mut bundle) });
        count += 1;
    }
    levels
};

/// The stars that the solution of the level in this slot earns. `None` if it does not win.
const fn stars_in(slot: usize) -> Option<u64> {
    let Some(level) = LEVELS[slot] else { return None };
    let Ok(document) = Document::read(level.text) else { return None };
    let (mut game, mut keys) = (Game::new(&document.state), document.solution());
    while let Ok(Some(key)) = keys.take_plain()
        && game.press(key).is_ok()
    {}
    match (game.settle(), game.phase().ending()) {
        (Ok(()), Some(Ending::Won { stars })) => Some(stars),
        _ => None,
    }
}

/// A constant for each slot: of one that played them all, the compiler would warn that it is slow.
macro_rules! by_tens {
    ($($tens:literal)+) => { [$(by_tens!($tens: 0 1 2 3 4 5 6 7 8 9)),+] };
    ($tens:literal: $($ones:literal)+) => { [$(const { stars_in(10 * $tens + $ones) }),+] };
}

#[allow(long_running_const_eval, clippy::erasing_op, clippy::identity_op)]
const STARS: &[Option<u64>] = by_tens!(0 1 2 3 4 5 6 7 8 9).as_flattened();

// One error names them all, however many a change to a rule has broken.
const _: () = {
    let (mut message, mut slot) = (Text::<{ SLOTS * 300 }>::new(), 0);
    while let Some(level) = LEVELS[slot] {
        if STARS[slot].is_none() {
            message.push(b'\n');
            message.extend(level.path.as_bytes());
        }
        slot += 1;
    }
    if !message.is_empty() {
        message.extend(
            b"\nEach level must be readable, and have a `> solution:` that wins. These do not.\n\
              `cargo run -- solve --write state/levels/*.txt` mends them, and `prove` checks them.",
        );
        panic!("{}", message.as_str());
    }
};

fn levels() -> impl Iterator<Item = Level> {
    LEVELS.iter().flatten().copied()
}

/// Fails with the requirement, and with what `fault` says of each level that does not meet it.
#[track_caller]
fn require(requirement: &str, fault: impl Fn(Level) -> Option<String>) {
    let faults =
        levels().filter_map(|level| Some(format!("  {}: {}\n", level.path, fault(level)?)));
    let faults = String::from_iter(faults);
    assert!(faults.is_empty(), "a level of the saga must {requirement}\n{faults}");
}

impl Level {
    /// Its place among the files, from 1.
    fn number(self) -> usize {
        1 + levels().take_while(|level| level.path != self.path).count()
    }

    fn document(self) -> Document<'static> {
        Document::read(self.text).expect("it compiled")
    }

    fn state(self) -> State {
        self.document().state
    }

    fn position(self) -> Position {
        self.state().position
    }

    fn opening(self) -> Option<Settled> {
        if let Phase::Settled(settled) = Phase::of(&self.position()) { Some(settled) } else { None }
    }

    fn opening_swaps(self) -> impl Iterator<Item = Swap> {
        let mut swaps = self.opening().map(|opening| opening.swaps());
        std::iter::from_fn(move || swaps.as_mut()?.pop())
    }

    /// Whether any opening swap leaves such a special on the board.
    fn offers(self, is_wanted: impl Fn(Piece) -> bool) -> bool {
        self.opening_swaps().any(|swap| {
            let board = self.opening().unwrap().swap(swap).unwrap().play().0.position().board;
            let mut squares = board.find_trait(ARMED);
            std::iter::from_fn(|| squares.pop()).any(|square| is_wanted(board.piece(square)))
        })
    }
}

#[test]
fn every_file_in_the_folder_is_proved() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/state/levels")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let files = names.filter(|name| name.ends_with(".txt") && !name.starts_with('.'));
    assert_eq!(STARS.iter().flatten().count(), files.count(), "the folder may hold no subfolder");
}

#[test]
fn run_time_and_compile_time_agree() {
    for (level, stars) in levels().zip(STARS) {
        assert_eq!(Some(prove(level.path, level.text)), *stars, "{}", level.path);
    }
}

#[test]
fn solutions_earn_three_stars() {
    let requirement =
        "have a solution that earns three stars; `meta-crush solve --write FILE` seeks one";
    require(requirement, |level| {
        STARS[level.number() - 1]
            .filter(|&stars| stars < 3)
            .map(|stars| format!("it earns {stars}"))
    });
}

#[test]
fn files_are_numbered_without_a_gap() {
    require("be named NN-some-words.txt, with NN counting up from 01", |level| {
        let start = format!("state/levels/{:02}-", level.number());
        let words = level.path.strip_prefix(&start).and_then(|rest| rest.strip_suffix(".txt"));
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        let is_named = words.is_some_and(|words| !words.is_empty() && words.bytes().all(is_plain));
        (!is_named).then(|| format!("expected {start}some-words.txt"))
    });
}

#[test]
fn levels_have_their_files_numbers() {
    require("have a `> level:` and an `> id:` with its number", |level| {
        let (notes, number) = (level.state().notes, level.number());
        let id = format!("saga-{number:02}");
        let agree =
            notes.level == Some(number as u64) && notes.id.is_some_and(|it| it.to_string() == id);
        (!agree).then(|| format!("write `> level: {number}` and `> id: {id}`"))
    });
}

#[test]
fn each_file_ends_with_its_grade() {
    require("end with a line `// grade: WORD`, as `meta-crush rate FILE` gives it", |level| {
        let last = level.text.lines().last().unwrap_or_default();
        let grade = last.strip_prefix("// grade: ").and_then(|word| Grade::named(word.as_bytes()));
        grade.is_none().then(|| format!("its last line is `{last}`"))
    });
}

#[test]
fn levels_fit_a_small_terminal() {
    require("have `> rules: saga` and a board of at most 9x9", |level| {
        let (rules, size) = (level.position().rules, level.position().board.size());
        let fits = rules == Rules::Saga && size.width() <= 9 && size.height() <= 9;
        (!fits).then(|| format!("it is {rules}, and {size}"))
    });
}

#[test]
fn each_level_has_a_name_and_a_finale() {
    require("have a `> name:` and `> finale: on`", |level| {
        match (level.state().notes.name.is_empty(), level.position().finale) {
            (true, _) => Some("it has no name".into()),
            (false, false) => Some("it has no finale".into()),
            (false, true) => None,
        }
    });
}

#[test]
fn each_level_has_a_short_tip() {
    require("have a `> tip:` of 1 to 76 characters, all ASCII", |level| {
        let tip = level.state().notes.tip.as_str().to_owned();
        let fits = tip.is_ascii() && (1..=76).contains(&tip.len());
        (!fits).then(|| format!("`{tip}` has {}", tip.chars().count()))
    });
}

#[test]
fn stars_rise() {
    require("have `> stars:` with each score above the last", |level| {
        match level.position().stars {
            Some([one, two, three]) if one < two && two < three => None,
            Some([one, two, three]) => Some(format!("it has {one} {two} {three}")),
            None => Some("it has none".into()),
        }
    });
}

#[test]
fn no_level_draws_a_warning() {
    require("draw no warning from `meta-crush check FILE`", |level| {
        let first = warnings::of(&level.document(), level.text).into_iter().next()?;
        Some(first.to_string().replacen("error: ", "", 1))
    });
}

#[test]
fn boards_start_at_rest() {
    require("open on a board that is at rest", |level| {
        let Phase::Moving(moving) = Phase::of(&level.position()) else { return None };
        Some(format!("its first tick is `{}`", moving.step().event))
    });
}

#[test]
fn boards_start_with_a_choice_of_swaps() {
    require("open with at least three legal swaps; `meta-crush check FILE` lists them", |level| {
        let swaps = level.opening()?.swaps().len();
        (swaps < 3).then(|| format!("it has {swaps}"))
    });
}

#[test]
fn every_cell_is_refilled_once_the_blockers_are_gone() {
    require("let new gems reach every cell, once all the pieces are gone", |level| {
        let mut position = level.position();
        let board = position.board;
        let mut cells = board.size().squares().filter(|&at| board.piece(at) != Piece::Hole);
        cells.clone().for_each(|at| position.board.place(at, Piece::Empty));
        let mut game = Game::new(&State::of(position));
        game.settle().expect("a board of at most 9x9 comes to rest");
        let empty = cells.find(|&at| game.position().board.piece(at) == Piece::Empty)?;
        Some(format!("{empty} stays empty"))
    });
}

/// A cell where a fuse can come to rest, by falling or on a belt, that is in no row of three.
fn pit(Position { board, terrain, .. }: &Position) -> Option<Square> {
    let is_cell = |at: &Square| board.size().contains(*at) && board.piece(*at) != Piece::Hole;
    let first_cell = |column: usize, from: usize| {
        (from..board.size().height()).map(|row| Square { column, row }).find(is_cell)
    };
    let cannons = terrain.cannons().iter().filter(|it| it.piece.fuse().is_some());
    let mut reached = Vec::from_iter(cannons.filter_map(|it| first_cell(it.column, 0)));
    reached.extend(board.size().squares().filter(|&at| board.piece(at).fuse().is_some()));
    let mut next = 0;
    while let Some(&at) = reached.get(next) {
        let portal = terrain.portals().find(|it| it.entry == at).map(|it| it.exit);
        let below = portal.or(first_cell(at.column, at.row + 1));
        let along = terrain.links().find(|it| it.from == at).map(|it| it.to);
        let begins_a_row =
            |first| (first..first + 3).all(|column| is_cell(&Square { column, ..at }));
        if below.or(along).is_none() && !(at.column.saturating_sub(2)..=at.column).any(begins_a_row)
        {
            return Some(at);
        }
        let new = Vec::from_iter(below.into_iter().chain(along).filter(|it| !reached.contains(it)));
        reached.extend(new);
        next += 1;
    }
    None
}

#[test]
fn no_fuse_falls_into_a_pit() {
    require("let no fuse come to rest in a cell that is in no row of three", |level| {
        pit(&level.position()).map(|square| format!("one can fall into {square}"))
    });
}

#[test]
fn a_pit_is_found_below_a_cannon_a_fuse_a_portal_or_a_belt() {
    let cases = [
        ("R", "> cannon: b R/5 2", None),
        ("R", "> cannon: e R/5 2", Some("e4")),
        ("R", "> cannon: e & 2", None),
        ("R/5", "", None),
        ("R/5", "> portal: a4-e2", Some("e4")),
        ("R/5", "> belt: a2 e2", Some("e4")),
    ];
    for (first, field, wanted) in cases {
        let text =
            format!("{first} G B Y P\nG B Y P R\nB Y P R G\nY P R # B\n> rules: saga\n{field}");
        let found = pit(&Document::read(&text).expect("it is well formed").state.position);
        assert_eq!(found.map(|it| it.to_string()).as_deref(), wanted, "{text}");
    }
}

#[test]
fn the_levels_that_teach_specials_open_with_their_lesson_set_up() {
    use Form::{StripedAcross, StripedDown, Wrapped};
    require("open with a swap that shows its lesson, if it is one of levels 3 to 6", |level| {
        let board = level.position().board;
        let (lesson, is_shown) = match level.number() {
            3 => (
                "makes a striped gem",
                level.offers(|it| matches!(it, Piece::Gem(_, StripedAcross | StripedDown))),
            ),
            4 => ("makes a wrapped gem", level.offers(|it| matches!(it, Piece::Gem(_, Wrapped)))),
            5 => ("makes a bomb", level.offers(|it| it == Piece::Bomb)),
            6 => ("combines two specials", level.opening_swaps().any(|it| combines(&board, it))),
            _ => return None,
        };
        (!is_shown).then(|| format!("no swap {lesson}"))
    });
}
