//! The events that an app reports between messages.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ChatOption, Millis, Str};

/// The status of the chat's list, which decides whether a reference to it executes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ChatStanding {
    Active,
    Suspended,
    Demoted,
    Stopped,
}

/// Something that the app did outside the router.
#[derive(Debug, Deserialize, TS)]
#[serde(try_from = "EventFields<'a>")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum HostEvent<'a> {
    /// The app showed a list of options.
    OptionsShown {
        options: Vec<ChatOption<'a>>,
        /// The question that these options answer.
        #[ts(optional)]
        prompt: Option<Str<'a>>,
        /// Nouns for the options: `['email', 'message']`.
        #[ts(optional)]
        noun: Option<Vec<Str<'a>>>,
        /// The list must be answered or left, so widgets do not compete with it. Default: whether an option is destructive.
        #[ts(optional)]
        modal: Option<bool>,
        /// Several options may be selected. The decision is then always `select_options`.
        #[ts(optional)]
        multiple: Option<bool>,
        /// When it was shown. Defaults to now.
        #[ts(optional)]
        at_ms: Option<Millis>,
        /// Defaults to `active`.
        #[ts(optional)]
        standing: Option<ChatStanding>,
        /// How many messages the user has sent since it took that standing. Defaults to 0.
        #[ts(optional)]
        turns_ago: Option<u32>,
    },
    /// The user clicked an option.
    OptionClicked {
        option_id: Str<'a>,
        /// True when the app has not executed the option yet, and will do so only if the decision is a pass.
        #[ts(optional)]
        deferred: Option<bool>,
    },
    /// The app removed the options, which suspends the list.
    OptionsCleared,
    /// The app printed a message that has no options. A pending confirmation is then asked again.
    AssistantMessage { text: Str<'a> },
    /// A message or click of the user's never reached the router. A pending confirmation is then asked again.
    MessageDropped,
    /// Clears the state.
    Reset,
}

/// The union of every event's fields. serde's tagged enums buffer their input, which would lose the raw text of `data`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[serde(bound(deserialize = "'de: 'a"))]
struct EventFields<'a> {
    #[serde(rename = "type")]
    kind: EventKind,
    options: Option<Vec<ChatOption<'a>>>,
    prompt: Option<Str<'a>>,
    noun: Option<Vec<Str<'a>>>,
    modal: Option<bool>,
    multiple: Option<bool>,
    at_ms: Option<Millis>,
    standing: Option<ChatStanding>,
    turns_ago: Option<u32>,
    option_id: Option<Str<'a>>,
    deferred: Option<bool>,
    text: Option<Str<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum EventKind {
    OptionsShown,
    OptionClicked,
    OptionsCleared,
    AssistantMessage,
    MessageDropped,
    Reset,
}

impl<'a> TryFrom<EventFields<'a>> for HostEvent<'a> {
    type Error = &'static str;

    fn try_from(fields: EventFields<'a>) -> Result<Self, Self::Error> {
        let EventFields {
            kind,
            options,
            prompt,
            noun,
            modal,
            multiple,
            at_ms,
            standing,
            turns_ago,
            option_id,
            deferred,
            text,
        } = fields;
        Ok(match kind {
            EventKind::OptionsShown => {
                let options = options.ok_or("missing field `options`")?;
                Self::OptionsShown { options, prompt, noun, modal, multiple, at_ms, standing, turns_ago }
            }
            EventKind::OptionClicked => {
                Self::OptionClicked { option_id: option_id.ok_or("missing field `optionId`")?, deferred }
            }
            EventKind::OptionsCleared => Self::OptionsCleared,
            EventKind::AssistantMessage => Self::AssistantMessage { text: text.ok_or("missing field `text`")? },
            EventKind::MessageDropped => Self::MessageDropped,
            EventKind::Reset => Self::Reset,
        })
    }
}
