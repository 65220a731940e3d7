//! Finds numbers, values, labels and prompt terms in the message, once, before any sentence pattern is tried.

mod commands;
mod label_matches;
mod labels;
mod lattice;
mod message;
mod name;
mod prompt;
mod prompt_terms;
mod removal;
mod values;

pub(crate) use commands::{CommandPhrase, CommandPhrases};
pub(crate) use label_matches::{LabelMatch, MatchTarget};
pub(crate) use labels::{FuzzyMatch, FuzzyMatcher, Label, MatchQuality};
pub(crate) use lattice::TokenLattice;
pub(crate) use message::Message;
pub(crate) use name::Name;
pub(crate) use prompt::Prompt;
pub(crate) use removal::has_removal_verb;
pub(crate) use values::{Agreement, VALUE_SYNTAXES, ValueSet};
