//! Decides what to do about a message. The ordered rules in [`rules`] propose an outcome, and [`authorize_execution`]
//! decides whether anything executes. This module produces no text for users.

mod authorization;
mod checks;
mod destructive_options;
mod host;
mod outcome;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use authorization::{
    Action, AuthorizedAction, Purpose, Trigger, apply_model_selection, authorize_execution,
};
pub(crate) use destructive_options::{infer_destructive_options, restrict_destructive_options};
pub(crate) use host::Host;
pub(crate) use outcome::{
    ClarificationKind, Clarifier, CommandArgument, CommandInvocation, NewList, Outcome, OutcomeKind, PassedTarget,
    Reply, ReplyEffect, SourceQuestion,
};
pub(crate) use rules::{RuleInput, Tier, apply_rules, decide_without_message};
