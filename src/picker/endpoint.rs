//! Resolves the URL, API key and model names. Precedence: settings, then environment, then provider defaults.

use reqwest::Url;
use serde::Deserialize;

use super::{
    api_key::ApiKey,
    providers::Provider,
    settings::{LargeModelSetting, ModelSettings},
    url::{EXPECTED_URL_FORMAT, append_path, parse_base_url},
};

const DEFAULT_GOOGLE_URL: &str = "https://generativelanguage.googleapis.com";

/// The environment variables that affect a pick. JavaScript reads them, because Jest and worker threads have their own
/// copies of `process.env`.
#[derive(Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Environment {
    google_key: Option<String>,
    google_url: Option<String>,
    google_version: Option<String>,
    gemini_model: Option<String>,
    pub(super) http_proxy: Option<String>,
    pub(super) https_proxy: Option<String>,
    pub(super) no_proxy: Option<String>,
    pub(super) extra_certificates: Option<String>,
}

/// A provider's server, and the models to call on it.
pub struct Endpoint {
    pub provider: Provider,
    /// Includes the API version.
    pub url: Url,
    pub api_key: Option<ApiKey>,
    pub small_model: String,
    pub large_model: Option<String>,
}

impl Endpoint {
    /// `settings` is already validated, so an error is caused by `environment`, and its message names the variable.
    pub fn resolve(settings: &ModelSettings, environment: &Environment) -> Result<Self, String> {
        let provider = settings.provider;
        let google_defaults = provider.google_defaults();
        // Other providers get an empty environment, so that the Google API key is never sent to their servers.
        let empty_environment = Environment::default();
        let environment = if google_defaults.is_some() { environment } else { &empty_environment };

        let api_key = find_non_blank([&settings.api_key, &environment.google_key])
            .map(|key| {
                ApiKey::parse(key)
                    .ok_or(format!("GOOGLE_API_KEY or GEMINI_API_KEY must be {}.", ApiKey::EXPECTED_FORMAT))
            })
            .transpose()?;
        if api_key.is_none() && google_defaults.is_some() {
            return Err("There is no API key. Set model.apiKey, GOOGLE_API_KEY or GEMINI_API_KEY.".into());
        }

        let base_url =
            parse_base_url(find_non_blank([&settings.base_url, &environment.google_url]).unwrap_or(DEFAULT_GOOGLE_URL))
                .ok_or(format!("GOOGLE_GEMINI_BASE_URL must be {EXPECTED_URL_FORMAT}."))?;
        // `google_version` and `gemini_model` apply only to generateContent. Decisions has its own models and version.
        let gemini_environment = if provider == Provider::Gemini { environment } else { &empty_environment };
        let url = match &google_defaults {
            Some(defaults) => match find_non_blank([&settings.api_version, &gemini_environment.google_version]) {
                // Google's SDK accepts this alias.
                Some("beta") => append_path(&base_url, ["v1beta"]),
                version => append_path(&base_url, [version.unwrap_or(defaults.api_version)]),
            },
            None if base_url.path() == "/" => append_path(&base_url, ["v1"]),
            None => base_url,
        };

        let small_model = find_non_blank([&settings.small, &gemini_environment.gemini_model])
            .or(google_defaults.map(|defaults| defaults.small_model))
            .unwrap_or_default();
        let large_model = match &settings.large {
            Some(LargeModelSetting::Named(name)) => Some(name.trim()),
            Some(LargeModelSetting::Enabled(_)) => None,
            None => google_defaults.and_then(|defaults| defaults.large_model),
        };
        Ok(Self { provider, url, api_key, small_model: small_model.into(), large_model: large_model.map(Into::into) })
    }
}

/// Returns the first value that is not blank, trimmed.
fn find_non_blank(values: [&Option<String>; 2]) -> Option<&str> {
    values.into_iter().flatten().map(|value| value.trim()).find(|value| !value.is_empty())
}
