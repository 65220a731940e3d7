//! The checks that every action proposed for a message passes through. Each reports one blocker.

mod consent;
mod model;
mod naming;
mod question;

use super::{Action, Purpose};
use crate::{
    blocker::{
        BlockerSet,
        ExecutionBlocker::{self, *},
        Risk,
    },
    grammar::DialogueAct,
    parser::OptionKind,
    protocol::{ClarifyReason, state::ListKey},
    resolver::{MatchMethod, Turn},
};

type Check = for<'s> fn(&Turn<'s>, &Action<'s>) -> bool;

/// The actions that a check applies to.
#[derive(Clone, Copy)]
enum Scope {
    Any,
    /// A selection of list items that the message itself identifies.
    Reference,
    /// A declared or passed command.
    Command,
    ModelPick,
    Destructive,
}

#[rustfmt::skip]
const CHECKS: &[(ExecutionBlocker, Scope, Check)] = &[
    (Suggestion,           Scope::Reference,   is_suggestion),
    (Continuation,         Scope::Reference,   continues_non_selection),
    (RemainderConflict,    Scope::Reference,   has_conflicting_remainder),
    (InactivePartialLabel, Scope::Reference,   opens_partial_label_of_inactive_list),
    (Hedge,                Scope::Command,     |turn, _| turn.utterance.is_hedged()),
    (PrecedesQuestion,     Scope::Any,         question::precedes_question),
    (VerbMismatch,         Scope::Reference,   question::disagrees_with_prompt_verb),
    (PositionInPrompt,     Scope::Reference,   question::counts_prompt_objects),
    (AnswersProse,         Scope::Reference,   question::answers_prose_question),
    (AnsweredList,         Scope::Reference,   question::reopens_confirmation),
    (Contentment,          Scope::Any,         question::is_contentment),
    (OppositeConsent,      Scope::Any,         question::approves_opposite),
    (Deferral,             Scope::Any,         question::defers_consequential_no),
    (AmbiguousNumbering,   Scope::Any,         question::counts_in_prose),
    (ReplacedList,         Scope::Any,         question::refers_to_replaced_list),
    (Vocative,             Scope::Reference,   naming::is_vocative),
    (CommonNoun,           Scope::Reference,   naming::is_common_noun),
    (OmittedQualifier,     Scope::Reference,   naming::omits_qualifier),
    (MultipleMatches,      Scope::Reference,   naming::is_truncated_label),
    (UnmatchedSign,        Scope::Any,         naming::has_unmatched_minus_sign),
    (AmbiguousScope,       Scope::Reference,   naming::starts_open_range),
    (ModelContradiction,   Scope::ModelPick,   model::contradicts_message),
    (NoExplicitConsent,    Scope::Destructive, consent::lacks_explicit_consent),
    (ConsentExpired,       Scope::Destructive, consent::has_consent_expired),
    (RepeatedRequest,      Scope::Destructive, consent::repeats_request),
    // Last, because a check that exhausts the budget may have missed its condition.
    (BudgetExhausted,      Scope::Any,         |turn, _| turn.lattice.tokens().allowance.is_exhausted()),
];

pub(super) fn run_checks<'s>(turn: &Turn<'s>, action: &Action<'s>) -> BlockerSet {
    let is_selection = matches!(action.purpose, Purpose::Select { .. });
    let is_reference = is_selection && action.method.is_reference() && action.first_item().list().is_some();
    let is_destructive = action.assess_risk() == Risk::Destructive;
    let is_in_scope = |scope| match scope {
        Scope::Any => true,
        Scope::Reference => is_reference,
        Scope::Command => !is_selection,
        Scope::ModelPick => action.method == MatchMethod::Model,
        Scope::Destructive => is_destructive,
    };
    let failed = CHECKS.iter().filter(|(_, scope, check)| is_in_scope(*scope) && check(turn, action));
    failed.fold(BlockerSet::EMPTY, |blockers, (blocker, ..)| blockers.with(*blocker))
}

/// The message proposes the item: "how about the second?"
fn is_suggestion(turn: &Turn, _: &Action) -> bool {
    turn.utterance.act == DialogueAct::Propose
}

/// "And the second" and "sorry, the third" continue the previous message, which may have asked about an item or refused one.
fn continues_non_selection(turn: &Turn, action: &Action) -> bool {
    let follows_offer = turn
        .immediate_reason()
        .is_some_and(|reason| reason == ClarifyReason::WhichInstead || turn.offered_items.len() == 1);
    let follows_pass = matches!(turn.state.salient_list(), Some(ListKey::Unknown | ListKey::External));
    let corrects_pass = turn.utterance.is_correction()
        && follows_pass
        && turn.state.is_salient_list_immediate()
        && action.first_item().is_in_list_where(|list| list.rank.is_active());
    turn.utterance.act == DialogueAct::Bare
        && (corrects_pass || (turn.utterance.is_continuation() && (follows_offer || follows_pass)))
}

/// A remainder is accepted only in answer to a focused list, and only if it does not qualify the item.
fn has_conflicting_remainder<'s>(turn: &Turn<'s>, action: &Action<'s>) -> bool {
    let (Some(remainder), item) = (turn.utterance.remainder(), action.first_item()) else { return false };
    let has_focus = turn.utterance.scope_cue.is_some()
        || turn.is_offered(item)
        || item.is_in_list_where(|list| list.rank.has_focus());
    !has_focus
        || item.is_in_list_where(|list| list.allows_multiple())
        // "Yes, next month" is no yes to what was asked.
        || turn.question.find_options(OptionKind::Yes).contains(&item)
        || turn.parsed.remainder_conflicts_with(remainder, item)
}

/// "Open X" is the app's command rather than part of a label in an inactive chat list.
fn opens_partial_label_of_inactive_list(turn: &Turn, action: &Action) -> bool {
    let is_inactive = |list: &crate::context::List| {
        list.is_chat() && !list.rank.is_active() && (list.rank.executes_names() || turn.is_offered_in(list))
    };
    action.method == MatchMethod::PartialLabel
        && turn.utterance.opens_by_name()
        && turn.utterance.scope_cue.is_none()
        && action.first_item().is_in_list_where(is_inactive)
}
