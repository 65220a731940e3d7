//! Edit distance and other comparisons of two spellings.

use super::{NON_ASCII_BIT, compute_letter_mask};

/// A normalized word, with the precomputed properties that reject most comparisons.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Spelling<'t> {
    pub key: &'t str,
    pub char_count: usize,
    pub letter_mask: u32,
}

/// Longer words are never within any distance, because the comparison is quadratic in their length.
const MAX_COMPARED_CHARS: usize = 32;

impl<'t> Spelling<'t> {
    #[inline]
    pub fn new(key: &'t str) -> Self {
        let letter_mask = compute_letter_mask(key);
        let char_count = if letter_mask & NON_ASCII_BIT == 0 { key.len() } else { key.chars().count() };
        Self { key, char_count, letter_mask }
    }

    pub fn is_ascii(self) -> bool {
        self.char_count == self.key.len()
    }

    /// Whether at most `max_edits` insertions, deletions, substitutions or transpositions produce `other`.
    pub fn is_within_distance(self, other: Spelling, max_edits: usize) -> bool {
        self.may_be_within_distance(other, max_edits) && strsim::osa_distance(self.key, other.key) <= max_edits
    }

    /// The constant-time prefilter of [`Self::is_within_distance`].
    #[inline]
    pub fn may_be_within_distance(self, other: Spelling, max_edits: usize) -> bool {
        // One edit introduces at most one letter that the other word lacks.
        let has_few_extra_letters = |left: u32, right: u32| (left & !right).count_ones() as usize <= max_edits;
        self.char_count.abs_diff(other.char_count) <= max_edits
            && has_few_extra_letters(self.letter_mask, other.letter_mask)
            && has_few_extra_letters(other.letter_mask, self.letter_mask)
            && self.char_count.max(other.char_count) <= MAX_COMPARED_CHARS
    }

    /// Whether this is `word` with one transposed, doubled or omitted letter. Such typos seldom form another word.
    pub fn is_minor_typo_of(self, word: Spelling) -> bool {
        let is_transposition_or_omission = || {
            self.char_count < word.char_count
                || (self.char_count == word.char_count && self.letter_mask == word.letter_mask)
        };
        let is_doubling = || self.char_count > word.char_count && self.dedup_bytes().eq(word.dedup_bytes());
        self.has_same_initial(word)
            && self.letter_mask & !word.letter_mask == 0
            && self.is_within_distance(word, 1)
            && (is_transposition_or_omission() || is_doubling())
    }

    pub fn has_same_initial(self, other: Spelling) -> bool {
        self.key.as_bytes().first() == other.key.as_bytes().first()
    }

    fn dedup_bytes(self) -> impl Iterator<Item = u8> {
        self.key.as_bytes().chunk_by(|left, right| left == right).filter_map(|run| run.first().copied())
    }

    /// For an elongated word such as "nooo" or "gooood", returns its forms with the repeated letter once and twice.
    pub fn shorten_elongation(self) -> Option<[String; 2]> {
        let run_start = self.key.as_bytes().array_windows().position(|[a, b, c]| a == b && b == c)?;
        let (prefix, run) = self.key.split_at_checked(run_start)?;
        let letter = run.chars().next()?;
        let suffix = run.trim_start_matches(letter);
        Some([format!("{prefix}{letter}{suffix}"), format!("{prefix}{letter}{letter}{suffix}")])
    }

    /// For "👍👍" or "👍🏽", returns the emoji once and without its skin tone modifier.
    pub fn get_base_emoji(self) -> Option<&'t str> {
        let first = self.key.chars().next().filter(|first| !first.is_ascii() && !first.is_alphanumeric())?;
        let is_repetition = self.key.chars().all(|part| part == first || matches!(part, '\u{1f3fb}'..='\u{1f3ff}'));
        self.key.get(..first.len_utf8()).filter(|_| is_repetition)
    }
}
