//! Messages that name several items, or exclude some.

use std::slice;

use rustc_hash::FxHashSet;

use super::RuleInput;
use crate::{
    blocker::ExecutionBlocker,
    context::{Item, List},
    grammar::DialogueAct,
    parser::Mention,
    policy::{Action, ClarificationKind, Clarifier, Outcome, Purpose, Reply, Trigger},
    protocol::PassReason,
    resolver::{
        MatchMethod, Turn, find_similar_exclusions, list_possible_items, list_top_ranked_lists, resolve_mention,
        resolve_multiple,
    },
};

/// "First and third", "all but 2". A `multiple` list gets all of them. Any other list asks which comes first.
pub(super) fn handle_multiple_selection<'s>(
    RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>,
) -> Option<Outcome<'s>> {
    let utterance = Some(turn.utterance)
        .filter(|utterance| utterance.is_resolved_selection() && utterance.hard_blocker().is_none())?;
    let mentions = &utterance.included_mentions;
    let is_plural =
        (mentions.len() > 1 || mentions.iter().any(Mention::is_quantified)) && resolution.candidates.is_empty();
    let is_referenced = |list: &&List| {
        list_top_ranked_lists(turn).contains(list) || resolution.candidates.iter().any(|item| item.is_in(list))
    };
    if let Some(list) = turn.context.chat_list().filter(|list| list.allows_multiple()).filter(is_referenced) {
        if let Some(span) = utterance.unparsed_span().or(utterance.remainder()) {
            return Some(Outcome::clarify(ClarificationKind::UnclearPart(span), list.to_vec()));
        }
        if let Some(outcome) = is_plural.then(|| select_multiple(turn, list)).flatten() {
            return Some(outcome);
        }
    }
    let is_known = |mention| !list_possible_items(turn, slice::from_ref(mention)).is_empty();
    if !is_plural || !utterance.is_covered() || utterance.has_exclusions() || !mentions.iter().all(is_known) {
        return None;
    }
    let items = list_possible_items(turn, mentions);
    let kind = if items.len() == 1 { ClarificationKind::ConfirmItem } else { ClarificationKind::FirstOfSeveral };
    Some(Outcome::clarify(kind, items).with_blockers(ExecutionBlocker::MultipleMatches))
}

/// Returns `None` when the items belong to a list other than `list`.
fn select_multiple<'s>(turn: &Turn<'s>, list: &'s List<'s>) -> Option<Outcome<'s>> {
    let (utterance, resolution) = match resolve_multiple(turn) {
        Ok(resolution) => (turn.utterance, resolution),
        Err(part) => {
            return Some(
                Outcome::clarify(ClarificationKind::UnclearPart(part.span), list.to_vec()).with_blockers(part.blockers),
            );
        }
    };
    // "Everything is fine" praises the whole list, which is seldom a request for it.
    let is_subject = |mention: &Mention| mention.is_all() && mention.span.end < utterance.span.end;
    if utterance.act == DialogueAct::Propose
        || (utterance.act == DialogueAct::Like && utterance.included_mentions.iter().any(is_subject))
    {
        return Some(
            Outcome::from(Clarifier::confirm_targets(resolution.items, None))
                .with_blockers(ExecutionBlocker::Suggestion),
        );
    }
    let are_all_exact =
        resolution.methods.iter().all(|(method, _)| matches!(method, MatchMethod::Position | MatchMethod::Label))
            && !resolution.blockers.contains(ExecutionBlocker::InexactPosition);
    let method = if are_all_exact { resolution.methods.first()?.0 } else { MatchMethod::PartialLabel };
    let action = Action::new(resolution.items, method, Purpose::Select { remainder: None })
        .filter(|action| action.first_item().is_in(list))?;
    Some(action.execute_or_confirm(Trigger::Message(turn), resolution.blockers))
}

/// An excluded item never executes. If the message includes nothing else, the remaining items are offered.
pub(super) fn handle_exclusion<'s>(RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let utterance = Some(turn.utterance).filter(|utterance| utterance.has_exclusions())?;
    let mut excluded: FxHashSet<_> = list_possible_items(turn, &utterance.excluded_mentions).into_iter().collect();
    if utterance.excluded_mentions.iter().any(Mention::is_unknown) {
        excluded.extend(find_similar_exclusions(turn));
    }
    if resolution.certain_item().is_some_and(|item| !excluded.contains(&item))
        && utterance.is_covered()
        && !excluded.is_empty()
    {
        return None;
    }
    let included = list_possible_items(turn, &utterance.included_mentions);
    let is_relevant =
        excluded.iter().any(|item| item.is_chat_option()) || (!excluded.is_empty() && refers_to_widget(turn));
    if included.is_empty() && !is_relevant {
        return Some(Outcome::pass(PassReason::Unmatched));
    }
    let siblings = if excluded.iter().all(|item| turn.filtered_items.contains(item)) {
        turn.filtered_items.clone()
    } else {
        let lists = turn.context.lists.iter().filter(|list| list.items().any(|item| excluded.contains(&item)));
        lists.flat_map(List::items).collect()
    };
    let remove_excluded =
        |items: Vec<Item<'s>>| items.into_iter().filter(|item| !excluded.contains(item)).collect::<Vec<_>>();
    let remaining = [included, siblings].into_iter().map(remove_excluded).find(|items| !items.is_empty());
    Some(remaining.map_or(Reply::NothingLeft.into(), |items| Outcome::clarify(ClarificationKind::Remaining, items)))
}

/// The user was not asked to choose from a widget, so "I don't like the gym" does not exclude Gym Log.
fn refers_to_widget<'s>(turn: &Turn<'s>) -> bool {
    let is_exact =
        |mention: &Mention<'s>| mention.as_name().is_none() || resolve_mention(turn, mention).is_whole_label();
    let is_expected = turn.open_clarification().is_some()
        || turn.find_recent_selection().is_some()
        || turn.utterance.scope_cue.is_some();
    is_expected || (turn.utterance.is_covered() && turn.utterance.excluded_mentions.iter().all(is_exact))
}
