//! Sends pick requests to a provider over pooled connections.

use std::{collections::HashMap, error::Error, iter, sync::Mutex, time::Duration};

use chat_arbiter_core::protocol::{json::truncate_with_ellipsis, pick::PickAnswer};
use reqwest::{
    Response,
    header::{CONTENT_TYPE, HeaderMap, HeaderValue},
    redirect,
};
use serde_json::Value;

use super::{proxy::select_proxy, tls::build_tls_config};
use crate::picker::{
    endpoint::{Endpoint, Environment},
    failure::{Failure, FailureCause},
    lock,
    prompt::Prompt,
    providers::{Dialect, parse_error_response},
};

/// An answer is under 1 KiB, and a thought signature may add a few more.
const MAX_RESPONSE_BYTES: usize = 256 * 1024;
const MAX_DETAIL_CHARS: usize = 300;
/// All calls share one HTTP/2 connection. Without keep-alive pings, a half-open connection would time them all out.
const PING_INTERVAL: Duration = Duration::from_secs(15);
const PING_TIMEOUT: Duration = Duration::from_secs(5);

/// The HTTP client for one endpoint.
pub struct ProviderClient {
    endpoint: Endpoint,
    http_client: reqwest::Client,
    /// The request dialect detected for each model name.
    dialects: Mutex<HashMap<String, Dialect>>,
}

impl ProviderClient {
    pub fn new(endpoint: Endpoint, environment: &Environment) -> Result<Self, String> {
        let tls_config_result = build_tls_config(environment.extra_certificates.as_deref());
        let mut builder = reqwest::Client::builder()
            .tls_backend_preconfigured(
                tls_config_result.map_err(|error| format!("TLS initialization failed: {error}."))?,
            )
            .user_agent(concat!("chat-arbiter/", env!("CARGO_PKG_VERSION")))
            .default_headers(build_default_headers(&endpoint)?)
            // Following a redirect would send the API key and the user's message to a server that was not configured.
            .redirect(redirect::Policy::none())
            .http2_keep_alive_interval(PING_INTERVAL)
            .http2_keep_alive_timeout(PING_TIMEOUT)
            .no_proxy();
        if let Some(proxy) = select_proxy(&endpoint.url, environment)? {
            builder = builder.proxy(proxy);
        }
        let http_client = builder.build().map_err(|error| format!("HTTP client initialization failed: {error}."))?;
        Ok(Self { endpoint, http_client, dialects: Mutex::default() })
    }

    /// Calls `model`. It applies no timeout: dropping the future cancels the call.
    pub async fn request_pick(&self, model: &str, prompt: &Prompt<'_>) -> Result<PickAnswer, Failure> {
        self.send_with_dialect_fallback(model, prompt).await.map_err(|failure| self.redact_api_key(failure))
    }

    async fn send_with_dialect_fallback(&self, model: &str, prompt: &Prompt<'_>) -> Result<PickAnswer, Failure> {
        let Endpoint { provider, url, .. } = &self.endpoint;
        let mut dialect = lock(&self.dialects).get(model).copied().unwrap_or_default();
        loop {
            let (url, request_body) = provider.build_request(url, model, dialect, prompt);
            let mut response = self.http_client.post(url).body(request_body.to_string()).send().await?;
            let response_body = read_json_body(&mut response).await;
            if response.status().is_success() {
                return provider.parse_response(&response_body?);
            }
            let response_body = response_body.unwrap_or_default();
            let to_failure = || parse_error_response(model, response.status(), response.headers(), &response_body);
            dialect = dialect.select_fallback(&response_body).ok_or_else(to_failure)?;
            lock(&self.dialects).insert(model.into(), dialect);
        }
    }

    /// A server may echo the API key in `detail`. Redaction precedes truncation, so that no prefix of the key remains.
    fn redact_api_key(&self, failure: Failure) -> Failure {
        let detail = failure.detail.map(|detail| match &self.endpoint.api_key {
            Some(key) => detail.replace(key.expose_secret(), "[key]"),
            None => detail,
        });
        Failure { detail: detail.map(|detail| truncate_with_ellipsis(&detail, MAX_DETAIL_CHARS).into()), ..failure }
    }
}

async fn read_json_body(response: &mut Response) -> Result<Value, Failure> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > MAX_RESPONSE_BYTES {
            return Err(Failure::new(FailureCause::Malformed, "The model's response exceeds 256 KiB."));
        }
        body.extend_from_slice(&chunk);
    }
    serde_json::from_slice(&body).map_err(|_| Failure::malformed())
}

fn build_default_headers(endpoint: &Endpoint) -> Result<HeaderMap, String> {
    let mut headers = HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static("application/json"))]);
    if let Some(key) = &endpoint.api_key {
        let (name, value) = endpoint.provider.build_auth_header(key.expose_secret());
        let mut value = HeaderValue::try_from(value).map_err(|_| "The API key is not a valid HTTP header value.")?;
        value.set_sensitive(true);
        headers.insert(name, value);
    }
    Ok(headers)
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let failure = if error.is_connect() {
            Self::new(
                FailureCause::Unreachable,
                "The provider cannot be reached. Check the base URL, proxy and certificates.",
            )
        } else {
            Self::new(FailureCause::ConnectionLost, "The connection to the provider was lost.")
        };
        let root_cause = iter::successors(error.source(), |&cause| cause.source()).last();
        Self { detail: root_cause.map(ToString::to_string), ..failure }
    }
}
