use serde_json::{Value, json};

use super::{Guest, Reply, SHORTEST_GAME, Server, Table, eventually};

pub const PASSWORD: &str = "correct horse battery";

impl Reply {
    /// The holder of the token in this reply.
    #[track_caller]
    pub fn signed_in(self) -> Guest {
        let reply = self.ok();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let player = &reply["player"];
        Guest { token: text(&reply["token"]), id: text(&player["id"]), name: text(&player["name"]) }
    }
}

impl Guest {
    /// The same player with the same token, as in a second tab.
    pub fn twin(&self) -> Self {
        self.clone()
    }
}

impl Server {
    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.request("POST", path, &[], &body.to_string())
    }

    /// A new account, whose email is `{name}@example.org` and whose password is [`PASSWORD`].
    pub fn account(&self, name: &str) -> Guest {
        let email = format!("{name}@example.org");
        self.post("/api/accounts", json!({"email": email, "password": PASSWORD, "name": name}))
            .signed_in()
    }

    pub fn sign_in(&self, email: &str, password: &str) -> Reply {
        self.post("/api/sign-in", json!({"email": email, "password": password}))
    }

    /// Signs a guest in to the account with this email and the usual password.
    pub fn sign_in_guest(&self, guest: &Guest, email: &str) -> Reply {
        self.call(guest, "POST", "/api/sign-in", json!({"email": email, "password": PASSWORD}))
    }

    #[track_caller]
    pub fn read(&self, player: &Guest, path: &str) -> Value {
        self.call(player, "GET", path, Value::Null).ok()
    }

    pub fn knows(&self, player: &Guest) -> bool {
        self.read(player, "/api/me")["player"]["id"] == player.id
    }

    /// The ids in a player's history, for a query such as `outcome=win`.
    pub fn history(&self, player: &Guest, query: &str) -> Vec<String> {
        game_ids(&self.read(player, &format!("/api/me/games?{query}")))
    }

    /// Waits until a room's game is in the archive, and returns its id.
    pub fn archived(&self, state: &Value) -> String {
        let id = state["game"].as_str().unwrap();
        eventually("the game is archived", || self.get(&format!("/api/games/{id}")).status == 200);
        id.to_owned()
    }

    /// A game that `winner` wins 13–0 as Black. Returns its id in the archive.
    pub async fn game(&self, winner: &Guest, loser: &Guest, options: Value) -> String {
        let mut table = Table::across([self, self], [winner.twin(), loser.twin()], options).await;
        self.archived(&table.play(SHORTEST_GAME).await)
    }
}

pub fn game_ids(list: &Value) -> Vec<String> {
    let games = list["games"].as_array().unwrap().iter();
    games.map(|game| game["id"].as_str().unwrap().to_owned()).collect()
}
