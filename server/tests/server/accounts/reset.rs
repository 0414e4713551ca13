use std::process::Output;

use serde_json::json;

use crate::harness::{Database, PASSWORD, Reply, Server, Smtp, eventually};

crate::on_both_databases!(
    a_mailed_link_works_once,
    without_mail_a_command_prints_the_link,
    mail_that_fails_uses_up_no_allowance
);

const SITE: &str = "https://reversi.example.org";

fn code_in(text: &str) -> String {
    let (_, rest) = text.split_once(&format!("{SITE}/reset#code=")).expect(text);
    rest.split_whitespace().next().unwrap().to_owned()
}

fn finish(server: &Server, code: &str, password: &str) -> Reply {
    server.post("/api/password-resets/finish", json!({"code": code, "new_password": password}))
}

async fn a_mailed_link_works_once(database: &Database) {
    let smtp = Smtp::start(1);
    let server = database.server_with(&["--smtp-url", &smtp.url, "--public-url", SITE]);
    let ada = server.account("Ada");
    let ask = |email: &str| {
        let form = json!({"email": email}).to_string();
        server.request("POST", "/api/password-resets", &[("host", "elsewhere.example")], &form)
    };
    assert_eq!(ask("nobody@example.org").ok(), ask(" ADA@example.org").ok());
    let mail = smtp.next();
    for line in [
        "AUTH PLAIN AHBvc3RtYW4Ac0BjcmV0",
        "FROM:<no-reply@reversi.example.org>",
        "TO:<ada@example.org>",
    ] {
        assert!(mail.envelope.contains(line), "{}", mail.envelope);
    }
    let code = code_in(&mail.text);
    assert!(!database.dump(&server).contains(&code));
    ask("ada@example.org").ok();
    let second_code = code_in(&smtp.next().text);
    while server.sign_in("ada@example.org", "a wrong guess").status != 429 {}

    let check = |code: &str| server.post("/api/password-resets/check", json!({"code": code}));
    check(&code).ok();
    finish(&server, &code, "short").fails(400, "bad_request", "8 to 256");
    assert_eq!(finish(&server, &code, "a new password").signed_in().id, ada.id);
    assert!(!server.knows(&ada));
    for spent in [&code, &second_code] {
        check(spent).fails(403, "forbidden", "has been used");
        finish(&server, spent, "yet another one").fails(403, "forbidden", "has been used");
    }
    assert_eq!(server.sign_in("ada@example.org", PASSWORD).status, 401);
    server.sign_in("ada@example.org", "a new password").ok();

    ask("ada@example.org").ok();
    ask("ada@example.org").fails(429, "rate_limited", "Try again in");
}

async fn mail_that_fails_uses_up_no_allowance(database: &Database) {
    let smtp = Smtp::start(usize::MAX);
    let server = database.server_with(&["--smtp-url", &smtp.url]);
    server.account("Ada");
    let ask = || server.post("/api/password-resets", json!({"email": "ada@example.org"}));
    // Three at once are allowed, and then one in twenty minutes.
    for _ in 0..5 {
        eventually("a failed mail is given back", || ask().status == 200);
    }
}

async fn without_mail_a_command_prints_the_link(database: &Database) {
    let server = database.server();
    server.account("Ada");
    assert_eq!(server.get("/api/password-resets").ok(), json!({"by_mail": false}));
    let asked = server.post("/api/password-resets", json!({"email": "ada@example.org"}));
    asked.fails(409, "not_allowed", "sends no mail");

    let run = |email: &str| -> Output {
        let mut command = Server::command();
        command.args(["reset-password", email, "--public-url", SITE]).args(database.flags());
        command.arg("--data-dir").arg(server.data_dir()).output().unwrap()
    };
    let unknown = run("nobody@example.org");
    assert!(!unknown.status.success());
    assert!(String::from_utf8_lossy(&unknown.stderr).contains("no account has the email"));

    let new_code = || code_in(&String::from_utf8_lossy(&run("Ada@Example.org").stdout));
    let late = new_code();
    database.query(&server, "UPDATE password_resets SET expires_at = expires_at - 3600000");
    finish(&server, &late, "a new password").fails(403, "forbidden", "expired");
    finish(&server, &new_code(), "a new password").ok();
    server.sign_in("ada@example.org", "a new password").ok();
}

#[test]
fn a_bad_smtp_url_stops_the_start_and_keeps_its_password() {
    let data = tempfile::TempDir::new().unwrap();
    let mut command = Server::command();
    command.args(["--smtp-url", "imap://me:hunter2@127.0.0.1"]).arg("--data-dir").arg(data.path());
    let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(said.contains("--smtp-url must look like") && !said.contains("hunter2"), "{said}");
}

#[test]
fn mail_greets_as_the_site_logs_in_over_starttls_and_spells_domains_in_ascii() {
    let smtp = Smtp::start(0);
    let url = format!("{}?tls=required", smtp.url);
    let setup = Server::setup().flags(&[
        "--smtp-url",
        &url,
        "--public-url",
        "https://spiele.bücher.example",
    ]);
    let ask = |server: &Server, email: &str| {
        server
            .post("/api/accounts", json!({"email": email, "password": PASSWORD, "name": "Ada"}))
            .ok();
        server.post("/api/password-resets", json!({"email": email})).ok();
        smtp.next().envelope
    };
    let untrusting = ask(&Server::from_setup(&setup), "ada@example.org");
    assert!(untrusting.ends_with("STARTTLS\n"), "{untrusting}");

    let certificate = smtp.certificate.path().to_str().unwrap();
    let server = Server::from_setup(&setup.variable("SSL_CERT_FILE", certificate));
    let envelope = ask(&server, "ada@bücher.example");
    let expected = [
        "EHLO spiele.xn--bcher-kva.example",
        "STARTTLS",
        "EHLO spiele.xn--bcher-kva.example",
        "AUTH PLAIN AHBvc3RtYW4Ac0BjcmV0",
        "MAIL FROM:<no-reply@spiele.xn--bcher-kva.example>",
        "RCPT TO:<ada@xn--bcher-kva.example>",
    ];
    assert!(envelope.starts_with(&expected.join("\n")), "{envelope}");
    assert!(!server.process.log().contains("in clear"));
    Server::with(&["--smtp-url", &smtp.url]).logs("password and reset links can be sent in clear");
}
