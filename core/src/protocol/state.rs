//! The stored form of the dialogue state. Callers persist it, so it may only gain optional fields: any other change
//! requires a new version and a migration. The serialized keys are part of that format.

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use super::{ChatOption, ChatStanding, ClarifyReason, Millis, Str, json::MAX_ITEMS, pick::MAX_CANDIDATES};

const STATE_VERSION: u32 = 1;

/// Plain JSON. Send it back unchanged with the next request.
#[derive(Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields, bound(deserialize = "'de: 'a"))]
#[ts(type = "{ readonly v: number }")]
pub struct RoutingState<'a> {
    #[serde(rename = "v")]
    pub(crate) version: Version,
    #[serde(rename = "chat", skip_serializing_if = "Option::is_none")]
    pub(crate) chat_list: Option<ChatList<'a>>,
    #[serde(rename = "asked", skip_serializing_if = "Option::is_none")]
    pub(crate) clarification: Option<PendingClarification<'a>>,
    #[serde(rename = "narrowed", skip_serializing_if = "Option::is_none")]
    pub(crate) filtered: Option<FilteredCandidates<'a>>,
    #[serde(rename = "picked", skip_serializing_if = "Option::is_none")]
    pub(crate) last_selection: Option<LastSelection<'a>>,
    #[serde(rename = "notes", skip_serializing_if = "Option::is_none")]
    pub(crate) notes_query: Option<PendingNotesQuery<'a>>,
    #[serde(rename = "command", skip_serializing_if = "Option::is_none")]
    pub(crate) passed_command: Option<PassedCommand<'a>>,
    #[serde(rename = "movedOn", skip_serializing_if = "Option::is_none")]
    pub(crate) topic_changed_at: Option<Millis>,
    #[serde(rename = "latch", skip_serializing_if = "Option::is_none")]
    pub(crate) focus_latch: Option<FocusLatch<'a>>,
    #[serde(rename = "inMind", skip_serializing_if = "Option::is_none")]
    pub(crate) salient_list: Option<SalientList<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) request_hash: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) message_ids: Vec<Str<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) previous_list: Option<ChatList<'a>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) has_prose_question: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) has_reordering_prose: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) has_expired_list: bool,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub(crate) struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        STATE_VERSION
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            STATE_VERSION => Ok(Self),
            _ => Err(format!("this release reads version {STATE_VERSION}, not {version}")),
        }
    }
}

/// When something happened, and how many messages have followed it.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Age {
    pub at: Millis,
    pub turns: u8,
}

/// The most recent list of options in the chat.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct ChatList<'a> {
    pub options: Vec<ChatOption<'a>>,
    pub standing: ChatStanding,
    /// Whether an unrelated command has since been passed to the app, which may have printed a list of its own.
    #[serde(default, rename = "upstaged", skip_serializing_if = "Not::not")]
    pub may_be_superseded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<Str<'a>>,
    #[serde(default, rename = "noun", skip_serializing_if = "Vec::is_empty")]
    pub nouns: Vec<Str<'a>>,
    #[serde(default, rename = "modal", skip_serializing_if = "Not::not")]
    pub is_modal: bool,
    #[serde(default, rename = "multiple", skip_serializing_if = "Not::not")]
    pub allows_multiple: bool,
    /// Whether it replaced another list.
    #[serde(default, rename = "hasPredecessor", skip_serializing_if = "Not::not")]
    pub has_predecessor: bool,
    /// Absent when the app showed the list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<ListOrigin>,
    /// `at` is when the list was shown. `turns` counts from its last change of standing.
    pub age: Age,
}

/// Why the router showed a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ListOrigin {
    #[serde(rename = "asked")]
    Clarification,
    /// The user asked to see it again.
    #[serde(rename = "returned")]
    Restored,
}

/// The widget that was most recently opened or selected from.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct FocusLatch<'a> {
    /// The id of a panel or of a widget.
    pub id: Str<'a>,
    /// Absent after a click, which reports only the id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Str<'a>>,
    pub age: Age,
}

/// The list that the most recent turns were about.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct SalientList<'a> {
    pub list: ListKey<'a>,
    pub age: Age,
}

/// Identifies a list between turns.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound(deserialize = "'de: 'a"))]
pub(crate) enum ListKey<'a> {
    Chat,
    /// By title.
    Widget(Str<'a>),
    /// The app answered a message, possibly with a list.
    Unknown,
    /// A list that the router cannot see, such as search results.
    #[serde(rename = "listed")]
    External,
}

/// What executes once a clarification is answered: a declared command, or else a selection of several options.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct PendingCommand<'a> {
    /// The declared phrase that the user typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phrase: Option<Str<'a>>,
    #[serde(rename = "rest", skip_serializing_if = "Option::is_none")]
    pub argument: Option<Str<'a>>,
    /// The targets that a confirmation named. Empty while the user is asked to choose them.
    #[serde(default, deserialize_with = "deserialize_keys::<_, MAX_ITEMS>", skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<ItemKey<'a>>,
}

/// The router's most recent question.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct PendingClarification<'a> {
    pub reason: ClarifyReason,
    pub message: Str<'a>,
    /// Whether it was rephrased, because the same question preceded it.
    #[serde(default, rename = "reworded", skip_serializing_if = "Not::not")]
    pub is_rephrased: bool,
    #[serde(rename = "pills", deserialize_with = "deserialize_keys::<_, MAX_CANDIDATES>")]
    pub options: Vec<ItemKey<'a>>,
    #[serde(rename = "waiting", skip_serializing_if = "Option::is_none")]
    pub command: Option<PendingCommand<'a>>,
    /// A further request in the message that caused the question, which is returned with the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remainder: Option<Str<'a>>,
    pub age: Age,
}

/// The options of a clarification that showed part of a list. A position could refer to them or to the list.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct FilteredCandidates<'a> {
    #[serde(rename = "pills", deserialize_with = "deserialize_keys::<_, MAX_CANDIDATES>")]
    pub options: Vec<ItemKey<'a>>,
    /// Whether positions refer to `options` for the next `graceTurns` messages, as they do after a match by name.
    #[serde(rename = "byName")]
    pub owns_positions: bool,
    /// Whether `options` is the whole list, truncated to `maxCandidates`.
    #[serde(default, rename = "isCut", skip_serializing_if = "Not::not")]
    pub is_truncated_list: bool,
    pub age: Age,
}

/// The list item that executed most recently.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct LastSelection<'a> {
    pub item: ItemKey<'a>,
    /// The filtered candidates that it was selected from, if any.
    #[serde(default, rename = "among", skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "deserialize_keys::<_, MAX_CANDIDATES>")]
    pub candidates: Vec<ItemKey<'a>>,
    pub age: Age,
}

/// A question about open notes, which is answered once a workspace has been selected and has loaded.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct PendingNotesQuery<'a> {
    #[serde(rename = "workspace")]
    pub workspace_id: Option<Str<'a>>,
    pub age: Age,
}

/// The command in the previous message, which the next message may continue.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct PassedCommand<'a> {
    /// The verb, if its object was missing or ambiguous.
    #[serde(rename = "owedVerb", skip_serializing_if = "Option::is_none")]
    pub incomplete_verb: Option<Str<'a>>,
    /// Whether the app will ask for an argument, such as a new name.
    #[serde(default, rename = "needsMore", skip_serializing_if = "Not::not")]
    pub needs_argument: bool,
    /// The items that an ambiguous object matched.
    #[serde(default, rename = "among", skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "deserialize_keys::<_, MAX_CANDIDATES>")]
    pub candidates: Vec<ItemKey<'a>>,
    pub at: Millis,
}

/// Identifies an item between turns. It cannot execute until it has been found in a later request.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) enum ItemKey<'a> {
    /// By index, because option ids may repeat. These keys are dropped with their list.
    Chat(usize),
    Widget {
        widget: Str<'a>,
        segment: Str<'a>,
        item: Str<'a>,
        label: Str<'a>,
    },
    Panel(Str<'a>),
    Referent(Str<'a>),
}

impl ItemKey<'_> {
    /// The id of the option that the router shows for this item, which is unique across sources. A chat option keeps
    /// its own id, and has none here.
    pub fn to_option_id(&self) -> Option<String> {
        match self {
            Self::Chat(_) => None,
            Self::Widget { widget, segment, item, .. } => Some(["widget", widget, segment, item].join(":")),
            Self::Panel(id) => Some(["panel", id].join(":")),
            Self::Referent(id) => Some(["referent", id].join(":")),
        }
    }
}

/// Rejects more than `MAX` keys, which bounds the lookups that a forged state can cause.
fn deserialize_keys<'de: 'a, 'a, D: Deserializer<'de>, const MAX: usize>(
    deserializer: D,
) -> Result<Vec<ItemKey<'a>>, D::Error> {
    let keys = Vec::deserialize(deserializer)?;
    if keys.len() > MAX {
        return Err(de::Error::invalid_length(keys.len(), &"no more items than a question can have"));
    }
    Ok(keys)
}
