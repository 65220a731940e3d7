//! Resolves each mention to candidate items, with the blockers that make the result uncertain.

mod by_letter;
mod by_name;
mod by_position;
mod candidate_set;
mod multiple;
mod position_labels;
mod resolution;
mod scope;
mod turn;

pub(crate) use by_letter::find_items_with_letter;
pub(crate) use candidate_set::{CandidateSet, find_misspelled_labels, find_similar_exclusions};
pub(crate) use multiple::{MultipleResolution, UnclearPart, list_possible_items, resolve_multiple};
pub(crate) use resolution::{MatchMethod, Resolution};
use rustc_hash::FxHashSet;
pub(crate) use scope::{find_lists_by_title, get_cued_lists, list_active_lists, list_top_ranked_lists};
pub(crate) use turn::Turn;

use crate::{
    blocker::Risk,
    parser::{Connector, Mention, Reference},
};

pub(crate) fn resolve_mention<'s>(turn: &Turn<'s>, mention: &Mention<'s>) -> Resolution<'s> {
    let cued_lists = scope::get_cued_lists_with_side(turn, mention.as_position().and_then(|position| position.side));
    match &mention.reference {
        Reference::Position(position) => by_position::resolve_position(turn, cued_lists.as_deref(), position),
        Reference::Letter(letter) => by_letter::resolve_letter(turn, cued_lists.as_deref(), *letter),
        Reference::Name(name, form) => by_name::resolve_name(turn, cued_lists.as_deref(), *name, *form),
        _ => Resolution::none(),
    }
}

/// Resolves the included mentions as references to one item: "the second one, Budget".
pub(crate) fn resolve_utterance<'s>(turn: &Turn<'s>) -> Resolution<'s> {
    let Some((first, others)) = turn.utterance.included_mentions.split_first() else { return Resolution::none() };
    others.iter().fold(resolve_mention(turn, first), |resolution, mention| {
        let is_apposition =
            matches!(mention.connector, Connector::Comma | Connector::Through) && !resolution.candidates.is_empty();
        let intersection = is_apposition.then(|| intersect_resolutions(&resolution, &resolve_mention(turn, mention)));
        let is_in_order = |resolution: &Resolution| {
            let names = first.as_name().zip(mention.as_name()).filter(|_| mention.connector == Connector::Through);
            names
                .zip(resolution.single_item())
                .is_none_or(|((start, end), item)| !end.precedes_in_label(start, item.label()))
        };
        intersection.flatten().filter(is_in_order).unwrap_or_else(Resolution::none)
    })
}

fn intersect_resolutions<'s>(left: &Resolution<'s>, right: &Resolution<'s>) -> Option<Resolution<'s>> {
    let right_items: FxHashSet<_> = right.candidates.iter().copied().collect();
    let mut common = left.candidates.iter().copied().filter(|item| right_items.contains(item));
    let item = common.next().filter(|_| common.next().is_none())?;
    let resolution = Resolution::single(item, MatchMethod::PartialLabel);
    if left.single_item().is_some() && left.certain_item().is_none() {
        return Some(resolution.with_blockers(left.blockers.filter_by_risk(Risk::Select)));
    }
    // "Paris to London" has two words of "London to Paris", in another order.
    let are_both_partial = left.get_certain_by(MatchMethod::PartialLabel).is_some()
        && right.get_certain_by(MatchMethod::PartialLabel).is_some();
    let may_be_enumeration =
        item.is_in_list_where(|list| list.allows_multiple()) && left.candidates.len() + right.candidates.len() > 2;
    (!are_both_partial && !may_be_enumeration).then_some(resolution)
}
