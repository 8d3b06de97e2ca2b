//! Whose win it is, and what is kept of it.

use meta_crush_saga::{bake, build::Plan};

use super::*;
use crate::engine::{Deal, Input, Mode, Rules};
use crate::levels::{OPENING, Shelf};
use crate::save::{Help, History, Judge, Travel};
use crate::wire::{Answer, Frame, Order, Request, Subject};

const RELEASED: &str = include_str!("../../../../tests/released/0.1.0/progress.json");
const LEVEL: &str =
    "R G R\nB R Y\nG Y B\n> rules: saga\n> id: saga-01\n> goal: R 3\n> refill: off\n";

fn build(order: &Order) -> Answer {
    let job = Plan::of(order).job(order.digest());
    Answer::read(bake::bake::<{ 160 * 1024 }>(&job).records().as_str()).unwrap()
}

fn play(history: &mut History, text: &str, keys: &str) -> Answer {
    let keys = Vec::from_iter(keys.split(' ').map(|it| Input::named(it.as_bytes()).unwrap()));
    let order =
        Order::new(Request::Save, Subject::Text { name: "".into(), text: text.into() }, &keys);
    history.note_keys(&order.keys);
    let answer = build(&order);
    history.record_answer(&answer);
    answer
}

fn start(text: &str, keys: &str) -> (History, Answer) {
    let mut history = History::default();
    history.expect(text);
    let answer = play(&mut history, text, keys);
    (history, answer)
}

fn judged(frame: &Frame, history: &History) -> Option<Win> {
    Judge { shelf: &Shelf::default(), today: Date::ZERO, trusts_frames: true }.win(frame, history)
}

fn win(text: &str, keys: &str) -> Option<Win> {
    let (history, answer) = start(text, keys);
    judged(&answer.cascade[0], &history)
}

#[test]
fn a_hint_marks_a_win_and_the_bot_takes_it() {
    let helped = |text: &str, keys: &str| win(text, keys).map(|it| it.best.helped);
    assert_eq!(helped(LEVEL, "b2-b1 settle"), Some(false));
    assert_eq!(helped(LEVEL, "hint b2-b1 settle"), Some(true));
    assert_eq!(helped(LEVEL, "auto settle"), None);
    assert_eq!(helped(&format!("{LEVEL}> input: auto\n"), "settle"), None);
}

#[test]
fn help_outlasts_undo_and_a_quit_but_not_a_restart() {
    for (keys, help) in [("b2-b1 settle", Help::Some), ("auto settle", Help::Bot)] {
        let (mut history, _) = start(LEVEL, keys);
        history.travel(Travel::Undo).unwrap();
        history = serde_json::from_str(&serde_json::to_string(&history).unwrap()).unwrap();
        assert_eq!(history.help(), help);
        history.expect(LEVEL);
        play(&mut history, LEVEL, "show");
        assert_eq!((history.help(), history.travel(Travel::Redo)), (Help::None, None));
    }
}

#[test]
fn the_bots_win_does_not_pass_to_the_game_that_is_replacing_it() {
    let (mut history, won) = start(LEVEL, "auto settle");
    history.expect(LEVEL);
    assert_eq!(judged(&won.cascade[0], &history), None);
    play(&mut history, LEVEL, "show");
    history.travel(Travel::Undo).and(history.travel(Travel::Redo)).unwrap();
    assert_eq!(judged(&won.cascade[0], &history), None);
}

#[test]
fn classic_and_endless_count_only_from_a_usual_deal() {
    let contest = |deal: Deal, edit: fn(&str) -> String, swaps: usize| {
        let show = [Input::Key(crate::engine::Key::Show)];
        let text = edit(&build(&Order::new(Request::Save, Subject::Deal(deal), &show)).text);
        let (history, mut answer) = start(&text, "show");
        for _ in 0..swaps {
            answer = play(&mut History::default(), &answer.text, "auto settle");
        }
        judged(&answer.cascade[0], &history).map(|it| it.contest)
    };
    let endless = Deal::usual(Rules::Saga, Mode::Endless, 1);
    assert_eq!(contest(endless, str::to_owned, 0), None);
    assert_eq!(contest(endless, str::to_owned, 1), Some(Contest::Endless));
    assert_eq!(contest(endless, |it| it.replace("score: 0", "score: 9"), 0), None);

    let classic = Deal::usual(Rules::Classic, Mode::Counted, 1);
    assert_eq!(contest(classic, str::to_owned, 1), None);
    assert_eq!(contest(Deal { moves: 1, ..classic }, str::to_owned, 1), None);
    let over = start(&OPENING.replace("moves: 27", "moves: 0"), "show").1;
    let fresh = OPENING.replace("9009", "0").replace("27", "30");
    for (origin, counts) in [(OPENING, None), (&fresh, Some(Contest::Classic))] {
        assert_eq!(judged(&over.cascade[0], &start(origin, "show").0).map(|it| it.contest), counts);
    }
}

#[test]
fn the_mark_of_help_goes_with_the_best_score() {
    let mut progress = Progress::default();
    for (score, helped, beats, marked) in [
        (5, true, true, true),
        (4, false, false, true),
        (5, false, false, false),
        (5, true, false, false),
        (6, true, true, true),
    ] {
        let win = Win {
            contest: Contest::Classic,
            best: Best { stars: 0, score, helped, ..Best::default() },
        };
        assert_eq!(progress.enter(&win), beats);
        assert_eq!(progress.best(Contest::Classic).unwrap().helped, marked);
    }
    assert!(!progress.is_empty() && progress.best(Contest::Endless).is_none());
}

#[test]
fn only_a_file_from_the_release_is_an_old_players() {
    let again = |it: &Progress| serde_json::from_value::<Progress>(serde_json::json!(it)).unwrap();
    let released = serde_json::from_str(RELEASED);
    assert!(!again(&released.unwrap()).is_new_player());
    assert!(again(&Progress::default()).is_new_player());
}

fn won(contest: Contest, score: u64, on_time: bool) -> Win {
    Win { contest, best: Best { stars: 1, score, on_time, ..Best::default() } }
}

#[test]
fn the_released_file_opens_whole_and_becomes_version_2_with_its_first_win() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    std::fs::write(&path, RELEASED).unwrap();
    let read = || std::fs::read_to_string(&path).unwrap().parse::<serde_json::Value>().unwrap();
    let (released, opened) = (read(), versioned::load::<Progress>(&path).unwrap());
    assert_eq!(opened.best(Contest::Level(3)).map(|it| (it.stars, it.score)), Some((3, 84_700)));
    assert_eq!(read(), released, "reading it must not change it");

    Progress::record_in(&path, &won(Contest::Own(0xab), 5, false)).unwrap();
    Progress::record_in(&path, &won(Contest::Daily(Date::constant(2026, 1, 31)), 7, true)).unwrap();
    let wanted = serde_json::json!({
        "version": 2,
        "levels": released["levels"],
        "own": {"00000000000000ab": {"stars": 1, "score": 5}},
        "daily": {"2026-01-31": {"stars": 1, "score": 7, "on_time": true}},
        "new_player": false,
    });
    assert_eq!(read(), wanted);
}

#[test]
fn games_that_win_at_once_lose_no_win() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("progress.json");
    std::fs::write(path, RELEASED).unwrap();
    let kinds: [fn(i8) -> Contest; 3] = [
        |count| Contest::Level(10 + count as usize),
        |count| Contest::Own(count as u64),
        |count| Contest::Daily(Date::constant(2026, 1, count)),
    ];
    std::thread::scope(|scope| {
        for kind in kinds {
            let record = move |count| Progress::record_in(path, &won(kind(count), 1, false));
            scope.spawn(move || (1..=4).for_each(|count| _ = record(count).unwrap()));
        }
    });
    assert_eq!(versioned::load::<Progress>(path).unwrap().of_levels().count(), 2 + 3 * 4);
}

#[test]
fn a_streak_is_of_days_won_on_time_and_today_does_not_break_it() {
    let day = |day: i64| Date::constant(2026, 12, 25) + jiff::Span::new().days(day);
    let mut progress = Progress::default();
    for (offset, on_time) in [(0, true), (1, true), (2, true), (3, false), (6, true), (7, true)] {
        progress.enter(&won(Contest::Daily(day(offset)), 5, on_time));
    }
    progress.enter(&won(Contest::Daily(day(1)), 9, false));
    let streaks = Vec::from_iter((-1..10).map(|offset| progress.streak(day(offset))));
    assert_eq!(streaks, [0, 1, 2, 3, 3, 0, 0, 1, 2, 2, 0]);
    assert_eq!(progress.longest_streak(), 3);
}
