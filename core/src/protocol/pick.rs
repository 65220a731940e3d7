//! The contract with a picker, which is a hosted model or the caller's own function.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use super::{Error, Str, json};

/// The maximum number of candidates in one request.
pub const MAX_CANDIDATES: usize = 100;
/// A candidate's texts are truncated to this length, which bounds the size of a prompt.
const MAX_TEXT_CHARS: usize = 200;

/// A picker's whole input.
#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct PickRequest<'a> {
    /// The user's message.
    pub user_input: Str<'a>,
    /// The only items that may be selected.
    pub candidates: Vec<PickCandidate<'a>>,
}

/// An item that a picker may select.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields)]
pub struct PickCandidate<'a> {
    /// Unique within the request.
    pub id: Str<'a>,
    /// What the user sees.
    pub label: Str<'a>,
    /// What the user sees beside the label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sublabel: Option<Str<'a>>,
    /// Such as `option`, `widget_option` or `referent`.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<Str<'a>>,
    /// The action that selecting it executes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action_hint: Option<Str<'a>>,
    /// `chat`, or the title of the widget that shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Str<'a>>,
    /// Its position in its own list, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<usize>,
    /// True for the item that the user selected last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_picked: Option<bool>,
}

impl PickCandidate<'_> {
    fn truncate_texts(&mut self) {
        let details = [&mut self.sublabel, &mut self.kind, &mut self.action_hint, &mut self.source];
        for text in details.into_iter().flatten().chain([&mut self.label]) {
            if let Cow::Owned(truncated) = json::truncate_with_ellipsis(text, MAX_TEXT_CHARS) {
                *text = truncated.into();
            }
        }
    }
}

/// Whether a picker selected a candidate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PickDecision {
    /// It names one candidate.
    Select,
    /// It cannot tell.
    NeedMoreInfo,
}

/// A picker's answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", from = "Box<RawValue>")]
pub struct PickAnswer {
    /// Whether it selected a candidate.
    pub decision: PickDecision,
    /// The candidate's id, when it selected one.
    pub choice_id: Option<String>,
    /// From 0 to 1.
    pub confidence: f64,
}

impl PickAnswer {
    /// Creates an answer that selects nothing.
    pub fn need_more_info(confidence: f64) -> Self {
        Self { decision: PickDecision::NeedMoreInfo, choice_id: None, confidence }
    }
}

/// A picker may return any JSON. Anything but a well-formed selection is treated as an abstention.
impl From<Box<RawValue>> for PickAnswer {
    fn from(answer: Box<RawValue>) -> Self {
        let fields = json::parse_raw_fields(answer.get()).unwrap_or_default();
        let parse_text = |field| serde_json::from_str::<String>(fields.get(field)?.get()).ok();
        let confidence = fields.get("confidence").and_then(|value| serde_json::from_str(value.get()).ok());
        match (parse_text("decision").as_deref(), parse_text("choiceId"), confidence) {
            (Some("select"), Some(id), Some(confidence)) => {
                Self { decision: PickDecision::Select, choice_id: Some(id), confidence }
            }
            (.., confidence) => Self::need_more_info(confidence.unwrap_or(0.0)),
        }
    }
}

/// The outcome of a picker call. It is untrusted until [`PickRequest::find_selected_index`] has validated it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PickReport {
    /// The picker answered in time.
    Answered {
        /// The answer.
        answer: PickAnswer,
        /// The model that answered.
        model: Option<String>,
    },
    /// The deadline passed.
    TimedOut,
    /// There is no answer.
    Failed {
        /// A short code for the trace, such as `rate_limited`.
        cause: String,
        /// A sentence for the operator.
        message: String,
    },
}

impl<'a> PickRequest<'a> {
    /// Parses a caller's request, and truncates its long texts.
    /// Fails on invalid JSON, past a limit, or when two candidates share an id.
    pub fn parse(body: &'a [u8]) -> Result<Self, Error> {
        let mut request: Self = json::parse_request(body)?;
        check_limit("userInput", request.user_input.chars().count(), "characters", json::MAX_MESSAGE_CHARS)?;
        check_limit("candidates", request.candidates.len(), "items", MAX_CANDIDATES)?;
        request.candidates.iter_mut().for_each(PickCandidate::truncate_texts);

        let mut ids = rustc_hash::FxHashSet::default();
        for (index, PickCandidate { id, .. }) in request.candidates.iter().enumerate() {
            let field = format!("candidates[{index}].id");
            check_limit(&field, id.chars().count(), "characters", json::MAX_MESSAGE_CHARS)?;
            if !ids.insert(&**id) {
                return Err(Error::InvalidRequest(format!("{field}: another candidate has this id")));
            }
        }
        Ok(request)
    }

    /// Returns the index of the candidate that `answer` names, if its confidence is from `min_confidence` to 1.
    pub fn find_selected_index(&self, answer: &PickAnswer, min_confidence: f64) -> Option<usize> {
        let is_confident =
            answer.decision == PickDecision::Select && (min_confidence..=1.0).contains(&answer.confidence);
        let id = answer.choice_id.as_deref().filter(|_| is_confident)?;
        self.candidates.iter().position(|candidate| &*candidate.id == id)
    }
}

fn check_limit(field: &str, count: usize, unit: &str, limit: usize) -> Result<(), Error> {
    if count > limit {
        return Err(Error::LimitExceeded(format!("{field} has {count} {unit}; the most is {limit}")));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const REQUEST: &[u8] = br#"{"userInput":"x","candidates":[{"id":"a","label":"A"},{"id":"b","label":"B"}]}"#;

    fn find_index(answer: Value) -> Option<usize> {
        PickRequest::parse(REQUEST).unwrap().find_selected_index(&serde_json::from_value(answer).unwrap(), 0.6)
    }

    #[test]
    fn an_offered_id_with_enough_confidence_selects() {
        assert_eq!(find_index(json!({"decision": "select", "choiceId": "b", "confidence": 0.6})), Some(1));
        assert_eq!(find_index(json!({"decision": "select", "choiceId": "a", "confidence": 1})), Some(0));
    }

    #[test]
    fn nothing_else_selects() {
        for answer in [
            json!({"decision": "select", "choiceId": "b", "confidence": 0.59}),
            json!({"decision": "select", "choiceId": "b", "confidence": 1.01}),
            json!({"decision": "select", "choiceId": "b", "confidence": "0.9"}),
            json!({"decision": "select", "choiceId": "1", "confidence": 0.9}),
            json!({"decision": "select", "choiceId": 1, "confidence": 0.9}),
            json!({"decision": "select", "choiceId": "B", "confidence": 0.9}),
            json!({"decision": "need_more_info", "choiceId": "b", "confidence": 0.9}),
            json!("b"),
            json!(null),
        ] {
            assert_eq!(find_index(answer.clone()), None, "{answer}");
        }
    }

    #[test]
    fn a_duplicate_id_is_rejected() {
        let body = br#"{"userInput":"x","candidates":[{"id":"a","label":"A"},{"id":"a","label":"B"}]}"#;
        assert!(PickRequest::parse(body).unwrap_err().to_string().contains("candidates[1].id"));
    }
}
