//! Closing a list, and restoring it.

use super::{RuleInput, select_as_answer};
use crate::{
    context::{List, Rank},
    grammar::DialogueAct,
    parser::{OptionKind, ScopeCue},
    policy::{ClarificationKind, NewList, Outcome, OutcomeKind, Reply},
    protocol::ClarifyReason,
    resolver::Turn,
};

pub(super) fn handle_stop<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let act = Some(turn.utterance.act)
        .filter(|&act| (act.is_cancellation() || act == DialogueAct::More) && turn.utterance.is_covered())?;
    let select_exit_option = |kind| match *turn.context.active_chat_list().map(|_| turn.question.find_options(kind))? {
        [option] if turn.state.filtered.is_none() => Some(select_as_answer(turn, option)),
        _ => None,
    };
    let clarification = turn.open_clarification();
    let has_open_list = turn.context.chat_list().is_some_and(|list| list.rank != Rank::Stopped);
    let stops_immediately = turn.has_destructive_option()
        || clarification.is_some_and(|clarification| {
            clarification.reason == ClarifyReason::ConfirmStop || clarification.command.is_some()
        });
    match act {
        DialogueAct::More => select_exit_option(OptionKind::More),
        DialogueAct::StartOver => Some(Reply::StartedOver.into()),
        DialogueAct::Stop if turn.context.active_chat_list().is_some() && !stops_immediately => {
            Some(Outcome::clarify(ClarificationKind::ConfirmStop, Vec::new()))
        }
        DialogueAct::NoneOfThese => select_exit_option(OptionKind::NoneOfThese)
            .or((has_open_list || clarification.is_some()).then(|| Reply::Stopped.into())),
        _ => Some(Reply::Stopped.into()),
    }
}

pub(super) fn handle_return<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    match (turn.utterance.act, turn.utterance.scope_cue) {
        _ if !turn.utterance.is_covered() => None,
        (DialogueAct::Return, _) | (DialogueAct::Source, Some(ScopeCue::Chat)) => {
            // A clarification among a widget's items is then the only set of options that the user was just given.
            let is_clarification_latest = turn.immediate_reason().is_some_and(|reason| !reason.is_about_source())
                && turn.context.active_chat_list().is_none()
                && turn.offered_items.len() > 1;
            Some(match turn.context.chat_list() {
                _ if let Some(list) = turn.state.get_list_beneath_confirmation() => OutcomeKind::ShowList(NewList {
                    reason: ClarifyReason::OptionsAgain,
                    message: turn.wording().options_again.to_text(),
                    options: list.options.clone(),
                    total_count: list.options.len(),
                })
                .into(),
                Some(list) if !is_clarification_latest => restore_list(list),
                _ if turn.offered_items.is_empty() => Reply::NoEarlierOptions.into(),
                _ => repeat_clarification(turn),
            })
        }
        (DialogueAct::Back, _) => get_recently_stopped_list(turn).map(restore_list),
        (DialogueAct::Repeat, _) if turn.immediate_clarification().is_some() => Some(repeat_clarification(turn)),
        (DialogueAct::Repeat, _) => turn.immediate_list().map(restore_list),
        _ => None,
    }
}

pub(super) fn restore_list<'s>(list: &'s List) -> Outcome<'s> {
    Outcome::clarify(ClarificationKind::RestoreList, list.to_vec())
}

pub(super) fn repeat_clarification<'s>(turn: &Turn<'s>) -> Outcome<'s> {
    Outcome::clarify(ClarificationKind::Repeat, turn.offered_items.clone())
}

pub(super) fn get_recently_stopped_list<'s>(turn: &Turn<'s>) -> Option<&'s List<'s>> {
    turn.context.chat_list().filter(|list| list.rank == Rank::Stopped && turn.is_recent_list(list))
}
