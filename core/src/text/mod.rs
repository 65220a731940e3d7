//! Normalization, tokenization and edit distance, for any script and no particular language. Messages and labels both
//! pass through this module, so case, accents and spacing are significant nowhere else.

mod case;
mod edit_distance;
mod folding;
mod letter_mask;
mod marker;
mod normalized_text;
mod tokenizer;

pub(crate) use case::{capitalize, to_lowercase};
pub(crate) use edit_distance::Spelling;
pub(crate) use folding::normalize_case_and_spacing;
pub(crate) use letter_mask::{DIGIT_BIT, NON_ASCII_BIT, compute_letter_mask, contains_ignoring_case};
pub(crate) use marker::{ListMarker, parse_list_marker, parse_roman_numeral};
pub(crate) use normalized_text::{NormalizedText, Punctuation, Separator, Word, WordKind};

/// The maximum length of a message. Labels are normalized up to the same length, since no message could match more.
pub const MAX_CHARS: usize = 2_000;

pub(crate) const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

/// The maximum length of a label that is quoted in a response or stored in the state.
const MAX_QUOTED_LABEL_CHARS: usize = 120;

/// Returns the first `max_chars` characters of `text`.
#[inline]
pub(crate) fn truncate_chars(text: &str, max_chars: usize) -> &str {
    let first_excess = (text.len() > max_chars).then(|| text.char_indices().nth(max_chars)).flatten();
    first_excess.and_then(|(end, _)| text.get(..end)).unwrap_or(text)
}

/// Truncates `label` to [`MAX_QUOTED_LABEL_CHARS`].
pub(crate) fn truncate_label(label: &str) -> &str {
    truncate_chars(label, MAX_QUOTED_LABEL_CHARS)
}

/// Returns the FNV-1a hash of `text`. The state stores these hashes, so they must be equal on every platform.
pub(crate) fn hash_text(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
