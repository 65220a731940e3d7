//! The rules for courtesy, questions, affirmations, cancellations and scope cues, and those for any remaining pair.

use super::*;
use crate::parser::{Coverage, Mention, ScopeCue, VerbKind};

/// These apply before the rules for the left clause's act.
#[rustfmt::skip]
pub(super) const COURTESY: &[CombinationRule] = &[
    // "Hi, the second one"
    define_rule(ActSet::ANY,    is_left_chatter,     add_left_flags_to_right),
    // "The second one, thanks"
    define_rule(acts!(Chatter), always,              add_right_flags_to_left),
    // "Ok, that's all"
    define_rule(acts!(SignOff), is_left_affirmation, keep_right),
    // "The second one, that's all"
    define_rule(acts!(SignOff), always,              keep_left_as_casual),
];

#[rustfmt::skip]
pub(super) const AFTER_QUESTION: &[CombinationRule] = &[
    define_rule(ActSet::AFFIRMATION, always, keep_left),
    // "Where am I? And open the second" is more than the screen can answer.
    define_rule(ActSet::ANY,         always, generalize_question),
];

#[rustfmt::skip]
pub(super) const AFTER_AFFIRMATION: &[CombinationRule] = &[
    // "That's all, ok"
    define_rule(ActSet::AFFIRMATION, is_left_sign_off,         keep_left_as_casual),
    // "Yes, sounds good"
    define_rule(acts!(Agree),        always,                   add_left_flags_to_right),
    // "Sounds good, yes"
    define_rule(acts!(Yes),          always,                   add_right_flags_to_left),
    // "Yes, no"
    define_rule(acts!(No),           is_affirmation_opposed,   mark_left_unparsed),
    // "Yes, and find me a hotel"
    define_rule(acts!(Request, Command), is_further_request,   keep_right_as_remainder),
    // "Yes, the second one"
    define_rule(ActSet::ANY,         always,                   keep_right_as_agreement),
];

#[rustfmt::skip]
pub(super) const AFTER_CANCELLATION: &[CombinationRule] = &[
    // "Stop, open Garden"
    define_rule(acts!(Open),             always,                   keep_right_as_correction),
    // "Cancel, delete 2"
    define_rule(ActSet::COMMAND,         always,                   mark_left_unparsed),
    // "Stop, cancel this"
    define_rule(acts!(StopNow),          always,                   keep_right),
    // "Stop, stop"
    define_rule(acts!(Stop, Yes, Agree), always,                   keep_left),
    // "Cancel this, no"
    define_rule(acts!(No, Retract),      is_left_explicit_stop,    keep_left),
];

#[rustfmt::skip]
pub(super) const AFTER_SCOPE_CUE: &[CombinationRule] = &[
    // "Back to options, the second"
    define_rule(ActSet::SELECTION, lacks_right_scope_cue, apply_scope_cue),
];

/// These apply when no other rule does.
#[rustfmt::skip]
pub(super) const FALLBACK: &[CombinationRule] = &[
    // "Budgt sounds good. When is it?" may still be offered.
    define_rule(ActSet::QUESTION, may_left_select,          block_by_question),
    define_rule(ActSet::QUESTION, always,                   keep_right_as_question),
    // "Between 2 and 3": the number only continues what precedes it.
    define_rule(acts!(Bare),      is_right_continued_count, mark_right_unparsed),
    // "Whatever, the second one"
    define_rule(ActSet::ANY,      is_right_actionable,      mark_left_unparsed),
    define_rule(ActSet::ANY,      is_left_unresolved,       mark_right_unparsed),
    define_rule(ActSet::ANY,      is_right_unresolved,      mark_left_unparsed),
];

fn is_left_chatter(pair: &ClausePair) -> bool {
    pair.left.act == DialogueAct::Chatter
}

fn is_left_affirmation(pair: &ClausePair) -> bool {
    pair.left.act.is_affirmation()
}

fn is_left_sign_off(pair: &ClausePair) -> bool {
    pair.left.act == DialogueAct::SignOff
}

fn is_affirmation_opposed(pair: &ClausePair) -> bool {
    is_left_affirmation(pair) && pair.right.opposes_previous()
}

fn is_further_request(ClausePair { left, right, .. }: &ClausePair) -> bool {
    let has_no_target = right.verb.is_none_or(|verb| matches!(verb.kind, VerbKind::Create | VerbKind::List));
    left.act == DialogueAct::Yes && left.is_self_contained() && right.is_continuation() && has_no_target
}

fn keep_right_as_remainder(pair: ClausePair) -> Utterance {
    Utterance { coverage: Coverage::Remainder(pair.right.span), ..pair.left }
}

fn is_left_explicit_stop(pair: &ClausePair) -> bool {
    pair.left.act == DialogueAct::StopNow
}

fn lacks_right_scope_cue(pair: &ClausePair) -> bool {
    pair.right.scope_cue.is_none()
}

fn may_left_select(ClausePair { lattice, left, .. }: &ClausePair) -> bool {
    let mut matches = lattice.list_significant_matches();
    (left.act.is_selection() && left.act != DialogueAct::Bare)
        || matches.any(|found| left.span.encloses(found.span) && found.item().is_some_and(|item| item.is_chat_option()))
}

fn is_right_continued_count(ClausePair { right, .. }: &ClausePair) -> bool {
    right.is_continuation() && right.included_mentions.iter().all(Mention::is_bare_cardinal)
}

fn is_right_actionable(ClausePair { right, .. }: &ClausePair) -> bool {
    right.is_resolved_selection() || right.act.is_command() || right.act == DialogueAct::RuleOut
}

fn is_left_unresolved(pair: &ClausePair) -> bool {
    pair.left.is_unresolved()
}

fn is_right_unresolved(pair: &ClausePair) -> bool {
    pair.right.is_unresolved()
}

fn add_left_flags_to_right(pair: ClausePair) -> Utterance {
    pair.right.with_flags(pair.left.flags)
}

fn add_right_flags_to_left(pair: ClausePair) -> Utterance {
    pair.left.with_flags(pair.right.flags)
}

fn keep_left_as_casual(pair: ClausePair) -> Utterance {
    pair.left.with_flags(DiscourseFlags::CASUAL)
}

fn keep_right_as_agreement(pair: ClausePair) -> Utterance {
    add_left_flags_to_right(pair).with_flags(DiscourseFlags::AGREEMENT)
}

fn generalize_question(pair: ClausePair) -> Utterance {
    Utterance { act: DialogueAct::Question, ..pair.left }
}

fn keep_right_as_question(pair: ClausePair) -> Utterance {
    Utterance { act: DialogueAct::Question, ..pair.right }
}

fn apply_scope_cue(pair: ClausePair) -> Utterance {
    Utterance { scope_cue: pair.left.scope_cue.or(Some(ScopeCue::Chat)), ..pair.right }
}
