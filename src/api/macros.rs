//! The macros, which have the compiler do the playing.

/// [`play`](crate::play) at compile time: the frame as a `&'static str`. A refusal fails the build.
///
/// ```
/// const FRAME: &str = meta_crush_saga::frame!(
///     "G  B  Y  G
///      R  R  G  R
///      Y  G  R  B
///      > rules: saga",
///     "c3-c2",
/// );
/// assert!(FRAME.contains("| R*   R*  (R!)  R*  |"));
/// ```
#[macro_export]
macro_rules! frame {
    ($state:expr, $keys:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        const META_CRUSH_FRAME: &str = match &$crate::play($state, $keys) {
            ::core::result::Result::Ok(frame) => frame.as_str(),
            ::core::result::Result::Err(refusal) => ::core::panic!("{}", refusal.as_str()),
        };
        META_CRUSH_FRAME
    }};
}

/// [`Game::read`](crate::Game::read) at compile time: the game as a constant.
///
/// ```
/// # use meta_crush_saga::{Game, game};
/// const GAME: Game = game!("B Y G
///                           G G Y
///                           R B R");
/// assert_eq!(GAME.position().width(), 3);
/// ```
///
/// A refusal fails the build, with its place and its cause.
///
/// ```compile_fail,E0080
/// const GAME: meta_crush_saga::Game = meta_crush_saga::game!("B Y G
///                                                             G Q Y
///                                                             R B R");
/// ```
#[macro_export]
macro_rules! game {
    ($state:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        const META_CRUSH_GAME: $crate::Game = match &$crate::Game::read($state) {
            ::core::result::Result::Ok(game) => *game,
            ::core::result::Result::Err(refusal) => ::core::panic!("{}", refusal.as_str()),
        };
        META_CRUSH_GAME
    }};
}

/// A test that the compiler runs: a picture, keys, and the picture that they must lead to.
///
/// `then` checks every cell, with `?` for a gem of any colour, and only those fields and brackets that
/// it writes. A wrong fixture fails the build. It shows both boards, each swap and tick, and the `then`
/// that would be right. Each is also a `#[test]`, so `cargo test` lists it.
///
/// ```
/// meta_crush_saga::fixture! {
///     a_swap_clears_three_and_the_columns_fall,
///     given: "B Y G
///             G G Y
///             R B R
///             > refill: off",
///     keys: "c1-c2 settle",
///     then: ". . .
///            B Y Y
///            R B R
///            > score: 3",
/// }
/// ```
#[macro_export]
macro_rules! fixture {
    (
        $(#[$attribute:meta])*
        $name:ident, given: $given:expr, keys: $keys:expr, then: $then:expr $(,)?
    ) => {
        #[allow(long_running_const_eval)]
        const _: () = $crate::fixture!(@of $name, $given, $keys, $then).check();

        $(#[$attribute])*
        #[test]
        fn $name() {
            $crate::fixture!(@of $name, $given, $keys, $then).check();
        }
    };
    (@of $name:ident, $given:expr, $keys:expr, $then:expr) => {
        $crate::engine::fixture::Fixture {
            name: ::core::stringify!($name),
            given: $given,
            keys: $keys,
            then: $then,
        }
    };
}
