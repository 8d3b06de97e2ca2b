//! Whatever the order of keys, builds, edits, undos and quits, what is stored is exactly the best of
//! the unchanged games that the player finished.
//!
//! The test tells which games count from their frames alone. An edit leaves its word in the tip,
//! and on a level with `bot` for a tip the bot always makes the first swap.

use std::collections::BTreeMap;

use super::*;
use crate::app::event::Action;
use crate::engine::rules::{Game as Rules, deal};
use crate::engine::{Mode, Random, Size, State, draw};

/// Stars and score, by id.
type Bests = BTreeMap<String, (u64, u64)>;

fn tiny_level(seed: u64) -> String {
    let board = State::of(deal(Size::new(5, 5).unwrap(), crate::engine::Rules::Saga, seed));
    let board = draw::frame(&Rules::new(&board)).as_str().replace("moves: 30", "moves: 3");
    let tip = if seed.is_multiple_of(3) { "bot" } else { "yours" };
    format!("{board}> goal: score 300\n> stars: 1 3500 7000\n> finale: on\n> tip: {tip}\n")
}

/// What the game in `frame` earns once it is at rest.
fn earned(frame: &str) -> Option<(GameId, u64, u64)> {
    let game = playback::play(frame, "settle").ok()?;
    let (position, ending) = (game.position(), game.phase().ending());
    let is_dealt = |mode: Mode| position.mode == mode && position.board.size() == mode.deal(0).size;
    let (id, stars) = match game.notes.tip.as_str() {
        "yours" => (GameId::claimed(&game.notes)?, ending?.stars()?),
        "" if is_dealt(Mode::Counted) => (GameId::Dealt(Mode::Counted), ending.map(|_| 0)?),
        "" if is_dealt(Mode::Endless) && position.score > 0 => (GameId::Dealt(Mode::Endless), 0),
        _ => return None,
    };
    Some((id, stars, position.score))
}

struct RandomPlayer {
    bench: Bench,
    random: Random,
    wanted: Bests,
    /// Where the keys lead that are on their way.
    typed: Option<String>,
}

impl RandomPlayer {
    fn expect(&mut self, frame: &str) {
        if let Some((id, stars, score)) = earned(frame) {
            let best = self.wanted.entry(id.to_string()).or_default();
            *best = (best.0.max(stars), best.1.max(score));
        }
    }

    /// After each event.
    fn look(&mut self) {
        let game = self.bench.game();
        let is_swap = |(it, _): &(Action, _)| matches!(it, Action::Key(Input::Key(Key::Swap(_))));
        let is_played = !game.waiting.iter().any(is_swap) && !game.pipeline.may_swap();
        let is_shown =
            matches!(game.pipeline.base(), pipeline::Base::Built(_)) && !game.is_watching();
        let shown = is_shown.then(|| self.bench.shown());
        for frame in self.typed.take_if(|_| is_played).into_iter().chain(shown) {
            self.expect(&frame);
        }
    }

    fn control(&mut self, control: Control) {
        self.bench.control(control);
        self.look();
    }

    fn build(&mut self) {
        let Some(order) = self.bench.order.as_ref() else { return };
        let plays_keys = match self.bench.game().pipeline.build() {
            Some(pipeline::Build::Prefetch(prefetch)) => prefetch.text.contains("> input:"),
            build => matches!(build, Some(pipeline::Build::Keys(_))),
        };
        if plays_keys && !self.bench.game().is_watching() {
            self.expect(&answer(order).text);
        }
        self.bench.finish_build();
        self.look();
    }

    fn swap(&mut self) {
        let mut at = self.bench.shown();
        if !self.bench.game().is_current() || self.bench.model.page != Page::Board {
            return self.control(Control::ESCAPE);
        } else if at.contains("> tip: bot") && at.contains("> moves: 3\n") {
            return self.control(Control::Key(Input::Auto));
        }
        let most = if at.contains("> rules: saga") { 3 } else { 30 };
        for _ in 0..=self.random.below(most) {
            let swaps = swaps_of(&at);
            let Some(swap) = swaps.get(self.random.below(swaps.len().max(1))) else { break };
            at = frame(&at, &swap.to_string());
            self.typed = Some(at.clone()).filter(|_| !self.bench.game().is_watching());
            self.control(Control::Key(Input::Key(Key::Swap(*swap))));
            if self.bench.model.page != Page::Board {
                return self.typed = None;
            }
        }
    }

    /// The disk does all but at most so many of its tasks.
    fn write_all_but(&mut self, left: usize) {
        while let Some(task) =
            self.bench.backlog.as_mut().filter(|it| it.len() > left).and_then(|it| it.pop_front())
        {
            self.bench.run(task);
        }
    }

    fn edit(&mut self, change: bool) {
        let mut text = self.bench.file.clone() + "\n";
        if change && !text.contains("> input:") {
            let kept =
                text.lines().filter(|it| !it.starts_with("> tip:") && !it.starts_with("> seed:"));
            text = format!(
                "{}\n> tip: edited\n> seed: {}\n",
                Vec::from_iter(kept).join("\n"),
                self.random.seed
            );
        }
        self.typed = None;
        self.bench.edit(&text);
        self.look();
    }

    /// A kill may come at any point after a result has reached the disk.
    fn relaunch(&mut self, kill: bool) {
        let typed = self.typed.take();
        if !kill {
            self.typed = typed;
            self.control(Control::Quit);
            while !self.bench.exited {
                self.build();
            }
        }
        let backlog = self.bench.backlog.as_ref().unwrap();
        let after_wins =
            backlog.iter().rev().take_while(|it| !matches!(it, DiskTask::Win(_))).count();
        let lost = if kill { self.random.below(after_wins + 1) } else { 0 };
        self.write_all_but(lost);
        self.bench = self.bench.relaunched();
        (self.bench.backlog, self.typed) = (Some(VecDeque::new()), None);
        let Show::Game(game) = &mut self.bench.model.show else { unreachable!() };
        game.seed = self.random.seed;
        self.build();
    }

    /// The game is left before its keys are built. Only an undo takes them back.
    fn lose_patience(&mut self) {
        let delays = |(action, _): &(Action, _)| {
            matches!(action, Action::Go(Destination::HistoryStep(_) | Destination::Watch))
        };
        self.typed.take_if(|_| self.bench.game().waiting.iter().any(delays));
        self.bench.wait(800);
        self.look();
        while self.bench.game().history.left_unplayed().is_some() {
            self.build();
        }
    }

    fn act(&mut self) {
        let menu = |item: page::MenuItem| {
            vec![Control::Menu, Control::Choose(item.index()), Control::SPACE]
        };
        let place = Level::all().len() + 1 + self.random.below(4);
        let controls = match self.random.below(24) {
            0..7 => return self.swap(),
            7..12 => return (0..=self.random.below(3)).for_each(|_| self.build()),
            12 | 13 => return self.edit(self.random.seed.is_multiple_of(3)),
            14 => return self.relaunch(self.random.seed.is_multiple_of(2)),
            15 => return self.lose_patience(),
            16 => vec![UNDO],
            17 => vec![[REDO, Control::Key(Input::Hint)][self.random.below(2)].clone()],
            18 => vec![Control::ONWARD, Control::YES],
            19 => vec![Control::Go(Destination::Restart)],
            20 => menu(
                [
                    page::MenuItem::Dealt(Mode::Counted),
                    page::MenuItem::Dealt(Mode::Endless),
                    page::MenuItem::Watch,
                ][self.random.below(3)],
            ),
            _ => vec![Control::Levels, Control::Choose(place), Control::SPACE, Control::SPACE],
        };
        controls.into_iter().for_each(|control| self.control(control));
    }
}

#[test]
fn what_is_stored_is_exactly_the_best_of_the_unchanged_games_that_were_finished() {
    let mut kinds = BTreeMap::<String, usize>::new();
    for seed in 0..40 {
        let levels =
            Vec::from_iter((0..4).map(|it| (format!("{it}.txt"), tiny_level(4 * seed + it))));
        let mut bench =
            Bench::new(&format!("{SMALL}> tip: edited\n"), BOTH_WAYS[seed as usize % 2]);
        bench.set_own_levels(&Vec::from_iter(levels.iter().map(|(name, text)| (&**name, &**text))));
        bench.backlog = Some(VecDeque::new());
        let mut player =
            RandomPlayer { bench, random: Random { seed }, wanted: Bests::new(), typed: None };
        for step in 0..80 {
            player.act();
            let left = player.random.below(3);
            player.write_all_but(left);
            let mut stored = player.bench.stored.clone();
            for task in player.bench.backlog.iter().flatten() {
                if let DiskTask::Win(win) = task {
                    stored.enter(win);
                }
            }
            let stored =
                stored.wins().map(|it| (it.id.to_string(), (it.best.stars, it.best.score)));
            assert_eq!(Bests::from_iter(stored), player.wanted, "seed {seed}, step {step}");
        }
        player.wanted.keys().for_each(|id| *kinds.entry(id[..3].into()).or_default() += 1);
    }
    assert!(kinds.len() == 3 && kinds["own"] > 10, "too few games were finished: {kinds:?}");
}
