//! Move text and links, and with them the telling of charsets and formats.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gomoku_fuzz::check(b"", bytes));
