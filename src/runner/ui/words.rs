//! Words that the pages of the journey share.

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

/// On so many lines at most, each no wider than `width`, and broken between words where it can be.
pub fn broken(text: &str, width: u16, lines: u16) -> Vec<String> {
    let head = fitting(text, width);
    if lines < 2 || head == text {
        return vec![shortened(text, width)];
    }
    let gap = text.match_indices([' ', '-', '_']).map(|it| it.0).rfind(|&at| at <= head.len());
    let (first, rest) = match gap.filter(|&at| at > 0) {
        Some(at) => (&text[..at], &text[at + 1..]),
        None => text.split_at(head.len()),
    };
    [vec![first.into()], broken(rest, width, lines - 1)].concat()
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
    fn a_name_is_broken_between_words_and_cut_by_its_width_on_screen() {
        assert_eq!(broken("Twin towers", 11, 2), ["Twin towers"]);
        assert_eq!(broken("my-twin-towers-two", 7, 2), ["my-twin", "towers…"]);
        assert_eq!(broken("長長長長長長長", 5, 2), ["長長", "長長…"]);
    }
}
