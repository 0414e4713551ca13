//! A refusal as an HTTP response.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use outflank_shared::protocol::ErrorCode;
use serde_json::{Value, json};

use crate::refusal::Refusal;

pub fn status(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::BadRequest | ErrorCode::BadMessage => StatusCode::BAD_REQUEST,
        ErrorCode::Unauthorized => StatusCode::UNAUTHORIZED,
        ErrorCode::Forbidden | ErrorCode::NotAPlayer => StatusCode::FORBIDDEN,
        ErrorCode::NotFound => StatusCode::NOT_FOUND,
        ErrorCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::CONFLICT,
    }
}

pub fn body(refusal: Refusal) -> Value {
    json!({ "error": refusal.into_wire() })
}

impl IntoResponse for Refusal {
    /// The code also goes along as an extension, for the gate to count.
    fn into_response(self) -> Response {
        let code = self.code();
        (status(code), axum::Extension(code), Json(body(self))).into_response()
    }
}
