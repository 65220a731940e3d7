//! Applies the prose that the app has printed since the chat's list.

use super::DialogueState;
use crate::{
    protocol::{ChatOption, ChatStanding, Millis, state::ListKey},
    text::{MAX_CHARS, truncate_chars},
};

const QUESTION_MARKS: [char; 2] = ['?', '？'];
/// Only this many leading options are searched for in prose.
const MAX_SEARCHED_OPTIONS: usize = 24;
/// A shorter label occurs in prose by chance.
const MIN_SEARCHED_LABEL_BYTES: usize = 4;

impl DialogueState<'_> {
    /// Prose that ends in a new question retires the chat's list. Any other prose leaves it active.
    pub(super) fn apply_prose(&mut self, text: &str, now: Millis) {
        self.expire_consent();
        let list = self.chat_list.as_ref();
        self.has_reordering_prose |= list.is_some_and(|list| reorders_options(text, &list.options));
        let prompt = list.and_then(|list| list.prompt.as_deref());
        if prompt.is_some_and(|prompt| text.contains(prompt.trim())) {
            return;
        }
        // The question mark of a URL's query is followed by a word.
        self.has_prose_question |= text.split_whitespace().any(ends_in_question_mark);
        if ends_in_question_mark(text) {
            if list.is_some_and(|list| list.standing == ChatStanding::Active) {
                self.set_salient_list(ListKey::External, now);
            }
            self.suspend_chat_list();
        }
    }
}

fn ends_in_question_mark(text: &str) -> bool {
    text.rsplit(char::is_alphanumeric).next().is_some_and(|ending| ending.contains(QUESTION_MARKS))
}

/// Whether `text` names several `options`, and any of them in a position other than its own.
fn reorders_options(text: &str, options: &[ChatOption]) -> bool {
    let text = truncate_chars(text, MAX_CHARS);
    let labels = options.iter().take(MAX_SEARCHED_OPTIONS).map(|option| &*option.label).enumerate();
    let labels = labels.filter(|(_, label)| (MIN_SEARCHED_LABEL_BYTES..=text.len()).contains(&label.len()));
    let mentions: Vec<_> = labels.filter_map(|(index, label)| Some((index, text.find(label)?))).collect();
    let is_prefix_of_list = mentions.iter().enumerate().all(|(position, (index, _))| position == *index);
    mentions.len() > 1 && !(is_prefix_of_list && mentions.is_sorted_by_key(|(_, offset)| *offset))
}
