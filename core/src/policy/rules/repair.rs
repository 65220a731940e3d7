//! "Not that" and "the other one", after a selection or an offer.

use super::{RuleInput, cancellation::repeat_clarification, select_as_answer};
use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    grammar::DialogueAct,
    policy::{ClarificationKind, Clarifier, Outcome, Reply},
};

pub(super) fn handle_repair<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let requests_other = turn.utterance.act == DialogueAct::OtherOne;
    if !requests_other && turn.utterance.act != DialogueAct::NotThat {
        return None;
    }
    let offered = turn
        .immediate_clarification()
        .filter(|clarification| clarification.options.len() == 1)
        .and(turn.offered_items.first().copied());
    let selected = turn.find_recent_selection();
    // After "not that" has offered the only remaining item, "the other one" is still relative to the selection.
    let rejected = selected
        .filter(|selected| offered.is_none_or(|offered| offered.is_in_list_where(|list| selected.is_in(list))))
        .or(offered);
    let Some((rejected, list)) = rejected.and_then(|item| Some((item, item.list()?))) else {
        return match turn.offered_items.len() {
            _ if !requests_other => None,
            2.. => Some(repeat_clarification(turn)),
            _ => turn.context.active_chat_list().map(|list| Clarifier::from_list(list).into()),
        };
    };
    let remaining: Vec<_> = list.items().filter(|item| *item != rejected).collect();
    let mut blockers = BlockerSet::from(turn.utterance.blocker());
    blockers.insert_if(list.rank.is_stale(), ExecutionBlocker::StaleList);
    blockers.insert_if(!list.is_complete(), ExecutionBlocker::IncompleteList);
    Some(match *remaining {
        [] => Reply::NothingLeft.into(),
        [other] if requests_other && selected == Some(rejected) && blockers == BlockerSet::EMPTY => {
            select_as_answer(turn, other)
        }
        _ => Outcome::clarify(ClarificationKind::Remaining, remaining).with_blockers(blockers),
    })
}
