use serde_json::{Value, json};

use super::{Guest, Server, Socket};

/// Black wins 13–0.
pub const SHORTEST_GAME: &str = "e6f4e3f6g5d6e7f5c5";

pub fn squares(moves: &str) -> impl Iterator<Item = &str> {
    (0..moves.len()).step_by(2).map(|at| &moves[at..at + 2])
}

/// A game between two connected people. The host has Black.
pub struct Table {
    pub room: String,
    pub host: Guest,
    pub friend: Guest,
    pub black: Socket,
    pub white: Socket,
}

impl Table {
    pub async fn new(server: &Server) -> Self {
        Self::with(server, json!({})).await
    }

    pub async fn with(server: &Server, options: Value) -> Self {
        Self::across([server, server], [server.guest(), server.guest()], options).await
    }

    pub async fn across(
        nodes: [&Server; 2],
        [host, friend]: [Guest; 2],
        mut options: Value,
    ) -> Self {
        options["color"] = json!("black");
        options["opponent"] = json!("person");
        let room = nodes[0].room(&host, options);
        let mut black = nodes[0].connect(&room, &host).await;
        let mut white = nodes[1].connect(&room, &friend).await;
        white.act(json!({"type": "sit"})).await;
        black.until(|state| state["status"] == "playing").await;
        Self { room, host, friend, black, white }
    }

    /// Plays one move for whoever's turn it is, and waits until both have seen it.
    pub async fn step(&mut self, square: &str) -> Value {
        let (mover, other) = match self.black.state["turn"].as_str() {
            Some("black") => (&mut self.black, &mut self.white),
            _ => (&mut self.white, &mut self.black),
        };
        let state = mover.play(square).await;
        other.until(|seen| seen["seq"].as_u64() >= state["seq"].as_u64()).await;
        state
    }

    pub async fn play(&mut self, moves: &str) -> Value {
        for square in squares(moves) {
            self.step(square).await;
        }
        self.black.state.clone()
    }

    /// Starts the next game. The players change colours, so `black` and `white` change places.
    pub async fn rematch(&mut self) {
        self.black.act(json!({"type": "offer", "what": "rematch"})).await;
        self.white.act(json!({"type": "accept", "what": "rematch"})).await;
        self.black.until(|state| state["status"] == "playing").await;
        std::mem::swap(&mut self.black, &mut self.white);
    }

    pub async fn reconnect(&mut self, server: &Server) {
        self.black = server.connect(&self.room, &self.host).await;
        self.white = server.connect(&self.room, &self.friend).await;
    }
}
