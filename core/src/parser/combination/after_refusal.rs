//! The rules for a clause that follows a refusal or an exclusion.

use super::*;
use crate::parser::Mention;

const CANCELLATION_OR_QUESTION: ActSet = ActSet::CANCELLATION.union(ActSet::QUESTION);
const LIST_REQUESTS: ActSet = acts!(OtherOne, RuleOut, Return, Repeat, More, Back);

#[rustfmt::skip]
pub(super) const AFTER_REFUSAL: &[CombinationRule] = &[
    // "No, not that"
    define_rule(acts!(No, NotThat),       has_no_left_exclusion, repeat_refusal_as_right),
    define_rule(ActSet::REFUSAL,          always,                repeat_refusal_as_left),
    // "No, the other one"
    define_rule(LIST_REQUESTS,            always,                keep_right),
    define_rule(CANCELLATION_OR_QUESTION, always,                keep_right),
    // "No, I mean yes"
    define_rule(acts!(Yes),               is_right_correction,   keep_right),
    // "No, that's fine" may decline or accept.
    define_rule(ActSet::AFFIRMATION,      always,                mark_right_unparsed),
    // Only a plain "no" or "oops" introduces a correction: "no, the second".
    define_rule(ActSet::ANY,              is_left_correction,    apply_correction),
    // "No way" and "don't" negate whatever follows.
    define_rule(ActSet::ANY,              always,                block_by_negation),
];

#[rustfmt::skip]
pub(super) const AFTER_EXCLUSION: &[CombinationRule] = &[
    // "Not the first, not the second"
    define_rule(acts!(RuleOut),           always,                    merge_exclusions),
    define_rule(acts!(No, NotThat),       always,                    keep_left),
    // "Not 1, 2" may exclude both.
    define_rule(acts!(Bare),              is_list_of_cardinals,      keep_left),
    // "Not Monday, Tuesday, Friday" may exclude all three.
    define_rule(acts!(Bare),              is_right_plain_list,       mark_right_unparsed),
    // "Not the first, the second"
    define_rule(ActSet::SELECTION,        is_selection_of_other,     select_with_exclusions),
    define_rule(CANCELLATION_OR_QUESTION, always,                    keep_right),
    define_rule(ActSet::COMMAND,          always,                    mark_left_unparsed),
    define_rule(ActSet::ANY,              always,                    mark_right_unparsed),
];

fn has_no_left_exclusion(pair: &ClausePair) -> bool {
    !pair.left.has_exclusions()
}

fn is_left_correction(pair: &ClausePair) -> bool {
    pair.left.is_correction() && pair.left.is_covered()
}

fn is_list_of_cardinals(ClausePair { left, right, .. }: &ClausePair) -> bool {
    left.excluded_mentions.iter().chain(&right.included_mentions).all(Mention::is_bare_cardinal)
        && right.flags.is_empty()
        && !right.is_unresolved()
}

fn is_right_plain_list(ClausePair { right, .. }: &ClausePair) -> bool {
    right.included_mentions.len() > 1 && right.flags.is_empty()
}

fn is_selection_of_other(pair: &ClausePair) -> bool {
    !pair.right.is_unresolved() && pair.left.is_covered()
}

/// Two refusals introduce a correction only if both do.
fn repeat_refusal_as_right(pair: ClausePair) -> Utterance {
    Utterance { flags: pair.left.flags & pair.right.flags, ..pair.right }
}

fn repeat_refusal_as_left(pair: ClausePair) -> Utterance {
    Utterance { flags: pair.left.flags & pair.right.flags, ..pair.left }
}

fn apply_correction(pair: ClausePair) -> Utterance {
    neutralize_contrast(pair.right).with_flags(DiscourseFlags::CORRECTION)
}

fn block_by_negation(pair: ClausePair) -> Utterance {
    pair.right.with_blocker(ExecutionBlocker::Negation, pair.left.span)
}

fn select_with_exclusions(ClausePair { mut left, mut right, .. }: ClausePair) -> Utterance {
    right.excluded_mentions.append(&mut left.excluded_mentions);
    neutralize_contrast(right)
}

/// After "no" or "not this", a "but" only introduces the alternative.
fn neutralize_contrast(mut utterance: Utterance) -> Utterance {
    if utterance.flags.contains(DiscourseFlags::CONTRAST) {
        utterance.flags = (utterance.flags - DiscourseFlags::CONTRAST) | DiscourseFlags::CASUAL;
    }
    utterance
}
