//! The one loop that serves every WebSocket: frames out, requests in, pings, limits and closing.
//! What a socket is about is its [`Session`].

mod heartbeat;

use std::convert::Infallible;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use axum::response::Response;
use bytes::Bytes;
use heartbeat::Heartbeat;
use outflank_shared::protocol::{ErrorCode, SiteMessage};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message, Utf8Bytes};

use crate::http::{Gone, Upgrade, Visitor, WebSocket};
use crate::limits::{Bucket, Quota, Rate, RateLimits, Slot};
use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::shutdown::Shutdown;
use crate::text;
use crate::time::Span;

const MESSAGES: Rate = Rate::new(200, Duration::from_millis(20));
const SOCKETS_BY_ADDRESS: u32 = 500;

const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// What one socket follows, and what its messages mean.
pub trait Session: Send + Sync + 'static {
    /// What the peer may send.
    type Request: DeserializeOwned + Send;

    /// The next thing that the peer has not been sent, if it may be sent now.
    fn next_frame(&mut self) -> impl Future<Output = Result<Option<Utf8Bytes>, End>> + Send;

    /// When something that had to wait may be sent.
    fn held_back_until(&self) -> Option<Instant>;

    /// Waits until there may be something new to send. It can be cancelled at any point.
    fn changed(&mut self) -> impl Future<Output = Result<(), End>> + Send;

    /// Carries out a request, and gives any answer that is for this peer alone.
    fn answer(
        &mut self,
        request: Self::Request,
    ) -> impl Future<Output = Result<Option<Utf8Bytes>, Refusal>> + Send;

    /// Whether the round trip to this peer matters now.
    fn wants_lag(&self) -> bool {
        false
    }

    fn report_lag(&self, _lag: Span) {}
}

/// A session that has begun, and the frames that its peer gets before any other.
pub struct Greeting<S> {
    pub session: S,
    pub frames: Vec<Utf8Bytes>,
}

/// Why a socket ends.
pub enum End {
    /// There is nobody left to tell.
    Gone,
    /// Close it with this code and reason.
    Close(CloseCode, &'static str),
    /// The session could not begin. The peer is told why, and to try again.
    TurnedAway(Refusal),
}

impl From<Gone> for End {
    fn from(Gone: Gone) -> Self {
        Self::Gone
    }
}

/// What all of a node's sockets share.
pub struct Sockets {
    quota: Quota,
    message_rate: Option<Rate>,
    metrics: Arc<Metrics>,
    shutdown: Shutdown,
}

impl Sockets {
    pub fn new(
        max_sockets: u32,
        rate_limits: RateLimits,
        metrics: Arc<Metrics>,
        shutdown: Shutdown,
    ) -> Arc<Self> {
        let quota = Quota::new(max_sockets, text::refusal::sockets_full)
            .by_address(rate_limits.apply(SOCKETS_BY_ADDRESS), text::refusal::too_many_sockets);
        Arc::new(Self { quota, message_rate: rate_limits.apply(MESSAGES), metrics, shutdown })
    }

    /// A place for one more socket, if the limits leave one.
    pub fn admit(&self, visitor: &Visitor) -> Result<Slot, Refusal> {
        self.quota.take(Some(visitor.address))
    }

    /// Every kind of socket has the same `error` message. This counts it as sent.
    pub fn error_frame(&self, refusal: Refusal) -> Utf8Bytes {
        self.metrics.count_refusal(refusal.code());
        encode(&SiteMessage::Error(refusal.into_wire()))
    }

    /// Accepts the upgrade, and serves the session that `begin` makes until either side ends it.
    pub fn serve<S: Session>(
        self: &Arc<Self>,
        upgrade: Upgrade,
        slot: Slot,
        begin: impl Future<Output = Result<Greeting<S>, End>> + Send + 'static,
    ) -> Response {
        let sockets = self.clone();
        let begin = Box::pin(begin);
        upgrade.accept(move |socket| {
            let tasks = sockets.shutdown.tasks.clone();
            let connection = Connection { socket, sockets, bucket: Bucket::full(), _slot: slot };
            // A task of its own, free of the memory that the handshake took.
            tasks.spawn(run_socket(Box::new(connection), begin));
        })
    }
}

/// A message as a text frame, which any number of sockets can share.
pub fn encode(message: &impl Serialize) -> Utf8Bytes {
    let mut json = Vec::with_capacity(1024);
    serde_json::to_writer(&mut json, message).expect("a message has only string keys");
    // A frame may be kept for as long as its room is idle, so it gets no spare capacity.
    Bytes::copy_from_slice(&json).try_into().expect("JSON is UTF-8")
}

struct Connection {
    socket: WebSocket,
    sockets: Arc<Sockets>,
    bucket: Bucket,
    _slot: Slot,
}

/// Whatever is not the waiting loop is boxed, so that an idle socket does not hold its memory.
async fn run_socket<S: Session>(
    mut connection: Box<Connection>,
    begin: Pin<Box<impl Future<Output = Result<Greeting<S>, End>>>>,
) {
    connection.sockets.metrics.sockets.inc();
    let end = match Box::pin(connection.greet(begin)).await {
        Ok(mut session) => {
            let Err(end) = connection.exchange_frames(&mut *session).await;
            end
        }
        Err(end) => end,
    };
    connection.sockets.metrics.sockets.dec();
    let _ = Box::pin(timeout(CLOSE_WITHIN, connection.finish(end))).await;
}

impl Connection {
    async fn greet<S: Session>(
        &mut self,
        begin: impl Future<Output = Result<Greeting<S>, End>>,
    ) -> Result<Box<S>, End> {
        let Greeting { session, frames } = begin.await?;
        for frame in frames {
            self.socket.send_text(frame).await?;
        }
        Ok(Box::new(session))
    }

    async fn exchange_frames(&mut self, session: &mut impl Session) -> Result<Infallible, End> {
        let mut heartbeat = Heartbeat::new();
        // A token of its own, or every socket would take the same lock each time it wakes.
        let mut shutdown = pin!(self.sockets.shutdown.begun.child_token().cancelled_owned());
        let mut timer = pin!(sleep_until(heartbeat.next_at()));
        loop {
            self.catch_up(session).await?;
            if session.wants_lag() {
                heartbeat.start_measuring();
            } else {
                heartbeat.stop_measuring();
            }
            let ping_at = heartbeat.next_at();
            let wake_at = session.held_back_until().map_or(ping_at, |at| at.min(ping_at));
            if timer.deadline() != wake_at {
                timer.as_mut().reset(wake_at);
            }
            let frame = tokio::select! {
                frame = self.socket.receive() => frame,
                changed = session.changed() => {
                    changed?;
                    continue;
                }
                () = &mut timer => {
                    Box::pin(self.keep_alive(&mut heartbeat)).await?;
                    continue;
                }
                () = &mut shutdown => {
                    return Err(End::Close(CloseCode::Restart, "the server is restarting"));
                }
            };
            heartbeat.heard();
            match frame.ok_or(End::Gone)?.map_err(|error| broken(&error))? {
                Message::Ping(_) if self.count_frame().is_err() => {
                    return Err(End::Close(CloseCode::Policy, "too many ping frames"));
                }
                Message::Pong(payload) => {
                    if let Some(lag) = heartbeat.pong(&payload) {
                        session.report_lag(lag);
                    }
                }
                // The library answers both. After a close, the next read ends the stream.
                Message::Ping(_) | Message::Close(_) => {}
                data => Box::pin(self.answer(session, data)).await?,
            }
        }
    }

    async fn keep_alive(&mut self, heartbeat: &mut Heartbeat) -> Result<(), End> {
        if heartbeat.is_dead() {
            return Err(End::Close(CloseCode::Policy, "no answer to pings"));
        }
        if let Some(payload) = heartbeat.ping() {
            self.socket.ping(payload).await?;
        }
        Ok(())
    }

    async fn answer(&mut self, session: &mut impl Session, data: Message) -> Result<(), End> {
        let outcome = match self.read(&data) {
            Ok(request) => session.answer(request).await,
            Err(refusal) => Err(refusal),
        };
        let reply = match outcome {
            Ok(None) => return Ok(()),
            Ok(Some(reply)) => reply,
            Err(refusal) => self.sockets.error_frame(refusal),
        };
        // An answer never overtakes the state that explains it.
        self.catch_up(session).await?;
        Ok(self.socket.send_text(reply).await?)
    }

    fn read<Request: DeserializeOwned>(&mut self, data: &Message) -> Result<Request, Refusal> {
        self.count_frame()?;
        match data {
            // serde would also take an array whose first item is the type.
            Message::Text(json) if json.trim_start().starts_with('{') => serde_json::from_str(json)
                .map_err(|error| {
                    Refusal::new(ErrorCode::BadMessage, text::refusal::message_invalid(error))
                }),
            _ => Err(Refusal::new(ErrorCode::BadMessage, text::refusal::message_not_an_object())),
        }
    }

    /// Counts a frame against the socket's rate.
    fn count_frame(&mut self) -> Result<(), Refusal> {
        let Some(rate) = self.sockets.message_rate else { return Ok(()) };
        let taken = self.bucket.take(rate, std::time::Instant::now());
        taken.map_err(|_| Refusal::new(ErrorCode::RateLimited, text::refusal::too_many_messages()))
    }

    async fn catch_up(&mut self, session: &mut impl Session) -> Result<(), End> {
        loop {
            let Some(frame) = session.next_frame().await? else { return Ok(()) };
            self.socket.send_text(frame).await?;
        }
    }

    async fn finish(&mut self, end: End) -> Result<(), Gone> {
        match end {
            End::Gone => Ok(()),
            End::Close(code, reason) => self.socket.close(code, reason).await,
            End::TurnedAway(refusal) => {
                self.socket.send_text(self.sockets.error_frame(refusal)).await?;
                self.socket.close(CloseCode::Again, "the room cannot be loaded").await
            }
        }
    }
}

fn broken(error: &tungstenite::Error) -> End {
    match error {
        tungstenite::Error::Capacity(_) => {
            End::Close(CloseCode::Size, "a message is at most 16 KiB")
        }
        tungstenite::Error::Utf8(_) => End::Close(CloseCode::Invalid, "text must be UTF-8"),
        _ => End::Gone,
    }
}
