//! The providers' wire formats. Each module builds a request and parses a response, and does no I/O.

mod decisions;
mod error_response;
mod gemini;
mod openai;

use chat_arbiter_core::protocol::pick::PickAnswer;
use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

pub(super) use self::{error_response::parse_error_response, openai::Dialect};
use super::{failure::Failure, prompt::Prompt};

/// Gemini's generateContent, Gemini's Decisions API, or any server that implements OpenAI's chat completions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ModelProvider")]
pub enum Provider {
    /// Gemini's generateContent.
    Gemini,
    /// Gemini's Decisions API, which scores the choices and generates no text.
    GeminiDecisions,
    /// Chat completions, as served by OpenAI, Ollama and llama.cpp.
    Openai,
}

/// A Gemini provider's defaults, used when neither the settings nor the environment has a value.
#[derive(Clone, Copy)]
pub(super) struct GoogleDefaults {
    pub api_version: &'static str,
    pub small_model: &'static str,
    pub large_model: Option<&'static str>,
}

impl Provider {
    pub(super) fn google_defaults(self) -> Option<GoogleDefaults> {
        match self {
            Self::Gemini => Some(gemini::DEFAULTS),
            Self::GeminiDecisions => Some(decisions::DEFAULTS),
            Self::Openai => None,
        }
    }

    /// Returns the name and value of the header that carries `api_key`.
    pub(super) fn build_auth_header(self, api_key: &str) -> (&'static str, String) {
        match self {
            Self::Gemini | Self::GeminiDecisions => ("x-goog-api-key", api_key.into()),
            Self::Openai => ("authorization", format!("Bearer {api_key}")),
        }
    }

    /// Returns the URL and the JSON body of the POST request.
    pub(super) fn build_request(self, base_url: &Url, model: &str, dialect: Dialect, prompt: &Prompt) -> (Url, Value) {
        match self {
            Self::Gemini => gemini::build_request(base_url, model, prompt),
            Self::GeminiDecisions => decisions::build_request(base_url, model, prompt),
            Self::Openai => openai::build_request(base_url, model, dialect, prompt),
        }
    }

    pub(super) fn parse_response(self, response: &Value) -> Result<PickAnswer, Failure> {
        match self {
            Self::Gemini => gemini::parse_response(response),
            Self::GeminiDecisions => decisions::parse_response(response),
            Self::Openai => openai::parse_response(response),
        }
    }
}

/// Returns the string at the JSON `pointer` in `response`.
fn get_string_at<'a>(response: &'a Value, pointer: &str) -> Option<&'a str> {
    response.pointer(pointer)?.as_str()
}
