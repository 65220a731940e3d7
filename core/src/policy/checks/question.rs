//! Checks that the message answers the question that the chat's list asks.

use crate::{
    blocker::Risk,
    context::List,
    entities::Prompt,
    grammar::{BuiltinRule, DialogueAct},
    parser::{DiscourseFlags, Mention, ScopeCue},
    policy::Action,
    protocol::ChatStanding,
    resolver::{MatchMethod, Turn},
};

/// A message cannot answer a question that appeared after it was sent.
pub(super) fn precedes_question<'s>(turn: &Turn<'s>, action: &Action<'s>) -> bool {
    let item = action.first_item();
    turn.context.request.precedes_question == Some(true)
        && (item.is_chat_option() || turn.is_offered(item) || action.assess_risk() == Risk::Destructive)
}

/// Looking at an item is not booking it, and liking or using one is not deleting it.
pub(super) fn disagrees_with_prompt_verb(turn: &Turn, action: &Action) -> bool {
    let verb_classes = match turn.utterance.act {
        DialogueAct::Open => BuiltinRule::ACTION_VERBS,
        DialogueAct::Like => BuiltinRule::NEGATIVE_VERBS,
        DialogueAct::Choose if has_keyword(turn, BuiltinRule::RetainingVerb) => BuiltinRule::NEGATIVE_VERBS,
        _ => return false,
    };
    // A removal verb counts in any form and position that the language lists: "¿Cuál elimino?"
    let asks_for_removal = |prompt: Prompt| prompt.asks_with_word_of_class(BuiltinRule::LeadingRemovalVerb);
    action.first_item().is_in_list_where(List::is_active_chat)
        && (turn.question.has_verb_in(verb_classes) || turn.lattice.get_prompt().is_some_and(asks_for_removal))
}

/// "Approved" is no yes to "Reject this expense?"
pub(super) fn approves_opposite(turn: &Turn, action: &Action) -> bool {
    turn.utterance.act.is_affirmation()
        && action.first_item().is_chat_option()
        && has_keyword(turn, BuiltinRule::ApprovingVerb)
        && turn.question.has_verb_in(&[BuiltinRule::OpposingVerb])
}

/// "Not now" is no instruction to select "No, discard them".
pub(super) fn defers_consequential_no(turn: &Turn, action: &Action) -> bool {
    if turn.utterance.act != DialogueAct::No || turn.lattice.tokens().find_longest_match(BuiltinRule::No, 0).is_some() {
        return false;
    }
    let label = turn.lattice.message.labels.get_label_prefix(action.first_item().label());
    let tokens = label.tokens();
    let is_changing = |index| BuiltinRule::CHANGING_VERBS.iter().any(|class| tokens.is_in_class(index, *class));
    let is_negated = |index| tokens.find_longest_match(BuiltinRule::Negation, index).is_some();
    tokens.is_in_class(0, BuiltinRule::No) && (1..tokens.len()).any(is_changing) && !(1..tokens.len()).any(is_negated)
}

/// After prose that lists the options in another order, a position may count in either.
pub(super) fn counts_in_prose(turn: &Turn, action: &Action) -> bool {
    turn.state.has_reordering_prose && action.method == MatchMethod::Position && action.first_item().is_chat_option()
}

fn has_keyword(turn: &Turn, rule: BuiltinRule) -> bool {
    turn.parsed.has_keyword(rule, turn.utterance.span)
}

/// After "Delete these 12 files?", "delete the first one" refers to a file rather than to an option.
pub(super) fn counts_prompt_objects(turn: &Turn, action: &Action) -> bool {
    // Directly after an answer, the position may also repeat or correct that answer.
    let is_ordinal = |mention: &Mention| mention.as_position().is_some_and(|position| position.is_ordinal);
    let may_repeat_answer = turn.state.get_correctable_list().is_some()
        && (action.first_item().is_destructive() || turn.utterance.included_mentions.iter().any(is_ordinal));
    action.method == MatchMethod::Position
        && (turn.utterance.act != DialogueAct::Bare || may_repeat_answer)
        && action.first_item().is_chat_option()
        && turn.question.is_confirmation()
}

/// "It's fine" after "Cancel your booking?" may be about the booking.
pub(super) fn is_contentment(turn: &Turn, action: &Action) -> bool {
    let has_yes_word = turn.utterance.flags.contains(DiscourseFlags::AGREEMENT)
        || turn.parsed.clauses.iter().any(|(act, _)| *act == DialogueAct::Yes);
    turn.utterance.act == DialogueAct::Agree
        && !has_yes_word
        && action.first_item().is_chat_option()
        && turn.immediate_clarification().is_none()
        && turn.question.has_verb_in(BuiltinRule::CHANGING_VERBS)
}

/// A confirmation is answered once.
pub(super) fn reopens_confirmation(turn: &Turn, action: &Action) -> bool {
    let list = action.first_item().list().and_then(List::as_chat);
    list.is_some_and(|list| {
        list.standing == ChatStanding::Demoted && (list.is_modal || turn.question.is_confirmation())
    }) && !turn.is_offered(action.first_item())
}

/// After the app has asked "How many nights?" in prose, "2" is no position.
pub(super) fn answers_prose_question(turn: &Turn, action: &Action) -> bool {
    turn.state.has_prose_question
        && action.method == MatchMethod::Position
        && turn.utterance.act != DialogueAct::Open
        && turn.utterance.scope_cue.is_none()
        && turn.utterance.included_mentions.iter().all(Mention::is_bare_cardinal)
}

/// "From the previous list" does not mean a list that has just replaced another.
pub(super) fn refers_to_replaced_list(turn: &Turn, action: &Action) -> bool {
    let list = action.first_item().list().filter(|list| list.is_active_chat()).and_then(List::as_chat);
    matches!(turn.utterance.scope_cue, Some(ScopeCue::Chat))
        && list.is_some_and(|list| list.has_predecessor && list.origin.is_none())
        && has_keyword(turn, BuiltinRule::Earlier)
}
