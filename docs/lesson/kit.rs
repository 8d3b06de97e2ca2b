//! The macros of step 2 and the `Text` of step 3, for the exercises and the later steps.

#![allow(dead_code, unused_macros, reason = "each program needs only some of this")]

/// `for index in range { … }`
macro_rules! each {
    ($index:pat, $range:expr, $body:block) => {{
        let std::ops::Range { mut start, end } = $range;
        while start < end {
            let $index = start;
            start += 1;
            $body
        }
    }};
}

/// `result?`
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

/// A string with room for 2,048 bytes.
#[derive(Clone, Copy)]
pub struct Text {
    bytes: [u8; 2048],
    len: usize,
}

impl Text {
    pub const EMPTY: Self = Self { bytes: [0; 2048], len: 0 };

    pub const fn byte(mut self, byte: u8) -> Self {
        self.bytes[self.len] = byte;
        self.len += 1;
        self
    }

    pub const fn str(mut self, text: &str) -> Self {
        each!(index, 0..text.len(), {
            self = self.byte(text.as_bytes()[index]);
        });
        self
    }

    pub const fn number(mut self, number: usize) -> Self {
        if number >= 10 {
            self = self.number(number / 10);
        }
        self.byte(b'0' + (number % 10) as u8)
    }

    pub const fn as_str(&self) -> &str {
        match std::str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => panic!("a text holds whole characters"),
        }
    }

    /// `assert_eq!(self, wanted)`
    #[track_caller]
    pub const fn assert_is(&self, wanted: &str) {
        let mut same = self.len == wanted.len();
        each!(index, 0..self.len, {
            same = same && self.bytes[index] == wanted.as_bytes()[index];
        });
        if !same {
            let message = Self::EMPTY.str("wanted `").str(wanted).str("`, got `");
            panic!("{}", message.str(self.as_str()).str("`").as_str());
        }
    }
}
