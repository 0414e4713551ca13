//! The browser's side of web push. Plain HTTP and some browsers have none of it.

use std::pin::pin;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{Either, select};
use js_sys::{Array, Function, JSON, Object, Promise, Reflect, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use crate::browser::scope;

/// The service worker is ready only once it has copied the whole build.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq)]
pub enum Support {
    Allowed,
    NotAsked,
    Blocked,
    NeedsHttps,
    Missing,
}

pub fn support() -> Support {
    let has = |object: &JsValue, name| get(object, name).is_ok_and(|it| it.is_truthy());
    let permission = get(&window(), "Notification").and_then(|it| get(&it, "permission"));
    match permission.ok().and_then(|it| it.as_string()).as_deref() {
        _ if !window().is_secure_context() => Support::NeedsHttps,
        _ if !has(&window(), "PushManager") => Support::Missing,
        _ if !has(&window().navigator(), "serviceWorker") => Support::Missing,
        Some("granted") => Support::Allowed,
        Some("denied") => Support::Blocked,
        Some(_) => Support::NotAsked,
        None => Support::Missing,
    }
}

/// Safari asks only straight after a tap.
pub async fn ask_permission() {
    if let Ok(notifications) = get(&window(), "Notification") {
        _ = call(&notifications, "requestPermission", &[]).await;
    }
}

pub struct Subscription(JsValue);

impl Subscription {
    pub async fn existing() -> Option<Self> {
        let workers = get(&window().navigator(), "serviceWorker").ok()?;
        let registration = call(&workers, "getRegistration", &[]).await.ok()?;
        let manager = get(&registration, "pushManager").ok()?;
        call(&manager, "getSubscription", &[]).await.ok().filter(JsValue::is_object).map(Self)
    }

    /// The subscription for the site's key, which is in base64url. `None` if the browser fails.
    pub async fn for_key(key: &str) -> Option<Self> {
        let (give_up, given_up) = oneshot::channel();
        scope::after_lasting(PATIENCE, move || _ = give_up.send(()));
        match select(pin!(Self::subscribe(key)), given_up).await {
            Either::Left((subscription, _)) => subscription.ok(),
            Either::Right(_) => None,
        }
    }

    async fn subscribe(key: &str) -> Result<Self, JsValue> {
        let key = window().atob(&key.replace('-', "+").replace('_', "/"))?;
        let key: Vec<u8> = key.chars().map(|byte| byte as u8).collect();
        let workers = get(&window().navigator(), "serviceWorker")?;
        call(&workers, "register", &["/sw.js".into()]).await?;
        let registration = settled(get(&workers, "ready")?).await?;
        // A site whose database is new has a new key, and a browser keeps only one.
        if let Some(old) = Self::existing().await
            && old.key().is_some_and(|old| old != key)
        {
            old.end().await;
        }
        let options = Object::new();
        Reflect::set(&options, &"userVisibleOnly".into(), &true.into())?;
        Reflect::set(&options, &"applicationServerKey".into(), &Uint8Array::from(&key[..]))?;
        call(&get(&registration, "pushManager")?, "subscribe", &[options.into()]).await.map(Self)
    }

    fn key(&self) -> Option<Vec<u8>> {
        let key = get(&get(&self.0, "options").ok()?, "applicationServerKey").ok()?;
        key.is_object().then(|| Uint8Array::new(&key).to_vec())
    }

    pub fn endpoint(&self) -> Option<String> {
        get(&self.0, "endpoint").ok()?.as_string()
    }

    pub fn json(&self) -> Option<String> {
        JSON::stringify(&self.0).ok()?.as_string()
    }

    pub async fn end(self) {
        _ = call(&self.0, "unsubscribe", &[]).await;
    }
}

fn get(object: &JsValue, name: &str) -> Result<JsValue, JsValue> {
    Reflect::get(object, &name.into())
}

async fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    let method: Function = get(object, method)?.dyn_into()?;
    settled(Reflect::apply(&method, object, &Array::from_iter(arguments))?).await
}

async fn settled(promise: JsValue) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&promise)).await
}
