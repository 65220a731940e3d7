//! Checks that words which match a label are used to name its item.

use crate::{
    context::{Item, List},
    grammar::{BuiltinRule, DialogueAct},
    parser::Mention,
    policy::Action,
    resolver::{MatchMethod, Turn},
    text::{Punctuation, Separator},
};

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// "Thanks, Sam" and "hi, all" address someone.
pub(super) fn is_vocative(turn: &Turn, action: &Action) -> bool {
    let tokens = turn.lattice.tokens();
    let may_be_person = || {
        action.first_item().is_chat_option() && (action.method == MatchMethod::PartialLabel || asks_for_person(turn))
    };
    let follows_greeting = |mention: &Mention| {
        mention.span.start > 0
            && ((mention.is_all() && mention.span.len() == 1 && !turn.utterance.has_exclusions())
                || (mention.is_matched_name() && may_be_person()))
            && !tokens.is_in_class(mention.span.start, BuiltinRule::Article)
            && (0..mention.span.start)
                .any(|index| tokens.find_longest_match(BuiltinRule::Greeting, index) == Some(mention.span.start))
    };
    turn.utterance.act == DialogueAct::Bare && turn.utterance.single_mention().is_some_and(follows_greeting)
}

/// After "Who should I pay?", "the bill" is not Bill Marlow.
pub(super) fn is_common_noun(turn: &Turn, action: &Action) -> bool {
    let has_article = |mention: &Mention| turn.lattice.tokens().is_in_class(mention.span.start, BuiltinRule::Article);
    action.method == MatchMethod::PartialLabel
        && turn.utterance.single_mention().is_some_and(|mention| mention.span.len() == 2 && has_article(mention))
        && action.first_item().is_chat_option()
        && asks_for_person(turn)
}

fn asks_for_person(turn: &Turn) -> bool {
    turn.lattice.get_prompt().is_some_and(|prompt| prompt.has_word_of_class(BuiltinRule::PersonInterrogative))
}

/// "Sugar" is not Sugar-free cola, "reply" is not Reply all, and "my account" is not "No, lock my account".
pub(super) fn omits_qualifier(turn: &Turn, action: &Action) -> bool {
    if action.method != MatchMethod::PartialLabel {
        return false;
    }
    let label = turn.lattice.message.labels.get_label_prefix(action.first_item().label());
    let (tokens, message) = (label.tokens(), turn.lattice.tokens().text);
    let is_in_message = |index| message.contains_word_range(tokens.get_key(index));
    let is_answer =
        [BuiltinRule::Yes, BuiltinRule::No].into_iter().any(|rule| tokens.find_longest_match(rule, 0).is_some());
    let is_qualifier = |index| {
        (tokens.is_in_class(index, BuiltinRule::NegatingSuffix) && is_in_message(index - 1))
            || (tokens.is_in_class(index, BuiltinRule::WideningWord)
                && is_in_message(index - 1)
                && !turn.question.is_confirmation())
            || (tokens.is_in_class(index, BuiltinRule::LeadingActionVerb) && is_answer && !is_in_message(0))
    };
    (1..tokens.len()).any(|index| is_qualifier(index) && !is_in_message(index))
}

/// "Plan 1…" may be the start of Plan 12.
pub(super) fn is_truncated_label(turn: &Turn, action: &Action) -> bool {
    let (item, text) = (action.first_item(), turn.lattice.tokens().text);
    let name = turn.utterance.single_mention().and_then(Mention::as_name);
    name.filter(|name| text.get_punctuation_before(name.span.end) == Punctuation::Ellipsis).is_some_and(|name| {
        let starts_with_name = |other: Item| {
            turn.lattice
                .message
                .labels
                .get_label(other.label())
                .is_none_or(|label| label.text().key().starts_with(name.key()))
        };
        item.is_in_list_where(|list| list.items().any(|other| other != item && starts_with_name(other)))
    })
}

/// "B-" is neither B nor B+, and "Monday, -Tuesday" may exclude Tuesday. Normalization drops these minus signs.
pub(super) fn has_unmatched_minus_sign(turn: &Turn, action: &Action) -> bool {
    let (message, item, mentions) = (&turn.lattice.message, action.first_item(), &turn.utterance.included_mentions);
    let get_source = |mention: &Mention| message.get_source_with_affixes(mention.span);
    let is_range_end = |mention: &Mention| {
        message.tokens().text.words().get(mention.span.start).is_some_and(|word| word.separator == Separator::Hyphen)
    };
    let is_subtracted = |mention: &Mention| get_source(mention).starts_with(MINUS_SIGNS) && !is_range_end(mention);
    let has_signed_labels = |list: &List| list.items().any(|other| other.label().contains('+'));
    (action.is_multiple() && mentions.iter().skip(1).any(is_subtracted))
        || (action.method != MatchMethod::Position
            && mentions.iter().any(|mention| get_source(mention).contains(MINUS_SIGNS))
            && !item.label().contains(MINUS_SIGNS)
            && item.is_in_list_where(has_signed_labels))
}

/// "From Wednesday", at a list that accepts several items, may start a range.
pub(super) fn starts_open_range(turn: &Turn, action: &Action) -> bool {
    let preposition = turn.utterance.single_mention().and_then(|mention| mention.span.start.checked_sub(1));
    action.first_item().is_in_list_where(List::allows_multiple)
        && preposition.is_some_and(|index| turn.lattice.tokens().is_in_class(index, BuiltinRule::Origin))
}
