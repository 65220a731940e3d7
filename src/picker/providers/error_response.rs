//! Maps a non-2xx response to a [`Failure`]. Google and OpenAI both put the details in the `error` field.

use std::time::{Duration, SystemTime};

use reqwest::{StatusCode, header::HeaderMap};
use serde_json::Value;

use crate::picker::failure::{Failure, FailureCause};

/// The error codes of the content filters of the Decisions API, Azure and OpenAI.
const CONTENT_FILTER_CODES: [&str; 7] = [
    "safety",
    "prohibited_content",
    "blocklist",
    "content_blocked",
    "content_filter",
    "content_policy_violation",
    "invalid_prompt",
];
/// The error codes of OpenAI and llama.cpp for a prompt that exceeds the context window.
const CONTEXT_OVERFLOW_CODES: [&str; 2] = ["context_length_exceeded", "exceed_context_size_error"];

pub fn parse_error_response(model: &str, status: StatusCode, headers: &HeaderMap, body: &Value) -> Failure {
    // Google sometimes wraps the error in an array.
    let error = body.get(0).unwrap_or(body).get("error").unwrap_or(&Value::Null);
    let details = error.get("details").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let find_detail = |field| details.iter().find_map(|detail| detail.get(field)?.as_str());
    let codes = ["code", "type"].map(|field| error.get(field).and_then(Value::as_str).unwrap_or_default());
    let has_code = |expected_codes: &[&str]| codes.iter().any(|code| expected_codes.contains(code));

    let status = status.as_u16();
    let failure = match status {
        _ if has_code(&CONTENT_FILTER_CODES) => Failure::blocked(),
        _ if has_code(&CONTEXT_OVERFLOW_CODES) => {
            Failure::new(FailureCause::TooLong, "The prompt exceeds the model's context window.")
        }
        _ if status == 402 || has_code(&["insufficient_quota"]) => Failure::account_limited(),
        _ if matches!(status, 401 | 403) || find_detail("reason") == Some("API_KEY_INVALID") => {
            Failure::new(FailureCause::BadKey, "The provider rejected the API key. Check the key and its permissions.")
        }
        404 => Failure::new(
            FailureCause::UnknownModel,
            format!("The provider has no model {model:?}. Check the name and base URL."),
        ),
        429 => {
            let delay = find_detail("retryDelay").and_then(parse_seconds).or_else(|| parse_retry_delay(headers));
            Failure::new(FailureCause::RateLimited(delay), "The provider's rate limit or quota is exhausted.")
        }
        300..400 => Failure::new(
            FailureCause::Rejected,
            "The provider redirected the request, and redirects are not followed. Check the base URL.",
        ),
        408 | 500.. => Failure::new(FailureCause::ServerError, format!("The provider failed with HTTP {status}.")),
        _ => Failure::new(
            FailureCause::Rejected,
            format!("The provider rejected a request for {model:?} with HTTP {status}."),
        ),
    };
    Failure { detail: error.get("message").unwrap_or(error).as_str().map(Into::into), ..failure }
}

/// `retry-after-ms` takes precedence over the less precise `retry-after`, as in OpenAI's SDK.
fn parse_retry_delay(headers: &HeaderMap) -> Option<Duration> {
    let get_header = |name| headers.get(name)?.to_str().ok();
    let parse_date_delay =
        |date| Some(httpdate::parse_http_date(date).ok()?.duration_since(SystemTime::now()).unwrap_or_default());
    let precise_delay = get_header("retry-after-ms").and_then(parse_seconds).map(|unscaled| unscaled / 1_000);
    precise_delay
        .or_else(|| get_header("retry-after").and_then(|text| parse_seconds(text).or_else(|| parse_date_delay(text))))
}

/// Parses Google's `retryDelay` (`34s`, `0.5s`) or a header value (`34`).
fn parse_seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.trim_end_matches('s').parse().ok()?).ok()
}
