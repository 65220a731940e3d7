//! Asks a model to pick among candidates. Has no dependency on Node, and reads no environment variable.
//!
//! A pick passes through `cache` (deduplication), `cascade` (model selection and timeouts), `limits` (rate limits and
//! circuit breakers), `providers` (request and response formats) and `network` (HTTP, proxies and TLS).

mod api_key;
mod cache;
mod cascade;
mod endpoint;
mod failure;
mod limits;
mod metrics;
mod network;
mod prompt;
mod providers;
mod settings;
mod url;
mod warnings;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use chat_arbiter_core::{
    Error,
    protocol::pick::{PickAnswer, PickReport, PickRequest},
};

use self::{
    cascade::ModelCascade,
    failure::{Failure, FailureCause},
    limits::RateLimiter,
    metrics::MetricsRecorder,
    prompt::Prompt,
    warnings::WarningQueue,
};
pub use self::{
    endpoint::Environment,
    limits::CallerId,
    metrics::{PickLatency, PickTally, PickerStats},
    providers::Provider,
    settings::ModelSettings,
};

/// One router's model client. Construction does no I/O: connections open on the first pick.
pub struct Picker {
    context: Arc<PickerContext>,
    /// Rebuilt when the environment changes, so that a new key inherits no open circuit and a new model no cache entry.
    cascade: Mutex<Option<(Environment, Arc<ModelCascade>)>>,
}

/// The state that persists when the cascade is rebuilt.
struct PickerContext {
    settings: ModelSettings,
    rate_limiter: RateLimiter,
    metrics: MetricsRecorder,
    warnings: WarningQueue,
}

impl Picker {
    /// Fails when a setting is out of range, or one that the provider requires is missing.
    pub fn new(settings: ModelSettings) -> Result<Self, Error> {
        settings.validate()?;
        let context = PickerContext {
            rate_limiter: RateLimiter::new(&settings),
            settings,
            metrics: MetricsRecorder::default(),
            warnings: WarningQueue::default(),
        };
        Ok(Self { context: Arc::new(context), cascade: Mutex::default() })
    }

    /// The validated settings.
    pub fn settings(&self) -> &ModelSettings {
        &self.context.settings
    }

    /// Calls the models, and completes within `pick_timeout` of `start_time`. Requires a tokio runtime.
    pub async fn pick_candidate(
        &self,
        request: &PickRequest<'_>,
        caller: Option<CallerId>,
        environment: Environment,
        start_time: Instant,
    ) -> PickReport {
        let prompt = Prompt::new(request);
        let outcome = match self.get_or_create_cascade(environment) {
            Ok(cascade) => cascade.get_response(&prompt, caller, start_time + self.settings().pick_timeout()).await,
            Err(failure) => {
                self.context.warnings.warn_once(&failure);
                Err(failure)
            }
        };
        let report = outcome.map_or_else(PickReport::from, |response| PickReport::Answered {
            answer: prompt.resolve_alias(response.answer),
            model: Some(response.model_name),
        });
        self.finalize_report(request, report, start_time.elapsed())
    }

    /// Replaces an answer that is not a valid selection with `need_more_info`, and records the pick's metrics.
    /// `report` comes from a model or from a custom picker.
    pub fn finalize_report(&self, request: &PickRequest, mut report: PickReport, latency: Duration) -> PickReport {
        if let PickReport::Answered { answer, .. } = &mut report
            && request.find_selected_index(answer, self.settings().min_confidence).is_none()
        {
            let is_in_range = (0.0..=1.0).contains(&answer.confidence);
            *answer = PickAnswer::need_more_info(if is_in_range { answer.confidence } else { 0.0 });
        }
        self.context.metrics.record_pick(&report, latency);
        report
    }

    /// A snapshot of the counters and latencies.
    pub fn stats(&self) -> PickerStats {
        self.context.metrics.snapshot()
    }

    /// Drains the pending operator warnings. Each distinct warning is returned once.
    pub fn take_warnings(&self) -> Vec<String> {
        self.context.warnings.take_pending()
    }

    fn get_or_create_cascade(&self, environment: Environment) -> Result<Arc<ModelCascade>, Failure> {
        let mut current = lock(&self.cascade);
        if let Some((_, cascade)) = current.as_ref().filter(|(previous, _)| *previous == environment) {
            return Ok(Arc::clone(cascade));
        }
        let cascade = ModelCascade::new(Arc::clone(&self.context), &environment)
            .map(Arc::new)
            .map_err(|message| Failure::new(FailureCause::BadSetup, message))?;
        *current = Some((environment, Arc::clone(&cascade)));
        Ok(cascade)
    }
}

/// Ignores poisoning. Every mutex here guards data that stays valid after a panic, so one panic must not fail all later
/// picks.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
