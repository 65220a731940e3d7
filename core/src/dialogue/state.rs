//! The dialogue state, and its conversion from and to the stored form.

use std::mem;

use crate::{
    protocol::{
        ChatOption, ChatStanding, Millis, RoutingState, Settings, Str,
        state::{
            Age, ChatList, FilteredCandidates, FocusLatch, ItemKey, LastSelection, ListKey, PassedCommand,
            PendingClarification, PendingNotesQuery, SalientList, Version,
        },
    },
    text::hash_text,
};

/// How many `messageId` values are remembered.
const MAX_MESSAGE_IDS: usize = 16;

#[derive(Debug, Clone, Default)]
pub(crate) struct DialogueState<'a> {
    pub chat_list: Option<ChatList<'a>>,
    pub(super) pending: PendingInteraction<'a>,
    pub filtered: Option<FilteredCandidates<'a>>,
    pub last_selection: Option<LastSelection<'a>>,
    pub notes_query: Option<PendingNotesQuery<'a>>,
    pub focus_latch: Option<FocusLatch<'a>>,
    pub(super) salient_list: Option<SalientList<'a>>,
    /// When a message last concerned something other than the app's last action.
    pub topic_changed_at: Option<Millis>,
    /// The hash of the previous message if it was a command, whose repetition is no consent.
    pub request_hash: Option<u32>,
    /// The hashes of the most recent `messageId` values.
    pub(super) message_ids: Vec<Str<'a>>,
    /// The list that `chat_list` replaced, while a correction can refer to it or it lies beneath a confirmation.
    pub(super) previous_list: Option<ChatList<'a>>,
    /// Whether the app has asked a question in prose since the last message.
    pub has_prose_question: bool,
    /// Whether prose since the last message has named several of the chat's options in other positions.
    pub has_reordering_prose: bool,
    /// Whether an active chat list has expired since the last message.
    pub has_expired_list: bool,
}

/// What the next message may answer or continue, apart from the chat's list.
#[derive(Debug, Clone, Default)]
pub(super) enum PendingInteraction<'a> {
    #[default]
    None,
    /// A question from the router, on which a declared command may depend.
    Clarification(PendingClarification<'a>),
    /// A command that has executed or was passed to the app: "delete the first", before "and the second".
    CommandContinuation(PassedCommand<'a>),
    /// The router has asked for the object of one of the app's commands: "Delete what?"
    MissingObject(PendingClarification<'a>, PassedCommand<'a>),
}

impl<'a> PendingInteraction<'a> {
    pub fn new(clarification: Option<PendingClarification<'a>>, command: Option<PassedCommand<'a>>) -> Self {
        match (clarification, command) {
            (None, None) => Self::None,
            (Some(clarification), None) => Self::Clarification(clarification),
            (None, Some(command)) => Self::CommandContinuation(command),
            (Some(clarification), Some(command)) => Self::MissingObject(clarification, command),
        }
    }

    fn into_parts(self) -> (Option<PendingClarification<'a>>, Option<PassedCommand<'a>>) {
        match self {
            Self::None => (None, None),
            Self::Clarification(clarification) => (Some(clarification), None),
            Self::CommandContinuation(command) => (None, Some(command)),
            Self::MissingObject(clarification, command) => (Some(clarification), Some(command)),
        }
    }

    pub fn clarification_mut(&mut self) -> Option<&mut PendingClarification<'a>> {
        match self {
            Self::Clarification(clarification) | Self::MissingObject(clarification, _) => Some(clarification),
            Self::None | Self::CommandContinuation(_) => None,
        }
    }

    /// Sets or removes the clarification, and returns the previous one.
    pub fn replace_clarification(
        &mut self,
        clarification: Option<PendingClarification<'a>>,
    ) -> Option<PendingClarification<'a>> {
        let (previous, command) = mem::take(self).into_parts();
        *self = Self::new(clarification, command);
        previous
    }

    /// Sets or removes the passed command.
    pub fn replace_command(&mut self, command: Option<PassedCommand<'a>>) {
        *self = Self::new(mem::take(self).into_parts().0, command);
    }
}

impl<'a> DialogueState<'a> {
    /// The router's last question, however many messages have followed it.
    pub fn clarification(&self) -> Option<&PendingClarification<'a>> {
        match &self.pending {
            PendingInteraction::Clarification(clarification) | PendingInteraction::MissingObject(clarification, _) => {
                Some(clarification)
            }
            PendingInteraction::None | PendingInteraction::CommandContinuation(_) => None,
        }
    }

    /// Returns the router's last question while it can still be answered.
    pub fn get_open_clarification(&self, settings: &Settings) -> Option<&PendingClarification<'a>> {
        self.clarification().filter(|clarification| clarification.age.is_recent(settings))
    }

    pub fn passed_command(&self) -> Option<&PassedCommand<'a>> {
        match &self.pending {
            PendingInteraction::CommandContinuation(command) | PendingInteraction::MissingObject(_, command) => {
                Some(command)
            }
            PendingInteraction::None | PendingInteraction::Clarification(_) => None,
        }
    }

    pub fn salient_list(&self) -> Option<&ListKey<'a>> {
        self.salient_list.as_ref().map(|salient| &salient.list)
    }

    /// Whether the previous message set the salient list.
    pub fn is_salient_list_immediate(&self) -> bool {
        self.salient_list.as_ref().is_some_and(|salient| salient.age.turns == 0)
    }

    /// Returns the previous list if the last message or click answered it, and the chat's list has appeared since.
    pub fn get_correctable_list(&self) -> Option<&ChatList<'a>> {
        self.previous_list.as_ref().filter(|list| list.standing == ChatStanding::Demoted && list.age.turns == 0)
    }

    /// Returns the list that a confirmation covered, once that has been declined.
    pub fn get_list_beneath_confirmation(&self) -> Option<&ChatList<'a>> {
        let confirmation = self.chat_list.as_ref().filter(|list| list.requires_consent())?;
        let selected = self.last_selection.as_ref().and_then(|selection| match selection.item {
            ItemKey::Chat(index) => confirmation.options.get(index),
            _ => None,
        });
        let is_declined = match confirmation.standing {
            ChatStanding::Stopped => true,
            ChatStanding::Demoted => {
                confirmation.options.iter().any(ChatOption::is_destructive)
                    && selected.is_some_and(|option| !option.is_destructive())
            }
            ChatStanding::Active | ChatStanding::Suspended => false,
        };
        self.previous_list.as_ref().filter(|list| is_declined && !list.requires_consent())
    }

    /// Records `message_id`. Returns false if it is one of the last [`MAX_MESSAGE_IDS`].
    pub fn register_message_id(&mut self, message_id: &str) -> bool {
        let hash = Str::from(format!("{:x}", hash_text(message_id)));
        let is_new = !self.message_ids.contains(&hash);
        if is_new {
            self.message_ids.push(hash);
            self.message_ids.drain(..self.message_ids.len().saturating_sub(MAX_MESSAGE_IDS));
        }
        is_new
    }

    /// Clears every list and question, and keeps what identifies earlier messages and their topic.
    pub(super) fn clear_interactions(&mut self) {
        let Self { topic_changed_at, request_hash, message_ids, .. } = mem::take(self);
        *self = Self { topic_changed_at, request_hash, message_ids, ..Self::default() };
    }

    pub(super) fn set_standing(&mut self, standing: ChatStanding) {
        if let Some(list) = &mut self.chat_list {
            (list.standing, list.age.turns, list.may_be_superseded) = (standing, 0, false);
        }
    }

    /// Abandons the router's question. Its options may still be on screen, so a position becomes ambiguous.
    pub(super) fn dismiss_clarification(&mut self) {
        if self.pending.replace_clarification(None).is_some_and(|clarification| clarification.command.is_some()) {
            self.filtered = None;
        }
        if let Some(filtered) = &mut self.filtered {
            filtered.owns_positions = false;
        }
    }

    pub(super) fn suspend_chat_list(&mut self) {
        if self.chat_list.as_ref().is_some_and(|list| list.standing == ChatStanding::Active) {
            self.set_standing(ChatStanding::Suspended);
        }
        self.dismiss_clarification();
    }
}

impl<'a> From<RoutingState<'a>> for DialogueState<'a> {
    fn from(stored: RoutingState<'a>) -> Self {
        Self {
            chat_list: stored.chat_list,
            pending: PendingInteraction::new(stored.clarification, stored.passed_command),
            filtered: stored.filtered,
            last_selection: stored.last_selection,
            notes_query: stored.notes_query,
            focus_latch: stored.focus_latch,
            salient_list: stored.salient_list,
            topic_changed_at: stored.topic_changed_at,
            request_hash: stored.request_hash,
            message_ids: stored.message_ids,
            previous_list: stored.previous_list,
            has_prose_question: stored.has_prose_question,
            has_reordering_prose: stored.has_reordering_prose,
            has_expired_list: stored.has_expired_list,
        }
    }
}

impl<'a> From<DialogueState<'a>> for RoutingState<'a> {
    fn from(state: DialogueState<'a>) -> Self {
        let (clarification, passed_command) = state.pending.into_parts();
        Self {
            version: Version,
            chat_list: state.chat_list,
            clarification,
            filtered: state.filtered,
            last_selection: state.last_selection,
            notes_query: state.notes_query,
            passed_command,
            topic_changed_at: state.topic_changed_at,
            focus_latch: state.focus_latch,
            salient_list: state.salient_list,
            request_hash: state.request_hash,
            message_ids: state.message_ids,
            previous_list: state.previous_list,
            has_prose_question: state.has_prose_question,
            has_reordering_prose: state.has_reordering_prose,
            has_expired_list: state.has_expired_list,
        }
    }
}

impl Age {
    pub fn new(at: Millis) -> Self {
        Self { at, turns: 0 }
    }

    /// Whether fewer than `graceTurns` messages have followed.
    pub fn is_recent(self, settings: &Settings) -> bool {
        self.turns < settings.grace_turns
    }
}

impl<'a> ChatList<'a> {
    /// Creates an active list without a prompt.
    pub fn new(options: Vec<ChatOption<'a>>, age: Age) -> Self {
        Self {
            options,
            standing: ChatStanding::Active,
            may_be_superseded: false,
            prompt: None,
            nouns: Vec::new(),
            is_modal: false,
            allows_multiple: false,
            has_predecessor: false,
            origin: None,
            age,
        }
    }

    /// Whether the list is a step of a change: it is modal, or has a destructive option.
    pub fn requires_consent(&self) -> bool {
        self.is_modal || self.options.iter().any(ChatOption::is_destructive)
    }
}
