//! Finds a daily win in a text: the proof on a card, or the lines that release 0.2.0 saved.
//!
//! ```text
//! Meta Crush Saga daily, 25 December 2026: 2 stars in 3 moves
//! > daily: 2026-12-25
//! > input: e4-e3 c2-d2 a5-a6
//! > claim: 45200
//! ```

use crate::engine::Swap;
use crate::engine::read::{Read, Scan, refusal, refuse};
use crate::wire::daily_proof::DailyProof;
use crate::wire::order::Day;

const HELP: &str = "give the file as the game saved it, or ask for the card with its proof";

pub struct SharedWin<'text> {
    pub proof: DailyProof,
    /// Where a refusal of its swaps points.
    pub place: Scan<'text>,
    /// A card claims no score.
    pub claim: Option<(u64, Scan<'text>)>,
}

impl<'text> SharedWin<'text> {
    /// `None` if the text is something else.
    pub fn read(text: &'text str) -> Option<Read<'text, Self>> {
        let word_at = |at: usize| Scan::new(text).skip_bytes(at).take_word();
        let word = DailyProof::start_in(text).map(word_at);
        if let Some(proof) = DailyProof::find(text) {
            return Some(Ok(Self {
                proof,
                place: word.unwrap_or(Scan::new(text).top()),
                claim: None,
            }));
        } else if let Some(word) = word {
            let help = "copy the whole word again; a mistake of one letter is enough";
            return Some(Err(refusal!(word, ["this proof is damaged or cut short"], [help])));
        }
        Some(Self::saved(Scan::new(text).skip_bytes(text.find("> daily: ")?)))
    }

    fn saved(mut rest: Scan<'text>) -> Read<'text, Self> {
        let (mut day, mut swaps, mut claim, place) = (None, Vec::new(), None, { rest }.take_word());
        while claim.is_none()
            && let Some(mut line) = rest.take_line()
        {
            let mut words = std::iter::from_fn(|| line.next_item().then(|| line.take_word()));
            let Some(first) = words.next() else { continue };
            let name = words.next().filter(|_| first.is(b">"));
            let name = name.map(Scan::name).unwrap_or(first.name());
            for word in words.chain(std::iter::once(first).filter(|it| !it.is(b">"))) {
                let text = word.name();
                let is_read = match name.as_str() {
                    "daily:" if day.is_none() => Day::named(text.as_str()).map(|it| day = Some(it)),
                    "input:" => Swap::named(text.as_bytes()).map(|it| swaps.push(it)),
                    "claim:" if claim.is_none() => {
                        text.as_str().parse().ok().map(|it| claim = Some((it, word)))
                    }
                    _ => None,
                };
                is_read.ok_or(refusal!(word, [word, " is not as the game saved it"], [HELP]))?;
            }
        }
        let (Some(day), Some(_)) = (day, claim) else {
            refuse!(place, ["this shared win is cut short"], [HELP]);
        };
        Ok(Self { proof: DailyProof { day, swaps }, place, claim })
    }
}
