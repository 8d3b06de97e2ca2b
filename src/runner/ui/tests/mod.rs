//! Tests of how things look, which need no terminal.

mod colours;
mod motion;
mod pages;
mod sprites;
