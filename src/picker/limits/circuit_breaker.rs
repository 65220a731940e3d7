//! A circuit breaker: failures open it for a cooldown, after which one probe call decides whether it closes.
//! Settings and error codes call an open circuit a pause.

use std::time::{Duration, Instant};

use crate::picker::{
    failure::{Failure, FailureCause},
    settings::{ModelSettings, duration_from_ms},
};

/// Caps a provider's retry delay, so that one extreme value cannot disable the model indefinitely.
const MAX_RETRY_DELAY: Duration = Duration::from_secs(600);

/// Reads no clock: the time is a parameter of each method.
#[derive(Clone)]
pub struct CircuitBreaker {
    failure_threshold: u32,
    cooldown: Duration,
    consecutive_failures: u32,
    /// `None` while the circuit is closed.
    open_state: Option<OpenState>,
}

#[derive(Clone)]
struct OpenState {
    next_probe_time: Instant,
    /// The message of the failure that opened the circuit.
    failure_message: String,
}

/// The role of an admitted call.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CallKind {
    Normal,
    /// The single trial call of a half-open circuit.
    Probe,
}

/// How a failure affects the circuit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FailureSeverity {
    /// Not counted. After a probe, another probe is admitted immediately.
    Ignored,
    /// Opens the circuit at `failure_threshold` consecutive failures, or after a probe.
    Transient,
    /// Opens the circuit immediately.
    Persistent,
    /// Opens the circuit for the delay that the provider requested.
    RetryAfter(Duration),
}

impl CircuitBreaker {
    pub fn new(settings: &ModelSettings) -> Self {
        Self {
            failure_threshold: settings.pause_after_failures,
            cooldown: duration_from_ms(settings.pause_ms),
            consecutive_failures: 0,
            open_state: None,
        }
    }

    /// Returns the kind of call permitted at `now`, or fails with `Paused` during the cooldown.
    pub fn check_admission(&self, now: Instant) -> Result<CallKind, Failure> {
        match &self.open_state {
            None => Ok(CallKind::Normal),
            Some(OpenState { next_probe_time, failure_message }) if now < *next_probe_time => {
                let message = format!("The model is paused after a failure. {failure_message}");
                Err(Failure::new(FailureCause::Paused, message))
            }
            Some(_) => Ok(CallKind::Probe),
        }
    }

    /// Records the start of an admitted call. If it is a probe, no other call is admitted before `deadline`.
    pub fn record_start(&mut self, deadline: Instant) {
        if let Some(open_state) = &mut self.open_state {
            open_state.next_probe_time = deadline;
        }
    }

    /// Only a probe closes the circuit: any other call started before the circuit opened.
    pub fn record_success(&mut self, call_kind: CallKind) {
        self.consecutive_failures = 0;
        if call_kind == CallKind::Probe {
            self.open_state = None;
        }
    }

    pub fn record_failure(&mut self, call_kind: CallKind, severity: FailureSeverity, message: &str, now: Instant) {
        let is_probe = call_kind == CallKind::Probe;
        let is_counted = severity != FailureSeverity::Ignored;
        self.consecutive_failures = self.consecutive_failures.saturating_add(is_counted.into());
        let is_at_threshold = self.consecutive_failures >= self.failure_threshold;
        let cooldown = match severity {
            FailureSeverity::Ignored if is_probe => Duration::ZERO,
            FailureSeverity::RetryAfter(delay) => delay.min(MAX_RETRY_DELAY),
            FailureSeverity::Persistent => self.cooldown,
            FailureSeverity::Transient if is_probe || is_at_threshold => self.cooldown,
            FailureSeverity::Ignored | FailureSeverity::Transient => return,
        };
        let next_probe_time = now + cooldown;
        if is_probe || self.open_state.as_ref().is_none_or(|state| state.next_probe_time < next_probe_time) {
            self.open_state = Some(OpenState { next_probe_time, failure_message: message.into() });
        }
    }
}
