//! The message's tokens, with every span that can fill a slot of a sentence pattern.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::{
    CommandPhrases, LabelMatch, MatchTarget, Message, Name, Prompt, ValueSet, label_matches::find_label_matches,
    prompt::ParsedPrompt, prompt_terms::TermFinder,
};
use crate::{
    context::{Item, TurnContext},
    grammar::{Capture, EntryPoint, IndexSet, Language, Slot, Span, TokenSequence, to_index_set},
};

#[derive(Debug)]
pub(crate) struct TokenLattice<'m> {
    pub message: Message<'m>,
    pub context: &'m TurnContext<'m>,
    pub commands: &'m CommandPhrases,
    /// In the order of their spans, and then of the lists.
    pub matches: Vec<LabelMatch<'m>>,
    /// Whether any token is part of a label, a title or the prompt.
    pub has_request_terms: bool,
    /// Each matched span, in order, with the mask of the slots that it fills.
    slot_spans: SmallVec<(Span, u32), 4>,
    prompt: OnceCell<ParsedPrompt>,
}

impl<'m> TokenLattice<'m> {
    pub fn new(
        source: &'m str,
        language: &'m Language,
        context: &'m TurnContext<'m>,
        commands: &'m CommandPhrases,
    ) -> Self {
        let (mut message, prompt) = (Message::new(source, language), OnceCell::new());
        let (tokens, mut values) = (message.tokens(), Vec::new());
        for index in tokens.matchable_range().filter(|_| !context.lists.is_empty()) {
            ValueSet::for_each_at(&tokens, index, |span, value| values.push((span, value)));
        }
        let mut matches = find_label_matches(&message, context, &values);
        let get_prompt = || parse_prompt_once(&prompt, context, &message);
        let mut slot_starts =
            TermFinder { message: &message, context, get_prompt: &get_prompt }.find_terms(&mut matches);
        matches.sort_by_cached_key(|found| Some(found.span.start << 8 | found.span.end));

        let slot_spans: SmallVec<_, 4> = matches
            .chunk_by(|left, right| left.span == right.span)
            .filter_map(|matches| compute_slot_mask(&tokens, matches, &values))
            .collect();
        let has_request_terms = !slot_spans.is_empty() || !slot_starts.is_empty();
        slot_starts.extend(slot_spans.iter().map(|(span, slot_mask)| (span.start, *slot_mask)));
        for index in tokens.matchable_range() {
            slot_starts.extend(tokens.text.get_single_letter(index).map(|_| (index, Slot::Letter.bit())));
            slot_starts.extend(commands.list_matches(tokens, index).next().map(|_| (index, Slot::Command.bit())));
        }
        for (index, slot_mask) in slot_starts {
            message.tokens.get_mut(index).into_iter().for_each(|token| token.slot_mask |= slot_mask);
        }
        Self { message, context, commands, matches, has_request_terms, slot_spans, prompt }
    }

    #[inline]
    pub fn tokens(&self) -> TokenSequence<'_> {
        self.message.tokens()
    }

    /// Returns the prompt of the chat's list, which is parsed on first use.
    pub fn get_prompt(&self) -> Option<Prompt<'_>> {
        parse_prompt_once(&self.prompt, self.context, &self.message)
    }

    /// Calls `on_match` with the end index and the captures of each match of `entry` at `start`.
    #[inline]
    pub fn for_each_match(
        &self,
        entry: impl Into<EntryPoint>,
        start: usize,
        on_match: &mut dyn FnMut(usize, &[Capture]),
    ) {
        let (tokens, entry) = (self.tokens(), entry.into());
        if tokens.can_start_match(entry, start) {
            tokens.run_matcher(entry, start, &|slot, index| self.get_slot_ends(slot, index), on_match);
        }
    }

    /// Returns the end indexes of a `slot` that starts at token `start`.
    pub fn get_slot_ends(&self, slot: Slot, start: usize) -> IndexSet {
        match slot {
            Slot::Label | Slot::Name | Slot::Time | Slot::Widget => {
                let following =
                    self.slot_spans.iter().skip(self.slot_spans.partition_point(|(span, _)| span.start < start));
                let spans =
                    following.take_while(|(span, _)| span.start == start).filter(|(_, mask)| mask & slot.bit() != 0);
                spans.fold(0, |ends, (span, _)| ends | to_index_set(span.end))
            }
            Slot::Command => {
                self.commands.list_matches(self.tokens(), start).fold(0, |ends, (_, end)| ends | to_index_set(end))
            }
            _ => self.tokens().get_slot_ends(slot, start),
        }
    }

    pub fn is_whole_label(&self, span: Span) -> bool {
        self.get_slot_ends(Slot::Label, span.start) & to_index_set(span.end) != 0
    }

    pub fn is_item_value(&self, span: Span) -> bool {
        self.get_slot_ends(Slot::Time, span.start) & to_index_set(span.end) != 0
    }

    /// Whether the token at `index` is inside a multi-word label with a content word, and so has no grammatical function.
    pub fn is_inside_label(&self, index: usize) -> bool {
        self.slot_spans.iter().any(|&(span, slot_mask)| {
            slot_mask & Slot::Label.bit() != 0
                && span.contains(index)
                && span.len() > 1
                && self.tokens().has_content_word(span)
        })
    }

    /// Returns the matches that are unlikely to be chance in any sentence: a whole label with a content word, or a value.
    pub fn list_significant_matches(&self) -> impl Iterator<Item = &LabelMatch<'m>> {
        self.matches.iter().filter(|found| {
            self.is_item_value(found.span)
                || (found.quality.is_whole_label() && self.tokens().has_content_word(found.span))
        })
    }

    pub fn get_name(&self, span: Span) -> Name<'_> {
        let range = self.matches.partition_point(|found| found.span < span)
            ..self.matches.partition_point(|found| found.span <= span);
        Name { message: &self.message, span, matches: self.matches.get(range).unwrap_or_default() }
    }
}

fn parse_prompt_once<'p>(
    cell: &'p OnceCell<ParsedPrompt>,
    context: &TurnContext,
    message: &'p Message,
) -> Option<Prompt<'p>> {
    let source = context.chat_list()?.prompt()?;
    Some(cell.get_or_init(|| ParsedPrompt::new(source, message)).to_prompt(message))
}

/// Returns the span of `matches`, which all have the same one, and the mask of the slots that it fills, if any.
fn compute_slot_mask(
    tokens: &TokenSequence,
    matches: &[LabelMatch],
    values: &[(Span, ValueSet)],
) -> Option<(Span, u32)> {
    let span = matches.first()?.span;
    let (mut has_whole_label, mut has_partial_label, mut has_title) = (false, false, false);
    for found in matches.iter().filter(|found| !matches!(found.target, MatchTarget::ListNoun(_))) {
        has_whole_label |= found.quality.is_whole_label();
        has_partial_label |= !found.quality.is_whole_label();
        has_title |= matches!(found.target, MatchTarget::Title(_) | MatchTarget::Item(Item::Panel(_)));
    }
    // A number is parsed as a position and compared with the labels later, unless it is a label of several words.
    let is_one_word = span.len() == 1 || tokens.get_key(span.start).starts_with(char::is_numeric);
    let is_number =
        tokens.get_number(span.start).is_some_and(|(_, end)| end == span.end) && (is_one_word || !has_whole_label);
    let is_value = (has_whole_label || has_partial_label) && values.iter().any(|(value_span, _)| *value_span == span);
    let is_name = has_partial_label || (has_whole_label && tokens.has_content_word(span));
    let slots = [
        (has_whole_label && !is_number, Slot::Label),
        (is_value || (is_name && !is_number), Slot::Name),
        (is_value, Slot::Time),
        (has_title, Slot::Widget),
    ];
    let slot_mask = slots.into_iter().filter(|(is_filled, _)| *is_filled).fold(0, |mask, (_, slot)| mask | slot.bit());
    (slot_mask != 0).then_some((span, slot_mask))
}
