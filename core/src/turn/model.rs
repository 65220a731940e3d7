//! The two pure steps around a model call: creating its request, and validating its report.

use rustc_hash::FxHashSet;

use crate::{
    context::Item,
    protocol::{
        Source, TraceEvent,
        pick::{PickCandidate, PickReport, PickRequest},
    },
    resolver::Turn,
    response::OPEN_ACTION,
};

pub(super) fn create_pick_request<'s>(turn: &Turn<'s>, input: &'s str, candidates: &[Item<'s>]) -> PickRequest<'s> {
    let (last_selection, mut ids) = (turn.find_last_selection(), FxHashSet::default());
    let create_candidate = |&item: &Item<'s>| {
        // Ids may repeat across sources, and even within one.
        let mut id = item.id().to_owned();
        while !ids.insert(id.clone()) {
            id.push('+');
        }
        let (kind, action_hint) = match item.source() {
            Source::Chat => ("option", None),
            Source::Widget => ("widget_option", None),
            Source::Panel | Source::Referent => ("referent", Some(OPEN_ACTION.into())),
        };
        PickCandidate {
            id: id.into(),
            label: item.label().into(),
            sublabel: item.sublabel().map(Into::into),
            kind: Some(kind.into()),
            action_hint,
            source: item.list().map(|list| list.title.unwrap_or("chat").into()),
            position: item.index().map(|index| index + 1),
            last_picked: (last_selection == Some(item)).then_some(true),
        }
    };
    PickRequest { user_input: input.into(), candidates: candidates.iter().map(create_candidate).collect() }
}

/// Returns the candidate that `report` selects with at least `min_confidence`, and appends the call to `trace`.
pub(super) fn validate_report<'s>(
    turn: &Turn<'s>,
    candidates: &[Item<'s>],
    report: &'s PickReport,
    min_confidence: f64,
    trace: &mut Vec<TraceEvent<'s>>,
) -> Option<Item<'s>> {
    let has_source = |source| candidates.iter().any(|item| item.source() == source);
    let is_dual_source = has_source(Source::Chat) && has_source(Source::Widget);
    trace.extend(is_dual_source.then_some(TraceEvent::SelectionDualSourceLlmAttempt { candidates: candidates.len() }));
    let model = if let PickReport::Answered { model, .. } = report { model.as_deref() } else { None };
    trace.push(TraceEvent::GroundingLlmCalled { candidates: candidates.len(), model });

    let mut selected = None;
    trace.push(match report {
        PickReport::TimedOut => TraceEvent::GroundingLlmTimeout,
        PickReport::Failed { cause, .. } => TraceEvent::GroundingLlmError { cause },
        PickReport::Answered { answer, .. } => {
            let index = create_pick_request(turn, "", candidates).find_selected_index(answer, min_confidence);
            selected = index.and_then(|index| candidates.get(index).copied());
            let create_event = |item: Item<'s>| TraceEvent::GroundingLlmSelect {
                candidate_id: item.trace_id(),
                confidence: answer.confidence,
            };
            selected.map_or(TraceEvent::GroundingLlmNeedMoreInfo, create_event)
        }
    });
    if let Some(referent @ Item::Referent(_)) = selected {
        trace.push(TraceEvent::GroundingLlmReferentResolve { candidate_id: referent.trace_id() });
    }
    trace.extend(is_dual_source.then_some(TraceEvent::SelectionDualSourceLlmResult { selected: selected.is_some() }));
    selected
}
