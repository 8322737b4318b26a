//! The checks do fail, on sources made up to break them.

use crate::sources::Sources;

fn with_low(text: &str) -> Vec<String> {
    let files = [("lib.rs", "use high::A;"), ("high.rs", "use crate::low;"), ("low/a.rs", text)];
    Sources::of(files).against_floors(&[&["low"], &["high"]])
}

#[test]
fn an_upward_path_is_found_however_it_is_written() {
    for text in [
        "use crate::high;",
        "pub use crate::{low::B, high::{self, A as C}};",
        "use {std::fmt, crate::high::*};",
        "use super::super::high::A;",
        "fn f() -> Vec<crate::high::A> {}",
        "fn f() { for _ in crate::high::all() {} }",
        "fn f() { crate::low::g::<crate::high::A>() }",
        "fn f() { println!(\"{}\", super::super::high::A) }",
        "mod tests { use super::super::super::high; }",
    ] {
        assert_eq!(with_low(text), ["low/a.rs imports high, which is not below it"], "{text}");
    }
    assert_eq!(with_low("use crate::A;"), ["low/a.rs imports A, which is not below it"]);
}

#[test]
fn what_only_looks_upward_passes() {
    for text in [
        "// crate::high\n/// [`crate::high`]\nconst A: &str = \"crate::high\";",
        "use super::high; use other::high; pub(crate) fn high() {}",
        "mod tests { use super::super::high; }",
    ] {
        assert_eq!(with_low(text), [""; 0], "{text}");
    }
}

#[test]
fn the_table_names_every_module_and_a_floor_is_not_below_itself() {
    let sources = Sources::of([("a.rs", "use crate::b;"), ("b/mod.rs", ""), ("new.rs", "")]);
    assert_eq!(
        sources.against_floors(&[&["a", "b", "old"]]),
        ["a.rs imports b, which is not below it", "new is on no floor", "old is no module"]
    );
}

fn screens([a, b, c]: [&str; 3]) -> Sources {
    let folder = ("screens/mod.rs", "pub use c::Passed; pub trait Screen {}");
    Sources::of([folder, ("screens/a/x.rs", a), ("screens/b.rs", b), ("screens/c.rs", c)])
}

#[test]
fn siblings_may_share_their_folder_but_not_each_other() {
    let faults = |texts| screens(texts).between_siblings_in("screens");
    assert_eq!(faults(["use super::y;", "use super::Screen;", "use crate::b;"]), [""; 0]);
    assert_eq!(
        faults(["use crate::screens::b::B;", "use super::Passed;", ""]),
        ["screens/a/x.rs imports b, its sibling", "screens/b.rs imports c, its sibling"]
    );
    assert_eq!(faults(["", "use super::*;", ""]).len(), 2);
}

#[test]
fn a_chain_passes_and_a_circle_does_not() {
    let faults =
        |c| screens(["use super::super::b;", "use super::Passed;", c]).circles_in("screens");
    assert_eq!(faults(""), [""; 0]);
    assert_eq!(faults("use super::a;").len(), 3);
    assert_eq!(
        faults("fn f() { super::b::g() }"),
        [
            "screens/b.rs imports c, which leads back to it",
            "screens/c.rs imports b, which leads back to it"
        ]
    );
}
