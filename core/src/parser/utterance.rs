//! The meaning of a clause, or of a whole message.

use super::{Mention, NameForm, Reference};
use crate::{
    blocker::ExecutionBlocker,
    entities::{CommandPhrase, Name},
    grammar::{DialogueAct, Span},
};

#[derive(Debug)]
pub(crate) struct Utterance<'m> {
    pub act: DialogueAct,
    /// The name of the sentence pattern that determined `act`.
    pub pattern: Option<&'m str>,
    pub span: Span,
    pub flags: DiscourseFlags,
    pub included_mentions: Vec<Mention<'m>>,
    pub excluded_mentions: Vec<Mention<'m>>,
    pub scope_cue: Option<ScopeCue<'m>>,
    pub verb: Option<Verb<'m>>,
    pub coverage: Coverage,
}

/// How much of the span the patterns account for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    Full,
    /// These tokens are a detail, a further request or a question, which is returned to the app.
    Remainder(Span),
    /// These tokens are a command's free text.
    Verbatim(Span),
    /// These tokens prevent execution.
    Blocked(ExecutionBlocker, Span),
}

bitflags::bitflags! {
    /// The discourse markers around a clause. Courtesy sets none.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub(crate) struct DiscourseFlags: u8 {
        /// "Yes, …"
        const AGREEMENT = 1;
        /// "Oh …", "… then".
        const CASUAL = 1 << 1;
        /// "Maybe …"
        const HEDGE = 1 << 2;
        /// "And …"
        const CONTINUATION = 1 << 3;
        /// "No, …"
        const CORRECTION = 1 << 4;
        /// "But …"
        const CONTRAST = 1 << 5;
        /// "…, always".
        const PERMANENCE = 1 << 6;
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Verb<'m> {
    pub kind: VerbKind<'m>,
    pub span: Span,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum VerbKind<'m> {
    Open,
    /// "Archive".
    Change,
    /// "Rename".
    ChangeWithArgument,
    Remove,
    Undo,
    Create,
    List,
    Navigate,
    Declared(&'m CommandPhrase),
}

/// Names the list that a message refers to.
#[derive(Debug, Clone, Copy)]
pub(crate) enum ScopeCue<'m> {
    Chat,
    /// "In this panel".
    CurrentWidget,
    /// "On the dashboard".
    AllWidgets,
    Workspace,
    Widget(Name<'m>),
}

impl<'m> Utterance<'m> {
    /// Creates a fully covered utterance without mentions.
    pub(super) fn new(act: DialogueAct, span: Span) -> Self {
        Self {
            act,
            pattern: None,
            span,
            flags: DiscourseFlags::empty(),
            included_mentions: Vec::new(),
            excluded_mentions: Vec::new(),
            scope_cue: None,
            verb: None,
            coverage: Coverage::Full,
        }
    }

    pub(super) fn new_unparsed(span: Span) -> Self {
        Self::new(DialogueAct::Unparsed, span).with_unparsed(span)
    }

    /// The included mention, if there is exactly one.
    pub fn single_mention(&self) -> Option<&Mention<'m>> {
        if let [mention] = self.included_mentions.as_slice() { Some(mention) } else { None }
    }

    pub fn all_mentions(&self) -> impl Iterator<Item = &Mention<'m>> {
        self.included_mentions.iter().chain(&self.excluded_mentions)
    }

    /// The name that is all the message refers to, unless a scope cue makes it an item's.
    pub fn standalone_name(&self) -> Option<Name<'m>> {
        let is_standalone =
            matches!(self.scope_cue, None | Some(ScopeCue::AllWidgets)) && self.is_covered() && !self.has_exclusions();
        let mention = self
            .single_mention()
            .filter(|mention| !matches!(mention.reference, Reference::Name(_, NameForm::Description)));
        Some(mention.filter(|_| is_standalone)?.as_name()?.extend_over_panel_noun())
    }

    /// Whether the message is "open X" for a standalone name.
    pub fn opens_by_name(&self) -> bool {
        self.act == DialogueAct::Open && self.standalone_name().is_some()
    }

    pub fn has_exclusions(&self) -> bool {
        !self.excluded_mentions.is_empty()
    }

    pub fn declared_phrase(&self) -> Option<&'m CommandPhrase> {
        if let VerbKind::Declared(phrase) = self.verb?.kind { Some(phrase) } else { None }
    }

    /// The tokens that are returned to the app.
    pub fn remainder(&self) -> Option<Span> {
        if let Coverage::Remainder(span) | Coverage::Verbatim(span) = self.coverage { Some(span) } else { None }
    }

    pub fn blocker(&self) -> Option<ExecutionBlocker> {
        if let Coverage::Blocked(blocker, _) = self.coverage { Some(blocker) } else { None }
    }

    /// The blocker, if a model cannot resolve it.
    pub fn hard_blocker(&self) -> Option<ExecutionBlocker> {
        self.blocker().filter(|blocker| blocker.excludes_model())
    }

    /// The blocked tokens, if a model could resolve them.
    pub fn unparsed_span(&self) -> Option<Span> {
        match self.coverage {
            Coverage::Blocked(blocker, span) if !blocker.excludes_model() => Some(span),
            _ => None,
        }
    }

    /// Whether patterns account for every token, possibly as a remainder.
    pub fn is_covered(&self) -> bool {
        self.blocker().is_none()
    }

    /// Whether patterns account for every token, without a remainder.
    pub fn is_self_contained(&self) -> bool {
        self.coverage == Coverage::Full
    }

    /// Whether it is self-contained, and has no discourse marker but a yes.
    pub fn is_unqualified(&self) -> bool {
        DiscourseFlags::AGREEMENT.contains(self.flags) && self.is_self_contained()
    }

    /// Whether it may select something, but refers to nothing in the request.
    pub fn is_unresolved(&self) -> bool {
        let takes_items =
            self.act.is_selection() || (self.act == DialogueAct::Declared && !self.included_mentions.is_empty());
        self.act == DialogueAct::Unparsed || (takes_items && self.included_mentions.iter().all(Mention::is_unknown))
    }

    pub fn is_resolved_selection(&self) -> bool {
        self.act.is_selection() && !self.is_unresolved()
    }

    pub fn is_hedged(&self) -> bool {
        self.flags.contains(DiscourseFlags::HEDGE)
    }

    /// Whether it corrects what precedes it. A contrast takes precedence.
    pub fn is_correction(&self) -> bool {
        self.flags.contains(DiscourseFlags::CORRECTION) && !self.flags.contains(DiscourseFlags::CONTRAST)
    }

    /// Whether it adds to what precedes it, without opposing it.
    pub fn is_continuation(&self) -> bool {
        self.flags.contains(DiscourseFlags::CONTINUATION) && !self.opposes_previous()
    }

    pub fn opposes_previous(&self) -> bool {
        self.flags.intersects(DiscourseFlags::CORRECTION | DiscourseFlags::CONTRAST)
    }

    /// Whether it continues, corrects or contrasts with what precedes it.
    pub fn depends_on_previous(&self) -> bool {
        self.flags.contains(DiscourseFlags::CONTINUATION) || self.opposes_previous()
    }

    pub(super) fn with_flags(self, flags: DiscourseFlags) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    pub(super) fn with_unparsed(self, span: Span) -> Self {
        self.with_blocker(ExecutionBlocker::UnparsedWords, span)
    }

    /// Adds `blocker`. The first hard blocker is kept, and the spans of the others are merged.
    pub(super) fn with_blocker(self, blocker: ExecutionBlocker, span: Span) -> Self {
        let coverage = match self.coverage {
            Coverage::Blocked(existing, _) if existing.excludes_model() => self.coverage,
            Coverage::Blocked(existing, other) if !blocker.excludes_model() => {
                Coverage::Blocked(existing, other.union(span))
            }
            _ => Coverage::Blocked(blocker, span),
        };
        Self { coverage, ..self }
    }
}
