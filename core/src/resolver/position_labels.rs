//! Compares a position with the labels, which may contain the same number or values that the number could be.

use super::{MatchMethod, Resolution, Turn};
use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    context::{Item, List, deduplicate_items, remove_repeats},
    entities::{MatchQuality, ValueSet},
    grammar::{BuiltinRule, DialogueAct},
    parser::{PositionForm, PositionReference},
    text::{DIGIT_BIT, compute_letter_mask},
};

/// Resolves `reference` between the items at that position and the items of `searched` whose label has its word:
/// "2" for Workspace 2, "3" for 3:00 PM.
pub(super) fn resolve_against_labels<'s>(
    positional: Vec<Item<'s>>,
    searched: &[Item<'s>],
    reference: &PositionReference<'s>,
) -> Resolution<'s> {
    let (word, has_noun) = (reference.word, reference.form == PositionForm::WithNoun);
    // Among orders that are numbered "#3", a "#1" is as likely a label as a position.
    let has_number_prefix =
        has_noun && !reference.is_ordinal && searched.iter().any(|item| word.has_same_number_prefix(item.label()));
    // "Option 11" in a list of three can only be a label.
    let may_be_label = !has_noun || has_number_prefix || (positional.is_empty() && !reference.is_ordinal);
    let matches = searched
        .iter()
        .take_while(|_| may_be_label)
        .filter_map(|item| Some((*item, word.match_as_word(item.label())?)));
    let matches: Vec<_> =
        matches.filter(|(_, quality)| *quality >= MatchQuality::Partial || positional.is_empty()).collect();
    let is_whole_label = !has_noun
        && (!reference.is_ordinal || reference.is_single_word)
        && matches.iter().any(|(_, quality)| quality.is_whole_label());
    let labelled = matches.iter().filter(|(_, quality)| !is_whole_label || quality.is_whole_label());
    let labelled = deduplicate_items(labelled.map(|(item, _)| *item).collect());

    if word.is_budget_exhausted() {
        let item = positional.first().or(labelled.first()).copied();
        return Resolution::new(item.into_iter().collect(), MatchMethod::Position)
            .with_blockers(ExecutionBlocker::BudgetExhausted);
    }
    let mut either = if labelled.is_empty() { Vec::new() } else { remove_repeats([&*labelled, &positional].concat()) };
    match (&*positional, &*labelled) {
        (_, &[item]) if is_whole_label => Resolution::single(item, MatchMethod::Label),
        ([], &[item]) => Resolution::single(item, MatchMethod::PartialLabel),
        (&[item], []) if has_number_prefix => {
            Resolution::single(item, MatchMethod::Position).with_blockers(ExecutionBlocker::AmbiguousNumbering)
        }
        (_, [first, ..]) if either.len() > positional.len() => {
            if !has_number_prefix && either.iter().all(|item| item.list() == first.list()) {
                either.sort_by_cached_key(|item| item.index());
            }
            Resolution::new(either, MatchMethod::PartialLabel)
        }
        ([first, second, ..], _) if first.list() == second.list() => {
            Resolution::new(positional, MatchMethod::PartialLabel)
        }
        _ => {
            let is_inexact = reference.is_misspelled
                || (reference.noun.is_some() && positional.iter().any(|item| item.is_destructive()));
            Resolution::new(positional, MatchMethod::Position)
                .with_blockers(is_inexact.then_some(ExecutionBlocker::InexactPosition))
        }
    }
}

/// Resolves "the top one" by label where the labels contrast such words, as Top bunk and Bottom bunk do.
pub(super) fn resolve_spatial_word<'s>(
    positional: &[Item<'s>],
    searched: &[Item<'s>],
    reference: &PositionReference<'s>,
) -> Option<Resolution<'s>> {
    let word = Some(reference.word).filter(|word| word.is_in_class(BuiltinRule::SpatialPosition))?;
    let spatial_words = searched
        .iter()
        .filter_map(|item| Some((*item, word.find_word_in_class(item.label(), BuiltinRule::SpatialPosition)?)));
    let (same, other): (Vec<_>, Vec<_>) = spatial_words.partition(|(_, is_same)| *is_same);
    let labelled: Vec<_> = same.into_iter().map(|(item, _)| item).collect();
    (!labelled.is_empty() && !other.is_empty() && labelled != positional)
        .then(|| Resolution::new(labelled, MatchMethod::PartialLabel))
}

/// Returns the blockers for a position in `list` that may instead be a value or a count.
pub(super) fn find_value_ambiguities(
    turn: &Turn,
    reference: &PositionReference,
    item: Item,
    list: &List,
) -> BlockerSet {
    let mut blockers = BlockerSet::EMPTY;
    if reference.form == PositionForm::WithNoun {
        return blockers;
    }
    let has_value = |item: Item, predicate: fn(&ValueSet) -> bool| {
        let labels = &turn.lattice.message.labels;
        compute_letter_mask(item.label()) & DIGIT_BIT != 0
            && labels.get_label(item.label()).is_some_and(|label| predicate(label.values()))
    };
    let is_date = |item| has_value(item, |values| values.date_time.is_some_and(|value| value.has_day_of_month()));
    let may_be_day = (reference.is_ordinal || !reference.is_single_word) && reference.word.has_digits();
    blockers.insert_if(may_be_day && list.items().all(is_date), ExecutionBlocker::AmbiguousWithDate);
    if reference.is_ordinal {
        return blockers;
    }
    // "2 is fine" answers a prompt. Without one it may count something, as "book for two" may.
    let may_be_count = reference.form == PositionForm::Adverbial
        && match turn.utterance.act {
            DialogueAct::Bare => false,
            DialogueAct::Like => list.prompt().is_none(),
            _ => true,
        };
    blockers.insert_if(may_be_count, ExecutionBlocker::AmbiguousWithCount);

    // Among times, a bare number is a position and one in a sentence may be an hour. A list of four or more may have one other option, such as "No tip".
    let is_value = |item: &Item| match has_value(*item, |values| values.date_time.is_some_and(|value| value.has_hour()))
    {
        true => turn.utterance.act != DialogueAct::Bare,
        false => item.label().trim_start_matches(['$', '€', '£']).starts_with(|first: char| first.is_ascii_digit()),
    };
    let are_values = list.items().filter(|item| !is_value(item)).nth(usize::from(list.len() > 3)).is_none();
    let is_other_value =
        are_values && list.parse_displayed_numbers().is_none() && reference.word.match_as_word(item.label()).is_none();
    blockers.insert_if(is_other_value, ExecutionBlocker::AmbiguousWithValue);
    blockers
}
