//! A text as a sequence of normalized words.

use std::ops::Range;

use super::{MAX_CHARS, Spelling, compute_letter_mask, tokenizer, truncate_chars};

/// A message or a label, split into words and folded to lowercase without accents.
#[derive(Debug, Default, Clone)]
pub(crate) struct NormalizedText {
    /// The concatenated words: "Road Map" and "roadmap" both give `roadmap`.
    pub(super) key: String,
    pub(super) words: Vec<Word>,
    pub(super) letter_mask: u32,
    pub(super) trailing_punctuation: Punctuation,
}

/// Offsets fit in 16 bits, because a text has at most [`MAX_CHARS`] characters that each fold to at most 16 bytes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Word {
    pub(super) key_start: u16,
    pub(super) key_end: u16,
    pub(super) source_start: u16,
    pub(super) source_end: u16,
    pub(super) char_count: u16,
    pub(super) letter_mask: u32,
    pub kind: WordKind,
    /// The punctuation before this word.
    pub punctuation: Punctuation,
    /// What separates this word from the previous one.
    pub separator: Separator,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum WordKind {
    Letters,
    /// Such as "12", "1.5" or "10:30".
    Digits,
    /// Such as the "#" of "C#", the sign of "-5", or an emoji.
    Symbol,
}

/// Of several consecutive punctuation marks, the greatest variant is kept.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Punctuation {
    #[default]
    None,
    Comma,
    Dash,
    Colon,
    Period,
    Ellipsis,
    QuestionMark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Separator {
    /// The words are adjacent: "2nd", "C#".
    None,
    Apostrophe,
    Hyphen,
    /// A dot or a slash, as in an address or a file name.
    Dot,
    Space,
}

impl NormalizedText {
    /// Normalizes the first [`MAX_CHARS`] characters of `source`.
    pub fn new(source: &str) -> Self {
        tokenizer::tokenize(truncate_chars(source, MAX_CHARS))
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn letter_mask(&self) -> u32 {
        self.letter_mask
    }

    #[inline]
    pub fn get_word_key(&self, word: &Word) -> &str {
        self.key.get(word.key_start.into()..word.key_end.into()).unwrap_or_default()
    }

    /// Returns the concatenated key of the words in `range`.
    pub fn get_range_key(&self, range: Range<usize>) -> &str {
        let words = self.words.get(range).unwrap_or_default();
        let bytes = words.first().zip(words.last()).map(|(first, last)| first.key_start.into()..last.key_end.into());
        bytes.and_then(|bytes| self.key.get(bytes)).unwrap_or_default()
    }

    #[inline]
    pub fn get_spelling(&self, word: &Word) -> Spelling<'_> {
        Spelling { key: self.get_word_key(word), letter_mask: word.letter_mask, char_count: word.char_count.into() }
    }

    /// Returns the punctuation before the word at `index`, or the trailing punctuation if `index` is past the end.
    #[inline]
    pub fn get_punctuation_before(&self, index: usize) -> Punctuation {
        self.words.get(index).map_or(self.trailing_punctuation, |word| word.punctuation)
    }

    pub fn has_punctuation_before(&self, index: usize) -> bool {
        self.get_punctuation_before(index) != Punctuation::None
    }

    /// Whether `key` is the key of a range of whole words.
    pub fn contains_word_range(&self, key: &str) -> bool {
        let ends_at_word_end = |end: usize| self.words.binary_search_by_key(&end, |word| word.key_end.into()).is_ok();
        let starts_range = |word: &Word| {
            let start = usize::from(word.key_start);
            self.key.get(start..).is_some_and(|tail| tail.starts_with(key)) && ends_at_word_end(start + key.len())
        };
        key.len() <= self.key.len()
            && compute_letter_mask(key) & !self.letter_mask == 0
            && self.words.iter().any(starts_range)
    }

    /// Returns the word at `index` if it is a single alphabetic letter and not part of a contraction such as "I'd".
    pub fn get_single_letter(&self, index: usize) -> Option<char> {
        let word = self.words.get(index).filter(|word| word.kind == WordKind::Letters && word.char_count == 1)?;
        let follows_apostrophe = |word: &Word| word.separator == Separator::Apostrophe;
        let is_contracted = follows_apostrophe(word) || self.words.get(index + 1).is_some_and(follows_apostrophe);
        self.get_word_key(word).chars().next().filter(|letter| !is_contracted && letter.is_lowercase())
    }

    /// Returns the last word if it is a single letter.
    pub fn get_trailing_letter(&self) -> Option<char> {
        self.get_single_letter(self.words.len().checked_sub(1)?)
    }

    /// Parses a word of digits. "1.5" and "10:30" are not integers. The result is a `u32` on every platform.
    pub fn parse_integer(&self, word: &Word) -> Option<u32> {
        word.is_digits().then(|| self.get_word_key(word).parse().ok()).flatten()
    }
}

impl Word {
    pub fn is_digits(&self) -> bool {
        self.kind == WordKind::Digits
    }

    pub fn is_letters(&self) -> bool {
        self.kind == WordKind::Letters
    }

    pub fn letter_mask(&self) -> u32 {
        self.letter_mask
    }

    /// The word's byte range in the source text.
    pub fn source_range(&self) -> Range<usize> {
        self.source_start.into()..self.source_end.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn get_keys(source: &str) -> Vec<String> {
        let text = NormalizedText::new(source);
        text.words().iter().map(|word| text.get_word_key(word).into()).collect()
    }

    #[test]
    fn equivalent_spellings_normalize_to_equal_keys() {
        for (left, right) in [
            ("Búsqueda rápida", "  BUSQUEDA   RAPIDA "),
            ("cafe\u{301}", "Café"),
            ("What’s new?", "what's new"),
            ("summary155", "Summary 155"),
            ("1,000", "1000"),
            ("Straße", "STRASSE"),
            ("ırmak", "Irmak"),
            ("ΟΔΟΣ", "οδός"),
            ("ＡＢＣ１", "abc 1"),
            ("٢ ४२", "2 42"),
            ("−5", "-5"),
            ("ｶﾞｽ", "ガス"),
            ("bud\u{200b}get", "budget"),
            ("❤️", "❤"),
            ("thanks :D", "thanks 🙂"),
        ] {
            assert_eq!(get_keys(left), get_keys(right));
        }
    }

    #[test]
    fn significant_differences_are_preserved() {
        for (left, right) in [
            ("C#", "C++"),
            ("ガス", "カス"),
            ("мой", "мои"),
            ("👋", "👋🏾"),
            ("< 50", "> 50"),
            ("1 200", "1200"),
            ("1.5", "15"),
            ("01", "1"),
            ("-5", "5"),
            ("???", "..."),
            ("Wed", "we'd"),
            ("ID", "I'd"),
            ("not ice", "Notice"),
            (":D", "D"),
            ("UTC-3", "UTC+3"),
        ] {
            assert_ne!(get_keys(left), get_keys(right));
        }
    }

    #[test]
    fn punctuation_is_attached_to_the_following_word() {
        let text = NormalizedText::new("2 p.m. works, ok... sure - yes: go. Now?!");
        let marks: Vec<_> = (0..=text.words().len()).map(|index| text.get_punctuation_before(index)).collect();
        use Punctuation::*;
        assert_eq!(marks, [None, None, None, None, Comma, Ellipsis, Dash, Colon, Period, QuestionMark]);
    }

    #[test]
    fn a_long_decomposition_is_not_expanded() {
        assert_eq!(get_keys("ﷺﷺ").len(), 1);
    }
}
