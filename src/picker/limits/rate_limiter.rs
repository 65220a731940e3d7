//! Limits concurrent calls and calls per minute, in total and per caller.

use std::{
    collections::VecDeque,
    sync::Mutex,
    time::{Duration, Instant},
};

use super::caller_id::CallerId;
use crate::picker::{
    failure::{Failure, FailureCause},
    lock,
    settings::ModelSettings,
};

const SLIDING_WINDOW: Duration = Duration::from_secs(60);

/// Shared by the small and the large model.
pub struct RateLimiter {
    concurrency_limit: CallLimit,
    per_minute_limit: CallLimit,
    usage: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    in_flight: Vec<Option<CallerId>>,
    /// The start time and caller of each call in the sliding window, oldest first.
    recent_calls: VecDeque<(Instant, Option<CallerId>)>,
}

/// Counts one call as in flight until it is dropped.
pub struct Permit<'a> {
    limiter: &'a RateLimiter,
    caller: Option<CallerId>,
}

impl RateLimiter {
    pub fn new(settings: &ModelSettings) -> Self {
        Self {
            concurrency_limit: CallLimit::new("maxInFlight", settings.max_in_flight, settings.caller_share),
            per_minute_limit: CallLimit::new("maxCallsPerMinute", settings.max_calls_per_minute, settings.caller_share),
            usage: Mutex::default(),
        }
    }

    /// Fails immediately when a limit is reached, because time spent in a queue would consume the call's timeout.
    pub fn try_acquire(&self, caller: Option<CallerId>, now: Instant) -> Result<Permit<'_>, Failure> {
        let Usage { in_flight, recent_calls } = &mut *lock(&self.usage);
        let expired_count =
            recent_calls.partition_point(|(start_time, _)| now.duration_since(*start_time) >= SLIDING_WINDOW);
        recent_calls.drain(..expired_count);
        self.concurrency_limit.check_capacity(in_flight.iter().copied(), caller)?;
        self.per_minute_limit.check_capacity(recent_calls.iter().map(|(_, owner)| *owner), caller)?;
        in_flight.push(caller);
        recent_calls.push_back((now, caller));
        Ok(Permit { limiter: self, caller })
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let in_flight = &mut lock(&self.limiter.usage).in_flight;
        if let Some(index) = in_flight.iter().position(|owner| *owner == self.caller) {
            in_flight.swap_remove(index);
        }
    }
}

struct CallLimit {
    setting_name: &'static str,
    max_total: usize,
    max_per_caller: usize,
}

impl CallLimit {
    fn new(setting_name: &'static str, max_total: usize, caller_share: f64) -> Self {
        Self { setting_name, max_total, max_per_caller: ((max_total as f64 * caller_share).round() as usize).max(1) }
    }

    /// Fails when one more call by `caller` would exceed the limit. `call_owners` has the caller of each counted call.
    fn check_capacity(
        &self,
        call_owners: impl ExactSizeIterator<Item = Option<CallerId>>,
        caller: Option<CallerId>,
    ) -> Result<(), Failure> {
        let Self { setting_name, max_total, max_per_caller } = *self;
        if call_owners.len() >= max_total {
            let message = format!("The call limit model.{setting_name} has been reached.");
            return Err(Failure::new(FailureCause::OverBudget, message));
        }
        if caller.is_some() && call_owners.filter(|owner| *owner == caller).count() >= max_per_caller {
            let message = format!("This caller has used its share of model.{setting_name}.");
            return Err(Failure::new(FailureCause::OverShare, message));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn admitted_calls_count_for_sixty_seconds_and_rejected_calls_do_not_count() {
        // A limit of two calls: first as the total, then as one caller's share of 0.1.
        for (max_calls_per_minute, caller) in [(2, None), (20, Some(CallerId::from_name("a")))] {
            let limiter = RateLimiter::new(&ModelSettings { max_calls_per_minute, ..ModelSettings::default() });
            let start_time = Instant::now();
            let is_admitted = |second| limiter.try_acquire(caller, start_time + Duration::from_secs(second)).is_ok();
            assert_eq!([0, 30, 59, 60, 89, 90].map(is_admitted), [true, true, false, true, false, true]);
        }
    }

    #[test]
    fn per_caller_limit_is_at_least_one_call() {
        let limiter = RateLimiter::new(&ModelSettings { max_in_flight: 2, ..ModelSettings::default() });
        let permits =
            ["a", "a", "b", "c"].map(|name| limiter.try_acquire(Some(CallerId::from_name(name)), Instant::now()));
        let causes = permits.each_ref().map(|permit| permit.as_ref().err().map(|failure| failure.cause));
        assert_eq!(causes, [None, Some(FailureCause::OverShare), None, Some(FailureCause::OverBudget)]);
    }
}
