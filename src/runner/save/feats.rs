//! The most that one swap has ever done, in any game that counts.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feats {
    /// In points.
    pub biggest_move: Option<Feat>,
    /// In rounds of matches.
    pub longest_cascade: Option<Feat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feat {
    pub size: u64,
    /// The id of the level or the mode that it was made in.
    pub game: String,
}

impl Feats {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes each of `other` that is larger, and says whether there was one.
    pub fn improve(&mut self, other: &Self) -> bool {
        let improve = |own: &mut Option<Feat>, other: &Option<Feat>| {
            let size = |feat: &Option<Feat>| feat.as_ref().map_or(0, |it| it.size);
            (size(other) > size(own)).then(|| own.clone_from(other)).is_some()
        };
        improve(&mut self.biggest_move, &other.biggest_move)
            | improve(&mut self.longest_cascade, &other.longest_cascade)
    }
}
