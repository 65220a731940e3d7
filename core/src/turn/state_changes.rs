//! Translates the policy's outcomes to the terms of the dialogue state.

use crate::{
    context::{Item, List},
    dialogue::{DialogueState, FilterChange, OutcomeRecord, PassRecord, SelectedItem},
    grammar::DialogueAct,
    parser::{ScopeCue, Utterance, VerbKind},
    policy::{Action, ClarificationKind, Clarifier, OutcomeKind, Purpose, Reply, ReplyEffect},
    protocol::PassReason,
    resolver::Turn,
};

/// Applies the changes that depend on the message itself, before its `outcome` is recorded.
pub(super) fn record_message(state: &mut DialogueState, turn: Option<&Turn>, outcome: &OutcomeKind) {
    let clarifier = if let OutcomeKind::Clarify(clarifier) = outcome { Some(clarifier) } else { None };
    let has_kind = |kind| clarifier.is_some_and(|clarifier| clarifier.kind == kind);
    if !has_kind(ClarificationKind::Repeat) {
        state.end_command_continuation();
    }
    let has_chat_cue = turn.is_some_and(|turn| matches!(turn.utterance.scope_cue, Some(ScopeCue::Chat)));
    if has_chat_cue && clarifier.is_some_and(|clarifier| !clarifier.items.is_empty()) {
        state.activate_chat_list();
    }
    let is_command = has_kind(ClarificationKind::ConfirmTargets)
        || matches!(
            outcome,
            OutcomeKind::Pass(PassReason::Command)
                | OutcomeKind::PassWithTarget(..)
                | OutcomeKind::PassIncompleteCommand { .. }
        );
    let previous_hash = state.request_hash;
    state.request_hash = turn.filter(|_| is_command || previous_hash.is_some()).and_then(|turn| {
        let hash = Some(turn.lattice.message.compute_hash());
        hash.filter(|_| (is_command && !turn.utterance.act.is_affirmation()) || hash == previous_hash)
    });
}

pub(super) fn record_execution<'s>(action: &Action<'s>) -> OutcomeRecord<'s> {
    let item = action.first_item();
    let list = item.list().map(List::key);
    if matches!(action.purpose, Purpose::DeclaredCommand(_)) {
        return OutcomeRecord::CommandExecuted { list, is_referent: matches!(item, Item::Referent(_)) };
    }
    let title = if matches!(item, Item::Row { .. }) { item.widget_title() } else { Some(item.label()) };
    OutcomeRecord::Selected { first: SelectedItem { key: item.key(), title, list }, is_multiple: action.is_multiple() }
}

/// `utterance` is absent when the message is too long to parse.
pub(super) fn record_pass<'s>(
    reason: PassReason,
    target: Option<Item<'s>>,
    utterance: Option<&Utterance>,
) -> OutcomeRecord<'s> {
    use DialogueAct::{Agree, Chatter, More, No, SignOff, Yes};
    let (act, verb) = (
        utterance.map(|utterance| utterance.act),
        utterance.and_then(|utterance| utterance.verb).map(|verb| verb.kind),
    );
    let requests_list = matches!(verb, Some(VerbKind::List)) || act == Some(More);
    OutcomeRecord::Passed(match target {
        _ if matches!(act, Some(Chatter | SignOff | Yes | Agree | No)) => PassRecord::SmallTalk,
        Some(item) => PassRecord::CommandWithTarget {
            list: item.list().map(List::key),
            is_referent: matches!(item, Item::Referent(_)),
            needs_argument: matches!(verb, Some(VerbKind::ChangeWithArgument))
                && utterance.is_some_and(|utterance| utterance.remainder().is_none()),
        },
        // "Open spaceship" and "create a note" leave nothing for "and the second" to continue.
        None if reason == PassReason::Command => PassRecord::Command {
            requests_list,
            is_continuable: !matches!(
                verb,
                Some(VerbKind::Open | VerbKind::Create | VerbKind::List | VerbKind::Navigate)
            ),
        },
        None => PassRecord::Other { requests_list },
    })
}

pub(super) fn record_reply<'s>(reply: &Reply) -> OutcomeRecord<'s> {
    match *reply {
        Reply::StartedOver => OutcomeRecord::StartedOver,
        Reply::Stopped => OutcomeRecord::Stopped,
        Reply::Declined
        | Reply::ItemRemoved
        | Reply::NothingLeft
        | Reply::FromHost { effect: ReplyEffect::DismissClarification, .. } => OutcomeRecord::ClarificationDismissed,
        Reply::FromHost { effect: ReplyEffect::Inform { changes_topic, enumerates_items }, .. } => {
            OutcomeRecord::Informed { changes_topic, enumerates_items }
        }
        Reply::ListClosed | Reply::ListExpired | Reply::InList(_) | Reply::NotInList(_) => {
            OutcomeRecord::Informed { changes_topic: true, enumerates_items: false }
        }
        Reply::AlreadyAnswered | Reply::NoEarlierOptions | Reply::NoSuchList | Reply::NoSuchPanel(_) => {
            OutcomeRecord::Informed { changes_topic: false, enumerates_items: false }
        }
    }
}

/// `is_truncated_list` is true when the clarifier shows only the first items of a whole list.
pub(super) fn get_filter_change(clarifier: &Clarifier, is_truncated_list: bool) -> FilterChange {
    use ClarificationKind::*;
    match clarifier.kind {
        Matches => FilterChange::Replace { owns_positions: true, is_truncated_list },
        UnclearPart(_) if clarifier.command.is_some() => {
            FilterChange::Replace { owns_positions: true, is_truncated_list }
        }
        FirstOfSeveral | Remaining => FilterChange::Replace { owns_positions: false, is_truncated_list },
        RestoreList => FilterChange::RestoreChatList,
        WholeList | AfterRefusal | Source(_) | UnclearPart(_) | ConfirmTargets => FilterChange::Clear,
        Repeat | OutOfRange => FilterChange::Renew,
        ConfirmItem | ConfirmStop | NotesScope | MissingObject { .. } => FilterChange::None,
    }
}
