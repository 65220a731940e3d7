//! The rules that Rust looks up by name.

macro_rules! builtin_rules {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A rule with a meaning in the core. A language may omit one, which then matches nothing.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum BuiltinRule { $($(#[$doc])* $variant,)* }

        /// Every built-in rule with its name, in the order of the variants.
        pub(super) const BUILTIN_RULES: &[(BuiltinRule, &str)] = &[$((BuiltinRule::$variant, $name),)*];
    };
}

builtin_rules! {
    /// What may precede any pattern.
    Before = "before",
    /// What may follow any pattern.
    After = "after",
    /// Where a clause may end.
    End = "end",
    Cardinal = "cardinal",
    Ordinal = "ordinal",
    /// A day that depends on the current date: "tomorrow".
    RelativeDay = "day_word",

    // Searched for among the tokens that no pattern covers.
    Negation = "negation",
    Contrast = "contrast",
    Retraction = "retraction",
    Condition = "condition",
    Interrogative = "asking",
    Alternative = "alternative",
    Judgement = "judgement",
    Change = "change",
    OtherVerb = "other_verb",
    /// Refers back to the selected item: "it", "there".
    Anaphor = "anaphor",
    /// Shows that a message refers to a list: "the … one".
    ListReference = "pointer",
    ScopeCue = "cue",
    /// "Previous", in a scope cue.
    Earlier = "earlier",
    /// What a vocative follows: "hi", "thanks".
    Greeting = "greeting",

    // Matched against a command that is passed to the app.
    DeleteVerb = "delete_verb",
    RenameVerb = "rename_verb",
    /// Introduces the new name of a rename: "to", "as".
    NewNamePrefix = "new_name_prefix",
    Please = "please",
    /// Starts a second command in the same message: "and open".
    NextCommand = "next_command",

    // Matched against the app's prompts and labels.
    PromptVerb = "prompt_verb",
    /// A verb that accepts an offer whose prompt has no verb: "book".
    AcceptingVerb = "accepting_verb",
    /// The word before the noun that a prompt asks for: "which".
    InterrogativeDeterminer = "asks_for_noun",
    Origin = "origin",
    Destination = "destination",
    /// Shows that a prompt offers something: "would you like".
    Offer = "offer",
    /// "Who".
    PersonInterrogative = "asks_for_person",
    /// A verb that refuses, stops or reverses something: "reject", "mute".
    OpposingVerb = "opposing_verb",
    /// A consent word that an opposing verb in the prompt makes a refusal: "approved".
    ApprovingVerb = "approving_verb",
    /// A verb with which the user wants to retain an item: "use", "keep".
    RetainingVerb = "retaining_verb",
    /// Makes a prompt a choice: "or".
    Disjunction = "disjunction",
    /// Widens the action in a label: the "all" of "Reply all".
    WideningWord = "widening_word",
    /// Marks a correction after its reference: "instead".
    CorrectionMarker = "correction_marker",
    No = "no",
    Yes = "yes",
    /// A yes label that an opposing verb in the prompt makes a no: "Allow".
    ApprovingLabel = "approving_label",
    /// The label of a dialog's own cancel button.
    DismissLabel = "dismiss_label",
    /// Limits a yes to this request: "once".
    SingleGrant = "single_grant",
    /// Extends a yes to later requests: "always".
    PermanentGrant = "permanent_grant",
    /// Negates the preceding word of a label: the "free" of "sugar-free".
    NegatingSuffix = "negating_suffix",
    YesLabel = "yes_label",
    NoLabel = "no_label",
    /// A label that is a no only beside a yes.
    CancelLabel = "cancel_label",
    NoneLabel = "none_label",
    MoreLabel = "more_label",

    // Classes of single words.
    /// A function word, which cannot identify an item.
    FunctionWord = "plain",
    /// Ends a `{words}` slot.
    Conjunction = "joiner",
    /// The word that "&" stands for.
    Ampersand = "ampersand",
    Article = "article",
    PluralPronoun = "them",
    PanelNoun = "panel_noun",
    /// A position that may also describe an item: "top".
    SpatialPosition = "spatial_position",
    /// A verb that makes a label an action when it is the first word.
    LeadingActionVerb = "starts_action",
    /// A verb that makes a label an action when it is the last word.
    TrailingActionVerb = "ends_action",
    /// A verb that makes an option or a command destructive when it is the first word.
    LeadingRemovalVerb = "starts_removal",
    /// The same, when it is the last word.
    TrailingRemovalVerb = "ends_removal",
    /// Recognized within an edit distance of 1.
    ToleratesTypo = "misspelt",
    /// Recognized with one transposed, doubled or omitted letter.
    ToleratesMinorTypo = "slipped",
    /// The verbs that the `commandVerbs` setting extends.
    AppVerb = "app_verb",
}

impl BuiltinRule {
    /// The verbs that remove, refuse or stop something.
    pub const NEGATIVE_VERBS: &[Self] = &[Self::OpposingVerb, Self::DeleteVerb];
    /// Those, and the verbs that change an existing item.
    pub const CHANGING_VERBS: &[Self] = &[Self::OpposingVerb, Self::OtherVerb];
    /// The verbs of every action, including those that accept an offer.
    pub const ACTION_VERBS: &[Self] = &[Self::LeadingActionVerb, Self::TrailingActionVerb];
}
