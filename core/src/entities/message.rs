//! The user's message as tokens, with access to its source text.

use std::ops::Range;

use super::labels::LabelIndex;
use crate::{
    grammar::{Language, Span, Token, TokenSequence, TypoCorrection, create_tokens},
    text::{NormalizedText, Punctuation, Separator, hash_text},
};

#[derive(Debug)]
pub(crate) struct Message<'m> {
    pub(super) source: &'m str,
    text: NormalizedText,
    pub(super) tokens: Vec<Token>,
    /// The labels that the message has been compared with.
    pub labels: LabelIndex<'m>,
}

impl<'m> Message<'m> {
    pub fn new(source: &'m str, language: &'m Language) -> Self {
        let (text, labels) = (NormalizedText::new(source), LabelIndex::new(language));
        let tokens = create_tokens(language, labels.budget.message_allowance(), &text, source, TypoCorrection::On);
        Self { source, text, tokens, labels }
    }

    #[inline]
    pub fn tokens(&self) -> TokenSequence<'_> {
        let (language, allowance) = (self.labels.language, self.labels.budget.message_allowance());
        TokenSequence { language, allowance, text: &self.text, tokens: &self.tokens }
    }

    /// Hashes the normalized words, so that case, spacing and punctuation do not affect the result.
    pub fn compute_hash(&self) -> u32 {
        hash_text(self.text.key()) as u32
    }

    /// Whether one asterisk precedes or follows the message, as in the correction "*3".
    pub fn has_correction_mark(&self) -> bool {
        self.source.trim_start().starts_with('*') != self.source.trim_end().ends_with('*')
    }

    /// Returns each run of tokens that contains no space or punctuation: "2nd", "don't".
    pub fn list_unspaced_runs(&self) -> impl Iterator<Item = Span> {
        let runs = self
            .text
            .words()
            .chunk_by(|_, next| next.separator != Separator::Space && next.punctuation == Punctuation::None);
        runs.scan(0, |end, run| Some(Span::new(std::mem::replace(end, *end + run.len()), *end)))
    }

    /// Returns the source text of `span`.
    pub fn get_source(&self, span: Span) -> &'m str {
        self.source.get(self.get_byte_range(span)).unwrap_or_default()
    }

    /// Returns the source text from the start of `span`, with any opening quote, to the end of the message.
    pub fn get_source_from(&self, span: Span) -> &'m str {
        let prefix = self.source.get(..self.get_byte_range(span).start).unwrap_or_default();
        let start = prefix.trim_end_matches(['"', '“', '„', '«', '¿', '¡', '(', '\'', '‘']).len();
        self.source.get(start..).unwrap_or_default().trim_end()
    }

    /// Returns the source text of `span`, extended over adjacent characters up to the nearest whitespace.
    pub fn get_source_with_affixes(&self, span: Span) -> &'m str {
        let (prefix, suffix) = self.split_source_around(span);
        let start = prefix.trim_end_matches(|character: char| !character.is_whitespace()).len();
        let end = self.source.len() - suffix.trim_start_matches(|character: char| !character.is_whitespace()).len();
        self.source.get(start..end).unwrap_or_default()
    }

    /// Returns the source text with `replacement` in place of `span`.
    pub fn replace_span(&self, span: Span, replacement: &str) -> String {
        let (prefix, suffix) = self.split_source_around(span);
        // A hyphen attaches a pronoun to its verb, as in "supprime-le", but not a name.
        let verb = prefix.strip_suffix('-').filter(|verb| verb.ends_with(char::is_alphabetic));
        [verb.unwrap_or(prefix).trim_start(), verb.map_or("", |_| " "), replacement, suffix.trim_end()].concat()
    }

    fn split_source_around(&self, span: Span) -> (&'m str, &'m str) {
        let bytes = self.get_byte_range(span);
        (self.source.get(..bytes.start).unwrap_or_default(), self.source.get(bytes.end..).unwrap_or_default())
    }

    fn get_byte_range(&self, span: Span) -> Range<usize> {
        let words = self.text.words().get(span.range()).unwrap_or_default();
        words
            .first()
            .zip(words.last())
            .map_or(0..0, |(first, last)| first.source_range().start..last.source_range().end)
    }
}
