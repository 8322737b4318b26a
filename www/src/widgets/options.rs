//! The options of lists that several screens and dialogs have, as (value, label).

use crate::text::Language;
use gomoku::rules::{Rule, Size};

pub fn sizes() -> Vec<(String, String)> {
    (Size::MIN.lines()..=Size::MAX.lines()).map(|n| (n.to_string(), format!("{n} × {n}"))).collect()
}

pub fn rules(language: Language) -> Vec<(String, String)> {
    Rule::ALL.iter().map(|&rule| (rule.to_string(), language.rule_name(rule))).collect()
}
