//! The prompt of the chat's list, parsed for the terms that an answer may repeat.

use super::Message;
use crate::{
    grammar::{BuiltinRule, CaptureKind, Slot, Span, Token, TokenSequence, TypoCorrection, create_tokens},
    text::{NormalizedText, Punctuation},
};

/// The parse, which the lattice computes at most once.
#[derive(Debug)]
pub(super) struct ParsedPrompt {
    text: NormalizedText,
    tokens: Vec<Token>,
    verb_indexes: Vec<usize>,
    /// Where the object of each verb may be: after it, or before it if the template has `{words}` there.
    object_spans: Vec<Span>,
    has_specific_verb: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Prompt<'p> {
    pub tokens: TokenSequence<'p>,
    parse: &'p ParsedPrompt,
}

impl ParsedPrompt {
    pub fn new(source: &str, message: &Message) -> Self {
        let (TokenSequence { language, allowance, .. }, text) = (message.tokens(), NormalizedText::new(source));
        let tokens = create_tokens(language, allowance, &text, source, TypoCorrection::Off);
        let sequence = TokenSequence { language, allowance, text: &text, tokens: &tokens };
        // Only an interrogative sentence has a verb to repeat. "I cancelled the meeting" has none.
        let is_in_question = |index| is_in_question(&text, index);
        let (mut verb_indexes, mut object_spans, mut has_specific_verb) = (Vec::new(), Vec::new(), false);
        for start in sequence.matchable_range() {
            sequence.for_each_match(BuiltinRule::PromptVerb, start, &mut |_, captures| {
                let verb = captures
                    .iter()
                    .rfind(|capture| capture.kind == CaptureKind::Slot(Slot::Word))
                    .map(|verb| verb.span().start);
                let is_accepting = verb.is_some_and(|verb| sequence.is_in_class(verb, BuiltinRule::AcceptingVerb));
                has_specific_verb |= !is_accepting && is_in_question(start);
                let Some(verb) = verb.filter(|&verb| is_in_question(verb)) else { return };
                let leading_object = captures
                    .iter()
                    .find(|capture| capture.kind == CaptureKind::Slot(Slot::Words) && capture.span().end <= verb);
                let object = match leading_object {
                    Some(object) => Span::new(object.span().start, verb),
                    None => Span::new(verb + 1, sequence.find_next_boundary(verb + 1)),
                };
                // Naming one of several objects is no consent to all of them.
                let mut sentence = (object.start..tokens.len())
                    .take_while(|&index| text.get_punctuation_before(index) < Punctuation::Period);
                object_spans.extend(
                    (!sentence.any(|index| sequence.is_in_class(index, BuiltinRule::Ampersand))).then_some(object),
                );
                verb_indexes.push(verb);
            });
        }
        Self { text, tokens, verb_indexes, object_spans, has_specific_verb }
    }

    pub fn to_prompt<'p>(&'p self, message: &'p Message) -> Prompt<'p> {
        Prompt { tokens: TokenSequence { text: &self.text, tokens: &self.tokens, ..message.tokens() }, parse: self }
    }
}

impl<'p> Prompt<'p> {
    pub fn verbs(self) -> impl Iterator<Item = &'p str> {
        self.parse.verb_indexes.iter().map(move |&index| self.tokens.get_key(index))
    }

    /// Whether it asks about an action other than accepting an offer. "Which hotel?" and "Shall I book one?" do not.
    pub fn has_specific_verb(self) -> bool {
        self.parse.has_specific_verb
    }

    pub fn has_verb_in(self, classes: &[BuiltinRule]) -> bool {
        let is_in_classes = |index: &usize| classes.iter().any(|class| self.tokens.is_in_class(*index, *class));
        self.parse.verb_indexes.iter().any(is_in_classes)
    }

    pub fn is_question(self) -> bool {
        (1..=self.tokens.len()).any(|index| self.tokens.text.get_punctuation_before(index) == Punctuation::QuestionMark)
    }

    /// Whether its end leads into the options: "Did you mean…", "I found:"
    pub fn introduces_options(self) -> bool {
        matches!(self.tokens.text.get_punctuation_before(self.tokens.len()), Punctuation::Colon | Punctuation::Ellipsis)
    }

    /// Whether it has the word with this `key`, or an inflection of it.
    pub fn has_word(self, key: &str) -> bool {
        let vocabulary = &self.tokens.language.vocabulary;
        let mut words = self.tokens.matchable_range().map(|index| self.tokens.get_key(index));
        words.any(|word| word == key || vocabulary.are_inflections(word, key))
    }

    /// Whether an interrogative sentence has a word of the class `rule`.
    pub fn asks_with_word_of_class(self, rule: BuiltinRule) -> bool {
        self.tokens
            .matchable_range()
            .any(|index| self.tokens.is_in_class(index, rule) && is_in_question(self.tokens.text, index))
    }

    pub fn has_phrase(self, rule: BuiltinRule) -> bool {
        self.tokens.matchable_range().any(|index| self.tokens.find_longest_match(rule, index).is_some())
    }

    pub fn has_word_of_class(self, rule: BuiltinRule) -> bool {
        (0..self.tokens.len()).any(|index| self.tokens.is_in_class(index, rule))
    }

    /// Whether a word of the class `rule` starts or ends a sentence: "Which account shall I pay from?"
    pub fn has_word_at_sentence_edge(self, rule: BuiltinRule) -> bool {
        let is_edge =
            |index: usize| index == 0 || self.tokens.text.get_punctuation_before(index) >= Punctuation::Period;
        (0..self.tokens.len())
            .any(|index| self.tokens.is_in_class(index, rule) && (is_edge(index) || is_edge(index + 1)))
    }

    /// The nouns that it asks for: the "hotel" of "Which hotel?"
    pub(super) fn requested_nouns(self) -> impl Iterator<Item = &'p str> {
        let is_requested = move |&index: &usize| {
            self.tokens.is_in_class(index - 1, BuiltinRule::InterrogativeDeterminer)
                && self.tokens.is_content_word(index)
        };
        (1..self.tokens.len()).filter(is_requested).map(move |index| self.tokens.get_key(index))
    }

    /// The run of content words and numbers beside each verb: the "Tax 2025" of "Delete Tax 2025 from Home?"
    pub(super) fn object_words(self) -> impl Iterator<Item = &'p str> {
        let is_function_word = move |&index: &usize| self.tokens.is_in_class(index, BuiltinRule::FunctionWord);
        let get_run = move |span: &Span| {
            span.range().skip_while(is_function_word).take_while(move |index| !is_function_word(index))
        };
        self.parse.object_spans.iter().flat_map(get_run).map(move |index| self.tokens.get_key(index))
    }

    /// Whether a word that satisfies `predicate` may be a noun.
    pub(super) fn has_noun(self, predicate: &dyn Fn(&str) -> bool) -> bool {
        (0..self.tokens.len()).any(|index| {
            let key = self.tokens.get_key(index);
            let is_noun = self.tokens.is_content_word(index) && !self.tokens.is_in_class(index, BuiltinRule::OtherVerb);
            predicate(key) && (is_noun || self.object_words().any(|object| object == key))
        })
    }
}

/// Whether the word at `index` is in a sentence that ends in a question mark.
fn is_in_question(text: &NormalizedText, index: usize) -> bool {
    let mut marks = (index + 1..=text.words().len()).map(|index| text.get_punctuation_before(index));
    marks.find(|mark| *mark >= Punctuation::Period) == Some(Punctuation::QuestionMark)
}
