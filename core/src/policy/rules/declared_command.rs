//! Finds the targets of a command that the app has declared.

use super::{
    RuleInput,
    target::{is_certain_target, resolve_pronoun},
};
use crate::{
    blocker::{BlockerSet, Disposition, ExecutionBlocker, Risk},
    context::{Item, List},
    grammar::DialogueAct,
    parser::{Connector, Mention, NameForm, Reference},
    policy::{
        Action, ClarificationKind, Clarifier, CommandArgument, CommandInvocation, Outcome, OutcomeKind, Purpose,
        Trigger,
    },
    resolver::{
        CandidateSet, MatchMethod, MultipleResolution, Turn, UnclearPart, list_top_ranked_lists, resolve_multiple,
    },
};

/// A command that does not fit its declaration is left to the next rule, which passes it.
pub(super) fn handle_declared_command<'s>(input: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let utterance = input.turn.utterance;
    let phrase = utterance
        .declared_phrase()
        .filter(|_| utterance.act == DialogueAct::Declared && utterance.hard_blocker().is_none())?;
    let argument = utterance.remainder().map(CommandArgument::InMessage);
    (argument.is_none() || phrase.accepts_text).then(|| {
        resolve_targets(input, CommandInvocation::new(phrase, argument, input.turn.lattice.tokens().language))
    })?
}

/// Executes `command` on the items that the message names, or asks. Returns `None` if it refers to nothing in the request.
pub(super) fn resolve_targets<'s>(
    RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>,
    command: CommandInvocation<'s>,
) -> Option<Outcome<'s>> {
    let (utterance, mention) = (turn.utterance, turn.utterance.single_mention());
    let ask = |kind, items| Some(Outcome::from(create_clarifier(kind, items, command)?));
    if utterance.act == DialogueAct::Unparsed || mention.is_some_and(Mention::is_unknown) {
        return ground_target(turn, command);
    }
    if let Some(span) = utterance.unparsed_span() {
        return ask(ClarificationKind::UnclearPart(span), list_eligible_targets(turn));
    }
    if let Some(pronoun) = mention.filter(|mention| mention.is_pronoun())
        && let Some(item) =
            resolve_pronoun(turn).filter(|item| !item.is_destructive() && !turn.parsed.is_plural_pronoun(pronoun))
    {
        let action = Action::single(item, MatchMethod::Answer, Purpose::DeclaredCommand(command));
        return Some(action.execute_or_confirm(Trigger::Message(turn), BlockerSet::EMPTY));
    }
    if utterance.included_mentions.is_empty() || mention.is_some_and(Mention::is_pronoun) {
        return ask(ClarificationKind::Matches, list_eligible_targets(turn));
    }
    let targets = match resolution.certain_item().filter(|_| !utterance.has_exclusions()) {
        Some(item) => {
            let methods =
                utterance.included_mentions.iter().map(|mention| (resolution.match_method, mention.span)).collect();
            Ok(MultipleResolution { items: vec![item], methods, blockers: resolution.blockers })
        }
        None => resolve_multiple(turn),
    };
    match targets {
        Err(UnclearPart { span, candidates, blockers }) => {
            let is_ambiguous_name = mention.is_some()
                && !utterance.has_exclusions()
                && !candidates.is_empty()
                && resolution.candidates.len() == candidates.len();
            let outcome = match is_ambiguous_name {
                true => ask(ClarificationKind::Matches, candidates),
                false => ask(ClarificationKind::UnclearPart(span), list_eligible_targets(turn)),
            };
            Some(outcome?.with_blockers(blockers))
        }
        Ok(targets) if targets.items.iter().any(|item| item.is_destructive()) => None,
        Ok(targets) if targets.items.len() > 1 && !command.phrase.accepts_multiple_targets => Some(
            ask(ClarificationKind::FirstOfSeveral, targets.items)?.with_blockers(ExecutionBlocker::MultipleMatches),
        ),
        Ok(targets) => {
            let (blockers, method) = (find_target_blockers(turn, command, &targets), targets.methods.first()?.0);
            Some(
                Action::new(targets.items, method, Purpose::DeclaredCommand(command))?
                    .execute_or_confirm(Trigger::Message(turn), blockers),
            )
        }
    }
}

/// A destructive option is never a command's target. Returns `None` if no other item remains.
fn create_clarifier<'s>(
    kind: ClarificationKind,
    mut items: Vec<Item<'s>>,
    command: CommandInvocation<'s>,
) -> Option<Clarifier<'s>> {
    items.retain(|item| !item.is_destructive());
    (!items.is_empty()).then_some(Clarifier { kind, items, command: Some(command) })
}

/// Returns the items to offer when the message does not narrow the targets down.
fn list_eligible_targets<'s>(turn: &Turn<'s>) -> Vec<Item<'s>> {
    if is_answer(turn) && !turn.offered_items.is_empty() && turn.utterance.scope_cue.is_none() {
        return turn.offered_items.clone();
    }
    let mut lists = list_top_ranked_lists(turn);
    lists.retain(|list| list.rank.executes_names());
    List::concat(&lists)
}

/// Whether the message answers a clarification about the targets, rather than invoking the command.
fn is_answer(turn: &Turn) -> bool {
    turn.utterance.act != DialogueAct::Declared
}

/// Finds a target that the message describes in unparsed words.
fn ground_target<'s>(turn: &Turn<'s>, command: CommandInvocation<'s>) -> Option<Outcome<'s>> {
    let set = CandidateSet::collect(turn)?;
    let (candidates, best_matches) = (set.list_top_candidates(turn.settings.max_candidates), set.list_best_matches());
    let fallback = create_clarifier(
        ClarificationKind::Matches,
        if best_matches.is_empty() { candidates.clone() } else { best_matches },
        command,
    )?;
    let blockers = set
        .blockers
        .with(ExecutionBlocker::UnparsedWords)
        .with(turn.parsed.has_negation().then_some(ExecutionBlocker::Negation));
    let is_destructive = command.is_destructive || candidates.iter().any(|item| item.is_destructive());
    let kind = match blockers.get_disposition(if is_destructive { Risk::Destructive } else { Risk::CommandTarget }) {
        Disposition::CallModel => OutcomeKind::CallModel { candidates, fallback },
        _ => OutcomeKind::Clarify(fallback),
    };
    Some(Outcome { kind, blockers })
}

fn find_target_blockers<'s>(
    turn: &Turn<'s>,
    command: CommandInvocation,
    targets: &MultipleResolution<'s>,
) -> BlockerSet {
    let (utterance, is_answer, mut blockers) = (turn.utterance, is_answer(turn), targets.blockers);
    let are_all_offered = is_answer && targets.items.iter().all(|item| turn.is_offered(*item));
    let is_certain = |&(method, span): &(MatchMethod, _)| {
        let is_description = |mention: &Mention| {
            mention.span == span && matches!(mention.reference, Reference::Name(_, NameForm::Description))
        };
        are_all_offered
            || targets.items.first().is_some_and(|first| is_certain_target(turn, *first, method))
            || utterance.all_mentions().any(is_description)
    };
    // An answer to a confirmation that names other targets requires a new confirmation.
    let pending_command = turn.open_clarification().and_then(|clarification| clarification.command.as_ref());
    let replaces_targets = is_answer && pending_command.is_some_and(|pending| !pending.targets.is_empty());
    blockers.insert_if(replaces_targets || !targets.methods.iter().all(is_certain), ExecutionBlocker::UncertainTarget);

    // Directly after other items were named, "them all" may be only those. An argument may narrow "all" too.
    let follows_other_items =
        !is_answer && (turn.open_clarification().is_some() || turn.state.passed_command().is_some());
    let may_be_narrowed = (follows_other_items || utterance.remainder().is_some())
        && utterance.included_mentions.iter().any(Mention::is_all);
    // For a command that accepts text, the end of a range may be a destination: "move 1 to 3".
    let has_range = utterance.included_mentions.iter().any(|mention| mention.connector == Connector::Through);
    let may_be_destination = has_range && command.phrase.accepts_text && !is_answer && utterance.remainder().is_none();
    blockers.insert_if(may_be_narrowed || may_be_destination, ExecutionBlocker::AmbiguousScope);

    blockers.insert_if(matches!(utterance.act, DialogueAct::Propose | DialogueAct::Like), ExecutionBlocker::Suggestion);
    blockers
}
