//! Figures for Prometheus. They name no room and no visitor.

use std::sync::LazyLock;

use gomoku::room::Refusal;
use prometheus::core::Collector;
use prometheus::{
    HistogramOpts, HistogramVec, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};

const WRITE_SECONDS: [f64; 9] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5];

pub static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| Metrics::new().expect("the names are valid and distinct"));

pub struct Metrics {
    registry: Registry,
    pub connections: IntGauge,
    pub rooms_open: IntGauge,
    pub rooms_stored: IntGauge,
    pub store_up: IntGauge,
    pub writes: HistogramVec,
    refusals: IntCounterVec,
}

impl Metrics {
    fn new() -> prometheus::Result<Self> {
        let registry = Registry::new_custom(Some("gomoku".into()), None)?;
        let gauge = |name, help| add(&registry, IntGauge::new(name, help)?);
        let writes = HistogramOpts::new("write_seconds", "How long a room waited for a write")
            .buckets(WRITE_SECONDS.into());
        let refusals = Opts::new("refusals_total", "Refusals sent to visitors");
        Ok(Self {
            connections: gauge("connections", "Connections to rooms on this server")?,
            rooms_open: gauge("rooms_open", "Rooms that this server referees")?,
            rooms_stored: gauge("rooms_stored", "Rooms in the database")?,
            store_up: gauge("store_up", "1 if a move could be stored now")?,
            writes: add(&registry, HistogramVec::new(writes, &["outcome"])?)?,
            refusals: add(&registry, IntCounterVec::new(refusals, &["reason"])?)?,
            registry,
        })
    }

    pub fn count_refusal(&self, reason: Refusal) {
        let name = serde_json::json!(reason);
        self.refusals.with_label_values(&[name.as_str().unwrap_or_default()]).inc();
    }

    pub fn text(&self) -> String {
        TextEncoder.encode_to_string(&self.registry.gather()).expect("no gathered family is empty")
    }
}

fn add<T: Collector + Clone + 'static>(registry: &Registry, metric: T) -> prometheus::Result<T> {
    registry.register(Box::new(metric.clone())).map(|()| metric)
}
