//! One turn: update the state, collect the context, parse, resolve, decide, and build the result.

use serde::Deserialize;

use super::{Arbiter, model, result_builder::ResultBuilder};
use crate::{
    context::TurnContext,
    dashboard,
    dialogue::{Click, DialogueState},
    entities::TokenLattice,
    grammar::{Language, parse_language_code},
    parser::ParsedMessage,
    policy::{self, Outcome, OutcomeKind, Tier},
    protocol::{Catalog, CatalogRequest, Error, Millis, PassReason, RoutingRequest, json, pick::PickReport},
    resolver::Turn,
    response::{trace_outcome, trace_parse},
};

/// Something that requires I/O, which the core requests from its caller.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dependency {
    /// A model's selection among candidates.
    Pick,
    /// The catalog, when the request has none.
    Catalog,
}

/// What the caller has loaded for a turn that it is repeating.
#[derive(Debug, Default, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct LoadedDependencies<'a> {
    /// For [`Dependency::Pick`].
    pub pick: Option<PickReport>,
    /// For [`Dependency::Catalog`].
    pub catalog: Option<Catalog<'a>>,
}

/// The result of a turn, or what it requires first.
#[derive(Debug, PartialEq, Eq)]
pub enum RouteStep {
    /// The JSON of a `RoutingResult`.
    Done(String),
    /// The JSON of a `PickRequest`. Route the same request again, with the picker's report.
    NeedsPick(String),
    /// The JSON of a `CatalogRequest`. Route the same request again, with the catalog.
    NeedsCatalog(String),
    /// A language code. Call [`Arbiter::add_language`], and route the same request again.
    NeedsLanguage(String),
}

impl Arbiter {
    /// Routes a `RoutingRequest`. `clock_ms` is the time if the request has none. `can_load` is called only when the
    /// turn has that dependency, and the turn proceeds without it if the result is false.
    ///
    /// Fails when the request or its state is malformed, or exceeds a limit.
    pub fn route(
        &self,
        body: &[u8],
        clock_ms: f64,
        loaded: &LoadedDependencies,
        can_load: &dyn Fn(Dependency) -> bool,
    ) -> Result<RouteStep, Error> {
        let mut request: RoutingRequest = json::parse_request(body)?;
        request.check_item_count(loaded.catalog.as_ref())?;
        if !self.settings.commands.is_empty() {
            request.check_id_sizes()?;
        }
        let invalid_locale = || Error::InvalidRequest("locale: expected a language such as `es` or `es-MX`".into());
        let code = request
            .locale
            .as_deref()
            .map(|locale| parse_language_code(locale).ok_or_else(invalid_locale))
            .transpose()?;
        let code = code.as_deref().unwrap_or(&self.default_language_code);
        let Some(language) = self.languages.get_language(code, &self.settings)? else {
            return Ok(RouteStep::NeedsLanguage(code.into()));
        };

        let captured_at = request.snapshot.as_ref().and_then(|snapshot| snapshot.captured_at_ms);
        let now = request.now_ms.or(captured_at).unwrap_or(clock_ms.into());
        let (mut state, mut click) = self.update_state(&mut request, &language, now);
        let input = request.input.as_deref().filter(|input| !input.trim().is_empty());
        let is_duplicate = input.and(request.message_id.as_deref()).is_some_and(|id| !state.register_message_id(id));
        if input.is_some() {
            state.discard_click(click.take());
        }

        let screen = dashboard::create_screen(&request, loaded.catalog.as_ref(), &self.settings, now);
        let context = TurnContext::new(&request, &state, screen, &self.settings, now);
        let builder = ResultBuilder::new(&context, &language.wording);
        Ok(RouteStep::Done(match input {
            Some(_) if is_duplicate => {
                builder.build_without_message(Tier::DUPLICATE, Outcome::pass(PassReason::Duplicate))
            }
            Some(input) if json::is_too_long(input) => {
                builder.build_for_message(None, Tier::TOO_LONG, Outcome::pass(PassReason::Unmatched), Vec::new())
            }
            Some(input) => return Ok(self.route_message(input, &language, &context, loaded.pick.as_ref(), can_load)),
            None => match dashboard::answer_notes_query(&context, &language.wording).filter(|_| click.is_none()) {
                Some(answer) => builder.build_notes_answer(answer),
                None => {
                    let (tier, outcome) = policy::decide_without_message(&context, &self.commands, &language, click);
                    builder.build_without_message(tier, outcome)
                }
            },
        }))
    }

    /// Takes the state and the events out of `request`, and returns the state at `now` with any click to decide.
    fn update_state<'a>(
        &self,
        request: &mut RoutingRequest<'a>,
        language: &Language,
        now: Millis,
    ) -> (DialogueState<'a>, Option<Click<'a>>) {
        let mut state = request.state.take().map(DialogueState::from).unwrap_or_default();
        let mut events = request.events.take().unwrap_or_default();
        for event in &mut events {
            dashboard::annotate_event(event);
            policy::infer_destructive_options(event, language);
        }
        state.remove_expired(now, &self.settings);
        let click = state.apply_events(events, now);
        state.remove_expired(now, &self.settings);
        (state, click)
    }

    fn route_message(
        &self,
        input: &str,
        language: &Language,
        context: &TurnContext,
        report: Option<&PickReport>,
        can_load: &dyn Fn(Dependency) -> bool,
    ) -> RouteStep {
        let lattice = TokenLattice::new(input, language, context, &self.commands);
        let parsed = ParsedMessage::new(&lattice);
        let turn = Turn::new(&parsed);
        let (tier, mut outcome) = policy::apply_rules(&turn, &self.dashboard);
        if let Some(part) = context.screen.missing_catalog_part.get().filter(|_| can_load(Dependency::Catalog)) {
            let entry_id = dashboard::get_entry_id(context.request).map(Into::into);
            return RouteStep::NeedsCatalog(json::to_json(&CatalogRequest { part, entry_id }));
        }

        let mut trace = trace_parse(&turn, &outcome.kind);
        if let OutcomeKind::CallModel { candidates, fallback } = &outcome.kind {
            let selected = match report {
                Some(report) => model::validate_report(&turn, candidates, report, self.min_confidence, &mut trace),
                None if can_load(Dependency::Pick) => {
                    return RouteStep::NeedsPick(json::to_json(&model::create_pick_request(&turn, input, candidates)));
                }
                None => None,
            };
            outcome = match selected {
                Some(item) => policy::apply_model_selection(&turn, item, fallback),
                None => outcome.skip_model(),
            };
        }
        let outcome = policy::restrict_destructive_options(&turn, outcome);
        trace.extend(trace_outcome(&turn, &outcome.kind));
        RouteStep::Done(ResultBuilder::new(context, &language.wording).build_for_message(
            Some(&turn),
            tier,
            outcome,
            trace,
        ))
    }
}
