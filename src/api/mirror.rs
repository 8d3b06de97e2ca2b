//! Public copies of the engine's named enums.

/// An enum with the name and the variants of one in the engine, which prints and parses as that one
/// is written in a state file. If the engine gains a variant, this does not compile without it.
macro_rules! mirror {
    ($(#[$meta:meta])* pub enum $Enum:ident, $what:literal {
        $($(#[$variant_meta:meta])* $Variant:ident,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $Enum {
            $($(#[$variant_meta])* $Variant,)+
        }

        impl $Enum {
            pub(super) const fn of(inner: $crate::engine::$Enum) -> Self {
                match inner {
                    $($crate::engine::$Enum::$Variant => Self::$Variant,)+
                }
            }

            pub(super) const fn inner(self) -> $crate::engine::$Enum {
                match self {
                    $(Self::$Variant => $crate::engine::$Enum::$Variant,)+
                }
            }
        }

        impl core::fmt::Display for $Enum {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.pad(self.inner().name())
            }
        }

        impl core::str::FromStr for $Enum {
            type Err = super::text::Refusal;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let all = $crate::engine::$Enum::ALL;
                let named = |word: &[u8]| {
                    all.iter().find(|it| word.eq_ignore_ascii_case(it.name().as_bytes())).copied()
                };
                super::text::parse(text, named, $what, all[0].name()).map(Self::of)
            }
        }
    };
}
pub(super) use mirror;
