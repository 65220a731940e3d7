//! A span of the message that can be compared with labels.

use super::{
    FuzzyMatcher, Label, LabelMatch, MatchQuality, MatchTarget, Message,
    labels::{estimate_decomposition_cost, for_each_exact_match, match_token},
};
use crate::{
    context::{Item, List},
    grammar::{BuiltinRule, Span},
    text::{
        DIGIT_BIT, NON_ASCII_BIT, Separator, Word, compute_letter_mask, contains_ignoring_case,
        normalize_case_and_spacing,
    },
};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Name<'m> {
    pub(super) message: &'m Message<'m>,
    pub span: Span,
    /// The lattice's matches with exactly this span.
    pub matches: &'m [LabelMatch<'m>],
}

impl<'m> Name<'m> {
    /// Creates a name from all of `message`.
    pub fn from_message(message: &'m Message<'m>) -> Self {
        Self { message, span: message.tokens().full_span(), matches: &[] }
    }

    /// The whole message, as typed.
    pub fn message_source(self) -> &'m str {
        self.message.source
    }

    /// The concatenated, normalized words.
    pub fn key(self) -> &'m str {
        self.message.tokens().text.get_range_key(self.span.range())
    }

    pub(super) fn words(self) -> &'m [Word] {
        self.message.tokens().text.words().get(self.span.range()).unwrap_or_default()
    }

    /// The matched items, in the order of their lists. An item may occur more than once.
    pub fn matched_items(self) -> impl Iterator<Item = (Item<'m>, MatchQuality)> + Clone {
        self.matches.iter().filter_map(|found| Some((found.item()?, found.quality)))
    }

    /// The lists whose title it matches.
    pub fn matched_titles(self) -> impl Iterator<Item = (&'m List<'m>, MatchQuality)> + Clone {
        self.matches.iter().filter_map(|found| match found.target {
            MatchTarget::Title(list) => Some((list, found.quality)),
            _ => None,
        })
    }

    /// Whether it is a noun for every item of `list`.
    pub fn is_noun_for(self, list: &List) -> bool {
        self.matches.iter().any(|found| matches!(found.target, MatchTarget::ListNoun(other) if other == list))
    }

    pub fn is_in_class(self, rule: BuiltinRule) -> bool {
        self.span.len() == 1 && self.message.tokens().is_in_class(self.span.start, rule)
    }

    /// Finds the first word of `label` that is in the class `rule`, and returns whether it is this name.
    pub fn find_word_in_class(self, label: &str, rule: BuiltinRule) -> Option<bool> {
        let label = self.message.labels.get_label(label)?;
        let tokens = label.tokens();
        tokens
            .matchable_range()
            .find(|index| tokens.is_in_class(*index, rule))
            .map(|index| tokens.get_key(index) == self.key())
    }

    /// Whether `label` has both names, and this one first.
    pub fn precedes_in_label(self, other: Self, label: &str) -> bool {
        let Some(label) = self.message.labels.get_label(label) else { return true };
        let key = label.text().key();
        key.find(self.key()).zip(key.find(other.key())).is_some_and(|(index, other_index)| index < other_index)
    }

    pub fn has_digits(self) -> bool {
        self.words().iter().any(Word::is_digits)
    }

    pub fn has_content_word(self) -> bool {
        self.message.tokens().has_content_word(self.span)
    }

    /// Whether it describes an item rather than naming one: "a recipe", "anything about tax".
    pub fn is_description(self) -> bool {
        let tokens = self.message.tokens();
        self.span.range().any(|index| {
            let is_trailing_letter = index + 1 == self.span.end && tokens.text.get_single_letter(index).is_some();
            tokens.is_in_class(index, BuiltinRule::FunctionWord)
                && !tokens.is_in_class(index, BuiltinRule::PanelNoun)
                && !is_trailing_letter
        })
    }

    /// Whether some label was not compared, so that no match is known to be unique.
    pub fn is_budget_exhausted(self) -> bool {
        self.message.labels.is_exhausted()
    }

    fn with_span(self, start: usize, end: usize) -> Self {
        Self { span: Span::new(start, end), matches: &[], ..self }
    }

    /// Extends the name over a following "panel" or "widget".
    pub fn extend_over_panel_noun(self) -> Self {
        let (tokens, end) = (self.message.tokens(), self.span.end);
        let has_noun = tokens.is_in_class(end, BuiltinRule::PanelNoun) && !tokens.text.has_punctuation_before(end);
        if has_noun { self.with_span(self.span.start, end + 1) } else { self }
    }

    pub fn strip_panel_noun(self) -> Option<Self> {
        let has_noun =
            self.span.len() > 1 && self.message.tokens().is_in_class(self.span.end - 1, BuiltinRule::PanelNoun);
        has_noun.then(|| self.with_span(self.span.start, self.span.end - 1))
    }

    pub fn strip_article(self) -> Option<Self> {
        let has_article =
            self.span.len() > 1 && self.message.tokens().is_in_class(self.span.start, BuiltinRule::Article);
        has_article.then(|| self.with_span(self.span.start + 1, self.span.end))
    }

    /// Splits "quick links d" into "quick links" and `d`.
    pub fn split_trailing_letter(self) -> Option<(Self, char)> {
        let last = self.span.end.checked_sub(1)?;
        Some((self.with_span(self.span.start, last), self.message.tokens().text.get_single_letter(last)?))
    }

    pub fn create_fuzzy_matcher(self) -> FuzzyMatcher<'m> {
        FuzzyMatcher::new(self.message, &[self.span], vec![self.span])
    }

    /// Among `items` whose labels differ only in accents or punctuation, keeps those that were typed literally, if any.
    pub fn retain_literal_matches(self, items: &mut Vec<Item>) {
        let typed = normalize_case_and_spacing(self.message.get_source_with_affixes(self.span));
        let measure_literal_match = |item: &Item| {
            let label = self
                .message
                .labels
                .try_spend(8 + 2 * item.label().len() + estimate_decomposition_cost(item.label()))
                .then(|| normalize_case_and_spacing(item.label()));
            label.filter(|label| typed.contains(label)).map(|label| label.len())
        };
        let lengths: Vec<_> = items.iter().map(measure_literal_match).collect();
        if let Some(longest) = lengths.iter().max().filter(|longest| longest.is_some()) {
            let mut lengths = lengths.iter();
            items.retain(|_| lengths.next() == Some(longest));
        }
    }

    /// Matches a position word or a verb with `label`: as all of it, as one of its words, or as its value.
    pub fn match_as_word(self, label: &str) -> Option<MatchQuality> {
        self.message.labels.try_spend(8 + label.len() / 4).then_some(())?;
        let (tokens, letter_mask) = (self.message.tokens(), compute_letter_mask(label));
        let number = tokens.get_number(self.span.start).map(|(number, _)| number);
        let may_match = || {
            letter_mask & NON_ASCII_BIT != 0
                || contains_ignoring_case(label, self.key())
                || number.is_some_and(|number| {
                    let has_numeral = || !number.is_ordinal && label.contains(['I', 'V', 'X']);
                    let mut spellings = tokens.language.list_number_words(number);
                    letter_mask & DIGIT_BIT != 0
                        || has_numeral()
                        || spellings.any(|word| contains_ignoring_case(label, word))
                })
        };
        let label = may_match().then(|| self.message.labels.get_label(label))??;
        let mut whole_quality = None;
        for_each_exact_match(&tokens, &label, self.span.start..self.span.start + 1, &mut |span, quality| {
            whole_quality = whole_quality.max((span == self.span).then_some(quality));
        });
        let match_value = || {
            let number = number.filter(|_| letter_mask & (DIGIT_BIT | NON_ASCII_BIT) != 0)?;
            label.values().matches_number(number).then_some(MatchQuality::Partial)
        };
        whole_quality.or_else(|| self.match_first_token(&label).max(match_value()))
    }

    /// Finds the name's first token among the words of `label`. A suffix, like the "2" of "Q2", is only approximate.
    fn match_first_token(self, label: &Label) -> Option<MatchQuality> {
        let (tokens, words) = (self.message.tokens(), label.text().words());
        self.message.labels.try_spend(words.len()).then_some(())?;
        let matched = words
            .iter()
            .enumerate()
            .filter(|(index, _)| match_token(&tokens, self.span.start, label.text(), *index).is_some());
        let qualities = matched.map(|(index, word)| {
            let is_suffix =
                word.separator == Separator::None && words.get(index.wrapping_sub(1)).is_some_and(Word::is_letters);
            if is_suffix { MatchQuality::Approximate } else { MatchQuality::Partial }
        });
        qualities.max()
    }

    /// Whether `label` has a number after the word that precedes this name: "Order #3" for "#1".
    pub fn has_same_number_prefix(self, label: &str) -> bool {
        let Some(prefix) = self.span.start.checked_sub(1).map(|index| self.message.tokens().get_key(index)) else {
            return false;
        };
        self.message.labels.try_spend(1 + label.len() / 16)
            && (!label.is_ascii() || contains_ignoring_case(label, prefix))
            && self.message.labels.get_label(label).is_some_and(|label| {
                let tokens = label.tokens();
                (0..tokens.len()).any(|index| tokens.get_key(index) == prefix && tokens.get_number(index + 1).is_some())
            })
    }
}
