//! A duel in the loop: when the rival thinks, whose swap a key makes, and what is kept.

use super::*;
use crate::engine::{DuelResult, Rival, Side};
use crate::wire::order::Ahead;

impl Bench {
    pub fn duel(rival: Rival) -> Self {
        let mut bench = Self::new(SMALL, Request::Reel);
        let item = page::MenuItem::Dealt(crate::engine::Mode::Duel);
        bench.press(&[
            Control::Menu,
            Control::Choose(item.index()),
            Control::Choose(rival as usize),
        ]);
        bench
    }

    fn turn(&self) -> Side {
        self.model.show.reel().frame().position.duel.turn
    }

    /// A swap of the board on screen that passes the turn, if there is one.
    pub fn paid_swap(&self) -> String {
        let swaps = Vec::from_iter(swaps_of(&self.shown()).iter().map(Swap::to_string));
        let is_paid = |swap: &&String| frame(&self.shown(), swap).contains("> due: turn");
        swaps.iter().find(is_paid).unwrap_or(&swaps[0]).clone()
    }

    /// Until it is the player's turn, or the duel is over.
    pub fn let_the_rival_play(&mut self) {
        while let frame = self.model.show.reel().frame()
            && (frame.is_moving() || frame.awaits_reply())
        {
            self.finish_builds();
            self.wait(2_000);
        }
        self.finish_builds();
    }

    pub fn finish_duel(&mut self) {
        while self.model.show.reel().frame().ending().is_none() {
            self.play(&self.paid_swap());
            self.let_the_rival_play();
        }
    }

    fn duels(&self, rival: Rival) -> Vec<(DuelResult, bool)> {
        let games =
            self.stored.best(GameId::Duel(rival)).into_iter().flat_map(|it| it.duels.values());
        games.map(|it| (it.result, it.helped)).collect()
    }

    fn is_thinking(&self) -> bool {
        matches!(self.game().pipeline.build(), Some(pipeline::Build::Prefetch(it)) if it.ahead == Ahead::Reply)
    }
}

#[test]
fn the_rival_thinks_behind_the_cascade_and_its_swap_is_kept_as_a_plain_one() {
    let mut bench = Bench::duel(Rival::O2);
    let (start, swap) = (bench.shown(), bench.paid_swap());
    bench.keys(&swap);
    bench.finish_build();
    assert!(bench.is_thinking() && bench.model.show.reel().frame().is_moving());
    bench.let_the_rival_play();
    let replies = bench
        .recording()
        .split("> input:")
        .map(|it| it.matches('-').count())
        .skip(1)
        .sum::<usize>()
        - 1;
    assert_eq!(bench.shown(), frame(&start, &format!("{swap} {}settle", "reply ".repeat(replies))));
    assert!(replies > 0 && bench.turn() == Side::You && !bench.recording().contains("reply"));
    assert_eq!(bench.model.unearned(), None);
}

#[test]
fn quitting_undo_and_an_edit_do_not_wait_for_the_rival() {
    let ways: [fn(&mut Bench); 3] =
        [|it| it.control(Control::Quit), |it| it.control(UNDO), |it| it.edit(SMALL)];
    for way in ways {
        let mut bench = Bench::duel(Rival::O3);
        bench.keys(&bench.paid_swap());
        bench.finish_build();
        assert!(bench.is_thinking());
        way(&mut bench);
        assert!(bench.exited || bench.cancelled);
    }
}

#[test]
fn keys_on_the_compilers_turn_make_no_swap_unless_they_are_literal_and_then_void_the_duel() {
    for plain in [false, true] {
        let mut bench = Bench::duel(Rival::O1);
        bench.model.settings.plain = plain;
        let swap = bench.paid_swap();
        let for_rival = swaps_of(&frame(&bench.shown(), &swap))[0];
        bench.play(&format!("{swap} {for_rival}"));
        assert_eq!(bench.model.unearned(), plain.then_some(Unearned::ForRival));
        assert_eq!(bench.model.show.reel().frame().awaits_reply(), !plain);
    }
}

#[test]
fn undo_goes_back_to_the_players_own_turn_and_marks_the_result() {
    let mut bench = Bench::duel(Rival::O1);
    let start = bench.model.show.reel().frame().position;
    bench.play(&bench.paid_swap());
    bench.let_the_rival_play();
    let after = bench.shown();
    bench.press(&[UNDO]);
    assert_eq!(bench.model.show.reel().frame().position, start);
    bench.press(&[REDO]);
    assert_eq!(bench.shown(), after);
    bench.finish_duel();
    assert_eq!(bench.duels(Rival::O1), [(DuelResult::Lost, true)]);
}

#[test]
fn each_deal_counts_once_and_a_friend_is_not_counted() {
    let mut bench = Bench::duel(Rival::O1);
    for (again, count) in
        [(Control::Go(Destination::Restart), 1), (Control::ONWARD, 1), (Control::Menu, 2)]
    {
        bench.finish_duel();
        assert_eq!(bench.duels(Rival::O1), vec![(DuelResult::Lost, false); count]);
        bench.press(&[again]);
    }
    let mut bench = Bench::duel(Rival::Friend);
    bench.finish_duel();
    assert!(bench.stored.is_empty() && bench.model.unearned().is_none());
}

#[test]
fn a_strict_game_asks_for_the_reply_as_a_key() {
    let start = Bench::duel(Rival::O1);
    let (swap, mut bench) = (start.paid_swap(), Bench::new(&start.shown(), Request::Play));
    bench.play(&format!("{swap} settle"));
    bench.wait(2_000);
    assert!(bench.file.ends_with("> input: reply\n"));
    bench.finish_builds();
    assert_eq!(bench.shown(), frame(&start.shown(), &format!("{swap} reply")));
    assert_eq!(bench.model.unearned(), Some(Unearned::Custom));
}
