//! Compares one name with a title or a type that the lattice has not matched, such as a row of the catalog.

use super::{MIN_PREFIX_CHARS, MatchQuality, for_each_exact_match, for_each_partial_match, fuzzy::is_within_distance};
use crate::{
    entities::Name,
    text::{DIGIT_BIT, NON_ASCII_BIT, Spelling, Word, compute_letter_mask},
};

/// A shorter name is one typo away from too many titles.
const MIN_TYPO_CHARS: usize = 5;
/// A longer name may have two typos.
const MAX_SINGLE_TYPO_CHARS: usize = 8;

impl Name<'_> {
    /// Matches the name with all of `title`. Given "Links" and "Links Panel", "links panel" matches the second better.
    pub fn match_whole_title(self, title: &str) -> Option<MatchQuality> {
        let (tokens, title_mask) = (self.message.tokens(), compute_letter_mask(title));
        let message_mask = tokens.text.letter_mask();
        let may_match = title_mask & !message_mask == 0
            || (title_mask | message_mask) & (NON_ASCII_BIT | DIGIT_BIT) != 0
            || !self.matches.is_empty();
        let (title, mut best) = (may_match.then(|| self.message.labels.get_label(title))??, None);
        for_each_exact_match(&tokens, &title, self.span.start..self.span.start + 1, &mut |span, quality| {
            if span == self.span {
                best = best.max(Some(quality));
            } else if self.strip_panel_noun().is_some_and(|name| name.span == span) {
                best = best.max(Some(MatchQuality::Undecorated));
            }
        });
        best
    }

    /// Whether the name consists of words of `title`, or of their prefixes: "nav", "widget man".
    pub fn matches_word_prefixes(self, title: &str) -> bool {
        let (name, mut is_partial_match) = (self.strip_panel_noun().unwrap_or(self), false);
        let Some(title) = self.message.labels.get_label(title) else { return false };
        for_each_partial_match(self.message, &title, None, name.span.start..name.span.start + 1, &mut |span| {
            is_partial_match |= span == name.span || span == self.span;
        });
        let mut title_keys = title.text().words().iter().map(|word| title.text().get_word_key(word));
        let starts_later_word = |word: &Word| {
            let key = self.message.tokens().text.get_word_key(word);
            let may_be_prefix = word.is_letters() && key.len() >= MIN_PREFIX_CHARS;
            title_keys.any(|title_key| title_key == key || (may_be_prefix && title_key.starts_with(key)))
        };
        is_partial_match || (name.has_content_word() && name.words().iter().all(starts_later_word))
    }

    /// Whether the name occurs anywhere in `title`: "gator" in "Navigator".
    pub fn is_substring_of(self, title: &str) -> bool {
        self.key().len() >= MIN_PREFIX_CHARS
            && self.has_content_word()
            && self.message.labels.get_label(title).is_some_and(|title| title.text().key().contains(self.key()))
    }

    /// Whether the name is all of `title` with one or two typos, and has the same initial and trailing letter.
    pub fn is_typo_of(self, title: &str) -> bool {
        let typed = Spelling::new(self.key());
        typed.char_count >= MIN_TYPO_CHARS
            && typed.char_count.abs_diff(title.len()) <= MIN_TYPO_CHARS
            && self.message.labels.get_label(title).is_some_and(|title| {
                let (spelling, max_edits) =
                    (Spelling::new(title.text().key()), 1 + usize::from(typed.char_count > MAX_SINGLE_TYPO_CHARS));
                let is_typed_letter =
                    |letter| self.split_trailing_letter().is_some_and(|(_, typed_letter)| typed_letter == letter);
                typed.has_same_initial(spelling)
                    && is_within_distance(typed, spelling, max_edits, self.message)
                    && title.text().get_trailing_letter().is_none_or(is_typed_letter)
            })
    }
}
