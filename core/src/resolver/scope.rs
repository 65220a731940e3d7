//! Determines which lists a message may refer to.

use super::Turn;
use crate::{
    context::List,
    entities::Name,
    grammar::DialogueAct,
    parser::{ListSide, ScopeCue},
    protocol::ClarifyReason,
};

/// The lists that a scope cue names, or `None` without a cue. The cue is binding even when it names no list.
pub(super) type CuedLists<'l, 's> = Option<&'l [&'s List<'s>]>;

/// Returns the lists that the message's scope cue names, or `None` if it has no cue.
pub(crate) fn get_cued_lists<'s>(turn: &Turn<'s>) -> Option<Vec<&'s List<'s>>> {
    get_cued_lists_with_side(turn, None)
}

/// As [`get_cued_lists`]. In answer to a question about which list is meant, `side` acts as a cue.
pub(super) fn get_cued_lists_with_side<'s>(turn: &Turn<'s>, side: Option<ListSide>) -> Option<Vec<&'s List<'s>>> {
    let side = side.filter(|_| {
        turn.open_clarification().is_some_and(|clarification| clarification.reason == ClarifyReason::WhichSource)
    });
    let implicit_cue = side.map(|side| if side == ListSide::Chat { ScopeCue::Chat } else { ScopeCue::CurrentWidget });
    Some(find_lists_by_cue(turn, turn.utterance.scope_cue.or(implicit_cue)?))
}

pub(super) fn find_lists_by_cue<'s>(turn: &Turn<'s>, cue: ScopeCue<'s>) -> Vec<&'s List<'s>> {
    match cue {
        ScopeCue::Chat => turn.context.chat_list().into_iter().collect(),
        ScopeCue::CurrentWidget => filter_lists(turn, &List::is_current_widget),
        ScopeCue::AllWidgets => filter_lists(turn, &|list| !list.is_chat()),
        ScopeCue::Workspace => Vec::new(),
        ScopeCue::Widget(name) => find_lists_by_title(name),
    }
}

/// Returns the lists whose title matches `name` best, unless a panel's title matches it better.
pub(crate) fn find_lists_by_title(name: Name<'_>) -> Vec<&List<'_>> {
    let panel_qualities =
        name.matched_items().filter(|(item, _)| item.as_panel().is_some()).map(|(_, quality)| quality);
    let best = name.matched_titles().map(|(_, quality)| quality).chain(panel_qualities).max();
    let mut lists: Vec<_> =
        name.matched_titles().filter(|(_, quality)| Some(*quality) == best).map(|(list, _)| list).collect();
    lists.dedup();
    lists
}

/// Whether the message can refer to `list`. The prompt's verb answers only the chat's own question.
pub(super) fn is_in_scope(turn: &Turn, list: &List) -> bool {
    turn.utterance.act != DialogueAct::Echo || list.is_chat()
}

pub(super) fn filter_lists<'s>(turn: &Turn<'s>, predicate: &dyn Fn(&'s List<'s>) -> bool) -> Vec<&'s List<'s>> {
    turn.context.lists.iter().filter(|list| predicate(list)).collect()
}

/// Returns the lists that have the highest priority for a position, among those that satisfy `predicate`.
pub(super) fn select_top_ranked_lists<'s>(
    turn: &Turn<'s>,
    predicate: &dyn Fn(&'s List<'s>) -> bool,
) -> Vec<&'s List<'s>> {
    let mut lists = filter_lists(turn, predicate);
    let top_order = lists.iter().map(|list| list.rank.priority().position_order).min();
    lists.retain(|list| Some(list.rank.priority().position_order) == top_order);
    lists
}

/// Returns the active lists that compete for a message without a scope cue.
pub(crate) fn list_active_lists<'s>(turn: &Turn<'s>) -> Vec<&'s List<'s>> {
    select_top_ranked_lists(turn, &|list| list.rank.is_active())
}

/// Returns the cued lists, or else those with the highest priority.
pub(crate) fn list_top_ranked_lists<'s>(turn: &Turn<'s>) -> Vec<&'s List<'s>> {
    get_cued_lists(turn).unwrap_or_else(|| select_top_ranked_lists(turn, &|_| true))
}
