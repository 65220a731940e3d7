//! The N-API binding of the picker. Picks run on a dedicated thread, which starts on the first pick.

use std::{
    io,
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use chat_arbiter_core::protocol::{
    json,
    pick::{PickAnswer, PickReport, PickRequest},
};
use napi::{Env, bindgen_prelude::Object};
use napi_derive::napi;
use serde::Deserialize;
use tokio::runtime::{Builder, Runtime};

use crate::{
    boundary::{Result, to_napi_error},
    picker::{self, CallerId, ModelSettings},
};

/// Replaces napi's runtime, which would start when the addon loads. It is shared by every router and worker thread,
/// and does not keep Node's event loop alive. Picks are I/O-bound, so one thread is enough.
static RUNTIME: LazyLock<io::Result<Runtime>> =
    LazyLock::new(|| Builder::new_multi_thread().worker_threads(1).thread_name("chat-arbiter").enable_all().build());

/// Mirrors the nesting of the router's config, so that a deserialization error's path starts with `model`.
#[derive(Deserialize)]
struct PickerConfig {
    #[serde(default)]
    model: ModelSettings,
}

/// One router's picker. Every string parameter except `caller` is JSON.
#[napi]
pub struct Picker(Arc<picker::Picker>);

#[napi]
impl Picker {
    /// `config` is `{ model }`. Fails with `INVALID_CONFIG` when a setting is invalid.
    #[napi(constructor, catch_unwind)]
    pub fn new(config: String) -> Result<Self> {
        let picker = json::parse_config(&config).and_then(|PickerConfig { model }| picker::Picker::new(model));
        Ok(Self(Arc::new(picker.map_err(to_napi_error)?)))
    }

    /// The minimum confidence at which an answer selects a candidate.
    #[napi(getter)]
    pub fn min_confidence(&self) -> f64 {
        self.0.settings().min_confidence
    }

    /// The timeout of a whole pick, including escalation.
    #[napi(getter)]
    pub fn deadline_ms(&self) -> f64 {
        self.0.settings().pick_timeout().as_millis() as f64
    }

    /// Returns a promise of a `PickReport`, which keeps Node alive until it settles.
    #[napi(catch_unwind)]
    pub fn pick<'env>(
        &self,
        env: &'env Env,
        request: String,
        environment: String,
        caller: Option<String>,
    ) -> napi::Result<Object<'env>> {
        let start_time = Instant::now();
        let runtime = RUNTIME.as_ref().map_err(to_internal_error)?;
        let (deferred, promise) = env.create_deferred()?;
        let picker = Arc::clone(&self.0);
        let caller = caller.as_deref().map(CallerId::from_name);
        let pick_task = runtime.spawn(async move {
            let request = PickRequest::parse(request.as_bytes()).map_err(to_internal_error)?;
            let environment = json::parse_config(&environment).map_err(to_internal_error)?;
            Ok(json::to_json(&picker.pick_candidate(&request, caller, environment, start_time).await))
        });
        // A separate task catches a panic in `pick_task` as a `JoinError`, so the promise always settles.
        runtime.spawn(async move {
            let report = pick_task.await.map_err(to_internal_error).and_then(|report| report);
            deferred.resolve(move |_| report);
        });
        Ok(promise)
    }

    /// Validates a custom picker's `report` and records its metrics. A malformed `report` becomes `need_more_info`.
    #[napi(catch_unwind)]
    pub fn review(&self, request: String, report: String, latency_ms: f64) -> Result<String> {
        let request = PickRequest::parse(request.as_bytes()).map_err(to_napi_error)?;
        let report = serde_json::from_str(&report)
            .unwrap_or(PickReport::Answered { answer: PickAnswer::need_more_info(0.0), model: None });
        let latency = Duration::try_from_secs_f64(latency_ms / 1_000.0).unwrap_or_default();
        Ok(json::to_json(&self.0.finalize_report(&request, report, latency)))
    }

    /// Returns `PickerStats`.
    #[napi(catch_unwind)]
    pub fn stats(&self) -> String {
        json::to_json(&self.0.stats())
    }

    /// Drains the pending operator warnings.
    #[napi(catch_unwind)]
    pub fn take_warnings(&self) -> Vec<String> {
        self.0.take_warnings()
    }
}

/// Validates a `PickRequest`, and returns it with unknown fields removed and long text truncated.
#[napi(catch_unwind)]
pub fn read_pick_request(request: String) -> Result<String> {
    Ok(json::to_json(&PickRequest::parse(request.as_bytes()).map_err(to_napi_error)?))
}

fn to_internal_error(cause: impl ToString) -> napi::Error {
    napi::Error::from_reason(cause.to_string())
}
