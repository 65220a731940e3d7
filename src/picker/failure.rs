//! The error type of a pick.

use std::time::Duration;

use chat_arbiter_core::protocol::pick::PickReport;

/// The category of a [`Failure`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FailureCause {
    BadSetup,
    BadKey,
    UnknownModel,
    AccountLimited,
    Rejected,
    /// Holds the retry delay, if the provider specified one.
    RateLimited(Option<Duration>),
    ServerError,
    Unreachable,
    ConnectionLost,
    TimedOut,
    Blocked,
    TooLong,
    Unfinished,
    Malformed,
    Paused,
    OverBudget,
    OverShare,
}

impl FailureCause {
    /// The stable code that appears in traces and `stats()`.
    pub fn code(self) -> &'static str {
        match self {
            Self::BadSetup => "bad_setup",
            Self::BadKey => "bad_key",
            Self::UnknownModel => "unknown_model",
            Self::AccountLimited => "account_limited",
            Self::Rejected => "rejected",
            Self::RateLimited(_) => "rate_limited",
            Self::ServerError => "server_error",
            Self::Unreachable => "unreachable",
            Self::ConnectionLost => "connection_lost",
            Self::TimedOut => "timed_out",
            Self::Blocked => "blocked",
            Self::TooLong => "too_long",
            Self::Unfinished => "unfinished",
            Self::Malformed => "malformed",
            Self::Paused => "paused",
            Self::OverBudget => "over_budget",
            Self::OverShare => "over_share",
        }
    }

    /// Whether the failure is likely to persist until the configuration or the account changes.
    pub fn requires_operator_action(self) -> bool {
        matches!(
            self,
            Self::BadSetup
                | Self::BadKey
                | Self::UnknownModel
                | Self::AccountLimited
                | Self::Rejected
                | Self::Unreachable
                | Self::TooLong
                | Self::Malformed
        )
    }
}

/// A failed pick or call.
#[derive(Debug, Clone)]
pub struct Failure {
    pub cause: FailureCause,
    /// Contains no text from the provider, because an app may forward it to a browser.
    pub message: String,
    /// The provider's or the network's error text. Used only in operator warnings.
    pub detail: Option<String>,
}

impl Failure {
    pub fn new(cause: FailureCause, message: impl Into<String>) -> Self {
        Self { cause, message: message.into(), detail: None }
    }

    pub fn timed_out() -> Self {
        Self::new(FailureCause::TimedOut, "The model call timed out.")
    }

    pub fn blocked() -> Self {
        Self::new(FailureCause::Blocked, "The provider's content filter blocked the pick.")
    }

    pub fn unfinished() -> Self {
        Self::new(FailureCause::Unfinished, "The model's response has an unexpected finish reason.")
    }

    pub fn malformed() -> Self {
        Self::new(FailureCause::Malformed, "The model's response does not match the requested format.")
    }

    pub fn account_limited() -> Self {
        Self::new(
            FailureCause::AccountLimited,
            "The provider has limited or suspended the account. Check its billing and status.",
        )
    }
}

impl From<Failure> for PickReport {
    fn from(failure: Failure) -> Self {
        match failure.cause {
            FailureCause::TimedOut => Self::TimedOut,
            cause => Self::Failed { cause: cause.code().into(), message: failure.message },
        }
    }
}
