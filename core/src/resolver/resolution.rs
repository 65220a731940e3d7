//! The result of resolving a mention.

use crate::{
    blocker::{BlockerSet, Disposition, ExecutionBlocker, Risk},
    context::Item,
};

#[derive(Debug, Clone)]
pub(crate) struct Resolution<'s> {
    /// Every item that the mention could mean.
    pub candidates: Vec<Item<'s>>,
    pub match_method: MatchMethod,
    pub blockers: BlockerSet,
    /// With [`ExecutionBlocker::OutOfRange`], the items that the position was counted among.
    pub counted_items: Vec<Item<'s>>,
}

/// How an item was identified.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MatchMethod {
    Position,
    Label,
    /// A sublabel, a value, or some of the label's words.
    PartialLabel,
    Letter,
    /// A yes without qualification.
    ExplicitYes,
    /// Any other answer to the latest question: "sounds good", "that one", the name of a list.
    Answer,
    /// An answer to a question that named every target.
    Confirmation,
    Referent,
    Model,
}

impl MatchMethod {
    /// The name in the trace.
    pub fn code(self) -> &'static str {
        match self {
            Self::Position => "position",
            Self::Label => "label",
            Self::PartialLabel => "words",
            Self::Letter => "letter",
            Self::ExplicitYes | Self::Answer | Self::Confirmation => "answer",
            Self::Referent => "referent",
            Self::Model => "model",
        }
    }

    /// Whether the message itself identifies the item.
    pub fn is_reference(self) -> bool {
        matches!(self, Self::Position | Self::Label | Self::PartialLabel | Self::Letter)
    }
}

impl<'s> Resolution<'s> {
    pub fn new(candidates: Vec<Item<'s>>, match_method: MatchMethod) -> Self {
        let blockers = (candidates.len() > 1).then_some(ExecutionBlocker::MultipleMatches).into();
        Self { candidates, match_method, blockers, counted_items: Vec::new() }
    }

    pub fn single(item: Item<'s>, match_method: MatchMethod) -> Self {
        Self::new(vec![item], match_method)
    }

    pub fn none() -> Self {
        Self::new(Vec::new(), MatchMethod::Position)
    }

    /// Creates a resolution without candidates, for the reason `blocker`.
    pub fn unavailable(blocker: ExecutionBlocker) -> Self {
        Self { blockers: blocker.into(), ..Self::none() }
    }

    pub fn out_of_range(counted_items: Vec<Item<'s>>) -> Self {
        Self { counted_items, ..Self::unavailable(ExecutionBlocker::OutOfRange) }
    }

    /// Adds `blockers` to a resolution that has candidates.
    pub fn with_blockers(self, blockers: impl Into<BlockerSet>) -> Self {
        if self.candidates.is_empty() { self } else { Self { blockers: self.blockers.with(blockers), ..self } }
    }

    /// Whether the mention matched nothing, for no particular reason.
    pub fn is_none(&self) -> bool {
        self.candidates.is_empty() && self.blockers.is_empty()
    }

    /// Whether there is no candidate because of `blocker`.
    pub fn is_unavailable_for(&self, blocker: ExecutionBlocker) -> bool {
        self.candidates.is_empty() && self.blockers.contains(blocker)
    }

    /// The candidate, if there is exactly one.
    pub fn single_item(&self) -> Option<Item<'s>> {
        if let [item] = *self.candidates { Some(item) } else { None }
    }

    /// The single candidate, if no blocker prevents selecting it.
    pub fn certain_item(&self) -> Option<Item<'s>> {
        self.single_item().filter(|_| self.blockers.get_disposition(Risk::Select) == Disposition::Execute)
    }

    /// Returns the certain item if it was identified by `method`.
    pub fn get_certain_by(&self, method: MatchMethod) -> Option<Item<'s>> {
        self.certain_item().filter(|_| self.match_method == method)
    }

    /// Whether the mention is the whole label of a certain item, or of several items.
    pub fn is_whole_label(&self) -> bool {
        self.match_method == MatchMethod::Label && (self.candidates.len() > 1 || self.certain_item().is_some())
    }
}
