//! The socket that is not a room's, and the lists that it brings. A player holds `/ws/me` on every
//! page. A visitor holds `/ws/lobby` while a page shows a list.

mod following;

use std::time::Duration;

use leptos::prelude::*;
use outflank_shared::protocol::{
    CLOSE_SIGNED_OUT, List, RecentGame, RoomState, SeekList, SiteMessage,
};

use self::following::{Audience, Following};
use crate::browser::{scope, time};
use crate::page::build;
use crate::socket::{Socket, SocketEvent, Stake};
use crate::{identity, lobby};

/// Nothing here is as urgent as a game, and every open tab has this socket.
const HEARTBEAT: Duration = Duration::from_secs(45);

/// The server may end the last socket's seek just after the next socket has been shown it.
const NEW_FOR_MS: f64 = 2000.0;

/// Each list is `None` until it first arrives. It is kept between pages, so that Back finds the
/// page as tall as it was left.
#[derive(Clone, Copy)]
pub struct Lists {
    live_rooms: RwSignal<Option<Vec<RoomState>>>,
    /// When `live_rooms` came, since its clocks count from then.
    live_rooms_at: RwSignal<f64>,
    seeks: RwSignal<Option<SeekList>>,
    my_rooms: RwSignal<Option<Vec<RoomState>>>,
    activity: RwSignal<Option<Vec<RecentGame>>>,
    /// A list is here once for each component that shows it.
    shown: RwSignal<Vec<List>>,
    following: StoredValue<Following>,
    connection: RwSignal<Connection>,
    /// When the present connection first brought the inbox.
    first_inbox_at: StoredValue<Option<f64>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Connection {
    Closed,
    Open,
    /// It failed, and has not come back.
    Down,
}

/// The public games in play, for as long as the calling component lives.
pub fn live_rooms() -> Signal<Option<Vec<RoomState>>> {
    show(List::LiveRooms).live_rooms.into()
}

/// The same, without the list that an earlier page left: its games may have ended since.
pub fn live_rooms_afresh() -> Signal<Option<Vec<RoomState>>> {
    let lists = show(List::LiveRooms);
    if lists.following.read_value().lacks(List::LiveRooms) {
        lists.live_rooms.set(None);
    }
    lists.live_rooms.into()
}

/// When the clocks of [`live_rooms`] were true.
pub fn live_rooms_at() -> Signal<f64> {
    expect_context::<Lists>().live_rooms_at.into()
}

/// Who is waiting for a game, and how many are here.
pub fn seeks() -> Signal<Option<SeekList>> {
    let lists = show(List::Seeks);
    // Those that an earlier page left have most likely been taken.
    if lists.following.read_value().lacks(List::Seeks) {
        lists.seeks.set(None);
    }
    lists.seeks.into()
}

/// The player's unfinished games, and their latest results.
pub fn my_rooms() -> Signal<Option<Vec<RoomState>>> {
    show(List::MyRooms).my_rooms.into()
}

/// The public games that ended last.
pub fn activity() -> Signal<Option<Vec<RecentGame>>> {
    show(List::Activity).activity.into()
}

/// Whether the lists have stopped coming.
pub fn are_cut_off() -> Signal<bool> {
    let connection = expect_context::<Lists>().connection;
    Signal::derive(move || connection.get() == Connection::Down)
}

fn show(list: List) -> Lists {
    let lists = expect_context::<Lists>();
    lists.shown.write().push(list);
    on_cleanup(move || {
        let mut shown = lists.shown.write();
        if let Some(index) = shown.iter().position(|&other| other == list) {
            shown.remove(index);
        }
    });
    lists
}

/// Holds the socket for the whole application.
pub fn provide() {
    let lists = Lists {
        live_rooms: RwSignal::new(None),
        live_rooms_at: RwSignal::new(0.0),
        seeks: RwSignal::new(None),
        my_rooms: RwSignal::new(None),
        activity: RwSignal::new(None),
        shown: RwSignal::default(),
        following: StoredValue::default(),
        connection: RwSignal::new(Connection::Closed),
        first_inbox_at: StoredValue::new(None),
    };
    provide_context(lists);

    let player = Memo::new(|_| identity::id());
    let hidden = time::hidden();
    let wanted = Memo::new(move |_| {
        let audience = match *player.read() {
            Some(_) if hidden.get() => Audience::AbsentPlayer,
            Some(_) => Audience::Player,
            None if hidden.get() => Audience::AbsentVisitor,
            None => Audience::Visitor,
        };
        following::wanted(&lists.shown.read(), audience)
    });
    let path = Memo::new(move |_| match *player.read() {
        Some(_) => Some("/ws/me"),
        None => (!wanted.read().is_empty()).then_some("/ws/lobby"),
    });

    let socket = Socket::new(HEARTBEAT);
    socket.on_event(move |event| lists.hear(event, socket));
    scope::effect(move || {
        _ = player.read();
        lists.my_rooms.set(None);
    });
    scope::effect(move || {
        _ = player.read();
        match path.get() {
            Some(path) => socket.connect(path.to_owned()),
            None => socket.stop(),
        }
    });
    scope::effect(move || {
        if lists.connection.get() == Connection::Open {
            let requests = lists.following.write_value().change_to(wanted.get());
            for request in requests {
                socket.send(&request, Stake::Nothing);
            }
        }
    });
}

impl Lists {
    fn hear(self, event: SocketEvent, socket: Socket) {
        match event {
            SocketEvent::Opened => {
                // A server that was away may have come back as another version.
                if self.connection.get() == Connection::Down {
                    build::check_soon();
                }
                socket.set_ready();
                self.connection.set(Connection::Open);
            }
            SocketEvent::Frame(json) => self.receive(&json, socket),
            SocketEvent::Ended(_) => {
                self.following.set_value(Following::default());
                self.first_inbox_at.set_value(None);
                if self.connection.get() == Connection::Open {
                    self.connection.set(Connection::Closed);
                }
            }
            SocketEvent::Failed(close_code) => {
                if close_code != Some(CLOSE_SIGNED_OUT) {
                    self.connection.set(Connection::Down);
                }
                // A browser does not say why a handshake was refused, and the token may have ended.
                if identity::current().is_some() {
                    identity::refresh_soon();
                }
            }
        }
    }

    fn receive(self, json: &str, socket: Socket) {
        if self.first_inbox_at.get_value().is_some() {
            lobby::socket_heard();
        }
        match serde_json::from_str(json) {
            Ok(SiteMessage::Me { player }) => identity::learn(Some(player)),
            Ok(SiteMessage::LiveRooms(list)) => {
                self.live_rooms_at.set(time::now());
                self.live_rooms.set(Some(list.rooms));
            }
            Ok(SiteMessage::Seeks(list)) => self.seeks.set(Some(list)),
            Ok(SiteMessage::Inbox(inbox)) => {
                let first_at = *self.first_inbox_at.write_value().get_or_insert(time::now());
                lobby::inbox_arrived(inbox, time::now() - first_at < NEW_FOR_MS);
            }
            Ok(SiteMessage::GameStart { room, slow }) => lobby::game_started(room, slow),
            Ok(SiteMessage::MyRooms(list)) => {
                lobby::rooms_arrived(&list.rooms);
                self.my_rooms.set(Some(list.rooms));
            }
            Ok(SiteMessage::Activity(list)) => self.activity.set(Some(list.games)),
            Ok(SiteMessage::Pong) => socket.ponged(),
            // The server sends a list that it could not read as soon as it can.
            Ok(_) => {}
            Err(_) => build::check_soon(),
        }
    }
}
