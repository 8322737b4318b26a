//! The browser layer, in a real browser.

use super::board::Painter;
use super::storage::Database;
use super::{dom, forms, input, panels};
use crate::io::geometry::Geometry;
use crate::io::pointer::Phase;
use crate::io::scene::Scene;
use crate::io::view::View;
use crate::model::card::Listing;
use crate::model::form::Fields;
use crate::model::skin::Skin;
use crate::model::store::{Done, Job, Save, SaveKind, Verdict};
use crate::model::stored::{Stamp, StoredGame};
use gomoku::record::link;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, PointerEvent, PointerEventInit,
};

wasm_bindgen_test_configure!(run_in_browser);

fn mount(html: &str) -> HtmlElement {
    let holder: HtmlElement = dom::create("div");
    holder.set_inner_html(html);
    dom::document().body().unwrap().append_child(&holder).unwrap();
    holder
}

#[wasm_bindgen_test]
fn stones_and_sharp_lines_are_painted_where_the_geometry_says() {
    let canvas: HtmlCanvasElement = dom::create("canvas");
    let game = link::read("a1o15h8").unwrap();
    let geometry = Geometry { size: game.size(), side: 541.0 };
    Painter::new(&canvas, geometry, Skin::default())
        .unwrap()
        .paint(&Scene::of(&game, false))
        .unwrap();
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let blue = |point: &str, dx: f64, dy: f64| {
        let (x, y) = geometry.centre(point.parse().unwrap());
        context.get_image_data((x + dx).floor(), (y + dy).floor(), 1.0, 1.0).unwrap().data()[2]
    };
    assert!(blue("a1", 4.0, 4.0) < 50 && blue("o15", 4.0, 4.0) > 200);
    assert_eq!(blue("e5", 0.0, 9.0), 0x28);
    assert!(blue("e5", -1.0, 9.0) > 100 && blue("e5", 1.0, 9.0) > 100);
}

#[wasm_bindgen_test]
fn a_pointer_is_measured_inside_border_and_padding_after_scaling() {
    let style = "position:fixed;left:20px;top:30px;width:160px;height:160px;border:7px solid;padding:3px;scale:2;transform-origin:0 0";
    let board = mount(&format!("<div style='{style}'></div>")).first_element_child().unwrap();
    let init = PointerEventInit::new();
    init.set_client_x(100);
    init.set_client_y(100);
    let event = PointerEvent::new_with_event_init_dict("pointerdown", &init).unwrap();
    let pointer = input::pointer(&event, Phase::Down, board.unchecked_ref());
    assert_eq!([pointer.x, pointer.y, pointer.side].map(|it| it as i32), [60, 50, 320]);
}

#[wasm_bindgen_test]
fn rows_follow_the_view_and_markup_stays_text() {
    let root = mount("<ul></ul><template id='item'><li></li></template>");
    let mut shown = View::default();
    for items in [&["a", "<b>", "c"][..], &["a"], &["z", "y"]] {
        let mut view = View::default();
        view.rows("ul", "item", items, |row, item| row.text("", (*item).to_owned()));
        panels::apply(&root, &view, &shown);
        assert_eq!(root.text_content().unwrap(), items.concat());
        shown = view;
    }
}

#[wasm_bindgen_test]
fn a_form_reads_back_as_filled() {
    let root = mount(
        "<input name=a><input type=checkbox name=b checked><select name=c><option>1<option>2</select>
         <input type=radio name=d value=x checked><input type=radio name=d value=y>",
    );
    let fields = Fields::default().with("a", &"Ann").with("c", &2).with("d", &"y");
    forms::fill(&root, &fields);
    assert_eq!(forms::read(&root), fields);
}

#[wasm_bindgen_test]
async fn the_database_refuses_a_stale_write_and_sets_a_record_aside() {
    let database = Database::open().await.unwrap();
    let run = async |job| database.run(&job).await.unwrap();
    let json = include_str!("../../fixtures/game-v1.json").to_owned();
    let save = |read_as| {
        let follows = vec![read_as, Stamp(9, 1)];
        Job::Save(Save::new("a".to_owned(), json.clone(), follows, SaveKind::Change))
    };
    assert_eq!(run(save(Stamp(0, 0))).await, Done::Saved(Verdict::Write));
    assert_eq!(run(save(Stamp(7, 3))).await, Done::Saved(Verdict::Clash));
    assert_eq!(run(save(Stamp(7, 4))).await, Done::Saved(Verdict::Write));
    let (game, odd) = (("a".to_owned(), json.clone()), ("b".to_owned(), "one\0two".to_owned()));
    let Listing::Summary(summary) = Listing::of("a", &json) else { panic!("it was played here") };
    assert_eq!(run(Job::ReadIndex).await, Done::Records(vec![("a".into(), summary)]));
    run(Job::Put(vec![odd.clone()])).await;
    assert_eq!(run(Job::ReadAll).await, Done::Records(vec![game, odd]));
    run(Job::SetAside("b".to_owned())).await;
    run(Job::SetAside("a".to_owned())).await;
    assert_eq!(run(Job::ReadAll).await, Done::Records(vec![]));
    assert_eq!(run(Job::ReadIndex).await, Done::Records(vec![]));
}

#[wasm_bindgen_test]
async fn a_librarys_tree_is_kept_once_and_for_as_long_as_a_game_needs_it() {
    let database = Database::open().await.unwrap();
    let run = async |job| database.run(&job).await.unwrap();
    let json = include_str!("../../fixtures/game-v2.json").trim();
    let mut edit = Save::of("c".into(), StoredGame::read(json).unwrap(), vec![], SaveKind::Change);
    edit.tree = None;
    assert_eq!(run(Job::Save(edit.clone())).await, Done::Saved(Verdict::Needless));
    run(Job::Put(vec![("d".into(), json.into())])).await;
    assert_eq!(run(Job::Save(edit.clone())).await, Done::Saved(Verdict::Write));
    for id in ["d", "c"] {
        let deleted = run(Job::Delete(vec![id.into()], None)).await;
        assert_eq!(deleted, Done::Records(vec![(id.into(), json.into())]));
    }
    assert_eq!(run(Job::Save(edit)).await, Done::Saved(Verdict::Needless));
}
