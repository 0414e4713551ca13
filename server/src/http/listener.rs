//! The accept loop. It is here, not `axum::serve`, to time out silent clients and cap connections.

use std::future::ready;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONNECTION;
use axum::response::IntoResponse;
use futures_util::future::Either;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tower_service::Service;

use super::{Visitor, error};
use crate::limits::{Quota, REFUSALS_AT_ONCE, REQUEST_WITHIN, RateLimits, Slot};
use crate::metrics::Metrics;
use crate::refusal::Refusal;
use crate::shutdown::Shutdown;
use crate::site::Site;
use crate::text;

const CONNECTIONS_BY_ADDRESS: u32 = 1000;

const MAX_HEAD_BYTES: usize = 32 * 1024;

/// After this long a connection is asked to close. WebSockets have their own rules.
const CONNECTION_LIFE: Duration = Duration::from_secs(120);

/// This much later it is cut, which ends one whose client has stopped reading.
const LAST_RESPONSE_WITHIN: Duration = Duration::from_secs(120);

const REFUSE_WITHIN: Duration = Duration::from_millis(250);

pub struct Listener {
    router: Router,
    site: Arc<Site>,
    connections: Quota,
    refusals: Arc<Semaphore>,
    metrics: Arc<Metrics>,
    shutdown: Shutdown,
}

impl Listener {
    pub fn new(
        router: Router,
        site: Arc<Site>,
        max_connections: u32,
        rate_limits: RateLimits,
        metrics: Arc<Metrics>,
        shutdown: Shutdown,
    ) -> Arc<Self> {
        let connections = Quota::new(max_connections, text::refusal::connections_full).by_address(
            rate_limits.apply(CONNECTIONS_BY_ADDRESS),
            text::refusal::too_many_connections,
        );
        let refusals = Arc::new(Semaphore::new(REFUSALS_AT_ONCE as usize));
        Arc::new(Self { router, site, connections, refusals, metrics, shutdown })
    }

    /// Accepts connections until it is dropped.
    pub async fn serve(self: Arc<Self>, socket: TcpListener) {
        loop {
            match socket.accept().await {
                Ok((stream, peer)) => self.admit(stream, peer.ip().to_canonical()),
                Err(error) => {
                    // Usually out of file descriptors, which trying again at once would not cure.
                    tracing::warn!(%error, "a connection could not be accepted");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    /// The count is taken before the next connection is accepted, so that no burst overshoots it.
    fn admit(self: &Arc<Self>, stream: TcpStream, peer: IpAddr) {
        let _ = stream.set_nodelay(true);
        // A trusted proxy stands for many addresses, so only the total limits it.
        let counted_address = Some(peer).filter(|&ip| !self.site.trusts(ip));
        match self.connections.take(counted_address) {
            Ok(slot) => {
                drop(self.shutdown.tasks.spawn(self.clone().connection(stream, peer, slot)))
            }
            Err(refusal) => {
                self.metrics.count_refusal(refusal.code());
                let Ok(turn) = self.refusals.clone().try_acquire_owned() else { return };
                self.shutdown.tasks.spawn(async move {
                    let _ = timeout(REFUSE_WITHIN, refuse(stream, refusal)).await;
                    drop(turn);
                });
            }
        }
    }

    async fn connection(self: Arc<Self>, stream: TcpStream, peer: IpAddr, _slot: Slot) {
        let service = hyper::service::service_fn(|mut request: hyper::Request<Incoming>| {
            if head_bytes(&request) > MAX_HEAD_BYTES {
                let too_large = StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE;
                return Either::Left(ready(Ok(
                    (too_large, [(CONNECTION, "close")]).into_response()
                )));
            }
            let visitor = Visitor::new(self.site.clone(), peer, request.headers());
            request.extensions_mut().insert(visitor);
            Either::Right(self.router.clone().call(request))
        });
        let served = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(REQUEST_WITHIN)
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        let mut served = pin!(served);
        let life = timeout(CONNECTION_LIFE, &mut served);
        let ended_by_itself =
            matches!(self.shutdown.begun.run_until_cancelled(life).await, Some(Ok(_)));
        if !ended_by_itself {
            served.as_mut().graceful_shutdown();
            let _ = timeout(LAST_RESPONSE_WITHIN, served).await;
        }
    }
}

/// hyper limits only a head that has not arrived whole, and one read can bring more than its limit.
fn head_bytes(request: &hyper::Request<Incoming>) -> usize {
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    let lines = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
    target + lines.sum::<usize>() + request.headers().len() * ": \r\n".len()
}

async fn refuse(mut stream: TcpStream, refusal: Refusal) -> std::io::Result<()> {
    let status = error::status(refusal.code());
    let body = error::body(refusal).to_string();
    let head = format!("HTTP/1.1 {status}\r\ncontent-type: application/json\r\nconnection: close");
    let response = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(response.as_bytes()).await?;
    // Closing on an unread request resets the connection, and the client never sees the reason.
    stream.read(&mut vec![0; 4096]).await.map(drop)
}
