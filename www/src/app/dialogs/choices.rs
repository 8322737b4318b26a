//! The lists and explanations in the dialogs.

use crate::context::Context;
use crate::io::dialog::Dialog;
use crate::io::view::View;
use crate::model::house::HeadStart;
use crate::model::participant::Player;
use crate::model::settings::THINK_SECONDS;
use crate::model::setup::Setup;
use crate::text::{Language, Text};
use crate::widgets::options::{rules, sizes};
use crate::worker::reader::Arrival;
use gomoku::game::{Protocol, TimeControl};
use gomoku::player::Level;

/// As in a link.
const CLOCKS: [&str; 9] =
    ["10/move", "30/move", "60/move", "60+1", "180+2", "300+3", "600+0", "900+10", "1800+20"];

/// The chooser lists this many games of a file. Add all takes the rest too.
const LISTED: usize = 500;

/// The selectors of a dialog's lists of rules, sizes and clocks, and of its explanation.
macro_rules! terms_in {
    ($id:literal) => {
        [
            concat!($id, " [name=rule]"),
            concat!($id, " [name=size]"),
            concat!($id, " [name=clock]"),
            concat!($id, " .explained"),
            concat!($id, " .examples"),
        ]
    };
}

fn think_times(language: Language) -> Vec<(String, String)> {
    THINK_SECONDS.map(|it| (it.to_string(), language.fill(Text::Seconds, &[&it]))).into()
}

/// `picked` is what the open dialog shows now. Its rule is explained if that was changed last.
pub fn view_setup(
    dialog: Dialog,
    picked: &Setup,
    is_rule_last: bool,
    cx: &Context,
    view: &mut View,
) {
    let (language, has_server) = (cx.language(), cx.device.server.is_some() && !cx.is_server_away);
    let [rule_list, size_list, clock_list, explained, examples] = match dialog {
        Dialog::Invite => terms_in!("#invite"),
        Dialog::Table => terms_in!("#house"),
        _ => terms_in!("#terms"),
    };
    let clocks = CLOCKS.iter().filter_map(|it| it.parse::<TimeControl>().ok());
    let clocks = clocks.map(|it| (it.to_string(), language.time_control(it)));
    let head_starts = HeadStart::all().map(|it| {
        let name = Some(picked.names[usize::from(it.end)].clone()).filter(|name| !name.is_empty());
        let name = name.unwrap_or(language.fill(Text::PlayerNumber, &[&(it.end + 1)]));
        let stones = language.count(Text::StoneTotal, it.stones.into());
        (it.to_string(), language.fill(Text::HeadStartFor, &[&name, &stones]))
    });
    let none = |text| std::iter::once((String::new(), language.say(text)));
    let opening = if is_rule_last { Protocol::Free } else { picked.opening };
    let about = language.protocol_explained(opening);
    super::examples::view(examples, picked.rule, opening, language, view);
    let about_link = match (has_server, &cx.device.server) {
        (true, _) => Text::RoomOrLink,
        (false, Some(_)) => Text::ServerIsAway,
        (false, None) => Text::AboutByLink,
    };
    view.options(rule_list, rules(language))
        .options(size_list, sizes(cx.settings.setup.size))
        .options(clock_list, none(Text::NoClock).chain(clocks).collect())
        .text(explained, about.unwrap_or(language.rule_explained(picked.rule)))
        .options("#head-starts", none(Text::NoHeadStart).chain(head_starts).collect())
        .options("#terms-times", think_times(language))
        .shown("#create-room", has_server)
        .enabled("#create-room", has_server)
        .flag("#invite", "data-rooms", has_server)
        .attribute("#by-link", "class", &if has_server { "" } else { "primary" })
        .text("#about-link", language.say(about_link));
}

pub fn view_players([title, about, verb]: [Text; 3], language: Language, view: &mut View) {
    let levels = Level::all().map(|it| (it.to_string(), language.level_name(it)));
    let person = (Player::Human.to_string(), language.say(Text::Person));
    let players: Vec<_> = [person].into_iter().chain(levels).collect();
    view.options("#black-players", players.clone())
        .options("#white-players", players)
        .options("#players-times", think_times(language))
        .text("#players-title", language.say(title))
        .text("#players-about", language.say(about))
        .text("#players-done", language.say(verb));
}

/// The dialog that chooses among a file's games.
pub fn view_games(offered: &[Arrival], language: Language, view: &mut View) {
    let listed = offered.iter().take(LISTED).enumerate();
    let listed = listed.filter_map(|(index, it)| Some((index, it.entry.stored.matchup().ok()?)));
    view.text("#choose-all", language.fill(Text::AddAll, &[&offered.len()]));
    view.rows("#choices", "choice-row", listed, |row, (index, matchup)| {
        let date = matchup.imported.as_ref().map(|it| language.date(&it.date)).unwrap_or_default();
        let moves = language.move_count(matchup.game.moves().count());
        let details = [language.result(&matchup), moves, date];
        let details: Vec<_> = details.into_iter().filter(|it| !it.is_empty()).collect();
        row.attribute("", "data-command", &format!("choose:{index}"))
            .text(".players", format!("{}. {}", index + 1, language.pairing(&matchup)))
            .text(".details", details.join(" · "))
    });
}

pub fn view_languages(language: Language, view: &mut View) {
    let all = Language::ALL.iter().map(|it| (it.tag(), it.tag(), it.own_name().to_owned()));
    let automatic = ("auto", language.tag(), language.say(Text::Automatic));
    view.rows(
        "#languages",
        "language-row",
        [automatic].into_iter().chain(all),
        |row, (value, tag, name)| {
            row.attribute("input", "value", &value)
                .attribute("span", "lang", &tag)
                .text("span", name)
        },
    );
}
