//! The reader's side of the Web Worker. `client/assets/import.js` starts it and hands it requests.

mod collection;
mod search;
mod text {
    include!(concat!(env!("OUT_DIR"), "/text.rs"));
}

use std::cell::RefCell;
use std::error::Error;

use js_sys::Function;
use outflank_language::{Language, Rules};
use outflank_reader::{AddNames, List, Read, Request, Speak, Write};
use wasm_bindgen::prelude::*;

use crate::collection::Collection;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f64);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

thread_local!(static COLLECTION: RefCell<Collection> = RefCell::default());

fn main() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// Answers one request about `file`. A file that it writes goes to `add_text`, part by part.
#[wasm_bindgen]
pub fn answer(kind: &str, json: &str, file: &[u8], add_text: &Function) -> Result<String, String> {
    let add_text = |text: &str| _ = add_text.call1(&JsValue::NULL, &text.into());
    let outcome = COLLECTION.with_borrow_mut(|games| match kind {
        Speak::KIND => reply_to(json, |Speak { pack }| {
            Box::leak(Box::new(Language::from_pack(pack.leak(), Rules::INTL))).make_current();
            Ok(())
        }),
        AddNames::KIND => reply_to(json, |_: AddNames| Ok(games.add_names(file))),
        Read::KIND => reply_to(json, |request: Read| Ok(games.read(&request, file, post_progress))),
        List::KIND => reply_to(json, |request: List| Ok(games.list(request))),
        Write::KIND => reply_to(json, |request: Write| {
            Ok(games.write(&request.words, request.format.parse()?, add_text))
        }),
        _ => Err("there is no such kind of request".into()),
    });
    outcome.map_err(|error| format!("{kind}: {error}"))
}

fn reply_to<R: Request>(json: &str, work: impl FnOnce(R) -> Outcome<R::Reply>) -> Outcome<String> {
    Ok(serde_json::to_string(&work(serde_json::from_str(json)?)?)?)
}
