//! The `model` settings, with their defaults and validation.

use std::time::Duration;

use chat_arbiter_core::Error;
use serde::Deserialize;
use ts_rs::TS;

use super::{
    api_key::ApiKey,
    providers::Provider,
    url::{EXPECTED_URL_FORMAT, parse_base_url},
};

const GEMINI_TIMEOUT_MS: u32 = 800;
const DEFAULT_DEADLINE_MS: u32 = 3_000;
/// The upper bound of `timeout_ms` and `deadline_ms`.
const MAX_TIMEOUT_MS: u32 = 600_000;

/// The provider, the models and their limits.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct ModelSettings {
    /// Default: `gemini`.
    pub provider: Provider,
    /// Default, for the Gemini providers only: `GOOGLE_API_KEY`, else `GEMINI_API_KEY`.
    #[ts(type = "string | undefined")]
    pub api_key: Option<String>,
    /// Required for `openai`. Default otherwise: `GOOGLE_GEMINI_BASE_URL`, else Google's.
    #[ts(type = "string | undefined")]
    pub base_url: Option<String>,
    /// For the Gemini providers. Default: `GOOGLE_GENAI_API_VERSION`, else `v1`; for `gemini-decisions`, `v1beta`.
    #[ts(type = "string | undefined")]
    pub api_version: Option<String>,
    /// The model that is called first. Required for `openai`.
    #[ts(type = "string | undefined")]
    pub small: Option<String>,
    /// The model to escalate to, or `false` for none. Only `gemini` has a default.
    #[ts(type = "string | false | undefined")]
    pub large: Option<LargeModelSetting>,
    /// The small model's timeout, from connecting to the response's last byte. Default: 800, or 3000 for `openai`.
    #[ts(type = "number")]
    pub timeout_ms: Option<u32>,
    /// The timeout of a whole pick, including escalation. Default: 3000, or `timeoutMs` if that is greater.
    #[ts(type = "number")]
    pub deadline_ms: Option<u32>,
    /// An answer with a lower confidence selects nothing. Default: 0.6.
    pub min_confidence: f64,
    /// A message with more characters is sent directly to the large model. Default: 160.
    pub long_input_chars: usize,
    /// A message with a higher ratio of symbols and punctuation is sent directly to the large model. Default: 0.3.
    pub noisy_input_share: f64,
    /// The maximum number of concurrent calls. A pick over the limit fails immediately. Default: 64.
    pub max_in_flight: usize,
    /// The maximum number of calls in any 60 seconds. A pick over the limit fails immediately. Default: 600.
    pub max_calls_per_minute: usize,
    /// The fraction of `maxInFlight` and `maxCallsPerMinute` that one named caller may use. Default: 0.1.
    pub caller_share: f64,
    /// The maximum number of cached answers; 0 disables the cache. Default: 1000.
    pub cache_size: u32,
    /// The time to live of a cached answer. Default: 5 minutes.
    pub cache_ttl_ms: u32,
    /// The consecutive failures that pause a model. For other callers, a named caller's count as one. Default: 5.
    pub pause_after_failures: u32,
    /// The duration of a pause, unless the provider specifies a retry delay. Default: 10 seconds.
    pub pause_ms: u32,
}

/// The `large` setting. `Enabled(true)` fails validation.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a model name or false")]
pub enum LargeModelSetting {
    Named(String),
    Enabled(bool),
}

impl Default for ModelSettings {
    fn default() -> Self {
        Self {
            provider: Provider::Gemini,
            api_key: None,
            base_url: None,
            api_version: None,
            small: None,
            large: None,
            timeout_ms: None,
            deadline_ms: None,
            min_confidence: 0.6,
            long_input_chars: 160,
            noisy_input_share: 0.3,
            max_in_flight: 64,
            max_calls_per_minute: 600,
            caller_share: 0.1,
            cache_size: 1_000,
            cache_ttl_ms: 300_000,
            pause_after_failures: 5,
            pause_ms: 10_000,
        }
    }
}

impl ModelSettings {
    /// The timeout of one small-model call. Local and reasoning models are far slower than Gemini's small ones.
    pub fn small_model_timeout(&self) -> Duration {
        let default = if self.provider == Provider::Openai { DEFAULT_DEADLINE_MS } else { GEMINI_TIMEOUT_MS };
        duration_from_ms(self.timeout_ms.unwrap_or(default))
    }

    /// The timeout of a whole pick, including escalation.
    pub fn pick_timeout(&self) -> Duration {
        self.deadline_ms.map_or(duration_from_ms(DEFAULT_DEADLINE_MS).max(self.small_model_timeout()), duration_from_ms)
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        const TIMEOUT_RANGE: &str = "from 1 to 600000";
        const RATIO_RANGE: &str = "from 0 to 1";
        const COUNT_RANGE: &str = "at least 1";
        let is_valid_timeout = |ms| (1..=MAX_TIMEOUT_MS).contains(&ms);
        let is_valid_ratio = |ratio| (0.0..=1.0).contains(&ratio);
        let is_non_blank = |name: &str| !name.trim().is_empty();
        let is_valid_large_model = |large: &LargeModelSetting| match large {
            LargeModelSetting::Named(name) => is_non_blank(name),
            LargeModelSetting::Enabled(is_enabled) => !is_enabled,
        };
        let has_defaults = self.provider.google_defaults().is_some();

        let validations = [
            ("apiKey", self.api_key.as_deref().is_none_or(|key| ApiKey::parse(key).is_some()), ApiKey::EXPECTED_FORMAT),
            (
                "baseUrl",
                self.base_url.as_deref().map_or(has_defaults, |url| parse_base_url(url).is_some()),
                EXPECTED_URL_FORMAT,
            ),
            ("apiVersion", self.api_version.as_deref().is_none_or(is_non_blank), "a version such as v1"),
            ("small", self.small.as_deref().map_or(has_defaults, is_non_blank), "a model name"),
            ("large", self.large.as_ref().is_none_or(is_valid_large_model), "a model name or false"),
            ("timeoutMs", self.timeout_ms.is_none_or(is_valid_timeout), TIMEOUT_RANGE),
            ("deadlineMs", self.deadline_ms.is_none_or(is_valid_timeout), TIMEOUT_RANGE),
            ("minConfidence", is_valid_ratio(self.min_confidence), RATIO_RANGE),
            ("noisyInputShare", is_valid_ratio(self.noisy_input_share), RATIO_RANGE),
            ("maxInFlight", self.max_in_flight > 0, COUNT_RANGE),
            ("maxCallsPerMinute", self.max_calls_per_minute > 0, COUNT_RANGE),
            ("callerShare", is_valid_ratio(self.caller_share), RATIO_RANGE),
            ("pauseAfterFailures", self.pause_after_failures > 0, COUNT_RANGE),
        ];
        match validations.into_iter().find(|(_, is_valid, _)| !is_valid) {
            Some((field, _, expected)) => Err(Error::InvalidConfig(format!("model.{field}: expected {expected}"))),
            None => Ok(()),
        }
    }
}

pub fn duration_from_ms(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}
