//! Checks the remainder of a message against the item that it selects.

use std::ops::Range;

use super::ParsedMessage;
use crate::{
    context::Item,
    entities::{Agreement, Label, LabelMatch, MatchQuality, ValueSet},
    grammar::{BuiltinRule, DialogueAct, Span, TokenSequence},
};

const YEARS: Range<u32> = 1900..2200;
const HOURS: Range<u32> = 0..24;

impl<'m> ParsedMessage<'m> {
    /// Whether `remainder` names another item, or has a time or a number that `item` does not have.
    pub fn remainder_conflicts_with(&self, remainder: Span, item: Item<'m>) -> bool {
        self.names_other_item(remainder, item)
            || self.lattice.message.labels.get_label(item.label()).is_none_or(|label| {
                self.has_conflicting_value(remainder, item, &label) || self.has_conflicting_number(remainder, &label)
            })
    }

    /// Returns the remainder of a selection if it is a clause of its own, and conflicts with none of `items`.
    pub fn find_further_request(&self, items: &[Item<'m>]) -> Option<Span> {
        let remainder = self.utterance.remainder().filter(|_| self.utterance.act.is_selection())?;
        let mut clauses = self.clauses.iter().filter(|(_, span)| span.start == remainder.start);
        let is_request = clauses.any(|(act, _)| *act != DialogueAct::Detail);
        (is_request && !items.iter().any(|item| self.remainder_conflicts_with(remainder, *item))).then_some(remainder)
    }

    fn names_other_item(&self, remainder: Span, item: Item<'m>) -> bool {
        self.lattice.matches.chunk_by(|left, right| left.span == right.span).any(|matches| {
            let is_in_remainder =
                |found: &&LabelMatch| remainder.encloses(found.span) && found.quality >= MatchQuality::Partial;
            let mut items = matches.iter().filter(is_in_remainder).filter_map(LabelMatch::item);
            items.clone().any(|other| other.list() == item.list()) && !items.any(|other| other == item)
        })
    }

    /// An action or an opening executes immediately, so any time conflicts with it: "approve tomorrow".
    fn has_conflicting_value(&self, remainder: Span, item: Item, label: &Label) -> bool {
        let values = ValueSet::parse_span(&self.lattice.tokens(), remainder);
        let has_relative_day = self.has_keyword(BuiltinRule::RelativeDay, remainder);
        let is_immediate = label.is_action() || (!item.is_chat_option() && self.utterance.act == DialogueAct::Open);
        ((values.date_time.is_some() || has_relative_day) && is_immediate)
            || (has_relative_day && label.values().date_time.is_some_and(|value| value.has_day()))
            || values.compare_with(label.values()) == Some(Agreement::Conflict)
    }

    /// "Monday, 3ish" conflicts with Mon 9:00, and "the budget for 2025" with Budget 2026.
    fn has_conflicting_number(&self, remainder: Span, label: &Label) -> bool {
        let (tokens, label_tokens) = (self.lattice.tokens(), label.tokens());
        let list_numbers = |tokens: &TokenSequence, span: Span| -> Vec<u32> {
            span.range().filter_map(|index| Some(tokens.get_number(index)?.0.value)).collect()
        };
        let label_numbers = list_numbers(&label_tokens, label_tokens.full_span());
        let has_digit = |span: Span| span.range().any(|index| tokens.get_key(index).starts_with(char::is_numeric));
        let is_named_without_digits = self
            .utterance
            .single_mention()
            .is_some_and(|mention| mention.is_matched_name() && !has_digit(mention.span));
        list_numbers(&tokens, remainder).iter().filter(|number| !label_numbers.contains(number)).any(|number| {
            if YEARS.contains(number) {
                label_numbers.iter().any(|other| YEARS.contains(other))
            } else {
                HOURS.contains(number)
                    && is_named_without_digits
                    && label.values().date_time.is_some_and(|value| value.has_hour())
            }
        })
    }
}
