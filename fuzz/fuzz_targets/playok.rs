//! Text under tags, PlayOK's among it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gomoku_fuzz::check(b"[Event \"?\"]\n", bytes));
