//! Combines a message's clauses from left to right, by the first rule that applies to each pair. A pair without a
//! rule is unparsed, so it executes nothing.

mod after_command;
mod after_refusal;
mod after_selection;
mod general;

use super::{DiscourseFlags, Utterance};
use crate::{
    blocker::ExecutionBlocker,
    entities::TokenLattice,
    grammar::{ActSet, DialogueAct, Span},
};

/// The clauses so far, already combined, and the next clause.
struct ClausePair<'m> {
    lattice: &'m TokenLattice<'m>,
    left: Utterance<'m>,
    right: Utterance<'m>,
}

struct CombinationRule {
    /// The acts that the right clause may have.
    right_acts: ActSet,
    condition: fn(&ClausePair) -> bool,
    combine: for<'m> fn(ClausePair<'m>) -> Utterance<'m>,
}

const fn define_rule(
    right_acts: ActSet,
    condition: fn(&ClausePair) -> bool,
    combine: for<'m> fn(ClausePair<'m>) -> Utterance<'m>,
) -> CombinationRule {
    CombinationRule { right_acts, condition, combine }
}

/// Builds an [`ActSet`] from variants of [`DialogueAct`].
macro_rules! acts {
    ($($act:ident),+) => { $crate::grammar::ActSet::of(&[$($crate::grammar::DialogueAct::$act),+]) };
}
use acts;

pub(super) fn combine_clauses<'m>(
    lattice: &'m TokenLattice<'m>,
    left: Utterance<'m>,
    right: Utterance<'m>,
) -> Utterance<'m> {
    let span = left.span.union(right.span);
    let specific_rules = match left.act {
        act if act.is_question() => general::AFTER_QUESTION,
        DialogueAct::Yes | DialogueAct::Agree | DialogueAct::SignOff => general::AFTER_AFFIRMATION,
        DialogueAct::Return | DialogueAct::Source => general::AFTER_SCOPE_CUE,
        act if act.is_cancellation() => general::AFTER_CANCELLATION,
        act if act.is_refusal() => after_refusal::AFTER_REFUSAL,
        DialogueAct::RuleOut => after_refusal::AFTER_EXCLUSION,
        act if act.is_command() => after_command::AFTER_COMMAND,
        _ if left.is_resolved_selection() => after_selection::AFTER_SELECTION,
        _ => &[],
    };
    let pair = ClausePair { lattice, left, right };
    let mut rules = [general::COURTESY, specific_rules, general::FALLBACK].into_iter().flatten();
    match rules.find(|rule| rule.right_acts.contains(pair.right.act) && (rule.condition)(&pair)) {
        Some(rule) => Utterance { span, ..(rule.combine)(pair) },
        None => Utterance::new_unparsed(span),
    }
}

// The conditions and combinations that several tables use.

fn always(_: &ClausePair) -> bool {
    true
}

fn is_right_correction(pair: &ClausePair) -> bool {
    pair.right.is_correction()
}

fn keep_left(pair: ClausePair) -> Utterance {
    pair.left
}

fn keep_right(pair: ClausePair) -> Utterance {
    pair.right
}

fn keep_right_as_correction(pair: ClausePair) -> Utterance {
    pair.right.with_flags(DiscourseFlags::CORRECTION)
}

fn mark_left_unparsed(pair: ClausePair) -> Utterance {
    pair.right.with_unparsed(pair.left.span)
}

fn mark_right_unparsed(pair: ClausePair) -> Utterance {
    pair.left.with_unparsed(pair.right.span)
}

/// As [`mark_right_unparsed`], without any connective before the right clause's first mention.
fn mark_right_mentions_unparsed(ClausePair { left, right, .. }: ClausePair) -> Utterance {
    let start = right.included_mentions.first().map_or(right.span.start, |first| first.span.start);
    left.with_unparsed(Span::new(start, right.span.end))
}

fn merge_exclusions(ClausePair { mut left, mut right, .. }: ClausePair) -> Utterance {
    left.excluded_mentions.append(&mut right.excluded_mentions);
    left
}

fn block_by_question(pair: ClausePair) -> Utterance {
    pair.left.with_blocker(ExecutionBlocker::Question, pair.right.span)
}
