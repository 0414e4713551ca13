//! One conversation with new servers, which uses every route and every socket message.

mod accounts;
mod failures;
mod games;
mod rooms;

use outflank_testkit::Clock;
use serde_json::{Value, json};

use super::site::{LONG_WAITS, NO_WAITS, PINNED_AT};
use super::transcript::Transcript;
use super::{PUBLIC_URL, releases};
use crate::harness::{Guest, Server, Socket, Table};

pub const PROTOCOL_FILE: &str = "protocol.json";

#[tokio::test]
async fn every_released_route_and_message_is_answered_as_it_was() {
    let transcript = converse().await;
    for release in releases() {
        transcript.assert_keeps(&release.join(PROTOCOL_FILE));
    }
}

pub async fn converse() -> Transcript {
    let mut transcript = Transcript::beginning_at(PINNED_AT.as_millis() as u64);
    let slow = ["--pace", LONG_WAITS];
    accounts::guests(&mut Talk::start(&mut transcript, &slow));
    accounts::accounts(&mut Talk::start(&mut transcript, &slow));
    accounts::password_resets(&mut transcript);
    rooms::opening(&mut Talk::start(&mut transcript, &slow)).await;
    rooms::playing(&mut Talk::start(&mut transcript, &slow)).await;
    rooms::offers(&mut Talk::start(&mut transcript, &slow)).await;
    rooms::chat(&mut Talk::start(&mut transcript, &slow)).await;
    rooms::seats(&mut Talk::start(&mut transcript, &slow)).await;
    rooms::claims(&mut Talk::start(&mut transcript, &["--pace", NO_WAITS])).await;
    games::rated(&mut Talk::start(&mut transcript, &slow)).await;
    games::from_a_device(&mut Talk::start(&mut transcript, &slow));
    failures::bad_requests(&mut Talk::start(&mut transcript, &slow)).await;
    failures::lost_storage(&mut transcript).await;
    transcript
}

/// A new server, and the transcript that gets its answers.
struct Talk<'a> {
    server: Server,
    transcript: &'a mut Transcript,
}

impl<'a> Talk<'a> {
    fn start(transcript: &'a mut Transcript, flags: &[&str]) -> Self {
        // Exported files carry the date.
        let setup = Server::setup().clock(Clock::starting_at(PINNED_AT));
        let setup = setup.flags(&["--public-url", PUBLIC_URL]).flags(flags);
        Self { server: Server::from_setup(&setup), transcript }
    }

    /// A request without a token, such as `GET /api/me`. Returns the reply's body.
    fn ask(&mut self, label: &str, route: &str, body: Value) -> Value {
        let (method, path) = route.split_once(' ').unwrap();
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.transcript.reply(label, self.server.request(method, path, &[], &body))
    }

    fn ask_as(&mut self, label: &str, player: &Guest, route: &str, body: Value) -> Value {
        let (method, path) = route.split_once(' ').unwrap();
        self.transcript.reply(label, self.server.call(player, method, path, body))
    }

    /// Sends a message, and keeps the state that follows.
    async fn act(&mut self, label: &str, socket: &mut Socket, message: Value) -> Value {
        let state = socket.act(message).await;
        self.transcript.note(label, state.clone());
        state
    }

    /// Sends a message, and keeps the error that it gets.
    async fn refused(&mut self, label: &str, socket: &mut Socket, message: Value) {
        socket.send(message).await;
        self.transcript.note(label, socket.next_of("error").await);
    }

    fn placeholder(&mut self, name: &str, text: &Value) {
        self.transcript.placeholder(name, text.as_str().unwrap());
    }

    /// The player in a reply that hands over a token.
    fn signed_in(&mut self, name: &str, reply: &Value) -> Guest {
        self.placeholder(&format!("token of {name}"), &reply["token"]);
        self.placeholder(&format!("id of {name}"), &reply["player"]["id"]);
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        Guest { token: text(&reply["token"]), id: text(&reply["player"]["id"]), name: name.into() }
    }

    fn guest(&mut self, name: &str) -> Guest {
        let guest = self.signed_in(name, &self.server.post("/api/guests", json!({})).ok());
        self.server.call(&guest, "PATCH", "/api/me", json!({"name": name})).ok();
        guest
    }

    fn account(&mut self, name: &str) -> Guest {
        let account = self.server.account(name);
        self.transcript.placeholder(&format!("id of {name}"), &account.id);
        account
    }

    /// Opens a room, and returns its id.
    fn room(&mut self, host: &Guest, options: Value) -> String {
        let room = self.server.room(host, options);
        self.hide_ids(&self.server.state(&room));
        room
    }

    /// A game between two new guests.
    async fn table(&mut self, options: Value) -> Table {
        let players = [self.guest("Gus"), self.guest("Hal")];
        self.table_of(players, options).await
    }

    async fn table_of(&mut self, players: [Guest; 2], options: Value) -> Table {
        let table = Table::across([&self.server; 2], players, options).await;
        self.hide_ids(&table.black.state);
        table
    }

    fn hide_ids(&mut self, state: &Value) {
        self.placeholder("room", &state["room"]);
        self.placeholder("game", &state["game"]);
    }
}
