//! The course.

use super::hands::BLACK_WINS;
use super::tab::Tab;
use crate::io::scene::Mark;
use crate::model::course::{CHAPTERS, GLOSSARY, lessons};
use crate::model::drill::{Ask, Drill};
use gomoku::rules::Stone;

fn take(colour: Stone) -> &'static str {
    ["act:swap", "act:stay"][colour.index()]
}

/// A move or a colour that is not the answer.
fn slip(tab: &mut Tab, drill: &Drill) {
    match (drill.ask, drill.decoys.first()) {
        (Ask::Colour(better), _) => tab.press(take(better.other())),
        (_, Some(decoy)) => tab.attempt(&decoy.to_string()),
        _ => tab.attempt(&drill.game.legal_moves().last().unwrap().to_string()),
    }
}

#[test]
fn the_whole_course_is_played_and_each_lessons_first_slip_is_shown_on_the_board() {
    let mut tab = Tab::new(1);
    for lesson in lessons() {
        tab.press(&format!("go:lesson/{}", lesson.number));
        for (index, drill) in Drill::of_lesson(lesson.number).into_iter().enumerate() {
            if index == 0 {
                slip(&mut tab, drill);
                let is_answered = tab.app.scene(tab.now).unwrap().stones.len()
                    > drill.game.board().stones().count() + 1;
                let is_shown =
                    is_answered || !tab.marks().is_empty() || tab.offers("#practice-stone");
                assert!(tab.text("#status") == "Not quite" && is_shown, "{drill:?}");
                tab.press_button("#practice-main");
            }
            match drill.ask {
                Ask::Colour(better) => tab.press(take(better)),
                _ => tab.attempt(&drill.answers[0].to_string()),
            }
            tab.solve();
            assert_eq!(tab.text("#status"), "That's it!", "{drill:?}");
            tab.press_button("#practice-main");
        }
        assert_eq!(tab.attribute("#practice-main", "data-command").unwrap(), "back");
        tab.open("learn");
    }
    assert_eq!(tab.twin_at("learn").text("#lesson-count"), "36 of 45 lessons");
}

#[test]
fn a_wrong_shape_is_named_and_lit_and_the_right_one_is_played_to_five() {
    let mut tab = Tab::at_link("lesson/5");
    tab.click("f4");
    assert_eq!(
        (&*tab.text("#practice-words"), tab.lit().concat()),
        ("That makes a four. Look for a four-three.", "Four".into())
    );
    tab.press("undo");
    tab.click("e4");
    assert_eq!(tab.lit(), ["Four", "Open three"]);
    while tab.offers("#practice-stone") {
        tab.press("next-stone");
    }
    assert_eq!(tab.attribute("#board", "data-result").unwrap(), "black");
}

#[test]
fn a_chapter_ends_with_a_win_over_its_opponent_on_its_terms() {
    let mut tab = Tab::at_link("learn");
    let game = tab.row_commands().into_iter().find(|it| it.starts_with("start:")).unwrap();
    tab.press(&game);
    assert_eq!(tab.text("#far-seat .name"), "Chick");
    tab.play(BLACK_WINS);
    assert_eq!(tab.twin_at("learn").text("#lesson-count"), "1 of 45 lessons");
    for chapter in CHAPTERS {
        tab.press(&format!("start:{}", chapter.game()));
        assert_eq!(
            (tab.matchup().you(), tab.matchup().game.rule()),
            (Some(chapter.colour), chapter.rule)
        );
    }
}

#[test]
fn a_choice_takes_only_a_letter_and_a_foul_is_not_marked_until_it_is_found() {
    let mut tab = Tab::at_link("lesson/31");
    tab.click("e5");
    assert_eq!(
        (
            &*tab.text("#notice-text"),
            tab.marks().iter().filter(|it| matches!(it, Mark::Label(..))).count()
        ),
        ("Choose one of the letters.", 3)
    );
    let mut tab = Tab::at_link("lesson/7");
    assert_eq!(tab.marks(), []);
    tab.click("e5");
    assert_eq!(tab.marks().iter().filter(|it| matches!(it, Mark::FoulRow(_))).count(), 2);
}

#[test]
fn the_lessons_hint_is_announced() {
    let mut tab = Tab::at_link("lesson/3");
    tab.press("hint");
    assert_eq!(tab.text("#announcer"), "Look at c3, g7.");
}

#[test]
fn every_term_has_a_diagram_and_a_lesson() {
    let tab = Tab::at_link("glossary");
    let stones = tab.row_attributes("#glossary", ".black", "d");
    assert!(stones.len() == GLOSSARY.len() && stones.iter().all(|it| !it.is_empty()));
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_its_last_position_alone_does_not_end_it() {
    let mut tab = Tab::at_link("lesson/1/3");
    tab.click("e5");
    tab.open("lesson/1");
    tab.click("g5");
    let learn = tab.twin_at("learn");
    assert_eq!(
        [learn.text("#lesson-count"), learn.row_commands().remove(1)],
        ["0 of 45 lessons", "go:lesson/1/2"]
    );
}
