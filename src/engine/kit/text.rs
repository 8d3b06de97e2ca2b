//! A string with a fixed capacity, and [`put!`], which writes values into one.

/// Up to `ROOM` bytes. Writing past that is a bug, and fails the build that does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<const ROOM: usize> {
    /// Open so that drawing can patch a byte without paying for a call.
    pub(crate) bytes: [u8; ROOM],
    pub(crate) len: usize,
}

impl<const ROOM: usize> Text<ROOM> {
    pub const fn new() -> Self {
        Self { bytes: [0; ROOM], len: 0 }
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub const fn as_bytes(&self) -> &[u8] {
        self.bytes.split_at(self.len).0
    }

    pub const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.as_bytes()) {
            Ok(text) => text,
            Err(_) => panic!("only whole characters are written to a text"),
        }
    }

    pub const fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    pub const fn extend(&mut self, mut bytes: &[u8]) {
        // `copy_from_slice` is a dozen interpreted calls, so a few bytes go faster singly.
        if bytes.len() < 32 {
            while let [byte, rest @ ..] = bytes {
                self.bytes[self.len] = *byte;
                self.len += 1;
                bytes = rest;
            }
        } else {
            let free = self.bytes.split_at_mut(self.len).1;
            free.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
            self.len += bytes.len();
        }
    }

    /// Appends `byte` so many times.
    pub const fn fill(&mut self, byte: u8, count: usize) {
        let end = self.len + count;
        while self.len < end {
            self.bytes[self.len] = byte;
            self.len += 1;
        }
    }

    /// Drops the blanks at its end.
    pub const fn trim_end(&mut self) {
        while self.len > 0 && self.bytes[self.len - 1] == b' ' {
            self.len -= 1;
        }
    }
}

impl<const ROOM: usize> Default for Text<ROOM> {
    fn default() -> Self {
        Self::new()
    }
}

/// Stands in for `Display`. A `const fn` cannot call a trait's method, but `Part<u64>` and
/// `Part<&str>` can each have an inherent `put`, and the compiler picks between them by type.
pub struct Part<T>(pub T);

/// `put!(text, "row ", 2_usize)` appends each value to a `&mut Text`.
macro_rules! put {
    ($text:expr, $($part:expr),+ $(,)?) => {{
        $($crate::engine::kit::Part($part).put(&mut *$text);)+
    }};
}
pub(crate) use put;

/// Has each type print at run time as [`put!`] writes it, in at most `ROOM` bytes.
macro_rules! display {
    ($($Type:ty),+; $ROOM:expr) => {$(
        impl core::fmt::Display for $Type {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let mut text = $crate::engine::kit::Text::<{ $ROOM }>::new();
                $crate::engine::kit::put!(&mut text, *self);
                formatter.pad(text.as_str())
            }
        }
    )+};
}
pub(crate) use display;

impl Part<&str> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        text.extend(self.0.as_bytes());
    }
}

impl<const OTHER: usize> Part<&Text<OTHER>> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        text.extend(self.0.as_bytes());
    }
}

impl Part<char> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        match self.0 {
            '\0'..='\x7f' => (text.bytes[text.len], text.len) = (self.0 as u8, text.len + 1),
            wide => text.extend(wide.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
}

impl Part<u64> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        // A seed has some twenty digits, and there is one in most frames.
        let mut place = if self.0 < 1 << 60 { 1 } else { 1_000_000_000_000_000_000 };
        while place <= self.0 / 10 {
            place *= 10;
        }
        while place > 0 {
            text.bytes[text.len] = b'0' + (self.0 / place % 10) as u8;
            text.len += 1;
            place /= 10;
        }
    }
}

impl Part<usize> {
    pub const fn put<const ROOM: usize>(self, text: &mut Text<ROOM>) {
        Part(self.0 as u64).put(text);
    }
}
