//! Finds some of a label's words in the message, in the label's order.

use std::ops::Range;

use super::{Label, exact::permits_punctuation, match_token};
use crate::{
    entities::Message,
    grammar::{BuiltinRule, Span, TokenSequence},
    text::{NormalizedText, Punctuation, Separator, Word, WordKind},
};

/// Only this many words of a label are searched, so that a set of them fits in a `u64`.
const MAX_LABEL_WORDS: usize = 64;

/// Calls `on_match` with each span that starts within `starts` and consists of words of `label` and `sublabel`.
pub(crate) fn for_each_partial_match(
    message: &Message,
    label: &Label,
    sublabel: Option<&Label>,
    starts: Range<usize>,
    on_match: &mut dyn FnMut(Span),
) {
    let (tokens, text) = (&message.tokens(), label.text());
    let word_count = text.words().len().min(MAX_LABEL_WORDS)
        + sublabel.map_or(0, |sublabel| sublabel.text().words().len().min(MAX_LABEL_WORDS));
    for start in starts {
        let (mut index, mut label_index, mut sublabel_index) = (start, 0, 0);
        let (mut matched_words, mut is_identifying) = (0_u64, false);
        while index < tokens.matchable_range().end && message.labels.try_spend(word_count) {
            let is_last_word = if let Some((end, found)) = find_token(tokens, index, text, label_index) {
                // "Room 2" must not match "Room 1 Floor 2".
                let skipped = text.words().get(label_index..found.start).unwrap_or_default();
                let skips_number = tokens.get_number(index).is_some() && skipped.iter().any(Word::is_digits);
                if label_index > 0
                    && (skips_number || !permits_punctuation(tokens, index, text, label_index..found.start + 1))
                {
                    break;
                }
                matched_words = found.clone().fold(matched_words, |set, word| set | 1 << (word % MAX_LABEL_WORDS));
                (index, label_index) = (end, found.end);
                label_index == text.words().len()
            } else if let Some((end, found)) =
                sublabel.and_then(|sublabel| find_token(tokens, index, sublabel.text(), sublabel_index))
            {
                (index, sublabel_index) = (end, found.end);
                true
            } else {
                break;
            };
            let span = Span::new(start, index);
            is_identifying |= ends_with_identifying_token(tokens, span);
            if is_identifying
                && (is_last_word || !tokens.is_in_class(index - 1, BuiltinRule::FunctionWord))
                && message.labels.try_spend(8 + 2 * text.words().len())
                && (matched_words == 0 || preserves_meaning(&label.tokens(), matched_words))
            {
                on_match(span);
            }
        }
    }
}

/// Function words alone identify nothing, but "panel d", "100%" and "4:30" do.
fn ends_with_identifying_token(message: &TokenSequence, span: Span) -> bool {
    let last = span.end - 1;
    let is_suffix = |word: &Word| word.kind == WordKind::Symbol && word.separator == Separator::None;
    if message.text.get_single_letter(last).is_some() || message.text.words().get(last).is_some_and(is_suffix) {
        span.len() > 1
    } else {
        message.is_content_word(last) || message.get_key(last).contains(':')
    }
}

/// Finds the token at `index` among the words of `label` from `label_start`. Returns its end and the words that it matches.
fn find_token(
    message: &TokenSequence,
    index: usize,
    label: &NormalizedText,
    label_start: usize,
) -> Option<(usize, Range<usize>)> {
    // "Recipe" matches Recipes, but the grammar's own "good" does not match Goods.
    let may_inflect = message.tokens.get(index)?.word.is_none() || message.is_in_class(index, BuiltinRule::PanelNoun);
    let key = message.get_key(index);
    let is_inflection =
        |word: &Word| may_inflect && message.language.vocabulary.are_inflections(key, label.get_word_key(word));
    label.words().iter().enumerate().take(MAX_LABEL_WORDS).skip(label_start).find_map(|(label_index, word)| {
        let (end, label_end) = match_token(message, index, label, label_index)
            .or_else(|| is_inflection(word).then_some((index + 1, label_index + 1)))?;
        Some((end, label_index..label_end))
    })
}

/// Whether the set `matched_words` of `label` has the label's meaning.
fn preserves_meaning(label: &TokenSequence, matched_words: u64) -> bool {
    let is_matched = |index: usize| index < MAX_LABEL_WORDS && matched_words >> index & 1 == 1;
    !splits_compound(label.text, &is_matched) && !omits_negation(label, &is_matched) && !omits_verb(label, &is_matched)
}

/// Whether the match has only part of an address or a signed value: "C" of "C#".
fn splits_compound(label: &NormalizedText, is_matched: &dyn Fn(usize) -> bool) -> bool {
    let is_significant = |word: &Word| {
        word.separator == Separator::Dot || (word.kind == WordKind::Symbol && label.get_word_key(word) < "←")
    };
    let mut end = 0;
    label.words().chunk_by(|_, next| next.separator != Separator::Space).any(|compound| {
        end += compound.len();
        let matched_count = (end - compound.len()..end).filter(|&index| is_matched(index)).count();
        compound.iter().any(is_significant) && (1..compound.len()).contains(&matched_count)
    })
}

/// Whether the match has words of a negated clause without its negation: "started" of "Not Started".
fn omits_negation(label: &TokenSequence, is_matched: &dyn Fn(usize) -> bool) -> bool {
    let mut clause_start = 0;
    label.text.words().iter().enumerate().any(|(index, word)| {
        if word.punctuation != Punctuation::None {
            clause_start = index;
        }
        label.find_longest_match(BuiltinRule::Negation, index).is_some_and(|end| !(index..end).all(is_matched))
            && (clause_start..label.find_next_boundary(index)).any(is_matched)
    })
}

/// Whether the match lacks the verb of an action: "subscription" of "Cancel Subscription".
fn omits_verb(label: &TokenSequence, is_matched: &dyn Fn(usize) -> bool) -> bool {
    let first = label.text.words().iter().position(Word::is_letters).unwrap_or(0);
    // An unknown word before an article is a verb too: "Countersign the contract".
    let starts_with_verb = label.is_in_class(first, BuiltinRule::LeadingActionVerb)
        || (label.is_in_class(first + 1, BuiltinRule::Article) && label.is_content_word(first));
    let is_omitted_final_verb = |index: usize| {
        label.is_in_class(index, BuiltinRule::TrailingActionVerb)
            && !is_matched(index)
            && label.find_next_boundary(index) == index + 1
    };
    (starts_with_verb && !is_matched(first)) || (0..label.len()).any(is_omitted_final_verb)
}
