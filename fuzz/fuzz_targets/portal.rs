//! RenjuPortal's links.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gomoku_fuzz::check(b"renjuportal.com/?mvs=", bytes));
