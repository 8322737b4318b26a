//! The records of CCGC.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gomoku_fuzz::check(b"{[C5]", bytes));
