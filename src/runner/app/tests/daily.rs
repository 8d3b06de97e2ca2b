//! The daily level. The tests say what day it is, and stand in for the generator.

use jiff::civil::date;

use super::*;
use crate::levels::OPENING;
use crate::wire::daily_proof::DailyProof;

const TODAY: Date = date(2026, 12, 25);

/// Without a finale, so that one reel holds the whole of its last swap.
fn level_of(day: Date) -> String {
    Level::all()[0].text.replace("saga-01", &format!("daily-{day}")).replace("> finale: on\n", "")
}

fn proved_swaps(card: &str) -> String {
    Vec::from_iter(DailyProof::find(card).unwrap().swaps.iter().map(Swap::to_string)).join(" ")
}

impl Bench {
    pub fn at_the_title(request: Request) -> Self {
        let mut bench = Self::new(OPENING, request);
        bench.send(AppEvent::Date(TODAY));
        bench.control(Control::Menu);
        bench
    }

    pub fn finish_making(&mut self) {
        let day = self.making.take().expect("a level is being made");
        self.send(AppEvent::Made(day, Ok(Level::daily(day, level_of(day)).unwrap())));
        self.finish_builds();
    }

    pub fn playing_today(request: Request) -> Self {
        let mut bench = Self::at_the_title(request);
        bench.finish_making();
        let daily = Control::Choose(page::MenuItem::Daily.index());
        bench.press(&[daily, Control::SPACE, Control::SPACE]);
        bench
    }

    fn chosen_day(&self) -> Date {
        let Page::Calendar { chosen } = self.model.page else { panic!("{:?}", self.model.page) };
        chosen
    }
}

#[test]
fn todays_level_is_made_once_behind_the_title_while_play_goes_on() {
    let mut bench = Bench::new(OPENING, Request::Reel);
    bench.send(AppEvent::Date(TODAY));
    assert_eq!(bench.making, None, "no title, so no search");
    bench.press(&[Control::Menu, Control::ESCAPE]);
    bench.play("e4-e3 settle");
    assert_eq!((bench.making, bench.shown()), (Some(TODAY), frame(OPENING, "e4-e3 settle")));
    bench.finish_making();
    bench.control(Control::Menu);
    assert_eq!(bench.making, None);
    bench.send(AppEvent::Date(date(2026, 12, 26)));
    assert_eq!(bench.making, Some(date(2026, 12, 26)));
    bench.control(Control::Quit);
    assert!(bench.exited, "quitting waits for no search");
}

#[test]
fn a_day_that_is_asked_for_starts_when_it_is_made_unless_the_player_has_moved_on() {
    let earlier = date(2026, 12, 3);
    for stays in [true, false] {
        let mut bench = Bench::at_the_title(Request::Reel);
        bench.press(&[Control::Daily, Control::Day(earlier), Control::Day(earlier)]);
        bench.finish_making();
        assert_eq!((bench.making, bench.chosen_day()), (Some(earlier), earlier));
        if !stays {
            bench.keys("left right");
        }
        bench.finish_making();
        assert_eq!(bench.file, if stays { level_of(earlier) } else { OPENING.into() });
    }
}

#[test]
fn a_failure_to_make_it_is_tried_again_only_when_asked() {
    let mut bench = Bench::at_the_title(Request::Reel);
    bench.press(&[Control::Daily, Control::SPACE]);
    bench.making = None;
    bench.send(AppEvent::Made(TODAY, Err(anyhow!("out of order"))));
    bench.press(&[Control::ESCAPE, Control::Daily]);
    assert!(bench.making.is_none() && bench.model.maker.failed.is_some());
    bench.control(Control::SPACE);
    bench.finish_making();
    assert_eq!(bench.file, level_of(TODAY));
}

#[test]
fn the_calendar_goes_by_days_weeks_and_months_up_to_today() {
    let mut bench = Bench::at_the_title(Request::Reel);
    bench.control(Control::Daily);
    for (keys, wanted) in [("right down", TODAY), ("up left", date(2026, 12, 17))] {
        bench.keys(keys);
        assert_eq!(bench.chosen_day(), wanted);
    }
    bench.control(Control::Scroll(crate::engine::Direction::Up));
    assert_eq!(bench.chosen_day(), date(2026, 11, 17));
}

#[test]
fn a_win_offers_the_line_that_won_before_its_last_swap_is_built() {
    for request in BOTH_WAYS {
        let mut bench = Bench::playing_today(request);
        bench.play("d3-d4 settle");
        bench.press(&[UNDO]);
        bench.play("a1-a2 a4-b4 d3-d4 settle e3");
        bench.keys("e3-e4 settle");
        if request == Request::Play {
            bench.finish_builds();
        }
        let score = bench.model.show.reel().frame().position.score;
        let stars = bench.stars(GameId::Daily(TODAY)).unwrap();
        let wanted = bench.model.share.as_ref().unwrap().to_string();
        let tally = format!("\n{} {score} points in 3 moves\n", "⭐".repeat(stars as usize));
        assert!(wanted.contains(&tally) && wanted.contains("\nStreak 1, with help\n"), "{wanted}");
        assert_eq!(proved_swaps(&wanted), "a4-b4 d3-d4 e3-e4");
        assert!(frame(&level_of(TODAY), FIRST_SOLUTION).contains(&format!("score: {score}\n")));
        bench.press(&[Control::SPACE]);
        assert_eq!(
            (bench.model.page, bench.wins),
            (Page::Share { day: TODAY, is_copied: false }, 1)
        );
        bench.press(&[Control::Share]);
        assert_eq!(bench.handed_over, [wanted.as_str()]);

        bench.model.share = None;
        bench.press(&[Control::SPACE, Control::Share]);
        assert_eq!(bench.model.share.as_ref().unwrap().to_string(), wanted);
    }
}

#[test]
fn a_win_is_practice_before_its_day_and_in_the_streak_only_on_it_or_the_next() {
    for (day, streak) in [(24, 0), (25, 1), (26, 1), (27, 0)] {
        let mut bench = Bench::playing_today(Request::Reel);
        bench.send(AppEvent::Date(date(2026, 12, day)));
        bench.play(FIRST_SOLUTION);
        assert_eq!(bench.stars(GameId::Daily(TODAY)).is_some(), day > 24);
        assert_eq!(bench.model.unearned(), (day == 24).then_some(Unearned::Early));
        assert_eq!(bench.model.progress.streak(TODAY), streak, "{day}");
    }
}

#[test]
fn a_win_that_is_left_in_its_last_cascade_has_its_streak_and_its_lines() {
    for away in [Control::Quit, Control::Go(Destination::Restart)] {
        let mut bench = Bench::playing_today(Request::Reel);
        bench.play("a4-b4 d3-d4 settle");
        bench.keys("e3-e4");
        bench.control(away);
        assert_eq!(bench.stored.streak(TODAY), 1);
        assert_eq!(proved_swaps(&bench.model.share.unwrap().to_string()), "a4-b4 d3-d4 e3-e4");
    }
}

#[test]
fn a_days_game_that_was_put_by_is_offered_again_the_day_after() {
    let mut bench = Bench::playing_today(Request::Reel);
    bench.play("a4-b4 settle");
    let left = bench.shown();
    bench.press(&[Control::Levels, Control::SPACE]);
    bench.send(AppEvent::Date(TODAY.tomorrow().unwrap()));
    bench.press(&[Control::Daily, Control::SPACE, Control::SPACE]);
    assert_eq!((bench.model.page, bench.shown()), (Page::Board, left));
}

#[test]
fn neither_the_bots_win_nor_one_on_an_edited_board_counts_or_is_shared() {
    for by_the_bot in [true, false] {
        let mut bench = Bench::playing_today(Request::Reel);
        if by_the_bot {
            bench.play(&format!("{}settle", "auto ".repeat(12)));
        } else {
            bench.edit(&level_of(TODAY).replace("moves: 19", "moves: 99"));
            bench.play(FIRST_SOLUTION);
        }
        assert!(bench.model.show.reel().frame().stars().is_some());
        bench.press(&[Control::Share]);
        assert!(bench.model.progress.is_empty() && bench.model.share.is_none());
    }
}

#[test]
fn a_pasted_card_is_verified_from_any_page_and_leaves_the_game_as_it_is() {
    let mut bench = Bench::playing_today(Request::Reel);
    bench.play(FIRST_SOLUTION);
    let card = bench.model.share.as_ref().unwrap().to_string();
    for page in [Control::ESCAPE, Control::Menu, Control::Daily] {
        let mut bench = Bench::new(OPENING, Request::Reel);
        bench.press(&[page, Control::Paste(card.clone())]);
        assert_eq!((bench.model.page, &bench.handed_over), (Page::Verdict, &vec![card.clone()]));
        bench.send(AppEvent::Verified("an earlier card".into(), Ok("wrong".into())));
        bench.send(AppEvent::Verified(card.clone(), Ok("won".into())));
        assert_eq!(bench.model.pasted, Some((card.clone(), Some(Ok("won".into())))));
        assert_eq!(bench.shown(), frame(OPENING, "show"));
    }
}
