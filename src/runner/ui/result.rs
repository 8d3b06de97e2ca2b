//! How a game came out: a tally that counts up, stars that land, and the way on.

use std::f32::consts::PI;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::palette::Role;
use super::scene::{ease, share};
use super::text::{centred, grouped, take, wrapped};
use super::theme::{BOLD, GOLD, PLAIN, QUIET};
use super::{font, icons};
use crate::app::page::{CELEBRATION, Outcome};
use crate::app::{Control, Destination, Model};
use crate::engine::{Colour, Ending, Form, Piece};
use crate::save::{Help, Travel};
use crate::wire::frame::Remaining;

/// The milliseconds that the tally takes, and that each star waits for the one before.
const COUNTING: f32 = 1100.0;
const STAR: f32 = 380.0;

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, outcome: Outcome) {
    let (frame, age, screen) = (model.show.reel().frame(), model.age(outcome.since), canvas.area());
    let (won, dots) = (frame.stars(), canvas.theme.has_sprites() && screen.height >= 20);
    canvas.dim();
    if won.is_some() || outcome.new_best {
        confetti(canvas, share(age, CELEBRATION.as_millis() as f32));
    }
    let (heading, middle) = (if dots { 3 } else { 1 }, if dots && won.is_some() { 5 } else { 2 });
    let mut area = canvas.card(centred(screen, 58, heading + middle + 9), "");
    take(&mut area, dots.into());
    let words = if won.is_some() { "YOU WON" } else { "GAME OVER" };
    let shades = if won.is_some() { [Role::Gold, Role::Accent] } else { [Role::Ink, Role::Quiet] };
    font::write(canvas, words, take(&mut area, heading), shades, false);
    take(&mut area, 1);
    match (outcome.ending, take(&mut area, middle)) {
        (Ending::Won { stars: earned }, place) => stars(canvas, earned, age, place),
        (
            ending @ (Ending::FuseRanOut
            | Ending::OutOfMoves
            | Ending::NoLegalSwap
            | Ending::NoShuffle),
            place,
        ) => {
            let lines = vec![Line::from(ending.to_string()), missing(&frame.hud.goals)];
            canvas.put(wrapped(lines, place.width).0.centered(), place);
        }
    }

    let counted = share(age, COUNTING);
    let score = if counted < 1.0 {
        (frame.hud.score as f32 * ease(counted)) as u64
    } else {
        frame.hud.score
    };
    let mut tally = Line::styled(format!("{} points", grouped(score)), BOLD);
    if outcome.new_best && counted == 1.0 {
        tally += Span::from("  ");
        tally += Span::styled(" New best! ", BOLD.fg(GOLD).reversed());
    }
    take(&mut area, 1);
    canvas.put(tally.centered(), take(&mut area, 1));
    let remark = match model.game().map_or(Help::None, |game| game.history.help()) {
        Help::Bot => "The bot played, so this does not count",
        _ if model.is_saga_over() => "The saga is over: you have won every level",
        Help::Some if won.is_some() || outcome.new_best => "With a hint or an undo",
        Help::Some | Help::None => "",
    };
    canvas.put(Line::styled(remark, QUIET).centered(), take(&mut area, 2));
    let second = match won {
        Some(_) => ("r", "retry", Some(Control::Go(Destination::Restart))),
        None => ("u", "undo", Some(Control::Go(Destination::Travel(Travel::Undo)))),
    };
    let (look, map) =
        (("Esc", "board", Some(Control::ESCAPE)), ("s", "saga", Some(Control::Levels)));
    canvas.legend(&[look, map, second, ("Enter", model.way_on().0, Some(Control::SPACE))], area);
}

fn missing(goals: &[Remaining]) -> Line<'static> {
    let short = |goal: &Remaining| format!("{} {}", grouped(goal.left), icons::goal_name(goal.aim));
    let list = Vec::from_iter(goals.iter().filter(|goal| goal.left > 0).map(short));
    Line::styled(
        if list.is_empty() { String::new() } else { format!("{} to go", list.join(", ")) },
        QUIET,
    )
}

fn stars(canvas: &mut Canvas<'_>, earned: u64, age: f32, area: Rect) {
    let landed =
        |star: u64| if star < earned { share(age - STAR * (star + 1) as f32, 240.0) } else { 0.0 };
    if area.height < 5 {
        let count = (0..3).filter(|&star| landed(star) > 0.0).count() as u64;
        return canvas
            .put(Line::styled(canvas.theme.stars(count), PLAIN.fg(GOLD)).centered(), area);
    }
    for star in 0..3 {
        let x = f32::from(area.x + area.width / 2) + 13.0 * (star as f32 - 1.0);
        let (y, down) = (f32::from(2 * area.y + area.height), landed(star));
        if down < 1.0 {
            canvas.fill((x as i32 - 1, y as i32 - 1), (2, 2), canvas.rgb(Role::Quiet));
        }
        if down > 0.0 {
            let (gem, side) = (Piece::Gem(Colour::Yellow, Form::Plain), 10.0 + 8.0 * (1.0 - down));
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
