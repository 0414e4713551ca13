use serde_json::Value::Null;
use serde_json::json;

use super::Talk;
use crate::harness::{PASSWORD, Smtp};
use crate::released::fill::code_in;
use crate::released::transcript::Transcript;

pub fn guests(talk: &mut Talk) {
    talk.ask("nobody asks who they are", "GET /api/me", Null);
    let reply = talk.ask("a new guest", "POST /api/guests", Null);
    talk.placeholder("made-up name", &reply["player"]["name"]);
    let guest = talk.signed_in("the guest", &reply);
    talk.ask_as("a guest asks who they are", &guest, "GET /api/me", Null);
    let cookie = format!("outflank_token={}", guest.token);
    let by_cookie = talk.server.request("GET", "/api/me", &[("cookie", &cookie)], "");
    talk.transcript.reply("a guest is known by the cookie", by_cookie);

    let names = [
        ("a new name", " Zoë\n<b> "),
        ("an empty name", " "),
        ("a long name", &"x".repeat(31)),
        ("the computer's name", "Computer"),
        ("an email as a name", "ada@example.org"),
    ];
    for (label, name) in names {
        talk.ask_as(label, &guest, "PATCH /api/me", json!({"name": name}));
    }
    talk.ask_as("a guest's settings", &guest, "GET /api/me/account", Null);
    let change = json!({"password": "", "new_password": PASSWORD});
    talk.ask_as("a guest has no password to change", &guest, "POST /api/me/password", change);
    talk.ask("a guest has no public profile", &format!("GET /api/players/{}", guest.id), Null);
    talk.ask_as("a guest is deleted", &guest, "DELETE /api/me", Null);
    talk.ask_as("a token that has ended", &guest, "GET /api/me/account", Null);
    talk.ask("no token", "GET /api/me/account", Null);
}

pub fn accounts(talk: &mut Talk) {
    let form = |email: &str, password: &str| json!({"email": email, "password": password});
    let email = "ada@example.org";
    let guest = talk.guest("Ada");
    let reply =
        talk.ask_as("a guest signs up", &guest, "POST /api/accounts", form(email, PASSWORD));
    let ada = talk.signed_in("Ada", &reply);
    talk.ask("a taken email", "POST /api/accounts", form(email, PASSWORD));
    talk.ask("a malformed email", "POST /api/accounts", form("ada", PASSWORD));
    talk.ask("a short password", "POST /api/accounts", form("ben@example.org", "short"));
    talk.ask("a long password", "POST /api/accounts", form("ben@example.org", &"x".repeat(257)));

    let reply = talk.ask("signing in", "POST /api/sign-in", form(" ADA@example.org", PASSWORD));
    let second_device = talk.signed_in("Ada", &reply);
    talk.ask("a wrong password", "POST /api/sign-in", form(email, "not her password"));
    talk.ask("an unknown email", "POST /api/sign-in", form("nobody@example.org", PASSWORD));
    talk.ask_as("signing out", &second_device, "POST /api/sign-out", Null);

    talk.ask_as("an account's settings", &ada, "GET /api/me/account", Null);
    talk.ask_as("opting out", &ada, "PATCH /api/me/account", json!({"listed": false}));
    talk.ask("a hidden profile", &format!("GET /api/players/{}", ada.id), Null);

    let change = |old: &str| json!({"password": old, "new_password": "a new password"});
    talk.ask_as("a wrong old password", &ada, "POST /api/me/password", change("not hers"));
    talk.ask_as("a new password", &ada, "POST /api/me/password", change(PASSWORD));
    talk.ask_as("deleting without the password", &ada, "DELETE /api/me", Null);
    talk.ask_as(
        "an account is deleted",
        &ada,
        "DELETE /api/me",
        json!({"password": "a new password"}),
    );

    let ben = talk.account("Ben");
    talk.ask_as("signing out everywhere", &ben, "POST /api/sign-out", json!({"everywhere": true}));
    talk.ask("resets without mail", "GET /api/password-resets", Null);
    talk.ask(
        "asking for a reset without mail",
        "POST /api/password-resets",
        json!({"email": email}),
    );
}

pub fn password_resets(transcript: &mut Transcript) {
    let smtp = Smtp::start(0);
    let mut talk = Talk::start(transcript, &["--smtp-url", &smtp.url]);
    talk.account("Ada");
    talk.ask("resets by mail", "GET /api/password-resets", Null);
    let request = json!({"email": "ada@example.org"});
    talk.ask("asking for a reset", "POST /api/password-resets", request.clone());

    let finish = json!({"code": code_in(&smtp.next().text), "new_password": "a new password"});
    let reply = talk.ask("a reset", "POST /api/password-resets/finish", finish.clone());
    talk.signed_in("Ada", &reply);
    talk.ask("a used reset link", "POST /api/password-resets/finish", finish);

    let ask_again = || talk.server.post("/api/password-resets", request.clone());
    let refusal = std::iter::repeat_with(ask_again).take(10).find(|reply| reply.status != 200);
    let refusal = refusal.expect("requests for a link are limited");
    let (_, wait) = refusal.text.split_once("again in ").expect(&refusal.text);
    talk.transcript.placeholder("wait", wait.split('.').next().unwrap());
    talk.transcript.reply("too many requests for a reset", refusal);
}
