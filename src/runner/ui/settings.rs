//! The settings' page.

use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::text::{centred, choice, take};
use super::theme::{BOLD, QUIET};
use super::{board, notice};
use crate::app::{Control, Model};
use crate::keymap::KeyAction;
use crate::settings::Setting;

pub fn paint(canvas: &mut Canvas<'_>, model: &Model, chosen: usize) {
    let area = centred(canvas.area(), 62, Setting::ALL.len() as u16 + 7);
    let mut inside = canvas.card(area, "Settings");
    take(&mut inside, u16::from(area.height > 10));
    for (index, &setting) in Setting::ALL.iter().enumerate() {
        let value = Span::styled(format!("  ◂ {} ▸", model.settings.shown(setting)), BOLD);
        let line = take(&mut inside, 1);
        canvas.put(choice(setting.label(), index == chosen) + value, line);
        canvas.button(line, Control::Choose(index));
    }
    take(&mut inside, 1);
    canvas.put(Line::styled(Setting::ALL[chosen].about(), QUIET).centered(), take(&mut inside, 2));
    canvas.legend(&[(KeyAction::Up, "change"), (KeyAction::Back, "back")], inside);
    board::sample(canvas, area);
    notice::trouble_at_the_foot(canvas, model);
}
