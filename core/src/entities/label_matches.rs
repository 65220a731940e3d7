//! Finds every label, alias, sublabel, title and value of the request in the message.

use super::{
    Agreement, Label, MatchQuality, Message, ValueSet,
    labels::{Prefilter, for_each_exact_match, for_each_partial_match},
};
use crate::{
    context::{Item, List, TurnContext},
    grammar::{Span, TokenSequence},
    text::compute_letter_mask,
};

/// The work units for storing and later ranking one match.
const MATCH_UNITS: usize = 16;
/// Aligning a word costs two work units. This many words of each label are charged one, since most alignments fail early.
const SHORT_LABEL_WORDS: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(crate) struct LabelMatch<'s> {
    pub span: Span,
    pub target: MatchTarget<'s>,
    pub quality: MatchQuality,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum MatchTarget<'s> {
    Item(Item<'s>),
    Title(&'s List<'s>),
    /// The span is a noun for every item of the list.
    ListNoun(&'s List<'s>),
}

impl<'s> LabelMatch<'s> {
    pub fn item(&self) -> Option<Item<'s>> {
        if let MatchTarget::Item(item) = self.target { Some(item) } else { None }
    }
}

/// Returns the matches in the order of the lists. `values` are the values in `message`.
pub(super) fn find_label_matches<'s>(
    message: &Message,
    context: &'s TurnContext<'s>,
    values: &[(Span, ValueSet)],
) -> Vec<LabelMatch<'s>> {
    let tokens = message.tokens();
    let mut scanner = Scanner { message, tokens, prefilter: Prefilter::new(&tokens), values, matches: Vec::new() };
    for list in &context.lists {
        list.items().for_each(|item| scanner.scan_item(item));
        list.titles().for_each(|title| scanner.scan_label(MatchTarget::Title(list), title, None));
    }
    let screen = &context.screen;
    let panels = screen.panels.iter().chain(screen.loaded_catalog_panels()).map(Item::Panel);
    panels.chain(screen.referents.iter().map(Item::Referent)).for_each(|item| scanner.scan_item(item));
    scanner.matches.extend(match_letter_badge(&tokens, context));
    scanner.matches
}

/// Matches a message of one letter with a badge, which takes priority over "y" for yes and "n" for no.
fn match_letter_badge<'s>(message: &TokenSequence, context: &'s TurnContext<'s>) -> Option<LabelMatch<'s>> {
    message.text.get_single_letter(0).filter(|_| message.len() == 1)?;
    let has_badge = |item: &Item| item.badge().is_some_and(|badge| badge.eq_ignore_ascii_case(message.get_key(0)));
    let mut items = context.active_chat_list()?.items().filter(has_badge);
    let item = items.next().filter(|_| items.next().is_none())?;
    Some(LabelMatch { span: message.full_span(), target: MatchTarget::Item(item), quality: MatchQuality::Undecorated })
}

struct Scanner<'m, 's> {
    message: &'m Message<'m>,
    tokens: TokenSequence<'m>,
    prefilter: Prefilter<'m>,
    values: &'m [(Span, ValueSet)],
    matches: Vec<LabelMatch<'s>>,
}

impl<'m, 's: 'm> Scanner<'m, 's> {
    #[inline]
    fn scan_item(&mut self, item: Item<'s>) {
        let target = MatchTarget::Item(item);
        self.scan_label(target, item.label(), item.sublabel());
        let aliases = item.aliases().iter().map(|alias| (&**alias, MatchQuality::Undecorated));
        for (text, max_quality) in aliases.chain(item.sublabel().map(|sublabel| (sublabel, MatchQuality::Sublabel))) {
            if self.message.labels.try_spend(self.prefilter.estimate_cost(text))
                && self.prefilter.may_match_exactly(text, compute_letter_mask(text))
                && let Some(label) = self.message.labels.get_label(text)
            {
                self.add_exact_matches(target, &label, max_quality);
            }
        }
    }

    #[inline]
    fn scan_label(&mut self, target: MatchTarget<'s>, source: &'s str, sublabel: Option<&'s str>) {
        let (labels, prefilter) = (&self.message.labels, &self.prefilter);
        if !labels.try_spend(prefilter.estimate_cost(source) + self.values.len() / 4) {
            return;
        }
        let letter_mask = compute_letter_mask(source);
        let may_match_exactly = prefilter.may_match_exactly(source, letter_mask);
        let may_match_partially = prefilter.may_match_partially(source, letter_mask)
            || sublabel.is_some_and(|sublabel| prefilter.may_match_partially(sublabel, compute_letter_mask(sublabel)));
        let may_match_value = self.values.iter().any(|(_, values)| values.may_occur_in(source, letter_mask));
        if !(may_match_exactly || may_match_partially || may_match_value) {
            return;
        }
        let Some(label) = labels.get_label(source) else { return };
        let first_index = self.matches.len();
        if may_match_exactly {
            self.add_exact_matches(target, &label, MatchQuality::Exact);
        }
        let (exact_range, matches) = (first_index..self.matches.len(), &mut self.matches);
        let mut add_match = |span: Span, quality| {
            let is_exact = matches.get(exact_range.clone()).unwrap_or_default().iter().any(|exact| exact.span == span);
            if !is_exact && labels.try_spend(MATCH_UNITS) {
                matches.push(LabelMatch { span, target, quality });
            }
        };
        if may_match_partially {
            let (sublabel, starts) =
                (sublabel.and_then(|sublabel| labels.get_label(sublabel)), self.tokens.matchable_range());
            for_each_partial_match(self.message, &label, sublabel.as_ref(), starts, &mut |span| {
                add_match(span, MatchQuality::Partial)
            });
        }
        if may_match_value && labels.try_spend(2 * self.values.len()) {
            for (span, values) in self.values {
                match values.compare_with(label.values()) {
                    Some(Agreement::Equal) => add_match(*span, MatchQuality::Partial),
                    Some(Agreement::Approximate) => add_match(*span, MatchQuality::Approximate),
                    _ => {}
                }
            }
        }
    }

    fn add_exact_matches(&mut self, target: MatchTarget<'s>, label: &Label, max_quality: MatchQuality) {
        let (labels, starts) = (&self.message.labels, self.tokens.matchable_range());
        let word_count = label.text().words().len().min(starts.len());
        if labels.try_spend(starts.len() * (word_count + word_count.saturating_sub(SHORT_LABEL_WORDS))) {
            for_each_exact_match(&self.tokens, label, starts, &mut |span, quality| {
                let found = LabelMatch { span, target, quality: quality.min(max_quality) };
                self.matches.extend(labels.try_spend(MATCH_UNITS).then_some(found));
            });
        }
    }
}
