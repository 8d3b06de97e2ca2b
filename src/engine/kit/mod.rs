//! What `const fn` lacks, put back: `for`, `?`, `==` on text, and `write!`.

mod digest;
mod text;

#[cfg(not(feature = "stage"))]
pub(crate) use const_format::concatcp;
pub use digest::digest;
pub use text::{Part, Text};
pub(crate) use text::{display, put};

/// The stage's stand-in for `const_format`'s macro. With no package from a registry, cargo has
/// less to check in every frame, and the stage never needs a network.
#[cfg(feature = "stage")]
macro_rules! concatcp {
    ($($part:expr),+ $(,)?) => {{
        const TEXT: &$crate::engine::kit::Text<128> = &{
            let mut text = $crate::engine::kit::Text::new();
            $crate::engine::kit::put!(&mut text, $($part),+);
            text
        };
        TEXT.as_str()
    }};
}
#[cfg(feature = "stage")]
pub(crate) use concatcp;

/// `for index in range { … }`, which `const fn` cannot say because `Iterator` is a trait.
macro_rules! each {
    ($index:pat, $range:expr, $body:block) => {{
        let core::ops::Range { mut start, end } = $range;
        while start < end {
            let $index = start;
            start += 1;
            $body
        }
    }};
}
pub(crate) use each;

/// `for &item in slice { … }`.
macro_rules! each_of {
    ($item:pat, $slice:expr, $body:block) => {{
        let mut left: &[_] = $slice;
        while let [first, rest @ ..] = left {
            left = rest;
            let $item = *first;
            $body
        }
    }};
}
pub(crate) use each_of;

/// `for index in …`, over the bits that are set in a `u32`, from the lowest.
macro_rules! each_bit {
    ($index:ident, $bits:expr, $body:block) => {{
        let (mut left, mut next): (u32, usize) = ($bits, 0);
        while left != 0 {
            // To count the zeroes is a call, which a run of ones does without.
            if left & 1 == 0 {
                let zeroes = left.trailing_zeros();
                left >>= zeroes;
                next += zeroes as usize;
            }
            let $index = next;
            left >>= 1;
            next += 1;
            $body
        }
    }};
}
pub(crate) use each_bit;

/// `result?`, which `const fn` cannot say because `Try` is a trait.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
pub(crate) use attempt;

/// A fieldless enum whose variants have names in text, listed once so that the two cannot drift.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $Enum:ident {
        $($(#[$variant_meta:meta])* $Variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $Enum {
            $($(#[$variant_meta])* $Variant,)+
        }

        impl $Enum {
            pub const ALL: &[Self] = &[$(Self::$Variant),+];
            pub const NAMES: &[&str] = &[$($name),+];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)+
                }
            }

            pub const fn named(name: &[u8]) -> Option<Self> {
                $(if $crate::engine::kit::same(name, $name.as_bytes()) {
                    return Some(Self::$Variant);
                })+
                None
            }

            /// `self == other`.
            pub const fn is(self, other: Self) -> bool {
                self as u8 == other as u8
            }
        }

        impl core::fmt::Display for $Enum {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.pad(self.name())
            }
        }
    };
}
pub(crate) use named;

/// `left == right`.
pub const fn same(left: &[u8], right: &[u8]) -> bool {
    if left.len() != right.len() {
        return false;
    }
    each!(index, 0..left.len(), {
        if left[index] != right[index] {
            return false;
        }
    });
    true
}

/// `Ord::min`, which is a trait's method.
pub const fn min(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

/// `Ord::max`, likewise.
pub const fn max(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}
