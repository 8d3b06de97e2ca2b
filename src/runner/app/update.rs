//! The loop's one step.

use std::time::{Duration, Instant};

use super::event::Action;
use super::input::SwapStyle;
use super::page::GameOver;
use super::pipeline::Build;
use super::{Control, Destination, Effect, Event, Game, Life, Model, Page, Show};
use crate::save::Report;
use crate::wait::Wait;

/// How long the last step of a game is seen before its result covers it.
const LAST_LOOK: Duration = Duration::from_millis(650);

pub fn update(model: &mut Model, event: Event) -> Vec<Effect> {
    let was_cancelled = model.game().is_some_and(|game| cancels_build(game, model.life));
    match (event, &mut model.show) {
        (Event::Time(now), _) => pass_time(model, now),
        (Event::Date(today), _) => model.today = today,
        (Event::Control(asked), _) => control(model, asked),
        (Event::Warning(warning), _) => model.warnings.push(warning),
        (Event::Disk(Report::Progress(progress)), _) => model.progress = progress,
        (Event::Disk(Report::Catalog(catalog)), _) => model.take_catalog(catalog),
        (Event::Made(day, level), _) => model.made(day, level),
        (Event::Making(wait), _) => model.maker.making.iter_mut().for_each(|it| it.1 = wait),
        (Event::Disk(Report::Edited(edit)), Show::Game(game)) => {
            game.edited(edit, &model.catalog);
            (model.page, model.home) = (Page::Board, Page::Board);
        }
        (Event::Built(result, took), Show::Game(game)) => {
            game.built(result, took);
            if game.failure.is_some() {
                model.life = Life::Quitting(model.now);
            }
        }
        (Event::Waiting(Wait::Compiler), Show::Game(game))
            if game.activity.wait == Wait::LongCascade => {}
        (Event::Waiting(wait), Show::Game(game)) => game.activity.wait = wait,
        (Event::Built(result, _), Show::Replay(replay)) => replay.built(result),
        (Event::Disk(_) | Event::Waiting(_), Show::Replay(_)) => {}
    }

    let making = model.make_days();
    let may_leave = carry_on(model);
    // Results go to the disk before all else.
    let mut effects = Vec::from_iter(model.effects.drain(..).chain(making));
    if let Show::Game(game) = &mut model.show {
        effects.append(&mut game.effects);
        if cancels_build(game, model.life) && !was_cancelled {
            effects.push(Effect::Cancel);
        }
    }
    watch_the_board(model);
    match model.life {
        Life::Suspending if may_leave => {
            model.life = Life::Alive;
            effects.push(Effect::Suspend);
        }
        Life::Quitting(_) if may_leave => effects.push(Effect::Exit),
        Life::Alive | Life::Suspending | Life::Quitting(_) => {}
    }
    effects
}

/// Whether the build under way is to be ended. One that sets the stage is left to finish while the
/// game goes on, since the next would only have to begin again.
fn cancels_build(game: &Game, life: Life) -> bool {
    let is_useful = life == Life::Alive && game.activity.wait == Wait::NewStage;
    game.pipeline.build() == Some(&Build::Abandoned) && !is_useful
}

/// Takes the actions whose turn has come, and starts the next build. Says whether the game can now
/// be left, if that is wished.
fn carry_on(model: &mut Model) -> bool {
    let (life, now, still) = (model.life, model.now, model.is_still());
    take_actions(model, false);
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
    match life {
        Life::Alive => game.order_build(false, onward, now),
        Life::Suspending => {
            game.pipeline.abandon_build();
            return game.pipeline.build().is_none();
        }
        // Taking the frame on screen for built makes room for more keys.
        Life::Quitting(_) if game.pipeline.is_current() && game.pipeline.take_as_built() => {
            game.save();
            return carry_on(model);
        }
        Life::Quitting(until) if until <= now || game.is_current() || game.is_at_rest() => {
            take_actions(model, true);
            if let Show::Game(game) = &mut model.show {
                game.pipeline.take_as_built().then(|| game.save());
                game.store();
            }
            return true;
        }
        Life::Quitting(_) => game.order_build(true, None, now),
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
        Show::Game(game) => (game.bounced.take(), game.played),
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
    if matches!(model.page, Page::Card { until: Some(until), .. } if until <= now) {
        model.page = Page::Board;
    }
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
    } else if let Life::Quitting(_) = model.life {
        // A game that is ending takes no more controls.
    } else if control == Control::Suspend {
        model.life = Life::Suspending;
    } else {
        model.obey(control);
    }
}
