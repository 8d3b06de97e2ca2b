//! Verifying a win of a daily level, from its recording or from the text that is shared.

use std::sync::LazyLock;

use meta_crush_saga::build::{OwnedJob, replay};
use meta_crush_saga::engine::Swap;
use meta_crush_saga::engine::read::{Document, Refusal, Scan};
use meta_crush_saga::files;
use meta_crush_saga::wire::daily_proof::DailyProof;
use meta_crush_saga::wire::order::Day;
use meta_crush_saga::wire::{Answer, AnswerKind, Request};

use crate::{carry_out, causes};

const DAY: &str = "2026-12-21";
const OTHER_DAY: &str = "2026-12-28";

/// Two levels of the saga stand in for the generator's, each of which takes seconds to make.
fn daily(day: Day) -> String {
    match day.to_string() == DAY {
        true => include_str!("../../state/levels/13-layer-cake.txt"),
        false => include_str!("../../state/levels/09-sweetheart.txt"),
    }
    .replace("> id: ", &format!("> id: daily-{day} // "))
}

fn ask(request: Request, text: &str) -> Answer {
    let plan = match Document::read(text) {
        Ok(recording) => replay::verify(&recording, Scan::new(text).top(), &daily),
        Err(_) => replay::of_shared(request, text, &daily).expect("it names a day"),
    };
    let refused =
        |refusal: Refusal| OwnedJob::Say(AnswerKind::Refused, refusal.message("f").as_str().into());
    carry_out(&plan.unwrap_or_else(refused))
}

struct Win {
    opening: String,
    swaps: Vec<String>,
    score: u64,
}

static WIN: LazyLock<Win> = LazyLock::new(|| {
    let level = daily(Day::named(DAY).unwrap());
    let swaps = files::solution(&level).unwrap();
    let frame = |keys: &str| meta_crush_saga::play(&level, keys).unwrap().to_string();
    let end = frame(&(swaps.join(" ") + " settle"));
    let score = end.lines().find_map(|line| line.strip_prefix("> score: ")).unwrap();
    Win { opening: frame("show"), score: score.parse().unwrap(), swaps }
});

fn shared() -> String {
    let (input, score) = (files::input_lines(WIN.swaps.iter()), WIN.score);
    format!("Meta Crush Saga, daily: 3 stars\n> daily: {DAY}\n{input}> claim: {score}\n")
}

fn card(day: &str, swaps: &[String]) -> String {
    let swaps = swaps.iter().map(|it| Swap::named(it.as_bytes()).unwrap()).collect();
    format!(
        "Meta Crush Saga\n⭐ 999999 points\n{}\n",
        DailyProof { day: Day::named(day).unwrap(), swaps }
    )
}

fn recording() -> String {
    files::recording(&WIN.opening, WIN.swaps.iter().map(String::as_str), WIN.score)
}

#[track_caller]
fn is_verified(text: &str) {
    let verdict = ask(Request::Verify, text).text;
    let end = format!(
        "{}, as claimed\n// verified: they were played on the daily level of {DAY}\n",
        WIN.score
    );
    assert!(verdict.ends_with(&end), "{text}\n{verdict}");
}

#[track_caller]
fn is_refused(text: &str, cause: &str) {
    let verdict = ask(Request::Verify, text);
    assert_eq!(verdict.kind, AnswerKind::Refused, "{text}");
    assert!(causes(&verdict.text)[0].contains(cause), "{text}\n{}", verdict.text);
}

#[test]
fn only_real_days_are_read() {
    for day in ["2024-02-29", "2000-02-29", "0001-01-01", "9999-12-31"] {
        assert_eq!(Day::named(day).unwrap().to_string(), day);
    }
    for day in [
        "2026-02-29",
        "1900-02-29",
        "2026-04-31",
        "2026-13-01",
        "2026-01-00",
        "2026-1-01",
        "12026-01-01",
    ] {
        assert_eq!(Day::named(day), None, "{day}");
    }
}

#[test]
fn a_card_is_verified_wherever_it_stands_and_the_compiler_tells_its_score() {
    let card = card(DAY, &WIN.swaps);
    for text in [card.clone(), format!("Look:\r\n> {}\r\nBeat that!", card.replace('\n', "\r\n> "))]
    {
        let verdict = ask(Request::Verify, &text).text;
        assert!(verdict.contains(&format!("> score: {}\n", WIN.score)), "{verdict}");
        assert!(
            verdict.contains("> status: won")
                && verdict.contains(DAY)
                && !verdict.contains("999999")
        );
    }
    is_verified(&shared());
}

#[test]
fn a_card_that_wins_nothing_or_is_damaged_is_refused() {
    is_refused(&card(DAY, &WIN.swaps[..1]), "do not win");
    is_refused(&card(OTHER_DAY, &WIN.swaps), "cannot be made");
    let card = card(DAY, &WIN.swaps);
    is_refused(&card[..card.len() - 2], "3:1 this proof is damaged");
}

#[test]
fn a_shared_text_can_be_watched() {
    let mut piece = ask(Request::Replay, &shared().replace("claim: ", "claim: 1"));
    while let (Some(last), keys @ [_, ..]) = (piece.cascade.last(), &piece.unplayed[..]) {
        let rest = last.text.clone() + &files::input_lines(keys.iter());
        piece = crate::ask(Request::Replay, &rest);
    }
    assert_eq!(piece.cascade.last().unwrap().position.score, WIN.score);
}

#[test]
fn a_changed_shared_text_is_refused() {
    let (text, first) = (shared(), WIN.swaps[0].as_str());
    is_refused(&text.replace("claim: ", "claim: 1"), "claims a score of 1");
    is_refused(
        &text.replace(DAY, OTHER_DAY),
        &format!("cannot be made on the level of {OTHER_DAY}"),
    );
    is_refused(
        &text.replacen(first, &format!("a1-c3 {first}"), 1),
        "the swap a1-c3 cannot be made",
    );
    is_refused(&text.replacen(first, "a1-z26", 1), "the swap a1-z26 cannot be made");
    is_refused(&text.replacen(first, "auto", 1), "3:10 `auto` is not as the game saved it");
    is_refused(&text.replace(DAY, "2026-12-32"), "2:10 `2026-12-32` is not as");
    is_refused(text.split("> claim").next().unwrap(), "cut short");
    is_verified(&format!("{text}Thanks for your input: it helped"));
}

#[test]
fn a_daily_recording_must_begin_with_that_days_level() {
    let text = recording();
    is_verified(&text);
    is_refused(
        &text.replace(DAY, OTHER_DAY),
        &format!("does not begin with the board of {OTHER_DAY}"),
    );
    is_refused(&text.replace(DAY, "2026-02-30"), "names no day");
    // These change nothing of the score, so only the day's own level can show them up.
    is_refused(
        &text.replace("> stars: ", "> stars: 0 0 0 // "),
        "does not begin with the moves, seed and goals",
    );
    let unplayed = files::recording(&WIN.opening.replacen(" R ", " R~", 1), [].into_iter(), 0);
    is_refused(&unplayed, "does not begin with the board");
}
