use std::process::Output;

use serde_json::{Value, json};

use super::{Guest, Reply, Server};

impl Server {
    /// Makes a seek, and returns its id.
    #[track_caller]
    pub fn seek(&self, player: &Guest, options: Value) -> String {
        self.call(player, "POST", "/api/seeks", options).id()
    }

    /// The ids of the players who wait.
    pub fn seekers(&self) -> Vec<String> {
        let list = self.get("/api/seeks").ok();
        let seeks = list["seeks"].as_array().unwrap().iter();
        seeks.map(|seek| seek["player"]["id"].as_str().unwrap().to_owned()).collect()
    }

    pub fn challenge(&self, from: &Guest, to: &Guest, mut options: Value) -> Reply {
        options["to"] = json!(to.id);
        self.call(from, "POST", "/api/challenges", options)
    }

    /// A POST without a body.
    pub fn press(&self, player: &Guest, path: &str) -> Reply {
        self.call(player, "POST", path, Value::Null)
    }

    pub fn block(&self, player: &Guest, other: &Guest) {
        self.call(player, "PUT", &format!("/api/me/blocks/{}", other.id), Value::Null).ok();
    }

    /// The ids of the people in a room's seats, in sorted order.
    pub fn seated(&self, room: &str) -> Vec<String> {
        let seats = &self.state(room)["seats"];
        let ids = ["black", "white"].into_iter().filter_map(|color| seats[color]["id"].as_str());
        let mut ids: Vec<_> = ids.map(str::to_owned).collect();
        ids.sort();
        ids
    }

    /// The texts of the chat that a player is greeted with.
    pub async fn earlier_chat(&self, room: &str, player: &Guest) -> Vec<String> {
        let bearer = format!("Bearer {}", player.token);
        let mut socket =
            self.dial(&format!("{room}?hello"), &[("authorization", &bearer)]).await.unwrap();
        let hello = socket.next_of("hello").await;
        let lines = hello["chat"].as_array().unwrap().iter();
        lines.map(|line| line["text"].as_str().unwrap().to_owned()).collect()
    }

    /// Runs `outflank admin` on this server's data, with any further flags among the words.
    pub fn admin(&self, words: &[&str]) -> Output {
        let mut command = Self::command();
        command.arg("admin").args(words).arg("--data-dir").arg(self.data_dir()).output().unwrap()
    }
}

impl Guest {
    /// The ids of these two, as [`Server::seated`] gives them.
    pub fn with(&self, other: &Self) -> Vec<String> {
        let mut ids = vec![self.id.clone(), other.id.clone()];
        ids.sort();
        ids
    }
}
