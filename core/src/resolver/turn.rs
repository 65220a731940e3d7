//! The parsed message with its context, which is the input of the resolver and of the policy.

use crate::{
    context::{Item, List, TurnContext},
    dialogue::DialogueState,
    entities::TokenLattice,
    grammar::Wording,
    parser::{ParsedMessage, Question, Utterance},
    protocol::{ClarifyReason, Settings, state::PendingClarification},
};

pub(crate) struct Turn<'s> {
    pub parsed: &'s ParsedMessage<'s>,
    pub utterance: &'s Utterance<'s>,
    pub question: &'s Question<'s>,
    pub lattice: &'s TokenLattice<'s>,
    pub context: &'s TurnContext<'s>,
    pub state: &'s DialogueState<'s>,
    pub settings: &'s Settings,
    /// The options of the open clarification that are still in the request.
    pub offered_items: Vec<Item<'s>>,
    /// The filtered candidates that are still in the request.
    pub filtered_items: Vec<Item<'s>>,
}

impl<'s> Turn<'s> {
    pub fn new(parsed: &'s ParsedMessage<'s>) -> Self {
        let (lattice, context) = (parsed.lattice, parsed.lattice.context);
        let TurnContext { state, settings, .. } = *context;
        let clarification = state.get_open_clarification(settings);
        Self {
            parsed,
            utterance: &parsed.utterance,
            question: &parsed.question,
            lattice,
            context,
            state,
            settings,
            offered_items: clarification.map_or(Vec::new(), |clarification| context.find_items(&clarification.options)),
            filtered_items: state
                .filtered
                .as_ref()
                .map_or(Vec::new(), |filtered| context.find_items(&filtered.options)),
        }
    }

    pub fn wording(&self) -> &'s Wording {
        &self.lattice.tokens().language.wording
    }

    /// The router's last question, while it can still be answered.
    pub fn open_clarification(&self) -> Option<&'s PendingClarification<'s>> {
        self.state.get_open_clarification(self.settings)
    }

    /// The router's last question, if this is the first message after it.
    pub fn immediate_clarification(&self) -> Option<&'s PendingClarification<'s>> {
        self.open_clarification().filter(|clarification| clarification.age.turns == 0)
    }

    /// The reason of [`Self::immediate_clarification`].
    pub fn immediate_reason(&self) -> Option<ClarifyReason> {
        self.immediate_clarification().map(|clarification| clarification.reason)
    }

    /// The chat's list, if this is the first message since it became active.
    pub fn immediate_list(&self) -> Option<&'s List<'s>> {
        self.context.active_chat_list().filter(|list| list.as_chat().is_some_and(|chat| chat.age.turns == 0))
    }

    pub fn is_offered(&self, item: Item<'s>) -> bool {
        self.offered_items.contains(&item)
    }

    /// Whether any offered item is in `list`.
    pub fn is_offered_in(&self, list: &List) -> bool {
        self.offered_items.iter().any(|item| item.is_in(list))
    }

    /// Whether the chat's `list` changed its standing within the last `graceTurns` messages.
    pub fn is_recent_list(&self, list: &List) -> bool {
        list.as_chat().is_some_and(|chat| chat.age.is_recent(self.settings))
    }

    pub fn find_last_selection(&self) -> Option<Item<'s>> {
        self.context.find_item(&self.state.last_selection.as_ref()?.item)
    }

    /// Returns the last selection while it can still be corrected.
    pub fn find_recent_selection(&self) -> Option<Item<'s>> {
        self.state.last_selection.as_ref().filter(|selection| selection.age.is_recent(self.settings))?;
        self.find_last_selection()
    }

    /// Whether the topic has changed since the app's last action, so that "it" may mean something else.
    pub fn has_topic_changed(&self) -> bool {
        self.context
            .screen
            .last_action_at
            .zip(self.state.topic_changed_at)
            .is_some_and(|(acted_at, changed_at)| acted_at < changed_at)
    }

    /// Whether the active chat list has a destructive option. Any refusal closes such a list immediately.
    pub fn has_destructive_option(&self) -> bool {
        self.context.active_chat_list().is_some_and(List::has_destructive_item)
    }
}
