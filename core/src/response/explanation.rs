//! Explains a decision to a developer. The sentences are English in every locale.

use rustc_hash::FxHashSet;

use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    context::{List, TurnContext},
    grammar::{DialogueAct, fill_placeholders},
    parser::{Coverage, Reference, ScopeCue},
    policy::{ClarificationKind, Outcome, OutcomeKind, Purpose, Reply, Tier},
    protocol::{ExplainedList, ExplainedWord, Explanation, PassReason, ReplyReason, WordRole},
    resolver::{MatchMethod, Turn, list_top_ranked_lists},
    text::truncate_label,
};

/// `turn` is absent when there is no message, or it is too long to parse.
pub(crate) fn explain_outcome<'s>(
    context: &TurnContext<'s>,
    turn: Option<&Turn<'s>>,
    tier: Tier,
    outcome: &Outcome,
) -> Explanation<'s> {
    let blockers =
        outcome.blockers.with(turn.map_or(BlockerSet::EMPTY, |turn| get_parser_blockers(turn, &outcome.kind)));
    let label = truncate_label(match &outcome.kind {
        OutcomeKind::Execute(action) | OutcomeKind::PassWithTarget(action, _) => action.first_item().label(),
        OutcomeKind::Clarify(clarifier) => clarifier.items.first().map_or("", |item| item.label()),
        _ => "",
    });
    let format_sentence = |template, blocker: Option<ExecutionBlocker>| {
        let words = turn.map_or("", |turn| {
            let span = match turn.utterance.coverage {
                Coverage::Blocked(cause, span) if Some(cause) == blocker => span,
                _ => turn.utterance.single_mention().map_or(turn.utterance.span, |mention| mention.span),
            };
            turn.lattice.message.get_source(span)
        });
        fill_placeholders(template, &[("label", &label), ("words", &truncate_label(words))])
    };
    let mut sentences: Vec<_> =
        blockers.iter().map(|blocker| format_sentence(blocker.description(), Some(blocker))).collect();
    sentences.push(format_sentence(describe_outcome(tier, &outcome.kind), None));

    let competing_lists: FxHashSet<_> = turn.into_iter().flat_map(list_top_ranked_lists).collect();
    let explain_list = |list: &List<'s>| ExplainedList {
        title: list.title,
        standing: list.standing(),
        size: list.len(),
        competed: competing_lists.contains(list),
    };
    Explanation {
        summary: sentences.join(" "),
        blockers: blockers.iter().map(ExecutionBlocker::name).collect(),
        words: turn.map(explain_words).unwrap_or_default(),
        lists: context.lists.iter().map(explain_list).collect(),
    }
}

/// Returns the parser's blocker, if the outcome is one that it can have caused.
fn get_parser_blockers(turn: &Turn, outcome: &OutcomeKind) -> BlockerSet {
    let is_unknown_name = turn.utterance.is_unresolved() && turn.utterance.act != DialogueAct::Open;
    match outcome {
        OutcomeKind::Clarify(_) | OutcomeKind::Pass(PassReason::Question) => turn.utterance.blocker().into(),
        OutcomeKind::Pass(_) => {
            turn.utterance.blocker().or(is_unknown_name.then_some(ExecutionBlocker::UnparsedWords)).into()
        }
        _ => BlockerSet::EMPTY,
    }
}

fn describe_outcome(Tier(_, tier_label): Tier, outcome: &OutcomeKind) -> &'static str {
    match outcome {
        OutcomeKind::Execute(action) => match (action.purpose, action.method) {
            (_, MatchMethod::Confirmation) => "The user confirmed a question that named every target.",
            (Purpose::DeclaredCommand(_), _) => "The verb is a declared command, and its targets are certain.",
            _ if action.is_multiple() => "The list accepts several options, and every mention refers to some of them.",
            (Purpose::Select { remainder: Some(_) }, _) => {
                "“{words}” selects “{label}”, and the rest of the message is returned to the app."
            }
            (_, MatchMethod::Position) => {
                "“{words}” is a position in the list with the highest priority, so “{label}” executes."
            }
            (_, MatchMethod::Label) => "“{words}” is the whole label of one item, so “{label}” executes.",
            (_, MatchMethod::PartialLabel) => {
                "“{words}” matches the words or the value of only one item, so “{label}” executes."
            }
            (_, MatchMethod::Letter) => "“{words}” is the letter of only one item, so “{label}” executes.",
            (_, MatchMethod::ExplicitYes | MatchMethod::Answer) => {
                "The message answers the latest question, so “{label}” executes."
            }
            (_, MatchMethod::Referent) => {
                "“{words}” can only refer to the object of the app's last action, so “{label}” opens."
            }
            (_, MatchMethod::Model) => {
                "No pattern covers the whole message, and the model selected “{label}” from the candidates."
            }
        },
        OutcomeKind::Clarify(clarifier) | OutcomeKind::CallModel { fallback: clarifier, .. } => match clarifier.kind {
            ClarificationKind::ConfirmTargets => "The user is asked to confirm every target.",
            ClarificationKind::UnclearPart(_) => "One part of the selection is unclear, so nothing is selected.",
            _ if clarifier.command.is_some() => "The user is asked for the command's target.",
            ClarificationKind::ConfirmItem => "The user is asked to confirm “{label}”.",
            ClarificationKind::Source(_) => "The user is asked which list is meant.",
            ClarificationKind::FirstOfSeveral => {
                "The list accepts one item at a time, so the user is asked which comes first."
            }
            ClarificationKind::Remaining | ClarificationKind::AfterRefusal => {
                "The message excludes something, so the remaining items are offered."
            }
            ClarificationKind::RestoreList => "The options are shown again.",
            ClarificationKind::ConfirmStop => {
                "A bare “stop” may refer to something other than the options, so the user is asked."
            }
            ClarificationKind::NotesScope => "Notes are open only inside a workspace, so the user is offered one.",
            ClarificationKind::MissingObject { .. } => {
                "Nothing on screen can be the verb's object, so the user is asked for it."
            }
            _ => "The user is asked which item is meant.",
        },
        OutcomeKind::ShowList(_) => "The user is shown a new list to choose from.",
        OutcomeKind::Reply(Reply::Stopped | Reply::StartedOver | Reply::Declined) => {
            "The user declined or dismissed the question."
        }
        OutcomeKind::Reply(Reply::FromHost { reason: ReplyReason::NotHere | ReplyReason::NoWorkspaces, .. }) => {
            "What the message refers to is not on this screen."
        }
        OutcomeKind::Reply(Reply::FromHost { .. } | Reply::InList(_) | Reply::NotInList(_)) => {
            "The request contains the answer to this question."
        }
        OutcomeKind::Reply(_) => "What the message refers to is no longer available.",
        OutcomeKind::PassWithTarget(..) => {
            "The message is one of the app's commands, so it is passed with “{label}” as its target."
        }
        OutcomeKind::PassCorrection(_) => "That answer has executed, so the correction is passed to the app.",
        OutcomeKind::Pass(PassReason::Command) | OutcomeKind::PassIncompleteCommand { .. } => {
            "The message is one of the app's commands, so it is passed without a target."
        }
        OutcomeKind::Pass(PassReason::Question) => "The request cannot answer this question, so it is passed.",
        OutcomeKind::Pass(PassReason::NoInput) => "There is no message. The call only records the app's events.",
        OutcomeKind::Pass(PassReason::Duplicate) => {
            "The `messageId` has been routed already, so the message is ignored."
        }
        OutcomeKind::Pass(_) if tier_label == Tier::TOO_LONG.1 => {
            "The message is too long to be a selection, so it is passed unparsed."
        }
        OutcomeKind::Pass(_) => "The message selects and answers nothing, so it is passed.",
    }
}

fn explain_words<'s>(turn: &Turn<'s>) -> Vec<ExplainedWord<'s>> {
    let (utterance, message) = (turn.utterance, &turn.lattice.message);
    let cue_span = utterance.scope_cue.and_then(|_| turn.parsed.collect_list_hints().scope_cue_span);
    let get_role = |index: usize| {
        let reference =
            utterance.all_mentions().find(|mention| mention.span.contains(index)).map(|mention| mention.reference);
        let is_unparsed =
            turn.parsed.clauses.iter().any(|(act, span)| *act == DialogueAct::Unparsed && span.contains(index))
                || (utterance.included_mentions.is_empty()
                    && utterance.unparsed_span().is_some_and(|span| span.contains(index)));
        let is_cue = cue_span.is_some_and(|span| span.contains(index))
            || matches!(utterance.scope_cue, Some(ScopeCue::Widget(name)) if name.span.contains(index));
        match (utterance.coverage, reference) {
            (Coverage::Blocked(blocker, span), None | Some(Reference::Unknown(_)))
                if blocker.excludes_model() && span.contains(index) =>
            {
                WordRole::Veto
            }
            (Coverage::Remainder(span) | Coverage::Verbatim(span), _) if span.contains(index) => WordRole::Rest,
            (_, Some(Reference::Unknown(_))) => WordRole::Leftover,
            (_, Some(Reference::Name(..) | Reference::Letter(_))) => WordRole::Name,
            (_, Some(Reference::Pronoun | Reference::Again)) => WordRole::Pronoun,
            (_, Some(_)) => WordRole::Position,
            _ if is_unparsed => WordRole::Leftover,
            _ if utterance.verb.is_some_and(|verb| verb.span.contains(index)) => WordRole::Verb,
            _ if is_cue => WordRole::Cue,
            _ => WordRole::Pattern,
        }
    };
    message
        .list_unspaced_runs()
        .map(|span| ExplainedWord { text: message.get_source(span), role: get_role(span.start) })
        .collect()
}
