//! The keys of `> input:` and `> solution:` lines. They are read as they are played, so ten
//! thousand of them need no room.

use super::line::Lines;
use super::scan::Scan;
use super::suggest::unknown;
use super::{MAX_KEYS, Read, refuse};
use crate::engine::kit::{attempt, concatcp};
use crate::engine::{Field, Input, Key, Size, Square, Swap};

/// The keys that are still to be read.
#[derive(Clone, Copy)]
pub struct Keys<'file> {
    /// What is left of the current line.
    words: Scan<'file>,
    /// The rest of the file, and the field to look for in it.
    later: Option<(Lines<'file>, Field)>,
    /// `None` while the board is not known.
    size: Option<Size>,
    taken: usize,
    last: Scan<'file>,
}

impl<'file> Keys<'file> {
    /// The keys in a text that holds nothing else, for a board of this size.
    pub const fn listed(text: &'file str, size: Option<Size>) -> Self {
        let words = Scan::new(text);
        Self { words, later: None, size, taken: 0, last: words }
    }

    /// The keys of every `field` line from `first` on.
    pub(super) const fn in_field(first: Option<Scan<'file>>, field: Field, size: Size) -> Self {
        let Some(words) = first else { return Self::listed("", None) };
        let later = Some((Lines::of(words.after()), field));
        Self { words, later, size: Some(size), taken: 0, last: words }
    }

    /// Where the key last taken stands.
    pub const fn place(&self) -> Scan<'file> {
        self.last
    }

    /// The next key. It refuses an unknown word, a cell off the board, and one key too many.
    pub const fn take(&mut self) -> Read<'file, Option<Input>> {
        if !self.reach_word() {
            return Ok(None);
        }
        let word = self.words.take_word();
        self.last = word;
        self.taken += 1;
        if self.taken > MAX_KEYS {
            let help = "play some of them with `meta-crush step --write`, then add the rest";
            refuse!(word, [concatcp!("there are more than ", MAX_KEYS, " keys")], [help]);
        }
        let Some(input) = Input::named(word.name().as_bytes()) else {
            let more = ", a cell such as `d3`, and a swap such as `d3-e3`";
            return unknown(word, ["key", "keys"], Input::NAMES, more);
        };
        if let Some(size) = self.size {
            attempt!(on_board(word, input, size));
        }
        Ok(Some(input))
    }

    /// Reads every key, to see that all are good.
    pub const fn check(mut self) -> Read<'file, ()> {
        while attempt!(self.take()).is_some() {}
        Ok(())
    }

    /// [`Keys::take`], for a recording or a solution, which must play alike in every release.
    pub const fn take_plain(&mut self) -> Read<'file, Option<Key>> {
        match attempt!(self.take_const()) {
            Some(Key::Reply) => refuse!(
                self.last,
                [
                    self.last,
                    " asks the rival, whose choice may change from one release to the next"
                ],
                ["write the swap itself, such as `d3-e3`"]
            ),
            key => Ok(key),
        }
    }

    /// [`Keys::take`], for const evaluation, which has no bot at hand.
    pub const fn take_const(&mut self) -> Read<'file, Option<Key>> {
        match attempt!(self.take()) {
            None => Ok(None),
            Some(Input::Key(key)) => Ok(Some(key)),
            Some(Input::Hint | Input::Auto) => refuse!(
                self.last,
                [self.last, " asks the bot, whose choice may change from one release to the next"],
                ["write the swap itself, such as `d3-e3`"]
            ),
        }
    }

    const fn reach_word(&mut self) -> bool {
        match &mut self.later {
            Some((lines, field)) => lines.reach_item(&mut self.words, *field),
            None => self.words.next_item(),
        }
    }
}

/// Refuses a key, which stands at `word`, if it names a cell that the board lacks.
pub const fn on_board(word: Scan<'_>, input: Input, size: Size) -> Read<'_, ()> {
    let (Input::Key(Key::Swap(Swap { from, to })) | Input::Key(Key::Goto(from @ to))) = input
    else {
        return Ok(());
    };
    let square = if size.contains(from) { to } else { from };
    if !size.contains(square) {
        let last = Square { column: size.width - 1, row: size.height - 1 };
        let help = "the cells go from a1 to ";
        refuse!(word, ["cell ", square, " is off the ", size, " board"], [help, last]);
    }
    Ok(())
}
