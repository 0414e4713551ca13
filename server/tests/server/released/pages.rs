//! The released page addresses reach the client. `e2e/tests/released-addresses.spec.ts` checks what
//! the client shows at each.

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::Server;

const PAGES: [&str; 23] = [
    "/",
    "/play",
    "/watch",
    "/r/abcdefghij",
    "/r/abcdefghij.",
    "/import",
    "/replay",
    "/g/abcdefghijkmnp",
    "/analysis",
    "/learn",
    "/learn/rules",
    "/puzzles",
    "/puzzles/daily",
    "/clock",
    "/sign-in",
    "/sign-in?next=/r/abcdefghij",
    "/sign-up",
    "/reset",
    "/account",
    "/me",
    "/u/abcdefghijkmnp",
    "/leaderboard",
    "/privacy",
];

#[test]
fn every_released_page_address_gives_the_client() {
    let client = TempDir::new().unwrap();
    let index = "<!doctype html><head><title>Outflank</title></head><body>the client</body>";
    std::fs::write(client.path().join("index.html"), index).unwrap();
    let server = Server::with(&["--client-dir", client.path().to_str().unwrap()]);
    let real_room = format!("/r/{}", server.room(&server.guest(), Value::Null));

    for path in PAGES.into_iter().chain([real_room.as_str()]) {
        let reply = server.get(path);
        assert_eq!(reply.status, 200, "{path}");
        assert!(reply.headers["content-type"].to_str().unwrap().starts_with("text/html"), "{path}");
        assert!(reply.text.contains("<body>the client</body>"), "{path}");
    }
}
