//! What a rule decides, before it is worded and before the state changes.

use rustc_hash::FxHashSet;

use super::AuthorizedAction;
use crate::{
    blocker::BlockerSet,
    context::{Item, List},
    entities::{CommandPhrase, has_removal_verb},
    grammar::{Language, Span},
    parser::Position,
    protocol::{ChatOption, ClarifyReason, PassReason, ReplyReason, TargetAction},
};

#[derive(Debug)]
pub(crate) struct Outcome<'s> {
    pub kind: OutcomeKind<'s>,
    /// Why the message did not execute.
    pub blockers: BlockerSet,
}

#[derive(Debug)]
pub(crate) enum OutcomeKind<'s> {
    Execute(AuthorizedAction<'s>),
    Clarify(Clarifier<'s>),
    /// A model may select one of `candidates`. Otherwise the user is asked `fallback`.
    CallModel {
        candidates: Vec<Item<'s>>,
        fallback: Clarifier<'s>,
    },
    ShowList(NewList<'s>),
    Reply(Reply<'s>),
    Pass(PassReason),
    PassWithTarget(AuthorizedAction<'s>, PassedTarget<'s>),
    /// Passes a correction of the answer to the previous list, with the option that it means if that is certain.
    PassCorrection(Option<&'s ChatOption<'s>>),
    /// Passes a command whose object is missing or matches all of `candidates`. The next message may supply it.
    PassIncompleteCommand {
        verb: Span,
        candidates: Vec<Item<'s>>,
    },
}

/// A declared command, without its targets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CommandInvocation<'s> {
    pub phrase: &'s CommandPhrase,
    pub argument: Option<CommandArgument<'s>>,
    pub is_destructive: bool,
}

impl<'s> CommandInvocation<'s> {
    pub(super) fn new(phrase: &'s CommandPhrase, argument: Option<CommandArgument<'s>>, language: &Language) -> Self {
        let is_destructive = phrase.is_destructive.unwrap_or_else(|| {
            has_removal_verb(&phrase.source, language) || has_removal_verb(&phrase.command_name, language)
        });
        Self { phrase, argument, is_destructive }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum CommandArgument<'s> {
    InMessage(Span),
    /// From the earlier message that invoked the command.
    Stored(&'s str),
}

/// A question for the user.
#[derive(Debug)]
pub(crate) struct Clarifier<'s> {
    pub kind: ClarificationKind,
    pub items: Vec<Item<'s>>,
    /// The declared command that depends on the answer.
    pub command: Option<CommandInvocation<'s>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ClarificationKind {
    /// Which list is meant.
    Source(SourceQuestion),
    /// Which item of a whole list.
    WholeList,
    /// Which of the items that a name matches.
    Matches,
    /// Which of several named items comes first.
    FirstOfSeveral,
    /// Which of the items that remain after an exclusion.
    Remaining,
    /// Which item of a whole list, after a "no" to it.
    AfterRefusal,
    ConfirmItem,
    /// Whether to act on all of the items. Its options are a yes and a no.
    ConfirmTargets,
    /// This span of a multiple selection matches no item, or several.
    UnclearPart(Span),
    OutOfRange,
    RestoreList,
    /// The open clarification, again.
    Repeat,
    ConfirmStop,
    NotesScope,
    /// "Fix what?" The answer completes the app's command, unless `verb` opens.
    MissingObject {
        verb: Span,
        is_opening: bool,
    },
}

/// What the items of a question about the source have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SourceQuestion {
    Position(Position),
    Label,
    Unspecified,
}

/// A question whose options become the chat's list.
#[derive(Debug)]
pub(crate) struct NewList<'s> {
    pub reason: ClarifyReason,
    pub message: String,
    pub options: Vec<ChatOption<'s>>,
    /// The number of matches, which may exceed the number of options.
    pub total_count: usize,
}

#[derive(Debug)]
pub(crate) enum Reply<'s> {
    Stopped,
    StartedOver,
    Declined,
    ListClosed,
    ListExpired,
    /// The question has been answered or has expired, and is not asked again.
    AlreadyAnswered,
    NoEarlierOptions,
    NoSuchList,
    NoSuchPanel(Span),
    NothingLeft,
    ItemRemoved,
    InList(Vec<Item<'s>>),
    NotInList(Span),
    /// A reply that the [`Host`](super::Host) has worded.
    FromHost {
        reason: ReplyReason,
        message: String,
        effect: ReplyEffect,
    },
}

/// How a reply changes the dialogue state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReplyEffect {
    DismissClarification,
    Inform { changes_topic: bool, enumerates_items: bool },
}

/// How a command that is passed to the app refers to its target.
#[derive(Debug)]
pub(crate) struct PassedTarget<'s> {
    pub mention: Span,
    /// Whether the mention and the verb are one word.
    pub is_in_verb: bool,
    /// The verb, if an earlier message had it.
    pub earlier_verb: Option<&'s str>,
    /// When another item has the same label, the label would be less specific than the mention.
    pub has_duplicate_label: bool,
    pub action: Option<TargetAction>,
    pub new_name: Option<Span>,
}

impl<'s> Clarifier<'s> {
    pub fn new(kind: ClarificationKind, items: Vec<Item<'s>>) -> Self {
        Self { kind, items, command: None }
    }

    pub fn confirm_item(item: Item<'s>) -> Self {
        Self::new(ClarificationKind::ConfirmItem, vec![item])
    }

    pub fn confirm_targets(items: Vec<Item<'s>>, command: Option<CommandInvocation<'s>>) -> Self {
        Self { kind: ClarificationKind::ConfirmTargets, items, command }
    }

    pub fn from_list(list: &'s List<'s>) -> Self {
        Self::new(
            if list.len() == 1 { ClarificationKind::ConfirmItem } else { ClarificationKind::WholeList },
            list.to_vec(),
        )
    }

    /// Asks among the matches of a name. With one match in each of several lists, it asks which list.
    pub fn from_matches(items: Vec<Item<'s>>) -> Self {
        let mut lists = FxHashSet::default();
        match items.len() {
            1 => Self::new(ClarificationKind::ConfirmItem, items),
            _ if items.iter().all(|item| item.is_in_list_where(|list| lists.insert(list))) => {
                Self::from_sources(SourceQuestion::Label, items)
            }
            _ => Self::new(ClarificationKind::Matches, items),
        }
    }

    /// Asks which list is meant. The widgets' items come first, as they do in the question's text.
    pub fn from_sources(question: SourceQuestion, items: Vec<Item<'s>>) -> Self {
        let (options, mut rows): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| item.is_chat_option());
        rows.extend(options);
        Self::new(ClarificationKind::Source(question), rows)
    }
}

impl<'s> Outcome<'s> {
    pub fn clarify(kind: ClarificationKind, items: Vec<Item<'s>>) -> Self {
        Clarifier::new(kind, items).into()
    }

    pub fn pass(reason: PassReason) -> Self {
        OutcomeKind::Pass(reason).into()
    }

    pub fn with_blockers(self, blockers: impl Into<BlockerSet>) -> Self {
        Self { blockers: self.blockers.with(blockers), ..self }
    }

    /// Replaces a model call with its fallback, for when no model is available or it selects nothing.
    pub fn skip_model(self) -> Self {
        match self.kind {
            OutcomeKind::CallModel { fallback, .. } => Self { kind: OutcomeKind::Clarify(fallback), ..self },
            _ => self,
        }
    }
}

impl<'s> From<OutcomeKind<'s>> for Outcome<'s> {
    fn from(kind: OutcomeKind<'s>) -> Self {
        Self { kind, blockers: BlockerSet::EMPTY }
    }
}

impl<'s> From<Clarifier<'s>> for Outcome<'s> {
    fn from(clarifier: Clarifier<'s>) -> Self {
        OutcomeKind::Clarify(clarifier).into()
    }
}

impl<'s> From<Reply<'s>> for Outcome<'s> {
    fn from(reply: Reply<'s>) -> Self {
        OutcomeKind::Reply(reply).into()
    }
}
