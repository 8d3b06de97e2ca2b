//! How a game came out: a tally that counts up, stars that land, and the way on.

use std::f32::consts::PI;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::palette::Role;
use super::scene::{ease, share};
use super::text::{centred, grouped, take, wrapped};
use super::theme::{BOLD, GOLD, PLAIN, QUIET};
use super::words::counted;
use super::{duel, font, icons, map, notice};
use crate::app::page::{self, CELEBRATION, GameOver};
use crate::app::{Control, Destination, Model};
use crate::engine::{Colour, DuelResult, Ending, Form, Mode, Piece};
use crate::levels::{EPISODE, GameId, Level};
use crate::save::{Earned, Help, HistoryStep};
use crate::wire::frame::Remaining;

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
    let (heading, middle) = (if dots { 3 } else { 1 }, if dots && won.is_some() { 5 } else { 2 });
    let mut area = canvas.card(centred(screen, 58, heading + middle + 10), "");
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
        (
            ending @ (Ending::FuseRanOut
            | Ending::OutOfMoves
            | Ending::NoLegalSwap
            | Ending::NoShuffle),
            place,
        ) => {
            let lines = vec![Line::from(ending.to_string()), missing(&frame.goals)];
            canvas.put(wrapped(lines, place.width).0.centered(), place);
        }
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
    take(&mut area, 1);
    if let Ending::Duel(_) = over.ending {
        tally = duel::standing(model);
    }
    canvas.put(tally.centered(), take(&mut area, 1));
    canvas.put(wrapped(remarks(model, over), area.width).0.centered(), take(&mut area, 3));
    let (words, onward) = model.way_on();
    let mut keys = vec![("Esc", "board", Some(Control::ESCAPE))];
    keys.push(match model.level().map(|level| level.id) {
        Some(GameId::Daily(_)) => ("d", "calendar", Some(Control::Daily)),
        _ if model.mode() == Mode::Duel => ("m", "menu", Some(Control::Menu)),
        _ => ("s", "saga", Some(Control::Levels)),
    });
    let retry = Control::Go(Destination::Restart);
    keys.push(match won {
        Some(_) if onward != retry => ("r", "retry", Some(retry)),
        _ => ("u", "undo", Some(Control::Go(Destination::HistoryStep(HistoryStep::Undo)))),
    });
    keys.push(("Enter", words, Some(Control::SPACE)));
    canvas.legend(&keys, area);
}

/// What the result means for the player's journey, and then whether it was all their own.
fn remarks(model: &Model, over: GameOver) -> Vec<Line<'static>> {
    let (is_won, game) = (model.show.reel().frame().stars().is_some(), model.game());
    let (progress, counts) = (&model.progress, is_won && model.unearned().is_none());
    let news = match model.level().map(|level| level.id).filter(|_| counts) {
        _ if model.is_saga_over() => {
            Some(format!("The saga is over, with {}", map::stars(model, Level::all().iter())))
        }
        Some(GameId::Level(number)) if number == Level::all().len() => {
            Some(format!("{} still to win", counted(page::unwon(progress).count(), "level")))
        }
        Some(GameId::Level(number)) if number % EPISODE == 0 => {
            let mut names = Level::episodes().skip(number / EPISODE - 1).map(|it| it.0);
            names.next().zip(names.next()).map(|(old, new)| format!("From {old}, on to {new}"))
        }
        Some(GameId::Daily(day)) if progress.is_won_on_time(day) => {
            Some(format!("A streak of {}", counted(progress.streak(model.today), "day")))
        }
        Some(GameId::Daily(_)) => Some("A streak needs a win on the day".into()),
        Some(GameId::Level(_) | GameId::Own(_) | GameId::Dealt(_) | GameId::Duel(_)) | None => None,
    };
    let helped = model.record().is_some_and(|record| record.help == Help::Some);
    let remark = match model.unearned() {
        _ if game.is_some_and(|it| it.tried_file_on_board().is_some()) => {
            Some("Each save of the file starts it again")
        }
        Some(why) => Some(notice::reason(why)),
        None if model.earned.as_ref().is_some_and(Earned::is_replayed) => {
            Some("Only the first result of a deal is kept")
        }
        None => (helped && (is_won || over.new_best || matches!(over.ending, Ending::Duel(_))))
            .then_some("With a hint or an undo"),
    };
    let news = news.map(|news| Line::styled(news, PLAIN.fg(GOLD)));
    news.into_iter().chain(remark.map(|remark| Line::styled(remark, QUIET))).collect()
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
