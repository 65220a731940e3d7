//! Expires the parts of the state, by elapsed time and by message count.

use super::DialogueState;
use crate::protocol::{
    ChatStanding, ClarifyReason, Millis, Settings,
    state::{Age, ChatList, ItemKey, PendingClarification},
};

/// How long after a question an answer counts as consent.
const CONSENT_TTL_MS: u32 = 5 * 60_000;
/// A question that is further in the future has an unknown age, because the clock has been set back.
const MAX_CLOCK_SKEW_MS: u32 = 5 * 60_000;
/// How long a passed command can be continued when no clarification is pending.
const COMMAND_TTL_MS: u32 = 2 * 60_000;
/// For how many messages the focus latch and the salient list last.
const SALIENCE_TURNS: u8 = 5;

impl Age {
    pub fn is_within_consent_period(self, now: Millis) -> bool {
        now.is_within(CONSENT_TTL_MS, self.at) && self.at.is_within(MAX_CLOCK_SKEW_MS, now)
    }
}

impl DialogueState<'_> {
    /// Removes everything that has expired at `now`.
    pub fn remove_expired(&mut self, now: Millis, settings: &Settings) {
        let is_expired = |age: Age| !now.is_within(settings.list_ttl_ms, age.at);
        if let Some(list) = self.chat_list.as_ref().filter(|list| is_expired(list.age) || list.options.is_empty()) {
            self.has_expired_list = list.standing == ChatStanding::Active && !list.options.is_empty();
            self.remove_chat_list();
        }
        self.remove_clarification_if(|clarification| is_expired(clarification.age));
        self.previous_list.take_if(|list| is_expired(list.age));
        self.filtered.take_if(|filtered| is_expired(filtered.age));
        self.last_selection.take_if(|selection| is_expired(selection.age));
        self.notes_query.take_if(|query| is_expired(query.age));
        self.focus_latch.take_if(|latch| is_expired(latch.age));
        self.salient_list.take_if(|salient| is_expired(salient.age));
        if self.clarification().is_none()
            && self.passed_command().is_some_and(|command| !now.is_within(COMMAND_TTL_MS, command.at))
        {
            self.pending.replace_command(None);
        }
    }

    /// Counts one message against everything that lasts for a number of messages.
    pub fn count_message(&mut self, settings: &Settings) {
        let ages = [
            self.chat_list.as_mut().map(|list| &mut list.age),
            self.previous_list.as_mut().map(|list| &mut list.age),
            self.pending.clarification_mut().map(|clarification| &mut clarification.age),
            self.filtered.as_mut().map(|filtered| &mut filtered.age),
            self.last_selection.as_mut().map(|selection| &mut selection.age),
            self.focus_latch.as_mut().map(|latch| &mut latch.age),
            self.salient_list.as_mut().map(|salient| &mut salient.age),
        ];
        ages.into_iter().flatten().for_each(|age| age.turns = age.turns.saturating_add(1));
        self.remove_clarification_if(|clarification| !clarification.age.is_recent(settings));
        self.previous_list.take_if(|_| !self.chat_list.as_ref().is_some_and(ChatList::requires_consent));
        (self.has_prose_question, self.has_reordering_prose, self.has_expired_list) = (false, false, false);
        self.focus_latch.take_if(|latch| latch.age.turns >= SALIENCE_TURNS);
        self.salient_list.take_if(|salient| salient.age.turns >= SALIENCE_TURNS);
        // A message after the workspace was selected abandons the question about its notes.
        self.notes_query.take_if(|query| query.workspace_id.is_some());
    }

    /// Ends the interval in which a message can continue the previous command.
    pub fn end_command_continuation(&mut self) {
        if self.passed_command().is_some() {
            self.pending.replace_command(None);
        }
    }

    /// Also removes every key into the list, because its index would identify a different option of the next list.
    fn remove_chat_list(&mut self) {
        let is_chat_key = |key: &ItemKey| matches!(key, ItemKey::Chat(_));
        (self.chat_list, self.previous_list, self.notes_query) = (None, None, None);
        self.remove_clarification_if(|clarification| {
            let targets = clarification.command.iter().flat_map(|command| &command.targets);
            clarification.options.iter().chain(targets).any(is_chat_key)
                || clarification.reason == ClarifyReason::ConfirmStop
        });
        self.filtered.take_if(|filtered| filtered.options.iter().any(is_chat_key));
        self.last_selection.take_if(|selection| selection.candidates.iter().chain([&selection.item]).any(is_chat_key));
    }

    fn remove_clarification_if(&mut self, predicate: impl FnOnce(&PendingClarification) -> bool) {
        if self.clarification().is_some_and(predicate) {
            self.pending.replace_clarification(None);
        }
    }
}
