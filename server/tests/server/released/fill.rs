//! Fills an empty site with one of everything that the server stores.

use outflank_testkit::output;
use serde_json::{Value, json};

use super::PUBLIC_URL;
use super::site::{LONG_WAITS, Site, Storage};
use crate::harness::{Guest, PASSWORD, SHORTEST_GAME, Server, Socket, Table, squares};
use crate::timed::clock;

/// After these moves Black has to pass.
const OPENING_WITH_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

/// The longest that a clock can be, so that no flag falls during a test.
const THREE_HOURS_MS: u64 = 10_800_000;

/// Returns the site with its server stopped.
pub async fn filled_site(storage: Storage) -> Site {
    let mut site = Site::empty(storage);
    site.add_players();
    site.add_rated_games().await;
    site.add_finished_games().await;
    site.add_games_with_the_computer().await;
    site.add_games_of_players_who_changed().await;
    site.add_device_games();

    site.restart_at_pace(LONG_WAITS);
    site.add_waiting_rooms().await;
    site.add_timed_games().await;
    site.add_games_in_play().await;
    site.add_unused_links().await;
    site.stop_with_work_left().await;
    site
}

impl Site {
    fn add_players(&mut self) {
        for name in ["Ada", "Ben", "Cleo", "Dan"] {
            self.cast.players.insert(name.to_lowercase(), self.server.account(name));
        }
        for label in ["guest", "second guest", "idle guest", "computer's opponent", "newcomer"] {
            self.cast.players.insert(label.to_owned(), self.server.guest());
        }
        let name = json!({"name": "Zoë <b>\"白黒\"</b>"});
        self.server.call(self.cast.player("second guest"), "PATCH", "/api/me", name).ok();

        let second_device = self.server.sign_in("ada@example.org", PASSWORD).signed_in();
        self.server.call(&second_device, "POST", "/api/sign-out", Value::Null).ok();
        self.cast.ended_tokens.insert("signed out".to_owned(), second_device);
    }

    /// Rematches in one room, until both ratings are settled enough for the leaderboard.
    async fn add_rated_games(&mut self) {
        let mut table =
            self.table("over: rated series", ["ada", "ben"], json!({"rated": true})).await;
        for number in 0.. {
            // Long enough to count.
            table.play(OPENING_WITH_A_PASS).await;
            let end = match number % 3 {
                0 => agree_to_a_draw(&mut table).await,
                _ => table.white.act(json!({"type": "resign"})).await,
            };
            self.server.archived(&end);
            if self.server.get("/api/leaderboard").ok()["players"][1].is_object() {
                return;
            }
            table.rematch().await;
        }
    }

    async fn add_finished_games(&mut self) {
        let guests = ["guest", "second guest"];
        self.whole_game("over: played out", guests, json!({})).await;
        self.whole_game("over: private", ["ada", "guest"], json!({"public": false})).await;

        let mut table = self.table("over: resigned after a pass", guests, json!({})).await;
        table.play(OPENING_WITH_A_PASS).await;
        self.server.archived(&table.black.act(json!({"type": "resign"})).await);

        let mut table = self.whole_game("over: rematch offered", guests, json!({})).await;
        table.white.act(json!({"type": "offer", "what": "rematch"})).await;

        let table = self.table("over: abandoned", guests, json!({})).await;
        let mut black = leave_black_alone(table, "f5d6c3").await;
        self.server.archived(&black.act(json!({"type": "claim", "what": "win"})).await);

        let mut host = self.room("over: cancelled", "guest", json!({"opponent": "person"})).await;
        host.act(json!({"type": "cancel"})).await;
    }

    async fn add_games_with_the_computer(&mut self) {
        let options = json!({"opponent": "computer", "color": "black", "level": "easy"});
        let mut small = options.clone();
        small["variant"] = json!({"size": 6});
        let mut ada = self.room("over: against the computer", "ada", small).await;
        while let Some(square) = ada.until(is_blacks_turn_or_over).await["legal"][0].as_str() {
            ada.play(square).await;
        }
        self.server.archived(&ada.state);

        let mut host = self.room("computer: in play", "guest", options.clone()).await;
        host.play("f5").await;
        host.until(is_blacks_turn_or_over).await;

        self.room("computer: seat requested", "guest", options).await;
        let room = self.cast.room("computer: seat requested");
        let mut asker = self.server.connect(room, self.cast.player("ben")).await;
        asker.act(json!({"type": "ask_for_seat"})).await;

        let table = self.table("computer: stands in", ["guest", "second guest"], json!({})).await;
        let mut black = leave_black_alone(table, "f5d6c3").await;
        black.act(json!({"type": "claim", "what": "computer"})).await;
        black.until(is_blacks_turn_or_over).await;
    }

    async fn add_games_of_players_who_changed(&mut self) {
        self.whole_game("over: opted out", ["cleo", "ada"], json!({"rated": true})).await;
        let hidden = json!({"listed": false});
        self.server.call(self.cast.player("cleo"), "PATCH", "/api/me/account", hidden).ok();

        self.whole_game("over: deleted player", ["ben", "dan"], json!({"rated": true})).await;
        let dan = self.cast.players.remove("dan").unwrap();
        self.server.call(&dan, "DELETE", "/api/me", json!({"password": PASSWORD})).ok();
        self.cast.ended_tokens.insert("deleted".to_owned(), dan);

        self.cast.players.insert("visitor".to_owned(), self.server.guest());
        self.whole_game("over: guest who signed in", ["visitor", "guest"], json!({})).await;
        let visitor = self.cast.players.remove("visitor").unwrap();
        self.server.sign_in_guest(&visitor, "ada@example.org").ok();
        self.cast.ended_tokens.insert("signed in".to_owned(), visitor);

        self.whole_game("over: guest who signed up", ["newcomer", "guest"], json!({})).await;
        let newcomer = self.cast.players.remove("newcomer").unwrap();
        let form = json!({"email": "eve@example.org", "password": PASSWORD, "name": "Eve"});
        let eve = self.server.call(&newcomer, "POST", "/api/accounts", form).signed_in();
        self.cast.players.insert("eve".to_owned(), eve);
        self.cast.ended_tokens.insert("signed up".to_owned(), newcomer);
    }

    fn add_device_games(&self) {
        for label in ["ada", "guest"] {
            for game in device_games() {
                self.server.call(self.cast.player(label), "POST", "/api/me/games", game).ok();
            }
        }
    }

    async fn add_waiting_rooms(&mut self) {
        let person = json!({"opponent": "person", "color": "white"});
        self.room("waiting: for a person", "guest", person).await;
        self.room("waiting: for either", "guest", json!({"wait_ms": 86_400_000})).await;
        self.room("waiting: private", "ada", json!({"opponent": "person", "public": false})).await;
        self.room("waiting: rated", "ada", json!({"opponent": "person", "rated": true})).await;
        let mut host = self.room("waiting: countdown stopped", "guest", json!({})).await;
        host.act(json!({"type": "keep_waiting"})).await;

        let room = crate::rooms::quick_match(&self.server, self.cast.player("eve"), json!({}));
        self.cast.rooms.insert("quick match".to_owned(), room);
    }

    async fn add_timed_games(&mut self) {
        let pair = ["ben", "guest"];
        let mut table = self.table("over: on time", pair, clock(1_000, 0)).await;
        table.play("f5d6").await;
        self.server.archived(&table.white.until(|state| state["status"] == "over").await);

        let long = clock(THREE_HOURS_MS, 2_000);
        self.table("people: timed", pair, long.clone()).await.play("f5d6c3d3c4").await;
        self.table("people: timed, before the first move", pair, long).await;
    }

    async fn add_games_in_play(&mut self) {
        let guests = ["guest", "second guest"];
        self.table("people: untimed", guests, json!({})).await.play("f5d6c3").await;
        self.table("people: private", guests, json!({"public": false})).await.play("f5").await;
        self.table("people: rated", ["ada", "ben"], json!({"rated": true}))
            .await
            .play("f5f6")
            .await;

        let variants = [
            ("people: balanced start", json!({"start": "balanced"})),
            ("people: 10 by 10", json!({"size": 10, "goal": "fewest", "start": "open"})),
        ];
        for (label, variant) in variants {
            let mut table = self.table(label, guests, json!({"variant": variant})).await;
            let state = table.black.state.clone();
            table.step(state["legal"][0].as_str().unwrap()).await;
        }

        let mut table = self.table("people: draw offered", guests, json!({})).await;
        table.play("f5d6").await;
        table.black.act(json!({"type": "offer", "what": "draw"})).await;

        let mut table = self.table("people: after an undo", guests, json!({})).await;
        table.play("f5d6c3").await;
        table.white.act(json!({"type": "offer", "what": "draw"})).await;
        table.black.act(json!({"type": "decline", "what": "draw"})).await;
        table.black.act(json!({"type": "offer", "what": "undo"})).await;
        table.white.act(json!({"type": "accept", "what": "undo"})).await;

        let mut table = self.whole_game("people: rematch", ["ada", "guest"], json!({})).await;
        table.rematch().await;
        table.play("f5").await;
    }

    async fn add_unused_links(&mut self) {
        let mut table = self.table("people: seat link", ["guest", "eve"], json!({})).await;
        table.play("f5d6").await;
        let path = format!("/api/rooms/{}/seat-link", table.room);
        let link = self.server.call(&table.host, "POST", &path, Value::Null).ok();
        self.keep_code("seat link", link["url"].as_str().unwrap());

        let mut command = Server::command();
        command.args(["reset-password", "eve@example.org", "--public-url", PUBLIC_URL]);
        command.arg("--data-dir").arg(self.server.data_dir()).args(self.database.flags());
        self.clock.apply_to(&mut command).unwrap();
        self.keep_code("password reset", &output(&mut command).unwrap());
    }

    /// The next server owes one game to the archive, and one move for the computer.
    async fn stop_with_work_left(&mut self) {
        self.database.block_archive(&self.server);
        let mut table =
            self.table("over: not archived", ["ben", "ada"], json!({"rated": true})).await;
        table.play(SHORTEST_GAME).await;

        // It is private and has a player of its own, so the move changes no pinned answer.
        let options = json!({"opponent": "computer", "color": "black", "public": false});
        self.room(COMPUTER_TO_MOVE, "computer's opponent", options).await.play("f5").await;

        self.server.process.stop().unwrap();
        self.database.unblock_archive(&self.server);
    }

    /// Opens a room, and returns its host's socket.
    async fn room(&mut self, label: &str, host: &str, options: Value) -> Socket {
        let room = self.server.room(self.cast.player(host), options);
        self.cast.rooms.insert(label.to_owned(), room.clone());
        self.server.connect(&room, self.cast.player(host)).await
    }

    /// Seats two players, Black first.
    async fn table(&mut self, label: &str, players: [&str; 2], options: Value) -> Table {
        let players: [Guest; 2] = players.map(|label| self.cast.player(label).clone());
        let table = Table::across([&self.server; 2], players, options).await;
        self.cast.rooms.insert(label.to_owned(), table.room.clone());
        table
    }

    async fn whole_game(&mut self, label: &str, players: [&str; 2], options: Value) -> Table {
        let mut table = self.table(label, players, options).await;
        self.server.archived(&table.play(SHORTEST_GAME).await);
        table
    }

    fn keep_code(&mut self, label: &str, text_with_link: &str) {
        self.cast.codes.insert(label.to_owned(), code_in(text_with_link));
    }
}

/// The label of the room in which the computer moves as soon as the site opens.
pub const COMPUTER_TO_MOVE: &str = "computer: to move";

/// The code in a link such as `/r/ID#seat=CODE`.
pub fn code_in(text: &str) -> String {
    let fragment = text.split_once('#').expect(text).1;
    let code = fragment.split_once('=').expect(text).1;
    code.split_whitespace().next().expect(text).to_owned()
}

/// Bodies for `POST /api/me/games`.
pub fn device_games() -> [Value; 3] {
    let whole_game: Vec<_> = squares(SHORTEST_GAME).collect();
    [
        json!({"key": "won", "moves": whole_game, "computer": {"color": "white", "level": "hard"}}),
        json!({
            "key": "resigned", "moves": ["f5", "d6"], "assisted": true,
            "computer": {"color": "black", "level": "easy"},
            "cut_short": {"winner": "black", "reason": "resigned"},
        }),
        json!({
            "key": "two-people", "variant": {"size": 6, "goal": "fewest"}, "moves": ["e4"],
            "cut_short": {"winner": "white", "reason": "timeout"},
            "time_control": {"initial_ms": 60_000, "increment_ms": 1_000},
            "started_at": 1_500_000_000_000_u64, "ended_at": 1_500_000_060_000_u64,
        }),
    ]
}

/// Plays the moves, and returns Black's socket once White has gone and can be claimed against.
pub async fn leave_black_alone(mut table: Table, moves: &str) -> Socket {
    table.play(moves).await;
    drop(table.white);
    table.black.until_presence(|presence| presence["claim_in_ms"] == 0).await;
    table.black
}

async fn agree_to_a_draw(table: &mut Table) -> Value {
    table.black.act(json!({"type": "offer", "what": "draw"})).await;
    table.white.act(json!({"type": "accept", "what": "draw"})).await
}

fn is_blacks_turn_or_over(state: &Value) -> bool {
    state["turn"] == "black" || state["status"] == "over"
}
