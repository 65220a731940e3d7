//! Questions. One that the request can answer gets a reply, and any other is passed. None executes anything.

use rustc_hash::FxHashSet;

use super::RuleInput;
use crate::{
    context::List,
    grammar::DialogueAct,
    parser::Reference,
    policy::{Outcome, Reply},
    protocol::PassReason,
    resolver::{Turn, find_items_with_letter, get_cued_lists, list_active_lists},
};

pub(super) fn handle_question<'s>(&RuleInput { turn, host, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let answer = match turn.utterance.act {
        act if !act.is_question() => return None,
        _ if !turn.utterance.is_covered() => None,
        DialogueAct::InList => answer_membership_question(turn).map(Outcome::from),
        _ => host.answer_question(turn),
    };
    Some(answer.unwrap_or_else(|| Outcome::pass(PassReason::Question)))
}

/// Answers "Is X in the list?" about the cued lists, the active lists, or else the chat's last list.
fn answer_membership_question<'s>(turn: &Turn<'s>) -> Option<Reply<'s>> {
    let get_active_lists = || Some(list_active_lists(turn)).filter(|lists| !lists.is_empty());
    let lists = get_cued_lists(turn)
        .or_else(get_active_lists)
        .unwrap_or_else(|| turn.context.chat_list().into_iter().collect());
    let mention = turn
        .utterance
        .single_mention()
        .filter(|_| !lists.is_empty() && !lists.iter().any(|list| list.rank.is_stale()))?;
    // A "no" must be certain. A description, a typo or an incomplete list each leaves a "yes" possible.
    let (mut items, is_absence_certain): (Vec<_>, _) = match mention.reference {
        Reference::Letter(letter) => {
            (lists.iter().flat_map(|list| find_items_with_letter(list, letter)).collect(), true)
        }
        Reference::Name(name, _) | Reference::Unknown(name) => {
            let searched_lists: FxHashSet<_> = lists.iter().copied().collect();
            let matches =
                name.matched_items().filter(|(item, _)| item.is_in_list_where(|list| searched_lists.contains(list)));
            let (best, mut matcher) = (matches.clone().map(|(_, quality)| quality).max(), name.create_fuzzy_matcher());
            let is_absent = best.is_none()
                && name.has_content_word()
                && !name.is_description()
                && !List::concat(&lists).iter().any(|item| matcher.match_label(item.label()).is_significant());
            (
                matches.filter(|(_, quality)| Some(*quality) == best).map(|(item, _)| item).collect(),
                is_absent && !name.is_budget_exhausted(),
            )
        }
        _ => return None,
    };
    items.dedup();
    items.truncate(turn.settings.max_candidates);
    if items.is_empty() {
        return (is_absence_certain && lists.iter().all(|list| list.is_complete()))
            .then_some(Reply::NotInList(mention.span));
    }
    Some(Reply::InList(items))
}
