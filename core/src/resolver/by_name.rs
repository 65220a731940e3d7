//! Resolves a label, or some of its words.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{
    MatchMethod, Resolution, Turn,
    scope::{CuedLists, is_in_scope},
};
use crate::{
    blocker::ExecutionBlocker,
    context::{Item, List, Rank, deduplicate_items},
    entities::{MatchQuality, Name},
    grammar::DialogueAct,
    parser::NameForm,
};

pub(super) fn resolve_name<'s>(
    turn: &Turn<'s>,
    cued_lists: CuedLists<'_, 's>,
    name: Name<'s>,
    form: NameForm,
) -> Resolution<'s> {
    let Some((quality, mut items)) = select_best_matches(turn, cued_lists, &mut name.matched_items()) else {
        return Resolution::none();
    };
    if items.len() > 1 && quality.is_whole_label() {
        name.retain_literal_matches(&mut items);
    }
    let method = if quality.is_whole_label() { MatchMethod::Label } else { MatchMethod::PartialLabel };
    let mut resolution = resolve_matches(turn, cued_lists, items, method);
    if let Some(item) = resolution.single_item() {
        // The user was not asked to choose from a widget or an answered list, so praise for an item may be only praise.
        let is_prompted = cued_lists.is_some() || turn.is_offered(item) || item.is_in_list_where(List::is_active_chat);
        let is_specific = form != NameForm::Indefinite
            && quality.is_whole_label()
            && item.is_in_list_where(|list| list.rank.has_focus());
        resolution.blockers.insert_if(
            turn.utterance.act == DialogueAct::Like && !is_prompted && !is_specific,
            ExecutionBlocker::UnpromptedRemark,
        );
        resolution.blockers.insert_if(quality < MatchQuality::Partial, ExecutionBlocker::ApproximateMatch);
    }
    resolution
}

/// Returns the best of `matches` in the highest-priority lists that have any. The open clarification raises the
/// priority of its options and their lists.
pub(super) fn select_best_matches<'s>(
    turn: &Turn<'s>,
    cued_lists: CuedLists<'_, 's>,
    matches: &mut dyn Iterator<Item = (Item<'s>, MatchQuality)>,
) -> Option<(MatchQuality, Vec<Item<'s>>)> {
    let cued_lists: Option<FxHashSet<_>> = cued_lists.map(|lists| lists.iter().copied().collect());
    let get_order = |item: Item<'s>, quality: MatchQuality| match (item.list(), &cued_lists) {
        (list, Some(cued_lists)) => cued_lists.contains(list?).then_some(0),
        (Some(list), None) if !is_in_scope(turn, list) => None,
        _ if quality.is_whole_label() && turn.is_offered(item) => Some(0),
        (Some(list), None) if turn.is_offered_in(list) => Some(list.rank.priority().name_order.min(1)),
        (Some(list), None) => Some(list.rank.priority().name_order),
        (None, None) => turn.is_offered(item).then_some(1),
    };
    let (mut best, mut items) = (None, Vec::new());
    for (item, quality) in matches {
        let Some(order) = get_order(item, quality) else { continue };
        let key = Some((Reverse(order), quality));
        if key > best {
            best = key;
            items.clear();
        }
        items.extend((key == best).then_some(item));
    }
    Some((best?.1, items))
}

/// Creates the resolution of equally good matches, with the blocker of their list.
pub(super) fn resolve_matches<'s>(
    turn: &Turn<'s>,
    cued_lists: CuedLists<'_, 's>,
    mut items: Vec<Item<'s>>,
    method: MatchMethod,
) -> Resolution<'s> {
    if items.iter().any(|item| turn.is_offered(*item)) {
        items.retain(|item| turn.is_offered(*item));
    }
    let resolution = Resolution::new(deduplicate_items(items), method);
    let first_list = resolution.candidates.first().and_then(|item| item.list());
    if cued_lists.is_none() && first_list.is_some_and(|list| list.rank == Rank::Stopped) {
        return Resolution::unavailable(ExecutionBlocker::ClosedList);
    }
    // Naming an offered item accepts it, whatever its list's rank.
    let unoffered_item = resolution.single_item().filter(|item| !turn.is_offered(*item));
    resolution.with_blockers(unoffered_item.and_then(|item| item.list()?.get_name_blocker(cued_lists.is_some())))
}
