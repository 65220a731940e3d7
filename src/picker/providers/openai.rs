//! OpenAI's chat completions API, which local servers also implement.

use chat_arbiter_core::protocol::pick::PickAnswer;
use reqwest::Url;
use serde_json::{Value, json};

use super::get_string_at;
use crate::picker::{
    failure::Failure,
    prompt::{INSTRUCTIONS, MAX_OUTPUT_TOKENS, Prompt, parse_generated_text},
    url::append_path,
};

/// A set of request parameters. Ollama supports only `max_tokens`, while OpenAI's reasoning models reject both it and
/// `temperature`. Azure deployment names are arbitrary, so the dialect is detected from the error response.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Standard,
    Reasoning,
}

impl Dialect {
    /// Returns the dialect to retry with, if the error `response` rejects a parameter of this one.
    pub fn select_fallback(self, response: &Value) -> Option<Self> {
        let is_parameter_rejected =
            matches!(get_string_at(response, "/error/param"), Some("max_tokens" | "temperature"));
        (self == Self::Standard && is_parameter_rejected).then_some(Self::Reasoning)
    }
}

pub fn build_request(base_url: &Url, model: &str, dialect: Dialect, prompt: &Prompt) -> (Url, Value) {
    let mut body = match dialect {
        Dialect::Standard => json!({ "max_tokens": MAX_OUTPUT_TOKENS, "temperature": 0 }),
        // `reasoning_effort` is omitted, because no low value is supported by all of these models.
        Dialect::Reasoning => json!({ "max_completion_tokens": 4 * MAX_OUTPUT_TOKENS }),
    };
    let messages =
        json!([{ "role": "system", "content": INSTRUCTIONS }, { "role": "user", "content": prompt.input_json }]);
    let format = json!({
        "type": "json_schema",
        "json_schema": { "name": "pick", "strict": true, "schema": prompt.response_schema() },
    });
    if let Some(body) = body.as_object_mut() {
        body.extend([
            ("model".into(), model.into()),
            ("messages".into(), messages),
            ("response_format".into(), format),
        ]);
    }
    (append_path(base_url, ["chat", "completions"]), body)
}

pub fn parse_response(response: &Value) -> Result<PickAnswer, Failure> {
    let choice = response.pointer("/choices/0").ok_or_else(Failure::malformed)?;
    if get_string_at(choice, "/message/refusal").is_some_and(|refusal| !refusal.is_empty()) {
        return Err(Failure::blocked());
    }
    match get_string_at(choice, "/finish_reason") {
        Some("stop") => parse_generated_text(get_string_at(choice, "/message/content").unwrap_or_default()),
        Some("content_filter") => Err(Failure::blocked()),
        _ => Err(Failure::unfinished()),
    }
}
