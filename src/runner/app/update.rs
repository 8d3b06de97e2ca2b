//! The loop's one step.

use std::time::{Duration, Instant};

use super::clock::Clock;
use super::event::Action;
use super::input::SwapStyle;
use super::page::GameOver;
use super::pipeline::Build;
use super::{AppEvent, Control, CurrentGame, Destination, Effect, Model, Page, RunState, Show};
use crate::failure::describe;
use crate::save::{DiskTask, Report};
use crate::wait::Wait;

/// How long the last step of a game is seen before its result covers it.
const LAST_LOOK: Duration = Duration::from_millis(650);

pub fn update(model: &mut Model, event: AppEvent) -> Vec<Effect> {
    let was_cancelled = model.game().is_some_and(|game| cancels_build(game, model.run_state));
    match (event, &mut model.show) {
        (AppEvent::Time(now), _) => pass_time(model, now),
        (AppEvent::Date(today), _) => model.today = today,
        (AppEvent::Control(asked), _) => control(model, asked),
        (AppEvent::Warning(warning), _) => model.warnings.push(warning),
        (AppEvent::Disk(Report::Progress(progress)), _) => model.progress = progress,
        (AppEvent::Disk(Report::Catalog(catalog)), _) => model.take_catalog(catalog),
        (AppEvent::Made(day, level), _) => model.made(day, level),
        (AppEvent::Verified(text, said), _) => {
            if let Some((_, verdict)) = model.pasted.as_mut().filter(|it| it.0 == text) {
                *verdict = Some(said.map_err(|error| describe(&error)));
            }
        }
        (AppEvent::Making(wait), _) => model.maker.making.iter_mut().for_each(|it| it.1 = wait),
        (AppEvent::Disk(Report::Edited(edit)), Show::Game(game)) => {
            game.edited(edit, &model.catalog);
            (model.page, model.home) = (Page::Board, Page::Board);
        }
        (AppEvent::RulesSaved { are_edited }, Show::Game(game)) => {
            if game.take_new_rules(are_edited) {
                // Those that were made under edited rules are not on the disk.
                model.catalog.days.clear();
                model.effects.push(Effect::Disk(DiskTask::Browse));
            }
            model.maker.failed = None;
        }
        (AppEvent::Built(result, took), Show::Game(game)) => {
            let was_thinking =
                game.pipeline.reel.frame().awaits_reply() && !game.pipeline.can_reply();
            game.built(result, took);
            if was_thinking {
                // The swap is pointed out for as long, however late it comes.
                model.clock = Clock::new(game.pipeline.reel.frame(), model.now);
            }
            game.replay_without_look_ahead(&model.catalog);
            if game.failure.is_some() {
                model.run_state = RunState::Quitting(model.now);
            }
        }
        (AppEvent::Waiting(Wait::Compiler), Show::Game(game))
            if game.activity.wait == Wait::LongCascade => {}
        (AppEvent::Waiting(wait), Show::Game(game)) => game.activity.wait = wait,
        (AppEvent::Built(result, _), Show::Replay(replay)) => replay.built(result),
        (
            AppEvent::Disk(_) | AppEvent::Waiting(_) | AppEvent::RulesSaved { .. },
            Show::Replay(_),
        ) => {}
    }

    let making = model.make_days();
    let may_leave = carry_on(model);
    // Results go to the disk before all else.
    let mut effects = Vec::from_iter(model.effects.drain(..).chain(making));
    if let Show::Game(game) = &mut model.show {
        effects.append(&mut game.effects);
        if cancels_build(game, model.run_state) && !was_cancelled {
            effects.push(Effect::Cancel);
        }
    }
    watch_the_board(model);
    match model.run_state {
        RunState::Suspending if may_leave => {
            model.run_state = RunState::Running;
            effects.push(Effect::Suspend);
        }
        RunState::Quitting(_) if may_leave => effects.push(Effect::Exit),
        RunState::Running | RunState::Suspending | RunState::Quitting(_) => {}
    }
    effects
}

/// Whether the build under way is to be ended. One that sets the stage is left to finish while the
/// game goes on, since the next would only have to begin again.
fn cancels_build(game: &CurrentGame, run_state: RunState) -> bool {
    let is_useful = run_state == RunState::Running && game.activity.wait == Wait::NewStage;
    game.pipeline.build() == Some(&Build::Abandoned) && !is_useful
}

/// Takes the actions whose turn has come, and starts the next build. Says whether the game can now
/// be left, if that is wished.
fn carry_on(model: &mut Model) -> bool {
    let (run_state, now, still) = (model.run_state, model.now, model.is_still());
    take_actions(model, false);
    model.place_cursor();
    let onward = model.onward();
    let game = match &mut model.show {
        Show::Game(game) => game,
        Show::Replay(replay) => {
            model.effects.extend(replay.begin_build(still).map(Effect::Build));
            if replay.failure.is_some() {
                model.quit();
            }
            return true;
        }
    };
    match run_state {
        RunState::Running => game.order_build(false, onward, now),
        RunState::Suspending => {
            game.pipeline.abandon_build();
            return game.pipeline.build().is_none();
        }
        // Taking the frame on screen for built makes room for more keys.
        RunState::Quitting(_) if game.pipeline.is_current() && game.pipeline.take_as_built() => {
            game.save();
            return carry_on(model);
        }
        RunState::Quitting(until) if until <= now || game.is_current() || game.is_at_rest() => {
            take_actions(model, true);
            if let Show::Game(game) = &mut model.show {
                game.pipeline.take_as_built().then(|| game.save());
                game.store();
            }
            return true;
        }
        RunState::Quitting(_) => game.order_build(true, None, now),
    }
    false
}

fn take_actions(model: &mut Model, last_call: bool) {
    while let Show::Game(game) = &mut model.show {
        game.swap_style = SwapStyle::of(model.settings);
        let destination = game.take_actions(model.now, last_call);
        model.take_results();
        let (Some(destination), Show::Game(game)) = (destination, &mut model.show) else { return };
        if destination != Destination::Onward {
            game.go(destination, &model.catalog);
            continue;
        }
        // Its way goes before the actions that came after it, and a question drops those.
        let later = std::mem::take(&mut game.waiting);
        model.go_on();
        if let (Page::Board | Page::Card { .. }, Show::Game(game)) = (model.page, &mut model.show) {
            if let Some((Action::Go(destination), _)) = game.waiting.pop_front() {
                game.go(destination, &model.catalog);
            }
            game.waiting = later;
        }
    }
}

/// Starts the motion of a new frame, and the result of a game that it ends.
fn watch_the_board(model: &mut Model) {
    let (bounced, played) = match &mut model.show {
        Show::Game(game) => (game.bounced.take(), game.played && !game.is_watching()),
        Show::Replay(_) => (None, false),
    };
    let frame = model.show.reel().frame();
    if model.clock.watch(frame, model.now) {
        model.stirred = model.now;
        model.motion.watch(frame, model.clock.fallen, model.now);
        if let Some(ending) = frame.ending()
            && played
            && model.page == Page::Board
            && !model.settings.plain
        {
            let look = if model.is_animated() { model.slowness() } else { 0.0 };
            let since = model.now + LAST_LOOK.mul_f32(look);
            let new_best = model.earned.as_ref().is_some_and(|earned| earned.is_new_best());
            model.page = Page::Result(GameOver { ending, since, new_best });
        }
    }
    model.motion.refused = bounced.map(|swap| (swap, model.now)).or(model.motion.refused);
    if !model.is_animated() {
        model.motion.stop();
    }
}

fn pass_time(model: &mut Model, now: Instant) {
    model.set_time(now);
    match (model.next_unasked().filter(|(due, _)| *due <= now), &mut model.show) {
        (None, _) => {}
        (Some((_, key)), Show::Game(game)) => game.act(Action::Unasked(key), now),
        (Some(_), Show::Replay(_)) => model.advance_replay(),
    }
}

fn control(model: &mut Model, control: Control) {
    model.stirred = model.now;
    if control == Control::Quit {
        model.quit();
    } else if let RunState::Quitting(_) = model.run_state {
        // A game that is ending takes no more controls.
    } else if control == Control::Suspend {
        model.run_state = RunState::Suspending;
    } else {
        model.obey(control);
    }
}
