//! The result of one turn.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::RoutingState;
use super::{ChatOption, Explanation, TraceEvent};

/// The decision on a message, the state to send with the next one, and how it was reached.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoutingResult<'a> {
    /// False exactly when the decision is a pass.
    pub handled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub handled_by_tier: Option<f32>,
    /// The rule that decided.
    pub tier_label: &'static str,
    pub decision: Decision<'a>,
    pub provenance: Provenance,
    pub state: RoutingState<'a>,
    /// Ids and counts; never the user's text.
    pub trace: Vec<TraceEvent<'a>>,
    /// Only when the request has `explain`, because it holds the user's text.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub explanation: Option<Explanation<'a>>,
}

/// Whether a model made the decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Provenance {
    Deterministic,
    Llm,
}

/// What the app should do about a message.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Decision<'a> {
    /// Execute one of the chat's options.
    SelectOption {
        option: &'a ChatOption<'a>,
        /// The rest of the message as typed, for the app to handle next.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        remainder: Option<&'a str>,
    },
    /// Execute these options of a `multiple` list. They are in the list's order, and there is at least one.
    SelectOptions { options: Vec<&'a ChatOption<'a>> },
    /// Execute a declared command.
    Command {
        name: &'a str,
        /// In the list's order. There is at least one.
        targets: Vec<CommandTarget<'a>>,
        /// What follows the targets, as typed, for a command that takes `text`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        rest: Option<&'a str>,
    },
    /// Open an item of a widget's list.
    ExecuteWidgetItem {
        widget_id: &'a str,
        segment_id: &'a str,
        item_id: &'a str,
        item_label: &'a str,
        action: &'a str,
        /// The rest of the message as typed, for the app to handle next.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        remainder: Option<&'a str>,
    },
    /// Open what the last action was about.
    ExecuteReferent {
        synthetic_message: String,
        candidate_id: &'a str,
        candidate_label: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        action_hint: Option<&'a str>,
    },
    /// Open a panel's drawer.
    OpenPanel {
        panel_id: &'a str,
        panel_title: &'a str,
        /// What to tell the user.
        message: String,
        /// The rest of the message as typed, for the app to handle next.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        remainder: Option<&'a str>,
    },
    /// Ask the user, with these options.
    Clarify {
        reason: ClarifyReason,
        message: String,
        options: Vec<ChatOption<'a>>,
        /// True when the previous decision asked the same question.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        repeated: bool,
    },
    /// Tell the user something.
    Reply { reason: ReplyReason, message: String },
    /// Leave the message to the app.
    Pass {
        reason: PassReason,
        /// Whether the app may answer with a "Did you mean…" for one of its commands.
        allow_typo_fallback: bool,
        /// The chat's active options, for the app's own model. Absent for a modal list, from which no model may select.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pending_options: Option<&'a [ChatOption<'a>]>,
        /// The router's unanswered question.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        clarification: Option<Clarification<'a>>,
        /// The item that a command is about.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        target: Option<Target<'a>>,
        /// With the reason `correction`: what the user meant in the previous list, if that is certain.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        correction: Option<Correction<'a>>,
    },
}

/// The answer that the user meant to give to the previous list. Nothing has executed it.
#[derive(Debug, Serialize, TS)]
pub struct Correction<'a> {
    pub option: &'a ChatOption<'a>,
}

/// Why the user is asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ClarifyReason {
    WhichSource,
    WhichList,
    WhichItem,
    WhichFirst,
    WhichInstead,
    WhichPanel,
    WhichWorkspace,
    ConfirmItem,
    ConfirmStop,
    OutOfRange,
    OptionsAgain,
    NotesScope,
    MissingSlot,
    WhichTarget,
    ConfirmCommand,
    UnclearSelection,
}

impl ClarifyReason {
    /// Whether the user is asked to choose a list rather than an item.
    pub(crate) fn is_about_source(self) -> bool {
        matches!(self, Self::WhichSource | Self::WhichList)
    }
}

/// Why the user is told something.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ReplyReason {
    Stopped,
    Declined,
    ListClosed,
    ListExpired,
    Answered,
    NoEarlierOptions,
    NoSuchList,
    NothingLeft,
    ItemGone,
    NoWorkspaces,
    VisibleWidgets,
    OpenPanel,
    OpenNotes,
    ActiveNote,
    LastAction,
    InList,
    Location,
    NotHere,
}

/// Why a message is left to the app.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PassReason {
    Question,
    Command,
    Unmatched,
    NoInput,
    /// The message corrects the answer to the previous list, which has executed.
    Correction,
    /// The `messageId` has been routed already. The app ignores the message.
    Duplicate,
    Disabled,
}

/// A question that the user has not answered yet.
#[derive(Debug, Serialize, TS)]
pub struct Clarification<'a> {
    pub reason: ClarifyReason,
    pub message: &'a str,
}

/// The item that a passed command is about.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Target<'a> {
    pub id: &'a str,
    pub label: &'a str,
    pub source: Source,
    /// Present for a widget's item, whose `id` is unique only within its list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub widget_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub segment_id: Option<&'a str>,
    /// The message with the label in place of the reference: "delete the second one" as "delete Sprint Board".
    pub message: String,
    /// Present when the whole command is one of these actions, which the app can then execute by `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub action: Option<TargetAction>,
    /// The new name of a `rename`, as typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub new_name: Option<&'a str>,
}

/// What a passed command does to its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TargetAction {
    Delete,
    Rename,
}

/// An item that a declared command is about.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CommandTarget<'a> {
    pub id: &'a str,
    pub label: &'a str,
    pub source: Source,
    /// Present for a widget's item, whose `id` is unique only within its list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub widget_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub segment_id: Option<&'a str>,
}

/// Where an item comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Chat,
    Widget,
    Panel,
    Referent,
}
