//! The counters and latency percentiles that `stats()` returns.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Mutex,
    time::Duration,
};

use chat_arbiter_core::protocol::pick::{PickDecision, PickReport};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::{failure::FailureCause, lock};

const MAX_LATENCY_SAMPLES: usize = 1_000;

/// A router's picker metrics, since the router was created.
#[derive(Clone, Default, Serialize, TS)]
pub struct PickerStats {
    /// Picks, measured end to end. One pick may make several calls.
    picks: PickTally,
    /// Picks that selected a candidate.
    selected: usize,
    /// Picks that were answered but selected nothing.
    abstained: usize,
    /// Picks that were served by the cache, or by an identical pick in flight.
    reused: usize,
    /// Provider calls, by model name.
    #[ts(type = "Record<string, PickTally>")]
    calls: BTreeMap<String, PickTally>,
}

/// The outcome counts and latency of a set of picks or calls.
#[derive(Clone, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PickTally {
    total: usize,
    /// Failure counts by cause, such as `timed_out` or `rate_limited`.
    #[ts(type = "Record<string, number>")]
    failures: BTreeMap<String, usize>,
    /// Over the last 1,000 samples, failures included.
    #[serde(serialize_with = "serialize_percentiles")]
    #[ts(as = "PickLatency")]
    latency_ms: VecDeque<Duration>,
}

/// Percentiles in milliseconds. All are 0 when there are no samples.
#[derive(Serialize, TS)]
pub struct PickLatency {
    p50: f64,
    p95: f64,
    max: f64,
}

impl PickTally {
    fn record_outcome(&mut self, failure_code: Option<&str>, latency: Duration) {
        self.total += 1;
        if let Some(code) = failure_code {
            *self.failures.entry(code.into()).or_default() += 1;
        }
        self.latency_ms.truncate(MAX_LATENCY_SAMPLES - 1);
        self.latency_ms.push_front(latency);
    }
}

fn serialize_percentiles<S: Serializer>(samples: &VecDeque<Duration>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut sorted = Vec::from(samples.clone());
    sorted.sort_unstable();
    let percentile = |percent: usize| {
        let rank = (sorted.len() * percent).div_ceil(100);
        sorted.get(rank.saturating_sub(1)).map_or(0.0, |sample| sample.as_micros() as f64 / 1_000.0)
    };
    PickLatency { p50: percentile(50), p95: percentile(95), max: percentile(100) }.serialize(serializer)
}

/// Accumulates [`PickerStats`] across threads.
#[derive(Default)]
pub struct MetricsRecorder {
    stats: Mutex<PickerStats>,
}

impl MetricsRecorder {
    pub fn record_pick(&self, report: &PickReport, latency: Duration) {
        let mut stats = lock(&self.stats);
        let failure_code = match report {
            PickReport::Answered { answer, .. } => {
                match answer.decision {
                    PickDecision::Select => stats.selected += 1,
                    PickDecision::NeedMoreInfo => stats.abstained += 1,
                }
                None
            }
            PickReport::TimedOut => Some(FailureCause::TimedOut.code()),
            PickReport::Failed { cause, .. } => Some(cause.as_str()),
        };
        stats.picks.record_outcome(failure_code, latency);
    }

    pub fn record_cache_hit(&self) {
        lock(&self.stats).reused += 1;
    }

    pub fn record_call(&self, model_name: &str, cause: Option<FailureCause>, latency: Duration) {
        let failure_code = cause.map(FailureCause::code);
        lock(&self.stats).calls.entry(model_name.into()).or_default().record_outcome(failure_code, latency);
    }

    pub fn snapshot(&self) -> PickerStats {
        lock(&self.stats).clone()
    }
}
