//! Decides which options are destructive, and when a clarification may show one. A click on one executes it with no further check.

use super::{ClarificationKind, Clarifier, Outcome, OutcomeKind, Reply};
use crate::{
    blocker::ExecutionBlocker,
    context::Rank,
    entities::has_removal_verb,
    grammar::{DialogueAct, Language},
    parser::ScopeCue,
    protocol::{ChatOption, HostEvent, PassReason},
    resolver::Turn,
};

/// Marks each option whose label removes something, unless the app has set `destructive`. One such option does not
/// make a menu modal.
pub(crate) fn infer_destructive_options(event: &mut HostEvent, language: &Language) {
    let HostEvent::OptionsShown { options, modal, multiple: None | Some(false), .. } = event else { return };
    modal.get_or_insert_with(|| options.iter().any(ChatOption::is_destructive));
    for option in options.iter_mut().filter(|option| option.destructive.is_none() && !option.is_destructive()) {
        option.destructive = has_removal_verb(&option.label, language).then_some(true);
    }
}

/// Removes the destructive options from a clarification that may not show them.
pub(crate) fn restrict_destructive_options<'s>(turn: &Turn<'s>, outcome: Outcome<'s>) -> Outcome<'s> {
    match outcome.kind {
        OutcomeKind::Clarify(clarifier)
            if clarifier.kind != ClarificationKind::ConfirmTargets
                && clarifier.items.iter().any(|item| item.is_destructive()) =>
        {
            let is_model_selection = outcome.blockers.contains(ExecutionBlocker::ModelSelection);
            restrict_clarifier(turn, clarifier, is_model_selection).with_blockers(outcome.blockers)
        }
        _ => outcome,
    }
}

fn restrict_clarifier<'s>(turn: &Turn<'s>, mut clarifier: Clarifier<'s>, is_model_selection: bool) -> Outcome<'s> {
    // "Open Garden" is a command, and no answer to an option that would delete or rename Garden.
    let opens_by_name = turn.utterance.opens_by_name();
    let is_confirmation = clarifier.kind == ClarificationKind::ConfirmItem;
    // An option that has executed or was declined is shown again only in a question about that option.
    let is_finished = turn
        .context
        .chat_list()
        .is_some_and(|list| matches!(list.rank, Rank::RecentlyAnswered | Rank::Answered | Rank::Stopped));
    let is_requested =
        matches!(turn.utterance.scope_cue, Some(ScopeCue::Chat)) || clarifier.kind == ClarificationKind::RestoreList;
    let may_show = turn.context.active_chat_list().is_some() || (is_requested && (!is_finished || is_confirmation));
    if may_show && !opens_by_name {
        let contradicts_removal =
            is_confirmation && clarifier.items.len() == 1 && !is_model_selection && may_request_retention(turn);
        return if contradicts_removal { Outcome::pass(PassReason::Unmatched) } else { clarifier.into() };
    }
    clarifier.items.retain(|item| !item.is_destructive());
    match (clarifier.items.is_empty(), opens_by_name) {
        (true, true) => Outcome::pass(PassReason::Command),
        (false, true) => Clarifier::from_matches(clarifier.items).into(),
        _ if is_finished && clarifier.items.iter().all(|item| item.is_chat_option()) => Reply::AlreadyAnswered.into(),
        (true, false) => Reply::ListClosed.into(),
        _ if matches!(clarifier.kind, ClarificationKind::Source(_)) => Clarifier::from_matches(clarifier.items).into(),
        // With an option removed, positions no longer match the list's.
        _ => Outcome::clarify(ClarificationKind::Remaining, clarifier.items),
    }
}

/// A user who praises an item, or says "keep" of it, must not be asked whether to destroy it.
fn may_request_retention(turn: &Turn) -> bool {
    let utterance = turn.utterance;
    let is_single_word = utterance.act == DialogueAct::Bare && utterance.span.len() == 1;
    let is_unparsed = !utterance.act.is_command()
        && !turn.parsed.clauses.first().is_some_and(|(act, _)| act.is_affirmation())
        && !utterance.act.is_affirmation()
        && (utterance.is_unresolved() || !utterance.is_covered());
    utterance.act == DialogueAct::Like || (is_unparsed && !is_single_word && turn.parsed.has_words_besides_label())
}
