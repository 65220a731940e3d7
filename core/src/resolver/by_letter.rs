//! Resolves a single letter.

use super::{
    MatchMethod, Resolution, Turn,
    by_name::{resolve_matches, select_best_matches},
    scope::CuedLists,
};
use crate::{
    blocker::ExecutionBlocker,
    context::{Item, List, ListSource, Rank},
    entities::MatchQuality,
    text::{ListMarker, NormalizedText, parse_list_marker},
};

/// A longer last word, such as an address, does not end in a letter of its own.
const MAX_LAST_WORD_BYTES: usize = 16;
/// The work units for comparing a letter with one item.
const ITEM_UNITS: usize = 16;

pub(super) fn resolve_letter<'s>(turn: &Turn<'s>, cued_lists: CuedLists<'_, 's>, letter: char) -> Resolution<'s> {
    let item_count: usize = turn.context.lists.iter().map(List::len).sum();
    if !turn.lattice.tokens().allowance.try_spend(ITEM_UNITS * item_count) {
        return Resolution::none().with_blockers(ExecutionBlocker::BudgetExhausted);
    }
    let list_items = turn.context.lists.iter().flat_map(|list| find_items_with_letter(list, letter));
    let other_items = turn
        .offered_items
        .iter()
        .copied()
        .filter(|item| item.list().is_none() && ends_with_letter(item.label(), letter));
    let mut matches = list_items.chain(other_items).map(|item| (item, MatchQuality::Partial));
    let Some((_, items)) = select_best_matches(turn, cued_lists, &mut matches) else { return Resolution::none() };
    let resolution = resolve_matches(turn, cued_lists, items, MatchMethod::Letter);
    // A letter is as weak a reference as a position, so it does not reach an unfocused widget.
    let is_unfocused =
        |item| !turn.is_offered(item) && item.is_in_list_where(|list| list.rank == Rank::UnfocusedWidget);
    let is_blocked = cued_lists.is_none() && resolution.single_item().is_some_and(is_unfocused);
    resolution.with_blockers(is_blocked.then_some(ExecutionBlocker::UnfocusedList))
}

/// Returns the items of `list` that have `letter` as their badge, their marker or the last word of their label.
pub(crate) fn find_items_with_letter<'s>(list: &'s List, letter: char) -> Vec<Item<'s>> {
    // A widget may give every item the same badge, which then identifies the widget.
    let first_badge = list.get(0).and_then(Item::badge);
    let is_badge_shared = (list.len() > 1 || !list.is_chat()) && list.items().all(|item| item.badge() == first_badge);
    let has_letter = |item: &Item| {
        (!is_badge_shared && item.badge().is_some_and(|badge| !badge.contains(' ') && ends_with_letter(badge, letter)))
            || parse_list_marker(item.label()).is_some_and(|(marker, _)| marker == ListMarker::Letter(letter))
            || ends_with_letter(item.label(), letter)
    };
    let mut items: Vec<_> = list.items().filter(has_letter).collect();
    items.extend(get_item_by_alphabet(list, letter).filter(|item| !items.contains(item)));
    items
}

fn ends_with_letter(label: &str, letter: char) -> bool {
    let tail = label
        .char_indices()
        .nth_back(2 * MAX_LAST_WORD_BYTES)
        .and_then(|(start, _)| label.get(start..))
        .unwrap_or(label);
    let last_word = tail.split_whitespace().rfind(|word| word.contains(char::is_alphanumeric));
    last_word.is_some_and(|word| {
        word.len() <= MAX_LAST_WORD_BYTES && NormalizedText::new(word).get_trailing_letter() == Some(letter)
    })
}

/// Counts `letter` as a position, in a widget's list that displays letters and has sent none.
fn get_item_by_alphabet<'s>(list: &'s List, letter: char) -> Option<Item<'s>> {
    let ListSource::Widget { segment, items, .. } = list.source else { return None };
    let has_implicit_badges = segment.badges_enabled == Some(true) && items.iter().all(|item| item.badge.is_none());
    list.get(('a'..='z').position(|other| other == letter).filter(|_| has_implicit_badges)?)
}
