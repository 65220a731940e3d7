//! The rules for a message that no exact rule has resolved: referents, and references in unparsed words.

use super::{
    RuleInput,
    cancellation::{get_recently_stopped_list, restore_list},
};
use crate::{
    blocker::{BlockerSet, Disposition, ExecutionBlocker::*, Risk},
    context::{Item, List},
    grammar::DialogueAct,
    parser::{Coverage, Reference, ScopeCue},
    policy::{Action, ClarificationKind, Clarifier, Outcome, OutcomeKind, Reply, SourceQuestion, Trigger},
    resolver::{CandidateSet, MatchMethod, Turn, find_misspelled_labels},
};

/// "Open it" and "do that again".
pub(super) fn handle_referent<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let utterance =
        Some(turn.utterance).filter(|utterance| utterance.is_self_contained() && utterance.scope_cue.is_none())?;
    let is_pronoun = match (utterance.single_mention()?.reference, utterance.act) {
        (Reference::Pronoun, DialogueAct::Open) => true,
        (Reference::Again, _) => false,
        _ => return None,
    };
    let referents: Vec<_> = turn.context.screen.referents.iter().map(Item::Referent).collect();
    Some(match (&*referents, get_recently_stopped_list(turn)) {
        ([], Some(list)) if is_pronoun => restore_list(list),
        ([], _) => Outcome::clarify(
            ClarificationKind::MissingObject { verb: utterance.verb?.span, is_opening: true },
            Vec::new(),
        ),
        _ if turn.has_topic_changed() => Outcome::from(Clarifier::from_matches(referents)).with_blockers(LateReference),
        (&[referent], _) if is_pronoun => Action::select(referent, MatchMethod::Referent)
            .execute_or_confirm(Trigger::Message(turn), BlockerSet::EMPTY),
        _ => OutcomeKind::CallModel { fallback: Clarifier::from_matches(referents.clone()), candidates: referents }
            .into(),
    })
}

/// Handles a message that refers to a list, but has unparsed words or only a fuzzy match.
pub(super) fn handle_unparsed_reference<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let utterance = Some(turn.utterance)
        .filter(|utterance| utterance.act.is_selection() || utterance.act == DialogueAct::Unparsed)?;
    if let Some(mention) = utterance
        .single_mention()
        .filter(|_| matches!(utterance.scope_cue, Some(ScopeCue::AllWidgets)) && utterance.is_covered())
        && !CandidateSet::has_significant_match_in(turn)
    {
        return Some(Reply::NoSuchPanel(mention.span).into());
    }
    if utterance.is_unresolved() && utterance.hard_blocker().is_some() {
        // The blocking word may belong to the label: "confirm delte".
        let misspelled = find_misspelled_labels(turn);
        match utterance.coverage {
            _ if !misspelled.is_empty() => {
                return Some(Outcome::from(Clarifier::from_matches(misspelled)).with_blockers(ApproximateMatch));
            }
            // An item that the same clause refuses, retracts, changes or asks about is not offered.
            Coverage::Blocked(Negation | Retraction | Change | Question, span)
                if !turn.parsed.names_item_in_other_clause(span) =>
            {
                return None;
            }
            Coverage::Blocked(OtherVerb, _) => return offer_named_option(turn),
            _ => {}
        }
    }
    let is_suggestion = utterance.act == DialogueAct::Propose;
    let set = CandidateSet::collect(turn)
        .filter(|set| (utterance.hard_blocker().is_none() && !is_suggestion) || set.has_significant_match())?;
    let candidates = set.list_top_candidates(turn.settings.max_candidates);
    let fallback = create_fallback(&set, &candidates);

    let mut blockers = set.blockers.with(utterance.blocker().unwrap_or(UnparsedWords));
    // A model selects one item, so it would drop the others of several that were named.
    let allows_multiple = candidates.iter().any(|item| item.is_in_list_where(List::allows_multiple));
    blockers.insert_if(allows_multiple && turn.lattice.list_significant_matches().next().is_some(), AmbiguousScope);
    blockers.insert_if(is_suggestion, Suggestion);
    blockers.insert_if(turn.parsed.has_negation(), Negation);
    let kind = match blockers.get_disposition(Risk::Select) {
        Disposition::CallModel => OutcomeKind::CallModel { candidates, fallback },
        _ => OutcomeKind::Clarify(fallback),
    };
    Some(Outcome { kind, blockers: blockers.filter_by_risk(Risk::Select) })
}

/// Offers the one option of the latest prompt that a request in other words names.
pub(super) fn offer_named_option<'s>(turn: &Turn<'s>) -> Option<Outcome<'s>> {
    let list = turn.immediate_list().filter(|list| list.prompt().is_some())?;
    let named = turn.lattice.list_significant_matches().filter_map(|found| found.item());
    let mut options: Vec<_> = named.filter(|item| item.is_in(list) && !item.is_destructive()).collect();
    options.dedup();
    (options.len() == 1 && !turn.parsed.has_negation())
        .then(|| Outcome::clarify(ClarificationKind::ConfirmItem, options).with_blockers(OtherVerb))
}

fn create_fallback<'s>(set: &CandidateSet<'s>, top_candidates: &[Item<'s>]) -> Clarifier<'s> {
    let best_matches = set.list_best_matches();
    if !best_matches.is_empty() {
        return match (Clarifier::from_matches(best_matches), set.position) {
            (Clarifier { kind: ClarificationKind::Source(_), items, .. }, Some(position))
                if items.iter().all(|item| position.is_position_of(*item)) =>
            {
                Clarifier::from_sources(SourceQuestion::Position(position), items)
            }
            (clarifier, _) => clarifier,
        };
    }
    match top_candidates
        .first()
        .and_then(|first| first.list())
        .filter(|list| top_candidates.iter().all(|item| item.is_in(list)))
    {
        Some(list) if set.len() == list.len() => Clarifier::from_list(list),
        Some(_) => Clarifier::from_matches(top_candidates.to_vec()),
        None => Clarifier::from_sources(SourceQuestion::Unspecified, top_candidates.to_vec()),
    }
}
