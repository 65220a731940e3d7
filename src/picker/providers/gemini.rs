//! Gemini's generateContent.

use chat_arbiter_core::protocol::pick::PickAnswer;
use reqwest::Url;
use serde_json::{Value, json};

use super::{GoogleDefaults, get_string_at};
use crate::picker::{
    failure::Failure,
    prompt::{INSTRUCTIONS, MAX_OUTPUT_TOKENS, Prompt, parse_generated_text},
    url::append_path,
};

pub const DEFAULTS: GoogleDefaults =
    GoogleDefaults { api_version: "v1", small_model: "gemini-3.5-flash-lite", large_model: Some("gemini-3.8-flash") };

/// Omits `temperature`: current models ignore it, and later ones are expected to reject it.
pub fn build_request(base_url: &Url, model: &str, prompt: &Prompt) -> (Url, Value) {
    let model = model.strip_prefix("models/").unwrap_or(model);
    let mut config = json!({
        "maxOutputTokens": MAX_OUTPUT_TOKENS,
        "responseMimeType": "application/json",
        "responseJsonSchema": prompt.response_schema(),
    });
    if let (Some(config), Some(thinking)) = (config.as_object_mut(), get_minimal_thinking_config(model)) {
        config.insert("thinkingConfig".into(), thinking);
    }
    let body = json!({
        "systemInstruction": { "parts": [{ "text": INSTRUCTIONS }] },
        "contents": [{ "role": "user", "parts": [{ "text": prompt.input_json }] }],
        "generationConfig": config,
    });
    (append_path(base_url, ["models", &format!("{model}:generateContent")]), body)
}

/// Returns the lowest `thinkingConfig` that `model` supports, or `None` to omit the field. The default level can exceed
/// the pick's deadline, and an unsupported level causes HTTP 400.
fn get_minimal_thinking_config(model: &str) -> Option<Value> {
    let name = model.strip_prefix("gemini-")?;
    let name = name.split_once("-preview").map_or(name, |(name, _)| name);
    let generation = name.split(['.', '-']).next()?.parse::<u32>().unwrap_or_default();
    let level = match name {
        "2.5-flash-lite" => return Some(json!({ "thinkingBudget": 0 })),
        "3-flash" | "3.1-flash-lite" | "3.5-flash" | "3.5-flash-lite" | "3.6-flash" | "helium" => "MINIMAL",
        // A Lite model already defaults to its lowest level.
        _ if name.contains("-lite") => return None,
        // Every text model since Gemini 3 supports this level.
        _ if generation >= 3 || name.ends_with("-latest") => "LOW",
        _ => return None,
    };
    Some(json!({ "thinkingLevel": level }))
}

pub fn parse_response(response: &Value) -> Result<PickAnswer, Failure> {
    if get_string_at(response, "/promptFeedback/blockReason").is_some() {
        return Err(Failure::blocked());
    }
    let candidate = response.pointer("/candidates/0").ok_or_else(Failure::malformed)?;
    match get_string_at(candidate, "/finishReason") {
        Some("STOP") => {}
        Some("SAFETY" | "BLOCKLIST" | "PROHIBITED_CONTENT" | "SPII") => return Err(Failure::blocked()),
        Some("PUP_LIMITED_DISABLED") => return Err(Failure::account_limited()),
        _ => return Err(Failure::unfinished()),
    }
    let parts = candidate.pointer("/content/parts").and_then(Value::as_array).into_iter().flatten();
    let answer_parts = parts.filter(|part| part.get("thought") != Some(&Value::Bool(true)));
    parse_generated_text(&answer_parts.filter_map(|part| get_string_at(part, "/text")).collect::<String>())
}
