//! A library's tree, as an export holds it.

#![no_main]

use gomoku::record::Tree;
use gomoku::rules::Size;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(tree) = Tree::unpack(text, Size::default()) {
        assert_eq!(Tree::unpack(&tree.pack(), Size::default()), Some(tree));
    }
});
