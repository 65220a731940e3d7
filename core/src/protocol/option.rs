//! The options of a chat message.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use super::Str;

/// An option in the chat, which the app shows as a button.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(rename = "Option", optional_fields)]
pub struct ChatOption<'a> {
    pub id: Str<'a>,
    pub label: Str<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sublabel: Option<Str<'a>>,
    /// The app's own type. One that starts with `confirm_` is destructive.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<Str<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badge: Option<Str<'a>>,
    /// Other names for this option.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aliases: Option<Vec<Str<'a>>>,
    /// Whether a yes or a no selects it. By default it is inferred from a label such as "Yes, publish it" or "Cancel".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<OptionRole>,
    /// Executes only on explicit consent or a bare reference, in the next message and within 5 minutes.
    /// By default it is inferred from a removal verb in the label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub destructive: Option<bool>,
    /// Returned unchanged, and never sent to a model.
    #[serde(default, deserialize_with = "deserialize_raw", skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "unknown")]
    pub data: Option<Cow<'a, RawValue>>,
}

/// The answer that an option represents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OptionRole {
    Yes,
    No,
}

/// Keeps the JSON text, which preserves `null`, key order and large numbers.
fn deserialize_raw<'de: 'a, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Cow<'a, RawValue>>, D::Error> {
    <&RawValue>::deserialize(deserializer).map(|raw| Some(Cow::Borrowed(raw)))
}

/// The `type` of an option that opens a panel's drawer.
pub(crate) const PANEL_OPTION_TYPE: &str = "panel_drawer";

impl ChatOption<'_> {
    pub(crate) fn opens_panel(&self) -> bool {
        self.kind.as_deref() == Some(PANEL_OPTION_TYPE)
    }

    /// Whether the app has marked the option as destructive, by `destructive` or by its `type`.
    pub(crate) fn is_destructive(&self) -> bool {
        self.destructive == Some(true) || self.kind.as_deref().is_some_and(|kind| kind.starts_with("confirm_"))
    }
}
