//! One Web Worker. `assets/engine.js` is its other end, and lists the messages.

use std::time::Duration;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser::scope;
use crate::page::build::asset_url;

pub enum Message {
    /// With the compiled engine, from which the next worker starts without a download.
    Ready(JsValue),
    Reply(String),
    Done,
    /// The worker has dropped its job to download weights, and will be ready again.
    Downloading,
    Failed,
}

/// Dropping it ends the worker, in mid-search if need be.
pub struct Thread {
    worker: Option<Worker>,
}

impl Thread {
    /// `hear` is never called before this returns, or after the thread is dropped.
    pub fn start(compiled: Option<&JsValue>, hear: fn(Message)) -> Self {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let Ok(worker) = Worker::new_with_options(&asset_url("engine.js"), &options) else {
            scope::after_lasting(Duration::ZERO, move || hear(Message::Failed));
            return Self { worker: None };
        };
        let listener =
            Closure::<dyn Fn(Event)>::new(move |event| hear(read(event))).into_js_value();
        worker.set_onmessage(Some(listener.unchecked_ref()));
        worker.set_onerror(Some(listener.unchecked_ref()));
        _ = worker.post_message(compiled.unwrap_or(&JsValue::NULL));
        Self { worker: Some(worker) }
    }

    pub fn send(&self, kind: &str, json: &str) {
        if let Some(worker) = &self.worker {
            _ = worker.post_message(&Array::of2(&kind.into(), &json.into()));
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}

fn read(event: Event) -> Message {
    let Ok(event) = event.dyn_into::<MessageEvent>() else { return Message::Failed };
    let data = event.data();
    match (data.as_string(), data.as_bool()) {
        (Some(json), _) => Message::Reply(json),
        (_, Some(true)) => Message::Done,
        (_, Some(false)) => Message::Failed,
        _ if data.is_null() => Message::Downloading,
        _ => Message::Ready(data),
    }
}
