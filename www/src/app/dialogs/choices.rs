//! The lists and explanations in the dialogs.

use crate::context::Context;
use crate::context::library::import::Source;
use crate::io::view::View;
use crate::model::matchup::Matchup;
use crate::model::participant::Player;
use crate::model::settings::THINK_SECONDS;
use crate::model::setup::Setup;
use crate::text::{Language, Text};
use crate::widgets::options::{rules, sizes};
use gomoku::game::TimeControl;
use gomoku::player::Level;
use gomoku::record::Record;

/// Minutes, and seconds gained with each move.
const CLOCKS: [(u32, u32); 6] = [(1, 1), (3, 2), (5, 3), (10, 0), (15, 10), (30, 20)];

/// The chooser lists this many games of a file. Add all takes the rest too.
const LISTED: usize = 500;

fn view_lists(language: Language, view: &mut View) {
    let levels: Vec<_> = Level::all().map(|it| (it.to_string(), language.level_name(it))).collect();
    let players =
        [vec![(Player::Human.to_string(), language.say(Text::Person))], levels.clone()].concat();
    let times = THINK_SECONDS.map(|it| (it.to_string(), language.fill(Text::Seconds, &[&it])));
    let clocks =
        CLOCKS.iter().filter_map(|&(minutes, seconds)| TimeControl::new(minutes * 60, seconds));
    let clocks: Vec<_> = std::iter::once((String::new(), language.say(Text::NoClock)))
        .chain(clocks.map(|it| (it.to_string(), language.time_control(it))))
        .collect();
    view.options("#sizes", sizes())
        .options("#invite-sizes", sizes())
        .options("#invite-rules", rules(language))
        .options("#clocks", clocks.clone())
        .options("#invite-clocks", clocks)
        .options("#levels", levels)
        .options("#black-players", players.clone())
        .options("#white-players", players)
        .options("#new-game-times", times.to_vec())
        .options("#players-times", times.to_vec());
}

/// `picked` is what the open dialog shows now, started or not.
pub fn view_setup(picked: &Setup, in_play: &Matchup, cx: &Context, view: &mut View) {
    let (language, has_server) = (cx.language(), cx.device.server.is_some());
    let fate = if cx.library.trouble.is_none() { Text::WillBeKept } else { Text::WillBeLost };
    view_lists(language, view);
    view.shown("#invite form", has_server)
        .shown("#no-server", !has_server)
        .text_if_any("#new-game-keeps", in_play.is_unfinished().then(|| language.say(fate)));
    let opening = language.protocol_explained(picked.opening);
    let terms = [
        Some(language.rule_name(picked.rule)),
        Some(format!("{0}×{0}", picked.size)),
        picked.clock.map(|it| language.time_control(it)),
        language.protocol_name(picked.opening),
    ];
    view.text_if_any("#new-game-opening", opening.clone())
        .text_if_any("#invite-opening", opening)
        .text("#new-game-terms", terms.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        .text("#new-game-level", language.level_explained(picked.level))
        .text("#new-game-rule", language.rule_explained(picked.rule));
}

pub fn view_players([title, about, verb]: [Text; 3], language: Language, view: &mut View) {
    view_lists(language, view);
    view.text("#players-title", language.say(title))
        .text("#players-about", language.say(about))
        .text("#players-done", language.say(verb));
}

/// The dialog that chooses among a file's games.
pub fn view_games(offered: &[(Record, Source)], language: Language, view: &mut View) {
    let listed = offered.iter().take(LISTED).enumerate();
    view.text("#choose-all", language.fill(Text::AddAll, &[&offered.len()]));
    view.rows("#choices", "choice-row", listed, |row, (index, (record, source))| {
        let mut matchup = Matchup::from_record(record, String::new(), 0);
        if let Some(file) = matchup.imported.as_mut().filter(|it| it.title.is_empty()) {
            file.title.clone_from(&source.name);
        }
        let moves = language.move_count(matchup.game.moves().count());
        let details = [language.result(&matchup), moves, record.date.clone()];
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
