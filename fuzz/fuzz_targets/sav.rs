//! Yixin-Board's `.sav`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gomoku_fuzz::check(b"15\n15\n", bytes));
