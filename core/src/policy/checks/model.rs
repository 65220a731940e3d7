//! Checks a model's selection against what the message states.

use crate::{
    entities::{Agreement, ValueSet},
    grammar::BuiltinRule,
    policy::Action,
    resolver::Turn,
};

/// A prefix of at most this many bytes can reverse a verb: "un", "de", "dis".
const MAX_PREFIX_BYTES: usize = 3;

pub(super) fn contradicts_message<'s>(turn: &Turn<'s>, action: &Action<'s>) -> bool {
    let (item, message) = (action.first_item(), turn.lattice.tokens());
    let label = turn.lattice.message.labels.get_label_prefix(item.label());
    let label_tokens = label.tokens();

    let named = turn.lattice.list_significant_matches().filter(|found| found.quality.is_whole_label());
    let named: Vec<_> = named.filter_map(|found| found.item()).collect();
    let names_other_item = !named.is_empty() && !named.iter().any(|other| other.is_same_entity(item));

    let values = ValueSet::parse_span(&message, message.full_span());
    let has_other_value = values.compare_with(label.values()) == Some(Agreement::Conflict);

    let is_reversed = |index| {
        let (word, verb) = (message.get_key(index), label_tokens.get_key(0));
        let has_prefix = |long: &str, short: &str| {
            short.len() > MAX_PREFIX_BYTES
                && long.strip_suffix(short).is_some_and(|prefix| (1..=MAX_PREFIX_BYTES).contains(&prefix.len()))
        };
        let is_negative = |class: &BuiltinRule| message.is_in_class(index, *class);
        let is_label_negative = BuiltinRule::NEGATIVE_VERBS.iter().any(|class| label_tokens.is_in_class(0, *class));
        let has_other_polarity = label.is_action()
            && message.is_in_class(index, BuiltinRule::LeadingActionVerb)
            && BuiltinRule::NEGATIVE_VERBS.iter().any(is_negative) != is_label_negative;
        !label_tokens.text.contains_word_range(word)
            && (has_prefix(word, verb) || has_prefix(verb, word) || has_other_polarity)
    };
    names_other_item || has_other_value || message.matchable_range().any(is_reversed)
}
