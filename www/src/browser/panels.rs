//! Brings the elements of the markup into line with the app's view, touching only what changed.

use super::dom;
use crate::io::view::{Content, View};
use crate::text::{Language, Text};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlTemplateElement, ResizeObserver};

/// Where the keyboard starts on the screens that have one obvious next step.
const FIRST_FOCUS: &str = "[data-screen=play] #board, [data-screen=opponents] #challenge";

#[derive(Default)]
pub struct Panels {
    shown: View,
    /// The language, and whether more than the play screen is in it.
    translated: Option<(Language, bool)>,
}

impl Panels {
    pub fn shows(&self, view: &View) -> bool {
        self.shown == *view
    }

    pub fn show(&mut self, view: View, language: Language, whole_page: bool) {
        let Some(root) = dom::document().document_element() else { return };
        let mut screen = root.get_attribute("data-screen");
        if self.translated.replace((language, whole_page)) != Some((language, whole_page)) {
            if whole_page {
                unfold("[data-folded]");
                screen = None;
            }
            translate(&root, language);
        }
        let focused = dom::document().active_element();
        apply(&root, &view, &self.shown);
        if let Some(screen) =
            root.get_attribute("data-screen").filter(|it| Some(it) != screen.as_ref())
        {
            show_parts_of(&screen);
        }
        self.shown = view;
        // A button that goes away takes the keyboard with it, unless the board catches it.
        let is_gone = |it: Element| {
            !it.is_connected()
                || it.matches("main :is(:disabled, [hidden], [hidden] *)") == Ok(true)
        };
        if focused.is_some_and(is_gone) {
            focus_board();
        }
    }
}

fn focus_board() {
    let board: HtmlElement = dom::by_id("board");
    dom::focus_quietly(&if board.offset_width() > 0 { board } else { dom::by_id("title") });
}

/// A dialog hands the keyboard back to its button, whose screen may have gone.
pub fn catch_keyboard() {
    let focused = dom::document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
    if focused.is_none_or(|it| it.tag_name() == "BODY" || it.offset_width() == 0) {
        focus_board();
    }
}

fn show_parts_of(screen: &str) {
    for part in dom::select_in_page("[data-for]") {
        let screens = part.get_attribute("data-for").unwrap_or_default();
        part.toggle_attribute_with_force("data-here", screens.split(' ').any(|it| it == screen))
            .ok();
    }
}

pub fn enter_screen(command: Option<&str>) {
    dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    let is_meant = |it: &Element| it.get_attribute("data-command").as_deref() == command;
    let meant = dom::select_in_page("main [data-command]").into_iter().find(is_meant);
    match meant.or_else(|| dom::select_in_page(FIRST_FOCUS).pop()) {
        Some(button) => drop(button.unchecked_ref::<HtmlElement>().focus()),
        None => dom::focus_quietly(&dom::by_id("title")),
    }
}

/// Parses parts that the build has left as text.
pub fn unfold(selector: &str) {
    for folded in dom::select_in_page(selector) {
        folded.set_outer_html(&folded.text_content().unwrap_or_default());
    }
}

fn translate(root: &Element, language: Language) {
    for element in dom::select_all(root, "[data-text], [data-label]") {
        let words =
            |attribute| Some(language.say(Text::named(&element.get_attribute(attribute)?)?));
        if let Some(text) = words("data-text") {
            element.set_text_content(Some(&text));
        }
        for (source, target) in [("data-label", "aria-label"), ("data-hint", "placeholder")] {
            if let Some(words) = words(source) {
                element.set_attribute(target, &words).ok();
            }
        }
    }
}

pub fn apply(root: &Element, view: &View, shown: &View) {
    for entry in view.0.iter().filter(|entry| !shown.0.contains(entry)) {
        let (selector, content) = entry;
        let found = if selector.is_empty() {
            Some(root.clone())
        } else {
            root.query_selector(selector).ok().flatten()
        };
        let element = found.expect("the view names elements of the markup");
        match content {
            Content::Text(text) => element.set_text_content(Some(text)),
            Content::Attribute(name, Some(value)) => drop(element.set_attribute(name, value)),
            Content::Attribute(name, None) => drop(element.remove_attribute(name)),
            Content::Value(value) => {
                // Writing back what was just typed would move the caret.
                let control = element.unchecked_ref::<HtmlInputElement>();
                if control.value() != *value {
                    control.set_value(value);
                }
            }
            Content::Ticked(on) => element.unchecked_ref::<HtmlInputElement>().set_checked(*on),
            Content::Rows(template, rows) => {
                let before = shown.0.iter().find_map(|(it, content)| match content {
                    Content::Rows(_, rows) if it == selector => Some(rows.as_slice()),
                    _ => None,
                });
                apply_rows(&element, template, rows, before.unwrap_or_default());
            }
        }
    }
}

fn apply_rows(list: &Element, template: &str, rows: &[View], shown: &[View]) {
    let template = dom::by_id::<HtmlTemplateElement>(template).content().first_element_child();
    let add_row = || list.append_child(&template.as_ref()?.clone_node_with_deep(true).ok()?).ok();
    let mut next = list.first_element_child();
    for (index, row) in rows.iter().enumerate() {
        let Some(element) = next.or_else(|| add_row().map(JsCast::unchecked_into)) else { return };
        apply(&element, row, shown.get(index).unwrap_or(&View::default()));
        next = element.next_element_sibling();
    }
    while let Some(extra) = next {
        next = extra.next_element_sibling();
        extra.remove();
    }
    if rows.len() > shown.len() && list.has_attribute("data-follow") {
        scroll_to_end(list);
    }
    if let Ok(Some(current)) = list.query_selector("[aria-current=true]") {
        centre_in(list, &current);
    }
}

/// Scrolls the list alone, where `scrollIntoView` would move the page too.
fn centre_in(list: &Element, row: &Element) {
    let (outer, inner) = (list.get_bounding_client_rect(), row.get_bounding_client_rect());
    let across = inner.left() + inner.width() / 2.0 - outer.left() - outer.width() / 2.0;
    let down = inner.top() + inner.height() / 2.0 - outer.top() - outer.height() / 2.0;
    list.scroll_by_with_x_and_y(across, down);
}

/// Keeps the last row in sight when a notice, a button or the window changes a list's height.
pub fn follow_when_resized(list: &Element) {
    let followed = list.clone();
    let on_resize = Closure::<dyn Fn()>::new(move || scroll_to_end(&followed));
    if let Ok(observer) = ResizeObserver::new(on_resize.into_js_value().unchecked_ref()) {
        observer.observe(list);
    }
}

fn scroll_to_end(list: &Element) {
    list.set_scroll_top(list.scroll_height());
}
