//! Games in and out of the page: files, drops, the clipboard and the share sheet.

use super::inbox::send;
use super::{board, dom};
use crate::io::effect::{Parcel, Picture};
use crate::io::event::{Delivery, Event, Upload};
use crate::model::skin::Skin;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    ClipboardEvent, DragEvent, File, FileList, FilePropertyBag, HtmlAnchorElement,
    HtmlCanvasElement, HtmlDocument, HtmlInputElement, ShareData, Url,
};

/// An export of all games may be far larger than any one record is allowed to be.
const LARGEST_BACKUP: usize = 200 << 20;

pub fn listen() {
    let document = dom::document();
    let picker: HtmlInputElement = dom::by_id("file-picker");
    dom::listen(&document, "click", {
        let picker = picker.clone();
        move |click: &web_sys::Event| {
            if dom::closest(click, "#pick-files").is_some() {
                // Not `click`, whose event would reach this listener while it runs.
                picker.show_picker().ok();
            }
        }
    });
    dom::listen(&picker.clone(), "change", move |_: &web_sys::Event| {
        import(picker.files());
        // Otherwise picking the same file again would be no change.
        picker.set_value("");
    });
    dom::listen(&document, "dragover", |drag: &DragEvent| drag.prevent_default());
    dom::listen(&document, "drop", |drop: &DragEvent| take(drop, drop.data_transfer()));
    dom::listen(&document, "paste", |paste: &ClipboardEvent| take(paste, paste.clipboard_data()));
}

fn take(event: &web_sys::Event, data: Option<web_sys::DataTransfer>) {
    let Some(data) = data else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    if data.files().is_some_and(|files| files.length() > 0) {
        event.prevent_default();
        import(data.files());
    } else if !text.is_empty() && dom::closest(event, "input, textarea, dialog").is_none() {
        event.prevent_default();
        send(Event::Import(Upload::of_text(&text)));
    }
}

fn import(list: Option<FileList>) {
    let files: Vec<File> = list
        .into_iter()
        .flat_map(|it| (0..it.length()).filter_map(move |index| it.get(index)))
        .collect();
    dom::close_dialogs();
    spawn_local(async move {
        let mut uploads = Vec::new();
        for file in files {
            uploads.push((file.name(), load(&file).await));
        }
        send(Event::Import(uploads));
    });
}

async fn load(file: &File) -> Upload {
    let is_backup = file.type_() == "application/json";
    let limit = if is_backup { LARGEST_BACKUP } else { crate::worker::reader::LIMITS.bytes };
    if file.size() > limit as f64 {
        return Upload::TooLarge { limit_mb: limit >> 20 };
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    buffer.map_or(Upload::Unreadable, |it| Upload::Bytes(Uint8Array::new(&it).to_vec().into()))
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&dom::window().navigator(), &"canShare".into()) == Ok(true)
}

pub fn deliver(parcel: Parcel, skin: Skin, by_sheet: bool) {
    spawn_local(async move {
        send(Event::Sent(try_to_deliver(parcel, skin, by_sheet).await.unwrap_or(Delivery::Failed)));
    });
}

async fn try_to_deliver(parcel: Parcel, skin: Skin, by_sheet: bool) -> Result<Delivery, JsValue> {
    let data = ShareData::new();
    let (text, file) = match parcel {
        Parcel::Link(link) => {
            data.set_url(&link);
            (link, None)
        }
        Parcel::Text(text) => {
            data.set_text(&text);
            (text, None)
        }
        Parcel::File(name, text) => {
            (String::new(), Some(file(&text.into(), &name, "application/octet-stream")?))
        }
        Parcel::Bytes(name, bytes) => (
            String::new(),
            Some(file(&Uint8Array::from(&*bytes), &name, "application/octet-stream")?),
        ),
        Parcel::Picture(name, picture) => {
            (String::new(), Some(file(&png(&picture, skin).await?, &name, "image/png")?))
        }
    };
    if let Some(file) = &file {
        data.set_files(&Array::of1(file));
    }
    let navigator = dom::window().navigator();
    if by_sheet && navigator.can_share_with_data(&data) {
        let refusal = JsFuture::from(navigator.share_with_data(&data)).await.err();
        // Closing the sheet is a choice. Any other refusal falls back to a copy or a download.
        if refusal.is_none_or(|it| Reflect::get(&it, &"name".into()) == Ok("AbortError".into())) {
            return Ok(Delivery::Shared);
        }
    }
    match file {
        Some(file) => download(&file),
        None => copy(&text).await,
    }
}

fn file(content: &JsValue, name: &str, kind: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    File::new_with_blob_sequence_and_options(&Array::of1(content), name, &options)
}

async fn png(picture: &Picture, skin: Skin) -> Result<JsValue, JsValue> {
    let canvas: HtmlCanvasElement = dom::create("canvas");
    board::draw_picture(&canvas, picture, skin)?;
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            reject.call1(&JsValue::NULL, &error).ok();
        }
    }))
    .await
}

fn download(file: &File) -> Result<Delivery, JsValue> {
    let (anchor, url): (HtmlAnchorElement, _) =
        (dom::create("a"), Url::create_object_url_with_blob(file)?);
    anchor.set_href(&url);
    anchor.set_download(&file.name());
    anchor.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(Delivery::Downloaded)
}

/// Plain HTTP has no clipboard API, so there the field that shows the text is copied.
async fn copy(text: &str) -> Result<Delivery, JsValue> {
    let window = dom::window();
    if window.is_secure_context()
        && JsFuture::from(window.navigator().clipboard().write_text(text)).await.is_ok()
    {
        return Ok(Delivery::Copied);
    }
    let fields = dom::select_in_page("dialog[open] input, main input[readonly]")
        .into_iter()
        .map(JsCast::unchecked_into::<HtmlInputElement>);
    fields.filter(|field| field.value() == text).for_each(|field| field.select());
    let copied = dom::document().unchecked_into::<HtmlDocument>().exec_command("copy")?;
    Ok(if copied { Delivery::Copied } else { Delivery::Failed })
}
