//! Builds the provider-independent prompt, and parses a model's answer.

use chat_arbiter_core::protocol::{
    json,
    pick::{PickAnswer, PickCandidate, PickDecision, PickRequest},
};
use serde_json::{Value, json};
use unicode_normalization::char::is_combining_mark;

use super::failure::Failure;

/// The system instructions. They are constant: no user or app text is interpolated into them.
pub const INSTRUCTIONS: &str = include_str!("instructions.txt");
/// The choice with which a model abstains.
pub const NEED_MORE_INFO: &str = "need_more_info";
/// An answer takes about 20 tokens, but reasoning tokens count against the same limit.
pub const MAX_OUTPUT_TOKENS: u32 = 1_024;
/// A message with fewer symbols, such as "#2?!", is not noisy, whatever its symbol ratio.
const MIN_NOISY_SYMBOL_COUNT: usize = 5;

/// A pick request as it is sent to a model, with short aliases substituted for the app's candidate ids.
pub struct Prompt<'a> {
    original: &'a PickRequest<'a>,
    aliased: PickRequest<'a>,
    /// The message and the candidates as JSON, so that untrusted text is always inside a string literal.
    pub input_json: String,
}

impl<'a> Prompt<'a> {
    pub fn new(original: &'a PickRequest<'a>) -> Self {
        // The prefix distinguishes an alias from a badge or a position. Zero padding makes the aliases sort in order.
        let width = original.candidates.len().to_string().len();
        let candidates = original.candidates.iter().zip(1..).map(|(candidate, number): (_, usize)| PickCandidate {
            id: format!("c{number:0width$}").into(),
            ..candidate.clone()
        });
        let aliased = PickRequest { user_input: original.user_input.clone(), candidates: candidates.collect() };
        Self { original, input_json: json::to_single_line_json(&aliased), aliased }
    }

    /// The candidates, each with its alias as its id.
    pub fn candidates(&self) -> &[PickCandidate<'a>] {
        &self.aliased.candidates
    }

    /// The JSON Schema of an answer.
    pub fn response_schema(&self) -> Value {
        let choices: Vec<_> =
            self.candidates().iter().map(|candidate| &*candidate.id).chain([NEED_MORE_INFO]).collect();
        json!({
            "type": "object",
            "properties": {
                "choiceId": { "type": "string", "enum": choices },
                "confidence": { "type": "number", "minimum": 0, "maximum": 1 },
            },
            "required": ["choiceId", "confidence"],
            "additionalProperties": false,
        })
    }

    /// Whether the message exceeds `max_chars` characters, or its proportion of symbols exceeds `max_symbol_ratio`.
    pub fn is_long_or_noisy(&self, max_chars: usize, max_symbol_ratio: f64) -> bool {
        let message = &self.original.user_input;
        let char_count = message.chars().count();
        // Thai, Hindi and many other scripts write vowels and tones as combining marks.
        let is_text = |c: char| c.is_alphanumeric() || c.is_whitespace() || is_combining_mark(c);
        let symbol_count = message.chars().filter(|c| !is_text(*c)).count();
        char_count > max_chars
            || (symbol_count >= MIN_NOISY_SYMBOL_COUNT && symbol_count as f64 > char_count as f64 * max_symbol_ratio)
    }

    /// Whether `answer` selects one of the aliases with at least `min_confidence`.
    pub fn is_valid_selection(&self, answer: &PickAnswer, min_confidence: f64) -> bool {
        self.aliased.find_selected_index(answer, min_confidence).is_some()
    }

    /// Replaces the alias in `answer` with the app's id. Any other id, even a real app id, becomes `need_more_info`.
    pub fn resolve_alias(&self, answer: PickAnswer) -> PickAnswer {
        match self.aliased.find_selected_index(&answer, 0.0).and_then(|index| self.original.candidates.get(index)) {
            Some(candidate) => PickAnswer { choice_id: Some(candidate.id.to_string()), ..answer },
            None => PickAnswer::need_more_info(answer.confidence),
        }
    }
}

/// Parses `choice_field` and `confidence` from `object`. `confidence` is optional only for an abstention.
pub fn parse_choice(object: &Value, choice_field: &str) -> Result<PickAnswer, Failure> {
    match (object.get(choice_field).and_then(Value::as_str), object.get("confidence").and_then(Value::as_f64)) {
        (Some(NEED_MORE_INFO), confidence) => Ok(PickAnswer::need_more_info(confidence.unwrap_or(0.0))),
        (Some(id), Some(confidence)) => {
            Ok(PickAnswer { decision: PickDecision::Select, choice_id: Some(id.into()), confidence })
        }
        _ => Err(Failure::malformed()),
    }
}

/// Parses `text` as [`Prompt::response_schema`], after removing the Markdown code fence that some models add.
pub fn parse_generated_text(text: &str) -> Result<PickAnswer, Failure> {
    let text = text.trim();
    let fenced = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let json = fenced.map_or(text, |inner| inner.strip_prefix("json").unwrap_or(inner));
    parse_choice(&serde_json::from_str(json).map_err(|_| Failure::malformed())?, "choiceId")
}
