//! Resolves a position.

use super::{
    MatchMethod, Resolution, Turn,
    position_labels::{find_value_ambiguities, resolve_against_labels, resolve_spatial_word},
    scope::{CuedLists, filter_lists, is_in_scope, select_top_ranked_lists},
};
use crate::{
    blocker::{
        BlockerSet,
        ExecutionBlocker::{self, *},
    },
    context::{Item, List, Rank, deduplicate_items},
    parser::{Position, PositionReference},
    protocol::{ClarifyReason, state::ListKey},
};

pub(super) fn resolve_position<'s>(
    turn: &Turn<'s>,
    cued_lists: CuedLists<'_, 's>,
    reference: &PositionReference<'s>,
) -> Resolution<'s> {
    let resolution = match (reference.position, cued_lists) {
        (Position::Next | Position::Previous, _) => resolve_relative_position(turn, cued_lists, reference),
        (Position::Former | Position::Latter, None) => resolve_former_or_latter(turn, reference.position),
        (_, Some(lists)) => match resolve_in_lists(lists, reference) {
            resolution if lists.iter().any(|list| list.rank.is_stale()) => resolution.with_blockers(StaleList),
            resolution if resolution.is_none() => report_out_of_range(lists),
            resolution => resolution,
        },
        (_, None) => resolve_correction(turn, reference.position)
            .or_else(|| resolve_offered_label(turn, reference))
            .or_else(|| resolve_single_offer(turn, reference.position))
            .unwrap_or_else(|| resolve_by_priority(turn, reference)),
    };
    let item =
        resolution.get_certain_by(MatchMethod::Position).filter(|_| !resolution.blockers.contains(InexactPosition));
    let ambiguities = item.and_then(|item| Some(find_value_ambiguities(turn, reference, item, item.list()?)));
    resolution.with_blockers(ambiguities.unwrap_or_default())
}

fn create_blocked(item: Item, blocker: ExecutionBlocker) -> Resolution {
    Resolution::single(item, MatchMethod::Position).with_blockers(blocker)
}

/// Resolves the position in the highest-priority lists.
fn resolve_by_priority<'s>(turn: &Turn<'s>, reference: &PositionReference<'s>) -> Resolution<'s> {
    let is_eligible = |list: &List| is_in_scope(turn, list) && reference.noun.is_none_or(|noun| noun.is_noun_for(list));
    let lists = select_top_ranked_lists(turn, &is_eligible);
    let Some(rank) = lists.first().map(|list| list.rank) else { return Resolution::none() };
    if let Some(resolution) = resolve_in_filtered(turn, &lists, reference) {
        return resolution;
    }
    if rank == Rank::Stopped {
        return Resolution::unavailable(ClosedList);
    }
    let (resolution, list_blocker) = (resolve_in_lists(&lists, reference), rank.priority().position_blocker);
    let is_label = resolution.get_certain_by(MatchMethod::Label).is_some() && list_blocker.is_none();
    // The position probably refers to a list that only the app can see.
    if !is_label
        && turn.state.salient_list() == Some(&ListKey::External)
        && !lists.iter().any(|list| list.is_active_chat())
    {
        return Resolution::none();
    }
    if list_blocker.is_some() || !resolution.is_none() {
        return resolution.with_blockers(list_blocker);
    }
    let widget_lists =
        filter_lists(turn, &|list| rank == Rank::Focused && list.rank == Rank::VisibleWidget && is_eligible(list));
    match resolve_in_lists(&widget_lists, reference).certain_item() {
        Some(item) => create_blocked(item, UnfocusedList),
        None => report_out_of_range(&lists),
    }
}

fn report_out_of_range<'s>(lists: &[&'s List<'s>]) -> Resolution<'s> {
    let longest = lists.iter().max_by_key(|list| (list.len(), list.is_chat()));
    longest.map_or_else(Resolution::none, |list| Resolution::out_of_range(list.to_vec()))
}

fn resolve_in_lists<'s>(lists: &[&'s List<'s>], reference: &PositionReference<'s>) -> Resolution<'s> {
    let (mut items, mut blockers, position) = (Vec::new(), BlockerSet::EMPTY, reference.position);
    for list in lists {
        let counted = list.get_at(position.to_index(list.len()));
        match (position, list.parse_displayed_numbers()) {
            // A list's displayed numbers are its positions, although "the second" may still count from its top.
            (Position::Nth(number), Some(numbers)) => {
                let numbered = list.get_at(numbers.iter().position(|displayed| *displayed == number));
                blockers
                    .insert_if(numbered.is_none() && !reference.is_ordinal && counted.is_some(), AmbiguousNumbering);
                items
                    .extend(numbered.into_iter().chain(counted.filter(|_| reference.is_ordinal || numbered.is_none())));
            }
            (Position::Middle, _) if list.len().is_multiple_of(2) => {
                items.extend(list.items().skip(list.len() / 2 - 1).take(2))
            }
            _ => items.extend(counted),
        }
        // The end of a partly sent list may not be the end that the user sees.
        blockers.insert_if(!matches!(position, Position::Nth(_)) && !list.is_complete(), IncompleteList);
    }
    let (items, searched) = (deduplicate_items(items), List::concat(lists));
    resolve_spatial_word(&items, &searched, reference)
        .unwrap_or_else(|| resolve_against_labels(items, &searched, reference))
        .with_blockers(blockers)
}

/// Resolves a number or an ordinal that is the whole label of an offered item.
fn resolve_offered_label<'s>(turn: &Turn<'s>, reference: &PositionReference<'s>) -> Option<Resolution<'s>> {
    let resolution = resolve_against_labels(Vec::new(), &turn.offered_items, reference);
    resolution.get_certain_by(MatchMethod::Label).and(Some(resolution))
}

/// Resolves "1" after a clarification with one option, unless that option is destructive.
fn resolve_single_offer<'s>(turn: &Turn<'s>, position: Position) -> Option<Resolution<'s>> {
    let clarification =
        turn.open_clarification().filter(|clarification| clarification.reason == ClarifyReason::ConfirmItem)?;
    let &[item] = turn.offered_items.as_slice() else { return None };
    let is_offer = position == Position::Nth(1)
        && clarification.options.len() == 1
        && !item.is_destructive()
        && !turn.utterance.is_correction();
    // Other positions still count in the chat's list, so this one may too.
    let first = item.list().filter(|list| list.is_active_chat()).and_then(|list| list.get(0));
    if let Some(first) = first.filter(|first| is_offer && *first != item && !turn.utterance.act.is_command()) {
        return Some(Resolution::new(vec![first, item], MatchMethod::PartialLabel).with_blockers(AmbiguousNumbering));
    }
    // "Delete the first" does not answer the offer, and may refer to the whole list.
    is_offer.then(|| {
        create_blocked(item, if turn.utterance.act.is_command() { AmbiguousNumbering } else { InexactPosition })
    })
}

/// Resolves a position after a clarification that showed part of a list. Returns `None` if another list has priority.
fn resolve_in_filtered<'s>(
    turn: &Turn<'s>,
    lists: &[&'s List<'s>],
    reference: &PositionReference<'s>,
) -> Option<Resolution<'s>> {
    let (filtered, items, position) = (turn.state.filtered.as_ref()?, &turn.filtered_items, reference.position);
    let owns_positions = filtered.owns_positions && filtered.age.is_recent(turn.settings);
    let has_filtered_item = |list: &&List| items.iter().any(|item| item.is_in(list));
    let is_open = turn.open_clarification().is_some_and(|clarification| clarification.options == filtered.options);
    if !(owns_positions || is_open || lists.iter().any(has_filtered_item)) {
        return None;
    }
    // A list's displayed numbers stay the same in every clarification.
    let numbered_list = items.first().and_then(|first| first.list()).filter(|list| {
        !reference.is_ordinal && items.iter().all(|item| item.is_in(list)) && list.parse_displayed_numbers().is_some()
    });
    if let Some(list) = numbered_list.filter(|_| is_open) {
        let resolution = resolve_in_lists(&[list], reference);
        if resolution.single_item().is_some() {
            let is_offered = resolution.candidates.iter().all(|item| items.contains(item));
            return Some(resolution.with_blockers((!is_offered).then_some(AmbiguousNumbering)));
        }
    }
    let or_out_of_range = |resolution: Resolution<'s>| {
        if resolution.is_none() { Resolution::out_of_range(items.clone()) } else { resolution }
    };
    let item = match position.select_from(&filtered.options).map(|key| turn.context.find_item(key)) {
        Some(None) => return Some(Resolution::unavailable(ItemRemoved)),
        item => item.flatten(),
    };
    if owns_positions {
        if let Some(list) = get_truncated_list(turn).filter(|_| is_open) {
            return Some(or_out_of_range(resolve_in_lists(&[list], reference)));
        }
        let resolution = resolve_against_labels(item.into_iter().collect(), items, reference);
        let is_stale =
            !is_open && resolution.single_item().is_some_and(|item| item.is_in_list_where(|list| list.rank.is_stale()));
        let is_removed = resolution.is_none() && items.is_empty();
        return Some(if is_removed {
            Resolution::unavailable(ItemRemoved)
        } else {
            or_out_of_range(resolution.with_blockers(is_stale.then_some(StaleList)))
        });
    }
    let find_in_list =
        || lists.iter().copied().filter(has_filtered_item).find_map(|list| list.get_at(position.to_index(list.len())));
    if let Some(item) = item.or_else(find_in_list) {
        return Some(create_blocked(item, AmbiguousNumbering));
    }
    let resolution = resolve_against_labels(Vec::new(), items, reference);
    let blocker = resolution
        .single_item()
        .and_then(|item| item.list().map_or(Some(AmbiguousNumbering), |list| list.rank.priority().name_blocker));
    Some(or_out_of_range(resolution.with_blockers(blocker)))
}

/// Returns the list that the filtered candidates are the first `maxCandidates` items of, if they are.
pub(super) fn get_truncated_list<'s>(turn: &Turn<'s>) -> Option<&'s List<'s>> {
    turn.state.filtered.as_ref().filter(|filtered| filtered.is_truncated_list).and(turn.filtered_items.first()?.list())
}

/// "No, the third" refers to what the last selection was made from, which may no longer have the highest priority.
fn resolve_correction<'s>(turn: &Turn<'s>, position: Position) -> Option<Resolution<'s>> {
    let selected = (turn.utterance.is_correction() && turn.open_clarification().is_none())
        .then(|| turn.find_recent_selection())??;
    let (candidates, list) =
        (turn.context.find_items(&turn.state.last_selection.as_ref()?.candidates), selected.list()?);
    if candidates.is_empty() && list.rank.has_focus() {
        return None;
    }
    let item = position.select_from(&candidates).copied().or_else(|| list.get_at(position.to_index(list.len())))?;
    let list_blocker = list.rank.priority().position_blocker.filter(|_| candidates.is_empty());
    Some(create_blocked(item, list_blocker.unwrap_or(AmbiguousNumbering)))
}

/// "The former" and "the latter" require exactly two items in the latest question.
fn resolve_former_or_latter<'s>(turn: &Turn<'s>, position: Position) -> Resolution<'s> {
    let create_ambiguous = |items| Resolution::new(items, MatchMethod::Answer).with_blockers(MultipleMatches);
    if let Some(clarification) = turn.open_clarification().filter(|clarification| !clarification.options.is_empty()) {
        return match position.select_from(&clarification.options).map(|key| turn.context.find_item(key)) {
            Some(Some(item)) => Resolution::single(item, MatchMethod::Answer),
            None if !turn.offered_items.is_empty() => create_ambiguous(turn.offered_items.clone()),
            _ => Resolution::unavailable(ItemRemoved),
        };
    }
    let Some(list) = turn.context.active_chat_list() else { return Resolution::none() };
    match list.get_at(position.to_index(list.len())) {
        Some(item) => {
            create_blocked(item, if turn.immediate_list().is_some() { InexactPosition } else { LateReference })
        }
        None => create_ambiguous(list.to_vec()),
    }
}

/// "Next" and "previous" count from the last selection.
fn resolve_relative_position<'s>(
    turn: &Turn<'s>,
    cued_lists: CuedLists<'_, 's>,
    reference: &PositionReference<'s>,
) -> Resolution<'s> {
    let location = turn.find_last_selection().and_then(Item::location);
    let Some((list, index)) = location.filter(|(list, _)| cued_lists.is_none_or(|lists| lists.contains(list))) else {
        return Resolution::none();
    };
    let index = if reference.position == Position::Next { Some(index + 1) } else { index.checked_sub(1) };
    let Some(item) = list.get_at(index) else { return Resolution::out_of_range(list.to_vec()) };
    create_blocked(item, InexactPosition)
        .with_blockers(list.get_inactivity_blocker(cued_lists.is_some()))
        .with_blockers(reference.noun.filter(|noun| !noun.is_noun_for(list)).map(|_| NounMismatch))
}
