//! What `/metrics` reports.

use outflank_shared::protocol::ErrorCode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

pub struct Metrics {
    registry: Registry,
    pub rooms: Gauge,
    pub tournaments: Gauge,
    pub sockets: Gauge,
    pub moves: Counter,
    pub commit_seconds: Histogram,
    pub search_seconds: Histogram,
    pub lists_made: Counter,
    pub token_rechecks: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let seconds = || Histogram::new(exponential_buckets(0.000_25, 2.0, 15));
        let mut registry = Registry::with_prefix("outflank");
        let to = &mut registry;
        Self {
            rooms: add(to, "rooms", "Rooms in this node's memory", Gauge::default()),
            tournaments: add(
                to,
                "tournaments",
                "Tournaments in this node's memory",
                Gauge::default(),
            ),
            sockets: add(to, "sockets", "Open WebSockets", Gauge::default()),
            moves: add(to, "moves", "Moves stored by this node", Counter::default()),
            commit_seconds: add(to, "commit_seconds", "Time to store one change", seconds()),
            search_seconds: add(
                to,
                "search_seconds",
                "Time for one of the computer's moves",
                seconds(),
            ),
            lists_made: add(
                to,
                "lists_made",
                "Lists made for sockets that follow them",
                Counter::default(),
            ),
            token_rechecks: add(
                to,
                "token_rechecks",
                "Tokens of open sockets looked up again",
                Counter::default(),
            ),
            refusals: add(
                to,
                "refusals",
                "Requests and messages refused, by code",
                Family::default(),
            ),
            registry,
        }
    }

    pub fn count_refusal(&self, code: ErrorCode) {
        if let Ok(serde_json::Value::String(code)) = serde_json::to_value(code) {
            self.refusals.get_or_create(&[("code", code)]).inc();
        }
    }

    pub fn render(&self) -> String {
        let mut text = String::new();
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
