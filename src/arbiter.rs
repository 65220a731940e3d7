//! Binds the routing core to N-API. Every call is synchronous, because a turn takes less time than a thread switch.

use chat_arbiter_core::{self as core, Dependency, RouteStep, protocol::json};
use napi::bindgen_prelude::{Either, Function, Uint8ArraySlice};
use napi_derive::napi;
use tracing::{Dispatch, Level, dispatcher};

use crate::boundary::{Result, to_napi_error};

#[napi]
pub struct Arbiter {
    core: core::Arbiter,
    /// The subscriber that prints this router's `tracing` events, if the `log` setting is on.
    log: Option<Dispatch>,
}

/// The input that a turn needs before it can complete. Exactly one field is set.
#[napi(object)]
#[derive(Default)]
pub struct TurnDependency {
    pub pick: Option<String>,
    pub catalog: Option<String>,
    pub language: Option<String>,
}

#[napi]
impl Arbiter {
    #[napi(constructor, catch_unwind)]
    pub fn new(settings: String, min_confidence: f64, log: bool) -> Result<Self> {
        let core = json::parse_config(&settings).and_then(|settings| core::Arbiter::new(settings, min_confidence));
        let create_subscriber =
            || tracing_subscriber::fmt().with_max_level(Level::DEBUG).with_writer(std::io::stderr).finish().into();
        Ok(Self { core: core.map_err(to_napi_error)?, log: log.then(create_subscriber) })
    }

    /// `has_picker` is a function because it reads the environment, which takes a twentieth of a turn.
    #[napi(catch_unwind)]
    pub fn route(
        &self,
        body: Either<String, Uint8ArraySlice>,
        now_ms: f64,
        has_picker: Function<(), bool>,
        has_loader: bool,
        answers: Option<String>,
    ) -> Result<Either<String, TurnDependency>> {
        let body = match &body {
            Either::A(text) => text.as_bytes(),
            Either::B(bytes) => bytes,
        };
        let answers = answers.as_deref().map(|answers| json::parse_request(answers.as_bytes())).transpose();
        let answers = answers.map_err(to_napi_error)?.unwrap_or_default();
        let can_load = |dependency| match dependency {
            Dependency::Pick => has_picker.call(()).unwrap_or(false),
            Dependency::Catalog => has_loader,
        };
        let route = || self.core.route(body, now_ms, &answers, &can_load);
        let step = match &self.log {
            Some(log) => dispatcher::with_default(log, route),
            None => route(),
        };
        Ok(match step.map_err(to_napi_error)? {
            RouteStep::Done(result) => Either::A(result),
            RouteStep::NeedsPick(pick) => Either::B(TurnDependency { pick: Some(pick), ..TurnDependency::default() }),
            RouteStep::NeedsCatalog(catalog) => {
                Either::B(TurnDependency { catalog: Some(catalog), ..TurnDependency::default() })
            }
            RouteStep::NeedsLanguage(code) => {
                Either::B(TurnDependency { language: Some(code), ..TurnDependency::default() })
            }
        })
    }

    #[napi(catch_unwind)]
    pub fn add_language(&self, code: String, files: String) -> Result<()> {
        self.core.add_language(&code, &files).map_err(to_napi_error)
    }

    #[napi(catch_unwind)]
    pub fn find_missing_language(&self) -> Option<String> {
        self.core.find_missing_language().map(String::from)
    }

    #[napi(catch_unwind)]
    pub fn resolve_panel(&self, request: String) -> Result<String> {
        self.core.resolve_panel(request.as_bytes()).map_err(to_napi_error)
    }

    #[napi(catch_unwind)]
    pub fn describe_screen(&self, ui_context: String) -> Result<String> {
        self.core.describe_screen(ui_context.as_bytes()).map_err(to_napi_error)
    }
}

#[napi(catch_unwind)]
pub fn check_language(request: String) -> Result<String> {
    core::check_language(&request).map_err(to_napi_error)
}

#[napi(catch_unwind)]
pub fn should_apply_typo_fallback(request: String) -> Result<bool> {
    core::should_apply_typo_fallback(request.as_bytes()).map_err(to_napi_error)
}
