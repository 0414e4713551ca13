//! Requests and sockets, with a token.

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{self, Message, client::IntoClientRequest};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use ureq::Agent;
use ureq::http::Request;

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Clone)]
pub struct Site {
    address: String,
    bearer: String,
}

impl Site {
    pub fn new(address: &str, token: &str) -> Self {
        let address = address.trim_end_matches('/').to_owned();
        Self { address, bearer: format!("Bearer {}", token.trim()) }
    }

    /// A request without a body. A refusal is an error, in the server's words.
    pub async fn call(&self, method: &str, path: &str) -> anyhow::Result<Value> {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.address));
        let request = request.header("authorization", &self.bearer).body("")?;
        let exchange = || {
            let agent = Agent::config_builder().http_status_as_error(false).build().new_agent();
            agent.run(request)?.body_mut().read_to_vec()
        };
        let reply: Value = serde_json::from_slice(&tokio::task::spawn_blocking(exchange).await??)?;
        ensure!(reply["error"].is_null(), "{}", reply["error"]["message"]);
        Ok(reply)
    }

    pub async fn connect(&self, path: &str) -> anyhow::Result<Socket> {
        // `http` becomes `ws`, and `https` becomes `wss`.
        let address = format!("{}{path}", self.address.replacen("http", "ws", 1));
        let mut request = address.into_client_request()?;
        request.headers_mut().insert("authorization", self.bearer.parse()?);
        Ok(connect_async(request).await?.0)
    }
}

pub fn is_refusal_of_token(error: &anyhow::Error) -> bool {
    let Some(tungstenite::Error::Http(response)) = error.downcast_ref() else { return false };
    matches!(response.status().as_u16(), 401 | 403)
}

pub async fn send(socket: &mut Socket, message: &Value) -> anyhow::Result<()> {
    Ok(socket.send(Message::text(message.to_string())).await?)
}

pub async fn receive(socket: &mut Socket) -> anyhow::Result<Value> {
    loop {
        match socket.next().await.context("the connection broke")?? {
            Message::Text(text) => return Ok(serde_json::from_str(&text)?),
            Message::Close(Some(frame)) => bail!("the server hung up: {}", frame.reason),
            _ => {}
        }
    }
}
