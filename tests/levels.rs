//! Every level's solution is replayed in const evaluation: one that cannot be won does not compile.

use std::fs;

use meta_crush_saga::engine::board::{Area, Form, Having, Piece, Swap};
use meta_crush_saga::engine::read::Document;
use meta_crush_saga::engine::rules::{Phase, Settled, combines};
use meta_crush_saga::engine::script::prove;
use meta_crush_saga::engine::state::{Rules, State};

struct Level {
    file: &'static str,
    text: &'static str,
}

macro_rules! levels {
    ($($test:ident: $file:literal,)*) => {
        const LEVELS: &[Level] = &[$(Level { file: $file, text: levels!(@text $file) }),*];
        $(
            #[test]
            fn $test() {
                const TEXT: &str = levels!(@text $file);
                #[allow(long_running_const_eval)]
                const STARS: u64 = prove($file, TEXT);
                assert_eq!(prove($file, TEXT), STARS, "run time and compile time disagree");
                assert_eq!(STARS, 3, "the solution should show that three stars can be had");
            }
        )*
    };
    (@text $file:literal) => {
        include_str!(concat!("../state/levels/", $file))
    };
}

levels! {
    level_01_first_steps: "01-first-steps.txt",
    level_02_red_and_blue: "02-red-and-blue.txt",
    level_03_earn_your_stripes: "03-earn-your-stripes.txt",
    level_04_gift_wrap: "04-gift-wrap.txt",
    level_05_five_in_a_row: "05-five-in-a-row.txt",
    level_06_better_together: "06-better-together.txt",
    level_07_jelly_patch: "07-jelly-patch.txt",
    level_08_doughnut: "08-doughnut.txt",
    level_09_sweetheart: "09-sweetheart.txt",
    level_10_icebreaker: "10-icebreaker.txt",
    level_11_umbrellas: "11-umbrellas.txt",
    level_12_cherry_picking: "12-cherry-picking.txt",
    level_13_layer_cake: "13-layer-cake.txt",
    level_14_lock_and_key: "14-lock-and-key.txt",
    level_15_the_vault: "15-the-vault.txt",
    level_16_chocolate_creep: "16-chocolate-creep.txt",
    level_17_orange_season: "17-orange-season.txt",
    level_18_butterfly: "18-butterfly.txt",
    level_19_hourglass: "19-hourglass.txt",
    level_20_fireworks: "20-fireworks.txt",
    level_21_islands: "21-islands.txt",
    level_22_chocolate_box: "22-chocolate-box.txt",
    level_23_buried_treasure: "23-buried-treasure.txt",
    level_24_twin_towers: "24-twin-towers.txt",
    level_25_the_workshop: "25-the-workshop.txt",
    level_26_patchwork: "26-patchwork.txt",
    level_27_grand_staircase: "27-grand-staircase.txt",
    level_28_rainbow: "28-rainbow.txt",
    level_29_chocolate_castle: "29-chocolate-castle.txt",
    level_30_the_crown: "30-the-crown.txt",
}

impl Level {
    fn state(&self) -> State {
        Document::read(self.text).expect(self.file).state
    }

    fn opening(&self) -> Settled {
        match Phase::of(&self.state().position) {
            Phase::Settled(settled) => settled,
            Phase::Moving(moving) => panic!("{} opens with a {:?}", self.file, moving.step().event),
        }
    }

    fn opening_swaps(&self) -> impl Iterator<Item = Swap> {
        let mut swaps = self.opening().swaps();
        std::iter::from_fn(move || swaps.pop())
    }

    /// The specials that lie on the board just after any of the opening swaps.
    fn specials_on_offer(&self) -> Vec<Piece> {
        let (opening, mut specials) = (self.opening(), Vec::new());
        for swap in self.opening_swaps() {
            let board = opening.swap(swap).unwrap().play().0.position().board;
            let mut squares = board.find(Having::Special);
            specials.extend(std::iter::from_fn(|| squares.pop()).map(|at| board.piece(at)));
        }
        specials
    }
}

#[test]
fn every_file_in_the_folder_is_proved() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/state/levels")).unwrap();
    let mut files: Vec<String> = folder
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".txt"))
        .collect();
    files.sort();
    assert_eq!(files, LEVELS.iter().map(|level| level.file).collect::<Vec<_>>());
}

#[test]
fn levels_are_numbered_in_order_and_as_their_files_are() {
    for (number, level) in (1..).zip(LEVELS) {
        assert_eq!(level.state().notes.level, Some(number), "{}", level.file);
        let id = level.state().notes.id.map(|id| id.to_string());
        assert_eq!(id, Some(format!("saga-{number:02}")), "{} has the wrong `> id:`", level.file);
        assert!(level.file.starts_with(&format!("{number:02}-")), "{}", level.file);
    }
}

#[test]
fn each_file_ends_with_its_grade() {
    for Level { file, text } in LEVELS {
        let grade = text.lines().last().and_then(|line| line.strip_prefix("// grade: "));
        assert!(
            matches!(grade, Some("easy" | "medium" | "hard" | "brutal")),
            "{file} must end with a line `// grade: WORD`: easy, medium, hard or brutal. \
             `cargo run --release --example tune -- --write FILE` measures it and writes it"
        );
    }
}

#[test]
fn boards_start_settled_with_a_swap_to_make() {
    for level in LEVELS {
        assert_eq!(level.opening().ending(), None, "{}", level.file);
        assert!(level.opening_swaps().count() >= 3, "{}", level.file);
    }
}

#[test]
fn levels_fit_a_small_terminal_and_have_a_tip_and_rising_stars() {
    for level in LEVELS {
        let State { position, notes, .. } = level.state();
        let (size, tip) = (position.board.size(), notes.tip.as_str());
        assert_eq!(position.rules, Rules::Saga, "{}", level.file);
        assert!(size.width() <= 9 && size.height() <= 9, "{}", level.file);
        assert!(tip.is_ascii() && (1..=76).contains(&tip.len()), "{}", level.file);
        let [one, two, three] = position.stars.expect(level.file);
        assert!(one < two && two < three, "{}", level.file);
    }
}

#[test]
fn every_cell_is_refilled_once_the_blockers_are_gone() {
    for level in LEVELS {
        let mut position = level.state().position;
        let size = position.board.size();
        let mut all = Area::NONE;
        all.add_around(size, size.centre(), size.width(), size.height());
        let cells: Vec<_> = std::iter::from_fn(|| all.pop())
            .filter(|&at| position.board.piece(at) != Piece::Hole)
            .collect();
        cells.iter().for_each(|&at| position.board.place(at, Piece::Empty));

        let mut phase = Phase::of(&position);
        while let Phase::Moving(moving) = &phase {
            phase = moving.tick();
        }
        let board = phase.position().board;
        assert!(cells.iter().all(|&at| board.piece(at) != Piece::Empty), "{}", level.file);
    }
}

#[test]
fn the_levels_that_teach_specials_open_with_their_lesson_set_up() {
    use Form::{StripedAcross, StripedDown, Wrapped};
    let [_, _, striped, wrapped, bomb, combinations, ..] = LEVELS else {
        panic!("there are fewer than six levels");
    };
    let offers = |level: &Level, forms: &[Form]| {
        let mut specials = level.specials_on_offer().into_iter();
        specials.any(|piece| matches!(piece, Piece::Gem(_, form) if forms.contains(&form)))
    };
    assert!(offers(striped, &[StripedAcross, StripedDown]));
    assert!(offers(wrapped, &[Wrapped]));
    assert!(bomb.specials_on_offer().contains(&Piece::Bomb));
    let board = combinations.state().position.board;
    assert!(combinations.opening_swaps().any(|swap| combines(&board, swap)));
}

/// `c4-c3` is legal too, but only `c2-c1` clears red.
fn puzzle(solution: &str) -> String {
    format!(
        "R R G
         B Y R
         G G B
         Y B G
         > rules: saga
         > refill: off
         > moves: 1
         > goal: R 3
         > solution: {solution}"
    )
}

#[test]
fn a_winning_line_is_accepted() {
    assert_eq!(prove("puzzle", &puzzle("c2-c1")), 1);
}

#[test]
#[should_panic(expected = "this solution does not win the level")]
fn a_losing_line_is_rejected() {
    prove("puzzle", &puzzle("c4-c3"));
}
