//! The ordered table of rules. The first rule that returns an outcome decides.

mod answer;
mod cancellation;
mod correction;
mod declared_answer;
mod declared_command;
mod grounding;
mod multiple_selection;
mod passed_command;
mod question;
mod repair;
mod selection;
mod target;

use super::{Action, Host, Outcome, Trigger};
use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    context::{Item, TurnContext},
    dialogue::Click,
    entities::CommandPhrases,
    grammar::{DialogueAct, Language},
    protocol::PassReason,
    resolver::{MatchMethod, Resolution, Turn, resolve_utterance},
};

/// Identifies the rule that decided, in `handledByTier` and `tierLabel`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tier(pub f32, pub &'static str);

impl Tier {
    const COMMAND_ANSWER: Self = Self(1.0, "command_answer");
    pub const NOTES_ANSWER: Self = Self(1.0, "notes_answer");
    pub const TOO_LONG: Self = Self(5.0, "too_long");
    pub const DUPLICATE: Self = Self(5.0, "duplicate");
}

pub(crate) struct RuleInput<'r, 's> {
    pub turn: &'r Turn<'s>,
    /// The one item that the message's mentions refer to together.
    pub resolution: Resolution<'s>,
    pub host: &'r dyn Host,
}

type Rule = for<'s> fn(&RuleInput<'_, 's>) -> Option<Outcome<'s>>;

#[rustfmt::skip]
const RULES: &[(Tier, Rule)] = &[
    (Tier(1.0, "repeated_verb"),    answer::handle_repeated_cancel_verb),
    (Tier(0.0, "stop"),             cancellation::handle_stop),
    (Tier::COMMAND_ANSWER,          declared_answer::handle_answer),
    (Tier(1.0, "yes"),              answer::handle_yes),
    (Tier(1.0, "no"),               answer::handle_no),
    (Tier(1.0, "source_answer"),    answer::handle_source_answer),
    (Tier(1.0, "slot_answer"),      passed_command::handle_command_continuation),
    (Tier(1.0, "return"),           cancellation::handle_return),
    (Tier(1.0, "correction"),       correction::handle_late_correction),
    (Tier(1.0, "repair"),           repair::handle_repair),
    (Tier(2.0, "question"),         question::handle_question),
    (Tier(2.0, "declared_command"), declared_command::handle_declared_command),
    (Tier(2.0, "command"),          passed_command::handle_command),
    (Tier(2.0, "open_panel"),       |input| input.host.open_panel(input)),
    (Tier(3.0, "several"),          multiple_selection::handle_multiple_selection),
    (Tier(3.0, "ruled_out"),        multiple_selection::handle_exclusion),
    (Tier(3.0, "selection"),        selection::select_from_active_list),
    (Tier(3.0, "source"),           selection::handle_bare_scope_cue),
    (Tier(3.0, "pronoun"),          selection::handle_pronoun),
    (Tier(4.0, "panel_name"),       |input| input.host.select_panel(input)),
    (Tier(4.5, "earlier_list"),     selection::select_from_any_list),
    (Tier(4.5, "expired_list"),     selection::report_expired_list),
    (Tier(4.5, "referent"),         grounding::handle_referent),
    (Tier(4.5, "long_tail"),        grounding::handle_unparsed_reference),
];

pub(crate) fn apply_rules<'s>(turn: &Turn<'s>, host: &dyn Host) -> (Tier, Outcome<'s>) {
    let input = RuleInput { turn, resolution: resolve_utterance(turn), host };
    RULES.iter().find_map(|(tier, rule)| Some((*tier, rule(&input)?))).unwrap_or_else(|| {
        let reason = match (turn.utterance.act, turn.utterance.hard_blocker()) {
            (DialogueAct::Propose, _) | (_, Some(ExecutionBlocker::Question)) => PassReason::Question,
            (DialogueAct::Open | DialogueAct::Echo | DialogueAct::Back | DialogueAct::More, None)
            | (_, Some(ExecutionBlocker::Change | ExecutionBlocker::OtherVerb)) => PassReason::Command,
            _ => PassReason::Unmatched,
        };
        (Tier(5.0, "unmatched"), Outcome::pass(reason))
    })
}

/// Decides a call that has no message, and may report a `click` that requires a decision.
pub(crate) fn decide_without_message<'s>(
    context: &'s TurnContext<'s>,
    commands: &'s CommandPhrases,
    language: &Language,
    click: Option<Click>,
) -> (Tier, Outcome<'s>) {
    match click {
        Some(click) => (Tier::COMMAND_ANSWER, declared_answer::handle_click(context, commands, language, click)),
        None => (Tier(5.0, "no_input"), Outcome::pass(PassReason::NoInput)),
    }
}

/// Selects `item`, which the message identifies by answering the latest question.
fn select_as_answer<'s>(turn: &Turn<'s>, item: Item<'s>) -> Outcome<'s> {
    Action::select(item, MatchMethod::Answer).execute_or_confirm(Trigger::Message(turn), BlockerSet::EMPTY)
}
