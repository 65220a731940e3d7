//! Finds the words that an answer takes from its question: nouns for a list's items, and the prompt's verb and object.

use super::{LabelMatch, MatchQuality, MatchTarget, Message, Prompt};
use crate::{
    context::{Item, List, TurnContext},
    grammar::{BuiltinRule, Slot, Span, TokenSequence},
    text::contains_ignoring_case,
};

/// Further entries of a list's `noun` are ignored.
const MAX_NOUNS: usize = 16;
/// A longer option `type` is not split into nouns.
const MAX_TYPE_BYTES: usize = 64;

pub(super) struct TermFinder<'f, 's> {
    pub message: &'f Message<'f>,
    pub context: &'s TurnContext<'s>,
    /// Parses the prompt on first use.
    pub get_prompt: &'f dyn Fn() -> Option<Prompt<'f>>,
}

/// One token of the message.
#[derive(Clone, Copy)]
struct Term<'m> {
    tokens: &'m TokenSequence<'m>,
    index: usize,
    key: &'m str,
    /// The "delete" of a type such as `confirm_delete` is not a noun.
    is_verb: bool,
}

impl<'s> TermFinder<'_, 's> {
    /// Returns the mask of the `{noun}`, `{verb}` and `{object}` slots that each token fills, if it fills any.
    /// Appends a match to `matches` for each list that a token is a noun for.
    pub fn find_terms(&self, matches: &mut Vec<LabelMatch<'s>>) -> Vec<(usize, u32)> {
        let (tokens, chat_list) = (&self.message.tokens(), self.context.active_chat_list());
        let (label_match_count, mut slot_masks) = (matches.len(), Vec::new());
        let has_types = self.context.chat_list().is_some_and(|list| list.items().any(|item| get_type(item).is_some()));
        let may_have_nouns =
            has_types || label_match_count > 1 || self.context.lists.iter().any(|list| !list.nouns().is_empty());
        if !may_have_nouns && chat_list.and_then(List::prompt).is_none() {
            return slot_masks;
        }
        for index in tokens
            .matchable_range()
            .filter(|&index| tokens.is_content_word(index) || tokens.get_number(index).is_some())
        {
            let is_verb = tokens.is_in_class(index, BuiltinRule::LeadingActionVerb)
                || tokens.is_in_class(index, BuiltinRule::OtherVerb);
            let term = Term { tokens, index, key: tokens.get_key(index), is_verb };
            let cost = label_match_count
                + self.context.lists.len()
                + chat_list.filter(|_| has_types).map_or(0, |list| 4 * list.len());
            let may_be_noun = tokens.is_content_word(index) && self.message.labels.try_spend(cost);
            let (mut described_lists, mut slot_mask) = (Vec::new(), 0);
            if may_be_noun && may_have_nouns {
                described_lists = self.find_described_lists(term, matches.get(..label_match_count).unwrap_or_default());
                let is_type = has_types
                    && !is_verb
                    && chat_list.is_some_and(|list| list.items().any(|item| term.is_type_of(item)));
                slot_mask = if is_type || !described_lists.is_empty() { Slot::Noun.bit() } else { 0 };
            }
            if let Some(list) = chat_list {
                let prompt_mask = self.match_prompt(term, may_be_noun, list, matches).unwrap_or(0);
                described_lists.extend((prompt_mask & Slot::Noun.bit() != 0).then_some(list));
                slot_mask |= prompt_mask;
            }
            slot_masks.extend((slot_mask != 0).then_some((index, slot_mask)));
            let create_match = |list| LabelMatch {
                span: term.span(),
                target: MatchTarget::ListNoun(list),
                quality: MatchQuality::Partial,
            };
            matches.extend(described_lists.into_iter().map(create_match));
        }
        slot_masks
    }

    /// Returns the lists whose every item `term` describes: by the list's `noun`, by each `type` or by each label.
    fn find_described_lists(&self, term: Term, matches: &[LabelMatch<'s>]) -> Vec<&'s List<'s>> {
        let partial_matches =
            matches.iter().filter(|found| found.span == term.span() && found.quality == MatchQuality::Partial);
        let mut matched_items = partial_matches.filter_map(LabelMatch::item).peekable();
        let is_described = |list: &&'s List<'s>| {
            // The matches are in the order of the lists.
            let (mut matched_count, mut previous) = (0, None);
            while let Some(item) = matched_items.next_if(|item| item.is_in(list)) {
                matched_count += usize::from(previous.replace(item) != Some(item));
            }
            let is_word_of = |noun: &str| {
                self.message.labels.get_label(noun).is_some_and(|noun| {
                    let text = noun.text();
                    text.words().iter().take(MAX_NOUNS).any(|word| term.is_form_of(text.get_word_key(word)))
                })
            };
            (matched_count == list.len() && matched_count > 1 && !term.is_verb)
                || list.nouns().iter().take(MAX_NOUNS).any(|noun| is_word_of(noun))
                || (list.is_chat() && !term.is_verb && list.items().all(|item| term.is_type_of(item)))
        };
        self.context.lists.iter().filter(is_described).collect()
    }

    /// Returns the mask of the slots that `term` fills as a word of the prompt of `list`.
    fn match_prompt(&self, term: Term, may_be_noun: bool, list: &List, matches: &mut [LabelMatch]) -> Option<u32> {
        let (source, Term { tokens, index, key, .. }, labels) = (list.prompt()?, term, &self.message.labels);
        let is_accepting_verb = tokens.is_in_class(index, BuiltinRule::AcceptingVerb);
        let may_occur = is_accepting_verb
            || contains_ignoring_case(source, tokens.language.vocabulary.get_stem(key))
            || !source.is_ascii();
        let prompt = may_occur.then(self.get_prompt)??;
        let is_requested_noun =
            tokens.is_content_word(index) && prompt.requested_nouns().any(|noun| term.is_form_of(noun));
        let is_label_word = |found: &LabelMatch| {
            let has_word =
                |item: Item| item.is_in(list) && labels.get_label_prefix(item.label()).text().contains_word_range(key);
            found.span.contains(index) && found.item().is_some_and(has_word)
        };
        // A prompt that enumerates its options does not make their words prompt terms, except for the requested noun.
        let is_prompt_term =
            is_requested_noun || (labels.try_spend(matches.len() * 4) && !matches.iter().any(is_label_word));
        let accepts_offer =
            is_accepting_verb && is_prompt_term && !prompt.has_specific_verb() && !list.has_destructive_item();
        let is_verb =
            accepts_offer || ((is_prompt_term || term.is_verb) && prompt.verbs().any(|verb| term.is_form_of(verb)));
        let is_object = is_prompt_term && prompt.object_words().any(|word| word == key);
        let is_noun = is_requested_noun
            || (is_prompt_term
                && may_be_noun
                && !(is_verb && tokens.find_longest_match(BuiltinRule::Yes, 0) == Some(index))
                && term.is_in_noun_position()
                && prompt.has_noun(&|noun| term.is_form_of(noun)));
        // After "Which hotel?", "the hotel" does not identify the one option that has that word.
        for found in matches
            .iter_mut()
            .filter(|found| is_requested_noun && found.span == term.span() && found.quality == MatchQuality::Partial)
        {
            found.quality = MatchQuality::Approximate;
        }
        let slots = [(is_verb, Slot::Verb), (is_object, Slot::Object), (is_noun, Slot::Noun)];
        Some(slots.into_iter().filter(|(is_filled, _)| *is_filled).fold(0, |mask, (_, slot)| mask | slot.bit()))
    }
}

impl Term<'_> {
    fn span(self) -> Span {
        Span::new(self.index, self.index + 1)
    }

    fn is_form_of(self, word: &str) -> bool {
        word.eq_ignore_ascii_case(self.key) || self.tokens.language.vocabulary.are_inflections(self.key, word)
    }

    fn is_type_of(self, item: Item) -> bool {
        get_type(item).is_some_and(|kind| kind.split(['_', '-', ' ']).any(|word| self.is_form_of(word)))
    }

    /// Whether it follows an article or a name. After a verb it is that verb's object: "delete Taxes".
    fn is_in_noun_position(self) -> bool {
        let Self { tokens, index, .. } = self;
        let get_preceding =
            |distance| index.checked_sub(distance).filter(|&other| tokens.find_next_boundary(other) > index);
        let is_name = |other| {
            !tokens.is_in_class(other, BuiltinRule::FunctionWord)
                && !tokens.is_in_class(other, BuiltinRule::LeadingActionVerb)
        };
        get_preceding(1).is_some_and(is_name)
            || (1..=2).filter_map(get_preceding).any(|other| tokens.is_in_class(other, BuiltinRule::Article))
    }
}

fn get_type(item: Item<'_>) -> Option<&str> {
    item.as_option()?.kind.as_deref().filter(|kind| kind.len() <= MAX_TYPE_BYTES)
}
