//! The loop's one step, and what each control does on each page.

use super::actions::PATIENCE;
use super::clock::Clock;
use super::event::Action;
use super::{Control, Destination, Effect, Event, Game, Gesture, Message, Player};
use super::{LEVELS_PER_COLUMN, Life, Model, Pace, Page, Show};
use crate::engine::read::Document;
use crate::engine::{Direction, Input, Key};
use crate::levels::Level;
use crate::save::{Chore, Contest, Report, Win};
use crate::wait::Wait;

pub fn update(model: &mut Model, event: Event) -> Vec<Effect> {
    let mut effects = Vec::new();
    let won_before =
        model.game().and_then(|game| Win::of(game.pipeline.reel.frame(), &game.history));
    let was_abandoned = model.game().is_some_and(|game| game.pipeline.is_build_abandoned());
    match (event, &mut model.show) {
        (Event::Time(now), _) => pass_time(model, now),
        (Event::Control(asked), _) => effects.extend(control(model, asked)),
        (Event::Warning(warning), _) => model.warnings.push(warning),
        (Event::Disk(Report::Progress(progress)), _) => model.progress = progress,
        (Event::Disk(Report::Edited(edit)), Show::Game(game)) => game.edited(edit),
        (Event::Built(result, took), Show::Game(game)) => game.built(result, took),
        (Event::Waiting(Wait::Compiler), Show::Game(game))
            if game.activity.wait == Wait::LongCascade => {}
        (Event::Waiting(wait), Show::Game(game)) => game.activity.wait = wait,
        (Event::Disk(_) | Event::Built(..) | Event::Waiting(_), Show::Replay(_)) => {}
    }

    let mut may_leave = true;
    if let Show::Game(game) = &mut model.show {
        may_leave = carry_on(game, model.life, model.now);
        effects.append(&mut game.effects);
        if game.pipeline.is_build_abandoned() && !was_abandoned {
            effects.push(Effect::Cancel);
        }
        // A win counts as soon as it is seen, which may be before it is built.
        if let Some(win) = Win::of(game.pipeline.reel.frame(), &game.history)
            .filter(|&win| Some(win) != won_before)
        {
            model.progress.enter(win);
            effects.push(Effect::Disk(Chore::Win(win)));
        }
    }
    model.clock.watch(model.show.reel().frame(), model.now);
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

/// Takes the actions whose turn has come, and starts the next build. Says whether the game can now
/// be left, if that is wished.
fn carry_on(game: &mut Game, life: Life, now: std::time::Instant) -> bool {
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

fn pass_time(model: &mut Model, now: std::time::Instant) {
    model.now = now;
    match (model.next_unasked().filter(|(due, _)| *due <= now), &mut model.show) {
        (None, _) => {}
        (Some((_, key)), Show::Game(game)) => game.act(Action::Unasked(key), now),
        (Some(_), Show::Replay(_)) => advance_replay(model),
    }
}

fn advance_replay(model: &mut Model) {
    if let Some(next) = model.show.reel().next_of_replay(model.still) {
        // Two frames at rest may differ in their pointer alone.
        if !model.show.reel().frame().is_moving() {
            model.clock = Clock::new(next.frame(), model.now);
        }
        model.show = Show::Replay(next);
    }
}

fn control(model: &mut Model, control: Control) -> Option<Effect> {
    if let Life::Quitting(until) = &mut model.life {
        if control == Control::Quit {
            *until = model.now;
        }
    } else if control == Control::Quit {
        model.life = Life::Quitting(model.now + PATIENCE);
    } else if control == Control::Suspend {
        model.life = Life::Suspending;
    } else {
        match model.page {
            Page::Board if model.game().is_none() => on_replay(model, control),
            Page::Help { .. } | Page::Levels { .. } if matches!(control, Control::Paste(_)) => {
                model.page = Page::Board;
                return on_board(model, control);
            }
            Page::Board => return on_board(model, control),
            Page::Help { scrolled } => on_help(model, scrolled, control),
            Page::Levels { chosen } => on_levels(model, chosen, control),
        }
    }
    None
}

fn on_board(model: &mut Model, control: Control) -> Option<Effect> {
    let Show::Game(game) = &mut model.show else { return None };
    let player = std::mem::replace(&mut game.player, Player::Person);
    if game.is_current() {
        model.warnings.clear();
    }
    match control {
        Control::Key(key) => {
            if control == Control::TICK && game.pipeline.reel.frame().is_moving() {
                model.pace = Pace::Paused;
            }
            game.act(Action::Key(key), model.now);
        }
        Control::Mouse(gesture) => game.act(Action::Mouse(gesture), model.now),
        // These two keys belong to the list of levels.
        Control::Go(Destination::Deal(..)) => {}
        Control::Go(destination) => game.act(Action::Go(destination), model.now),
        Control::Paste(text) => {
            match Document::read(&text).map(drop).map_err(|refusal| refusal.to_string()) {
                Ok(_) => game.act(Action::Go(Destination::Pasted(text)), model.now),
                Err(cause) => game.message = Some(Message::NoBoard(cause)),
            }
        }
        Control::OtherAlphabet => game.message = Some(Message::OtherAlphabet),
        Control::Pause => {
            (model.pace, game.player, game.message) = (other(model.pace), player, None)
        }
        Control::Bot => {
            game.player = if player == Player::Bot { Player::Person } else { Player::Bot };
            game.message = None;
        }
        Control::Help => (model.page, game.player) = (Page::Help { scrolled: 0 }, player),
        Control::Levels => {
            let unwon = Level::all()
                .iter()
                .position(|it| model.progress.best(Contest::Level(it.number)).is_none());
            model.page = Page::Levels { chosen: unwon.unwrap_or(0) };
            // Another game may have won some since.
            return Some(Effect::Disk(Chore::ReadProgress));
        }
        Control::Suspend | Control::Quit => {}
    }
    None
}

fn on_replay(model: &mut Model, control: Control) {
    if control == Control::ESCAPE {
        model.life = Life::Quitting(model.now);
    } else if control == Control::Pause || control == Control::SPACE {
        model.pace = other(model.pace);
    } else if control == Control::TICK {
        model.pace = Pace::Paused;
        advance_replay(model);
    }
}

fn on_help(model: &mut Model, scrolled: u16, control: Control) {
    if let Control::Key(Input::Key(Key::Arrow(direction))) = control {
        let lines = if matches!(direction, Direction::Up | Direction::Left) { -1 } else { 1 };
        model.page = Page::Help { scrolled: scrolled.saturating_add_signed(lines) };
    } else if !matches!(control, Control::Mouse(Gesture::Drag(_) | Gesture::Release(_))) {
        model.page = Page::Board;
    }
}

fn on_levels(model: &mut Model, chosen: usize, control: Control) {
    let Show::Game(game) = &mut model.show else { return };
    if let Control::Key(Input::Key(Key::Arrow(direction))) = control {
        let next = match direction {
            Direction::Up => chosen.checked_sub(1),
            Direction::Down => Some(chosen + 1),
            Direction::Left => chosen.checked_sub(LEVELS_PER_COLUMN),
            Direction::Right => Some(chosen + LEVELS_PER_COLUMN),
        };
        let next = next.filter(|&next| next < Level::all().len());
        model.page = Page::Levels { chosen: next.unwrap_or(chosen) };
    } else if let Control::Go(deal @ Destination::Deal(..)) = control {
        model.page = Page::Board;
        game.act(Action::Go(deal), model.now);
    } else if control == Control::SPACE {
        model.page = Page::Board;
        game.act(Action::Go(Destination::Level(chosen + 1)), model.now);
    } else if control == Control::ESCAPE || control == Control::Levels {
        model.page = Page::Board;
    } else if control == Control::Help {
        model.page = Page::Help { scrolled: 0 };
    }
}

fn other(pace: Pace) -> Pace {
    if pace == Pace::Running { Pace::Paused } else { Pace::Running }
}
