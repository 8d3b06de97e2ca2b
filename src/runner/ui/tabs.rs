//! The row of chapters above the map.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::text::from_column;
use super::theme::{BOLD, HEADING, QUIET};
use super::words::shortened;
use crate::app::Control;
use crate::levels::Chapter;

/// The most columns that a chapter's name takes.
const NAME: u16 = 24;
/// The columns at either end, for the sign that there are more.
const MORE: u16 = 2;

/// Shows the chapter at index `open`, and as many of its neighbours as fit.
pub fn paint(canvas: &mut Canvas<'_>, chapters: &[Chapter<'_>], open: usize, area: Rect) {
    let tab = |chapter: &Chapter<'_>| Span::from(format!(" {} ", shortened(&chapter.name, NAME)));
    let tabs = Vec::from_iter(chapters.iter().map(tab));
    let fit = |first: usize, last: usize| {
        let needed: usize = tabs[first..=last].iter().map(Span::width).sum();
        needed + usize::from(2 * MORE) <= area.width.into()
    };
    // One beyond the open chapter shows where the road goes on.
    let ahead = (open + 1).min(tabs.len() - 1);
    let first = (0..open).find(|&first| fit(first, ahead)).unwrap_or(open);
    let last = (open..tabs.len()).rfind(|&last| fit(first, last)).unwrap_or(open);

    let mut rest = area;
    let mut put = |span: Span<'_>, leads_to: Option<usize>| {
        let place = Rect { width: rest.width.min(span.width() as u16), ..rest };
        canvas.put(span, place);
        if let Some(index) = leads_to {
            canvas.button(place, Control::Choose(chapters[index].first));
        }
        rest = from_column(place.width, rest);
    };
    put(Span::styled(if first > 0 { " ◂" } else { "  " }, BOLD), first.checked_sub(1));
    for (index, tab) in tabs.iter().cloned().enumerate().take(last + 1).skip(first) {
        let style = if index == open { HEADING.reversed() } else { QUIET };
        put(tab.style(style), Some(index).filter(|_| index != open));
    }
    if last + 1 < tabs.len() {
        put(Span::styled("▸ ", BOLD), Some(last + 1));
    }
}
