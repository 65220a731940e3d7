//! The words of a language, and the lookup of a typed word among them.

use rustc_hash::FxHashMap;

use super::{
    BuiltinRule, EntryPoint, Number,
    syntax::{Definition, Expression},
};
use crate::text::{NormalizedText, Spelling, normalize_case_and_spacing};

/// The minimum length of a word without its inflectional ending. With a shorter stem, "is" would be a plural.
const MIN_STEM_BYTES: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WordId(u32);

#[derive(Debug, Default)]
pub(super) struct WordEntry {
    pub spelling: Box<str>,
    /// The entry points that this word matches alone.
    pub matched_rules: u128,
    /// The entry points whose matches can start with this word.
    pub started_rules: u128,
    /// The number that this word is alone.
    pub number: Option<Number>,
}

#[derive(Debug, Default)]
pub(crate) struct Vocabulary {
    ids: FxHashMap<Box<str>, WordId>,
    max_word_bytes: usize,
    /// Indexed by [`WordId`].
    pub(super) entries: Vec<WordEntry>,
    /// The words that tolerate a typo, with their letter masks and lengths.
    correctable_words: Vec<(WordId, u32, usize)>,
    /// Pairs of a plural ending and its singular.
    endings: Vec<(String, String)>,
}

impl WordId {
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Vocabulary {
    /// Looks up a word by its normalized `key`. The accents in `source` take precedence: "sí" is not "si".
    #[inline]
    pub fn find_word(&self, key: &str, source: &str) -> Option<WordId> {
        // Normalization never reduces the number of characters.
        let may_be_accented = !source.is_ascii() && source.len() <= char::MAX_LEN_UTF8 * self.max_word_bytes;
        let find_accented = || self.find_normalized_word(&normalize_case_and_spacing(source));
        may_be_accented.then(find_accented).flatten().or_else(|| self.find_normalized_word(key))
    }

    /// Looks up exactly `key`, in a time that is bounded by the vocabulary's longest word.
    #[inline]
    pub fn find_normalized_word(&self, key: &str) -> Option<WordId> {
        (key.len() <= self.max_word_bytes).then(|| self.ids.get(key).copied())?
    }

    /// Returns the one word that `typed` is a typo or a variant of: "nooo", "opne", "secnd", "👍🏽".
    pub(super) fn correct_typo(&self, typed: Spelling) -> Option<WordId> {
        if let Some(forms) = typed.shorten_elongation() {
            return forms.iter().find_map(|form| self.ids.get(form.as_str()).copied());
        }
        if let Some(emoji) = typed.get_base_emoji() {
            return self.ids.get(emoji).copied();
        }
        let is_correction = |&&(id, letter_mask, char_count): &&(WordId, u32, usize)| {
            // One edit removes at most one letter, and adds at most one.
            let has_at_most_one_bit = |bits: u32| bits & bits.wrapping_sub(1) == 0;
            has_at_most_one_bit(letter_mask & !typed.letter_mask)
                && has_at_most_one_bit(typed.letter_mask & !letter_mask)
                && self.get_entry(id).is_some_and(|entry| {
                    let word = Spelling { key: &entry.spelling, char_count, letter_mask };
                    match self.matches_rule(Some(id), BuiltinRule::ToleratesTypo) {
                        true => typed.is_within_distance(word, 1),
                        false => typed.is_minor_typo_of(word),
                    }
                })
        };
        let mut corrections = self.correctable_words.iter().filter(is_correction);
        corrections.next().filter(|_| corrections.next().is_none()).map(|(id, ..)| *id)
    }

    #[inline]
    pub(super) fn get_entry(&self, word: WordId) -> Option<&WordEntry> {
        self.entries.get(word.index())
    }

    /// Whether `word` matches `rule` alone.
    #[inline]
    pub fn matches_rule(&self, word: Option<WordId>, rule: BuiltinRule) -> bool {
        let entry = word.and_then(|word| self.get_entry(word));
        entry.is_some_and(|entry| entry.matched_rules & EntryPoint::from(rule).bit() != 0)
    }

    /// Returns the number that `word` is alone.
    pub fn get_number(&self, word: WordId) -> Option<Number> {
        self.get_entry(word)?.number
    }

    /// Whether `left` and `right` are the singular and the plural of one word, in either order.
    pub fn are_inflections(&self, left: &str, right: &str) -> bool {
        let is_plural_of = |plural: &str, singular: &str| {
            self.endings.iter().any(|(plural_ending, singular_ending)| {
                let stem = plural.strip_suffix(plural_ending.as_str()).filter(|stem| stem.len() >= MIN_STEM_BYTES);
                stem.is_some() && stem == singular.strip_suffix(singular_ending.as_str())
            })
        };
        left.as_bytes().first_chunk::<MIN_STEM_BYTES>() == right.as_bytes().first_chunk()
            && (is_plural_of(left, right) || is_plural_of(right, left))
    }

    /// Returns the longest prefix of `word` that all of its inflections share.
    pub fn get_stem<'w>(&self, word: &'w str) -> &'w str {
        let count_replaced_bytes = |ending: &str, replacement: &str| {
            if ending.as_bytes().last() != word.as_bytes().last() || !word.ends_with(ending) {
                return 0;
            }
            ending.len() - ending.bytes().zip(replacement.bytes()).take_while(|(left, right)| left == right).count()
        };
        let replaced_lengths = self.endings.iter().map(|(plural, singular)| {
            count_replaced_bytes(plural, singular).max(count_replaced_bytes(singular, plural))
        });
        word.get(..word.len() - replaced_lengths.max().unwrap_or(0)).unwrap_or(word)
    }

    pub(super) fn intern_word(&mut self, spelling: &str) -> WordId {
        self.ids.get(spelling).copied().unwrap_or_else(|| {
            let id = WordId(self.entries.len() as u32);
            self.ids.insert(spelling.into(), id);
            self.max_word_bytes = self.max_word_bytes.max(spelling.len());
            self.entries.push(WordEntry { spelling: spelling.into(), ..WordEntry::default() });
            id
        })
    }

    /// Records that `word` matches `rule` alone.
    pub(super) fn classify_word(&mut self, word: WordId, rule: BuiltinRule) {
        let Some(entry) = self.entries.get_mut(word.index()) else { return };
        entry.matched_rules |= EntryPoint::from(rule).bit();
        // Typed words are normalized, so an accented form would only duplicate the correction to its folded form.
        if matches!(rule, BuiltinRule::ToleratesTypo | BuiltinRule::ToleratesMinorTypo)
            && NormalizedText::new(&entry.spelling).key() == &*entry.spelling
            && self.correctable_words.iter().all(|(id, ..)| *id != word)
        {
            let Spelling { letter_mask, char_count, .. } = Spelling::new(&entry.spelling);
            self.correctable_words.push((word, letter_mask, char_count));
        }
    }

    pub(super) fn add_endings(&mut self, definition: &Definition) -> Result<(), String> {
        for sequence in &definition.alternatives {
            let pair = if let [Expression::Word(pair)] = sequence.as_slice() { pair.split_once('>') } else { None };
            let (plural, singular) =
                pair.ok_or_else(|| definition.location.format_error("expected `plural>singular`"))?;
            self.endings.push((plural.into(), singular.into()));
        }
        Ok(())
    }
}
