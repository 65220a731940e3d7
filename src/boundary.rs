//! Error conversion shared by every N-API entry point.

use chat_arbiter_core::Error;

/// A result whose error status becomes the `code` property of the JavaScript error.
pub type Result<T> = napi::Result<T, &'static str>;

/// Converts a core error to an N-API error with the same code and message.
pub fn to_napi_error(error: Error) -> napi::Error<&'static str> {
    napi::Error::new(error.code(), error.to_string())
}
