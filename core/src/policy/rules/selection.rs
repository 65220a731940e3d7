//! Selects one item from the chat's list or from a widget's.

use super::{RuleInput, answer::accept_latest_offer, select_as_answer};
use crate::{
    blocker::ExecutionBlocker::{ClosedList, ItemRemoved, OutOfRange},
    context::{Item, Rank},
    grammar::DialogueAct,
    parser::{Mention, ScopeCue},
    policy::{Action, ClarificationKind, Clarifier, Outcome, Purpose, Reply, SourceQuestion, Trigger},
    protocol::PassReason,
    resolver::{MatchMethod, get_cued_lists},
};

/// Handles a reference into a list that has priority over the names of panels.
pub(super) fn select_from_active_list<'s>(
    input @ RuleInput { turn, resolution, host }: &RuleInput<'_, 's>,
) -> Option<Outcome<'s>> {
    let utterance = Some(turn.utterance).filter(|utterance| utterance.act.is_selection() && utterance.is_covered())?;
    match (utterance.scope_cue, get_cued_lists(turn).is_some_and(|lists| lists.is_empty())) {
        // Only the app can find a workspace's contents.
        (Some(ScopeCue::Workspace), _) if turn.context.screen.hides_widgets || utterance.is_unresolved() => {
            return Some(Outcome::pass(PassReason::Command));
        }
        (Some(ScopeCue::AllWidgets), _) | (_, false) => {}
        (Some(ScopeCue::Chat), true) => return Some(Reply::NoEarlierOptions.into()),
        (_, true) => return Some(Reply::NoSuchList.into()),
    }
    let mut is_panel_name = None;
    let mut is_panel_name = || {
        *is_panel_name.get_or_insert_with(|| {
            utterance.standalone_name().is_some_and(|name| !host.find_visible_panels(turn, name).is_empty())
        })
    };
    let has_priority = |item: &Item| match item.list().map(|list| list.rank) {
        _ if matches!(utterance.scope_cue, Some(ScopeCue::AllWidgets)) => !is_panel_name(),
        _ if utterance.scope_cue.is_some() || turn.is_offered(*item) => true,
        Some(Rank::Interrupted | Rank::Suspended | Rank::UnfocusedWidget) => !is_panel_name(),
        Some(rank) => rank.has_focus() || (rank.is_active() && (resolution.is_whole_label() || !is_panel_name())),
        None => true,
    };
    let is_unavailable = resolution.is_unavailable_for(OutOfRange) || resolution.is_unavailable_for(ItemRemoved);
    (is_unavailable || resolution.candidates.iter().any(has_priority)).then(|| select_from_any_list(input))?
}

/// Handles a reference into any list, including an answered, stopped or stale one.
pub(super) fn select_from_any_list<'s>(RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let utterance = Some(turn.utterance).filter(|utterance| utterance.act.is_selection() && utterance.is_covered())?;
    let (candidates, method) = (resolution.candidates.clone(), resolution.match_method);
    let position = utterance.single_mention().and_then(Mention::as_position).map(|reference| reference.position);
    let outcome = match *candidates {
        [] if resolution.is_unavailable_for(OutOfRange) => {
            Outcome::clarify(ClarificationKind::OutOfRange, resolution.counted_items.clone())
        }
        [] if resolution.is_unavailable_for(ItemRemoved) => Reply::ItemRemoved.into(),
        [] if resolution.is_unavailable_for(ClosedList)
            && !(utterance.opens_by_name() && utterance.scope_cue.is_none()) =>
        {
            Reply::ListClosed.into()
        }
        [] => return None,
        [_, ..]
            if method == MatchMethod::Answer
                && resolution.certain_item().is_none()
                && candidates == turn.offered_items =>
        {
            Outcome::clarify(ClarificationKind::Repeat, candidates)
        }
        [item] => {
            // Naming the item that was just offered accepts it, despite the blockers that caused the offer.
            let accepts_offer = resolution.certain_item().is_none()
                && turn.immediate_clarification().is_some()
                && turn.offered_items == [item]
                && utterance.remainder().is_none()
                && utterance.act != DialogueAct::Propose;
            if accepts_offer {
                return Some(select_as_answer(turn, item));
            }
            let action = Action::single(item, method, Purpose::Select { remainder: utterance.remainder() });
            return Some(action.execute_or_confirm(Trigger::Message(turn), resolution.blockers));
        }
        _ => match position.filter(|_| method == MatchMethod::Position) {
            Some(position) => Clarifier::from_sources(SourceQuestion::Position(position), candidates).into(),
            None => Clarifier::from_matches(candidates).into(),
        },
    };
    Some(outcome.with_blockers(resolution.blockers))
}

/// Tells the user why a position selects nothing, in the first message after the chat's list has expired.
pub(super) fn report_expired_list<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let utterance = Some(turn.utterance).filter(|utterance| utterance.act.is_selection() && utterance.is_covered())?;
    let is_position = utterance.single_mention().and_then(Mention::as_position).is_some();
    (turn.state.has_expired_list && is_position).then(|| Reply::ListExpired.into())
}

/// "From the active widget" and "that one in chat" name a list, but no item.
pub(super) fn handle_bare_scope_cue<'s>(&RuleInput { turn, host, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let utterance = Some(turn.utterance).filter(|utterance| utterance.is_self_contained())?;
    let is_pronoun = utterance.act.is_selection() && utterance.single_mention().is_some_and(Mention::is_pronoun);
    match (utterance.scope_cue.filter(|_| utterance.act == DialogueAct::Source || is_pronoun)?, &*get_cued_lists(turn)?)
    {
        (ScopeCue::AllWidgets, _) if turn.context.screen.panels.len() > 1 => Some(host.offer_visible_panels(turn)),
        (_, [list]) => Some(Outcome::clarify(
            if list.len() == 1 { ClarificationKind::ConfirmItem } else { ClarificationKind::Matches },
            list.to_vec(),
        )),
        _ => None,
    }
}

/// Handles "open it" and "that one" while there are options that they could mean.
pub(super) fn handle_pronoun<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let utterance = Some(turn.utterance).filter(|utterance| {
        utterance.is_self_contained() && utterance.scope_cue.is_none() && utterance.act.is_selection()
    })?;
    let pronoun = utterance.single_mention().filter(|mention| mention.is_pronoun())?;
    if utterance.act == DialogueAct::Propose || (utterance.act == DialogueAct::Bare && pronoun.span.len() == 1) {
        return None;
    }
    accept_latest_offer(turn, MatchMethod::Answer).or_else(|| {
        Some(
            Clarifier::from_list(turn.context.active_chat_list().filter(|_| utterance.act != DialogueAct::Like)?)
                .into(),
        )
    })
}
