//! Applies the events that the app reports.

use super::{ANSWER_OPTION_TYPE, Answer, DialogueState, SelectedItem};
use crate::{
    protocol::{
        ChatStanding, HostEvent, Millis,
        state::{Age, ChatList, ItemKey},
    },
    text::{MAX_CHARS, truncate_chars},
};

/// A click that requires a decision from the router.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Click<'a> {
    /// On an answer option of the pending clarification.
    Answer(Answer<'a>),
    /// On an answer option of an earlier clarification.
    Outdated,
    /// A deferred click on the destructive chat option at this index, after its consent has expired.
    Expired(usize),
}

impl<'a> DialogueState<'a> {
    /// Applies `events` in order. Returns the last click that requires a decision.
    pub fn apply_events(&mut self, events: Vec<HostEvent<'a>>, now: Millis) -> Option<Click<'a>> {
        let mut click = None;
        for event in events {
            // An app may remove the options in the same request that reports their click.
            if click.is_none() || !matches!(event, HostEvent::OptionsCleared) {
                click = self.apply_event(event, now).or(click);
            }
        }
        click
    }

    /// Discards a `click` that a message follows. The question has been answered, so the message cannot answer it again.
    pub fn discard_click(&mut self, click: Option<Click>) {
        if matches!(click, Some(Click::Answer(_))) {
            self.dismiss_clarification();
        }
    }

    fn apply_event(&mut self, event: HostEvent<'a>, now: Millis) -> Option<Click<'a>> {
        match event {
            HostEvent::OptionsShown { options, prompt, noun, modal, multiple, at_ms, standing, turns_ago } => {
                let turns = turns_ago.map_or(0, |turns| u8::try_from(turns).unwrap_or(u8::MAX));
                let prompt = prompt.filter(|prompt| !prompt.trim().is_empty()).map(|prompt| match prompt.len() {
                    ..=MAX_CHARS => prompt,
                    _ => truncate_chars(&prompt, MAX_CHARS).to_owned().into(),
                });
                let list = ChatList::new(options, Age { at: at_ms.unwrap_or(now), turns });
                self.replace_chat_list(ChatList {
                    standing: standing.unwrap_or(ChatStanding::Active),
                    prompt,
                    nouns: noun.unwrap_or_default(),
                    is_modal: modal.unwrap_or_else(|| list.requires_consent()),
                    allows_multiple: multiple == Some(true),
                    ..list
                });
            }
            HostEvent::OptionClicked { option_id, deferred } => {
                return self.apply_click(&option_id, deferred == Some(true), now);
            }
            HostEvent::OptionsCleared => self.suspend_chat_list(),
            HostEvent::AssistantMessage { text } => self.apply_prose(&text, now),
            HostEvent::MessageDropped => self.expire_consent(),
            HostEvent::Reset => {
                self.clear_interactions();
                (self.topic_changed_at, self.request_hash) = (None, None);
            }
        }
        None
    }

    pub(super) fn replace_chat_list(&mut self, list: ChatList<'a>) {
        let is_answered = self
            .last_selection
            .as_ref()
            .is_some_and(|selection| selection.age.turns == 0 && matches!(selection.item, ItemKey::Chat(_)));
        let has_predecessor = self.chat_list.is_some();
        let previous_list = self.chat_list.take().filter(|_| is_answered || list.requires_consent());
        self.clear_interactions();
        (self.chat_list, self.previous_list) = (Some(ChatList { has_predecessor, ..list }), previous_list);
    }

    fn apply_click(&mut self, option_id: &str, is_deferred: bool, now: Millis) -> Option<Click<'a>> {
        match self.find_options_by_id(option_id).as_slice() {
            [] if option_id.split_once(':').is_some_and(|(prefix, _)| prefix == ANSWER_OPTION_TYPE) => {
                let mut answers =
                    self.clarification().into_iter().flat_map(|clarification| clarification.list_answers());
                let answer = answers.find(|(id, _)| id == option_id);
                return Some(answer.map_or(Click::Outdated, |(_, answer)| Click::Answer(answer)));
            }
            // The list has expired, so nothing shows whether the option is still safe to execute.
            [] if is_deferred => return Some(Click::Outdated),
            // An option of an earlier message has executed, and nothing else is known about it.
            [] => self.record_command(),
            [ItemKey::Chat(index), ..] if is_deferred && self.has_expired_consent(*index, now) => {
                return Some(Click::Expired(*index));
            }
            [key, duplicates @ ..] => {
                self.record_selection(SelectedItem { key: key.clone(), title: None, list: None }, now);
                // With a duplicate id, "the other one" could be the option that was clicked.
                self.last_selection.take_if(|_| !duplicates.is_empty());
            }
        }
        None
    }

    /// Whether the chat option at `index` is destructive, and neither its list nor a question about it is recent.
    fn has_expired_consent(&self, index: usize, now: Millis) -> bool {
        let Some(list) = &self.chat_list else { return false };
        let clarification =
            self.clarification().filter(|clarification| clarification.options.contains(&ItemKey::Chat(index)));
        list.options.get(index).is_some_and(|option| option.is_destructive())
            && !clarification.map_or(list.age, |clarification| clarification.age).is_within_consent_period(now)
    }

    /// Returns up to two options with this `id`, which is enough to detect a duplicate.
    fn find_options_by_id(&self, id: &str) -> Vec<ItemKey<'a>> {
        let chat_options = self.chat_list.iter().flat_map(|list| list.options.iter().enumerate());
        let chat_keys = chat_options.filter(|(_, option)| &*option.id == id).map(|(index, _)| ItemKey::Chat(index));
        let has_id = |key: &&ItemKey| key.to_option_id().is_some_and(|option_id| option_id == id);
        let clarifier_options = [
            self.clarification().map(|clarification| &clarification.options),
            self.filtered.as_ref().map(|filtered| &filtered.options),
        ];
        let options = clarifier_options.into_iter().flatten().find(|options| options.iter().any(|key| has_id(&key)));
        chat_keys.chain(options.into_iter().flatten().filter(has_id).cloned()).take(2).collect()
    }

    /// Makes the next message no longer the first after a confirmation, so that a yes causes the question to be repeated.
    pub(super) fn expire_consent(&mut self) {
        let list_age = self.chat_list.as_mut().filter(|list| list.requires_consent()).map(|list| &mut list.age);
        let clarification_age = self.pending.clarification_mut().map(|clarification| &mut clarification.age);
        for age in [list_age, clarification_age].into_iter().flatten() {
            age.turns = age.turns.max(1);
        }
    }
}
