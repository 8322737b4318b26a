//! Rules as files name them.

use crate::rules::Rule;

/// What a name implies: a rule's own, an opening rule's, a Gomocup league's, or the Gomocup
/// protocol's number.
pub(super) fn read(name: &str) -> Option<Rule> {
    let name = name.trim().to_ascii_lowercase();
    let has = |words: &str| words.split(' ').any(|word| name.contains(word));
    // A name may speak of two rules, as "Renju without fouls" does. The lowest rank counts.
    let rank = |rule| match rule {
        Rule::Caro => (has("caro") || name == "9").then_some(0),
        Rule::Freestyle if has("无禁 無禁") => Some(1),
        Rule::Renju => (has("renju soos taraguchi yamaguchi tarannikov sakata 连珠 連珠 有禁")
            || matches!(&*name, "2" | "4" | "5" | "rif"))
        .then_some(2),
        Rule::Freestyle => (has("free fastgame") || name == "0").then_some(3),
        Rule::Standard => (has("standard") || name == "1").then_some(4),
        Rule::CaroWithSix => None,
    };
    let named = Rule::ALL.iter().filter_map(|&rule| Some((rank(rule)?, rule)));
    named.min_by_key(|&(rank, _)| rank).map(|(_, rule)| rule)
}

/// As Gomocup's leagues are called.
pub(super) fn write(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
        Rule::Caro | Rule::CaroWithSix => "Caro",
    }
}
