//! The loop's one step.

use std::time::{Duration, Instant};

use super::event::Action;
use super::hands::Hands;
use super::page::Outcome;
use super::{Control, Effect, Event, Game, Life, Model, Page, Show};
use crate::engine::Status;
use crate::save::{Chore, Report};
use crate::wait::Wait;

/// How long the last step of a game is seen before its result covers it.
const LAST_LOOK: Duration = Duration::from_millis(650);

pub fn update(model: &mut Model, event: Event) -> Vec<Effect> {
    let mut effects = Vec::new();
    let was_cancelled = model.game().is_some_and(|game| cancels_build(game, model.life));
    match (event, &mut model.show) {
        (Event::Time(now), _) => pass_time(model, now),
        (Event::Date(today), _) => model.today = today,
        (Event::Control(asked), _) => effects.extend(control(model, asked)),
        (Event::Warning(warning), _) => model.warnings.push(warning),
        (Event::Disk(Report::Progress(progress)), _) => model.progress = progress,
        (Event::Disk(Report::Shelf(shelf)), _) => model.restock(shelf),
        (Event::Made(day, level), _) => model.made(day, level),
        (Event::Making(wait), _) => model.maker.making.iter_mut().for_each(|it| it.1 = wait),
        (Event::Disk(Report::Edited(edit)), Show::Game(game)) => {
            game.edited(edit);
            (model.page, model.home) = (Page::Board, Page::Board);
        }
        (Event::Built(result, took), Show::Game(game)) => {
            game.built(result, took);
            if game.failure.is_some() {
                model.quit();
            }
        }
        (Event::Waiting(Wait::Compiler), Show::Game(game))
            if game.activity.wait == Wait::LongCascade => {}
        (Event::Waiting(wait), Show::Game(game)) => game.activity.wait = wait,
        (Event::Built(result, _), Show::Replay(replay)) => replay.built(result),
        (Event::Disk(_) | Event::Waiting(_), Show::Replay(_)) => {}
    }

    effects.extend(model.tend_days());
    let (onward, still) = (model.onward(), model.is_still());
    let may_leave = match &mut model.show {
        Show::Game(game) => {
            (game.hands, game.onward) = (Hands::of(model.settings), onward);
            carry_on(game, model.life, model.now)
        }
        Show::Replay(replay) => {
            effects.extend(replay.begin_build(still).map(Effect::Build));
            if replay.failure.is_some() {
                model.quit();
            }
            true
        }
    };
    let new_best = model.count_win(&mut effects);
    if let Show::Game(game) = &mut model.show {
        effects.append(&mut game.effects);
        if cancels_build(game, model.life) && !was_cancelled {
            effects.push(Effect::Cancel);
        }
    }
    watch_the_board(model, new_best);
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
    game.pipeline.is_build_abandoned() && !is_useful
}

/// Takes the actions whose turn has come, and starts the next build. Says whether the game can now
/// be left, if that is wished.
fn carry_on(game: &mut Game, life: Life, now: Instant) -> bool {
    game.take_actions(now, false);
    match life {
        Life::Alive => game.order_build(false, now),
        Life::Suspending => {
            game.pipeline.abandon_build();
            return !game.pipeline.is_building();
        }
        Life::Quitting(until) => {
            while game.pipeline.is_current() && game.commit() {
                game.take_actions(now, false);
            }
            if until <= now || game.is_current() || game.is_at_rest() {
                game.take_actions(now, true);
                game.commit();
                return true;
            }
            game.order_build(true, now);
        }
    }
    false
}

/// Starts the motion of a new frame, and the result of a game that it ends.
fn watch_the_board(model: &mut Model, new_best: bool) {
    let (bounced, played) = match &mut model.show {
        Show::Game(game) => (game.bounced.take(), game.played),
        Show::Replay(_) => (None, false),
    };
    let frame = model.show.reel().frame();
    if model.clock.watch(frame, model.now) {
        model.stirred = model.now;
        model.motion.watch(frame, model.clock.fallen, model.now);
        if let Status::Over(ending) = frame.status
            && played
            && model.page == Page::Board
            && !model.settings.plain
        {
            let look = if model.is_animated() { model.slowness() } else { 0.0 };
            let since = model.now + LAST_LOOK.mul_f32(look);
            model.page = Page::Result(Outcome { ending, since, new_best });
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

fn control(model: &mut Model, control: Control) -> Vec<Effect> {
    model.stirred = model.now;
    if control == Control::Quit {
        model.quit();
    } else if let Life::Quitting(_) = model.life {
        // A game that is ending takes no more controls.
    } else if control == Control::Suspend {
        model.life = Life::Suspending;
    } else {
        let was_on_map = matches!(model.page, Page::Map { .. });
        let mut effects = Vec::from_iter(model.obey(control));
        if !was_on_map && matches!(model.page, Page::Map { .. }) {
            effects.push(Effect::Disk(Chore::Browse));
        }
        return effects;
    }
    Vec::new()
}
