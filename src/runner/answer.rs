//! Takes a build's answer apart. The format is the engine's `protocol`.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use crate::engine::board::Swap;
use crate::engine::protocol::{Tag, Verdict};
use crate::failure::Rejection;

pub struct Answer {
    /// What the renderer prints when it is run bare.
    pub text: String,
    rest: String,
}

pub struct Record<'answer> {
    pub tag: Tag,
    pub words: Vec<&'answer str>,
    pub body: &'answer str,
}

impl Answer {
    /// An answer to anything but the input with this `digest` is an error, and so is a refusal.
    pub fn read(output: &str, digest: u64) -> Result<Self> {
        let (first, rest) =
            Record::split_off(output).context("the build's output is not a frame")?;
        ensure!(
            first.tag == Tag::Answer && first.number::<u64>(0)? == digest,
            "cargo reported success but left a stale frame, which is not shown"
        );
        match first.word(1, Verdict::named)? {
            Verdict::Done => Ok(Self { text: first.body.into(), rest: rest.into() }),
            verdict => Err(Rejection { verdict, message: first.body.into() }.into()),
        }
    }

    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let mut rest = self.rest.as_str();
        std::iter::from_fn(move || {
            let record;
            (record, rest) = Record::split_off(rest)?;
            Some(record)
        })
    }

    /// Each swap that the keys made, with the frame before it.
    pub fn played(&self) -> impl Iterator<Item = (&str, &str)> {
        let played = self.records().take_while(|record| record.tag == Tag::Played);
        played.filter_map(|record| Some((*record.words.first()?, record.body)))
    }

    /// The swap that the last key asked for in vain.
    pub fn refused(&self) -> Option<Swap> {
        let record = self.records().find(|record| record.tag != Tag::Played)?;
        (record.tag == Tag::Refused).then(|| record.word(0, Swap::named).ok())?
    }
}

impl<'answer> Record<'answer> {
    fn split_off(text: &'answer str) -> Option<(Self, &'answer str)> {
        let (head, rest) = text.strip_prefix('@')?.split_once('\n')?;
        let begins_line = |&at: &usize| at == 0 || rest.as_bytes()[at - 1] == b'\n';
        let end = rest.match_indices('@').map(|(at, _)| at).find(begins_line);
        let (body, rest) = rest.split_at(end.unwrap_or(rest.len()));
        let mut words = head.split(' ');
        let tag = Tag::named(words.next()?.as_bytes())?;
        Some((Self { tag, words: words.collect(), body }, rest))
    }

    pub fn word<T>(&self, index: usize, read: impl Fn(&[u8]) -> Option<T>) -> Result<T> {
        let word = self.words.get(index).and_then(|word| read(word.as_bytes()));
        word.with_context(|| format!("the build's `{}` record is damaged", self.tag.name()))
    }

    pub fn number<T: FromStr>(&self, index: usize) -> Result<T> {
        self.word(index, |word| str::from_utf8(word).ok()?.parse().ok())
    }

    pub fn each<T>(&self, read: impl Fn(usize) -> Result<T>) -> Result<Vec<T>> {
        (0..self.words.len()).map(read).collect()
    }
}
