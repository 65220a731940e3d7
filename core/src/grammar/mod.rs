//! Compiles and matches the files in `languages/`. A language is data: no word of any language appears in Rust.

mod automaton;
mod budget;
mod builtin_rule;
mod compiler;
mod completeness;
mod language;
mod list_interner;
mod matcher;
mod program;
mod registry;
mod symbols;
mod syntax;
mod token_sequence;
mod vocabulary;
mod wording;

pub(crate) use budget::{Allowance, WorkBudget};
pub(crate) use builtin_rule::BuiltinRule;
pub(crate) use completeness::list_missing_features;
pub(crate) use language::{Language, ValueSyntax, parse_language_code};
pub(crate) use matcher::{Capture, CaptureKind, IndexSet, MAX_MATCHED_TOKENS, to_index_set};
pub(crate) use program::EntryPoint;
pub(crate) use registry::LanguageRegistry;
pub(crate) use symbols::{ActSet, DialogueAct, SemanticTag, Slot};
pub(crate) use token_sequence::{Number, Span, Token, TokenSequence, TypoCorrection, create_tokens};
pub use wording::Wording;
pub(crate) use wording::{Template, fill_placeholders};
