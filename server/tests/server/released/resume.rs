//! Life goes on in a pinned site: people sign in, and their games are played to an end.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::fill::{COMPUTER_TO_MOVE, device_games};
use super::site::{NO_WAITS, Site, Storage};
use crate::harness::{PASSWORD, Socket, Table, eventually};

/// Longer than a game may be neglected, and shorter than a room is kept.
const TWENTY_DAYS: Duration = Duration::from_secs(20 * 24 * 60 * 60);

super::on_released_sites!(
    tokens_passwords_and_links_still_work,
    work_that_was_left_is_done_unasked,
    games_in_play_go_on_and_reach_the_archive,
    waiting_rooms_and_open_requests_can_be_answered,
);

async fn tokens_passwords_and_links_still_work(release: &Path, storage: Storage) {
    let site = Site::open(release, storage, Duration::from_secs(5));
    let Site { server, cast, .. } = &site;
    for (label, player) in &cast.players {
        assert!(server.knows(player), "{label}");
    }
    for label in ["ada", "ben", "cleo", "eve"] {
        let email = format!("{label}@example.org");
        assert_eq!(server.sign_in(&email, PASSWORD).signed_in().id, cast.player(label).id);
        assert_eq!(server.sign_in(&email, "another password").status, 401);
    }
    assert_eq!(server.sign_in("dan@example.org", PASSWORD).status, 401, "he is deleted");

    let reset = json!({"code": cast.codes["password reset"], "new_password": "a new password"});
    let eve = server.post("/api/password-resets/finish", reset).signed_in();
    assert_eq!(eve.id, cast.player("eve").id);

    let other_device = server.guest();
    let mut socket = server.connect(cast.room("people: seat link"), &other_device).await;
    let state = socket.act(json!({"type": "take_seat", "code": cast.codes["seat link"]})).await;
    assert_eq!(state["seats"]["black"]["id"], other_device.id);

    let guest = cast.player("guest");
    let history = server.history(guest, "");
    for game in device_games() {
        server.call(guest, "POST", "/api/me/games", game).ok();
    }
    assert_eq!(server.history(guest, ""), history, "a game that is sent again is kept once");
}

async fn work_that_was_left_is_done_unasked(release: &Path, storage: Storage) {
    let site = Site::open(release, storage, TWENTY_DAYS);
    let Site { server, cast, .. } = &site;
    // Neither of these routes wakes a room.
    eventually("the computer has moved", || {
        server.get("/metrics").text.contains("outflank_moves_total 1\n")
    });
    eventually("the last game is archived", || {
        let newest = &server.read(cast.player("ben"), "/api/me/games?limit=1")["games"][0];
        newest["rated"] == true && newest["players"]["white"]["id"] == cast.player("ada").id
    });
    assert_eq!(server.state(cast.room(COMPUTER_TO_MOVE))["turn_id"], 2);
    let game = &server.state(cast.room("over: not archived"))["game"];
    assert_eq!(server.history(cast.player("ben"), "")[0], *game);
}

async fn games_in_play_go_on_and_reach_the_archive(release: &Path, storage: Storage) {
    let mut site = Site::open(release, storage, TWENTY_DAYS);
    site.server.archived(&site.server.state(site.cast.room("over: not archived")));
    let rated_games = |site: &Site| {
        site.server.get("/api/leaderboard").ok()["players"][0]["rated_games"].as_u64().unwrap()
    };
    let rated_before = rated_games(&site);

    for (label, room) in site.cast.rooms_labelled("people: ") {
        let mut table = site.rejoin(room).await;
        let before = table.black.state.clone();
        assert_eq!(before["status"], "playing", "{label}");
        while let Some(square) = table.black.state["legal"][0].as_str().map(str::to_owned) {
            table.step(&square).await;
        }
        site.assert_archived_whole(&before, &table.black.state);
    }
    assert_eq!(rated_games(&site), rated_before + 1);

    site.restart_at_pace(NO_WAITS);
    for (label, room) in site.cast.rooms_labelled("computer: ") {
        let mut black = site.seat(room, "black").await;
        let before = black.until(|state| state["turn"] == "black").await;
        black.play(before["legal"][0].as_str().unwrap()).await;
        let answered = black.until(|state| state["turn"] == "black").await;
        assert!(moves(&answered).len() >= moves(&before).len() + 2, "{label}");
        site.assert_archived_whole(&before, &black.act(json!({"type": "resign"})).await);
    }
    assert_eq!(site.server.get("/api/rooms").ok()["rooms"], json!([]));
}

async fn waiting_rooms_and_open_requests_can_be_answered(release: &Path, storage: Storage) {
    let site = Site::open(release, storage, TWENTY_DAYS);
    let Site { server, cast, .. } = &site;
    let ben = cast.player("ben");
    for (label, room) in cast.rooms_labelled("waiting: ") {
        let state = server.connect(room, ben).await.act(json!({"type": "sit"})).await;
        assert_eq!(state["status"], "playing", "{label}");
    }

    let _host = server.connect(cast.room("quick match"), cast.player("eve")).await;
    assert_eq!(crate::rooms::quick_match(server, ben, json!({})), cast.room("quick match"));

    let mut white = site.seat(cast.room("people: draw offered"), "white").await;
    let drawn = white.act(json!({"type": "accept", "what": "draw"})).await;
    assert_eq!(drawn["result"]["reason"], "agreed");
    server.archived(&drawn);

    let mut black = site.seat(cast.room("over: rematch offered"), "black").await;
    let rematch = black.act(json!({"type": "accept", "what": "rematch"})).await;
    assert_eq!(rematch["series"], json!({"black": 0, "white": 1, "draws": 0}));

    let mut host = site.seat(cast.room("computer: seat requested"), "black").await;
    let answer = json!({"type": "answer_seat_request", "player": ben.id, "agree": true});
    assert_eq!(host.act(answer).await["seats"]["white"]["id"], ben.id);

    let guest = cast.player("guest");
    server.call(guest, "PATCH", "/api/me", json!({"name": "Otter"})).ok();
    eventually("a new name reaches an old room", || {
        server.state(cast.room("people: untimed"))["seats"]["black"]["name"] == "Otter"
    });
}

impl Site {
    /// The socket of whoever sits at this colour.
    async fn seat(&self, room: &str, color: &str) -> Socket {
        let state = self.server.state(room);
        let player = self.cast.player_with_id(state["seats"][color]["id"].as_str().unwrap());
        self.server.connect(room, player).await
    }

    async fn rejoin(&self, room: &str) -> Table {
        let state = self.server.state(room);
        let [host, friend] = ["black", "white"].map(|color| {
            self.cast.player_with_id(state["seats"][color]["id"].as_str().unwrap()).clone()
        });
        let black = self.server.connect(room, &host).await;
        let white = self.server.connect(room, &friend).await;
        Table { room: room.to_owned(), host, friend, black, white }
    }

    /// The archive has the game with its old moves and its new ones, and so has Black's history.
    #[track_caller]
    fn assert_archived_whole(&self, before: &Value, end: &Value) {
        let id = self.server.archived(end);
        let game = self.server.get(&format!("/api/games/{id}")).ok();
        assert!(moves(&game).starts_with(moves(before)), "{game}");
        assert_eq!(game["moves"], end["moves"]);
        assert_eq!(game["result"], end["result"]);
        let black = self.cast.player_with_id(end["seats"]["black"]["id"].as_str().unwrap());
        assert!(self.server.history(black, "limit=100").contains(&id));
    }
}

fn moves(game: &Value) -> &[Value] {
    game["moves"].as_array().unwrap()
}
