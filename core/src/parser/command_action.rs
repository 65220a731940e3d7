//! Recognizes the commands that a pass reports in `target.action`.

use super::ParsedMessage;
use crate::{
    entities::Message,
    grammar::{BuiltinRule, Span},
    protocol::TargetAction,
    text::QUOTES,
};

/// Recognizes a deletion or a rename, and returns the span of the new name if there is one.
pub(crate) fn classify_command(
    parsed: &ParsedMessage,
    earlier_verb: Option<&str>,
) -> Option<(TargetAction, Option<Span>)> {
    let (tokens, earlier_verb) =
        (parsed.lattice.tokens(), earlier_verb.map(|verb| parsed.lattice.message.labels.get_label_prefix(verb)));
    let (verb_tokens, verb_start) = match &earlier_verb {
        Some(verb) => (verb.tokens(), 0),
        None => (tokens, parsed.utterance.verb?.span.start),
    };
    let is_verb = |rule| verb_tokens.find_longest_match(rule, verb_start).is_some();
    match parsed.utterance.remainder() {
        None if is_verb(BuiltinRule::DeleteVerb) => Some((TargetAction::Delete, None)),
        _ if !is_verb(BuiltinRule::RenameVerb) => None,
        None => Some((TargetAction::Rename, None)),
        Some(argument) => Some((TargetAction::Rename, Some(find_new_name(&parsed.lattice.message, argument)?))),
    }
}

/// Returns `argument` without its preposition and without a trailing "please", unless it contains another command.
fn find_new_name(message: &Message, argument: Span) -> Option<Span> {
    let tokens = message.tokens();
    let start =
        tokens.find_longest_match(BuiltinRule::NewNamePrefix, argument.start).filter(|start| *start < argument.end)?;
    let is_courtesy = |&index: &usize| tokens.find_longest_match(BuiltinRule::Please, index) == Some(argument.end);
    let name = Span::new(start, (start + 1..argument.end).find(is_courtesy).unwrap_or(argument.end));
    let source = message.get_source_with_affixes(name).trim_end_matches(['.', ',']);
    let is_quoted = source.starts_with(QUOTES) && source.ends_with(QUOTES);
    let has_command = name.range().any(|index| tokens.find_longest_match(BuiltinRule::NextCommand, index).is_some());
    (is_quoted || !has_command).then_some(name)
}
