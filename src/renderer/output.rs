//! One write. In the stage it goes straight to libc, because linking `std` would take longer
//! than playing the game.

/// The exit status for output that could not be written.
const FAILED: u8 = 3;

pub fn print(text: &[u8]) -> u8 {
    if write_all(1, text) { 0 } else { FAILED }
}

pub fn complain(text: &[u8], status: u8) -> u8 {
    write_all(2, text);
    status
}

#[cfg(not(feature = "bare"))]
fn write_all(descriptor: i32, text: &[u8]) -> bool {
    use std::io::{Write, stderr, stdout};
    match descriptor {
        1 => stdout().write_all(text).is_ok(),
        _ => stderr().write_all(text).is_ok(),
    }
}

#[cfg(feature = "bare")]
use bare::write_all;

#[cfg(feature = "bare")]
mod bare {
    #[link(name = "c")]
    unsafe extern "C" {
        fn write(descriptor: i32, bytes: *const u8, count: usize) -> isize;
        safe fn abort() -> !;
    }

    /// Nothing here may panic, as indexing could: that would need parts of `std` to link.
    pub fn write_all(descriptor: i32, text: &[u8]) -> bool {
        let (mut next, mut left) = (&raw const *text as *const u8, text.len());
        while left > 0 {
            // SAFETY: `left` bytes of `text` begin at `next`.
            let wrote = unsafe { write(descriptor, next, left) };
            if wrote <= 0 {
                return false;
            }
            next = (next as usize + wrote as usize) as *const u8;
            left -= wrote as usize;
        }
        true
    }

    #[unsafe(no_mangle)]
    extern "C" fn main(arguments: i32, _: *const *const u8) -> i32 {
        crate::render(arguments > 1) as i32
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        abort()
    }
}
