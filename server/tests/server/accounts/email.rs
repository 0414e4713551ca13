use serde_json::json;

use crate::harness::{Database, Guest, PASSWORD, Reply, Server, Smtp};

crate::on_both_databases!(a_new_address_holds_once_its_link_is_opened);

fn ask(server: &Server, player: &Guest, email: &str, password: &str) -> Reply {
    server.call(player, "POST", "/api/me/email", json!({"email": email, "password": password}))
}

fn open(server: &Server, code: &str) -> Reply {
    server.post("/api/email-checks/finish", json!({"code": code}))
}

pub fn verify(server: &Server, smtp: &Smtp, player: &Guest, email: &str) {
    ask(server, player, email, "").ok();
    open(server, &smtp.next().code()).ok();
}

async fn a_new_address_holds_once_its_link_is_opened(database: &Database) {
    let smtp = Smtp::start(0);
    let server = database.server_with(&["--smtp-url", &smtp.url]);
    let [ada, _] = ["Ada", "Bo"].map(|name| server.account(name));
    assert_eq!(server.read(&ada, "/api/me/account")["email_verified"], false);
    verify(&server, &smtp, &ada, "ada@example.org");
    assert_eq!(server.read(&ada, "/api/me/account")["email_verified"], true);

    ask(&server, &ada, "new@example.org", "a guess").is_refused(403, "wrong_current_password");
    ask(&server, &ada, "Bo@example.org", PASSWORD).is_refused(409, "email_in_use");
    ask(&server, &ada, "typo@example.org", PASSWORD).ok();
    let mistyped = smtp.next().code();
    let exported = &server.read(&ada, "/api/me/export")["activity"]["unverified_emails"];
    assert!(exported.to_string().contains("typo@example.org"), "{exported}");
    assert_eq!(ask(&server, &ada, "new@example.org", PASSWORD).ok()["email"], "ada@example.org");
    let mail = smtp.next();
    assert!(mail.envelope.contains("<new@example.org>"));
    open(&server, &mistyped).is_refused(403, "reset_link_spent");

    open(&server, &mail.code()).ok();
    open(&server, &mail.code()).ok();
    let warning = smtp.next();
    assert!(warning.envelope.contains("<ada@example.org>") && warning.text.contains("new address"));
    assert_eq!(server.sign_in("new@example.org", PASSWORD).signed_in().id, ada.id);
    assert_eq!(server.sign_in("ada@example.org", PASSWORD).status, 401);
}

#[test]
fn a_mail_that_does_not_go_out_is_said_so() {
    let smtp = Smtp::start(1);
    let server = Server::with(&["--smtp-url", &smtp.url]);
    ask(&server, &server.account("Ada"), "ada@example.org", "").is_refused(503, "mail_not_sent");
    ask(&server, &server.guest(), "guest@example.org", "").is_refused(403, "account_needed");
}

#[test]
fn without_mail_a_new_address_holds_at_once() {
    let server = Server::start();
    let ada = server.account("Ada");
    ask(&server, &ada, "ada@example.org", "").is_refused(409, "mail_is_off");
    let account = ask(&server, &ada, "new@example.org", PASSWORD).ok();
    assert_eq!(
        (&account["email"], &account["email_verified"]),
        (&json!("new@example.org"), &json!(false))
    );
    assert_eq!(account["shown_as"], "ne•••@e•••.org");
}
