use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::Api;

/// A WebSocket. It answers the server's pings whenever it is read.
pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    /// Connects to a room. Without a token it can only watch.
    pub async fn to_room(api: &Api, room: &str, token: Option<&str>) -> anyhow::Result<Self> {
        Self::connect(api, &format!("/ws/rooms/{room}"), token).await
    }

    /// Connects to any socket's path.
    pub async fn connect(api: &Api, path: &str, token: Option<&str>) -> anyhow::Result<Self> {
        let mut request = format!("ws://{}{path}", api.address()).into_client_request()?;
        if let Some(token) = token {
            request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
        }
        let stream = TcpStream::connect(api.address()).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        Ok(Self(client_async_with_config(request, stream, Some(config)).await?.0))
    }

    /// Sends a message as JSON.
    pub async fn send(&mut self, message: &impl Serialize) -> anyhow::Result<()> {
        Ok(self.0.send(Message::text(serde_json::to_string(message)?)).await?)
    }

    /// The next message, read as JSON.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> anyhow::Result<T> {
        Ok(serde_json::from_str(&self.receive_text().await?)?)
    }

    /// The next message, unread. A closed socket is an error.
    pub async fn receive_text(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            match self.0.next().await.context("the socket ended")?? {
                Message::Text(text) => return Ok(text),
                Message::Close(frame) => bail!("the server closed the socket: {frame:?}"),
                _ => {}
            }
        }
    }
}
