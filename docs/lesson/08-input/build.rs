//! Runs before the compiler, as an ordinary program, and leaves the keys where it will find them.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=keys.txt");
    let typed = match fs::read_to_string("keys.txt") {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        typed => typed?,
    };
    let keys = typed.to_lowercase().replace(',', " ");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("keys.txt"), keys)
}
