//! Finds a whole label in the message.

use std::ops::Range;

use super::{Label, MatchQuality};
use crate::{
    grammar::{BuiltinRule, Number, Span, TokenSequence},
    text::{NormalizedText, Punctuation, Separator, Word, WordKind, parse_list_marker, parse_roman_numeral},
};

/// The index of the next token in the message, and of the next word in the label.
pub(super) type Alignment = (usize, usize);

/// Calls `on_match` with each span that starts within `starts` and is all of `label`.
pub(crate) fn for_each_exact_match(
    message: &TokenSequence,
    label: &Label,
    starts: Range<usize>,
    on_match: &mut dyn FnMut(Span, MatchQuality),
) {
    let (text, words) = (label.text(), label.text().words());
    let is_decoration = |word: &&Word| {
        let is_pictograph = |character: char| character >= '←' && !matches!(character, '∀'..='⋿');
        word.kind == WordKind::Symbol && text.get_word_key(word).starts_with(is_pictograph)
    };
    let marker_length = usize::from(parse_list_marker(label.source).is_some());
    let first = marker_length + words.iter().skip(marker_length).take_while(is_decoration).count();
    let last = words.len() - words.iter().rev().take_while(is_decoration).count();
    let undecorated = (first < last && last - first < words.len()).then_some((first..last, MatchQuality::Undecorated));
    for (label_range, quality) in [(0..words.len(), MatchQuality::Exact)].into_iter().chain(undecorated) {
        for start in starts.clone() {
            if let Some(end) = align_words(message, start, text, label_range.clone()).filter(|end| *end > start) {
                on_match(Span::new(start, end), quality);
            }
        }
    }
}

/// Returns the end index in `message` if its tokens from `start` equal the words of `label` in `label_range`.
#[inline]
fn align_words(
    message: &TokenSequence,
    start: usize,
    label: &NormalizedText,
    label_range: Range<usize>,
) -> Option<usize> {
    let (mut index, mut label_index) = (start, label_range.start);
    while label_index < label_range.end {
        if index > start && !permits_punctuation(message, index, label, label_index..label_index + 1) {
            return None;
        }
        (index, label_index) = match_token(message, index, label, label_index)
            .or_else(|| match_respaced(message, index, label, label_index..label_range.end))?;
    }
    Some(index)
}

/// Punctuation may precede the token at `index` only if the label has some within `label_range`.
pub(super) fn permits_punctuation(
    message: &TokenSequence,
    index: usize,
    label: &NormalizedText,
    label_range: Range<usize>,
) -> bool {
    let is_punctuated = |word: &Word| {
        word.punctuation != Punctuation::None || matches!(word.separator, Separator::Hyphen | Separator::Dot)
    };
    !message.text.has_punctuation_before(index)
        || label.words().get(label_range).unwrap_or_default().iter().any(is_punctuated)
}

/// Advances past the token at `index` and the label's word at `label_index` if they are the same word or number.
#[inline]
pub(crate) fn match_token(
    message: &TokenSequence,
    index: usize,
    label: &NormalizedText,
    label_index: usize,
) -> Option<Alignment> {
    let (word, label_word) = (message.text.words().get(index)?, label.words().get(label_index)?);
    if word.letter_mask() == label_word.letter_mask()
        && message.text.get_word_key(word) == label.get_word_key(label_word)
    {
        return Some((index + 1, label_index + 1));
    }
    // Two words of letters are equivalent only as numbers.
    if word.is_letters() && label_word.is_letters() && message.get_number(index).is_none() {
        return None;
    }
    match_equivalent_token(message, (index, word), label, (label_index, label_word))
}

/// Matches "&" with "and", and a number with another spelling of it.
fn match_equivalent_token(
    message: &TokenSequence,
    (index, word): (usize, &Word),
    label: &NormalizedText,
    (label_index, label_word): (usize, &Word),
) -> Option<Alignment> {
    let (key, label_key, vocabulary) =
        (message.text.get_word_key(word), label.get_word_key(label_word), &message.language.vocabulary);
    let find_label_word = || vocabulary.find_normalized_word(label_key);
    if (label_key == "&" && message.is_in_class(index, BuiltinRule::Ampersand))
        || (key == "&" && vocabulary.matches_rule(find_label_word(), BuiltinRule::Ampersand))
    {
        return Some((index + 1, label_index + 1));
    }
    // "I" and "X" are numerals only after another word.
    let parse_numeral = |key| {
        parse_roman_numeral(key)
            .filter(|_| label_index > 0)
            .map(|value| Number { value: value as u32, is_ordinal: false })
    };
    let as_numeral = || Some((parse_numeral(key).filter(|_| label_word.is_digits())?, index + 1));
    let (number, end) = message.get_number(index).or_else(as_numeral)?;
    match label.parse_integer(label_word) {
        // "01" is a code, and plain digits must match literally.
        Some(_) if label_key.starts_with('0') || (word.is_digits() && end == index + 1) => None,
        Some(value) => {
            let is_suffix = |next: &Word| next.separator == Separator::None && next.is_letters();
            let has_ordinal_suffix = label.words().get(label_index + 1).is_some_and(is_suffix);
            (value == number.value && (has_ordinal_suffix || !number.is_ordinal))
                .then_some((end, label_index + 1 + usize::from(number.is_ordinal)))
        }
        None => {
            let label_number =
                find_label_word().and_then(|id| vocabulary.get_number(id)).or_else(|| parse_numeral(label_key))?;
            (label_number == number && !message.has_corrected_typo(Span::new(index, end)))
                .then_some((end, label_index + 1))
        }
    }
}

/// As [`match_token`] for the same letters with different spacing: "road map" and "Roadmap", but not "not ice" and "Notice".
#[inline]
fn match_respaced(
    message: &TokenSequence,
    start: usize,
    label: &NormalizedText,
    label_range: Range<usize>,
) -> Option<Alignment> {
    let (mut end, mut label_end) = (start + 1, label_range.start + 1);
    let (first_mask, label_mask) =
        (message.text.words().get(start)?.letter_mask(), label.words().get(label_range.start)?.letter_mask());
    // One first word must be a prefix of the other.
    if first_mask & !label_mask != 0 && label_mask & !first_mask != 0 {
        return None;
    }
    loop {
        let (key, label_key) =
            (message.text.get_range_key(start..end), label.get_range_key(label_range.start..label_end));
        let last_word = message.text.words().get(end - 1).filter(|word| word.is_letters())?;
        label.words().get(label_end - 1).filter(|word| word.is_letters() && label_end <= label_range.end)?;
        let is_split = end - start > 1;
        let is_contraction = last_word.separator == Separator::Apostrophe && label.words().len() == 1;
        if is_split && (last_word.punctuation != Punctuation::None || is_contraction) {
            return None;
        }
        if key == label_key {
            let has_negation = is_split && (start..end).any(|index| message.is_in_class(index, BuiltinRule::Negation));
            return (!has_negation).then_some((end, label_end));
        } else if label_key.starts_with(key) {
            end += 1;
        } else if key.starts_with(label_key) {
            label_end += 1;
        } else {
            return None;
        }
    }
}
