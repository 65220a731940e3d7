//! The only way to obtain an executable action.

use std::ops::Deref;

use super::{ClarificationKind, Clarifier, CommandInvocation, Outcome, OutcomeKind, checks::run_checks};
use crate::{
    blocker::{BlockerSet, Disposition, ExecutionBlocker, Risk},
    context::Item,
    grammar::Span,
    protocol::PassReason,
    resolver::{MatchMethod, Turn},
};

/// An action that a rule proposes.
#[derive(Debug)]
pub(crate) struct Action<'s> {
    first_item: Item<'s>,
    other_items: Vec<Item<'s>>,
    pub method: MatchMethod,
    pub purpose: Purpose<'s>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Purpose<'s> {
    /// Selects or opens the items. `remainder` is returned to the app.
    Select {
        remainder: Option<Span>,
    },
    DeclaredCommand(CommandInvocation<'s>),
    /// Identifies the target of a command that is passed to the app.
    PassedCommand,
}

/// An action that no blocker prevents. Its field is private, so only [`authorize_execution`] can construct one.
#[derive(Debug)]
pub(crate) struct AuthorizedAction<'s>(Action<'s>);

pub(crate) struct Denial<'s> {
    action: Action<'s>,
    disposition: Disposition,
    /// The blockers that apply at the action's risk.
    pub blockers: BlockerSet,
}

/// What requested an action.
#[derive(Clone, Copy)]
pub(crate) enum Trigger<'t, 's> {
    Message(&'t Turn<'s>),
    /// A click on an answer option, which identifies its question and so needs no check of its own.
    Click,
}

/// Authorizes `action` unless one of `blockers`, or one that the policy's checks report, applies at its risk.
pub(crate) fn authorize_execution<'s>(
    trigger: Trigger<'_, 's>,
    action: Action<'s>,
    blockers: BlockerSet,
) -> Result<AuthorizedAction<'s>, Box<Denial<'s>>> {
    let blockers = match trigger {
        Trigger::Message(turn) => blockers.with(run_checks(turn, &action)),
        Trigger::Click => blockers,
    };
    let risk = action.assess_risk();
    match blockers.get_disposition(risk) {
        Disposition::Execute => Ok(AuthorizedAction(action)),
        disposition => Err(Box::new(Denial { action, disposition, blockers: blockers.filter_by_risk(risk) })),
    }
}

/// Executes the `item` that a model has selected in place of asking `fallback`, if the policy permits that.
pub(crate) fn apply_model_selection<'s>(turn: &Turn<'s>, item: Item<'s>, fallback: &Clarifier<'s>) -> Outcome<'s> {
    let action =
        Action { purpose: Purpose::from_command(fallback.command), ..Action::select(item, MatchMethod::Model) };
    action.execute_or_confirm(Trigger::Message(turn), ExecutionBlocker::ModelSelection)
}

impl<'s> Action<'s> {
    /// Returns `None` when `items` is empty.
    pub fn new(mut items: Vec<Item<'s>>, method: MatchMethod, purpose: Purpose<'s>) -> Option<Self> {
        let first_item = items.first().copied()?;
        items.remove(0);
        Some(Self { first_item, other_items: items, method, purpose })
    }

    pub fn single(item: Item<'s>, method: MatchMethod, purpose: Purpose<'s>) -> Self {
        Self { first_item: item, other_items: Vec::new(), method, purpose }
    }

    /// Creates a selection of `item` without a remainder.
    pub fn select(item: Item<'s>, method: MatchMethod) -> Self {
        Self::single(item, method, Purpose::Select { remainder: None })
    }

    pub fn first_item(&self) -> Item<'s> {
        self.first_item
    }

    pub fn is_multiple(&self) -> bool {
        !self.other_items.is_empty()
    }

    pub fn items(&self) -> impl Iterator<Item = Item<'s>> {
        [self.first_item].into_iter().chain(self.other_items.iter().copied())
    }

    pub(super) fn assess_risk(&self) -> Risk {
        match self.purpose {
            Purpose::DeclaredCommand(command) if command.is_destructive => Risk::Destructive,
            Purpose::DeclaredCommand(_) | Purpose::PassedCommand => Risk::CommandTarget,
            // The state does not record why a selection needed confirmation, so its answer is held to the strictest rule.
            Purpose::Select { .. } if self.method == MatchMethod::Confirmation => Risk::Destructive,
            Purpose::Select { .. } if self.items().any(Item::is_destructive) => Risk::Destructive,
            Purpose::Select { .. } if self.first_item.is_chat_option() => Risk::Select,
            Purpose::Select { .. } => Risk::Open,
        }
    }

    /// Executes the action if it is authorized, and otherwise does what its blockers' disposition says.
    pub fn execute_or_confirm(self, trigger: Trigger<'_, 's>, blockers: impl Into<BlockerSet>) -> Outcome<'s> {
        match authorize_execution(trigger, self, blockers.into()) {
            Ok(action) => OutcomeKind::Execute(action).into(),
            Err(denial) if denial.disposition == Disposition::Pass => {
                // Only a command suspends the chat's list.
                let is_command = denial.blockers.contains(ExecutionBlocker::InactivePartialLabel);
                Outcome::pass(if is_command { PassReason::Command } else { PassReason::Question })
                    .with_blockers(denial.blockers)
            }
            Err(denial) => Outcome::from(denial.action.into_confirmation()).with_blockers(denial.blockers),
        }
    }

    fn into_confirmation(self) -> Clarifier<'s> {
        let is_single = !self.is_multiple() && self.method != MatchMethod::Confirmation;
        match self.purpose {
            Purpose::DeclaredCommand(command) if is_single && !command.is_destructive => {
                Clarifier { kind: ClarificationKind::Matches, items: vec![self.first_item], command: Some(command) }
            }
            Purpose::DeclaredCommand(command) => Clarifier::confirm_targets(self.items().collect(), Some(command)),
            _ if is_single => Clarifier::confirm_item(self.first_item),
            _ => Clarifier::confirm_targets(self.items().collect(), None),
        }
    }
}

impl<'s> Purpose<'s> {
    /// The purpose of `command`, or a plain selection without one.
    pub(super) fn from_command(command: Option<CommandInvocation<'s>>) -> Self {
        command.map_or(Self::Select { remainder: None }, Self::DeclaredCommand)
    }
}

impl<'s> Deref for AuthorizedAction<'s> {
    type Target = Action<'s>;

    fn deref(&self) -> &Action<'s> {
        &self.0
    }
}
