//! A text as tokens of one language. Messages, labels and prompts all use this representation.

use std::ops::Range;

use super::{
    Allowance, BuiltinRule, Capture, CaptureKind, EntryPoint, IndexSet, Language, MAX_MATCHED_TOKENS, SemanticTag,
    Slot, matcher::Matcher, to_index_set, vocabulary::WordId,
};
use crate::text::{NormalizedText, Punctuation, Separator, WordKind};

/// The maximum length of a `{words}` or `{unknown}` slot. A longer run is prose rather than a name.
const MAX_NAME_TOKENS: usize = 8;

/// A range of token indexes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Number {
    pub value: u32,
    pub is_ordinal: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token {
    /// Absent for a word outside the vocabulary.
    pub word: Option<WordId>,
    /// The slots that can start at this token.
    pub slot_mask: u32,
    /// Whether `word` is the correction of a typo.
    pub is_corrected: bool,
    /// The longest number that starts at this token, and its end index.
    pub(super) number: Option<(Number, u8)>,
    pub(super) started_rules: u128,
    pub(super) punctuation: Punctuation,
    pub(super) separator: Separator,
}

/// Typos are corrected in messages. The app's own texts are taken as spelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TypoCorrection {
    On,
    Off,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct TokenSequence<'t> {
    pub language: &'t Language,
    pub allowance: Allowance<'t>,
    pub text: &'t NormalizedText,
    /// One for each word of `text`.
    pub tokens: &'t [Token],
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn len(self) -> usize {
        self.end.saturating_sub(self.start)
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn contains(self, index: usize) -> bool {
        self.range().contains(&index)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// Returns the smallest span that encloses both.
    pub fn union(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }
}

/// Looks up each word of `text`, which was normalized from `source`, and parses the numbers among them.
pub(crate) fn create_tokens(
    language: &Language,
    allowance: Allowance,
    text: &NormalizedText,
    source: &str,
    typo_correction: TypoCorrection,
) -> Vec<Token> {
    let vocabulary = &language.vocabulary;
    let open_slots = Slot::Words.bit() | Slot::Unknown.bit() | Slot::Rest.bit() | Slot::Text.bit();
    let tokens = text.words().iter().map(|word| {
        let (mut id, mut is_corrected) = (None, false);
        if !word.is_digits() {
            id = vocabulary.find_word(text.get_word_key(word), source.get(word.source_range()).unwrap_or_default());
            if id.is_none() && typo_correction == TypoCorrection::On {
                id = vocabulary.correct_typo(text.get_spelling(word));
                is_corrected = id.is_some() && word.is_letters();
            }
        }
        let slot = match word.kind {
            WordKind::Digits if text.parse_integer(word).is_some() => Slot::Digits.bit(),
            WordKind::Digits => Slot::Clock.bit(),
            WordKind::Letters if !vocabulary.matches_rule(id, BuiltinRule::FunctionWord) => Slot::Word.bit(),
            _ => 0,
        };
        Token {
            word: id,
            slot_mask: slot | open_slots,
            is_corrected,
            number: None,
            started_rules: id.and_then(|id| vocabulary.get_entry(id)).map_or(0, |entry| entry.started_rules),
            punctuation: word.punctuation,
            separator: word.separator,
        }
    });
    let mut tokens: Vec<_> = tokens.collect();
    for index in 0..tokens.len().min(MAX_MATCHED_TOKENS) {
        let number = TokenSequence { language, allowance, text, tokens: &tokens }.parse_longest_number(index);
        if let (Some((Number { is_ordinal, .. }, _)), Some(token)) = (number, tokens.get_mut(index)) {
            let slot = if is_ordinal { Slot::Ordinal } else { Slot::Number };
            (token.number, token.slot_mask) = (number, token.slot_mask & !Slot::Word.bit() | slot.bit());
        }
    }
    tokens
}

impl<'t> TokenSequence<'t> {
    #[inline]
    fn parse_longest_number(&self, start: usize) -> Option<(Number, u8)> {
        let mut longest: Option<(Number, u8)> = None;
        for (rule, is_ordinal) in [(BuiltinRule::Cardinal, false), (BuiltinRule::Ordinal, true)] {
            self.for_each_match(rule, start, &mut |end, captures| {
                if longest.is_none_or(|(_, longest_end)| end > longest_end.into()) {
                    longest = Some((Number { value: self.evaluate_number(captures), is_ordinal }, end as u8));
                }
            });
        }
        longest
    }

    /// Returns the number that the numeric slots and tags among `captures` add up to.
    pub fn evaluate_number(&self, captures: &[Capture]) -> u32 {
        captures.iter().fold(0, |total, capture| self.accumulate_number(total, capture))
    }

    /// Applies `capture` to `total`, saturating at `u32::MAX`. A non-numeric capture leaves `total` unchanged.
    pub fn accumulate_number(&self, total: u32, capture: &Capture) -> u32 {
        let index = capture.span().start;
        let addend = match capture.kind {
            CaptureKind::Tag(SemanticTag::Multiply(factor)) => return total.max(1).saturating_mul(factor.into()),
            CaptureKind::Tag(SemanticTag::Add(addend)) => Some(addend.into()),
            CaptureKind::Slot(Slot::Digits) => {
                self.text.words().get(index).and_then(|word| self.text.parse_integer(word))
            }
            CaptureKind::Slot(Slot::Number | Slot::Ordinal) => self.get_number(index).map(|(number, _)| number.value),
            _ => None,
        };
        total.saturating_add(addend.unwrap_or(0))
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn full_span(&self) -> Span {
        Span::new(0, self.len())
    }

    /// The indexes of the tokens that templates can match.
    pub fn matchable_range(&self) -> Range<usize> {
        0..self.len().min(MAX_MATCHED_TOKENS)
    }

    #[inline]
    pub fn get_key(&self, index: usize) -> &'t str {
        self.text.words().get(index).map_or("", |word| self.text.get_word_key(word))
    }

    /// Returns the longest number that starts at `index`, and its end index.
    #[inline]
    pub fn get_number(&self, index: usize) -> Option<(Number, usize)> {
        self.tokens.get(index)?.number.map(|(number, end)| (number, end.into()))
    }

    /// Whether the token at `index` matches `rule` alone.
    #[inline]
    pub fn is_in_class(&self, index: usize, rule: BuiltinRule) -> bool {
        self.tokens.get(index).is_some_and(|token| self.language.vocabulary.matches_rule(token.word, rule))
    }

    #[inline]
    pub fn can_start_slot(&self, index: usize, slot: Slot) -> bool {
        self.tokens.get(index).is_some_and(|token| token.slot_mask & slot.bit() != 0)
    }

    /// Whether the token can distinguish labels: "budget" can, and "the", "second" or "2" cannot.
    #[inline]
    pub fn is_content_word(&self, index: usize) -> bool {
        self.can_start_slot(index, Slot::Word)
    }

    pub fn has_content_word(&self, span: Span) -> bool {
        span.range().any(|index| self.is_content_word(index))
    }

    pub fn has_corrected_typo(&self, span: Span) -> bool {
        self.tokens.get(span.range()).unwrap_or_default().iter().any(|token| token.is_corrected)
    }

    /// Returns the index of the first token after `index` that follows punctuation, or the token count.
    #[inline]
    pub fn find_next_boundary(&self, index: usize) -> usize {
        let mut following = self.tokens.iter().enumerate().skip(index + 1);
        following.find(|(_, token)| token.punctuation != Punctuation::None).map_or(self.len(), |(index, _)| index)
    }

    /// Returns the end indexes of a `slot` at `start`, for the slots that do not depend on the request.
    #[inline]
    pub fn get_slot_ends(&self, slot: Slot, start: usize) -> IndexSet {
        match slot {
            Slot::Number | Slot::Ordinal => self.get_number(start).map_or(0, |(_, end)| to_index_set(end)),
            Slot::Words | Slot::Unknown => (start..self.find_next_boundary(start).min(start + MAX_NAME_TOKENS))
                .take_while(|&index| !self.is_in_class(index, BuiltinRule::Conjunction))
                .fold(0, |ends, index| ends | to_index_set(index + 1)),
            Slot::Rest => to_index_set(self.find_next_boundary(start).min(MAX_MATCHED_TOKENS)),
            Slot::Text => to_index_set(self.len().min(MAX_MATCHED_TOKENS)),
            _ => to_index_set(start + 1),
        }
    }

    /// False when no match of `entry` starts at `index`.
    #[inline]
    pub fn can_start_match(&self, entry: impl Into<EntryPoint>, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| self.language.can_start_match(entry.into(), token))
    }

    /// Calls `on_match` with the end index and the captures of each match of a rule that does not depend on the request.
    #[inline]
    pub fn for_each_match(
        &self,
        entry: impl Into<EntryPoint>,
        start: usize,
        on_match: &mut dyn FnMut(usize, &[Capture]),
    ) {
        let entry = entry.into();
        if self.can_start_match(entry, start) {
            self.run_matcher(entry, start, &|slot, index| self.get_slot_ends(slot, index), on_match);
        }
    }

    /// As [`Self::for_each_match`], with the caller's slots. `on_match` must not start another match.
    pub fn run_matcher(
        &self,
        entry: EntryPoint,
        start: usize,
        get_slot_ends: &dyn Fn(Slot, usize) -> IndexSet,
        on_match: &mut dyn FnMut(usize, &[Capture]),
    ) {
        let (program, automaton) = (&self.language.program, &mut *self.language.automaton.borrow_mut());
        let tokens = self.tokens.get(self.matchable_range()).unwrap_or_default();
        if let Some(&group) = program.entry_groups.get(entry.0) {
            Matcher { program, automaton, tokens, get_slot_ends, allowance: self.allowance }
                .for_each_match(group, start, on_match);
        }
    }

    /// Returns the end index of the longest match of `rule` at `start`.
    #[inline]
    pub fn find_longest_match(&self, rule: BuiltinRule, start: usize) -> Option<usize> {
        if !self.can_start_match(rule, start) {
            return None;
        }
        // A single word is recognized even beyond `MAX_MATCHED_TOKENS`.
        let mut longest = self.is_in_class(start, rule).then_some(start + 1);
        self.for_each_match(rule, start, &mut |end, _| longest = longest.max(Some(end)));
        longest
    }
}
