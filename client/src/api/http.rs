//! JSON over `fetch`.

use leptos::prelude::{untrack, window};
use outflank_language::Language;
use outflank_shared::protocol::ErrorCode;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use super::Failure;
use crate::{identity, json, text};

/// A request on a dead connection would otherwise hang for minutes.
const TIMEOUT_MS: u32 = 20_000;

pub async fn get<T: DeserializeOwned>(url: &str) -> Result<T, Failure> {
    parse(&text("GET", url, None).await?)
}

/// A `POST` without a body.
pub async fn post<T: DeserializeOwned>(url: &str) -> Result<T, Failure> {
    parse(&text("POST", url, None).await?)
}

/// A request of any method, without a body.
pub async fn ask<T: DeserializeOwned>(method: &str, url: &str) -> Result<T, Failure> {
    parse(&text(method, url, None).await?)
}

pub async fn send<T: DeserializeOwned>(
    method: &str,
    url: &str,
    body: &impl Serialize,
) -> Result<T, Failure> {
    parse(&text(method, url, serde_json::to_string(body).ok()).await?)
}

/// The reply's body, whatever its format.
pub async fn text(method: &str, url: &str, json: Option<String>) -> Result<String, Failure> {
    match exchange(method, url, json).await {
        Ok((200..300, body)) => Ok(body),
        Ok((status, body)) => {
            // The token may have ended without the player's socket having said so.
            if status == 401 && untrack(identity::current).is_some() {
                identity::refresh_soon();
            }
            Err(Failure::of_reply(&body))
        }
        Err(_) => Err(Failure::temporary(text::app::out_of_reach())),
    }
}

async fn exchange(method: &str, url: &str, json: Option<String>) -> Result<(u16, String), JsValue> {
    let request = RequestInit::new();
    request.set_method(method);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MS)));
    let headers = Headers::new()?;
    headers.set("accept-language", Language::current().tag())?;
    if let Some(json) = json {
        headers.set("content-type", "application/json")?;
        request.set_body(&json.into());
    }
    request.set_headers(&headers);
    let response = JsFuture::from(window().fetch_with_str_and_init(url, &request)).await?;
    let response: Response = response.unchecked_into();
    let body = JsFuture::from(response.text()?).await?;
    Ok((response.status(), body.as_string().unwrap_or_default()))
}

fn parse<T: DeserializeOwned>(body: &str) -> Result<T, Failure> {
    json::parse(body).ok_or_else(|| Failure {
        code: ErrorCode::Unknown,
        message: text::app::page_is_older().to_owned(),
    })
}
