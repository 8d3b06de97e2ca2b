//! Step 9: a const trait, which stable Rust refuses.

const trait Worth {
    fn worth(&self) -> u32;
}

struct Gem;

impl const Worth for Gem {
    fn worth(&self) -> u32 {
        20
    }
}

const fn twice<T: [const] Worth>(piece: &T) -> u32 {
    2 * piece.worth()
}

static POINTS: u32 = twice(&Gem);

fn main() {
    println!("{POINTS}");
}
