//! Dialogs and the forms inside them.

use super::inbox::send;
use super::{address, dom, panels};
use crate::io::dialog::Dialog;
use crate::io::event::Event;
use crate::model::form::Fields;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlInputElement, MouseEvent, SubmitEvent};

pub fn listen() {
    let document = dom::document();
    for (kind, make) in [("change", Event::Edited as fn(_, _) -> _), ("submit", Event::Submitted)] {
        dom::listen(&document, kind, move |event: &web_sys::Event| {
            let Some(element) = dom::closest(event, "dialog") else { return };
            if let Some(dialog) = Dialog::with_id(&element.id()) {
                let button = event.dyn_ref::<SubmitEvent>().and_then(SubmitEvent::submitter);
                let mut fields = read(&element);
                fields.0.extend(
                    button.and_then(|it| Some(("way".to_owned(), it.get_attribute("value")?))),
                );
                send(make(dialog, fields));
            }
        });
    }
    // It does not bubble, and may come after the dialog has been opened again.
    dom::intercept(&document, "close", |event: &web_sys::Event| {
        let closed = dom::closest(event, "dialog:not([open])");
        if let Some(dialog) = closed.and_then(|it| Dialog::with_id(&it.id())) {
            send(Event::DialogClosed(dialog));
            panels::catch_keyboard();
        }
    });
    dom::listen(&document, "input", |event: &web_sys::Event| {
        if let Some(element) = dom::closest(event, "#diagram") {
            send(Event::Edited(Dialog::Diagram, read(&element)));
        }
        let control =
            dom::closest(event, "[data-input]").map(JsCast::unchecked_into::<HtmlInputElement>);
        if let Some((name, control)) =
            control.and_then(|it| Some((it.get_attribute("data-input")?, it)))
        {
            send(Event::Input(name, control.value()));
        }
    });
    let previewed = Rc::new(RefCell::new(None));
    for kind in ["pointerover", "focusin"] {
        let previewed = previewed.clone();
        dom::listen(&document, kind, move |event: &web_sys::Event| {
            let value = dom::closest(event, "[data-preview]")
                .and_then(|it| it.get_attribute("data-preview"));
            if previewed.replace(value.clone()) != value {
                send(Event::Input("preview".to_owned(), value.unwrap_or_default()));
            }
        });
    }
    dom::listen(&document, "click", |click: &MouseEvent| {
        if let Some(dialog) = dom::closest(click, "dialog")
            && (dom::closest(click, "[data-close]").is_some() || is_on_backdrop(click, &dialog))
        {
            dialog.unchecked_ref::<HtmlDialogElement>().close();
        }
    });
}

fn is_on_backdrop(click: &MouseEvent, dialog: &Element) -> bool {
    let (area, x, y) = (
        dialog.get_bounding_client_rect(),
        f64::from(click.client_x()),
        f64::from(click.client_y()),
    );
    let outside = x < area.left() || x > area.right() || y < area.top() || y > area.bottom();
    outside && click.target().as_ref() == Some(dialog)
}

pub fn open(dialog: Dialog, fields: &Fields) {
    let element: HtmlDialogElement = dom::by_id(dialog.id());
    fill(&element, fields);
    element.show_modal().ok();
    address::add_spare();
}

pub fn close(dialog: Dialog) {
    // Until a dialog has been opened, it may not be in the page.
    if let Some(element) = dom::document().get_element_by_id(dialog.id()) {
        element.unchecked_ref::<HtmlDialogElement>().close();
    }
}

/// Selects and text areas have the `name`, `type` and `value` of an input too.
fn controls(root: &Element) -> impl Iterator<Item = HtmlInputElement> {
    dom::select_all(root, "[name]").into_iter().map(JsCast::unchecked_into)
}

fn is_tickable(control: &HtmlInputElement) -> bool {
    matches!(control.type_().as_str(), "radio" | "checkbox")
}

pub fn fill(root: &Element, fields: &Fields) {
    for control in controls(root) {
        let value = fields.text(&control.name());
        if is_tickable(&control) {
            control.set_checked(value == Some(&control.value()));
        } else {
            control.set_value(value.unwrap_or_default());
        }
    }
}

pub fn read(root: &Element) -> Fields {
    let given = controls(root).filter(|control| !is_tickable(control) || control.checked());
    Fields(given.map(|control| (control.name(), control.value())).collect())
}
