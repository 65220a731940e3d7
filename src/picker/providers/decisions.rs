//! Gemini's Decisions API.

use chat_arbiter_core::protocol::pick::PickAnswer;
use reqwest::Url;
use serde_json::{Value, json};

use super::{GoogleDefaults, get_string_at};
use crate::picker::{
    failure::Failure,
    prompt::{INSTRUCTIONS, NEED_MORE_INFO, Prompt, parse_choice},
    url::append_path,
};

pub const DEFAULTS: GoogleDefaults =
    GoogleDefaults { api_version: "v1beta", small_model: "gemini-decision-1", large_model: None };

pub fn build_request(base_url: &Url, model: &str, prompt: &Prompt) -> (Url, Value) {
    let candidate_criteria = prompt.candidates().iter().map(|candidate| {
        (
            &*candidate.id,
            format!("The message asks for the candidate with this id, labelled {}.", json!(candidate.label)),
        )
    });
    // The API always selects a criterion, so abstention must be one of them.
    let abstain_criterion =
        (NEED_MORE_INFO, "The message does not clearly ask to open or choose one candidate.".into());
    let criteria: Value = candidate_criteria.chain([abstain_criterion]).collect();
    let body = json!({
        "model": model,
        "input": prompt.input_json,
        "questions": { "pick": { "type": "choice", "instructions": INSTRUCTIONS, "criteria": criteria } },
    });
    (append_path(base_url, ["decisions"]), body)
}

pub fn parse_response(response: &Value) -> Result<PickAnswer, Failure> {
    if get_string_at(response, "/prompt_feedback/block_reason").is_some() {
        return Err(Failure::blocked());
    }
    parse_choice(response.pointer("/answers/pick").ok_or_else(Failure::malformed)?, "choice")
}
