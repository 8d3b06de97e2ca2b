//! A player keeps all that they earn, and nothing else counts.

use super::*;
use crate::engine::Mode;
use crate::levels::OPENING;
use crate::save::Help;

const FIRST: GameId = GameId::Level(1);
const CLASSIC: GameId = GameId::Dealt(Mode::Counted);
const RESTART: Control = Control::Go(Destination::Restart);

impl Bench {
    fn best(&self, id: GameId) -> Option<(u64, u64, bool)> {
        self.stored.best(id).map(|best| (best.stars, best.score, best.helped))
    }

    pub(super) fn dealt(mode: Mode) -> Self {
        let mut bench = Self::new(OPENING, Request::Reel);
        bench.press(&[Control::Menu, Control::Choose(page::MenuItem::Dealt(mode).index())]);
        bench
    }

    /// Makes the first legal swap so many times, and returns the score that the last will reach.
    pub(super) fn swap(&mut self, times: usize) -> u64 {
        (0..times).for_each(|_| self.play(&swaps_of(&self.shown())[0].to_string()));
        playback::play(&self.shown(), "settle").unwrap().position().score
    }
}

#[test]
fn a_win_is_stored_with_its_last_swap_and_n_leads_on_from_there() {
    let third = Control::Go(Destination::Level(Level::all()[2].clone()));
    for request in BOTH_WAYS {
        for (away, next) in [(Control::ONWARD, 2), (RESTART, 1), (third.clone(), 3)] {
            let mut bench = Bench::new(level(1), request);
            bench.keys("a4-b4 d3-d4 e3-e4");
            bench.press(&[away]);
            assert_eq!((bench.best(FIRST), &*bench.file), (Some((3, 53_440, false)), level(next)));
        }
    }
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play("a4-b4 d3-d4 settle");
    bench.keys("e3-e4");
    assert!(bench.model.show.reel().frame().is_moving());
    assert_eq!(bench.best(FIRST), Some((3, 53_440, false)), "it waited for a build");
}

#[test]
fn help_that_is_asked_for_after_the_last_swap_marks_nothing() {
    for key in ["hint", "auto"] {
        let mut bench = Bench::new(level(1), Request::Reel);
        bench.keys(&format!("a4-b4 d3-d4 e3-e4 {key}"));
        bench.finish_builds();
        assert_eq!(bench.best(FIRST), Some((3, 53_440, false)));
    }
}

#[test]
fn a_classic_game_counts_at_its_last_swap_and_an_endless_one_at_each() {
    let mut bench = Bench::dealt(Mode::Counted);
    bench.swap(29);
    assert_eq!(bench.best(CLASSIC), None);
    let score = bench.swap(1);
    assert_eq!(bench.best(CLASSIC), Some((0, score, false)));
    assert_eq!(bench.model.best_so_far(Mode::Counted), None, "the panel gives the cascade away");

    let mut bench = Bench::dealt(Mode::Endless);
    let score = bench.swap(2);
    assert_eq!(bench.best(GameId::Dealt(Mode::Endless)), Some((0, score, false)));
}

#[test]
fn a_changed_level_plays_on_and_says_that_it_earns_nothing() {
    let more_moves = level(1).replace("moves: 19", "moves: 999");
    for (text, keys, why) in [
        (more_moves.clone(), FIRST_SOLUTION, Unearned::Changed),
        (more_moves.replace("> id: saga-01\n", ""), FIRST_SOLUTION, Unearned::Custom),
        (format!("{TINY}> id: saga-30"), "b2-b1 settle", Unearned::Changed),
        (level(1).replace("solution:", "claim: 53440\n> input:"), "settle", Unearned::Changed),
    ] {
        let (launched, mut edited) =
            (Bench::new(&text, Request::Reel), Bench::new(level(1), Request::Reel));
        edited.edit(&text);
        for mut bench in [launched, edited] {
            assert_eq!(bench.model.unearned(), Some(why), "{text}");
            bench.play(keys);
            assert!(bench.model.show.reel().frame().stars().is_some() && bench.stored.is_empty());
        }
    }
}

#[test]
fn a_typed_grid_sets_no_high_score_but_a_deal_that_is_typed_back_does() {
    let mut bench = Bench::dealt(Mode::Counted);
    let deal = bench.file.clone();
    bench.edit(&deal.replace("> seed: ", "> seed: 7 // "));
    bench.finish_builds();
    bench.swap(30);
    assert_eq!((bench.model.unearned(), bench.best(CLASSIC)), (Some(Unearned::Changed), None));
    bench.edit(&deal);
    bench.finish_builds();
    let score = bench.swap(30);
    assert_eq!(bench.best(CLASSIC), Some((0, score, false)));
}

#[test]
fn a_save_that_changes_nothing_changes_no_mark() {
    let saves: [fn(&str) -> String; 3] = [
        |it| format!("{it}\n"),
        |it| it.replace('\n', " // mine\r\n"),
        |it| it.replace("Swap two", "Trade two"),
    ];
    for (keys, help) in [
        ("a4-b4", Help::None),
        ("hint a4-b4 tick", Help::Some),
        ("auto", Help::Bot),
        ("hint", Help::Some),
    ] {
        for (save, while_it_runs) in saves.into_iter().zip([true, false, true]) {
            let mut bench = Bench::new(level(1), Request::Reel);
            bench.keys(keys);
            bench.finish_builds();
            match while_it_runs {
                true => bench.edit(&save(&bench.file)),
                false => {
                    bench.file = save(&bench.file);
                    bench = bench.relaunched();
                }
            }
            let record = bench.model.record().unwrap();
            assert_eq!((record.help, &*record.opening), (help, level(1)), "{keys}");
        }
    }
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play(&format!("{}settle", "auto ".repeat(12)));
    bench.edit(&format!("{}\n", bench.file));
    bench.finish_builds();
    assert!(bench.model.show.reel().frame().stars().is_some() && bench.stored.is_empty());
}

#[test]
fn saving_an_earlier_frame_and_playing_otherwise_is_an_undo() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play("a4-b4 settle");
    let earlier = bench.file.clone();
    bench.play(
        &swaps_of(&earlier).into_iter().find(|it| it.to_string() != "d3-d4").unwrap().to_string(),
    );
    bench.edit(&earlier);
    bench.play("d3-d4 e3-e4");
    assert_eq!(bench.best(FIRST), Some((3, 53_440, true)));
}

#[test]
fn help_outlasts_undo_and_a_launch_but_not_a_restart() {
    for (key, help) in [("a4-b4", Help::Some), ("auto", Help::Bot)] {
        let mut bench = Bench::new(level(1), Request::Reel);
        bench.play(key);
        bench.press(&[UNDO]);
        bench = bench.relaunched();
        assert_eq!(bench.model.record().unwrap().help, help);
        bench.press(&[RESTART]);
        bench.play(FIRST_SOLUTION);
        assert_eq!(bench.best(FIRST), Some((3, 53_440, false)));
    }
}

#[test]
fn a_result_is_cleared_only_by_y_and_does_not_come_back() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play(FIRST_SOLUTION);
    bench.press(&[Control::Levels, Control::Choose(1), Control::Clear, Control::Clear]);
    assert!(bench.best(FIRST).is_some());
    bench.press(&[Control::Clear, Control::YES, Control::ESCAPE, UNDO, REDO]);
    bench = bench.relaunched();
    bench.play("settle");
    assert!(bench.stored.is_empty() && bench.model.progress.is_empty());
}

#[test]
fn a_winning_swap_that_is_undone_and_made_again_earns_again() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play(FIRST_SOLUTION);
    bench.stored.clear(FIRST);
    bench.press(&[UNDO]);
    bench.play("e3-e4");
    assert_eq!(bench.best(FIRST), Some((3, 53_440, true)));
}

#[test]
fn a_swap_that_is_taken_back_by_restoring_the_file_is_help() {
    for detour in [&[][..], &[RESTART, UNDO]] {
        let mut bench = Bench::new(level(1), Request::Reel);
        bench.play("a4-b4 settle");
        let copy = bench.file.clone();
        let other = swaps_of(&copy).into_iter().find(|swap| swap.to_string() != "d3-d4");
        bench.play(&other.unwrap().to_string());
        bench.edit(&copy);
        bench.finish_builds();
        bench.press(detour);
        bench.play("d3-d4 e3-e4");
        assert_eq!(bench.best(FIRST), Some((3, 53_440, true)));
    }
}

#[test]
fn skipping_the_finale_leaves_a_warning_on_screen() {
    let mut bench = Bench::new(level(1), Request::Reel);
    bench.play("a4-b4 d3-d4 e3-e4");
    bench.send(AppEvent::Warning("cannot write progress.json".into()));
    bench.play("space");
    assert_eq!(bench.model.warnings.len(), 1);
}
