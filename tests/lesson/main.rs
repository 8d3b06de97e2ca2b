//! Follows the lesson in `docs/const-fn.md` as a reader would, in a copy of its files.

#![cfg(unix)]

mod errors;
mod exercises;
mod page;
mod piece;
mod reader;
mod rival;
