//! The explanation of a decision, for developers.

use serde::Serialize;
use ts_rs::TS;

use super::Standing;

/// Why a turn reached its decision.
#[derive(Debug, Serialize, TS)]
pub struct Explanation<'a> {
    /// In English: a sentence for each blocker, and one for the decision.
    pub summary: String,
    /// The reasons why the message did not execute, such as `StaleList`. Empty when it executed or requested nothing.
    pub blockers: Vec<&'static str>,
    /// The message's words, in order.
    pub words: Vec<ExplainedWord<'a>>,
    pub lists: Vec<ExplainedList<'a>>,
}

/// A word of the message, as typed, with its role.
#[derive(Debug, Serialize, TS)]
pub struct ExplainedWord<'a> {
    pub text: &'a str,
    pub role: WordRole,
}

/// The role of a word in the parse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WordRole {
    /// Part of a sentence pattern, such as "please" or "let's go with".
    Pattern,
    /// A command's verb.
    Verb,
    Position,
    /// A label, some of its words, an alias, a letter or a value.
    Name,
    /// "It", "that one".
    Pronoun,
    /// A scope cue, which names a list.
    Cue,
    /// Returned to the app: a selection's remainder, or a command's text.
    Rest,
    /// A negation, contrast, retraction or condition that no pattern covers.
    Veto,
    /// No pattern covers it.
    Leftover,
}

/// A list that was on screen or in the chat.
#[derive(Debug, Serialize, TS)]
pub struct ExplainedList<'a> {
    /// Absent for the chat's list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub title: Option<&'a str>,
    pub standing: Standing,
    pub size: usize,
    /// Whether it was among the lists with the highest priority for this message.
    pub competed: bool,
}
