//! What every call to `/api` and `/ws` passes through.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, ORIGIN, UPGRADE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Router, middleware};
use outflank_shared::protocol::ErrorCode;

use super::Visitor;
use crate::limits::{Rate, RateByAddress, RateLimits};
use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::text;

/// It is also what makes guessing room ids hopeless.
const REQUESTS: Rate = Rate::new(3000, Duration::from_millis(5));

pub struct Gate {
    requests: RateByAddress,
    metrics: Arc<Metrics>,
}

impl Gate {
    pub fn new(rate_limits: RateLimits, metrics: Arc<Metrics>) -> Arc<Self> {
        let requests =
            RateByAddress::new(rate_limits.apply(REQUESTS), text::refusal::too_many_requests);
        Arc::new(Self { requests, metrics })
    }

    /// Puts routes behind the gate, and refuses every other path under `/api` and `/ws`.
    pub fn protect(self: &Arc<Self>, routes: Router) -> Router {
        let no_route =
            || async { Refusal::new(ErrorCode::NotFound, text::refusal::no_such_route()) };
        routes
            .route("/api/{*rest}", any(no_route))
            .route("/ws/{*rest}", any(no_route))
            .layer(middleware::from_fn_with_state(self.clone(), guard))
    }

    /// Counts a request against its address's rate.
    pub fn count(&self, visitor: &Visitor) -> Result<(), Refusal> {
        self.requests.take(visitor.address)
    }
}

async fn guard(
    State(gate): State<Arc<Gate>>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(&gate, &visitor, &request) {
        Ok(()) => in_json(next.run(request).await).await,
        Err(refusal) => refusal.into_response(),
    };
    if let Some(&code) = response.extensions().get::<ErrorCode>() {
        gate.metrics.count_refusal(code);
    }
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

fn admit(gate: &Gate, visitor: &Visitor, request: &Request) -> Result<(), Refusal> {
    gate.count(visitor)?;
    let acts = !request.method().is_safe() || request.headers().contains_key(UPGRADE);
    if acts && is_from_another_origin(visitor.site(), request) {
        return Err(Refusal::new(ErrorCode::Forbidden, text::refusal::foreign_origin()));
    }
    Ok(())
}

/// Browsers name the page that acts; programs name none, and carry nobody else's cookie.
/// `X-Forwarded-Host` needs no trusted proxy here, since no foreign page can make a browser send
/// it.
fn is_from_another_origin(site: &Site, request: &Request) -> bool {
    let header = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or(""));
    let Some(origin) = header(ORIGIN.as_str()) else {
        return matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"));
    };
    let authority = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://"));
    let names_us =
        |name| header(name).zip(authority).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
    !(names_us("host")
        || names_us("x-forwarded-host")
        || site.public_origin.as_deref() == Some(origin))
}

/// Gives axum's own rejections (a bad path, query or method) the form of every other error.
async fn in_json(response: Response) -> Response {
    if !response.status().is_client_error() || response.extensions().get::<ErrorCode>().is_some() {
        return response;
    }
    if response.status() == StatusCode::METHOD_NOT_ALLOWED {
        return Refusal::new(ErrorCode::MethodNotAllowed, text::refusal::wrong_method())
            .into_response();
    }
    let reason = axum::body::to_bytes(response.into_body(), 4096).await.unwrap_or_default();
    Refusal::new(
        ErrorCode::BadRequest,
        text::refusal::malformed_request(String::from_utf8_lossy(&reason)),
    )
    .into_response()
}
