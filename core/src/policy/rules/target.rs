//! Identifies the target of a command. The app acts on a target without asking, so an uncertain one is omitted.

use super::RuleInput;
use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    context::{Item, List},
    parser::{Mention, NameForm, Position, Reference, classify_command},
    policy::{Action, Outcome, OutcomeKind, PassedTarget, Purpose, Trigger, authorize_execution},
    resolver::{MatchMethod, Turn},
};

/// Returns the item that `object` certainly refers to.
pub(super) fn find_target<'s>(
    RuleInput { turn, resolution, host }: &RuleInput<'_, 's>,
    object: &Mention<'s>,
) -> Option<Item<'s>> {
    match object.reference {
        Reference::Pronoun => resolve_pronoun(turn),
        // "The previous one" may be earlier in time.
        Reference::Position(reference) if reference.position == Position::Previous => None,
        Reference::Position(_) | Reference::Letter(_) => {
            resolution.certain_item().filter(|item| is_certain_target(turn, *item, resolution.match_method))
        }
        // "My garden" may be outside every list, and "the recent one" is not a name.
        Reference::Name(name, NameForm::Definite)
            if object.span.end == name.extend_over_panel_noun().span.end || resolution.is_whole_label() =>
        {
            match (resolution.get_certain_by(MatchMethod::Label), &*host.find_visible_panels(turn, name)) {
                (Some(item), panels) => {
                    Some(item).filter(|item| panels.is_empty() || item.is_in_list_where(|list| list.rank.has_focus()))
                }
                (None, &[panel]) => Some(Item::Panel(panel)),
                // A whole label is certain even in a list that has been answered.
                (None, []) if resolution.certain_item().is_none() => resolution.single_item().filter(|item| {
                    name.matched_items().any(|(other, quality)| other == *item && quality.is_whole_label())
                }),
                _ => None,
            }
        }
        _ => None,
    }
}

/// A whole label is certain. A position or a letter is certain unless another list may have become salient.
pub(super) fn is_certain_target<'s>(turn: &Turn<'s>, item: Item<'s>, method: MatchMethod) -> bool {
    let is_salient = |list: &List| {
        let may_be_superseded = list.as_chat().is_some_and(|chat| chat.may_be_superseded);
        // After a selection from part of the list, the user has seen two numberings.
        let has_two_numberings = turn.find_recent_selection().is_some()
            && turn.state.last_selection.as_ref().is_some_and(|selection| !selection.candidates.is_empty());
        turn.utterance.scope_cue.is_some()
            || turn.is_offered(item)
            || (!may_be_superseded
                && !has_two_numberings
                && turn.state.salient_list().is_none_or(|salient| *salient == list.key()))
    };
    match method {
        MatchMethod::Label => true,
        MatchMethod::Position | MatchMethod::Letter => item.is_in_list_where(is_salient),
        _ => false,
    }
}

/// Returns the item that "it" refers to, if there is exactly one.
pub(super) fn resolve_pronoun<'s>(turn: &Turn<'s>) -> Option<Item<'s>> {
    let is_immediate = turn.state.last_selection.as_ref().is_some_and(|selection| selection.age.turns == 0);
    let (selected, referents) = (turn.find_last_selection().filter(|_| is_immediate), &turn.context.screen.referents);
    let candidates = match (turn.immediate_clarification(), turn.context.active_chat_list()) {
        (Some(clarification), _) if !clarification.options.is_empty() => turn.offered_items.clone(),
        (_, Some(_)) => turn.immediate_list().into_iter().flat_map(List::items).take(2).collect(),
        _ if turn.has_topic_changed() || referents.is_empty() => selected.into_iter().collect(),
        // A click has no timestamp, so the last action may precede or follow it.
        _ => referents
            .iter()
            .map(Item::Referent)
            .filter(|referent| selected.is_none_or(|item| item.label() == referent.label()))
            .collect(),
    };
    if let [item] = *candidates { Some(item) } else { None }
}

/// Passes the command with `item` as the target of `object`. `earlier_verb` is the verb if a previous message had it.
pub(super) fn pass_with_target<'s>(
    turn: &Turn<'s>,
    item: Item<'s>,
    object: &Mention,
    earlier_verb: Option<&'s str>,
) -> Result<Outcome<'s>, BlockerSet> {
    let label = item.label().trim();
    let is_duplicate = |other: Item| {
        other.label().trim().eq_ignore_ascii_case(label)
            && (other.id() != item.id() || (other != item && other.list() == item.list()))
    };
    let has_duplicate_label =
        item.list().is_some() && turn.context.lists.iter().flat_map(List::items).any(is_duplicate);
    let mut blockers = BlockerSet::from(turn.utterance.blocker());
    blockers.insert_if(item.is_destructive() || label.is_empty(), ExecutionBlocker::UncertainTarget);
    blockers.insert_if(item.is_in_list_where(|list| list.rank.is_stale()), ExecutionBlocker::StaleList);
    let (target_action, new_name) = classify_command(turn.parsed, earlier_verb).unzip();
    let action = Action::single(item, MatchMethod::Answer, Purpose::PassedCommand);
    let action = authorize_execution(Trigger::Message(turn), action, blockers).map_err(|denial| denial.blockers)?;
    let target = PassedTarget {
        mention: object.span,
        is_in_verb: turn.utterance.verb.is_some_and(|verb| verb.span.contains(object.span.start)),
        earlier_verb,
        has_duplicate_label,
        action: target_action,
        new_name: new_name.flatten(),
    };
    Ok(OutcomeKind::PassWithTarget(action, target).into())
}
