//! Serves the client: its files, and `index.html` for the path of any page.

mod headers;
mod preview;
mod source;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

pub use self::preview::Preview;
use self::source::{File, Source};

const INDEX: &str = "/index.html";

const NO_CLIENT: &str = "This server has no client. Build it without OUTFLANK_SKIP_CLIENT, \
    or point --client-dir at what `cargo bundle` wrote.\n";

pub struct Assets {
    source: Source,
}

impl Assets {
    /// The embedded client, or the one that `cargo bundle` wrote to `client_dir`.
    pub fn new(client_dir: Option<PathBuf>) -> Arc<Self> {
        Arc::new(Self { source: client_dir.map_or_else(Source::embedded, Source::Folder) })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().fallback(get(serve)).with_state(self)
    }

    /// `index.html` as it was built.
    pub async fn page(&self, request: &HeaderMap) -> Response {
        self.file(INDEX, request).await
    }

    /// `index.html` with a preview. It is a few kilobytes and differs by address, so it is sent
    /// uncompressed.
    pub async fn page_with(&self, preview: &Preview, request: &HeaderMap) -> Response {
        let Some(plain) = self.source.get(INDEX).await else { return missing(INDEX) };
        let html = preview.put_in(String::from_utf8_lossy(&plain.content).into_owned());
        respond(INDEX, File::new(html.into()), None, request)
    }

    /// Sends the smallest form of a file that the caller accepts.
    async fn file(&self, path: &str, request: &HeaderMap) -> Response {
        for (encoding, suffix) in [("br", "br"), ("gzip", "gz")] {
            if headers::accepts(request, encoding)
                && let Some(file) = self.source.get(&format!("{path}.{suffix}")).await
            {
                return respond(path, file, Some(encoding), request);
            }
        }
        match self.source.get(path).await {
            Some(file) => respond(path, file, None, request),
            None => missing(path),
        }
    }
}

async fn serve(State(assets): State<Arc<Assets>>, uri: Uri, request: HeaderMap) -> Response {
    let path = if is_page(uri.path()) { INDEX } else { uri.path() };
    assets.file(path, &request).await
}

/// Files are under `/assets` or at the top with an extension. Anything else is a page, so that a
/// room's link with a full stop stuck to it still opens the client.
fn is_page(path: &str) -> bool {
    let name = path.trim_start_matches('/');
    !name.starts_with("assets/") && (name.contains('/') || !name.contains('.'))
}

fn respond(
    path: &str,
    file: File,
    encoding: Option<&'static str>,
    request: &HeaderMap,
) -> Response {
    let caching = [
        (header::CACHE_CONTROL, headers::cache_control(path)),
        (header::VARY, "accept-encoding"),
        (header::ETAG, &file.etag),
    ];
    if headers::is_cached(request, &file.etag) {
        return (StatusCode::NOT_MODIFIED, headers::SECURITY, caching).into_response();
    }
    let content_type = [(header::CONTENT_TYPE, headers::content_type(path))];
    let mut response = (headers::SECURITY, caching, content_type, file.content).into_response();
    if let Some(encoding) = encoding {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(encoding));
    }
    response
}

fn missing(path: &str) -> Response {
    let why = if path == INDEX { NO_CLIENT } else { "There is no such file.\n" };
    // During an upgrade another node may have the file, so the miss must not be kept.
    (StatusCode::NOT_FOUND, [(header::CACHE_CONTROL, "no-store")], why).into_response()
}
