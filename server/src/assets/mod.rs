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
use crate::http::{accepted, accepted_language};
use crate::site::USUAL_NAME;

const INDEX: &str = "/index.html";

const NO_CLIENT: &str = "This server has no client. Build it without OUTFLANK_SKIP_CLIENT, \
    or point --client-dir at what `cargo bundle` wrote.\n";

pub struct Assets {
    source: Source,
    site_name: String,
}

impl Assets {
    /// The embedded client, or the one that `cargo bundle` wrote to `client_dir`.
    pub fn new(client_dir: Option<PathBuf>, site_name: String) -> Arc<Self> {
        Arc::new(Self {
            source: client_dir.map_or_else(Source::embedded, Source::Folder),
            site_name,
        })
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().fallback(get(serve)).with_state(self)
    }

    /// `index.html` without a preview.
    pub async fn page(&self, request: &HeaderMap) -> Response {
        self.file(&self.index_for(request).await, request).await
    }

    /// `index.html` with a preview. It is a few kilobytes and differs by address, so it is sent
    /// uncompressed.
    pub async fn page_with(&self, preview: &Preview, request: &HeaderMap) -> Response {
        let Some(html) = self.with_site_name(&self.index_for(request).await).await else {
            return missing(INDEX);
        };
        respond(INDEX, File::new(preview.put_in(html).into()), None, request)
    }

    /// The copy of `index.html` in the browser's language, if the client has one. It is what shows
    /// if the scripts fail.
    async fn index_for(&self, request: &HeaderMap) -> String {
        match accepted_language(request).map(|language| format!("/index.{}.html", language.tag())) {
            Some(path) if self.source.get(&path).await.is_some() => path,
            _ => INDEX.to_owned(),
        }
    }

    /// `index.html` or the manifest, which name the site before any script runs.
    async fn with_site_name(&self, path: &str) -> Option<String> {
        let name = if is_manifest(path) {
            let quoted = serde_json::json!(self.site_name).to_string();
            quoted[1..quoted.len() - 1].to_owned()
        } else {
            html_escape::encode_double_quoted_attribute(&self.site_name).into_owned()
        };
        let file = self.source.get(path).await?;
        Some(String::from_utf8_lossy(&file.content).replace(USUAL_NAME, &name))
    }

    /// Sends the smallest form of a file that the caller accepts.
    async fn file(&self, path: &str, request: &HeaderMap) -> Response {
        if self.site_name != USUAL_NAME
            && (is_index(path) || is_manifest(path))
            && let Some(text) = self.with_site_name(path).await
        {
            return respond(path, File::new(text.into()), None, request);
        }
        let encodings = accepted(request, header::ACCEPT_ENCODING);
        for (encoding, suffix) in [("br", "br"), ("gzip", "gz")] {
            if encodings.iter().any(|accepted| accepted.eq_ignore_ascii_case(encoding))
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
    match uri.path() {
        path if path == INDEX || is_page(path) => assets.page(&request).await,
        path => assets.file(path, &request).await,
    }
}

fn is_index(path: &str) -> bool {
    path.starts_with("/index.") && path.ends_with(".html")
}

fn is_manifest(path: &str) -> bool {
    path.ends_with(".webmanifest")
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
    let vary = if is_index(path) { "accept-encoding, accept-language" } else { "accept-encoding" };
    let caching = [
        (header::CACHE_CONTROL, headers::cache_control(path)),
        (header::VARY, vary),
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
