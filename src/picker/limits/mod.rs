//! Admission control: rate limits and circuit breakers, both global and per caller.

mod caller_id;
mod circuit_breaker;
mod model_health;
mod rate_limiter;

pub use self::{caller_id::CallerId, model_health::ModelHealth, rate_limiter::RateLimiter};
