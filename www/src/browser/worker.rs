//! The Web Worker in which the computer thinks, from both ends. Messages are JSON.

use super::dom;
use super::inbox::send;
use crate::io::event::Event;
use crate::model::stored::to_json;
use crate::worker::thinker::{Answer, Request, Thinker};
use gloo_events::EventListener;
use serde::de::DeserializeOwned;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Url,
};

/// The page's end. The worker starts when it is first needed.
pub struct Worker {
    module: JsValue,
    source: String,
    url: Option<String>,
    running: Option<(web_sys::Worker, [EventListener; 2])>,
}

impl Worker {
    pub fn new(module: JsValue, source: String) -> Self {
        Self { module, source, url: None, running: None }
    }

    pub fn ask(&mut self, request: &Request) {
        if self.post(request).is_err() {
            send(Event::WorkerFailed);
        }
    }

    pub fn kill(&mut self) {
        if let Some((worker, _)) = self.running.take() {
            worker.terminate();
        }
    }

    fn post(&mut self, request: &Request) -> Result<(), JsValue> {
        let running = match self.running.take() {
            Some(running) => running,
            None => self.spawn()?,
        };
        self.running.insert(running).0.post_message(&to_json(request).into())
    }

    fn spawn(&mut self) -> Result<(web_sys::Worker, [EventListener; 2]), JsValue> {
        let url = match self.url.take() {
            Some(url) => url,
            None => script_url(&self.source)?,
        };
        let worker = web_sys::Worker::new(self.url.insert(url))?;
        worker.post_message(&self.module)?;
        let listeners = [
            EventListener::new(&worker, "message", |message| {
                send(
                    read::<Answer>(message.unchecked_ref())
                        .map_or(Event::WorkerFailed, Event::from),
                );
            }),
            EventListener::new(&worker, "error", |_| send(Event::WorkerFailed)),
        ];
        Ok((worker, listeners))
    }
}

fn script_url(source: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("text/javascript");
    let blob =
        Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&source.into()), &options)?;
    Url::create_object_url_with_blob(&blob)
}

fn read<T: DeserializeOwned>(message: &MessageEvent) -> Option<T> {
    serde_json::from_str(&message.data().as_string()?).ok()
}

/// The worker's end. Between steps it posts itself a message, which lets the page's
/// requests in without the 4 ms that a timer would wait.
pub fn serve() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new()?;
    let thinker = Rc::new(RefCell::new(Thinker::new()));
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
            if let Some(request) = read(message) {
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
