//! Coalesces identical in-flight picks into one call, and caches the response for `cache_ttl_ms`.

use std::sync::Arc;

use chat_arbiter_core::protocol::pick::PickAnswer;
use moka::{future::Cache, policy::EvictionPolicy};
use ring::digest::{SHA256, digest};

use super::{
    failure::Failure,
    prompt::Prompt,
    settings::{ModelSettings, duration_from_ms},
};

/// A model's answer. It holds a candidate alias and no app id, so it is valid for any request with the same prompt.
#[derive(Clone)]
pub struct ModelResponse {
    pub answer: PickAnswer,
    pub model_name: String,
    /// False when escalation to the large model failed, so that the next identical pick retries it.
    pub is_cacheable: bool,
}

/// Keyed by the prompt's SHA-256 digest, so that entries are small and hold no user text.
pub struct ResponseCache(Cache<Vec<u8>, ModelResponse>);

impl ResponseCache {
    pub fn new(settings: &ModelSettings) -> Self {
        let builder = Cache::builder()
            .max_capacity(settings.cache_size.into())
            .time_to_live(duration_from_ms(settings.cache_ttl_ms))
            .eviction_policy(EvictionPolicy::lru());
        Self(builder.build())
    }

    /// Returns the outcome of a cached or in-flight pick with the same `prompt`, or else awaits `fetch_response`.
    /// Stores only a response that `is_cacheable`.
    pub async fn get_or_fetch(
        &self,
        prompt: &Prompt<'_>,
        fetch_response: impl Future<Output = Result<ModelResponse, Failure>>,
    ) -> Result<ModelResponse, Failure> {
        let key = digest(&SHA256, prompt.input_json.as_bytes()).as_ref().to_vec();
        // moka passes an `Err` to every waiter without storing it, so an uncacheable outcome is wrapped in one.
        let load_entry = async {
            match fetch_response.await {
                Ok(response) if response.is_cacheable => Ok(response),
                uncacheable => Err(uncacheable),
            }
        };
        self.0.try_get_with(key, load_entry).await.or_else(Arc::unwrap_or_clone)
    }
}
