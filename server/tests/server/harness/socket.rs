use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::{Guest, PATIENCE, Server};

pub struct Socket {
    pub stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// The last state that was read.
    pub state: Value,
    /// The last presence that was read.
    pub presence: Value,
}

impl Server {
    /// A socket from which nothing has been read, or the status with which it was refused.
    pub async fn dial(&self, room: &str, headers: &[(&'static str, &str)]) -> Result<Socket, u16> {
        self.dial_path(&format!("/ws/rooms/{room}"), headers).await
    }

    /// As [`Server::dial`], for any socket's path.
    pub async fn dial_path(
        &self,
        path: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, u16> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let disable_nagle = true;
        match connect_async_with_config(request, None, disable_nagle).await {
            Ok((stream, _)) => Ok(Socket { stream, state: Value::Null, presence: Value::Null }),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub async fn connect(&self, room: &str, guest: &Guest) -> Socket {
        let bearer = format!("Bearer {}", guest.token);
        self.dial(room, &[("authorization", &bearer)]).await.unwrap().greeted().await
    }

    pub async fn watch(&self, room: &str) -> Socket {
        self.dial(room, &[]).await.unwrap().greeted().await
    }
}

impl Socket {
    async fn greeted(mut self) -> Self {
        assert_eq!(self.next().await["type"], "state");
        assert_eq!(self.next().await["type"], "presence");
        self
    }

    pub async fn send(&mut self, message: Value) {
        self.stream.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The next message, or the code with which the socket closed.
    async fn read(&mut self) -> Result<Value, u16> {
        let message: Value = loop {
            match self.stream.next().await {
                Some(Ok(Message::Text(text))) => break serde_json::from_str(&text).unwrap(),
                Some(Ok(Message::Close(Some(frame)))) => return Err(frame.code.into()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(1006),
            }
        };
        match message["type"].as_str() {
            Some("state") => self.state = message.clone(),
            Some("presence") => self.presence = message.clone(),
            _ => {}
        }
        Ok(message)
    }

    pub async fn next(&mut self) -> Value {
        let read = timeout(PATIENCE, self.read()).await;
        read.unwrap_or_else(|_| panic!("nothing came after {}", self.state))
            .expect("the socket closed")
    }

    /// The next message of this type. An error on the way fails the test.
    pub async fn next_of(&mut self, kind: &str) -> Value {
        loop {
            let message = self.next().await;
            if message["type"] == kind {
                return message;
            }
            assert_ne!(message["type"], "error", "while waiting for {kind}: {message}");
        }
    }

    pub async fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        while !holds(&self.state) {
            self.next_of("state").await;
        }
        self.state.clone()
    }

    pub async fn until_presence(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        while !holds(&self.presence) {
            self.next_of("presence").await;
        }
        self.presence.clone()
    }

    /// Sends a message, and returns the state that follows.
    pub async fn act(&mut self, message: Value) -> Value {
        self.send(message).await;
        self.settle().await;
        self.state.clone()
    }

    /// Reads everything that is already due, and returns it.
    pub async fn settle(&mut self) -> Vec<Value> {
        self.send(json!({"type": "ping"})).await;
        let mut earlier = Vec::new();
        loop {
            match self.next().await {
                message if message["type"] == "pong" => return earlier,
                message if message["type"] == "error" => panic!("{message}"),
                message => earlier.push(message),
            }
        }
    }

    pub fn moving(&self, square: &str) -> Value {
        json!({"type": "move", "square": square, "turn_id": self.state["turn_id"]})
    }

    pub async fn play(&mut self, square: &str) -> Value {
        self.act(self.moving(square)).await
    }

    /// Sends a message, and returns the code of the error that it gets.
    pub async fn refused(&mut self, message: Value) -> String {
        self.send(message).await;
        self.next_of("error").await["code"].as_str().unwrap().to_owned()
    }

    /// Sends a message, and returns the key of the error that it gets.
    pub async fn refusal_key(&mut self, message: Value) -> String {
        self.send(message).await;
        self.next_of("error").await["key"].as_str().unwrap().to_owned()
    }

    /// The room of the next message of this type.
    pub async fn room_of(&mut self, kind: &str) -> String {
        self.next_of(kind).await["room"].as_str().unwrap().to_owned()
    }

    /// Says something, and returns the line as it comes back.
    pub async fn say(&mut self, text: &str) -> Value {
        self.send(json!({"type": "chat", "text": text})).await;
        loop {
            let line = self.next_of("chat").await;
            if line["text"] == text {
                return line;
            }
        }
    }

    pub async fn close_code(&mut self) -> u16 {
        let closed = async {
            loop {
                if let Err(code) = self.read().await {
                    return code;
                }
            }
        };
        timeout(PATIENCE, closed).await.expect("the socket stayed open")
    }
}
