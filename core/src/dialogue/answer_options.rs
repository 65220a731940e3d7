//! The options of a clarification on which a command depends. A click on one is an answer, and executes nothing itself.

use crate::{
    protocol::{
        json::to_json,
        state::{ItemKey, PendingClarification},
    },
    text::hash_text,
};

/// The `type` of these options, and the prefix of their ids.
pub(crate) const ANSWER_OPTION_TYPE: &str = "answer";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Answer<'a> {
    Yes,
    No,
    Target(ItemKey<'a>),
}

impl<'a> PendingClarification<'a> {
    /// Returns the id and the meaning of each answer option. The ids contain a hash of the question, so a click on an
    /// earlier question's option matches none.
    pub fn list_answers(&self) -> Vec<(String, Answer<'a>)> {
        let Some(command) = &self.command else { return Vec::new() };
        let hash = hash_text(&to_json(&(command, &self.options, self.age.at)));
        let answers = match command.targets.as_slice() {
            [] => self.options.iter().cloned().map(Answer::Target).collect(),
            _ => vec![Answer::Yes, Answer::No],
        };
        let with_id = |(index, answer)| (format!("{ANSWER_OPTION_TYPE}:{hash:x}:{index}"), answer);
        answers.into_iter().enumerate().map(with_id).collect()
    }
}
