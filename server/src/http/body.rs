//! A request's body, as JSON.

use std::error::Error;

use axum::extract::{FromRequest, Request};
use bytes::Bytes;
use headers::{ContentLength, HeaderMapExt};
use http_body_util::LengthLimitError;
use outflank_shared::protocol::ErrorCode;
use serde::de::DeserializeOwned;

use crate::limits::REQUEST_WITHIN;
use crate::refusal::Refusal;
use crate::text;

const MAX_BYTES: usize = 64 * 1024;

/// A JSON object from the request's body, whatever its `Content-Type`. No body counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let bytes = tokio::time::timeout(REQUEST_WITHIN, read(request)).await;
        let bytes = bytes
            .map_err(|_| Refusal::new(ErrorCode::BadRequest, text::refusal::body_too_slow()))??;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        let json = match json.first() {
            None => b"{}",
            Some(b'{') => json,
            Some(_) => {
                return Err(Refusal::new(
                    ErrorCode::BadRequest,
                    text::refusal::body_not_an_object(),
                ));
            }
        };
        let mut reader = serde_json::Deserializer::from_slice(json);
        let value =
            serde_path_to_error::deserialize(&mut reader).map_err(|error| invalid(&error))?;
        reader.end().map_err(|error| invalid(&error))?;
        Ok(Self(value))
    }
}

fn invalid(error: &dyn Error) -> Refusal {
    Refusal::new(ErrorCode::BadRequest, text::refusal::body_invalid(error))
}

async fn read(request: Request) -> Result<Bytes, Refusal> {
    let too_large = || Refusal::new(ErrorCode::TooLarge, text::refusal::body_too_large(MAX_BYTES));
    let declared = request.headers().typed_get().map_or(0, |ContentLength(bytes)| bytes);
    if declared > MAX_BYTES as u64 {
        return Err(too_large());
    }
    axum::body::to_bytes(request.into_body(), MAX_BYTES).await.map_err(|error| {
        if error.into_inner().is::<LengthLimitError>() {
            too_large()
        } else {
            Refusal::new(ErrorCode::BadRequest, text::refusal::body_broke_off())
        }
    })
}
