//! The typed library against the text one, and the promises that it makes as a whole. Each item
//! has its own test in its documentation.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use meta_crush_saga::{
    Colour, Event, Game, Goal, Illegal, Position, Rival, Rules, Settled, Square, Step, Swap, play,
};
use syn::{Attribute, ImplItem, Item, Visibility};

const EVERYTHING: &str = "G  Y   B  R  Y- G
                          B  R/9 G  #  B+ R
                          Y~ G   R  Y  @  B
                          R  B=  Y$ G  R  &
                          X  2   G  B  Y  G
                          %  Y   B  R  G  Y
                          > rules: saga
                          > moves: 8
                          > name: A little of everything
                          > goal: score 4000
                          > finale: on
                          > portal: f6-c1
                          > belt: c6 d6 e6
                          > cannon: b R/9 2";

/// Calls `check` with each swap or tick of some whole games: the game before, its key, and after.
fn each_step(mut check: impl FnMut(&Game, &str, &Game, &Step)) {
    let dealt = [Game::deal(Rules::Classic, 1), Game::deal(Rules::Saga, 2)];
    let written = (0..6).map(|seed| format!("{EVERYTHING}\n> seed: {seed}").parse().unwrap());
    for (number, mut game) in dealt.into_iter().chain(written).enumerate() {
        loop {
            let (key, (after, step)) = match &game {
                Game::Settled(settled) => {
                    let swap = settled.swaps().cycle().nth(number).unwrap();
                    (swap.to_string(), swap.play())
                }
                Game::Moving(moving) => ("tick".into(), moving.tick()),
                Game::Over(_) => break,
            };
            check(&game, &key, &after, &step);
            game = after;
        }
    }
}

#[test]
fn every_step_gives_the_frame_that_its_key_gives_and_reads_back() {
    each_step(|before, key, after, _| {
        assert_eq!(after.position().frame(), play(&before.to_string(), key).unwrap());
        assert_eq!(after.to_string().parse::<Game>().as_ref(), Ok(after));
    });
}

#[test]
fn a_step_says_what_it_scored_and_where_each_piece_came_from() {
    let (mut events, piece) =
        (Vec::new(), |at: &Position, square| at.cell(square).unwrap().piece());
    each_step(|before, _, after, step| {
        let (before, after) = (before.position(), after.position());
        assert_eq!(before.score() + step.points(), after.score());
        for (square, _) in after.cells() {
            assert_eq!(step.origin(square).is_some(), step.moved().any(|it| it == square));
        }
        if let Event::Fall | Event::Slide | Event::Convey = step.event() {
            for square in step.moved() {
                let origin = step.origin(square).unwrap();
                assert_eq!(piece(after, square), piece(before, origin), "{step:?}\n{before}");
            }
        }
        events.push(step.event());
    });
    for event in [Event::Convey, Event::Burn, Event::Volley, Event::Slide, Event::Combine] {
        assert!(events.contains(&event), "no game had a {event}");
    }
}

#[test]
fn the_listed_swaps_are_those_that_are_allowed() {
    each_step(|game, _, _, _| {
        let Game::Settled(settled) = game else { return };
        let listed = Vec::from_iter(settled.swaps().map(|legal| legal.swap()));
        assert_eq!(settled.swaps().len(), listed.len());
        for (from, _) in game.position().cells() {
            for (to, _) in game.position().cells().filter(|(to, _)| from.row.abs_diff(to.row) < 2) {
                let (swap, back) = (Swap { from, to }, Swap { from: to, to: from });
                assert_eq!(
                    settled.swap(swap).is_ok(),
                    listed.iter().any(|&it| it == swap || it == back)
                );
            }
        }
    });
}

#[test]
fn the_compiler_plays_the_same_game() {
    const fn to_the_end(text: &str) -> Game {
        let Ok(mut game) = Game::read(text) else { panic!() };
        while let Game::Settled(settled) = &game.settle() {
            game = settled.swaps().pop().unwrap().play().0;
        }
        game.settle()
    }
    static COMPILED: Game = to_the_end(EVERYTHING);
    assert!(matches!(COMPILED, Game::Over(_)));
    assert_eq!(to_the_end(EVERYTHING), COMPILED);
}

#[test]
fn equal_games_hash_alike_and_different_ones_seldom_do() {
    let hash = |game: &Game| BuildHasherDefault::<DefaultHasher>::default().hash_one(game);
    let (mut games, mut hashes) = (HashSet::new(), HashSet::new());
    each_step(|_, _, after, _| {
        assert_eq!(hash(after), hash(&after.to_string().parse().unwrap()));
        games.insert(after.to_string());
        hashes.insert(hash(after));
    });
    assert!(hashes.len() * 100 > games.len() * 95, "{} of {}", hashes.len(), games.len());
}

#[test]
fn a_reseeded_game_is_the_one_with_that_seed_in_its_file() {
    let with = |seed| settled(&format!("{EVERYTHING}\n> seed: {seed}"));
    assert_eq!(Game::from(with(1)).reseeded(2), with(2).into());
    let after = |game: Settled| game.swaps().next().unwrap().play().0.settle();
    assert_eq!(after(with(1).reseeded(2)), after(with(2)));
}

#[test]
fn a_rivals_reply_is_the_one_that_the_key_gives() {
    let duel = settled(&Game::duel(Rival::O2, 4).to_string().replace("turn: you", "turn: rival"));
    let after = duel.reply(Rival::O2).unwrap().play().0;
    assert_eq!(after.position().frame(), play(&duel.to_string(), "reply").unwrap());
    assert!(after.position().duel().unwrap().against > 0 && duel.reply(Rival::Friend).is_none());
}

#[test]
#[cfg(feature = "bot")]
fn in_the_arena_a_bot_sees_the_same_game_under_every_seed_and_then_other_gems_drop() {
    let level = EVERYTHING.replace("moves: 8", "moves: 2").replace("score 4000", "O 9");
    let mut seen = [HashSet::new(), HashSet::new()];
    let table = meta_crush_saga::arena::levels([level.parse().unwrap()], 1..=4, |game| {
        seen[2 - game.position().moves().unwrap() as usize].insert(game.to_string());
        game.swaps().next().unwrap()
    });
    assert_eq!((table.yours.games, table.yours.wins), (4, 0));
    assert_eq!((seen[0].len(), seen[1].len()), (1, 4));
    let seeds = seen.iter().flatten().map(|frame| frame.lines().find(|it| it.contains("seed:")));
    assert_eq!(HashSet::<_>::from_iter(seeds).len(), 1);
}

#[test]
#[cfg(feature = "bot")]
fn in_the_arena_a_bot_plays_only_its_own_side_of_a_duel_and_begins_once() {
    let mut openings = 0;
    let table = meta_crush_saga::arena::duels(Rival::O1, [3], |game| {
        let duel = game.position().duel().unwrap();
        assert_eq!(duel.turn, meta_crush_saga::Side::You);
        openings += usize::from(game.position().score() + duel.against == 0);
        game.hint()
    });
    assert_eq!((openings, table.yours.games), (1, 2));
    assert_eq!(table.yours, table.built_in);
}

#[test]
#[cfg(feature = "bot")]
fn in_the_arena_a_rival_that_plays_itself_wins_each_deal_from_one_side() {
    let table = meta_crush_saga::arena::duels(Rival::O1, 1..=3, |it| it.reply(Rival::O1).unwrap());
    assert_eq!((table.yours.wins, table.yours.games), (3, 6));
}

fn settled(text: &str) -> Settled {
    let Ok(Game::Settled(settled)) = text.parse() else { panic!("{text}") };
    settled
}

#[test]
fn each_belt_leads_back_to_its_own_start() {
    let game = settled("B Y G\nG G Y\nR B R\n> rules: saga\n> belt: a1 b1\n> belt: c3 b3 a3");
    let next = |name: &str| game.position().belt(name.parse().unwrap()).map(|it| it.to_string());
    assert_eq!(["a1", "b1", "c3", "a3"].map(|it| next(it).unwrap()), ["b1", "a1", "b3", "c3"]);
    assert_eq!(next("b2"), None);
}

#[test]
fn a_square_that_no_board_has_is_nowhere_and_still_prints() {
    let (game, near) = (settled(EVERYTHING), Square { column: 0, row: 0 });
    let step = game.swaps().next().unwrap().play().1;
    for far in [Square { column: usize::MAX, row: 0 }, Square { column: 0, row: usize::MAX }] {
        let (position, swap) = (game.position(), Swap { from: near, to: far });
        assert_eq!(position.cell(far), None);
        assert_eq!([position.portal(far), position.belt(far), step.origin(far)], [None; 3]);
        assert_eq!(game.swap(swap), Err(Illegal::OffTheBoard));
        assert_eq!(swap.to_string(), format!("a1-(column {}, row {})", far.column, far.row));
    }
}

#[test]
fn words_parse_in_either_case_and_a_bad_one_is_quoted() {
    assert_eq!("C1-C2".parse::<Swap>().unwrap().to_string(), "c1-c2");
    assert_eq!(("r".parse(), "Saga".parse()), (Ok(Colour::Red), Ok(Rules::Saga)));
    assert_eq!(("G".parse(), "bombs".parse()), (Ok(Goal::Gems(Colour::Green)), Ok(Goal::Bombs)));
    for bad in ["", "c1", "c1-c0", "c1-c2\nc2-c3", "\x1b[2J", &"é".repeat(50_000)] {
        let refusal = bad.parse::<Swap>().unwrap_err().to_string();
        assert!(refusal.contains("` is not a swap\n") && !refusal.contains('\x1b'), "{refusal}");
    }
}

#[test]
fn reading_plays_the_keys_of_the_text_and_no_tick() {
    let board = "B Y G\nG G Y\nR B R";
    assert_eq!(format!("{board}\n> input: c1-c2").parse::<Game>().unwrap().position().score(), 3);
    assert_eq!("R R R\nG B Y\nB Y G".parse::<Game>().unwrap().position().score(), 0);
    assert_eq!(settled(&format!("{board}\n> mode: endless")).position().moves(), None);
}

#[test]
#[cfg(feature = "levels")]
fn each_level_is_the_file_with_its_number() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/state/levels")).unwrap();
    let files = files.map(|file| file.unwrap().path());
    let files = Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "txt")));
    for path in &files {
        let number = path.file_name().unwrap().to_str().unwrap()[..2].parse().unwrap();
        assert_eq!(Game::level(number), fs::read_to_string(path).unwrap().parse().ok());
    }
    assert_eq!([0, files.len() + 1].map(Game::level), [None; 2]);
    const { assert!(matches!(Game::level(2), Some(Game::Settled(_)))) };
}

#[test]
fn every_public_item_has_an_example() {
    let check = |name: &syn::Ident, visibility: &Visibility, attributes: &[Attribute]| {
        let opens_example = |attribute: &Attribute| {
            matches!(&attribute.meta, syn::Meta::NameValue(syn::MetaNameValue {
                value: syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(line), .. }), ..
            }) if line.value() == " ```")
        };
        let public = matches!(visibility, Visibility::Public(_));
        assert!(!public || attributes.iter().any(opens_example), "`{name}` has none");
    };
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/api")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for item in syn::parse_file(&source).unwrap().items {
            match item {
                Item::Struct(it) => check(&it.ident, &it.vis, &it.attrs),
                Item::Enum(it) => check(&it.ident, &it.vis, &it.attrs),
                Item::Fn(it) => check(&it.sig.ident, &it.vis, &it.attrs),
                Item::Impl(block) => {
                    for item in block.items {
                        if let ImplItem::Fn(it) = item {
                            check(&it.sig.ident, &it.vis, &it.attrs);
                        }
                    }
                }
                _ => {}
            }
        }
    }
}
