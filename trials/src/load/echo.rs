//! The floor: a server that only reads each message and writes a state's worth of text to both
//! players. It has no rules, and stores nothing.

use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::{SinkExt, StreamExt};
use outflank_shared::protocol::ClientMessage;
use outflank_testkit::{Process, free_port};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, accept_async_with_config};

use super::clients::Clients;
use super::play::{Cost, Crowd, Tally};
use crate::client::{Api, Socket};

/// A timed game's state, halfway through.
const STATE_BYTES: usize = 900;

const READY: &str = "echoing";

/// Serves on one thread for good. Each two sockets in a row are one room's.
pub fn serve_echo(port: u16) -> anyhow::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    listener.set_nonblocking(true)?;
    println!("{READY}");
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let accept = async || {
            let (stream, _) = listener.accept().await?;
            stream.set_nodelay(true)?;
            let config = WebSocketConfig::default().read_buffer_size(128);
            anyhow::Ok(accept_async_with_config(stream, Some(config)).await?)
        };
        loop {
            tokio::spawn(echo([accept().await?, accept().await?]));
        }
    })
}

async fn echo([mut one, mut other]: [WebSocketStream<TcpStream>; 2]) -> anyhow::Result<()> {
    let state = Utf8Bytes::from("x".repeat(STATE_BYTES));
    loop {
        let heard = tokio::select! {
            heard = one.next() => heard,
            heard = other.next() => heard,
        };
        heard.context("the room has ended")??;
        one.send(Message::Text(state.clone())).await?;
        other.send(Message::Text(state.clone())).await?;
    }
}

/// Runs this program's `echo` command, and measures it as a server is measured.
pub async fn measure(crowd: Crowd, window: Duration) -> anyhow::Result<Cost> {
    let port = free_port();
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["echo", &port.to_string()]);
    let mut server = Process::new(command)?;
    server.start(|printed| printed.contains(READY))?;
    let api = Api::new(port);
    let tally = Arc::new(Tally::default());
    let mut clients = Clients::new();
    for _ in 0..crowd.rooms {
        let sockets =
            [Socket::connect(&api, "/", None).await?, Socket::connect(&api, "/", None).await?];
        clients.spawn(play(sockets, crowd, tally.clone()));
    }
    tally.measure(&mut clients, &[&server], &[], window).await
}

async fn play(mut sockets: [Socket; 2], crowd: Crowd, tally: Arc<Tally>) -> anyhow::Result<()> {
    let message = ClientMessage::Move { square: "f5".parse()?, turn_id: 30 };
    loop {
        if let Some(pause) = crowd.next_pause() {
            tokio::time::sleep(pause).await;
        }
        let [mover, opponent] = &mut sockets;
        let sent_at = Instant::now();
        mover.send(&message).await?;
        opponent.receive_text().await?;
        tally.count_move(sent_at.elapsed());
        mover.receive_text().await?;
        sockets.reverse();
    }
}
