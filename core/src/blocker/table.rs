//! Every blocker, with its disposition at each risk and the sentence that explains it.

use super::{
    Disposition::{self, CallModel as Model, Confirm, Execute, Pass},
    Risk,
};

macro_rules! blockers {
    ($($name:ident [$open:ident, $select:ident, $target:ident, $destructive:ident] $description:literal)*) => {
        /// A named reason not to execute. The names are public, in `explanation.blockers`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum ExecutionBlocker { $(#[doc = $description] $name,)* }

        impl ExecutionBlocker {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$name => stringify!($name),)* }
            }

            /// One English sentence. `{words}` is the relevant part of the message, and `{label}` the likeliest item.
            pub fn description(self) -> &'static str {
                match self { $(Self::$name => $description,)* }
            }

            pub fn get_disposition(self, risk: Risk) -> Disposition {
                let [open, select, target, destructive] = match self {
                    $(Self::$name => [$open, $select, $target, $destructive],)*
                };
                match risk {
                    Risk::Open => open,
                    Risk::Select => select,
                    Risk::CommandTarget => target,
                    Risk::Destructive => destructive,
                }
            }
        }
    };
}

// The columns are the risks: open, select, command target, destructive.
blockers! {
    // The parser: what the message says besides its reference.
    UnparsedWords          [Model,   Model,   Model,   Confirm] "No pattern covers “{words}” with a known item."
    AmbiguousNumber        [Model,   Model,   Model,   Confirm] "A number or an ordinal in “{words}” may be a quantity, a time or an adverb."
    DirectionMismatch      [Model,   Model,   Model,   Confirm] "The preposition in “{words}” is the opposite of the prompt's."
    Negation               [Confirm, Confirm, Confirm, Confirm] "“{words}” is a negation that no pattern covers."
    Contrast               [Confirm, Confirm, Confirm, Confirm] "“{words}” contrasts with the rest of the message."
    Retraction             [Confirm, Confirm, Confirm, Confirm] "“{words}” may retract the message."
    Condition              [Confirm, Confirm, Confirm, Confirm] "“{words}” makes the message conditional."
    Question               [Confirm, Confirm, Confirm, Confirm] "“{words}” asks a question about the item."
    Alternative            [Confirm, Confirm, Confirm, Confirm] "“{words}” asks for an alternative."
    Judgement              [Confirm, Confirm, Confirm, Confirm] "“{words}” criticizes the item."
    Change                 [Confirm, Confirm, Confirm, Confirm] "“{words}” would delete or change something."
    OtherVerb              [Confirm, Confirm, Confirm, Confirm] "“{words}” requests something other than a selection."
    TwoReadings            [Confirm, Confirm, Confirm, Confirm] "“{words}” has two parses that disagree."
    BudgetExhausted        [Confirm, Confirm, Confirm, Confirm] "The request is too large to compare the whole message with every label."

    // The resolver: the list that the item is in.
    StaleList              [Confirm, Confirm, Confirm, Confirm] "The widget's snapshot is older than `snapshotTtlMs`."
    SuspendedList          [Confirm, Confirm, Confirm, Confirm] "A command has suspended the chat's list."
    AnsweredList           [Confirm, Confirm, Confirm, Confirm] "An option of the chat's list has already executed."
    UnfocusedList          [Confirm, Confirm, Confirm, Confirm] "Another list has the focus."
    ClosedList             [Confirm, Confirm, Confirm, Confirm] "The user has closed the list."
    IncompleteList         [Confirm, Confirm, Confirm, Confirm] "The request has only part of the list."
    ItemRemoved            [Confirm, Confirm, Confirm, Confirm] "The item is no longer in its list."

    // The resolver: which item the reference means.
    MultipleMatches        [Confirm, Confirm, Confirm, Confirm] "“{words}” matches more than one item."
    OutOfRange             [Confirm, Confirm, Confirm, Confirm] "“{words}” is past the end of the list."
    AmbiguousWithValue     [Confirm, Confirm, Confirm, Confirm] "The labels are amounts or times, so “{words}” may be a value that is not offered."
    AmbiguousWithDate      [Confirm, Confirm, Confirm, Confirm] "The labels are dates, so “{words}” may be a day that is not offered."
    AmbiguousWithCount     [Confirm, Confirm, Confirm, Confirm] "“{words}” may be a count or an hour."
    AmbiguousNumbering     [Confirm, Confirm, Confirm, Confirm] "The user has seen two numberings, and “{words}” may refer to either."
    NounMismatch           [Confirm, Confirm, Confirm, Confirm] "The noun in “{words}” does not describe the list's items."
    LateReference          [Confirm, Confirm, Confirm, Confirm] "“{words}” refers to an earlier turn, and other messages have followed it."
    ApproximateMatch       [Confirm, Confirm, Confirm, Confirm] "“{words}” only approximates “{label}”."
    UnpromptedRemark       [Confirm, Confirm, Confirm, Confirm] "The user was not asked to choose, so the mention of “{label}” may be a remark."
    ConflictingReference   [Confirm, Confirm, Confirm, Confirm] "The message has a position, a name or a scope cue that another candidate contradicts."
    InexactPosition        [Execute, Execute, Execute, Confirm] "“{words}” is misspelled or relative, rather than a plain position."

    // The policy: whether the message requests this action.
    Suggestion             [Confirm, Confirm, Confirm, Confirm] "The message suggests “{label}” rather than requesting it."
    Hedge                  [Confirm, Confirm, Confirm, Confirm] "The message is hedged."
    Continuation           [Confirm, Confirm, Confirm, Confirm] "The message continues a previous one that selected nothing."
    RemainderConflict      [Confirm, Confirm, Confirm, Confirm] "The rest of the message may qualify or contradict “{label}”."
    InactivePartialLabel   [Pass,    Pass,    Pass,    Pass]    "“{words}” is only part of a label in an inactive list, so it may name something else to open."
    UncertainTarget        [Confirm, Confirm, Confirm, Confirm] "“{words}” is neither a whole label nor a position in the list that was last discussed."
    AmbiguousScope         [Confirm, Confirm, Confirm, Confirm] "It is unclear how many items “{words}” covers."

    // The policy: whether the message answers the question on screen.
    PrecedesQuestion       [Confirm, Confirm, Confirm, Confirm] "The message was sent before the question appeared."
    VerbMismatch           [Pass,    Pass,    Pass,    Pass]    "The message looks at or praises “{label}”, and the prompt asks which item to act on."
    PositionInPrompt       [Confirm, Confirm, Confirm, Confirm] "At a confirmation, “{words}” may count the things in the prompt rather than the options."
    Contentment            [Confirm, Confirm, Confirm, Confirm] "The message expresses contentment, which is no consent to the change that the prompt proposes."
    OppositeConsent        [Confirm, Confirm, Confirm, Confirm] "The message approves, and the prompt proposes to reject or stop."
    Deferral               [Confirm, Confirm, Confirm, Confirm] "The message is not a plain no, and “{label}” would change something."
    UnofferedOption        [Confirm, Confirm, Confirm, Confirm] "The prompt does not offer “{label}”, so a yes may not mean it."
    AmbiguousCancel        [Confirm, Confirm, Confirm, Confirm] "The verb is both the prompt's and the label of the option that declines."
    AnswersProse           [Pass,    Pass,    Pass,    Pass]    "The app has since asked a question in prose, which “{words}” may answer."
    ReplacedList           [Pass,    Pass,    Pass,    Pass]    "The message refers to a list that the chat's list has replaced."
    CorrectsPreviousAnswer [Pass,    Pass,    Pass,    Pass]    "The message corrects the answer to the previous list."

    // The policy: whether words that match a label name its item.
    Vocative               [Confirm, Confirm, Confirm, Confirm] "“{words}” follows a greeting or thanks, so it may address someone."
    CommonNoun             [Confirm, Confirm, Confirm, Confirm] "The prompt asks for a person, and “{words}” may be a common noun."
    OmittedQualifier       [Confirm, Confirm, Confirm, Confirm] "The message omits a word that changes the meaning of “{label}”."
    UnmatchedSign          [Confirm, Confirm, Confirm, Confirm] "The message has a minus sign that “{label}” does not account for."
    ModelContradiction     [Confirm, Confirm, Confirm, Confirm] "A model selected “{label}”, which contradicts a label, a value or a verb in the message."

    // The policy: consent to a destructive action.
    ModelSelection         [Execute, Execute, Confirm, Confirm] "A model selected “{label}”."
    NoExplicitConsent      [Execute, Execute, Execute, Confirm] "“{label}” is destructive, and the message is not explicit consent to a question that named it."
    ConsentExpired         [Execute, Execute, Execute, Confirm] "Another message, or more than 5 minutes, has followed the question."
    RepeatedRequest        [Execute, Execute, Execute, Confirm] "The message repeats the request that caused the question."
}
