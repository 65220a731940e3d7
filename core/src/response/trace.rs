//! Creates the trace events of a turn.

use crate::{
    blocker::ExecutionBlocker,
    context::List,
    grammar::DialogueAct,
    parser::{Reference, ScopeCue, Utterance},
    policy::{ClarificationKind, OutcomeKind, Reply},
    protocol::{ListTrace, PassReason, Source, TraceEvent},
    resolver::{MatchMethod, Turn},
    text::truncate_label,
};

/// Returns the events for the parse and the lists. `outcome` is the rules' outcome, before any model call.
pub(crate) fn trace_parse<'s>(turn: &Turn<'s>, outcome: &OutcomeKind<'s>) -> Vec<TraceEvent<'s>> {
    let (utterance, context, mut trace) = (turn.utterance, turn.context, Vec::with_capacity(4));
    trace.push(TraceEvent::SelectionInputClassified {
        selection_like: is_selection_like(utterance, outcome),
        act: get_act_code(utterance.act),
        pattern: utterance.pattern.filter(|_| utterance.act != DialogueAct::Bare || !utterance.is_unresolved()),
        veto: utterance.hard_blocker().map(ExecutionBlocker::to_code),
        verb: match utterance.act {
            DialogueAct::Open => Some("open"),
            DialogueAct::Choose | DialogueAct::Echo => Some("choose"),
            act => act.is_command().then_some("other"),
        },
        reference: get_reference_code(utterance).filter(|_| !utterance.act.is_question()),
        negated: utterance.has_exclusions() || utterance.blocker() == Some(ExecutionBlocker::Negation),
    });
    if !context.lists.is_empty() {
        let ui_snapshot_id = context.request.snapshot.as_ref().and_then(|snapshot| snapshot.ui_snapshot_id.as_deref());
        trace.push(TraceEvent::SelectionContextCandidatesBuilt {
            lists: context.lists.iter().map(trace_list).collect(),
            ui_snapshot_id,
        });
    }
    if let Some(cue) = utterance.scope_cue.filter(|_| !matches!(outcome, OutcomeKind::Pass(_))) {
        let source = if matches!(cue, ScopeCue::Chat) { Source::Chat } else { Source::Widget };
        trace.push(TraceEvent::SelectionScopeCueApplied { source });
    }
    if let OutcomeKind::CallModel { candidates, .. } = outcome {
        for kind in [Source::Chat, Source::Widget, Source::Referent] {
            let size = candidates.iter().filter(|item| item.source() == kind).count();
            trace.extend((size > 0).then_some(TraceEvent::GroundingSetBuilt { kind, size }));
        }
    }
    trace
}

/// Returns the event for the final `outcome`, if it has one.
pub(crate) fn trace_outcome<'s>(turn: &Turn<'s>, outcome: &OutcomeKind<'s>) -> Option<TraceEvent<'s>> {
    let is_command = turn.utterance.act == DialogueAct::Open || turn.utterance.act.is_command();
    let has_list_to_escape = !turn.context.lists.is_empty() || turn.open_clarification().is_some();
    let escape = (is_command && has_list_to_escape).then_some(TraceEvent::SelectionCommandEscape);
    match outcome {
        OutcomeKind::Execute(action) => match (action.first_item(), action.method) {
            (item, _) if item.as_panel().is_some() => escape,
            (_, MatchMethod::Model) => None,
            (item, method) => Some(TraceEvent::GroundingDeterministicSelect {
                candidate_id: item.trace_id(),
                resolved_by: method.code(),
            }),
        },
        OutcomeKind::ShowList(_)
        | OutcomeKind::Pass(PassReason::Command)
        | OutcomeKind::PassWithTarget(..)
        | OutcomeKind::PassCorrection(_)
        | OutcomeKind::PassIncompleteCommand { .. } => escape,
        OutcomeKind::Reply(Reply::ItemRemoved) => Some(TraceEvent::GroundingDeterministicSelectNoExecutable),
        OutcomeKind::Clarify(clarifier) => match clarifier.kind {
            ClarificationKind::MissingObject { .. } => Some(TraceEvent::GroundingMissingSlot),
            ClarificationKind::Source(_) if clarifier.items.iter().any(|item| item.is_chat_option()) => {
                Some(TraceEvent::SelectionGroundedSourceClarifier { pills: clarifier.items.len() })
            }
            ClarificationKind::Source(_) => {
                let lists = clarifier.items.chunk_by(|left, right| left.list() == right.list()).count();
                Some(TraceEvent::MultiListAmbiguityPromptShown { lists })
            }
            _ => None,
        },
        _ => None,
    }
}

fn trace_list<'s>(list: &List<'s>) -> ListTrace<'s> {
    ListTrace {
        widget_id: list.widget().map(|widget| truncate_label(&widget.widget_id)),
        standing: list.standing(),
        size: list.len(),
    }
}

fn is_selection_like(utterance: &Utterance, outcome: &OutcomeKind) -> bool {
    match outcome {
        _ if utterance.act.is_question() || utterance.act.is_cancellation() || utterance.act.is_command() => false,
        OutcomeKind::Execute(action) => action.first_item().as_panel().is_none(),
        OutcomeKind::ShowList(_) => false,
        OutcomeKind::CallModel { .. } | OutcomeKind::Clarify(_) => true,
        _ => get_reference_code(utterance) == Some("position"),
    }
}

fn get_act_code(act: DialogueAct) -> &'static str {
    use DialogueAct::*;
    match act {
        _ if act.is_question() => "question",
        _ if act.is_cancellation() => "stop",
        Open | Choose | Echo | Command | Declared | More => "request",
        Yes | Agree => "yes",
        No => "no",
        Return | Back | Repeat => "return",
        NotThat | OtherOne => "repair",
        _ => "statement",
    }
}

fn get_reference_code(utterance: &Utterance) -> Option<&'static str> {
    Some(match utterance.all_mentions().next()?.reference {
        _ if utterance.included_mentions.len() > 1 => "several",
        Reference::Position(_) => "position",
        Reference::Letter(_) => "letter",
        Reference::Name(..) => "name",
        Reference::Unknown(_) => return None,
        Reference::Pronoun | Reference::Again => "pronoun",
        Reference::All(_) | Reference::FirstFew(_) | Reference::LastFew(_) => "several",
    })
}
