//! A name, a score, a clock and a switch belong to a person.

use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::event::Event;

const FRIENDS: [(&str, &str); 3] =
    [("opponent", "friend"), ("black-name", "Ann"), ("white-name", "Bo")];

/// Black's and White's player, name, score and threat marks.
fn seats(tab: &Tab) -> [String; 2] {
    let seats = tab.matchup().seats.each_ref();
    seats.map(|it| format!("{} {} {} {}", it.player, it.name, it.earlier_wins, it.threat_marks))
}

fn change(tab: &mut Tab, changes: &[(&str, &str)]) {
    let form = tab.open_dialog("players");
    let form = changes.iter().fold(form, |form, (name, value)| form.replacing(name, value));
    tab.send(Event::Submitted(Dialog::Players, form));
}

#[test]
fn the_score_outlasts_a_link_and_a_new_game() {
    let mut tab = Tab::new(1);
    tab.submit(Dialog::NewGame, &FRIENDS);
    tab.click("h8");
    tab.press("resign");
    tab.press("play-again");
    tab.open("a1");
    tab.reload();
    tab.submit(Dialog::NewGame, &[&FRIENDS[..], &[("rule", "renju")]].concat());
    assert_eq!(seats(&tab), ["human Ann 1 false", "human Bo 0 false"]);
    change(&mut tab, &[("black-name", "Bo"), ("white-name", "Ann")]);
    assert_eq!(seats(&tab), ["human Bo 0 false", "human Ann 1 false"]);
}

#[test]
fn two_people_without_names_start_afresh_after_a_long_break() {
    let mut tab = Tab::at_link("h8");
    tab.press("resign");
    for (hours, wins) in [(1, 1), (7, 0)] {
        tab.wait(hours * 3_600_000);
        tab.submit(Dialog::NewGame, &FRIENDS[..1]);
        assert_eq!(tab.matchup().seats[0].earlier_wins, wins);
    }
}

#[test]
fn exchanging_colours_with_the_computer_takes_all_that_is_yours_along() {
    let mut tab = Tab::at_link("moves=h8a1i8a2j8a3k8a4l8&white=level3&clock=60+0");
    tab.press("play-again");
    change(&mut tab, &[("black-name", "Ann"), ("black-marks", "on")]);
    tab.click("h8");
    tab.let_computer_move();
    tab.wait(20_000);
    change(&mut tab, &[("black", "level3"), ("white", "human")]);
    assert_eq!(seats(&tab), ["level3  0 false", "human Ann 1 true"]);
    assert_eq!(tab.text("#near-seat .time"), "0:40");

    tab.reload();
    let form = tab.open_dialog("new-game");
    tab.send(Event::Submitted(Dialog::NewGame, form));
    assert_eq!(seats(&tab), ["level3  0 false", "human Ann 1 true"]);
}
