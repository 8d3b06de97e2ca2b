//! Tests of how things look, which need no terminal.

mod colours;
mod finale;
mod motion;
mod pages;
mod scores;
mod sprites;
mod terrain;
