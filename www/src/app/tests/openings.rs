use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::Effect;
use crate::io::event::Event;
use crate::model::form::Fields;
use crate::model::stored::StoredGame;
use gomoku::game::Step;
use gomoku::record::link;
use gomoku::rules::Stone;

fn names(tab: &Tab) -> [String; 2] {
    tab.matchup().seats.clone().map(|seat| seat.name)
}

#[test]
fn swap2_prompts_each_step_and_the_players_follow_their_colours() {
    let mut tab = Tab::new(1);
    tab.two_players(&[("name-0", "Ann"), ("name-1", "Bo"), ("opening", "swap2")]);
    tab.click("h8");
    assert_eq!(tab.text("#status"), "Ann to move");
    assert!(tab.text("#mode").starts_with("Place stone 2 of 3, a white one."));
    tab.click("i9 j10 a1");
    assert_eq!(
        (&*tab.moves(), &*tab.text("#notice-text")),
        ("h8i9j10", "The opening's question has to be answered first.")
    );
    assert!(tab.text("#status").starts_with("Bo, pick a colour."));
    assert_eq!(tab.rows("#answers"), ["Take Black", "Take White", "Add two"]);
    tab.press("act:swap");
    assert_eq!(
        (&*tab.text("#notice-text"), &*tab.text("#status")),
        ("Bo takes Black.", "Ann to move")
    );
    assert_eq!((names(&tab.twin()), tab.rows("#answers").len()), (["Bo".into(), "Ann".into()], 0));
    tab.press("undo");
    assert_eq!(names(&tab), ["Ann", "Bo"]);
    tab.press("redo");
    tab.press("resign");
    tab.press("share");
    let sgf = tab.file_from("send:sgf");
    assert!(sgf.contains("XO[swap2,swap]") && sgf.contains("PB[Bo]PW[Ann]RE[B+]"), "{sgf}");
    tab.press("play-again");
    assert_eq!(names(&tab), ["Bo", "Ann"], "the other player opens");
    assert_eq!(tab.matchup().seats.each_ref().map(|it| it.earlier_wins), [1, 0]);
}

#[test]
fn undo_against_the_computer_goes_back_over_its_swap() {
    let mut tab = Tab::at_link("white=level4&opening=swap2");
    tab.click("h8 a1 i8");
    tab.let_computer_move();
    assert_eq!(
        (tab.matchup().you(), &*tab.text("#notice-text")),
        (Some(Stone::White), "Fox takes Black.")
    );
    tab.press("undo");
    assert_eq!((tab.matchup().you(), &*tab.moves()), (Some(Stone::Black), "h8a1"));
}

#[test]
fn two_computers_get_through_taraguchi() {
    let mut tab = Tab::at_link("black=level3&white=level5&rule=renju&opening=taraguchi10");
    for _ in 0..20 {
        tab.let_computer_move();
    }
    assert!(tab.matchup().game.step() == Step::Play && tab.matchup().game.moves().count() > 5);
}

#[test]
fn picking_taraguchi_picks_renju_and_another_rule_drops_it() {
    let mut tab = Tab::new(1);
    tab.press("terms");
    for (rule, settled) in
        [("standard", ["renju", "taraguchi10"]), ("freestyle", ["freestyle", "free"])]
    {
        let form = Fields::default().with("rule", &rule).with("opening", &"taraguchi10");
        tab.send(Event::Edited(Dialog::Terms, form));
        let Some(Effect::Fill(_, form)) = tab.effects.pop() else { panic!("not refilled") };
        assert_eq!(["rule", "opening"].map(|name| form.text(name).unwrap()), settled);
    }
}

#[test]
fn a_version_1_online_game_with_a_clock_and_an_opening_opens_whole() {
    let stored = StoredGame::read(include_str!("../../../fixtures/online-game-v1.json")).unwrap();
    let matchup = stored.matchup().unwrap();
    assert_eq!(
        link::write(&matchup.game),
        "moves=h8i9j10a1b2&rule=standard&size=15&opening=swap2,two,swap"
    );
    let clock = matchup.clock.unwrap();
    assert_eq!((clock.control().to_string(), clock.counted_ms()), ("300+3".into(), [0, 281_500]));
    assert_eq!((matchup.you(), &*matchup.result()), (Some(Stone::Black), "black"));
    assert!(matchup.is_online() && matchup.is_over());
}

#[test]
fn the_computers_choice_shows_while_it_moves_on_and_goes_with_undo() {
    let mut tab = Tab::at_link("white=level4&opening=swap2");
    tab.click("a1 h8 o1");
    tab.let_computer_move();
    tab.let_computer_move();
    assert_eq!(tab.matchup().game.moves().count(), 4);
    assert_eq!(tab.text("#notice-text"), "Fox takes White.");
    tab.press("undo");
    assert_eq!(tab.text("#notice-text"), "");
}

#[test]
fn a_swap_made_while_change_players_is_open_stands() {
    let mut tab = Tab::at_link("white=level4&opening=swap2");
    tab.click("h8 a1 i8");
    let form = tab.open_dialog("players");
    tab.let_computer_move();
    tab.send(Event::Submitted(Dialog::Players, form.replacing("black-name", &"Ann")));
    assert_eq!(
        (tab.matchup().you(), names(&tab)),
        (Some(Stone::White), [String::new(), "Ann".into()])
    );
    assert!(!tab.matchup().help.is_any());
}

#[test]
fn offers_are_in_the_position_for_screen_readers() {
    let link = "moves=h8h9h10h7&rule=renju&opening=taraguchi10,stay,stay,stay,ten,offer-g1";
    assert_eq!(Tab::at_link(link).rows("#position")[14], "Row 1: g1 offered");
}

#[test]
fn soosyrv_is_prompted_step_by_step_between_two_people() {
    let mut tab = Tab::at_link("rule=renju&opening=soosyrv8");
    for (words, step) in [
        ("Place stone 1 of 3, a black one", "h8"),
        ("Place stone 2 of 3, a white one", "h9"),
        ("Place stone 3 of 3", "j10"),
        ("pick a colour", "act:swap"),
        ("move 4 anywhere", "a1"),
        ("How many fifth moves", "act:declare-2"),
        ("Black must offer 2 fifth moves", "act:stay"),
        ("1 of 2", "g7"),
        ("2 of 2", "i7"),
        ("Pick one of the offers", "i7"),
    ] {
        let card = tab.text("#status") + &tab.text("#mode");
        assert!(card.contains(words), "{card}");
        if step.starts_with("act:") {
            assert!(tab.row_commands().iter().any(|it| it == step));
            tab.press(step);
        } else {
            tab.click(step);
        }
        tab.reload();
    }
    assert_eq!(tab.moves(), "h8h9j10a1i7");
}

#[test]
fn two_computers_get_through_soosyrv() {
    let mut tab = Tab::at_link("black=level3&white=level5&rule=renju&opening=soosyrv8");
    for _ in 0..20 {
        tab.let_computer_move();
    }
    assert!(tab.matchup().game.step() == Step::Play && tab.matchup().game.moves().count() > 5);
}
