//! Rejects most labels by their bytes, without normalizing them. This is what keeps a long list fast.

use smallvec::SmallVec;

use crate::{
    grammar::{BuiltinRule, TokenSequence},
    text::{
        DIGIT_BIT, NON_ASCII_BIT, compute_letter_mask, contains_ignoring_case, parse_list_marker, parse_roman_numeral,
    },
};

/// A longer label is always normalized, because the work budget accounts for normalization and not for this search.
const MAX_SEARCHED_BYTES: usize = 64;

pub(crate) struct Prefilter<'m> {
    /// Every letter that a label could have and still occur whole in the message.
    letter_mask: u32,
    /// The stems of the message's content words, each with its letter mask.
    stems: SmallVec<(&'m str, u32), 12>,
}

impl<'m> Prefilter<'m> {
    pub fn new(message: &TokenSequence<'m>) -> Self {
        let (language, mut letter_mask, mut stems) = (message.language, message.text.letter_mask(), SmallVec::new());
        for (index, word) in message.matchable_range().zip(message.text.words()) {
            let key = message.text.get_word_key(word);
            if let Some((number, _)) = message.get_number(index) {
                letter_mask |=
                    DIGIT_BIT | compute_letter_mask("ivx") | language.compute_number_letter_mask(number.value);
            } else if key == "&" {
                letter_mask = u32::MAX;
            } else if parse_roman_numeral(key).is_some() {
                letter_mask |= DIGIT_BIT;
            }
            let is_clock_time = word.is_digits() && key.contains(':');
            if (message.is_content_word(index) && key.len() > 1)
                || is_clock_time
                || message.is_in_class(index, BuiltinRule::PanelNoun)
            {
                let stem = Some(language.vocabulary.get_stem(key)).filter(|stem| stem.len() > 1).unwrap_or(key);
                stems
                    .push((stem, if stem.len() == key.len() { word.letter_mask() } else { compute_letter_mask(stem) }));
            }
        }
        Self { letter_mask, stems }
    }

    /// The work units for filtering `label`.
    pub fn estimate_cost(&self, label: &str) -> usize {
        1 + label.len() / 32 + self.stems.len() * label.len().min(MAX_SEARCHED_BYTES) / 64
    }

    /// False when `label`, whose letters are `letter_mask`, cannot occur whole in the message.
    #[inline]
    pub fn may_match_exactly(&self, label: &str, letter_mask: u32) -> bool {
        let matches_without_marker =
            || parse_list_marker(label).is_some_and(|(_, text)| compute_letter_mask(text) & !self.letter_mask == 0);
        letter_mask & !self.letter_mask == 0 || letter_mask & NON_ASCII_BIT != 0 || matches_without_marker()
    }

    /// False when `label`, whose letters are `letter_mask`, has none of the message's content words.
    #[inline]
    pub fn may_match_partially(&self, label: &str, letter_mask: u32) -> bool {
        let is_in_label =
            |&(stem, stem_mask): &(&str, u32)| stem_mask & !letter_mask == 0 && contains_ignoring_case(label, stem);
        !self.stems.is_empty()
            && (letter_mask & NON_ASCII_BIT != 0
                || label.len() > MAX_SEARCHED_BYTES
                || self.stems.iter().any(is_in_label))
    }
}
