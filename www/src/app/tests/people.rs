//! A name, a score, a clock and a switch belong to a person.

use super::tab::Tab;
use crate::io::dialog::Dialog;

/// Black's and White's player, name, score and threat marks.
fn seats(tab: &Tab) -> [String; 2] {
    let seats = tab.matchup().seats.each_ref();
    seats.map(|it| format!("{} {} {} {}", it.player, it.name, it.earlier_wins, it.threat_marks))
}

#[test]
fn the_score_outlasts_a_link_and_a_new_game() {
    let mut tab = Tab::friends(&[]);
    tab.click("h8");
    tab.press("resign");
    tab.press("play-again");
    tab.open("a1");
    tab.reload();
    tab.two_players(&[("rule", "renju")]);
    assert_eq!(seats(&tab), ["human Ann 1 false", "human Bo 0 false"]);
    tab.fill(Dialog::Players, &[("black-name", "Bo"), ("white-name", "Ann")]);
    assert_eq!(seats(&tab), ["human Bo 0 false", "human Ann 1 false"]);
}

#[test]
fn two_people_without_names_start_afresh_after_a_long_break() {
    let mut tab = Tab::at_link("h8");
    tab.press("resign");
    for (hours, wins) in [(1, 1), (7, 0)] {
        tab.wait(hours * 3_600_000);
        tab.press("two-players");
        assert_eq!(tab.matchup().seats[0].earlier_wins, wins);
    }
}

#[test]
fn exchanging_colours_with_the_computer_takes_all_that_is_yours_along() {
    let mut tab = Tab::at_link("moves=h8a1i8a2j8a3k8a4l8&white=level3&clock=60+0");
    tab.press("play-again");
    tab.fill(Dialog::Players, &[("black-name", "Ann"), ("black-marks", "on")]);
    tab.click("h8");
    tab.let_computer_move();
    tab.wait(20_000);
    tab.fill(Dialog::Players, &[("black", "level3"), ("white", "human")]);
    assert_eq!(seats(&tab), ["level3  0 false", "human Ann 1 true"]);
    assert_eq!(tab.text("#near-seat .time"), "0:40");

    tab.reload();
    tab.press("go:opponents");
    tab.press_button("#challenge");
    assert_eq!(seats(&tab), ["level3  0 false", "human Ann 1 true"]);
}
