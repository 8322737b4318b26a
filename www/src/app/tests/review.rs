//! The review tells the story of the player's own game.

use super::hands::{BLACK_WINS, WHITE_WINS};
use super::tab::Tab;
use crate::io::scene::Mark;
use crate::text::{Language, Text};

/// Black ignores the three g9-i9 with move 7, and White misses a five with move 10.
const CARELESS: &str = "moves=h8h9h7g9i7i9a1f9a2o15a3e9";

fn reviewed(link: &str) -> Tab {
    let mut tab = Tab::at_link(link);
    tab.ask("why");
    tab
}

fn board(tab: &Tab) -> String {
    tab.attribute("#board", "data-moves").unwrap()
}

#[test]
fn it_names_the_shape_that_won_before_the_coach_has_answered() {
    let mut tab = Tab::at_link("moves=f8a1g8o1h9a15h10o15h8i8h11h12h7&black=level3");
    tab.press("why");
    assert_eq!(tab.text("#status"), "Cat won with a double three");
    assert_eq!(tab.lit(), ["Open three"; 2]);
    assert!(tab.app.scene(tab.now).unwrap().close_up.is_some() && !tab.offers("#later-moment"));
}

#[test]
fn a_single_moment_is_not_called_the_simplest_in_any_language() {
    let mut tab = reviewed("moves=h8i9h9i8h10h11h7i7h6&black=level2");
    assert!(tab.text("#moment").ends_with(" There is 1 move to learn from."));
    for &language in Language::ALL {
        tab.app.cx.settings.language = Some(language);
        assert!(tab.text("#moment").ends_with(&language.say(Text::OneMoment)), "{language:?}");
    }
}

#[test]
fn a_moment_asks_then_tells_and_plays_the_win_a_stone_at_a_time() {
    let mut tab = reviewed(&format!("{CARELESS}&white=level3"));
    assert!(tab.text("#moment").starts_with("The game turned at move 7."));
    tab.press_button("#moment-main");
    assert_eq!(
        [tab.text("#mode"), tab.text("#status")],
        ["Move 7 · The turning point", "What would you play now?"]
    );
    assert_eq!(
        (&*board(&tab), tab.marks(), tab.rows("#moment-links").len()),
        ("h8h9h7g9i7i9", vec![], 0)
    );

    tab.attempt("o1");
    assert_eq!((&*tab.text("#status"), tab.lit()), ("Not quite", vec!["Open four".to_owned()]));
    tab.press_button("#moment-main");
    tab.attempt("j9");
    assert_eq!(tab.text("#status"), "That's it!");

    tab.press_button("#moment-main");
    assert_eq!((&*tab.text("#status"), &*board(&tab)), ("Cat had an open three", "h8h9h7g9i7i9a1"));
    assert_eq!(tab.lit(), ["Open three"]);
    let captions = [(); 3].map(|()| {
        tab.press_button("#moment-main");
        assert!(!tab.marks().iter().any(|it| matches!(it, Mark::Step(..))));
        tab.text("#moment-caption").split_once(": ").unwrap().1.to_owned()
    });
    assert_eq!(
        captions,
        ["an open four, with five at either end.", "one block is not enough.", "five in a row."]
    );
    assert!(board(&tab).starts_with("h8h9h7g9i7i9a1f9"), "it follows the game");
}

#[test]
fn caros_far_block_is_explained_and_leads_to_no_other_rules_puzzles() {
    let link = "rule=caro&white=level4&moves=e8f8a1g8a3h8a5i8";
    let mut tab = Tab::at_link(link);
    tab.ask("hint");
    tab.press("hint");
    let reason = " A five that is shut at both ends does not win.";
    assert!(tab.text("#mode").starts_with(&format!("Block at k8.{reason}")));
    let mut tab = reviewed(&format!("{link}o15j8"));
    tab.press("page:1");
    tab.press("tell");
    assert!(tab.text("#moment").contains("k8") && tab.text("#moment").ends_with(reason));
    assert_eq!(tab.row_commands().len(), 1);
}

#[test]
fn a_moment_leads_to_its_lesson_and_its_puzzles_and_back() {
    let mut tab = reviewed("moves=h8f6g9f10i7f8j6k5g8f11g7f9f7f12&black=human&white=level3");
    tab.press("page:1");
    tab.press("tell");
    assert_eq!(tab.text("#status"), "Cat had a broken three");
    let (address, links) = (tab.address(), tab.row_commands());
    let titles = links.iter().map(|link| {
        tab.press(link);
        tab.text("#title")
    });
    assert_eq!(titles.collect::<Vec<_>>(), ["Broken three", "Block it"]);
    assert!(tab.text("#status").ends_with("must stop a broken three"));
    tab.open(&address);
    assert_eq!((&*tab.text("#mode"), tab.requests.len()), ("Move 11 · The turning point", 0));
    assert_eq!((&*tab.text("#status"), tab.row_commands()), ("Cat had a broken three", links));
    let mut tab = tab.reloaded(2);
    tab.open(&address);
    tab.answer();
    assert_eq!(tab.text("#status"), "What would you play now?");
}

#[test]
fn between_two_people_it_is_the_losers_story_and_the_winner_can_have_theirs() {
    let mut tab = reviewed(CARELESS);
    assert_eq!(tab.text("#mode"), "You are Black");
    tab.ask(&tab.row_commands()[0]);
    tab.press("page:1");
    tab.press("tell");
    assert_eq!(
        [tab.text("#mode"), tab.text("#status")],
        ["Move 10 · Worth another look", "You could make five in a row"]
    );
}

#[test]
fn a_good_move_is_the_last_moment_and_is_asked_for_too() {
    let mut tab = Tab::at_link("moves=h8h9h7g9i7i9j9&white=level3");
    tab.requests.clear();
    tab.press("replay");
    tab.ask("review");
    while tab.attribute("#later-moment", "data-command").unwrap() != "back" {
        tab.press_button("#later-moment");
    }
    assert_eq!(tab.text("#mode"), "Move 7 · Well played");
    tab.click("j9");
    assert_eq!(tab.text("#moment"), "Just as you played in the game.");
    tab.press("tell");
    assert_eq!(
        [tab.text("#status"), tab.text("#moment-main")],
        ["You stopped an open three", "Done"]
    );
}

#[test]
fn the_graph_goes_to_any_move_and_a_dot_opens_its_moment() {
    let mut tab = reviewed(CARELESS);
    tab.input("graph", "3");
    assert_eq!((&*board(&tab), &*tab.text("#status")), ("h8h9h7", "Move 3 of 12"));
    tab.input("graph", "7");
    assert_eq!(
        (&*board(&tab), &*tab.text("#status")),
        ("h8h9h7g9i7i9", "What would you play now?")
    );
}

#[test]
fn a_dead_worker_is_reported_and_can_be_asked_again_and_a_page_too_far_is_the_first() {
    let mut tab = Tab::at_link(CARELESS);
    tab.press("why");
    tab.wait(60_000);
    assert!(tab.text("#moment").starts_with("The coach stopped") && tab.app.next_tick().is_none());
    tab.press_button("#moment-main");
    tab.answer();
    assert_eq!(tab.text("#moment-main"), "See move 7");
    tab.open(&tab.address().replace("black/0", "black/9"));
    assert!(tab.address().ends_with("black/0"));
    tab.open("review/none");
    assert_eq!(tab.text("#notice-text"), "That game is not stored in this browser.");
}

#[test]
fn mistakes_are_kept_without_a_review_though_the_next_game_has_begun_and_only_the_players_own() {
    let count = |tab: &Tab| tab.app.cx.progress.mistakes().len();
    let mut tab = Tab::against(3);
    tab.play(WHITE_WINS);
    tab.press("play-again");
    tab.answer();
    assert_eq!(count(&tab.twin()), 1);
    tab.play(BLACK_WINS);
    tab.answer();
    tab.import("c3h9c5g9c7i9a1f9a2e9");
    tab.ask("review");
    assert_eq!((&*tab.text("#moment-main"), count(&tab)), ("See move 7", 1));
}
