//! Resolves several items at once: enumerations, ranges, "the first three" and "all but…". One unclear part fails all.

use rustc_hash::FxHashSet;

use super::{MatchMethod, Turn, by_position::get_truncated_list, list_top_ranked_lists, resolve_mention};
use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    context::{Item, List, remove_repeats},
    grammar::Span,
    parser::{Connector, Mention, OptionKind, Reference},
};

/// Only this many mentions are resolved for a clarification, because each may yield a whole list.
const MAX_UNCLEAR_MENTIONS: usize = 12;

#[derive(Default)]
pub(crate) struct MultipleResolution<'s> {
    /// At least one, all from one list and in its order.
    pub items: Vec<Item<'s>>,
    /// How each mention was matched.
    pub methods: Vec<(MatchMethod, Span)>,
    pub blockers: BlockerSet,
}

/// A span that matches no item, or is ambiguous.
pub(crate) struct UnclearPart<'s> {
    pub span: Span,
    pub candidates: Vec<Item<'s>>,
    pub blockers: BlockerSet,
}

impl<'s> UnclearPart<'s> {
    fn new(span: Span, candidates: Vec<Item<'s>>) -> Self {
        Self { span, candidates, blockers: ExecutionBlocker::AmbiguousScope.into() }
    }
}

/// Resolves the included mentions minus the excluded ones.
pub(crate) fn resolve_multiple<'s>(turn: &Turn<'s>) -> Result<MultipleResolution<'s>, UnclearPart<'s>> {
    let (utterance, mut resolution) = (turn.utterance, MultipleResolution::default());
    let span = utterance.all_mentions().map(|mention| mention.span).reduce(Span::union).unwrap_or(utterance.span);
    let mut items = expand_mentions(turn, &utterance.included_mentions, Disjunction::Reject, &mut resolution)?;
    let excluded = expand_mentions(turn, &utterance.excluded_mentions, Disjunction::Reject, &mut resolution)?;
    // "All - pool" may subtract, and adding to everything means nothing.
    if utterance.included_mentions.len() > 1
        && utterance.included_mentions.iter().any(|mention| matches!(mention.reference, Reference::All(None)))
    {
        return Err(UnclearPart::new(span, items));
    }
    let list = items.first().and_then(|first| first.list());
    if items.iter().chain(&excluded).any(|item| item.list() != list) || (list.is_none() && items.len() > 1) {
        return Err(UnclearPart::new(span, items));
    }
    let excluded: FxHashSet<_> = excluded.into_iter().collect();
    items.retain(|item| !excluded.contains(item));
    let has_exit_option = |list| find_exit_options(turn, list).iter().any(|option| items.contains(option));
    if items.is_empty() || (items.len() > 1 && list.is_some_and(has_exit_option)) {
        return Err(UnclearPart::new(span, items));
    }
    items.sort_by_cached_key(|item| item.index());
    Ok(MultipleResolution { items, ..resolution })
}

/// Returns every item that `mentions` could mean, for a clarification to offer or to omit.
pub(crate) fn list_possible_items<'s>(turn: &Turn<'s>, mentions: &[Mention<'s>]) -> Vec<Item<'s>> {
    let resolution = &mut MultipleResolution::default();
    expand_mentions(turn, mentions, Disjunction::Expand, resolution).unwrap_or_else(|_| {
        let list_candidates =
            |mention| expand_mention(turn, mention, resolution).unwrap_or_else(|part| part.candidates);
        remove_repeats(mentions.iter().take(MAX_UNCLEAR_MENTIONS).flat_map(list_candidates).collect())
    })
}

/// How to treat mentions that are connected by "or".
#[derive(Clone, Copy, PartialEq, Eq)]
enum Disjunction {
    Reject,
    Expand,
}

/// Returns the distinct items of `mentions`, and records their methods and blockers in `resolution`.
fn expand_mentions<'s>(
    turn: &Turn<'s>,
    mentions: &[Mention<'s>],
    disjunction: Disjunction,
    resolution: &mut MultipleResolution,
) -> Result<Vec<Item<'s>>, UnclearPart<'s>> {
    let (mut items, mut seen, mut previous) = (Vec::new(), FxHashSet::default(), None::<(Span, Vec<Item>)>);
    for mention in mentions {
        let mention_items = expand_mention(turn, mention, resolution)?;
        let added = match (mention.connector, &previous) {
            (Connector::Or, Some((span, _))) if disjunction == Disjunction::Reject => {
                return Err(UnclearPart::new(span.union(mention.span), [items, mention_items].concat()));
            }
            (Connector::Through, Some((span, start))) => expand_range(turn, start, &mention_items)
                .filter(|range| range.len() <= 2 || !is_dash_between_names(turn, *span, mention))
                .ok_or(UnclearPart::new(span.union(mention.span), Vec::new()))?,
            _ => mention_items.clone(),
        };
        if !turn.lattice.message.labels.try_spend(2 * added.len()) && added.len() > 1 {
            return Err(UnclearPart {
                span: mention.span,
                candidates: items,
                blockers: ExecutionBlocker::BudgetExhausted.into(),
            });
        }
        items.extend(added.into_iter().filter(|item| seen.insert(*item)));
        previous = Some((mention.span, mention_items));
    }
    Ok(items)
}

/// A dash between names is a range only if they are dates or times. Otherwise it may separate or subtract.
fn is_dash_between_names(turn: &Turn, start: Span, end: &Mention) -> bool {
    start.end == end.span.start && end.is_matched_name() && !turn.lattice.is_item_value(end.span)
}

fn expand_mention<'s>(
    turn: &Turn<'s>,
    mention: &Mention<'s>,
    resolution: &mut MultipleResolution,
) -> Result<Vec<Item<'s>>, UnclearPart<'s>> {
    let (items, method, blockers) = if mention.is_quantified() {
        let items = expand_quantifier(turn, mention.reference)
            .map_err(|candidates| UnclearPart::new(mention.span, candidates))?;
        (items, MatchMethod::Position, ExecutionBlocker::InexactPosition.into())
    } else {
        let single = resolve_mention(turn, mention);
        if single.certain_item().is_none() {
            return Err(UnclearPart { span: mention.span, candidates: single.candidates, blockers: single.blockers });
        }
        (single.candidates, single.match_method, single.blockers)
    };
    resolution.methods.push((method, mention.span));
    resolution.blockers = resolution.blockers.with(blockers);
    Ok(items)
}

/// Expands "all", "the first three" or "the last two". An error holds the items that it may have meant.
fn expand_quantifier<'s>(turn: &Turn<'s>, reference: Reference) -> Result<Vec<Item<'s>>, Vec<Item<'s>>> {
    let (mut items, is_complete) = get_quantifier_domain(turn, matches!(reference, Reference::All(_)))?;
    let range = match reference {
        Reference::FirstFew(count) => Some(0..count),
        Reference::LastFew(count) if is_complete => items.len().checked_sub(count).map(|start| start..items.len()),
        Reference::All(count) if is_complete && count.is_none_or(|count| count == items.len()) => Some(0..items.len()),
        _ => None,
    };
    match range.filter(|range| range.end <= items.len() && !range.is_empty()) {
        Some(range) => Ok(items.drain(range).collect()),
        None => Err(items),
    }
}

/// Returns the items that a quantifier ranges over, and whether no others exist.
fn get_quantifier_domain<'s>(turn: &Turn<'s>, is_all: bool) -> Result<(Vec<Item<'s>>, bool), Vec<Item<'s>>> {
    if let Some((items, filtered)) = get_recent_filtered_items(turn).zip(turn.state.filtered.as_ref()) {
        // After "not the onion", "all" means the remaining items, although a position may refer to either numbering.
        let is_unambiguous = (filtered.owns_positions || is_all) && items.len() == filtered.options.len();
        return if is_unambiguous {
            Ok((items.to_vec(), items.len() < turn.settings.max_candidates))
        } else {
            Err(items.to_vec())
        };
    }
    let mut lists = list_top_ranked_lists(turn);
    if let [list] = *lists
        && list.get_position_blocker(turn.utterance.scope_cue.is_some()).is_none()
    {
        let exit_options = find_exit_options(turn, list);
        return Ok((list.items().filter(|item| !exit_options.contains(item)).collect(), list.is_complete()));
    }
    lists.retain(|list| list.rank.is_active());
    Err(List::concat(&lists))
}

/// Returns the filtered candidates while ranges and quantifiers refer to them rather than to their list.
fn get_recent_filtered_items<'t, 's>(turn: &'t Turn<'s>) -> Option<&'t [Item<'s>]> {
    let filtered = turn.state.filtered.as_ref().filter(|_| turn.utterance.scope_cue.is_none())?;
    (filtered.age.is_recent(turn.settings) && get_truncated_list(turn).is_none()).then_some(&turn.filtered_items)
}

/// Returns the items from `start` to `end`, which must be single items of one list, in that order.
fn expand_range<'s>(turn: &Turn<'s>, start: &[Item<'s>], end: &[Item<'s>]) -> Option<Vec<Item<'s>>> {
    let (&[start], &[end]) = (start, end) else { return None };
    if let Some(items) = get_recent_filtered_items(turn).filter(|items| items.contains(&start) && items.contains(&end))
    {
        let find_index = |bound: Item| items.iter().position(|item| *item == bound);
        return items.get(find_index(start)?..=find_index(end)?).filter(|range| !range.is_empty()).map(<[_]>::to_vec);
    }
    let ((list, start_index), (end_list, end_index)) = (start.location()?, end.location()?);
    (list == end_list && start_index <= end_index)
        .then(|| (start_index..=end_index).filter_map(|index| list.get(index)).collect())
}

/// Returns the options that decline `list` or page through it, which are never part of a multiple selection.
fn find_exit_options<'s>(turn: &Turn<'s>, list: &List) -> Vec<Item<'s>> {
    let kinds = [OptionKind::No, OptionKind::NoneOfThese, OptionKind::More].into_iter().filter(|_| list.is_chat());
    kinds.flat_map(|kind| turn.question.find_options(kind)).collect()
}
