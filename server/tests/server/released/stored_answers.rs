//! What the server says about a pinned site, before anything in it has changed.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::fill::COMPUTER_TO_MOVE;
use super::site::{Site, Storage};
use super::transcript::{COUNTDOWN_SLACK_MS, Transcript};
use crate::harness::Guest;

pub const ANSWERS_FILE: &str = "answers.json";

/// Long enough that a clock which was charged for it is out by more than the slack.
const DOWNTIME: Duration = Duration::from_millis(2 * COUNTDOWN_SLACK_MS);

super::on_released_sites!(every_released_answer_is_given);

async fn every_released_answer_is_given(release: &Path, storage: Storage) {
    ask(release, storage).await.assert_keeps(&storage.folder(release).join(ANSWERS_FILE));
}

#[tokio::test]
async fn every_released_answer_is_given_after_a_move_to_redis_and_postgres() {
    for release in super::releases() {
        let answers = Storage::Sqlite.folder(&release).join(ANSWERS_FILE);
        read_all(Site::migrate(&release, DOWNTIME)).await.assert_keeps(&answers);
    }
}

/// Opens a pinned site, and reads all of it.
pub async fn ask(release: &Path, storage: Storage) -> Transcript {
    read_all(Site::open(release, storage, DOWNTIME)).await
}

async fn read_all(site: Site) -> Transcript {
    let mut reader = Reader { site: &site, transcript: Transcript::default() };
    // Lists come first: they must hold rooms that nobody has opened since the upgrade.
    reader.room_lists();
    site.server.archived(&site.server.state(site.cast.room("over: not archived")));
    reader.rooms_and_their_games();
    reader.players();
    reader.game_lists();
    reader.sockets().await;
    reader.transcript
}

struct Reader<'a> {
    site: &'a Site,
    transcript: Transcript,
}

impl<'a> Reader<'a> {
    fn room_lists(&mut self) {
        self.get("", "/api/rooms");
        self.get("", "/api/rooms?offset=2&limit=2");
        for (label, player) in self.settled_players() {
            self.get_as(label, player, "/api/me/rooms");
        }
    }

    fn rooms_and_their_games(&mut self) {
        let cast = &self.site.cast;
        for (label, room) in cast.rooms.iter().filter(|(label, _)| *label != COMPUTER_TO_MOVE) {
            let state = self.get(label, &format!("/api/rooms/{room}"));
            let game = format!("/api/games/{}", state["game"].as_str().unwrap());
            if self.get(label, &game)["moves"].is_array() {
                for format in ["transcript", "ggf", "pgn"] {
                    self.get(label, &format!("{game}?format={format}"));
                }
            }
        }
        self.get("", &format!("/api/rooms/{}/link", cast.room("people: untimed")));
    }

    fn players(&mut self) {
        for (label, player) in self.settled_players() {
            let profile = format!("/api/players/{}", player.id);
            for path in ["/api/me", "/api/me/account", "/api/me/export", &profile] {
                self.get_as(label, player, path);
            }
            self.get_as(label, player, "/api/me/games?limit=10");
            for path in ["", "/rating", "/games?limit=10"] {
                self.get(&format!("a stranger, about {label}"), &format!("{profile}{path}"));
            }
        }
        for (label, former) in &self.site.cast.ended_tokens {
            self.get_as(label, former, "/api/me");
            self.get_as(label, former, "/api/me/account");
            self.get(label, &format!("/api/players/{}/rating", former.id));
        }
    }

    fn game_lists(&mut self) {
        self.get("", "/api/leaderboard");
        let first_page = self.get("", "/api/activity?limit=10");
        self.get("", &format!("/api/activity?before={}", first_page["next"].as_str().unwrap()));

        let cast = &self.site.cast;
        let against_ben = format!("opponent={}", cast.player("ben").id);
        let filters = [
            "outcome=win",
            "outcome=draw",
            "outcome=loss",
            "opponent=people",
            "opponent=computer",
            "opponent=hard",
            &against_ben,
            "color=white",
            "size=6",
            "goal=fewest",
            "rated=true",
            "rated=false",
        ];
        for filter in filters {
            let ids = self.site.server.history(cast.player("ada"), filter);
            self.transcript.note(&format!("ada: the ids in her history for {filter}"), json!(ids));
        }
    }

    async fn sockets(&mut self) {
        let cast = &self.site.cast;
        let cookie = format!("outflank_token={}", cast.player("ada").token);
        for label in ["people: timed", "people: draw offered", "over: played out"] {
            let path = format!("{}?hello", cast.room(label));
            let mut socket = self.site.server.dial(&path, &[("cookie", &cookie)]).await.unwrap();
            for place in ["first", "second", "third"] {
                self.transcript.note(&format!("{label}: the {place} message"), socket.next().await);
            }
        }
    }

    /// Every player but the one in whose game the computer is about to move.
    fn settled_players(&self) -> impl Iterator<Item = (&'a String, &'a Guest)> + use<'a> {
        self.site.cast.players.iter().filter(|(label, _)| *label != "computer's opponent")
    }

    fn get(&mut self, subject: &str, path: &str) -> Value {
        let label = format!("GET {path} {subject}");
        self.transcript.reply(label.trim_end(), self.site.server.get(path))
    }

    fn get_as(&mut self, label: &str, player: &Guest, path: &str) {
        let reply = self.site.server.call(player, "GET", path, Value::Null);
        self.transcript.reply(&format!("GET {path} as {label}"), reply);
    }
}
