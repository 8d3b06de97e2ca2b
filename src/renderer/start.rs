//! On x86-64 Linux, all that the stage's renderer needs of libc.
//!
//! It is compiled once, with the engine, so that no frame's build has to load the assembler.

// The kernel leaves the number of arguments on the stack. System call 1 is `write`, and 60 `exit`.
core::arch::global_asm!(
    ".globl _start, write, abort",
    "_start: mov edi, [rsp]; call main; mov edi, eax; mov eax, 60; syscall",
    "write: mov eax, 1; syscall; ret",
    "abort: ud2",
);
