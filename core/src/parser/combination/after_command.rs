//! The rules for a clause that follows a command.

use super::*;
use crate::parser::Coverage;

const WITHDRAWAL: ActSet = ActSet::REFUSAL.union(ActSet::CANCELLATION);

#[rustfmt::skip]
pub(super) const AFTER_COMMAND: &[CombinationRule] = &[
    // "Delete 2, no wait, open it"
    define_rule(acts!(Open),    is_command_replaced,        keep_right_as_correction),
    // "Delete 2, no wait"
    define_rule(WITHDRAWAL,     always,                     retract_command),
    define_rule(ActSet::ANY,    is_right_correction,        retract_command),
    define_rule(ActSet::ANY,    is_left_blocked,            keep_left),
    // "Archive all, not the second"
    define_rule(acts!(RuleOut), is_left_complete_declared,  merge_exclusions),
    // "Reply to 2, see you there"
    define_rule(ActSet::ANY,    is_right_command_text,      extend_command_text),
    // "Delete 1, and the other thing"
    define_rule(acts!(Bare),    is_left_self_contained,     mark_right_mentions_unparsed),
    define_rule(ActSet::ANY,    always,                     block_by_other_verb),
];

fn is_command_replaced(pair: &ClausePair) -> bool {
    pair.left.blocker() == Some(ExecutionBlocker::Retraction) || pair.right.is_correction()
}

fn is_left_blocked(pair: &ClausePair) -> bool {
    !pair.left.is_covered()
}

fn is_left_self_contained(pair: &ClausePair) -> bool {
    pair.left.is_self_contained()
}

fn is_left_complete_declared(pair: &ClausePair) -> bool {
    pair.left.act == DialogueAct::Declared && pair.left.is_self_contained()
}

fn is_right_command_text(ClausePair { left, right, .. }: &ClausePair) -> bool {
    left.declared_phrase().is_some_and(|phrase| phrase.accepts_text)
        && !left.included_mentions.is_empty()
        && (left.remainder().is_some() || !right.depends_on_previous())
}

fn retract_command(pair: ClausePair) -> Utterance {
    Utterance { coverage: Coverage::Blocked(ExecutionBlocker::Retraction, pair.right.span), ..pair.left }
}

fn extend_command_text(ClausePair { left, right, .. }: ClausePair) -> Utterance {
    Utterance { coverage: Coverage::Remainder(left.remainder().unwrap_or(right.span).union(right.span)), ..left }
}

fn block_by_other_verb(pair: ClausePair) -> Utterance {
    pair.left.with_blocker(ExecutionBlocker::OtherVerb, pair.right.span)
}
