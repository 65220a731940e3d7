//! Fails fast while a model is failing, so that users get a clarification without each waiting for a timeout.
//!
//! A caller's failures may be caused by that caller's input. They therefore open a per-caller circuit, and count only
//! once towards the global circuit.

use std::{collections::HashMap, time::Instant};

use super::{
    caller_id::CallerId,
    circuit_breaker::{CallKind, CircuitBreaker, FailureSeverity},
};
use crate::picker::{
    failure::{Failure, FailureCause},
    settings::ModelSettings,
};

/// One model's circuit breakers.
pub struct ModelHealth {
    global_breaker: CircuitBreaker,
    /// Has an entry for each caller with a failure since the model's last success.
    caller_breakers: HashMap<CallerId, CircuitBreaker>,
    /// The closed breaker that is cloned for a new entry.
    initial_breaker: CircuitBreaker,
}

/// An admitted call, with its role in each circuit.
#[derive(Clone, Copy)]
pub struct AdmittedCall {
    caller: Option<CallerId>,
    caller_kind: CallKind,
    global_kind: CallKind,
}

impl ModelHealth {
    pub fn new(settings: &ModelSettings) -> Self {
        let initial_breaker = CircuitBreaker::new(settings);
        Self { global_breaker: initial_breaker.clone(), caller_breakers: HashMap::new(), initial_breaker }
    }

    /// Admits a call that completes by `deadline`, if both circuits allow it and `acquire_permit` succeeds.
    /// The permit is acquired before the start is recorded, so that a rate-limited call does not consume the probe.
    pub fn admit_call<Permit>(
        &mut self,
        caller: Option<CallerId>,
        now: Instant,
        deadline: Instant,
        acquire_permit: impl FnOnce() -> Result<Permit, Failure>,
    ) -> Result<(AdmittedCall, Permit), Failure> {
        let caller_breaker = caller.and_then(|caller| self.caller_breakers.get_mut(&caller));
        let global_kind = self.global_breaker.check_admission(now)?;
        let caller_kind =
            caller_breaker.as_ref().map_or(Ok(CallKind::Normal), |breaker| breaker.check_admission(now))?;
        let permit = acquire_permit()?;
        caller_breaker.into_iter().chain([&mut self.global_breaker]).for_each(|breaker| breaker.record_start(deadline));
        Ok((AdmittedCall { caller, caller_kind, global_kind }, permit))
    }

    /// Updates both circuits. `failure` is `None` when `call` succeeded.
    pub fn record_outcome(&mut self, call: AdmittedCall, failure: Option<&Failure>, now: Instant) {
        let Some((mut severity, message)) =
            failure.and_then(|failure| Some((classify_failure(failure.cause)?, &failure.message)))
        else {
            self.caller_breakers.clear();
            return self.global_breaker.record_success(call.global_kind);
        };
        if let Some(caller) = call.caller {
            let is_already_counted = self.caller_breakers.contains_key(&caller);
            // A failed global probe also opens its caller's circuit, so that the next probe comes from another caller.
            let caller_kind = if call.global_kind == CallKind::Probe { CallKind::Probe } else { call.caller_kind };
            let caller_breaker = self.caller_breakers.entry(caller).or_insert_with(|| self.initial_breaker.clone());
            caller_breaker.record_failure(caller_kind, severity, message, now);
            severity = match severity {
                FailureSeverity::RetryAfter(_) => severity,
                _ if is_already_counted => FailureSeverity::Ignored,
                // Never `Persistent`: some gateways return 403 because of a message's content.
                _ => FailureSeverity::Transient,
            };
        }
        self.global_breaker.record_failure(call.global_kind, severity, message, now);
    }
}

/// Returns `None` when the model is available and the user's input may have caused the failure.
fn classify_failure(cause: FailureCause) -> Option<FailureSeverity> {
    match cause {
        FailureCause::Blocked | FailureCause::TooLong | FailureCause::Unfinished | FailureCause::Malformed => None,
        FailureCause::RateLimited(Some(delay)) => Some(FailureSeverity::RetryAfter(delay)),
        FailureCause::BadKey | FailureCause::UnknownModel | FailureCause::AccountLimited => {
            Some(FailureSeverity::Persistent)
        }
        _ => Some(FailureSeverity::Transient),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const ANONYMOUS: Option<&str> = None;

    /// Uses the default settings and a simulated clock in whole seconds. Each call has a timeout of one second.
    struct HealthFixture {
        health: ModelHealth,
        start_time: Instant,
    }

    impl HealthFixture {
        fn new() -> Self {
            Self { health: ModelHealth::new(&ModelSettings::default()), start_time: Instant::now() }
        }

        fn time_at(&self, second: u64) -> Instant {
            self.start_time + Duration::from_secs(second)
        }

        fn admit_call(&mut self, second: u64, caller: Option<&str>) -> Option<AdmittedCall> {
            let (now, deadline) = (self.time_at(second), self.time_at(second + 1));
            self.health
                .admit_call(caller.map(CallerId::from_name), now, deadline, || Ok(()))
                .ok()
                .map(|(call, ())| call)
        }

        fn try_admit_each<const N: usize>(&mut self, attempts: [(u64, Option<&str>); N]) -> [bool; N] {
            attempts.map(|(second, caller)| self.admit_call(second, caller).is_some())
        }

        fn record_outcome(&mut self, second: u64, call: AdmittedCall, cause: Option<FailureCause>) {
            let now = self.time_at(second);
            self.health.record_outcome(call, cause.map(|cause| Failure::new(cause, "")).as_ref(), now);
        }

        /// Admits `count` concurrent calls, and completes each with `cause`, or successfully when it is `None`.
        fn complete_calls(&mut self, count: usize, second: u64, caller: Option<&str>, cause: Option<FailureCause>) {
            let calls: Vec<_> = (0..count).map(|_| self.admit_call(second, caller).unwrap()).collect();
            calls.into_iter().for_each(|call| self.record_outcome(second, call, cause));
        }

        fn time_out_five_callers(&mut self) {
            ["a", "b", "c", "d", "e"]
                .into_iter()
                .for_each(|name| self.complete_calls(1, 0, Some(name), Some(FailureCause::TimedOut)));
        }
    }

    #[test]
    fn only_consecutive_failures_open_the_circuit() {
        let mut model = HealthFixture::new();
        model.complete_calls(4, 0, ANONYMOUS, Some(FailureCause::TimedOut));
        model.complete_calls(1, 0, ANONYMOUS, None);
        model.complete_calls(4, 0, ANONYMOUS, Some(FailureCause::TimedOut));
        model.complete_calls(1, 0, ANONYMOUS, Some(FailureCause::ServerError));
        assert_eq!(model.try_admit_each([(9, ANONYMOUS)]), [false]);
    }

    #[test]
    fn a_single_probe_decides_whether_the_circuit_closes() {
        let mut model = HealthFixture::new();
        model.complete_calls(1, 0, ANONYMOUS, Some(FailureCause::BadKey));
        let probe = model.admit_call(10, ANONYMOUS).unwrap();
        assert_eq!(model.try_admit_each([(10, ANONYMOUS)]), [false]);
        model.record_outcome(10, probe, Some(FailureCause::TimedOut));
        assert_eq!(model.try_admit_each([(19, ANONYMOUS)]), [false]);
        model.complete_calls(1, 20, ANONYMOUS, None);
        assert_eq!(model.try_admit_each([(20, ANONYMOUS); 2]), [true; 2]);
    }

    #[test]
    fn a_probe_with_no_outcome_is_replaced_at_its_deadline() {
        let mut model = HealthFixture::new();
        model.complete_calls(1, 0, ANONYMOUS, Some(FailureCause::BadKey));
        assert_eq!(model.try_admit_each([(10, ANONYMOUS), (10, ANONYMOUS), (11, ANONYMOUS)]), [true, false, true]);
    }

    #[test]
    fn a_rate_limited_call_does_not_consume_the_probe() {
        let mut model = HealthFixture::new();
        model.complete_calls(1, 0, ANONYMOUS, Some(FailureCause::BadKey));
        let (now, deadline) = (model.time_at(10), model.time_at(11));
        assert!(
            model
                .health
                .admit_call(None, now, deadline, || Err::<(), _>(Failure::new(FailureCause::OverShare, "")))
                .is_err()
        );
        assert_eq!(model.try_admit_each([(10, ANONYMOUS)]), [true]);
    }

    #[test]
    fn in_flight_calls_do_not_shorten_a_retry_delay() {
        let mut model = HealthFixture::new();
        let in_flight_call = model.admit_call(0, ANONYMOUS).unwrap();
        model.complete_calls(1, 0, Some("a"), Some(FailureCause::RateLimited(Some(Duration::from_secs(34)))));
        model.record_outcome(0, in_flight_call, None);
        (0..5).for_each(|_| model.record_outcome(0, in_flight_call, Some(FailureCause::TimedOut)));
        assert_eq!(model.try_admit_each([(33, ANONYMOUS), (34, ANONYMOUS)]), [false, true]);
    }

    #[test]
    fn an_extreme_retry_delay_is_capped() {
        let mut model = HealthFixture::new();
        model.complete_calls(1, 0, ANONYMOUS, Some(FailureCause::RateLimited(Some(Duration::MAX))));
        assert_eq!(model.try_admit_each([(599, ANONYMOUS), (600, ANONYMOUS)]), [false, true]);
    }

    #[test]
    fn input_dependent_failures_never_open_the_circuit() {
        let mut model = HealthFixture::new();
        for cause in [FailureCause::Blocked, FailureCause::TooLong, FailureCause::Unfinished, FailureCause::Malformed] {
            model.complete_calls(10, 0, ANONYMOUS, Some(cause));
        }
        assert_eq!(model.try_admit_each([(0, ANONYMOUS); 2]), [true; 2]);
    }

    #[test]
    fn failures_of_one_caller_open_only_that_callers_circuit() {
        for cause in [FailureCause::TimedOut, FailureCause::Rejected, FailureCause::BadKey] {
            let mut model = HealthFixture::new();
            model.complete_calls(20, 0, Some("a"), Some(cause));
            assert_eq!(model.try_admit_each([(9, Some("a")), (9, Some("b")), (10, Some("a"))]), [false, true, true]);
        }
    }

    #[test]
    fn failures_of_five_callers_open_the_global_circuit() {
        let mut model = HealthFixture::new();
        model.time_out_five_callers();
        assert_eq!(model.try_admit_each([(9, Some("f")), (10, Some("f"))]), [false, true]);
    }

    #[test]
    fn failed_probes_of_one_caller_do_not_keep_the_global_circuit_open() {
        let mut model = HealthFixture::new();
        model.time_out_five_callers();
        model.complete_calls(1, 10, Some("a"), Some(FailureCause::TimedOut));
        assert_eq!(model.try_admit_each([(10, Some("a"))]), [false]);
        model.complete_calls(1, 10, Some("b"), None);
        assert_eq!(model.try_admit_each([(10, Some("c")); 2]), [true; 2]);
    }
}
