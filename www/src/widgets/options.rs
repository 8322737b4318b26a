//! The options of lists that several screens and dialogs have, as (value, label).

use crate::text::Language;
use gomoku::rules::{Rule, Size};
use std::collections::BTreeSet;

/// Links and files may have others, and `current` stays on offer while it is one of those.
pub fn sizes(current: Size) -> Vec<(String, String)> {
    let sizes = BTreeSet::from([9, 13, 15, 19, 20, current.lines()]);
    sizes.into_iter().map(|n| (n.to_string(), format!("{n} × {n}"))).collect()
}

pub fn rules(language: Language) -> Vec<(String, String)> {
    Rule::ALL.iter().map(|&rule| (rule.to_string(), language.rule_name(rule))).collect()
}
