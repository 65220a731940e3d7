//! The acts, slots and tags that language files may use. docs/languages.md has examples.

use serde::Deserialize;

/// What a clause does, as declared by its pattern's heading: `## name: act`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DialogueAct {
    /// Selects with a reference alone.
    Bare,
    /// Selects with the prompt's verb.
    Echo,
    Choose,
    Open,
    /// Expresses a wish for an item or approval of it, which may also be a remark.
    Like,
    /// Suggests an item without selecting it.
    Propose,
    RuleOut,

    /// A command that the app has not declared.
    Command,
    /// A command from the `commands` setting.
    Declared,

    /// Explicit consent.
    Yes,
    /// Any other acceptance: "sounds good".
    Agree,
    No,
    /// Withdraws the preceding clause: "no wait".
    Retract,
    /// A bare "stop", which may refer to something other than the list.
    Stop,
    StopNow,
    StartOver,
    NoneOfThese,
    More,
    Return,
    /// A bare "back", which restores a list only after a stop.
    Back,
    Repeat,
    NotThat,
    OtherOne,
    /// A scope cue without a reference.
    Source,
    /// Names a source, but only in answer to a question about which list is meant.
    Side,

    AboutWidgets,
    AboutOpenPanel,
    AboutOpenNotes,
    AboutActiveNote,
    AboutAnythingOpen,
    AboutAnythingVisible,
    AboutLocation,
    AboutLastAction,
    InList,
    Question,

    Chatter,
    /// Ends the conversation, so an adjacent yes accepts nothing.
    SignOff,
    /// A detail after a selection. Its patterns are tried only in that position.
    Detail,
    /// A further request after a selection. Its patterns are tried only in that position.
    Request,
    /// No pattern covers the clause.
    #[serde(skip)]
    Unparsed,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct ActSet(u64);

impl ActSet {
    pub const ANY: Self = Self(u64::MAX);
    pub const SELECTION: Self = {
        use DialogueAct::*;
        Self::of(&[Bare, Echo, Choose, Open, Like, Propose])
    };
    pub const COMMAND: Self = Self::of(&[DialogueAct::Command, DialogueAct::Declared]);
    pub const AFFIRMATION: Self = Self::of(&[DialogueAct::Yes, DialogueAct::Agree]);
    pub const REFUSAL: Self = Self::of(&[DialogueAct::No, DialogueAct::Retract, DialogueAct::NotThat]);
    pub const CANCELLATION: Self = {
        use DialogueAct::*;
        Self::of(&[Stop, StopNow, StartOver, NoneOfThese])
    };
    pub const QUESTION: Self = Self((2 << DialogueAct::Question as u32) - (1 << DialogueAct::AboutWidgets as u32));

    pub const fn of(mut acts: &[DialogueAct]) -> Self {
        let mut bits = 0;
        while let [act, others @ ..] = acts {
            (bits, acts) = (bits | 1 << *act as u32, others);
        }
        Self(bits)
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn contains(self, act: DialogueAct) -> bool {
        self.0 >> act as u32 & 1 == 1
    }
}

impl DialogueAct {
    pub fn is_selection(self) -> bool {
        ActSet::SELECTION.contains(self)
    }

    pub fn is_command(self) -> bool {
        ActSet::COMMAND.contains(self)
    }

    pub fn is_affirmation(self) -> bool {
        ActSet::AFFIRMATION.contains(self)
    }

    pub fn is_refusal(self) -> bool {
        ActSet::REFUSAL.contains(self)
    }

    pub fn is_cancellation(self) -> bool {
        ActSet::CANCELLATION.contains(self)
    }

    pub fn is_question(self) -> bool {
        ActSet::QUESTION.contains(self)
    }
}

/// A `{slot}`: tokens that a language cannot enumerate, because they come from the request or from an open class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    /// An integer in digits.
    Digits,
    /// Digits with a separator: "9:30".
    Clock,
    /// A match of `<cardinal>`.
    Number,
    /// A match of `<ordinal>`.
    Ordinal,
    Letter,
    /// A whole label, alias or title.
    Label,
    /// A label, a sublabel, a value or part of a label, with at least one content word.
    Name,
    /// A value that an item has.
    Time,
    /// A widget's title.
    Widget,
    /// A noun for a list's items, or a noun of its prompt.
    Noun,
    /// The prompt's verb.
    Verb,
    /// A word of that verb's object.
    Object,
    /// A phrase of a declared command.
    Command,
    /// Any one content word.
    Word,
    /// Any short run of words.
    Words,
    /// As `Words`, for a name that matches no item. It is used only when no pattern matches without it.
    Unknown,
    /// Everything up to the next punctuation.
    Rest,
    /// Everything up to the end of the message.
    Text,
    /// No token: asserts punctuation or the end of the message.
    Pause,
}

impl Slot {
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// An `@tag`, which annotates a match and consumes no token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SemanticTag {
    /// `@2` adds to the accumulated number.
    #[serde(skip)]
    Add(u16),
    /// `@x100` multiplies the accumulated number.
    #[serde(skip)]
    Multiply(u16),
    /// The index of the matched pattern.
    #[serde(skip)]
    Pattern(u16),
    /// The index of a value type's field, such as `@hour`, which takes the accumulated number.
    #[serde(skip)]
    Field(u8),

    // Around and inside a mention.
    Item,
    /// Closes `@item` or a verb.
    End,
    FromEnd,
    Middle,
    Next,
    Previous,
    Former,
    Latter,
    It,
    Again,
    All,
    /// The accumulated number is a count: "the first three", "both".
    Count,
    /// A noun makes the number a position rather than part of a label: "option 2".
    Framed,
    /// The position word may also be an adverb or a pronoun: "first", "one".
    Adverb,
    /// A possessive or indefinite name, which may refer to something outside every list: "my garden", "a trip".
    Own,
    /// A relative description: "the one from Sam".
    Described,
    WidgetSide,
    ChatSide,

    // Before a mention.
    And,
    Or,
    Through,
    /// The following mentions are excluded.
    Not,

    // Scope cues.
    Chat,
    Here,
    Dashboard,
    Workspace,

    // Each starts a command's verb, and classifies it.
    Opens,
    Changes,
    /// Changes an item, and requires an argument: "rename".
    Needs,
    Removes,
    Undoes,
    Creates,
    Lists,
    Navigates,

    // Properties of the whole clause.
    Agrees,
    Casual,
    Unsure,
    Continues,
    Corrects,
    Contrasts,
    /// A yes that also applies to later requests.
    Always,
    /// The clause is a request even if it ends in a question mark.
    Requests,
    /// The clause is a question regardless of its form.
    Asks,
    /// The following tokens are the remainder.
    Rest,
}
