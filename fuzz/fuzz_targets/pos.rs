//! Yixin-Board's `.pos`, which opens with its length.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gomoku_fuzz::check(&[bytes.len() as u8], bytes));
