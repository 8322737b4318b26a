use super::browser::Health;
use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::model::house::{HeadStart, House, Undo};
use crate::model::matchup::Help;
use crate::model::settings::{Settings, Theme};
use crate::model::stored::{StoredGame, to_json};
use crate::text::Language;
use gomoku::game::Action;
use gomoku::record::{Tree, link};
use gomoku::rules::{Rule, Stone};

const GAME_V1: &str = include_str!("../../../fixtures/game-v1.json");

#[test]
fn a_version_1_game_opens_whole() {
    let matchup = StoredGame::read(GAME_V1).unwrap().matchup().unwrap();
    assert_eq!(
        link::write(&matchup.game),
        "moves=g7passh8&rule=renju&size=13&setup=c3/d4&turn=white"
    );
    assert_eq!(matchup.game.undone().last(), Some(Action::Resign(Stone::Black)));
    assert_eq!(matchup.help, Help { undos: 1, hints: 2, head_start: true });
    let tree = matchup.record().tree;
    let first = tree.children(Tree::ROOT).next().unwrap();
    assert_eq!((tree.comment(first), tree.children(first).count()), ("centre", 2));
    let seats = matchup
        .seats
        .map(|it| format!("{} {} {} {}", it.player, it.name, it.earlier_wins, it.spent_ms));
    assert_eq!(seats, ["human 小明 2 31000", "level3  1 1200"]);
    assert_eq!(
        (matchup.created, matchup.updated, matchup.help.undos),
        (1_798_190_000_000, 1_798_190_060_000, 1)
    );
}

#[test]
fn version_1_settings_open_whole() {
    let settings = Settings::read(include_str!("../../../fixtures/settings-v1.json")).unwrap();
    assert_eq!(settings.think_ms(), 10_000);
    assert!(!settings.sound && settings.move_numbers && settings.one_tap() == Some(true));
    assert_eq!((settings.theme, settings.language), (Some(Theme::Dark), Some(Language::Chinese)));
    assert_eq!((settings.setup.rule, settings.setup.size.lines()), (Rule::Standard, 19));
    assert_eq!(settings.setup.two_people().map(|seat| seat.name), ["Ann", "Bo"]);
}

#[test]
fn a_damaged_game_is_set_aside_and_a_newer_one_left_alone() {
    let illegal = GAME_V1.replace("pass", "g7");
    let newer = GAME_V1.replace("\"version\":1", "\"version\":3");
    for (json, set_aside) in [("", true), (&GAME_V1[..99], true), (&illegal, true), (&newer, false)]
    {
        let mut tab = Tab::new(1);
        tab.disk.borrow_mut().insert("old".to_owned(), json.to_owned());
        tab.reload();
        tab.click("h8");
        assert!(tab.text("#notice-text").starts_with("A saved game"));
        assert_eq!(tab.moves(), "h8");
        assert_eq!(tab.disk.borrow().get("old").map(String::as_str), (!set_aside).then_some(json));
    }
}

#[test]
fn a_new_game_keeps_the_unfinished_one() {
    let mut tab = Tab::at_link("h8i9");
    tab.press("challenge:level1");
    tab.press("challenge:level1");
    assert_eq!(tab.disk.borrow().len(), 2, "blank games must not pile up");
    tab.press("notice-action");
    tab.click("a1");
    assert_eq!(tab.twin().moves(), "h8i9a1");
    assert_eq!(tab.text("#notice-text"), "");
}

#[test]
fn two_tabs_on_one_game_both_keep_theirs() {
    let mut first = Tab::at_link("h8");
    let mut second = first.twin();
    first.click("a1");
    second.click("o15");
    first.click("a2");
    assert_eq!([first.twin().moves(), second.twin().moves()], ["h8a1a2", "h8o15"]);
    assert!(second.text("#notice-text").starts_with("Another tab"));
}

#[test]
fn a_tab_that_was_only_looked_at_is_no_rival() {
    let mut first = Tab::at_link("h8");
    let mut second = first.twin();
    second.wait(3000);
    second.send(Event::Visible(false));
    first.click("a1");
    second.send(Event::Visible(true));
    second.send(Event::Visible(false));
    assert_eq!((first.twin().moves().as_str(), first.disk.borrow().len()), ("h8a1", 1));
}

#[test]
fn without_storage_a_link_asks_before_it_replaces_the_game() {
    let mut tab = Tab::new(1);
    tab.set_health(Health::Blocked);
    tab.open("h8");
    tab.send(Event::Address("a1".to_owned()));
    assert_eq!(tab.moves(), "h8");
    tab.press("notice-action");
    assert_eq!(tab.moves(), "a1");
}

#[test]
fn a_stored_game_that_arrives_late_replaces_none_that_has_begun() {
    let mut tab = Tab::at_link("h8");
    tab.set_health(Health::Late);
    tab.reload();
    tab.open("a1");
    tab.set_health(Health::Good);
    assert_eq!((&*tab.moves(), tab.disk.borrow().len()), ("a1", 2));
}

#[test]
fn moves_wait_for_a_slow_database_and_outlast_a_reload_meanwhile() {
    let mut tab = Tab::new(1);
    tab.set_health(Health::Late);
    tab.open("black=human");
    tab.click("h8 i9 g7");
    tab.reload();
    tab.click("a1");
    tab.set_health(Health::Good);
    assert_eq!((&*tab.twin().moves(), tab.disk.borrow().len()), ("h8i9g7a1", 1));
    assert!(tab.is_saved() && tab.text("#notice-text").is_empty());
}

#[test]
fn a_version_1_unfinished_save_reaches_the_database_whole() {
    let mut tab = Tab::new(1);
    let save = include_str!("../../../fixtures/saving-v1.json").to_owned();
    tab.send(Event::Started { last_game: None, journal: vec![save] });
    let matchup = StoredGame::read(&tab.disk.borrow()["a"]).unwrap().matchup().unwrap();
    assert_eq!(link::write(&matchup.game), "moves=h8i9&rule=freestyle&size=15");
    let sitting = &matchup.sitting;
    assert!(sitting.paused && sitting.reviewed && sitting.link.is_some());
    assert_eq!((sitting.untimed, sitting.owed_ms), (1, [0, 2000]));
    assert_eq!(sitting.lapsed_clock.unwrap().to_string(), "60+5");
    assert_eq!(sitting.next_seats.as_ref().unwrap()[1].name, "Cy");
    assert_eq!((matchup.seats[0].end, matchup.revisions.len()), (Some(1), 1));
}

#[test]
fn every_failed_save_is_told_and_the_game_is_stored_once_there_is_room() {
    let mut tab = Tab::at_link("h8");
    tab.set_health(Health::Full);
    for at in ["a1", "a2"] {
        tab.press("dismiss");
        tab.click(at);
        assert!(tab.text("#notice-text").contains("storage is full"));
    }
    tab.set_health(Health::Good);
    tab.press("challenge:level1");
    assert!(tab.disk.borrow().values().any(|json| json.contains("h8 a1 a2")));
}

#[test]
fn settings_changed_in_another_tab_show_in_the_open_dialog() {
    let mut first = Tab::new(1);
    let mut second = first.twin();
    let form = first.open_dialog("settings");
    second.send(Event::Edited(Dialog::Settings, form.ticked("numbers", true)));
    first.catch_up();
    let Some(Effect::Fill(Dialog::Settings, form)) = first.effects.pop() else { panic!("stale") };
    assert!(form.is_ticked("numbers"));
}

#[test]
fn links_opened_before_the_database_answers_are_each_kept_once() {
    let mut tab = Tab::new(1);
    tab.set_health(Health::Late);
    for link in ["h8", "c3", "h8", "a1"] {
        tab.wait(10);
        tab.open(link);
    }
    tab.set_health(Health::Good);
    assert_eq!(tab.disk.borrow().len(), 3);
}

#[test]
fn version_1_settings_with_a_table_for_two_open_whole() {
    let json = include_str!("../../../fixtures/settings-v1-table.json").trim();
    let settings = Settings::read(json).unwrap();
    assert!(settings.quiet && settings.setup.in_turn);
    assert_eq!((settings.one_tap(), settings.side_by_side), (Some(false), Some(true)));
    assert_eq!(settings.setup.house, House { undo: Undo::One, no_hints: true });
    assert_eq!(settings.setup.head_start, Some(HeadStart { end: 1, stones: 2 }));
    assert_eq!(settings.setup.clock.unwrap().to_string(), "30/move");
    assert_eq!(to_json(&settings), json);
}

#[test]
fn a_version_1_game_with_house_rules_opens_whole() {
    let json = include_str!("../../../fixtures/game-v1-table.json").trim();
    let stored = StoredGame::read(json).unwrap();
    let matchup = stored.matchup().unwrap();
    assert_eq!(matchup.sitting.house, Some(House { undo: Undo::Off, no_hints: true }));
    assert!(matchup.sitting.paused && matchup.clock.unwrap().control().is_per_move());
    let migrated = json.replacen("\"version\":1", "\"version\":2", 1);
    assert_eq!(to_json(&StoredGame::new(&matchup, stored.stamp)), migrated);
}
