//! The Web Worker that reads files and holds their games. `assets/import.js` is its other end, and
//! lists the messages.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use futures::channel::oneshot;
use js_sys::Array;
use outflank_reader::Request;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::page::build::asset_url;

/// Who waits for a reply, in order. `None` once the worker has failed or been ended.
type Waiting = Rc<RefCell<Option<VecDeque<oneshot::Sender<Array>>>>>;

/// A worker's memory never shrinks, so each input gets a new one.
pub struct Reader {
    worker: Worker,
    waiting: Waiting,
}

impl Reader {
    /// `on_progress` hears how much of the present file has been read.
    pub fn start(on_progress: impl Fn(f64) + 'static) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&asset_url("import.js"), &options).ok()?;
        let reader = Self { worker, waiting: Rc::new(RefCell::new(Some(VecDeque::new()))) };

        let waiting = reader.waiting.clone();
        let hear = move |event: Event| {
            let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
            if let Some(share) = data.as_f64() {
                on_progress(share);
            } else if let Ok(reply) = data.dyn_into::<Array>() {
                let asker = waiting.borrow_mut().as_mut().and_then(VecDeque::pop_front);
                _ = asker.map(|asker| asker.send(reply));
            } else {
                waiting.take();
            }
        };
        let listener = Closure::<dyn Fn(Event)>::new(hear).into_js_value();
        reader.worker.set_onmessage(Some(listener.unchecked_ref()));
        reader.worker.set_onerror(Some(listener.unchecked_ref()));
        Some(reader)
    }

    /// The reply, or `None` if the worker has failed or been ended.
    pub async fn ask<R: Request>(&self, request: &R, file: Option<&Blob>) -> Option<R::Reply> {
        Some(self.ask_for_file(request, file).await?.0)
    }

    /// The same, with the file that the worker wrote.
    pub async fn ask_for_file<R: Request>(
        &self,
        request: &R,
        file: Option<&Blob>,
    ) -> Option<(R::Reply, Blob)> {
        let (asker, reply) = oneshot::channel();
        let json = serde_json::to_string(request).ok()?;
        let file = file.map_or(JsValue::NULL, Into::into);
        self.worker.post_message(&Array::of3(&R::KIND.into(), &json.into(), &file)).ok()?;
        self.waiting.borrow_mut().as_mut()?.push_back(asker);
        let reply = reply.await.ok()?;
        Some((
            serde_json::from_str(&reply.get(0).as_string()?).ok()?,
            reply.get(1).unchecked_into(),
        ))
    }

    /// Ends the worker, in mid-file if need be.
    pub fn end(&self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
        self.waiting.take();
    }
}
