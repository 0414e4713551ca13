//! The flags that make a site its operator's own.

use serde_json::json;

use crate::harness::{PASSWORD, Server, Table};

#[tokio::test]
async fn a_classroom_has_its_own_name_and_rules_and_no_chat_or_sign_up() {
    let setup = Server::setup();
    Server::from_setup(&setup).account("Teacher");
    let flags = [
        "--site-name",
        "Class 4b",
        "--contact",
        "Room 12",
        "--rules",
        "- Be kind\r\n- Finish games\n",
        "--chat",
        "off",
        "--sign-up",
        "off",
    ];
    let server = Server::from_setup(&setup.flags(&flags));
    let mut site = server.get("/api/site").ok();
    assert_eq!(site["push_key"].take().as_str().map(str::len), Some(87));
    let expected = json!({
        "name": "Class 4b", "contact": "Room 12", "rules": "- Be kind\n- Finish games",
        "chat": false, "sign_up": false, "mail": false, "push_key": null,
    });
    assert_eq!(site, expected);

    let sign_up = json!({"email": "pupil@example.org", "password": PASSWORD});
    server.post("/api/accounts", sign_up).is_refused(403, "sign_up_is_off");
    server.sign_in("teacher@example.org", PASSWORD).ok();
    let mut table = Table::new(&server).await;
    assert_eq!(table.black.refusal_key(json!({"type": "chat", "text": "hi"})).await, "chat_is_off");
    server
        .call(&table.host, "PATCH", "/api/me", json!({"name": "class 4B"}))
        .is_refused(400, "name_is_staffs");
}

#[test]
fn a_flag_that_cannot_be_used_is_named() {
    for (flag, value) in
        [("--site-name", " "), ("--chat", "maybe"), ("--push-host", "https://push.example/path")]
    {
        let output = Server::command().args([flag, value]).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(flag),
            "{output:?}"
        );
    }
}
