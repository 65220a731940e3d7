//! Commands that the app has not declared. They are passed with their target, and never open it.

use super::{
    RuleInput, grounding,
    target::{find_target, pass_with_target},
};
use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    context::Item,
    grammar::DialogueAct,
    parser::{Mention, Verb, VerbKind},
    policy::{ClarificationKind, Clarifier, Outcome, OutcomeKind},
    protocol::{PassReason, state::PassedCommand},
    resolver::{MatchMethod, Turn, find_misspelled_labels},
};

pub(super) fn handle_command<'s>(
    input @ RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>,
) -> Option<Outcome<'s>> {
    let utterance = turn.utterance;
    let verb = utterance.verb.filter(|_| utterance.act.is_command())?;
    let object = utterance.single_mention().filter(|_| utterance.is_covered() && !utterance.has_exclusions());
    let blockers = match object.map(|object| (object, find_target(input, object))) {
        Some((object, Some(item))) => match pass_with_target(turn, item, object, None) {
            Ok(outcome) => return Some(outcome),
            Err(blockers) => blockers,
        },
        Some(_) if resolution.certain_item().is_some() => ExecutionBlocker::UncertainTarget.into(),
        Some(_) => resolution.blockers,
        None => BlockerSet::EMPTY,
    };
    let object = object.filter(|_| !utterance.is_hedged());
    Some(pass_without_target(input, verb, object).with_blockers(blockers))
}

fn pass_without_target<'s>(
    RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>,
    verb: Verb,
    object: Option<&Mention>,
) -> Outcome<'s> {
    let utterance = turn.utterance;
    let is_pronoun = object.is_some_and(Mention::is_pronoun);
    let lacks_object = is_pronoun || (utterance.included_mentions.is_empty() && utterance.is_self_contained());
    if lacks_object && let Some(option) = find_destructive_option_with_verb(turn, verb) {
        return Outcome::from(Clarifier::confirm_item(option)).with_blockers(ExecutionBlocker::NoExplicitConsent);
    }
    let misspelled = if utterance.hard_blocker().is_none() { find_misspelled_labels(turn) } else { Vec::new() };
    if !misspelled.is_empty() {
        return Outcome::from(Clarifier::from_matches(misspelled)).with_blockers(ExecutionBlocker::ApproximateMatch);
    }
    // "Find a dentist" answers "Which kind of doctor?"
    if matches!(verb.kind, VerbKind::Create | VerbKind::List)
        && let Some(offer) = grounding::offer_named_option(turn)
    {
        return offer;
    }
    let candidates = if object.is_some() { resolution.candidates.clone() } else { Vec::new() };
    let takes_object =
        matches!(verb.kind, VerbKind::Change | VerbKind::ChangeWithArgument | VerbKind::Remove | VerbKind::Declared(_));
    let has_antecedent = !turn.context.screen.referents.is_empty()
        || turn.context.active_chat_list().is_some()
        || turn.open_clarification().is_some();
    if !takes_object || !utterance.is_self_contained() {
        Outcome::pass(PassReason::Command)
    } else if is_pronoun && !has_antecedent {
        Outcome::clarify(ClarificationKind::MissingObject { verb: verb.span, is_opening: false }, Vec::new())
    } else if lacks_object || !candidates.is_empty() {
        OutcomeKind::PassIncompleteCommand { verb: verb.span, candidates }.into()
    } else {
        Outcome::pass(PassReason::Command)
    }
}

/// "Delete it", at [Confirm Delete] without a `prompt`, refers to that option. It is no consent, but must keep the option active.
fn find_destructive_option_with_verb<'s>(turn: &Turn<'s>, verb: Verb) -> Option<Item<'s>> {
    let verb = turn.lattice.get_name(verb.span);
    let mut options = turn
        .context
        .active_chat_list()?
        .items()
        .filter(|option| option.is_destructive() && verb.match_as_word(option.label()).is_some());
    options.next().filter(|_| options.next().is_none())
}

/// Handles the message after "Delete what?", after an ambiguous "delete tax" or after "rename 2", and the "and the
/// second" after "delete the first". Each continues that command, and is not something to open.
pub(super) fn handle_command_continuation<'s>(
    input @ RuleInput { turn, .. }: &RuleInput<'_, 's>,
) -> Option<Outcome<'s>> {
    let (act, command) = (turn.utterance.act, turn.state.passed_command()?);
    let is_answer = (act.is_selection() && act != DialogueAct::Open) || act == DialogueAct::Unparsed;
    let continues = command.incomplete_verb.is_some()
        || (command.needs_argument && act != DialogueAct::Choose)
        || turn.utterance.depends_on_previous();
    (is_answer && continues)
        .then(|| complete_command(input, command).unwrap_or_else(|| Outcome::pass(PassReason::Command)))
}

fn complete_command<'s>(
    input @ RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>,
    command: &'s PassedCommand,
) -> Option<Outcome<'s>> {
    // "Garden sounds good" and "no, the garden" may change the topic.
    let utterance = Some(turn.utterance).filter(|utterance| {
        utterance.act == DialogueAct::Bare && utterance.is_unqualified() && !utterance.has_exclusions()
    })?;
    let object = utterance.single_mention()?;
    let item = if turn.immediate_clarification().is_some() {
        find_target(input, object)?
    } else {
        // The app's response to an ambiguous command is unknown, so only a name among its candidates completes it.
        let is_name = resolution.match_method == MatchMethod::Label
            || (resolution.match_method == MatchMethod::PartialLabel && command.candidates.len() > 1);
        resolution.certain_item().filter(|item| is_name && command.candidates.contains(&item.key()))?
    };
    pass_with_target(turn, item, object, Some(command.incomplete_verb.as_deref()?)).ok()
}
