use axum::body::{Body, to_bytes};
use axum::http::{Request, Response};
use tower_service::Service;

const SITE_NAME: &str = r#"<Q&A> "Club""#;
const SCRIPT: &str = "/assets/0123/play.js";

async fn get(path: &str, headers: &[(&str, &str)]) -> Response<String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("dist/assets/0123")).unwrap();
    for (file, content) in [
        ("outside.txt", "outside"),
        ("dist/index.html", "<title>Outflank</title>"),
        ("dist/manifest.webmanifest", r#"{"name":"Outflank"}"#),
        ("dist/assets/0123/play.js", "plain"),
        ("dist/assets/0123/play.js.br", "brotli"),
        ("dist/assets/0123/play.js.gz", "gzip"),
    ] {
        std::fs::write(folder.path().join(file), content).unwrap();
    }
    let request =
        headers.iter().fold(Request::get(path), |it, &(name, value)| it.header(name, value));
    let mut router =
        super::Assets::new(Some(folder.path().join("dist")), SITE_NAME.to_owned()).routes();
    let (head, body) =
        router.call(request.body(Body::empty()).unwrap()).await.unwrap().into_parts();
    Response::from_parts(
        head,
        String::from_utf8(to_bytes(body, 1000).await.unwrap().into()).unwrap(),
    )
}

#[tokio::test]
async fn every_page_is_the_index_under_a_strict_policy() {
    for path in ["/", "/r/abcdefghij", "/r/abcdefghij.", "/learn/rules?x=a.b"] {
        // This client has no Japanese.
        let page = get(path, &[("accept-language", "ja")]).await;
        assert_eq!(page.body(), "<title>&lt;Q&amp;A&gt; &quot;Club&quot;</title>", "{path}");
        assert_eq!(page.headers()["content-type"], "text/html; charset=utf-8");
        assert_eq!(page.headers()["cache-control"], "no-cache");
        let policy = page.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe-inline"));
    }
}

#[tokio::test]
async fn the_manifest_has_the_sites_name_as_text() {
    let manifest = get("/manifest.webmanifest", &[]).await;
    let manifest: serde_json::Value = serde_json::from_str(manifest.body()).unwrap();
    assert_eq!(manifest["name"], SITE_NAME);
}

#[tokio::test]
async fn a_missing_file_is_not_a_page_and_is_not_cached() {
    for path in ["/assets/old/play.js", "/favicon.ico", "/assets/../../outside.txt"] {
        let missing = get(path, &[]).await;
        assert_eq!(missing.status(), 404, "{path}");
        assert_eq!(missing.headers()["cache-control"], "no-store");
    }
}

#[tokio::test]
async fn the_smallest_accepted_encoding_is_sent() {
    for (accepted, body, encoding) in [
        ("gzip, deflate, br, zstd", "brotli", Some("br")),
        ("gzip, deflate", "gzip", Some("gzip")),
        ("br;q=0, GZIP; q=0.5", "gzip", Some("gzip")),
        ("identity", "plain", None),
    ] {
        let script = get(SCRIPT, &[("accept-encoding", accepted)]).await;
        assert_eq!(script.body(), body);
        assert_eq!(
            script.headers().get("content-encoding").map(|it| it.to_str().unwrap()),
            encoding
        );
        assert_eq!(script.headers()["content-type"], "text/javascript; charset=utf-8");
        assert_eq!(script.headers()["cache-control"], "public, max-age=31536000, immutable");
        assert_eq!(script.headers()["vary"], "accept-encoding");
    }
}

#[tokio::test]
async fn an_etag_matches_its_own_content_alone() {
    let first = get(SCRIPT, &[]).await;
    let tags = format!("\"other\", W/{}", first.headers()["etag"].to_str().unwrap());
    let again = get(SCRIPT, &[("if-none-match", &tags)]).await;
    assert_eq!((again.status().as_u16(), again.body().as_str()), (304, ""));
    let compressed = get(SCRIPT, &[("if-none-match", &tags), ("accept-encoding", "br")]).await;
    assert_eq!(compressed.status(), 200);
}
