//! What goes over the wire arrives as it was sent: orders, jobs, and frames with their steps.

use meta_crush_saga::bake::bake;
use meta_crush_saga::engine::board::Swap;
use meta_crush_saga::engine::key::{Input, Key};
use meta_crush_saga::engine::rules::{Game, remaining};
use meta_crush_saga::engine::state::{Deal, Grade, Mechanic, Mode, Rules, State};
use meta_crush_saga::wire::answer::Answer;
use meta_crush_saga::wire::job::{AnswerKind, Instructions, Job, JobKind, Request, Start};
use meta_crush_saga::wire::order::{Ahead, Day, LookedUp, Order, Subject};
use meta_crush_saga::wire::packed::{Packer, Unpacker, pack_key};

use crate::dice::{Dice, frame};

const ROOM: usize = 64 * 1024;

fn packed(job: &Job<'_>) -> Vec<u8> {
    let mut bytes = Vec::new();
    job.pack(&mut Packer(&mut |word| bytes.extend(word)));
    bytes
}

fn baked(request: Request, state: &State, keys: &[Key]) -> String {
    let keys = Vec::from_iter(keys.iter().copied().map(pack_key));
    let kind = JobKind::Play(
        Start::Given(*state),
        Instructions {
            request,
            keys: &keys,
            has_reply: false,
            reel: &[],
            unplayed: &[],
            claim: 0,
            text: &[],
            warnings: &[],
        },
    );
    bake::<ROOM>(&packed(&Job { room: ROOM, digest: 0, kind })).sections().as_str().into()
}

pub fn answer(request: Request, state: &State, keys: &[Key]) -> Answer {
    let text = baked(request, state, keys);
    Answer::read(&text).unwrap_or_else(|| panic!("this cannot be read:\n{text}"))
}

#[test]
fn an_order_reads_back_whatever_its_name_and_its_text_hold() {
    let text = Subject::Text { name: "a\nb é 3".into(), text: "text 1\n\ndeal\n".into() };
    let deal = Subject::Deal(Deal::usual(Rules::Saga, Mode::Endless, u64::MAX));
    let keys = ["hint", "a1-b1", "z26", "space"].map(|key| Input::named(key.as_bytes()).unwrap());
    let Input::Key(Key::Swap(swap)) = keys[1] else { unreachable!() };
    let daily = Subject::Daily(Day { year: 2028, month: 2, day: 29 });
    let generated =
        |mechanics| Subject::Generated { seed: u64::MAX, grade: Grade::Hard, mechanics };
    let subjects = [text, deal, daily, generated(Vec::new()), generated(Mechanic::ALL.into())];
    for (&request, subject) in Request::ALL.iter().zip(subjects.iter().cycle()) {
        let bare = Order::new(request, subject.clone(), &[]);
        let (ahead, held) = (Ahead::Hint, vec![swap, swap.reversed()]);
        let looked_up = Some(LookedUp { text: "3\né\n".into(), shown: String::new() });
        let full = Order {
            keys: keys.into(),
            ahead,
            held,
            looked_up,
            grade: Some(Grade::Easy),
            ..bare.clone()
        };
        for order in [bare, full] {
            assert_eq!(Order::read(&order.to_string()), Some(order));
        }
    }
}

#[test]
fn a_job_and_its_keys_survive_packing() {
    for seed in 0..500 {
        let (state, mut dice) = Dice::state(seed);
        let (mut game, mut keys) = (Game::new(&state), vec![Key::Settle, Key::Show]);
        for _ in 0..dice.below(20) {
            keys.push(dice.key(&game));
            game.press(keys[keys.len() - 1]).unwrap();
        }
        let words = Vec::from_iter(keys.iter().copied().map(pack_key));
        let mut unpacker = Unpacker(&words);
        assert_eq!(Vec::from_iter(std::iter::from_fn(|| unpacker.key())), keys, "seed {seed}");

        let instructions = Instructions {
            request: dice.pick(Request::ALL),
            keys: &words,
            has_reply: seed % 3 == 0,
            reel: &words[1..],
            unplayed: b"left space",
            text: "passed over: line 1: é\n".as_bytes(),
            warnings: b"warning: of 16 b",
            claim: 7,
        };
        let deal = Deal {
            size: dice.size(),
            rival: dice.pick(meta_crush_saga::engine::Rival::ALL),
            ..Deal::usual(dice.pick(Rules::ALL), dice.pick(Mode::ALL), seed)
        };
        let message = frame(&game);
        for kind in [
            JobKind::Play(Start::Given(game.state()), instructions),
            JobKind::Play(Start::Dealt(deal), instructions),
            JobKind::Say(dice.pick(AnswerKind::ALL), message.as_bytes()),
        ] {
            let job = Job { room: 1 << 20, digest: !seed, kind };
            assert!(Job::unpack(&packed(&job)) == job, "seed {seed}\n{message}");
        }
    }
}

#[test]
fn a_decoded_frame_is_the_game_that_drew_it() {
    for seed in 0..400 {
        let (state, mut dice) = Dice::state(seed);
        let mut game = Game::new(&state);
        for _ in 0..8 {
            let (before, key) = (game.state(), dice.key(&game));
            game = Game::new(&before);
            game.press(key).unwrap();
            let answer = answer(Request::Play, &before, &[key]);
            let (decoded, State { position, pointer, notes }) = (&answer.cascade[0], game.state());
            let text = frame(&game);
            assert_eq!((&decoded.text_with(decoded.pointer), &answer.text), (&text, &text));
            assert!(
                (decoded.position, decoded.notes) == (position, notes) && decoded.step == game.step,
                "{text}"
            );
            assert_eq!((decoded.status, decoded.pointer), (game.phase().status(), pointer));
            let goals =
                position.goals.as_slice().iter().map(|&it| (it.aim, remaining(&position, it)));
            assert!(goals.eq(decoded.goals.iter().map(|it| (it.aim, it.left))), "{text}");
        }
    }
}

#[test]
fn an_answer_that_is_not_as_it_was_written_is_not_guessed_at() {
    let board = "R G R\nB R Y\nG Y B\n> rules: saga\n> goal: R 9";
    let state = meta_crush_saga::engine::read::Document::read(board).unwrap().state;
    let text = baked(Request::Play, &state, &[Key::Swap(Swap::named(b"b1-b2").unwrap())]);
    assert!(Answer::read(&text).is_some());
    for (from, to) in [
        ("@frame clear 6", "@frame clear"),
        ("@frame clear 6", "@frame clear 6 6"),
        ("@frame clear", "@frame dance"),
        ("@step swap", "@stop swap"),
        ("@game 3 3", "@game 4 3"),
        ("> moves: 29", "> moves: many"),
        ("> round: 1", "> ruond: 1"),
        ("R*", "Q*"),
    ] {
        assert!(text.contains(from), "no `{from}` in\n{text}");
        assert!(Answer::read(&text.replace(from, to)).is_none(), "{to}");
    }
}
