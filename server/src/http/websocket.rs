//! The WebSocket handshake, and the connection that it leaves.
//!
//! This is tungstenite without axum's wrapper, which gives no way to the TCP stream.

use std::pin::pin;
use std::time::Duration;

use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::Request;
use axum::http::request::Parts;
use axum::response::Response;
use bytes::{Buf, Bytes};
use futures_util::future::poll_immediate;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use outflank_shared::protocol::ErrorCode;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::handshake::server::create_response;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message, Utf8Bytes};

use crate::refusal::Refusal;
use crate::text;

const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// Requests are a few dozen bytes. The default buffer would cost 128 KiB a socket.
const READ_BUFFER_BYTES: usize = 128;

/// Without a limit, pongs would pile up for a peer that pings and never reads.
const MAX_UNSENT_BYTES: usize = 16 * 1024;

/// The longest header of a frame that has no mask.
const MAX_HEADER_BYTES: usize = 10;

/// A reader whose kernel buffers stay full for this long is dropped.
const SEND_WITHIN: Duration = Duration::from_secs(20);

/// The peer has disconnected, or has stopped reading.
pub struct Gone;

/// A well-formed request for a WebSocket.
pub struct Upgrade {
    response: Response<()>,
    connection: OnUpgrade,
}

impl<S: Sync> FromRequestParts<S> for Upgrade {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let mut request = Request::from_parts(parts.clone(), ());
        let response = create_response(&request).map_err(bad_handshake)?;
        Ok(Self { response, connection: hyper::upgrade::on(&mut request) })
    }
}

fn bad_handshake(error: tungstenite::Error) -> Refusal {
    use tungstenite::Error::Protocol;

    let objection = match error {
        Protocol(ProtocolError::WrongHttpMethod) => {
            return Refusal::new(ErrorCode::MethodNotAllowed, text::refusal::wrong_method());
        }
        Protocol(ProtocolError::MissingConnectionUpgradeHeader) => text::refusal::not_an_upgrade(),
        Protocol(ProtocolError::MissingUpgradeWebSocketHeader) => text::refusal::not_a_websocket(),
        Protocol(ProtocolError::MissingSecWebSocketVersionHeader) => {
            text::refusal::websocket_version()
        }
        Protocol(ProtocolError::MissingSecWebSocketKey) => text::refusal::websocket_key_missing(),
        other => text::refusal::malformed_request(other),
    };
    Refusal::new(ErrorCode::BadRequest, objection)
}

impl Upgrade {
    /// The reply that accepts it. `opened` gets the socket, unless the peer has gone by then.
    pub fn accept(self, opened: impl FnOnce(WebSocket) + Send + 'static) -> Response {
        let Self { response, connection } = self;
        tokio::spawn(async move {
            let Ok(upgraded) = connection.await else { return };
            let parts = upgraded.downcast::<TokioIo<TcpStream>>().expect("the listener serves TCP");
            let config = WebSocketConfig::default()
                .read_buffer_size(READ_BUFFER_BYTES)
                .write_buffer_size(0)
                .max_write_buffer_size(MAX_UNSENT_BYTES)
                .max_frame_size(Some(MAX_MESSAGE_BYTES))
                .max_message_size(Some(MAX_MESSAGE_BYTES));
            let stream = parts.io.into_inner();
            let unread = parts.read_buf.to_vec();
            let stream =
                WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config));
            opened(WebSocket { stream: stream.await, peer_has_closed: false, owes_pong: false });
        });
        response.map(|()| Body::empty())
    }
}

pub struct WebSocket {
    stream: WebSocketStream<TcpStream>,
    /// No text may follow the answer to the peer's close frame.
    peer_has_closed: bool,
    /// tungstenite answers a ping by itself, and that answer may be half written.
    owes_pong: bool,
}

impl WebSocket {
    /// The next frame, or `None` after the last. It can be cancelled at any point.
    pub async fn receive(&mut self) -> Option<tungstenite::Result<Message>> {
        let frame = self.stream.next().await;
        self.peer_has_closed |= matches!(frame, Some(Ok(Message::Close(_))));
        self.owes_pong |= matches!(frame, Some(Ok(Message::Ping(_))));
        frame
    }

    /// Writes the text straight from the buffer that all sockets share. tungstenite would copy it
    /// to a buffer of this socket's own, and keep that at the size of the largest list ever sent.
    pub async fn send_text(&mut self, text: Utf8Bytes) -> Result<(), Gone> {
        let write = async {
            if std::mem::take(&mut self.owes_pong) || self.peer_has_closed {
                self.stream.flush().await.map_err(|_| Gone)?;
            }
            if self.peer_has_closed {
                return Err(Gone);
            }
            let mut buffer = [0; MAX_HEADER_BYTES];
            let header = text_header(text.len(), &mut buffer);
            let mut frame = Buf::chain(header, text.as_bytes());
            self.stream.get_mut().write_all_buf(&mut frame).await.map_err(|_| Gone)
        };
        // Nearly every write ends at once, and needs no timer.
        let mut write = pin!(write);
        match poll_immediate(&mut write).await {
            Some(outcome) => outcome,
            None => timeout(SEND_WITHIN, write).await.map_err(|_| Gone)?,
        }
    }

    pub async fn ping(&mut self, payload: Bytes) -> Result<(), Gone> {
        let sent = timeout(SEND_WITHIN, self.stream.send(Message::Ping(payload))).await;
        sent.map_err(|_| Gone)?.map_err(|_| Gone)
    }

    /// Waits for the peer's own close, or unread data would reset the connection and lose ours.
    pub async fn close(&mut self, code: CloseCode, reason: &'static str) -> Result<(), Gone> {
        let frame = CloseFrame { code, reason: reason.into() };
        self.stream.send(Message::Close(Some(frame))).await.map_err(|_| Gone)?;
        while let Some(Ok(_)) = self.stream.next().await {}
        Ok(())
    }
}

fn text_header(text_bytes: usize, buffer: &mut [u8; MAX_HEADER_BYTES]) -> &[u8] {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    header.format(text_bytes as u64, &mut &mut buffer[..]).expect("any header fits");
    &buffer[..header.len(text_bytes as u64)]
}
