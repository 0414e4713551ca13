//! Files that are kept on the device. They are too large for local storage, so they are in IndexedDB,
//! which plain HTTP has too.

use futures::channel::oneshot;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

/// Another format takes another name, so that an older client in another tab never meets it.
const DATABASE: &str = "outflank.files.v1";
const STORE: &str = "files";

// The few calls that are needed. Each further feature of `web-sys` lengthens the build.
#[wasm_bindgen]
extern "C" {
    type Global;
    #[wasm_bindgen(method, getter, catch, js_name = indexedDB)]
    fn factory(this: &Global) -> Result<Factory, JsValue>;

    type Factory;
    #[wasm_bindgen(method, catch)]
    fn open(this: &Factory, name: &str) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch, js_name = deleteDatabase)]
    fn delete(this: &Factory, name: &str) -> Result<Request, JsValue>;

    type Request;
    #[wasm_bindgen(method, getter, catch)]
    fn result(this: &Request) -> Result<JsValue, JsValue>;

    type Database;
    #[wasm_bindgen(method, catch, js_name = createObjectStore)]
    fn create_store(this: &Database, name: &str) -> Result<Store, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Database, store: &str, mode: &str) -> Result<Transaction, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Database);

    type Transaction;
    #[wasm_bindgen(method, catch, js_name = objectStore)]
    fn store(this: &Transaction, name: &str) -> Result<Store, JsValue>;

    type Store;
    #[wasm_bindgen(method, catch)]
    fn get(this: &Store, key: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn put(this: &Store, value: &Blob, key: u32) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn clear(this: &Store) -> Result<Request, JsValue>;
}

/// Keeps these files, each under its id, in place of all others. Returns whether they were kept.
pub async fn replace_all(files: &[(u32, Blob)]) -> bool {
    let put_all = |store: &Store| {
        store.clear()?;
        files.iter().try_for_each(|(id, file)| store.put(file, *id).map(drop))
    };
    transact("readwrite", put_all).await.is_some()
}

pub async fn load(id: u32) -> Option<Blob> {
    let request = transact("readonly", |store| store.get(id)).await?;
    request.result().ok()?.dyn_into().ok()
}

pub fn erase() {
    _ = factory().and_then(|factory| factory.delete(DATABASE));
}

fn factory() -> Result<Factory, JsValue> {
    window().unchecked_into::<Global>().factory()
}

/// Gives what `work` gave, once its transaction is committed.
async fn transact<T>(mode: &str, work: impl FnOnce(&Store) -> Result<T, JsValue>) -> Option<T> {
    let database = open().await?;
    let transaction = database.transaction(STORE, mode);
    // It closes when the transaction ends. One left open would hold up `erase` in any tab.
    database.close();
    let transaction = transaction.ok()?;
    let outcome = work(&transaction.store(STORE).ok()?).ok()?;
    first_of(&transaction, "oncomplete", "onabort").await?;
    Some(outcome)
}

async fn open() -> Option<Database> {
    let request = factory().ok()?.open(DATABASE).ok()?;
    let opening: Request = request.clone().unchecked_into();
    let create = Closure::<dyn Fn()>::new(move || {
        _ = opening.result().and_then(|new| new.unchecked_into::<Database>().create_store(STORE));
    });
    set(&request, "onupgradeneeded", &create.into_js_value())?;
    first_of(&request, "onsuccess", "onerror").await?;
    Some(request.result().ok()?.unchecked_into())
}

/// Waits for either of two events, and gives `None` for the second.
async fn first_of(target: &JsValue, success: &str, failure: &str) -> Option<()> {
    let (tell, told) = oneshot::channel();
    let mut tell = Some(tell);
    let listener = Closure::<dyn FnMut(web_sys::Event)>::new(move |event: web_sys::Event| {
        _ = tell.take().map(|tell| tell.send(event.type_()));
    });
    let listener = listener.into_js_value();
    set(target, success, &listener)?;
    set(target, failure, &listener)?;
    success.ends_with(&told.await.ok()?).then_some(())
}

fn set(target: &JsValue, handler: &str, listener: &JsValue) -> Option<()> {
    js_sys::Reflect::set(target, &handler.into(), listener).ok().map(drop)
}
