//! Answers to a clarification on which a declared command, or a selection of several options, depends.

use super::{RuleInput, declared_command::resolve_targets};
use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    context::TurnContext,
    dialogue::{Answer, Click},
    entities::CommandPhrases,
    grammar::{DialogueAct, Language},
    parser::{DiscourseFlags, Mention, Reference},
    policy::{
        Action, ClarificationKind, Clarifier, CommandArgument, CommandInvocation, Outcome, Purpose, Reply, Trigger,
    },
    protocol::state::PendingCommand,
    resolver::{CandidateSet, MatchMethod, Turn, resolve_mention, resolve_multiple},
};

/// The stored command, found again in this request.
struct ResolvedCommand<'s> {
    context: &'s TurnContext<'s>,
    stored: &'s PendingCommand<'s>,
    /// Absent for a selection of several options, and for a command that the app no longer declares.
    command: Option<CommandInvocation<'s>>,
}

pub(super) fn handle_answer<'s>(input @ RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    use DialogueAct::*;
    let (utterance, clarification) = (turn.utterance, turn.open_clarification()?);
    let pending = ResolvedCommand::new(
        turn.context,
        clarification.command.as_ref()?,
        turn.lattice.commands,
        turn.lattice.tokens().language,
    );
    let (is_confirmation, is_immediate) = (!pending.stored.targets.is_empty(), clarification.age.turns == 0);
    let ask_among = |kind, items| Outcome::from(Clarifier { kind, items, command: pending.command });
    let repeat_question = || {
        if is_confirmation {
            pending.repeat_confirmation()
        } else {
            ask_among(ClarificationKind::Repeat, turn.offered_items.clone())
        }
    };
    Some(match utterance.act {
        No | NotThat | Retract => Reply::Declined.into(),
        act if is_confirmation && (act.is_affirmation() || restates_command(turn, &pending)) => {
            let blockers =
                BlockerSet::from(utterance.blocker()).with((!is_immediate).then_some(ExecutionBlocker::LateReference));
            pending.execute_confirmed(Trigger::Message(turn), blockers)
        }
        Yes | Agree => match *turn.offered_items {
            [item] if clarification.options.len() == 1 && is_immediate && utterance.is_covered() => {
                let action = Action::single(item, MatchMethod::Answer, Purpose::DeclaredCommand(pending.command?));
                action.execute_or_confirm(Trigger::Message(turn), BlockerSet::EMPTY)
            }
            _ => repeat_question(),
        },
        Repeat | OtherOne => repeat_question(),
        // A clarification among a widget's items has the only options there are, and they must remain the command's.
        Return
            if turn.context.active_chat_list().is_none()
                && turn.offered_items.iter().any(|item| !item.is_chat_option()) =>
        {
            repeat_question()
        }
        RuleOut => {
            let excluded: Vec<_> = utterance
                .excluded_mentions
                .iter()
                .flat_map(|mention| resolve_mention(turn, mention).candidates)
                .collect();
            let remaining: Vec<_> =
                turn.offered_items.iter().copied().filter(|item| !excluded.contains(item)).collect();
            if remaining.is_empty() {
                Reply::Declined.into()
            } else {
                ask_among(ClarificationKind::Remaining, remaining)
            }
        }
        act if is_confirmation
            && act.is_selection()
            && utterance.is_continuation()
            && utterance.is_self_contained() =>
        {
            pending.add_targets(turn)
        }
        // "Open …" abandons the question. Any other selection names the targets, replacing those of a confirmation.
        act if (act.is_selection() && act != Open) || matches!(act, Unparsed | Source | Side) => {
            let command = pending.command?;
            let names_targets = utterance.hard_blocker().is_none() && utterance.remainder().is_none();
            match names_targets.then(|| resolve_targets(input, command)).flatten() {
                Some(outcome) => outcome,
                None if utterance.is_unresolved() && CandidateSet::collect(turn).is_none() => return None,
                None => repeat_question(),
            }
        }
        _ => return None,
    })
}

/// "Yes, delete them" and "yes, both".
fn restates_command(turn: &Turn, pending: &ResolvedCommand) -> bool {
    let utterance = turn.utterance;
    let has_same_verb = utterance
        .declared_phrase()
        .zip(pending.command)
        .is_some_and(|(phrase, command)| phrase.command_name == command.phrase.command_name);
    let means_targets = |mention: &Mention| match mention.reference {
        Reference::All(Some(count)) => count == pending.stored.targets.len(),
        Reference::All(None) => mention.span.len() > 1,
        _ => turn.parsed.is_plural_pronoun(mention) || (mention.is_pronoun() && pending.stored.targets.len() == 1),
    };
    (has_same_verb || (utterance.act == DialogueAct::Bare && utterance.flags == DiscourseFlags::AGREEMENT))
        && utterance.included_mentions.iter().all(means_targets)
        && !utterance.has_exclusions()
}

/// A click identifies its question, so unlike a typed yes it need not be the next input.
pub(super) fn handle_click<'s>(
    context: &'s TurnContext<'s>,
    commands: &'s CommandPhrases,
    language: &Language,
    click: Click,
) -> Outcome<'s> {
    if let Click::Expired(index) = click
        && let Some(option) = context.active_chat_list().and_then(|list| list.get(index))
    {
        return Outcome::from(Clarifier::confirm_item(option)).with_blockers(ExecutionBlocker::ConsentExpired);
    }
    let clarification = context
        .state
        .clarification()
        .and_then(|clarification| Some((clarification.age, clarification.command.as_ref()?)));
    let (Some((age, stored)), Click::Answer(answer)) = (clarification, click) else {
        return Reply::AlreadyAnswered.into();
    };
    let pending = ResolvedCommand::new(context, stored, commands, language);
    match (answer, pending.command) {
        (Answer::No, _) => Reply::Declined.into(),
        (Answer::Yes, _) if age.is_within_consent_period(context.now) => {
            pending.execute_confirmed(Trigger::Click, BlockerSet::EMPTY)
        }
        (Answer::Yes, _) => pending.repeat_confirmation().with_blockers(ExecutionBlocker::ConsentExpired),
        (Answer::Target(key), Some(command)) => match context.find_item(&key) {
            // The click chooses a target, which is no consent to destroy it.
            Some(item) => Action::single(item, MatchMethod::Answer, Purpose::DeclaredCommand(command))
                .execute_or_confirm(Trigger::Click, ExecutionBlocker::NoExplicitConsent),
            None => report_removed_item(),
        },
        (Answer::Target(_), None) => Reply::AlreadyAnswered.into(),
    }
}

impl<'s> ResolvedCommand<'s> {
    fn new(
        context: &'s TurnContext<'s>,
        stored: &'s PendingCommand<'s>,
        commands: &'s CommandPhrases,
        language: &Language,
    ) -> Self {
        let phrase = stored.phrase.as_deref().and_then(|phrase| commands.find_by_source(phrase));
        let command = phrase.map(|phrase| {
            CommandInvocation::new(phrase, stored.argument.as_deref().map(CommandArgument::Stored), language)
        });
        Self { context, stored, command }
    }

    /// Calls `decide` with the action on the targets that the confirmation named, without any that have left the screen.
    fn decide_action(&self, decide: impl FnOnce(Action<'s>) -> Outcome<'s>) -> Outcome<'s> {
        if self.command.is_none() && self.stored.phrase.is_some() {
            return Reply::AlreadyAnswered.into();
        }
        let targets = self.context.find_items(&self.stored.targets);
        Action::new(targets, MatchMethod::Confirmation, Purpose::from_command(self.command))
            .map_or_else(report_removed_item, decide)
    }

    fn execute_confirmed(&self, trigger: Trigger<'_, 's>, blockers: BlockerSet) -> Outcome<'s> {
        self.decide_action(|action| action.execute_or_confirm(trigger, blockers))
    }

    fn repeat_confirmation(&self) -> Outcome<'s> {
        self.decide_action(|action| Clarifier::confirm_targets(action.items().collect(), self.command).into())
    }

    /// "And 5" adds to the targets, which must then be confirmed again.
    fn add_targets(&self, turn: &Turn<'s>) -> Outcome<'s> {
        let mut targets = self.context.find_items(&self.stored.targets);
        if let Ok(added) = resolve_multiple(turn)
            && self.command.is_none_or(|command| command.phrase.accepts_multiple_targets)
            && added.items.first().and_then(|item| item.list()) == targets.first().and_then(|item| item.list())
        {
            targets.extend(added.items);
            targets.sort_by_cached_key(|item| item.index());
            targets.dedup();
        }
        if targets.is_empty() {
            report_removed_item()
        } else {
            Clarifier::confirm_targets(targets, self.command).into()
        }
    }
}

fn report_removed_item<'s>() -> Outcome<'s> {
    Outcome::from(Reply::ItemRemoved).with_blockers(ExecutionBlocker::ItemRemoved)
}
