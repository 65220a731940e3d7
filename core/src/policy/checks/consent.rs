//! The conditions for consent to a destructive action.

use crate::{
    context::Item,
    grammar::{BuiltinRule, DialogueAct, Span},
    parser::{Mention, Reference},
    policy::{Action, Purpose},
    protocol::{ClarifyReason, state::Age},
    resolver::{MatchMethod, Turn},
};

/// Consent is a yes or a bare reference, with courtesy at most, to a question that named the action.
pub(super) fn lacks_explicit_consent<'s>(turn: &Turn<'s>, action: &Action<'s>) -> bool {
    match (action.method, action.purpose) {
        (MatchMethod::Confirmation, _) => turn.utterance.act == DialogueAct::Agree || !turn.utterance.is_unqualified(),
        (method, Purpose::Select { .. }) => {
            let has_consent =
                |item| is_explicit_reference(turn, item, method) && is_named_by_question(turn, item, method);
            !action.items().filter(|item| item.is_destructive()).all(has_consent)
        }
        _ => true,
    }
}

/// Consent must be the first message after the question, and must arrive within the consent period.
pub(super) fn has_consent_expired(turn: &Turn, action: &Action) -> bool {
    let answers_question =
        action.method == MatchMethod::Confirmation || matches!(action.purpose, Purpose::Select { .. });
    let clarification_age = turn.open_clarification().map(|clarification| clarification.age);
    let age = clarification_age.or(turn.state.chat_list.as_ref().map(|list| list.age));
    answers_question && !age.is_some_and(|age: Age| age.turns == 0 && age.is_within_consent_period(turn.context.now))
}

pub(super) fn repeats_request(turn: &Turn, _: &Action) -> bool {
    turn.state.request_hash == Some(turn.lattice.message.compute_hash())
}

fn is_explicit_reference<'s>(turn: &Turn<'s>, item: Item<'s>, method: MatchMethod) -> bool {
    let utterance = turn.utterance;
    let is_bare_reference = matches!(utterance.act, DialogueAct::Bare | DialogueAct::Echo)
        && utterance.is_unqualified()
        && !utterance.has_exclusions();
    let has_other_words = |mention: &Mention| {
        let is_other = |name: Span, index| {
            !name.contains(index) && !turn.lattice.tokens().is_in_class(index, BuiltinRule::Article)
        };
        matches!(mention.reference, Reference::Name(name, _) if mention.span.range().any(|index| is_other(name.span, index)))
    };
    match method {
        MatchMethod::ExplicitYes => true,
        // "Delete one" is not the bare label Delete.
        MatchMethod::Label => is_bare_reference && !utterance.included_mentions.iter().any(has_other_words),
        // A position at a lone option counts something else. When another item is the only one offered, "1" may mean it.
        MatchMethod::Position => {
            is_bare_reference
                && item.is_in_list_where(|list| list.len() > 1)
                && utterance.flags.is_empty()
                && !matches!(*turn.offered_items, [offered] if offered != item)
        }
        _ => false,
    }
}

/// Whether the latest question showed `item`. A yes answers only a question about that item alone.
fn is_named_by_question<'s>(turn: &Turn<'s>, item: Item<'s>, method: MatchMethod) -> bool {
    let Some(list) = turn.context.active_chat_list().and_then(|list| list.as_chat()) else { return false };
    let Some(clarification) = turn.open_clarification() else { return list.origin.is_none() };
    turn.is_offered(item)
        && match clarification.reason {
            ClarifyReason::ConfirmItem => clarification.options.len() == 1,
            ClarifyReason::WhichItem => method != MatchMethod::ExplicitYes,
            _ => false,
        }
}
