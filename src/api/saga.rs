//! The saga's levels.

use core::ffi::CStr;

use super::game::Game;

/// From `build.rs`: the files of `state/levels/` in order, each name and text ending in a NUL.
static BUNDLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/levels.bundle"));

impl Game {
    /// The start of a level of the saga. They are numbered from 1, and past the last there is
    /// `None`. Needs the feature `levels`.
    ///
    /// ```
    /// # use meta_crush_saga::Game;
    /// let first = Game::level(1).unwrap();
    /// assert!(first.to_string().contains("| R    B    B    Y    P    R    G   |"));
    /// assert!((1..).map_while(Game::level).count() >= 30);
    /// ```
    pub const fn level(number: usize) -> Option<Self> {
        let (mut rest, mut reached) = (BUNDLE, 0);
        while let (Some(_name), Some(text)) = (take(&mut rest), take(&mut rest)) {
            reached += 1;
            if reached == number {
                let Ok(text) = text.to_str() else { panic!("a level is UTF-8") };
                let Ok(game) = Self::read(text) else { panic!("every level can be read") };
                return Some(game);
            }
        }
        None
    }
}

const fn take(rest: &mut &'static [u8]) -> Option<&'static CStr> {
    let Ok(part) = CStr::from_bytes_until_nul(rest) else { return None };
    *rest = rest.split_at(part.count_bytes() + 1).1;
    Some(part)
}
