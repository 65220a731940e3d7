//! Classifies one option of the chat's list as an answer to its prompt.

use super::QuestionKind;
use crate::{
    entities::{Label, Prompt},
    grammar::{BuiltinRule, TokenSequence},
    protocol::OptionRole,
    text::WordKind,
};

/// What shows which answer an option is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    Role(OptionRole),
    /// "Yes, publish it".
    YesWord,
    /// "Confirm", "Allow".
    YesLabel,
    /// The label is the prompt's verb with only the prompt's words: "Reject" after "Reject this request?"
    RestatesPrompt,
    /// The label has the prompt's verb and other words.
    PromptVerb,
    /// The label is "Cancel", which is also the prompt's verb.
    CancelAsPromptVerb,
    /// The label has none of these, and is consistent with what the prompt offers.
    Offered,
    /// "Allow once".
    Once,
    /// "Always allow".
    Permanent,
    NoLabel,
    CancelLabel,
    NoneLabel,
    MoreLabel,
}

pub(super) fn classify_option(
    label: &Label,
    role: Option<OptionRole>,
    kind: QuestionKind,
    prompt: Option<Prompt>,
) -> impl Iterator<Item = Evidence> + use<> {
    let tokens = label.tokens();
    let first = tokens.text.words().iter().position(|word| word.kind != WordKind::Symbol).unwrap_or(0);
    let starts_with = |rule| tokens.find_longest_match(rule, first).is_some();
    let contains = |rule| tokens.matchable_range().any(|index| tokens.find_longest_match(rule, index).is_some());
    // "Which shall I archive?" may list "Archive 2025", which is no yes.
    let yes_or_no = prompt.filter(|_| kind == QuestionKind::YesOrNo);
    let is_refusal =
        role == Some(OptionRole::No) || (starts_with(BuiltinRule::NoLabel) && !starts_with(BuiltinRule::YesLabel));
    let exit = [(BuiltinRule::NoneLabel, Evidence::NoneLabel), (BuiltinRule::MoreLabel, Evidence::MoreLabel)];
    let exit = exit.into_iter().find(|(rule, _)| starts_with(*rule)).map(|(_, evidence)| evidence);
    let is_yes_label = starts_with(BuiltinRule::YesLabel);
    let is_permanent = !is_refusal && contains(BuiltinRule::PermanentGrant);
    let answer = match role {
        Some(role) => Some(Evidence::Role(role)),
        None if is_refusal => Some(Evidence::NoLabel),
        None if is_permanent => None,
        None if is_yes_label && starts_with(BuiltinRule::Yes) => Some(Evidence::YesWord),
        None if let Some(prompt) = yes_or_no.filter(|prompt| has_prompt_verb(&tokens, first, *prompt)) => {
            Some(match () {
                () if starts_with(BuiltinRule::DismissLabel) => Evidence::CancelAsPromptVerb,
                () if is_part_of_prompt(&tokens, first, prompt) => Evidence::RestatesPrompt,
                () if is_yes_label => Evidence::YesLabel,
                () => Evidence::PromptVerb,
            })
        }
        // After "Block this app?", Allow is the opposite of a yes.
        None if is_yes_label => {
            let is_reversed = yes_or_no.is_some_and(|prompt| prompt.has_verb_in(&[BuiltinRule::OpposingVerb]));
            (!is_reversed || !starts_with(BuiltinRule::ApprovingLabel)).then_some(Evidence::YesLabel)
        }
        None if starts_with(BuiltinRule::CancelLabel) => Some(Evidence::CancelLabel),
        None => (exit.is_none() && is_offered(label, first, kind, prompt)).then_some(Evidence::Offered),
    };
    let is_once = !is_refusal && !is_permanent && contains(BuiltinRule::SingleGrant);
    let opposes = || contains(BuiltinRule::OpposingVerb);
    let grant = if is_permanent { Some(Evidence::Permanent) } else { is_once.then_some(Evidence::Once) };
    [answer, exit, grant.filter(|_| !opposes())].into_iter().flatten()
}

/// Returns the index of the label's verb, which is its first word unless the language puts the verb last.
fn get_verb_index(label: &TokenSequence, first: usize) -> usize {
    let last = label.len().saturating_sub(1);
    let is_last = label.is_in_class(last, BuiltinRule::TrailingActionVerb) && label.is_content_word(last);
    if is_last { last } else { first }
}

fn has_prompt_verb(label: &TokenSequence, first: usize, prompt: Prompt) -> bool {
    let (vocabulary, key) = (&label.language.vocabulary, label.get_key(get_verb_index(label, first)));
    prompt.verbs().any(|verb| verb == key || vocabulary.are_inflections(verb, key))
}

fn is_part_of_prompt(label: &TokenSequence, first: usize, prompt: Prompt) -> bool {
    let is_in_prompt = |index| index == get_verb_index(label, first) || prompt.has_word(label.get_key(index));
    (first..label.len()).all(|index| is_in_prompt(index) || label.is_in_class(index, BuiltinRule::Article))
}

/// Whether a yes can mean this option, although its label neither says yes nor has the prompt's verb.
fn is_offered(label: &Label, first: usize, kind: QuestionKind, prompt: Option<Prompt>) -> bool {
    let (Some(prompt), tokens) = (prompt, label.tokens()) else { return true };
    let verb_index = get_verb_index(&tokens, first);
    let is_negative = BuiltinRule::NEGATIVE_VERBS.iter().any(|class| tokens.is_in_class(verb_index, *class));
    let shares_word =
        || (first..tokens.len()).any(|index| tokens.is_content_word(index) && prompt.has_word(tokens.get_key(index)));
    match kind {
        _ if is_part_of_prompt(&tokens, first, prompt) && prompt.has_word(tokens.get_key(verb_index)) => {
            kind != QuestionKind::Statement || !label.is_action()
        }
        QuestionKind::Choice | QuestionKind::Statement => {
            !label.is_action() && (kind == QuestionKind::Choice || shares_word())
        }
        // "Keep your insurance?" does not offer Remove insurance, and "Cancel the plan?" does not offer Keep plan.
        _ if label.is_action() && is_negative != prompt.has_verb_in(BuiltinRule::NEGATIVE_VERBS) => false,
        _ => prompt.has_phrase(BuiltinRule::Offer) || prompt.verbs().next().is_some() || shares_word(),
    }
}
