//! A swap that is legal now may not be after the next one.

use meta_crush_saga::Game;

fn play(mut game: Game) {
    let Game::Settled(settled) = &game else { return };
    let mut swaps = settled.swaps();
    let (first, second) = (swaps.next().unwrap(), swaps.next().unwrap());
    game = first.play().0; // error[E0506]
    println!("{game}{}", second.play().0);
}

fn main() {}
