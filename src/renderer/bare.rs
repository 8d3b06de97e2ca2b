//! What the stage's renderer has in place of `std`, which takes longer to link than the game to play.
//!
//! Nothing here may panic, as indexing could: that would need parts of `std` to link.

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
extern "C" fn main(arguments: i32) -> i32 {
    crate::render(arguments > 1) as i32
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

// From libc, or else from `start.rs`.
#[cfg_attr(not(feature = "no-libc"), link(name = "c"))]
unsafe extern "C" {
    fn write(descriptor: i32, bytes: *const u8, count: usize) -> isize;
    safe fn abort() -> !;
}
