//! Tournaments, through their routes and sockets.

mod keeping;
mod online;
mod real_boards;

use serde_json::{Value, json};

use crate::harness::{Guest, Reply, Server, Socket, Table, eventually};

/// A tournament and its organiser.
pub struct Cup {
    pub id: String,
    pub organiser: Guest,
}

impl Cup {
    pub fn open(server: &Server, mut options: Value) -> Self {
        options["name"] = json!("Club night");
        let organiser = server.guest();
        Self { id: server.call(&organiser, "POST", "/api/tournaments", options).id(), organiser }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/tournaments/{}{rest}", self.id)
    }

    pub fn shown(&self, server: &Server) -> Value {
        server.get(&self.path("")).ok()
    }

    fn until(&self, server: &Server, holds: impl Fn(&Value) -> bool) -> Value {
        eventually("the tournament has changed", || holds(&self.shown(server)));
        self.shown(server)
    }

    /// A request of the organiser's.
    pub fn order(&self, server: &Server, method: &str, rest: &str, body: Value) -> Reply {
        server.call(&self.organiser, method, &self.path(rest), body)
    }

    pub fn add(&self, server: &Server, name: &str) -> String {
        self.order(server, "POST", "/players", json!({"name": name})).id()
    }

    fn join(&self, server: &Server, player: &Guest) -> String {
        server.press(player, &self.path("/players")).id()
    }

    pub fn start_round(&self, server: &Server) -> Value {
        self.order(server, "POST", "/rounds", Value::Null).ok()
    }

    pub fn score(
        &self,
        server: &Server,
        round: u32,
        board: u32,
        [black, white]: [u32; 2],
    ) -> Reply {
        self.order(
            server,
            "PUT",
            &format!("/rounds/{round}/boards/{board}"),
            json!({"black": black, "white": white}),
        )
    }

    /// The code of a new link.
    fn code(&self, server: &Server, of: &str) -> Value {
        let link = self.order(server, "POST", &format!("{of}/link"), Value::Null).ok();
        json!({"code": link["url"].as_str().unwrap().rsplit('=').next()})
    }

    async fn socket(&self, server: &Server, query: &str) -> Socket {
        server.dial_path(&format!("/ws/tournaments/{}{query}", self.id), &[]).await.unwrap()
    }
}

/// Connects the two of these players who sit in a pairing's room.
async fn table(server: &Server, pairing: &Value, players: &[Guest]) -> Table {
    let room = pairing["room"].as_str().unwrap().to_owned();
    let seats = &server.state(&room)["seats"];
    let [host, friend] = ["black", "white"]
        .map(|color| players.iter().find(|it| seats[color]["id"] == it.id).unwrap().twin());
    Table {
        black: server.connect(&room, &host).await,
        white: server.connect(&room, &friend).await,
        room,
        host,
        friend,
    }
}
