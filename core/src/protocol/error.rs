//! The errors of every call.

/// Why a call was rejected. Each message names the field or the limit.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request does not have the documented shape.
    #[error("invalid request: {0}")]
    InvalidRequest(String),
    /// `state` is not the state of an earlier result.
    #[error("invalid state: {0}")]
    InvalidState(String),
    /// A setting is unknown or out of range.
    #[error("invalid config: {0}")]
    InvalidConfig(String),
    /// The request is too large, too deep or has too many items.
    #[error("limit exceeded: {0}")]
    LimitExceeded(String),
}

impl Error {
    /// The `code` that JavaScript callers see.
    pub fn code(&self) -> &'static str {
        match self {
            Self::InvalidRequest(_) => "INVALID_REQUEST",
            Self::InvalidState(_) => "INVALID_STATE",
            Self::InvalidConfig(_) => "INVALID_CONFIG",
            Self::LimitExceeded(_) => "LIMIT_EXCEEDED",
        }
    }
}
