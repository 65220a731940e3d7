//! Selects the model for a pick, applies its timeout, and escalates from the small model to the large one.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use super::{
    PickerContext,
    cache::{ModelResponse, ResponseCache},
    endpoint::{Endpoint, Environment},
    failure::{Failure, FailureCause},
    limits::{CallerId, ModelHealth},
    lock,
    network::ProviderClient,
    prompt::Prompt,
};

/// The small and large models of one endpoint, with their shared HTTP client and cache.
pub struct ModelCascade {
    small_model: Model,
    large_model: Option<Model>,
    client: ProviderClient,
    cache: ResponseCache,
    context: Arc<PickerContext>,
}

/// Quotas and outages are per model, so each has its own circuit breakers.
struct Model {
    name: String,
    health: Mutex<ModelHealth>,
}

impl ModelCascade {
    /// Fails with a message for the operator when `environment` has an invalid value or lacks a required key.
    pub fn new(context: Arc<PickerContext>, environment: &Environment) -> Result<Self, String> {
        let settings = &context.settings;
        let endpoint = Endpoint::resolve(settings, environment)?;
        let create_model = |name: &String| Model { name: name.clone(), health: Mutex::new(ModelHealth::new(settings)) };
        Ok(Self {
            small_model: create_model(&endpoint.small_model),
            large_model: endpoint.large_model.as_ref().map(create_model),
            client: ProviderClient::new(endpoint, environment)?,
            cache: ResponseCache::new(settings),
            context,
        })
    }

    /// Returns a response by `deadline`, from the cache or an identical in-flight pick where possible.
    pub async fn get_response(
        &self,
        prompt: &Prompt<'_>,
        caller: Option<CallerId>,
        deadline: Instant,
    ) -> Result<ModelResponse, Failure> {
        let mut is_cache_hit = true;
        let fetch_response = async {
            is_cache_hit = false;
            self.call_with_escalation(prompt, caller, deadline).await
        };
        let outcome = self.cache.get_or_fetch(prompt, fetch_response).await;
        if is_cache_hit {
            self.context.metrics.record_cache_hit();
        }
        outcome
    }

    async fn call_with_escalation(
        &self,
        prompt: &Prompt<'_>,
        caller: Option<CallerId>,
        deadline: Instant,
    ) -> Result<ModelResponse, Failure> {
        let settings = &self.context.settings;
        let prefers_large_model = prompt.is_long_or_noisy(settings.long_input_chars, settings.noisy_input_share);
        if let Some(large_model) = self.large_model.as_ref().filter(|_| prefers_large_model) {
            match self.call_model(large_model, prompt, caller, deadline).await {
                // An open circuit fails immediately, which leaves time to fall back to the small model.
                Err(Failure { cause: FailureCause::Paused, .. }) => {}
                outcome => return outcome,
            }
        }

        // A failure is not escalated: a second call would add latency, and load on a provider that may be degraded.
        let small_deadline = deadline.min(Instant::now() + settings.small_model_timeout());
        let small_response = self.call_model(&self.small_model, prompt, caller, small_deadline).await?;
        match &self.large_model {
            Some(large_model) if !prompt.is_valid_selection(&small_response.answer, settings.min_confidence) => {
                let large_outcome = self.call_model(large_model, prompt, caller, deadline).await;
                Ok(large_outcome.unwrap_or(ModelResponse { is_cacheable: false, ..small_response }))
            }
            _ => Ok(small_response),
        }
    }

    async fn call_model(
        &self,
        model: &Model,
        prompt: &Prompt<'_>,
        caller: Option<CallerId>,
        deadline: Instant,
    ) -> Result<ModelResponse, Failure> {
        let PickerContext { rate_limiter, metrics, warnings, .. } = &*self.context;
        let start_time = Instant::now();
        if start_time >= deadline {
            return Err(Failure::timed_out());
        }
        let acquire_permit = || rate_limiter.try_acquire(caller, start_time);
        let (call, _permit) = lock(&model.health).admit_call(caller, start_time, deadline, acquire_permit)?;

        let request = self.client.request_pick(&model.name, prompt);
        let outcome =
            tokio::time::timeout_at(deadline.into(), request).await.unwrap_or_else(|_| Err(Failure::timed_out()));

        let failure = outcome.as_ref().err();
        lock(&model.health).record_outcome(call, failure, Instant::now());
        metrics.record_call(&model.name, failure.map(|failure| failure.cause), start_time.elapsed());
        if let Some(failure) = failure {
            warnings.warn_once(failure);
        }
        outcome.map(|answer| ModelResponse { answer, model_name: model.name.clone(), is_cacheable: true })
    }
}
