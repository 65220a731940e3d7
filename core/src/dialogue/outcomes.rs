//! Applies the outcome of a turn.

use super::{DialogueState, state::PendingInteraction};
use crate::{
    protocol::{
        ChatOption, ChatStanding, ClarifyReason, Millis, Str,
        state::{
            Age, ChatList, FilteredCandidates, FocusLatch, ItemKey, LastSelection, ListKey, ListOrigin, PassedCommand,
            PendingClarification, PendingNotesQuery, SalientList,
        },
    },
    text::truncate_label,
};

/// The outcome of a turn, in the terms of the state.
#[derive(Debug)]
pub(crate) enum OutcomeRecord<'a> {
    /// Items executed. `first` is the first of them.
    Selected {
        first: SelectedItem<'a>,
        is_multiple: bool,
    },
    /// A declared command executed on items of this list.
    CommandExecuted {
        list: Option<ListKey<'a>>,
        is_referent: bool,
    },
    Passed(PassRecord<'a>),
    Asked(PendingClarification<'a>, FilterChange),
    /// The router asked for the object of the app's command with this verb.
    AskedForObject(PendingClarification<'a>, Str<'a>),
    /// The router asked a question whose options become the chat's list.
    ListShown(PendingClarification<'a>, Vec<ChatOption<'a>>),
    ClarificationDismissed,
    Stopped,
    StartedOver,
    /// The router answered a question. The answer may have changed the topic, and may have enumerated items.
    Informed {
        changes_topic: bool,
        enumerates_items: bool,
    },
}

#[derive(Debug)]
pub(crate) struct SelectedItem<'a> {
    pub key: ItemKey<'a>,
    /// The title of the item's widget or panel. Absent for a click, which reports only an id.
    pub title: Option<&'a str>,
    pub list: Option<ListKey<'a>>,
}

/// A message that was passed to the app.
#[derive(Debug)]
pub(crate) enum PassRecord<'a> {
    /// Courtesy or a bare answer, which changes nothing.
    SmallTalk,
    /// A correction of the answer to the previous list.
    Correction,
    /// A question or a statement. `requests_list` is true when the app is expected to answer with a list.
    Other {
        requests_list: bool,
    },
    /// A command without a target. `is_continuable` is true when "and the second" would continue it.
    Command {
        requests_list: bool,
        is_continuable: bool,
    },
    CommandWithTarget {
        list: Option<ListKey<'a>>,
        is_referent: bool,
        needs_argument: bool,
    },
    /// A command whose object is missing, or matches all of `candidates`.
    IncompleteCommand {
        verb: Str<'a>,
        candidates: Vec<ItemKey<'a>>,
    },
}

/// How a clarification affects what positions refer to.
#[derive(Debug, Clone, Copy)]
pub(crate) enum FilterChange {
    None,
    /// Its options become the filtered candidates.
    Replace {
        owns_positions: bool,
        is_truncated_list: bool,
    },
    /// Positions refer to the whole list again.
    Clear,
    /// It repeats the filtered candidates, which restarts their `graceTurns`.
    Renew,
    /// It shows the chat's list again.
    RestoreChatList,
}

impl<'a> DialogueState<'a> {
    pub fn apply_outcome(&mut self, record: OutcomeRecord<'a>, now: Millis) {
        match record {
            OutcomeRecord::Selected { first, is_multiple } => {
                self.change_topic_if(!matches!(first.key, ItemKey::Referent(_)), now);
                self.record_selection(first, now);
                // "It" and "the other one" have no meaning after several items.
                self.last_selection.take_if(|_| is_multiple);
            }
            OutcomeRecord::CommandExecuted { list, is_referent } => {
                self.record_pass(PassRecord::CommandWithTarget { list, is_referent, needs_argument: false }, now);
                // The command may have removed some of the filtered candidates.
                self.filtered = None;
            }
            OutcomeRecord::Passed(pass) => self.record_pass(pass, now),
            OutcomeRecord::Asked(clarification, change) => {
                self.apply_filter_change(&clarification, change);
                self.pending.replace_clarification(Some(clarification));
            }
            OutcomeRecord::AskedForObject(clarification, verb) => {
                let command = PassedCommand { incomplete_verb: Some(verb), ..PassedCommand::new(now) };
                (self.pending, self.salient_list) = (PendingInteraction::MissingObject(clarification, command), None);
            }
            OutcomeRecord::ListShown(clarification, options) => self.record_list_shown(clarification, options),
            OutcomeRecord::ClarificationDismissed => self.dismiss_clarification(),
            OutcomeRecord::Stopped => {
                let lists = (self.chat_list.take(), self.previous_list.take());
                self.clear_interactions();
                (self.chat_list, self.previous_list) = lists;
                self.set_standing(ChatStanding::Stopped);
            }
            OutcomeRecord::StartedOver => {
                self.clear_interactions();
                self.topic_changed_at = Some(now);
            }
            OutcomeRecord::Informed { changes_topic, enumerates_items } => {
                self.change_topic_if(changes_topic, now);
                if enumerates_items {
                    self.set_salient_list(ListKey::External, now);
                }
            }
        }
    }

    /// Records that a scope cue has referred to the chat's list, which makes the list active.
    pub fn activate_chat_list(&mut self) {
        if self.chat_list.as_ref().is_some_and(|list| list.standing == ChatStanding::Active && list.origin.is_none()) {
            (self.filtered, self.salient_list) = (None, None);
        } else {
            self.restore_chat_list();
        }
    }

    pub(super) fn record_selection(&mut self, SelectedItem { key, title, list }: SelectedItem<'a>, now: Millis) {
        let age = Age::new(now);
        let create_latch = |id| Some(FocusLatch { id, title: title.map(|title| truncate_label(title).into()), age });
        self.salient_list = list.map(|list| SalientList { list, age });
        match key.clone() {
            ItemKey::Chat(index) => {
                let option = self.chat_list.as_ref().and_then(|list| list.options.get(index));
                if let Some(query) = &mut self.notes_query {
                    *query = PendingNotesQuery { workspace_id: option.map(|option| option.id.clone()), age };
                }
                if let Some(option) = option.filter(|option| option.opens_panel()) {
                    self.focus_latch =
                        Some(FocusLatch { id: option.id.clone(), title: Some(option.label.clone()), age });
                    self.salient_list = None;
                }
                self.set_standing(ChatStanding::Demoted);
            }
            // The chat's options are still on screen and clickable, so they stay active.
            ItemKey::Widget { widget, .. } => (self.notes_query, self.focus_latch) = (None, create_latch(widget)),
            ItemKey::Panel(id) => {
                self.focus_latch = create_latch(id);
                return self.record_command();
            }
            ItemKey::Referent(_) => return self.record_command(),
        }
        let candidates = self.filtered.take().map(|filtered| filtered.options).filter(|options| options.contains(&key));
        self.pending = PendingInteraction::None;
        self.last_selection = Some(LastSelection { item: key, candidates: candidates.unwrap_or_default(), age });
    }

    /// Records that a command has executed or was passed to the app.
    pub(super) fn record_command(&mut self) {
        self.suspend_chat_list();
        (self.notes_query, self.pending) = (None, PendingInteraction::None);
        // "Not that" now refers to the command, although "next" still counts from the selection.
        if let Some(selection) = &mut self.last_selection {
            selection.age.turns = u8::MAX;
        }
    }

    fn record_pass(&mut self, pass: PassRecord<'a>, now: Millis) {
        let get_answer_key = |is_list| if is_list { ListKey::External } else { ListKey::Unknown };
        let (salient_list, command) = match pass {
            PassRecord::SmallTalk | PassRecord::Correction => return,
            PassRecord::Other { requests_list } => {
                self.topic_changed_at = Some(now);
                let is_list = requests_list || self.salient_list() == Some(&ListKey::External);
                return self.set_salient_list(get_answer_key(is_list), now);
            }
            PassRecord::Command { requests_list, is_continuable } => {
                self.topic_changed_at = Some(now);
                self.record_command();
                self.chat_list.iter_mut().for_each(|list| list.may_be_superseded = true);
                (get_answer_key(requests_list), is_continuable.then(|| PassedCommand::new(now)))
            }
            PassRecord::CommandWithTarget { list, is_referent, needs_argument } => {
                self.change_topic_if(!is_referent, now);
                self.record_command();
                (list.unwrap_or(ListKey::Unknown), Some(PassedCommand { needs_argument, ..PassedCommand::new(now) }))
            }
            PassRecord::IncompleteCommand { verb, candidates } => {
                self.topic_changed_at = Some(now);
                self.record_command();
                (
                    ListKey::Unknown,
                    Some(PassedCommand { incomplete_verb: Some(verb), candidates, ..PassedCommand::new(now) }),
                )
            }
        };
        self.set_salient_list(salient_list, now);
        self.pending.replace_command(command);
    }

    fn apply_filter_change(&mut self, clarification: &PendingClarification<'a>, change: FilterChange) {
        match change {
            FilterChange::None => {}
            FilterChange::Replace { owns_positions, is_truncated_list } => {
                let (options, age) = (clarification.options.clone(), clarification.age);
                self.filtered = Some(FilteredCandidates { options, owns_positions, is_truncated_list, age });
            }
            FilterChange::Clear => self.filtered = None,
            FilterChange::Renew => {
                if let Some(filtered) =
                    self.filtered.as_mut().filter(|filtered| filtered.options == clarification.options)
                {
                    filtered.age.turns = 0;
                }
            }
            FilterChange::RestoreChatList => self.restore_chat_list(),
        }
    }

    fn record_list_shown(&mut self, clarification: PendingClarification<'a>, options: Vec<ChatOption<'a>>) {
        let (is_partly_shown, age) = (clarification.options.len() < options.len(), clarification.age);
        let restored = self.previous_list.take().filter(|_| clarification.reason == ClarifyReason::OptionsAgain);
        self.replace_chat_list(match restored {
            Some(list) => ChatList {
                origin: Some(ListOrigin::Restored),
                standing: ChatStanding::Active,
                may_be_superseded: false,
                age,
                ..list
            },
            None => ChatList { origin: Some(ListOrigin::Clarification), ..ChatList::new(options, age) },
        });
        // A position refers to the options that were shown, although any option can be named.
        if is_partly_shown {
            self.apply_filter_change(
                &clarification,
                FilterChange::Replace { owns_positions: true, is_truncated_list: false },
            );
        }
        if clarification.reason == ClarifyReason::WhichWorkspace {
            self.notes_query = Some(PendingNotesQuery { workspace_id: None, age });
        }
        self.pending = PendingInteraction::Clarification(clarification);
    }

    fn restore_chat_list(&mut self) {
        self.set_standing(ChatStanding::Active);
        self.chat_list.iter_mut().for_each(|list| list.origin = Some(ListOrigin::Restored));
        (self.filtered, self.salient_list) = (None, None);
    }

    pub(super) fn set_salient_list(&mut self, list: ListKey<'a>, now: Millis) {
        self.salient_list = Some(SalientList { list, age: Age::new(now) });
    }

    fn change_topic_if(&mut self, condition: bool, now: Millis) {
        if condition {
            self.topic_changed_at = Some(now);
        }
    }
}

impl PassedCommand<'_> {
    fn new(at: Millis) -> Self {
        Self { incomplete_verb: None, needs_argument: false, candidates: Vec::new(), at }
    }
}
