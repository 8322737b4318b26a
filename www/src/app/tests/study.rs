use super::replay::{replaying, sgf};
use super::tab::Tab;
use crate::io::dialog::Dialog;
use crate::io::effect::{Effect, Parcel};
use crate::io::event::Event;
use crate::io::pointer::{Phase, Pointer};
use crate::io::scene::Mark;
use crate::io::view::Content;

fn marks(tab: &Tab) -> Vec<Mark> {
    let all = tab.app.scene(tab.now).unwrap().marks.into_iter();
    all.filter(|it| !matches!(it, Mark::Ghost(..))).collect()
}

/// A line a run: its depth, its fold and its points.
pub fn outline(tab: &Tab) -> Vec<String> {
    fn words(content: Content, selector: &str) -> Vec<String> {
        match content {
            Content::Attribute("data-depth", Some(depth)) => vec![depth],
            Content::Text(text) if selector != ".number" && !text.is_empty() => vec![text],
            Content::Rows(_, rows) => {
                rows.into_iter().flat_map(|it| it.0).flat_map(|it| words(it.1, it.0)).collect()
            }
            _ => Vec::new(),
        }
    }
    let list = tab.app.view().0.0.into_iter().find(|it| it.0 == "#line");
    let Some((_, Content::Rows(_, runs))) = list else { panic!("no tree") };
    runs.into_iter().map(|run| words(Content::Rows("", vec![run]), "").join(" ")).collect()
}

#[test]
fn the_tree_folds_but_never_hides_the_move_on_the_board() {
    let mut tab = Tab::new(1);
    tab.import("(;B[aa](;W[ba];B[ca])(;W[bb](;B[cb])(;B[cc]))(;W[bd]))");
    assert_eq!(outline(&tab), ["0 − a15 b15", "1 − b14 c14", "2 c13", "1 b12", "0 c15"]);
    tab.press("fold");
    assert_eq!(outline(&tab), ["0 +2 a15 b15", "0 c15"]);
    tab.press("seek:2");
    tab.send(Event::Arrow { columns: 0, rows: -1, shifted: false });
    assert_eq!(outline(&tab), ["0 +1 a15 b15", "1 − b14 c14", "2 c13", "0 c15"]);
    let nodes: Vec<_> =
        tab.row_commands().into_iter().filter(|it| it.starts_with("node:")).collect();
    tab.press(&nodes[4]);
    assert_eq!(tab.shown(), "a15b14c13");
}

#[test]
fn labels_and_signs_are_put_on_taken_off_and_undone() {
    let mut tab = Tab::at_link("study/h8");
    tab.press("tools");
    tab.input("sign", "label");
    tab.click("a15 b15 a15 c15");
    tab.input("label", "好]");
    tab.click("d15");
    tab.input("sign", "△");
    tab.click("h8 e15 e15");
    let marked = ";B[hh]LB[ba:B][ca:A][da:好\\]]TR[hh])";
    assert_eq!(sgf(&mut tab), marked);
    (0..9).for_each(|_| tab.press("undo"));
    assert_eq!(sgf(&mut tab), ";B[hh])");
    (0..9).for_each(|_| tab.press("redo"));
    assert_eq!(sgf(&mut tab), marked);
    tab.press("tools");
    tab.click("a1");
    assert_eq!(tab.shown(), "h8a1");
}

#[test]
fn a_study_is_turned_in_place_and_a_played_game_as_a_copy() {
    let mut tab = Tab::at_link("study/h8h9j10");
    for (command, moves) in
        [("turn", "h8i8j6"), ("mirror", "h8g8f6"), ("shift:up", "h9g9f7"), ("undo", "h8g8f6")]
    {
        tab.press(command);
        assert_eq!(tab.shown(), moves);
    }
    tab.click("a1");
    tab.press("shift:left");
    assert!(tab.text("#notice-text").starts_with("Not shifted") && tab.shown() == "h8g8f6a1");

    let mut tab = replaying("h8h9j10");
    tab.press("turn");
    assert_eq!(
        (&*tab.shown(), &*tab.twin().moves(), tab.disk.borrow().len()),
        ("h8i8j6", "h8h9j10", 2)
    );
}

#[test]
fn a_study_with_names_and_a_result_can_still_be_played_on() {
    let mut tab = Tab::at_link("study/h8");
    let form = [
        ("black", "Ann"),
        ("white", "Bo"),
        ("event", "Cup"),
        ("date", "2026"),
        ("result", "white"),
    ];
    tab.submit(Dialog::Details, &form);
    tab.click("i9");
    tab.press("go:games");
    assert_eq!(tab.rows("#game-list"), ["|Ann v Bo|Bo won|2026|Freestyle · 2 moves| · Cup"]);
}

#[test]
fn a_position_reached_another_way_has_the_trees_branches_labels_and_comment() {
    let mut tab = Tab::new(1);
    tab.import("(;B[hh];W[hg];B[ig]C[Strong]LB[gg:a](;W[gi])(;W[jf]))");
    tab.press("seek:0");
    // The mirror image, with Black's stones in the other order.
    tab.click("g9 h9 h8");
    assert_eq!(tab.rows("#branches"), ["• i7", "• f10"]);
    assert!(marks(&tab).contains(&Mark::Note("i9".parse().unwrap(), "a".into())));
    assert_eq!(tab.text("#twin"), "Also reached by h8 h9 i9. Strong");
    tab.press("branch:f10");
    assert_eq!(tab.shown(), "g9h9h8f10");
}

#[test]
fn presenting_hides_the_next_moves_and_a_drag_draws_without_editing() {
    let mut tab = Tab::new(1);
    tab.import("(;B[hh]C[Where?]LB[aa:x][bb:y](;W[aa])(;W[cc]))");
    tab.press("seek:1");
    let (stored, at) = (tab.disk.borrow().clone(), |name: &str| name.parse().unwrap());
    tab.press("present");
    for (phase, x) in [(Phase::Down, 10.0), (Phase::Move, 30.0), (Phase::Up, 50.0)] {
        tab.send(Event::Pointer(Pointer {
            phase,
            touch: true,
            primary: true,
            x,
            y: 150.0,
            side: 160.0,
        }));
    }
    tab.click("h8 c3 c3");
    let drawn = [
        Mark::Note(at("b14"), "y".into()),
        Mark::Stroke(at("a1"), at("e1")),
        Mark::Stroke(at("h8"), at("h8")),
    ];
    assert_eq!((marks(&tab), &*tab.text("#caption")), (drawn.into(), "Where?"));
    tab.press("step:1");
    assert!(marks(&tab).is_empty() && *tab.disk.borrow() == stored);
    tab.press("go:");
    assert!(tab.effects.iter().any(|it| matches!(it, Effect::FullScreen(false))));
}

#[test]
fn a_diagram_has_its_range_of_numbers_its_crop_and_the_side_to_move() {
    let mut tab = Tab::at_link("study/h8h9i9i8a1");
    let form = tab.open_dialog("diagram").replacing("from", &2).replacing("to", &3);
    tab.send(Event::Submitted(Dialog::Diagram, form.with("caption", &"Kagetsu")));
    let Some(Effect::Send(Parcel::Picture(_, picture))) = tab.effects.pop() else { panic!("none") };
    let numbers: Vec<_> = picture.scene.stones.iter().map(|it| it.number).collect();
    assert_eq!((numbers, picture.scene.close_up.unwrap().lines), (vec![None, Some(2), Some(3)], 7));
    assert_eq!(picture.caption, ["Kagetsu", "White to move"]);
}

#[test]
fn the_named_openings_are_weighed_one_by_one_and_open_for_study() {
    let mut tab = Tab::at_link("openings");
    (0..4).for_each(|_| tab.answer());
    let rows = tab.rows("#openings");
    assert!(
        rows[3].starts_with("Kagetsu (D4)|Black is ") && rows[25] == "Suisei (I13)|…",
        "{rows:?}"
    );
    for (command, row) in tab.row_commands().into_iter().zip(rows) {
        tab.press(&command);
        assert!(row.starts_with(&tab.text("#mode")), "{row}");
    }
    assert!(tab.disk.borrow().is_empty());
}
