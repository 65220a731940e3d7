//! The state that one turn leaves for the next, and every way in which it changes. This module never sees a message.

mod answer_options;
mod events;
mod expiry;
mod outcomes;
mod prose;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use answer_options::{ANSWER_OPTION_TYPE, Answer};
pub(crate) use events::Click;
pub(crate) use outcomes::{FilterChange, OutcomeRecord, PassRecord, SelectedItem};
pub(crate) use state::DialogueState;
