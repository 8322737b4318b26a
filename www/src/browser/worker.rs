//! The Web Worker in which the computer thinks, and the one that reads files, from both ends.
//! Messages are JSON, the reader's as bytes, and files follow theirs in a list.

use super::dom;
use super::inbox::send;
use crate::io::event::Event;
use crate::model::stored::to_json;
use crate::worker::reader::{self, Read, Reading};
use crate::worker::thinker::{Answer, Request, Thinker};
use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use std::cell::{Cell, LazyCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Url,
};

/// It is ended when it is dropped.
struct Running {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The page's end. Each worker starts when it is needed.
pub struct Worker {
    module: JsValue,
    source: String,
    url: Option<String>,
    thinker: Option<Running>,
    reader: Option<Running>,
}

impl Worker {
    pub fn new(module: JsValue, source: String) -> Self {
        Self { module, source, url: None, thinker: None, reader: None }
    }

    pub fn ask(&mut self, request: &Request) {
        let hear = |answer: Option<Answer>| answer.map_or(Event::WorkerFailed, Event::from);
        self.thinker = self.thinker.take().or_else(|| self.spawn(hear).ok());
        if self
            .thinker
            .as_ref()
            .is_none_or(|it| it.worker.post_message(&to_json(request).into()).is_err())
        {
            send(Event::WorkerFailed);
        }
    }

    pub fn kill(&mut self) {
        self.thinker = None;
    }

    pub fn read(&mut self, reading: &Reading, files: &[Rc<[u8]>]) {
        let files = files.iter().map(|it| JsValue::from(Uint8Array::from(&**it)));
        let message: Array = [to_json(reading).into()].into_iter().chain(files).collect();
        self.reader = self.spawn(Event::Read).ok();
        if self.reader.as_ref().is_none_or(|it| it.worker.post_message(&message).is_err()) {
            send(Event::Read(None));
        }
    }

    pub fn stop_reading(&mut self) {
        self.reader = None;
    }

    /// `hear` is given none if the worker fails.
    fn spawn<T: DeserializeOwned + 'static>(
        &mut self,
        hear: fn(Option<T>) -> Event,
    ) -> Result<Running, JsValue> {
        let url = match self.url.take() {
            Some(url) => url,
            None => script_url(&self.source)?,
        };
        let worker = web_sys::Worker::new(self.url.insert(url))?;
        worker.post_message(&self.module)?;
        let listeners = [
            EventListener::new(&worker, "message", move |message| {
                send(hear(read(&message.unchecked_ref::<MessageEvent>().data())));
            }),
            EventListener::new(&worker, "error", move |_| send(hear(None))),
        ];
        Ok(Running { worker, _listeners: listeners })
    }
}

fn script_url(source: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("text/javascript");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&source.into()), &options)?;
    Url::create_object_url_with_blob(&blob)
}

fn read<T: DeserializeOwned>(json: &JsValue) -> Option<T> {
    serde_json::from_str(&dom::text(json)).ok()
}

fn read_files(message: &Array) {
    let post = |read: Read| {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let bytes = Uint8Array::from(to_json(&read).as_bytes());
        scope.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).ok();
    };
    let Some(reading) = read(&message.shift()) else { return };
    let files: Vec<_> =
        message.iter().map(|it| it.unchecked_into::<Uint8Array>().to_vec()).collect();
    let files: Vec<_> = files.iter().map(Vec::as_slice).collect();
    post(Read::Done(reader::read(&reading, &files, &|done, all| post(Read::Progress(done, all)))));
}

/// The worker's end. Between steps it posts itself a message, which lets the page's
/// requests in without the 4 ms that a timer would wait.
pub fn serve() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new()?;
    // Its tables are large, and a reader needs none.
    let thinker = Rc::new(LazyCell::new(|| RefCell::new(Thinker::new())));
    let stepping = Rc::new(Cell::new(false));
    let step_soon = {
        let (port, stepping) = (channel.port1(), stepping.clone());
        move || {
            if !stepping.replace(true) {
                port.post_message(&JsValue::NULL).ok();
            }
        }
    };
    dom::listen(&scope, "message", {
        let (thinker, step_soon) = (thinker.clone(), step_soon.clone());
        move |message: &MessageEvent| {
            if let Some(files) = message.data().dyn_ref() {
                read_files(files);
            } else if let Some(request) = read(&message.data()) {
                thinker.borrow_mut().hear(request);
                step_soon();
            }
        }
    });
    dom::listen(&channel.port2(), "message", move |_: &MessageEvent| {
        stepping.set(false);
        if let Some(reply) = thinker.borrow_mut().step(&dom::wall_time) {
            scope.post_message(&to_json(&reply).into()).ok();
            step_soon();
        }
    });
    channel.port2().start();
    Ok(())
}
