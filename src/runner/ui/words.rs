//! Counted nouns, and names that are cut to fit.

use ratatui::text::Span;

/// As "1 day" and "2 days".
pub fn counted(count: usize, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}

/// No wider than so many columns.
pub fn shortened(text: &str, width: u16) -> String {
    if fitting(text, width) == text {
        return text.into();
    }
    format!("{}…", fitting(text, width.saturating_sub(1)).trim_end())
}

/// As much of its start as fits.
fn fitting(text: &str, width: u16) -> &str {
    let starts = text.char_indices().map(|(at, character)| &text[..at + character.len_utf8()]);
    starts.take_while(|start| Span::from(*start).width() <= width.into()).last().unwrap_or("")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_cut_by_its_width_on_screen() {
        assert_eq!([11, 6].map(|it| shortened("Twin towers", it)), ["Twin towers", "Twin…"]);
        assert_eq!(shortened("長長長", 5), "長長…");
    }
}
