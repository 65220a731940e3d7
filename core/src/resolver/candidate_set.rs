//! Ranks the items that a partly parsed message could mean, for a model or for a clarification.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Turn, get_cued_lists, list_active_lists, resolve_mention,
    scope::{CuedLists, filter_lists, find_lists_by_cue, is_in_scope, select_top_ranked_lists},
};
use crate::{
    blocker::{BlockerSet, ExecutionBlocker::*},
    context::{Item, List, Rank, deduplicate_items},
    entities::{FuzzyMatch, FuzzyMatcher, MatchQuality},
    grammar::DialogueAct,
    parser::{ListHints, Mention, Position},
};

/// A candidate is offered when its score is at least this share of the best score.
const MIN_OFFERED_SCORE_RATIO: f32 = 0.75;
/// What each token of a whole label or a value adds to an item's score.
const NAMED_TOKEN_SCORE: f32 = 1.0;
/// The match of an item that a parsed mention resolves to.
const RESOLVED_MATCH: FuzzyMatch = FuzzyMatch { quality: MatchQuality::Similar, score: 3.0 };
/// Further mentions are not resolved once there are this many candidates, because no clarification shows more.
const MAX_MERGED_CANDIDATES: usize = 100;

#[derive(Default)]
pub(crate) struct CandidateSet<'s> {
    /// In the order of the lists.
    scored: Vec<(Item<'s>, FuzzyMatch)>,
    /// The position that the message has among its other words.
    pub position: Option<Position>,
    pub blockers: BlockerSet,
}

impl<'s> CandidateSet<'s> {
    /// Returns `None` when the message refers to no list.
    pub fn collect(turn: &Turn<'s>) -> Option<Self> {
        let utterance = (!turn.context.lists.is_empty()).then_some(turn.utterance)?;
        let hints = if utterance.has_exclusions() { ListHints::default() } else { turn.parsed.collect_list_hints() };
        let cued_lists = utterance.scope_cue.or(hints.scope_cue).map(|cue| find_lists_by_cue(turn, cue));
        let mut set = match *hints.positions {
            _ if !utterance.is_unresolved() => Self::from_mentions(turn)?,
            [position] => Self::from_position(turn, cued_lists.as_deref(), position),
            _ => Self::from_similarity(
                turn,
                cued_lists.as_deref(),
                hints.refers_to_list || utterance.scope_cue.is_some(),
            ),
        };
        // A model is never offered a candidate that contradicts a position or a scope cue.
        let cued_lists: Option<FxHashSet<_>> = cued_lists.map(|lists| lists.into_iter().collect());
        let is_contradicted = |item: Item| {
            cued_lists.as_ref().is_some_and(|lists| !item.is_in_list_where(|list| lists.contains(&list)))
                || hints.positions.iter().any(|position| !position.is_position_of(item))
        };
        let has_conflict = hints.positions.len() > 1 || set.items().any(is_contradicted);
        set.blockers.insert_if(has_conflict, ConflictingReference);
        (!set.scored.is_empty()).then_some(set)
    }

    /// Whether the message is significantly similar to any item.
    pub fn has_significant_match_in(turn: &Turn<'s>) -> bool {
        Self::collect(turn).is_some_and(|set| set.has_significant_match())
    }

    fn from_items(items: Vec<Item<'s>>, fuzzy_match: FuzzyMatch) -> Self {
        Self { scored: items.into_iter().map(|item| (item, fuzzy_match)).collect(), ..Self::default() }
    }

    /// Collects the items that the parsed mentions resolve to.
    fn from_mentions(turn: &Turn<'s>) -> Option<Self> {
        let (utterance, mut set, mut seen) = (turn.utterance, Self::default(), FxHashSet::default());
        set.blockers.insert_if(utterance.included_mentions.len() != 1 || utterance.has_exclusions(), MultipleMatches);
        for mention in &utterance.included_mentions {
            let resolution = resolve_mention(turn, mention);
            set.blockers = set.blockers.with(resolution.blockers);
            set.blockers.insert_if(resolution.is_none(), ConflictingReference);
            if let Some(reference) = mention.as_position() {
                set.position = Some(reference.position);
                // A single number among other words seldom refers to a widget.
                if mention.span.len() == 1 && !resolution.candidates.iter().any(|item| item.is_chat_option()) {
                    continue;
                }
            }
            set.scored.extend(
                resolution.candidates.into_iter().filter(|item| seen.insert(*item)).map(|item| (item, RESOLVED_MATCH)),
            );
            if set.scored.len() > MAX_MERGED_CANDIDATES {
                break;
            }
        }
        if !set.scored.is_empty() || !utterance.single_mention().is_some_and(Mention::is_matched_name) {
            return Some(set);
        }
        Some(match get_cued_lists(turn) {
            // The name is in the request, but not in the cued lists.
            Some(lists) => {
                Self { blockers: set.blockers, ..Self::from_items(List::concat(&lists), FuzzyMatch::default()) }
            }
            None => Self::from_similarity(turn, None, false),
        })
    }

    fn from_position(turn: &Turn<'s>, cued_lists: CuedLists<'_, 's>, position: Position) -> Self {
        let mut lists =
            cued_lists.map_or_else(|| select_top_ranked_lists(turn, &|list| list.rank != Rank::Stopped), <[_]>::to_vec);
        let items: Vec<_> = match position.select_from(&turn.filtered_items).filter(|_| cued_lists.is_none()) {
            Some(item) => vec![*item],
            None => lists.iter().filter_map(|list| list.get_at(position.to_index(list.len()))).collect(),
        };
        let get_blocker = |list: &&List| list.get_inactivity_blocker(cued_lists.is_some());
        let mut blockers = lists.iter().map(get_blocker).fold(BlockerSet::EMPTY, BlockerSet::with);
        // A model is given each item's position in its list, and the user may be counting the filtered candidates.
        blockers.insert_if(!turn.filtered_items.is_empty(), AmbiguousNumbering);
        blockers.insert_if(items.is_empty(), OutOfRange);
        lists.retain(|list| get_blocker(list).is_none());
        let set = if items.is_empty() {
            Self::from_items(List::concat(&lists), FuzzyMatch::default())
        } else {
            Self::from_items(items, RESOLVED_MATCH)
        };
        Self { position: Some(position), blockers, ..set }
    }

    /// Scores the highest-priority lists, and the others if those have no significant match.
    fn from_similarity(turn: &Turn<'s>, cued_lists: CuedLists<'_, 's>, refers_to_list: bool) -> Self {
        let mut scorer = Scorer::new(turn, &turn.utterance.included_mentions);
        let active_orders = turn
            .context
            .lists
            .iter()
            .filter(|list| list.rank.is_active())
            .map(|list| list.rank.priority().position_order);
        let top_order = active_orders.min();
        let is_eligible = |list: &List| list.rank != Rank::Stopped && is_in_scope(turn, list);
        let is_primary =
            |list: &List| Some(list.rank.priority().position_order) == top_order || turn.is_offered_in(list);
        let mut set = scorer.score_lists(
            &cued_lists
                .map_or_else(|| filter_lists(turn, &|list| is_eligible(list) && is_primary(list)), <[_]>::to_vec),
        );
        let may_be_secondary = refers_to_list || set.scored.is_empty() || !turn.utterance.included_mentions.is_empty();
        if may_be_secondary && cued_lists.is_none() && !set.has_significant_match() {
            let mut secondary = scorer.score_lists(&filter_lists(turn, &|list| is_eligible(list) && !is_primary(list)));
            if secondary.has_significant_match() {
                set = secondary;
            } else if set.scored.is_empty() {
                secondary.scored.retain(|(item, _)| item.is_in_list_where(|list| list.rank.executes_names()));
                set = secondary;
            }
        }
        let is_significant = set.has_significant_match();
        if !is_significant && !refers_to_list {
            return Self::default();
        }
        let list_blockers = set.items().filter_map(Item::list).map(|list| list.get_name_blocker(cued_lists.is_some()));
        set.blockers = list_blockers.fold(BlockerSet::EMPTY, BlockerSet::with);
        // While filtered candidates are recent, a message refers to them unless it resembles something else.
        let is_filtered = turn.state.filtered.as_ref().is_some_and(|filtered| filtered.age.is_recent(turn.settings));
        if is_filtered && !is_significant && set.items().any(|item| turn.filtered_items.contains(&item)) {
            set.scored.retain(|(item, _)| turn.filtered_items.contains(item));
        }
        set
    }

    pub fn len(&self) -> usize {
        self.scored.len()
    }

    pub fn has_significant_match(&self) -> bool {
        self.scored.iter().any(|(_, fuzzy_match)| fuzzy_match.is_significant())
    }

    fn items(&self) -> impl Iterator<Item = Item<'s>> {
        self.scored.iter().map(|(item, _)| *item)
    }

    /// Returns the indexes into `scored` by descending score. Equal scores alternate between lists.
    fn rank_indexes(&self) -> Vec<usize> {
        let mut indexes: Vec<_> = (0..self.scored.len()).collect();
        let get_key =
            |(item, fuzzy_match): &(Item, FuzzyMatch)| (!fuzzy_match.score.to_bits(), item.index().unwrap_or(0));
        indexes.sort_by_cached_key(|&index| self.scored.get(index).map(get_key));
        indexes
    }

    /// Returns the candidates whose score is near the best, by descending score.
    pub fn list_best_matches(&self) -> Vec<Item<'s>> {
        let is_significant = self.has_significant_match();
        let ranked = self.rank_indexes().into_iter().filter_map(|index| self.scored.get(index));
        let mut matches =
            ranked.filter(|(_, found)| found.score > 0.0 && found.is_significant() == is_significant).peekable();
        let min_score = matches.peek().map_or(0.0, |(_, best)| best.score * MIN_OFFERED_SCORE_RATIO);
        deduplicate_items(matches.take_while(|(_, found)| found.score >= min_score).map(|(item, _)| *item).collect())
    }

    /// Returns the `max_count` candidates with the highest scores, in the order of their lists.
    pub fn list_top_candidates(&self, max_count: usize) -> Vec<Item<'s>> {
        let mut indexes = self.rank_indexes();
        indexes.truncate(max_count);
        self.items().enumerate().filter(|(index, _)| indexes.contains(index)).map(|(_, item)| item).collect()
    }
}

/// Returns the items that the excluded mentions resemble: "not the iced cake".
pub(crate) fn find_similar_exclusions<'s>(turn: &Turn<'s>) -> Vec<Item<'s>> {
    let set = Scorer::new(turn, &turn.utterance.excluded_mentions).score_lists(&list_active_lists(turn));
    if set.has_significant_match() { set.list_best_matches() } else { Vec::new() }
}

/// Returns the active items whose label is the whole message, including its verb, apart from typos: "go swiming".
pub(crate) fn find_misspelled_labels<'s>(turn: &Turn<'s>) -> Vec<Item<'s>> {
    let (span, mut matcher) = (turn.lattice.tokens().full_span(), None);
    let is_misspelled = |item: &Item| {
        FuzzyMatcher::may_match_whole_message(span, item.label())
            && matcher
                .get_or_insert_with(|| turn.lattice.get_name(span).create_fuzzy_matcher())
                .match_label(item.label())
                .quality
                == MatchQuality::MisspelledMessage
    };
    list_active_lists(turn)
        .into_iter()
        .flat_map(List::items)
        .take_while(|_| span.len() > 1)
        .filter(is_misspelled)
        .collect()
}

struct Scorer<'s> {
    matcher: FuzzyMatcher<'s>,
    /// For each item whose whole label or value is in the message, the length of the longest such match.
    named_token_counts: FxHashMap<Item<'s>, usize>,
}

impl<'s> Scorer<'s> {
    fn new(turn: &Turn<'s>, mentions: &[Mention<'s>]) -> Self {
        let (utterance, mut named_token_counts) = (turn.utterance, FxHashMap::default());
        // The user was not asked to choose from a widget, so one of its labels in a remark is incidental.
        let is_remark = matches!(utterance.act, DialogueAct::Unparsed | DialogueAct::Bare | DialogueAct::Like);
        for found in turn.lattice.list_significant_matches() {
            let is_relevant =
                !utterance.has_exclusions() || mentions.iter().any(|mention| mention.span.encloses(found.span));
            if let Some(item) = found
                .item()
                .filter(|item| is_relevant && (!is_remark || item.is_chat_option() || turn.is_offered(*item)))
            {
                let count = named_token_counts.entry(item).or_insert(0);
                *count =
                    found.span.len().max(*count) + usize::from(found.quality == MatchQuality::Exact && *count == 0);
            }
        }
        Self { matcher: turn.parsed.create_fuzzy_matcher(mentions), named_token_counts }
    }

    fn score_lists(&mut self, lists: &[&'s List<'s>]) -> CandidateSet<'s> {
        let mut scored = Vec::with_capacity(lists.iter().map(|list| list.len()).sum());
        scored.extend(lists.iter().flat_map(|list| list.items()).map(|item| (item, self.score_item(item))));
        CandidateSet { scored, ..CandidateSet::default() }
    }

    fn score_item(&mut self, item: Item<'s>) -> FuzzyMatch {
        let FuzzyMatch { quality, mut score } = self.matcher.match_label(item.label());
        let mut is_named = false;
        for secondary_label in item.sublabel().into_iter().chain(item.aliases().iter().map(|alias| &**alias)) {
            let secondary = self.matcher.match_label(secondary_label);
            score += secondary.score / 2.0;
            is_named |= secondary.quality >= MatchQuality::Misspelled;
        }
        if let Some(&token_count) = self.named_token_counts.get(&item) {
            (score, is_named) = (score + NAMED_TOKEN_SCORE * token_count as f32, true);
        }
        FuzzyMatch { quality: if is_named { quality.max(MatchQuality::Similar) } else { quality }, score }
    }
}
