//! How a game came out: a tally that counts up, stars that land, and the way on.

use std::f32::consts::PI;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Binding, Canvas};
use super::palette::Role;
use super::scene::{ease, share};
use super::text::{centred, grouped, leave, take, wrapped};
use super::theme::{BOLD, GOLD, PLAIN};
use super::{duel, font, report};
use crate::app::page::{CELEBRATION, GameOver};
use crate::app::{Control, Destination, Model};
use crate::engine::{Colour, DuelResult, Ending, Form, Mode, Piece};
use crate::keymap::KeyAction;
use crate::levels::GameId;

const WIDTH: u16 = 62;
/// The milliseconds that the tally takes, and that each star waits for the one before.
const COUNTING: f32 = 1100.0;
const STAR: f32 = 380.0;

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, over: GameOver) {
    let (frame, age, screen) = (model.show.reel().frame(), model.age(over.since), canvas.area());
    let (won, dots) = (frame.stars(), canvas.theme.has_sprites() && screen.height >= 20);
    canvas.dim();
    let has_won = won.is_some() || over.ending == Ending::Duel(DuelResult::Won);
    if has_won || over.new_best {
        confetti(canvas, share(age, CELEBRATION.as_millis() as f32));
    }
    let heading = if dots { 3 } else { 1 };
    let middle = match over.ending {
        Ending::Won { .. } => {
            if dots {
                5
            } else {
                1
            }
        }
        Ending::Duel(_) => 2,
        Ending::FuseRanOut | Ending::OutOfMoves | Ending::NoLegalSwap | Ending::NoShuffle => 0,
    };
    let width = WIDTH.min(screen.width).saturating_sub(4);
    let (report, report_lines) = wrapped(report::outcome(model, over.ending, canvas.theme), width);
    let (remarks, remark_lines) = wrapped(report::remarks(model, over), width);
    let (offers, keys) = (offers(model), keys(model));
    let foot_lines = 1 + u16::from(!offers.is_empty());
    let gaps = 3 + u16::from(dots) + u16::from(middle > 0);
    let height = 3 + heading + middle + report_lines + remark_lines + foot_lines + gaps;
    let mut foot = canvas.card(centred(screen, WIDTH, height), "");
    let mut area = leave(&mut foot, foot_lines);
    take(&mut area, dots.into());
    let words = match (won, over.ending) {
        (_, Ending::Duel(result)) => &duel::verdict(model, result).to_uppercase(),
        (Some(_), _) if model.is_saga_over() => "THE END",
        (Some(_), _) => "YOU WON",
        (None, _) => "GAME OVER",
    };
    let shades = if has_won { [Role::Gold, Role::Accent] } else { [Role::Ink, Role::Quiet] };
    font::write(canvas, words, take(&mut area, heading), shades, false);
    take(&mut area, 1);
    match (over.ending, take(&mut area, middle)) {
        (Ending::Won { stars: earned }, place) => stars(canvas, earned, age, place),
        (Ending::Duel(_), place) => duel::final_scores(canvas, model, place),
        (Ending::FuseRanOut | Ending::OutOfMoves | Ending::NoLegalSwap | Ending::NoShuffle, _) => {}
    }
    let done = share(age, COUNTING);
    let score = if done < 1.0 {
        (frame.position.score as f32 * ease(done)) as u64
    } else {
        frame.position.score
    };
    let mut tally = Line::styled(format!("{} points", grouped(score)), BOLD);
    if over.new_best && done == 1.0 {
        tally += Span::from("  ");
        tally += Span::styled(" New best! ", BOLD.fg(GOLD).reversed());
    }
    take(&mut area, (middle > 0).into());
    if let Ending::Duel(_) = over.ending {
        tally = duel::standing(model);
    }
    canvas.put(tally.centered(), take(&mut area, 1));
    canvas.put(remarks.centered(), take(&mut area, remark_lines));
    take(&mut area, 1);
    canvas.put(report, area);
    canvas.legend(&offers, take(&mut foot, foot_lines - 1));
    canvas.legend(&keys, foot);
}

/// The other ways to see this level again.
fn offers(model: &Model) -> Vec<Binding> {
    let offers =
        [(KeyAction::NewGems, "retry with new gems"), (KeyAction::Solution, "watch the solution")];
    Vec::from_iter(offers.into_iter().filter(|it| model.offers(&it.0.into())))
}

fn keys(model: &Model) -> [Binding; 4] {
    let (words, onward) = model.way_on();
    let is_won = model.show.reel().frame().stars().is_some();
    let list = match model.level().map(|level| level.id) {
        Some(GameId::Daily(_)) => (KeyAction::Daily, "calendar"),
        _ if model.mode() == Mode::Survival => (KeyAction::Records, "records"),
        _ if model.mode() == Mode::Duel => (KeyAction::Menu, "menu"),
        _ => (KeyAction::Saga, "saga"),
    };
    let again = match is_won && onward != Control::Go(Destination::Restart) {
        true => (KeyAction::Restart, "retry"),
        false => (KeyAction::Undo, "undo"),
    };
    [(KeyAction::Back, "board"), list, again, (KeyAction::Confirm, words)]
}

fn stars(canvas: &mut Canvas<'_>, earned: u64, age: f32, area: Rect) {
    let landed =
        |star: u64| if star < earned { share(age - STAR * (star + 1) as f32, 240.0) } else { 0.0 };
    if area.height < 5 {
        let count = (0..3).filter(|&star| landed(star) > 0.0).count() as u64;
        return canvas
            .put(Line::styled(canvas.theme.stars(count), PLAIN.fg(GOLD)).centered(), area);
    }
    let gem = Piece::Gem(Colour::Yellow, Form::Plain);
    for star in 0..3 {
        let x = f32::from(area.x + area.width / 2) + 13.0 * (star as f32 - 1.0);
        let (y, down) = (f32::from(2 * area.y + area.height), landed(star));
        if down < 1.0 {
            canvas.shadow(gem, (x as i32 - 5, y as i32 - 5), 10);
        }
        if down > 0.0 {
            let side = 10.0 + 8.0 * (1.0 - down);
            canvas.sprite(gem, (x, y - 6.0 * (1.0 - down)), side, 0.8 * (down * PI).sin(), 0);
        }
    }
}

/// `done` goes from 0 to 1, by when all of it has left the screen.
fn confetti(canvas: &mut Canvas<'_>, done: f32) {
    let Rect { width, height, .. } = canvas.area();
    for index in (0..width).filter(|_| done < 1.0) {
        // The golden ratio scatters them with no need of chance.
        let scatter = |turn: f32| (f32::from(index) * 0.618_034 * turn).fract();
        let x = f32::from(index) + 2.5 * (9.0 * done + 7.0 * scatter(3.0)).sin();
        let y = f32::from(2 * height) * (done * (2.0 + scatter(7.0)) - scatter(1.0));
        let role = Role::gem(Colour::ALL[usize::from(index) % Colour::ALL.len()]);
        if canvas.theme.has_sprites() {
            canvas.dot((x as i32, y.floor() as i32), canvas.rgb(role), u8::MAX);
        } else if y >= 0.0 {
            canvas.put(
                Span::styled("*", PLAIN.fg(role.color())),
                Rect::new(x as u16, y as u16 / 2, 1, 1),
            );
        }
    }
}
