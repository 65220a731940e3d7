//! Matches typos, prefixes and abbreviations. These matches rank what is offered, and never execute.

use std::ops::Range;

use super::{MIN_PREFIX_CHARS, MatchQuality};
use crate::{
    entities::Message,
    grammar::{BuiltinRule, Span, TokenSequence},
    text::{NormalizedText, Punctuation, Spelling, Word},
};

// The score of a label's word that the message has exactly, misspelled, abbreviated or badly misspelled.
const EXACT_SCORE: f32 = 1.0;
const TYPO_SCORE: f32 = 0.8;
const ABBREVIATION_SCORE: f32 = 0.6;
const DISTANT_TYPO_SCORE: f32 = 0.4;
/// A function word such as "the" only breaks ties.
const FUNCTION_WORD_WEIGHT: f32 = 0.2;

/// In a longer message, some word is always one typo away from some label, so only exact words count.
const MAX_WORDS_WITH_TYPOS: usize = 40;
/// Only this many leading words are compared, because each is compared with every word of every label.
const MAX_QUERY_WORDS: usize = 64;
/// The maximum distance between two matched words that belong to one name: "curse of the llorona".
const MAX_WORD_GAP: usize = 3;
/// A shorter run of letters occurs across a space by chance.
const MIN_RESPACED_BYTES: usize = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct FuzzyMatch {
    pub quality: MatchQuality,
    /// For ranking only. Zero when nothing is similar.
    pub score: f32,
}

/// Compares some words of the message with many labels.
pub(crate) struct FuzzyMatcher<'m> {
    message: &'m Message<'m>,
    tokens: TokenSequence<'m>,
    query: Vec<QueryWord<'m>>,
    /// The spans that are parsed as names.
    mentions: Vec<Span>,
}

struct QueryWord<'m> {
    index: usize,
    word: &'m Word,
    spelling: Spelling<'m>,
    is_content_word: bool,
    /// Its best score against the current label.
    score: f32,
}

impl FuzzyMatch {
    /// Whether the similarity is more than chance, so that the message refers to the item's list.
    pub fn is_significant(self) -> bool {
        self.quality >= MatchQuality::Similar
    }
}

impl<'m> FuzzyMatcher<'m> {
    /// Compares the tokens in `query_spans`. A label that one of `mentions` resembles as a whole is a significant match.
    pub fn new(message: &'m Message, query_spans: &[Span], mentions: Vec<Span>) -> Self {
        let (tokens, mut query) = (message.tokens(), Vec::with_capacity(message.tokens.len().min(MAX_QUERY_WORDS)));
        for index in query_spans.iter().flat_map(|span| span.range()).take(MAX_QUERY_WORDS) {
            let Some(word) = tokens.text.words().get(index) else { continue };
            let (spelling, is_content_word) = (tokens.text.get_spelling(word), tokens.is_content_word(index));
            query.push(QueryWord { index, word, spelling, is_content_word, score: 0.0 });
        }
        Self { message, tokens, query, mentions }
    }

    pub fn match_label(&mut self, label: &str) -> FuzzyMatch {
        let labels = &self.message.labels;
        let label =
            labels.get_label(label).filter(|label| labels.try_spend(4 + label.text().words().len() * self.query.len()));
        label.and_then(|label| self.match_text(label.text())).unwrap_or_default()
    }

    /// A prefilter for [`MatchQuality::MisspelledMessage`]: false when `label` has fewer words than the message's `span`.
    pub fn may_match_whole_message(span: Span, label: &str) -> bool {
        span.len().min(MAX_QUERY_WORDS) <= 1 + label.bytes().filter(|byte| !byte.is_ascii_alphabetic()).count()
    }

    fn match_text(&mut self, label: &NormalizedText) -> Option<FuzzyMatch> {
        let word_score = self.score_words(label);
        let is_respaced =
            self.mentions.iter().any(|&span| self.is_respacing_of(span, label) || self.is_acronym_of(span, label));
        let run_length = self.count_longest_run();
        if (run_length == 0 && !is_respaced) || self.has_conflicting_identifier(label) {
            return None;
        }
        let word_count = label.words().len() as f32;
        let has_most_words = run_length > 1 && word_score * 2.0 >= word_count.min(4.0) * TYPO_SCORE;
        let is_whole_query = || {
            self.query.len() <= label.words().len()
                && self.query.iter().all(|word| word.score > 0.0)
                && self.covers_range(self.tokens.full_span().range())
        };
        let quality = if is_respaced || self.mentions.iter().any(|span| self.covers_range(span.range())) {
            if is_whole_query() { MatchQuality::MisspelledMessage } else { MatchQuality::Misspelled }
        } else if has_most_words || self.mentions.iter().any(|&span| self.is_name_with_noun(span)) {
            MatchQuality::Similar
        } else {
            MatchQuality::Incidental
        };
        // The matched share of the label breaks ties between labels with equally many matched words.
        let score = word_score + word_score / word_count + if is_respaced { EXACT_SCORE } else { 0.0 };
        Some(FuzzyMatch { quality, score })
    }

    /// Sets the score of each query word. Returns the sum of the scores of the label's words.
    fn score_words(&mut self, label: &NormalizedText) -> f32 {
        let allows_typos = self.query.len() <= MAX_WORDS_WITH_TYPOS;
        self.query.iter_mut().for_each(|word| word.score = 0.0);
        let mut total = 0.0;
        for label_word in label.words() {
            let (spelling, mut best) = (label.get_spelling(label_word), 0.0_f32);
            for word in &mut self.query {
                let score = if word.spelling.letter_mask == spelling.letter_mask && word.spelling.key == spelling.key {
                    EXACT_SCORE
                } else if word.is_content_word && allows_typos && label_word.is_letters() {
                    score_inexact_word(word.spelling, spelling, self.message)
                } else {
                    continue;
                };
                word.score = word.score.max(score);
                best = best.max(if word.is_content_word || label_word.is_digits() {
                    score
                } else {
                    score * FUNCTION_WORD_WEIGHT
                });
            }
            total += best;
        }
        total
    }

    /// Returns the greatest number of distinct matched content words that are close together.
    fn count_longest_run(&self) -> usize {
        let (mut longest, mut length, mut previous) = (0, 0, None::<&QueryWord>);
        for word in self.query.iter().filter(|word| word.is_content_word && word.score > 0.0) {
            let get_max_gap = |previous: &QueryWord| {
                if word.score.min(previous.score) > DISTANT_TYPO_SCORE { MAX_WORD_GAP } else { 1 }
            };
            length = match previous {
                Some(previous) if previous.spelling.key == word.spelling.key => length,
                Some(previous) if word.index.abs_diff(previous.index) <= get_max_gap(previous) => length + 1,
                _ => 1,
            };
            (longest, previous) = (longest.max(length), Some(word));
        }
        longest
    }

    /// Whether the label matches every content word and number in `range`, and one content word closely.
    fn covers_range(&self, range: Range<usize>) -> bool {
        let words = || self.query.iter().filter(|word| range.contains(&word.index));
        let has_matched_digits = words().any(|word| word.word.is_digits() && word.score > 0.0);
        let min_score = if has_matched_digits { 0.0 } else { DISTANT_TYPO_SCORE };
        words().all(|word| word.score > 0.0 || !(word.is_content_word || word.word.is_digits()))
            && words().any(|word| word.is_content_word && word.score > min_score)
    }

    /// Whether `span` is a word of the label beside the user's own noun: "the Japan workspace".
    fn is_name_with_noun(&self, span: Span) -> bool {
        let follows_article =
            span.start.checked_sub(1).is_some_and(|index| self.tokens.is_in_class(index, BuiltinRule::Article));
        let is_exact =
            |word: &QueryWord| word.is_content_word && word.score == EXACT_SCORE && span.contains(word.index);
        follows_article && span.len() == 2 && self.query.iter().any(is_exact)
    }

    /// Whether `span` is words of `label` with different spacing, as "madmax" is, or all of it with one typo.
    fn is_respacing_of(&self, span: Span, label: &NormalizedText) -> bool {
        let (key, words) = (self.tokens.text.get_range_key(span.range()), self.tokens.text.words());
        let has_digits =
            || words.get(span.range()).unwrap_or_default().iter().chain(label.words()).any(Word::is_digits);
        let is_typo = || {
            key.len().abs_diff(label.key().len()) <= 1
                && is_within_distance(Spelling::new(key), Spelling::new(label.key()), 1, self.message)
        };
        key.len() >= MIN_RESPACED_BYTES
            && (label.contains_word_range(key) || (is_typo() && !has_digits()))
            && self.tokens.has_content_word(span)
    }

    /// Whether `span` is the initials of `label`: "HR" for "Human Resources".
    fn is_acronym_of(&self, span: Span, label: &NormalizedText) -> bool {
        let initials = label.words().iter().filter_map(|word| label.get_word_key(word).chars().next());
        span.len() == 1
            && label.words().len() > 1
            && self.tokens.is_content_word(span.start)
            && self.tokens.get_key(span.start).chars().eq(initials)
    }

    /// Whether a number or a single letter differs from the label's: "Workspace 3" does not resemble "Workspace 6".
    fn has_conflicting_identifier(&self, label: &NormalizedText) -> bool {
        self.query.array_windows().any(|[previous, word]| {
            let is_count = |(number, _): (crate::grammar::Number, _)| number.value > 1 && !number.is_ordinal;
            let is_number = || word.word.is_digits() || self.tokens.get_number(word.index).is_some_and(is_count);
            let is_letter = || self.tokens.text.get_single_letter(word.index).is_some();
            previous.score > 0.0
                && word.score == 0.0
                && word.word.punctuation == Punctuation::None
                && ((is_number() && label.words().iter().any(Word::is_digits))
                    || (is_letter() && label.get_trailing_letter().is_some()))
        })
    }
}

#[inline]
fn score_inexact_word(typed: Spelling, word: Spelling, message: &Message) -> f32 {
    let (shorter, longer) = (typed.char_count.min(word.char_count), typed.char_count.max(word.char_count));
    // In a script without spaces, short words occur inside a token.
    if !typed.is_ascii()
        && !word.is_ascii()
        && shorter >= 2
        && (typed.key.contains(word.key) || word.key.contains(typed.key))
    {
        return ABBREVIATION_SCORE;
    }
    if shorter < MIN_PREFIX_CHARS {
        return 0.0;
    }
    let has_same_initial = typed.has_same_initial(word);
    let max_edits = match longer {
        ..=3 => usize::from(has_same_initial),
        4..=6 => 1,
        _ => 2,
    };
    if is_within_distance(typed, word, max_edits, message) {
        TYPO_SCORE
    } else if !has_same_initial {
        0.0
    } else if word.key.starts_with(typed.key) || is_contraction_of(typed.key, word.key) {
        ABBREVIATION_SCORE
    } else if longer >= 5 && is_within_distance(typed, word, longer.div_ceil(2).min(4), message) {
        DISTANT_TYPO_SCORE
    } else {
        0.0
    }
}

/// As [`Spelling::is_within_distance`], and charges the quadratic comparison to the work budget.
#[inline]
pub(super) fn is_within_distance(left: Spelling, right: Spelling, max_edits: usize, message: &Message) -> bool {
    left.may_be_within_distance(right, max_edits)
        && message.labels.try_spend(8 + left.char_count * right.char_count / 4)
        && left.is_within_distance(right, max_edits)
}

/// Whether `contraction` keeps the last letter of `word`, some others in order, and at most one vowel: "mgmt", "dept".
fn is_contraction_of(contraction: &str, word: &str) -> bool {
    let mut letters = word.bytes();
    contraction.len() * 3 <= word.len() * 2
        && contraction.bytes().next_back() == word.bytes().next_back()
        && contraction.bytes().filter(|letter| b"aeiou".contains(letter)).count() <= 1
        && contraction.bytes().all(|letter| letters.any(|other| other == letter))
}
