use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, ensure};
use outflank_shared::protocol::{RoomCreated, SignedIn};
use outflank_testkit::Node;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use ureq::http::{Method, Request, StatusCode};

/// The HTTP routes of the server on one port.
#[derive(Clone)]
pub struct Api {
    address: SocketAddr,
    agent: Agent,
}

impl Api {
    /// A client for this node.
    pub fn of(node: &Node) -> Self {
        Self::new(node.address.port())
    }

    /// A client for whatever serves on this loopback port.
    pub fn new(port: u16) -> Self {
        let config = Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(30)))
            .max_idle_connections(32)
            .max_idle_connections_per_host(32)
            .max_idle_age(Duration::from_secs(5));
        Self { address: (Ipv4Addr::LOCALHOST, port).into(), agent: config.build().into() }
    }

    /// The loopback address that it reaches.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Makes a new guest.
    pub async fn guest(&self) -> anyhow::Result<SignedIn> {
        Ok(serde_json::from_str(&self.call(Method::POST, "/api/guests", None, "").await?)?)
    }

    /// Returns the new room's id.
    pub async fn open_room(&self, token: &str, options: &Value) -> anyhow::Result<String> {
        let reply =
            self.call(Method::POST, "/api/rooms", Some(token), &options.to_string()).await?;
        Ok(serde_json::from_str::<RoomCreated>(&reply)?.id)
    }

    /// The JSON that answers a POST. Any status but success is an error.
    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        token: Option<&str>,
        body: &Value,
    ) -> anyhow::Result<T> {
        Ok(serde_json::from_str(&self.call(Method::POST, path, token, &body.to_string()).await?)?)
    }

    /// A POST that may be refused with this key. Any other failure is an error.
    pub async fn post_unless(
        &self,
        refusal: &str,
        path: &str,
        token: Option<&str>,
        body: &Value,
    ) -> anyhow::Result<()> {
        let (status, text) = self.exchange(Method::POST, path, token, &body.to_string()).await?;
        let is_expected = |reply: Value| reply["error"]["key"] == refusal;
        ensure!(
            status.is_success() || serde_json::from_str(&text).is_ok_and(is_expected),
            "{path}: {status} {text}"
        );
        Ok(())
    }

    /// Any status but success is an error.
    pub async fn put(&self, path: &str, token: Option<&str>, body: &Value) -> anyhow::Result<()> {
        self.call(Method::PUT, path, token, &body.to_string()).await.map(drop)
    }

    /// The JSON at this path. Any status but success is an error.
    pub async fn get<T: DeserializeOwned>(
        &self,
        path: &str,
        token: Option<&str>,
    ) -> anyhow::Result<T> {
        Ok(serde_json::from_str(&self.call(Method::GET, path, token, "").await?)?)
    }

    /// The text at this path. Any status but success is an error.
    pub async fn get_text(&self, path: &str) -> anyhow::Result<String> {
        self.call(Method::GET, path, None, "").await
    }

    /// Whether this path gets any answer but 404.
    pub async fn has_route(&self, path: &str) -> anyhow::Result<bool> {
        let (status, _) = self.exchange(Method::GET, path, None, "").await?;
        Ok(status != StatusCode::NOT_FOUND)
    }

    /// One value from `/metrics`.
    pub async fn metric(&self, name: &str) -> anyhow::Result<f64> {
        let text = self.get_text("/metrics").await?;
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        Ok(value.with_context(|| format!("there is no metric {name}"))?.parse()?)
    }

    /// Waits until the server can reach its storage.
    pub async fn wait_until_ready(&self) -> anyhow::Result<()> {
        crate::until("a node is ready", || async { self.get_text("/readyz").await.is_ok() }).await
    }

    async fn call(
        &self,
        method: Method,
        path: &str,
        token: Option<&str>,
        body: &str,
    ) -> anyhow::Result<String> {
        let (status, text) = self.exchange(method, path, token, body).await?;
        ensure!(status.is_success(), "{path}: {status} {text}");
        Ok(text)
    }

    async fn exchange(
        &self,
        method: Method,
        path: &str,
        token: Option<&str>,
        body: &str,
    ) -> anyhow::Result<(StatusCode, String)> {
        let mut request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        if let Some(token) = token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let request = request.body(body.to_owned())?;
        let agent = self.agent.clone();
        let exchange = move || {
            let mut response = match agent.run(request.clone()) {
                // The server may close a kept-alive connection just as it is used again.
                Err(ureq::Error::Io(_)) => agent.run(request),
                first => first,
            }?;
            let text = response.body_mut().read_to_string()?;
            anyhow::Ok((response.status(), text))
        };
        tokio::task::spawn_blocking(exchange).await?.with_context(|| path.to_owned())
    }
}
