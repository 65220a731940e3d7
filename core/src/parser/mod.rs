//! Parses the message to an [`Utterance`], and the prompt with its options to a [`Question`].
//!
//! A clause is understood only when a sentence pattern covers all of it. Any other tokens produce a blocker.

mod ambiguity;
mod captures;
mod clause;
mod combination;
mod command_action;
mod coverage;
mod mention;
mod option_evidence;
mod parsed_message;
mod question;
mod remainder;
#[cfg(test)]
mod tests;
mod unparsed_tokens;
mod utterance;

pub(crate) use command_action::classify_command;
pub(crate) use mention::{
    Connector, ListSide, Mention, NameForm, Position, PositionForm, PositionReference, Reference,
};
pub(crate) use parsed_message::ParsedMessage;
pub(crate) use question::{OptionKind, Question, QuestionKind};
pub(crate) use unparsed_tokens::ListHints;
pub(crate) use utterance::{Coverage, DiscourseFlags, ScopeCue, Utterance, Verb, VerbKind};
