use super::*;
use crate::model::exercise::{Series, WITHDRAWN};
use crate::model::stored::to_json;
use crate::model::time::{DAY_MS, Day, date};
use fastrand::Rng;
use gomoku::coach::{Goal, puzzles};
use gomoku::rules::Rule;

const DAY_0: Day = 20_800;

fn noon(day: Day) -> Time {
    (DAY_0 + day) as Time * DAY_MS + DAY_MS / 2
}

fn exercise(address: &str) -> Exercise {
    address.parse().unwrap()
}

#[test]
fn a_withdrawn_puzzle_hands_on_its_address_and_its_progress() {
    for (old, new) in WITHDRAWN {
        assert!(puzzles().iter().all(|it| it.id != old), "{old} is still a puzzle");
        let exercise = exercise(&format!("puzzle/{old}"));
        assert_eq!(exercise.puzzle().unwrap().id, new);
        let json = format!(r#"{{"version":1,"solved":["puzzle/{old}"],"missed":[]}}"#);
        assert!(Progress::read(&json).unwrap().has_solved(&exercise), "{old}");
    }
}

#[test]
fn every_released_puzzle_link_opens_a_puzzle() {
    let ids: Vec<_> =
        include_str!("../../../fixtures/puzzle-ids-v1.txt").split_whitespace().collect();
    assert_eq!(ids.len(), 300);
    for id in ids {
        assert!(exercise(&format!("puzzle/{id}")).set_up().is_some(), "{id}");
    }
}

#[test]
fn version_2_reads_and_writes_the_same() {
    let json = include_str!("../../../fixtures/progress-v2.json");
    let progress = Progress::read(json).unwrap();
    assert_eq!(to_json(&progress), json.trim_end());
    assert_eq!(progress.first_try(&exercise("puzzle/83d973f495")), Some(false));
    assert_eq!(
        (progress.mistakes().len(), progress.streak(day_named("2026-12-26").unwrap())),
        (2, 2)
    );
    assert_eq!(
        Progress::read(&json.replace(r#""version":2"#, r#""version":3"#)),
        Err(Unreadable::Newer)
    );
}

#[test]
fn a_mistake_comes_back_after_a_day_a_week_and_a_month_and_a_slip_starts_over() {
    let (mut progress, mistake) = (Progress::default(), Exercise::Retry(Goal::Hold, "h8".into()));
    progress.add_mistake(&mistake, noon(0));
    let mut came = Vec::new();
    for day in 0..200 {
        came.extend(progress.due_mistakes(noon(day)).map(|_| day));
        progress.add_mistake(&mistake, noon(day));
        progress.note_try(&mistake, day != 8, noon(day));
    }
    assert_eq!(came, [1, 8, 9, 16, 46]);
}

#[test]
fn the_mistakes_from_games_are_the_latest_500() {
    let mut progress = Progress::default();
    let mistake = |number: u64| Exercise::Missed(number.to_string());
    (0..502).for_each(|it| progress.add_mistake(&mistake(it), noon(0) + it));
    assert_eq!([1, 2].map(|it| progress.first_try(&mistake(it))), [None, Some(false)]);
}

#[test]
fn a_streak_forgives_one_day_and_survives_a_journey_but_cannot_be_filled_in_later() {
    let mut progress = Progress::default();
    let mut solve =
        |day, on| progress.mark_solved(&Exercise::dailies(&date(noon(day)))[0], noon(on));
    for day in [0, 3, 4, 6, 7] {
        solve(day, day);
    }
    solve(2, 7);
    // Flown west, it is the day before again.
    let streaks = [6, 7, 8, 9, 10].map(|today| progress.streak(DAY_0 + today));
    assert_eq!(streaks, [4, 4, 4, 4, 0]);
}

#[test]
fn merging_takes_both_in_either_order_and_twice_changes_nothing() {
    let [a, b] = [("lesson/1", true), ("lesson/2", false)].map(|(lesson, is_clean)| {
        let mut progress = Progress::default();
        progress.mark_solved(&exercise(lesson), noon(0));
        progress.note_try(&exercise("puzzle/83d973f495"), is_clean, noon(is_clean.into()));
        progress
    });
    let (mut ab, mut ba) = (a.clone(), b.clone());
    ab.merge(b.clone());
    ba.merge(a);
    ba.merge(b);
    assert_eq!(ab, ba);
    assert!(ab.has_solved(&exercise("lesson/1")) && ab.has_solved(&exercise("lesson/2")));
    assert_eq!(ab.first_try(&exercise("puzzle/83d973f495")), Some(false));
}

#[test]
fn players_of_any_strength_come_to_solve_about_three_in_four() {
    let rng = &mut Rng::with_seed(1);
    for strength in [800.0, 1200.0, 1600.0] {
        let (mut progress, mut solved) = (Progress::default(), 0);
        for number in 0..230 {
            let next = progress.next_puzzle(Rule::Freestyle, Series::Rated, rng).unwrap();
            let puzzle = next.puzzle().unwrap();
            assert!(progress.first_try(&next).is_none() && puzzle.rule == Rule::Freestyle);
            assert!(number >= 10 || puzzle.position().board.stones().count() <= 12, "{puzzle}");
            let is_solved = rng.f64()
                < 1.0 / (1.0 + 10f64.powf((f64::from(puzzle.difficulty) - strength) / 400.0));
            progress.note_try(&next, is_solved, number);
            solved += u32::from(is_solved && number >= 30);
        }
        assert!((136..=164).contains(&solved), "{solved} of 200 at {strength}");
    }
}
