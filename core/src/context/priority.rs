//! The table that decides which list a message refers to. A list that a scope cue names has priority over all of these.

use crate::{
    blocker::ExecutionBlocker,
    protocol::{ChatStanding, Settings, Standing, state::ChatList},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rank {
    /// A `modal` list, the router's own options, or a restored list.
    Modal,
    /// The active chat list, or the focused widget's list.
    Focused,
    /// A widget's list when no widget is focused and the active chat list has no `prompt`.
    CompetingWidget,
    /// A widget's list when no widget is focused.
    VisibleWidget,
    /// The chat's list directly after a command, when no widget has a list.
    Interrupted,
    /// The chat's list after a command.
    Suspended,
    /// A stale widget's list, when no other widget is focused.
    StaleCurrentWidget,
    /// A widget's list when another widget is focused.
    UnfocusedWidget,
    StaleWidget,
    /// The chat's list directly after one of its options executed.
    RecentlyAnswered,
    Answered,
    Stopped,
}

/// Lists with a lower order are searched first, and lists of equal order compete.
pub(crate) struct Priority {
    pub position_order: u8,
    pub name_order: u8,
    /// What prevents a position or a name in this list from executing.
    pub position_blocker: Option<ExecutionBlocker>,
    pub name_blocker: Option<ExecutionBlocker>,
}

impl Rank {
    #[rustfmt::skip]
    pub fn priority(self) -> Priority {
        use ExecutionBlocker::{AnsweredList, ClosedList, StaleList, SuspendedList, UnfocusedList};
        let (position_order, name_order, position_blocker, name_blocker) = match self {
            Self::Modal              => (0, 0, None,                None),
            Self::Focused            => (1, 1, None,                None),
            Self::CompetingWidget    => (1, 1, None,                None),
            Self::VisibleWidget      => (2, 2, None,                None),
            Self::Interrupted        => (3, 3, None,                None),
            Self::Suspended          => (3, 3, Some(SuspendedList), None),
            Self::StaleCurrentWidget => (4, 4, Some(StaleList),     Some(StaleList)),
            Self::UnfocusedWidget    => (5, 3, Some(UnfocusedList), None),
            Self::StaleWidget        => (6, 4, Some(StaleList),     Some(StaleList)),
            Self::RecentlyAnswered   => (7, 3, Some(AnsweredList),  None),
            Self::Answered           => (7, 4, Some(AnsweredList),  Some(AnsweredList)),
            Self::Stopped            => (7, 5, Some(ClosedList),    Some(ClosedList)),
        };
        Priority { position_order, name_order, position_blocker, name_blocker }
    }

    /// Whether the list is on screen, fresh, and neither superseded nor answered.
    pub fn is_active(self) -> bool {
        matches!(self, Self::Modal | Self::Focused | Self::CompetingWidget | Self::VisibleWidget)
    }

    /// Whether the user was asked to select from the list, or has focused it.
    pub fn has_focus(self) -> bool {
        matches!(self, Self::Modal | Self::Focused)
    }

    pub fn is_stale(self) -> bool {
        matches!(self, Self::StaleWidget | Self::StaleCurrentWidget)
    }

    /// Whether a name in the list executes without a scope cue.
    pub fn executes_names(self) -> bool {
        self.priority().name_blocker.is_none()
    }

    pub(super) fn of_chat_list(list: &ChatList, has_widget_lists: bool, settings: &Settings) -> Self {
        match (list.standing, list.age.is_recent(settings)) {
            (ChatStanding::Active, _) if list.is_modal || list.origin.is_some() => Self::Modal,
            (ChatStanding::Active, _) => Self::Focused,
            (ChatStanding::Suspended, true) if !has_widget_lists => Self::Interrupted,
            (ChatStanding::Suspended, _) => Self::Suspended,
            (ChatStanding::Demoted, true) => Self::RecentlyAnswered,
            (ChatStanding::Demoted, false) => Self::Answered,
            (ChatStanding::Stopped, _) => Self::Stopped,
        }
    }

    /// `is_focused` is `None` when no widget is focused.
    pub(super) fn of_widget_list(is_focused: Option<bool>, is_fresh: bool, chat_list: Option<&ChatList>) -> Self {
        let lacks_prompt = |list: &ChatList| list.standing == ChatStanding::Active && list.prompt.is_none();
        match (is_focused, is_fresh) {
            (Some(true), true) => Self::Focused,
            (None, true) if chat_list.is_some_and(lacks_prompt) => Self::CompetingWidget,
            (None, true) => Self::VisibleWidget,
            (Some(false), true) => Self::UnfocusedWidget,
            (Some(true) | None, false) => Self::StaleCurrentWidget,
            (Some(false), false) => Self::StaleWidget,
        }
    }

    pub(super) fn to_standing(self, is_chat: bool) -> Standing {
        match self {
            Self::Modal | Self::Focused if is_chat => Standing::Active,
            Self::Modal | Self::Focused | Self::CompetingWidget | Self::VisibleWidget => Standing::Focused,
            Self::Interrupted | Self::Suspended => Standing::Suspended,
            Self::UnfocusedWidget => Standing::Unfocused,
            Self::StaleCurrentWidget | Self::StaleWidget => Standing::Stale,
            Self::RecentlyAnswered | Self::Answered => Standing::Demoted,
            Self::Stopped => Standing::Stopped,
        }
    }
}
