//! The rules for a clause that follows a selection of a known item.

use super::*;
use crate::parser::{Connector, Coverage, Mention, Reference};

const WITHDRAWAL: ActSet = ActSet::REFUSAL.union(ActSet::CANCELLATION);
const FOLLOW_UP: ActSet = acts!(Detail, Request).union(ActSet::COMMAND).union(ActSet::QUESTION);

#[rustfmt::skip]
pub(super) const AFTER_SELECTION: &[CombinationRule] = &[
    // "The second one, no wait"
    define_rule(WITHDRAWAL,          is_left_self_contained,      retract_selection),
    // "The second one, yes"
    define_rule(ActSet::AFFIRMATION, is_right_concurring,         confirm_selection),
    // "The second one, in recent"
    define_rule(acts!(Source),       lacks_left_scope_cue,        apply_scope_cue),
    // "All, not the second"
    define_rule(acts!(RuleOut),      is_left_self_contained,      merge_exclusions),
    // "The second one, delete it"
    define_rule(ActSet::COMMAND,     is_command_on_selection,     apply_command),
    // "The second one, open it"
    define_rule(ActSet::SELECTION,   is_right_anaphoric,          apply_selection_verb),
    // "The second one, and open Navigator"
    define_rule(acts!(Open),         is_right_outside_lists,      append_follow_up),
    // "1, 2 and 4, sorry 5" may correct the last mention or all of them.
    define_rule(acts!(Bare),         is_correction_of_several,    mark_right_unparsed),
    // "The first, sorry, the second"
    define_rule(ActSet::SELECTION,   is_replacement,              replace_selection),
    // "The first in chat, the second in recent"
    define_rule(ActSet::SELECTION,   has_two_scope_cues,          merge_selections_as_unparsed),
    // "The first, and also the third"
    define_rule(ActSet::SELECTION,   are_both_selections,         merge_selections),
    // "The second one. And book a taxi"
    define_rule(FOLLOW_UP,           always,                      append_follow_up),
    define_rule(acts!(No, Retract, NotThat, Stop, StopNow), always, block_by_retraction),
    define_rule(ActSet::ANY,         always,                      mark_right_mentions_unparsed),
];

fn is_left_self_contained(pair: &ClausePair) -> bool {
    pair.left.is_self_contained()
}

fn is_right_concurring(pair: &ClausePair) -> bool {
    !pair.right.opposes_previous()
}

fn lacks_left_scope_cue(pair: &ClausePair) -> bool {
    pair.left.is_self_contained() && pair.left.scope_cue.is_none()
}

fn is_command_on_selection(ClausePair { left, right, .. }: &ClausePair) -> bool {
    let is_bare_verb = right.included_mentions.is_empty()
        && right.is_self_contained()
        && right.span.len() == right.verb.map_or(0, |verb| verb.span.len());
    left.is_self_contained()
        && left.act == DialogueAct::Bare
        && !left.has_exclusions()
        && (is_bare_verb || right.single_mention().is_some_and(Mention::is_pronoun))
}

fn is_right_anaphoric(ClausePair { right, .. }: &ClausePair) -> bool {
    right.single_mention().is_some_and(Mention::is_pronoun) && right.is_self_contained() && !right.opposes_previous()
}

fn is_right_outside_lists(ClausePair { right, .. }: &ClausePair) -> bool {
    let is_outside_lists = |mention: &Mention| matches!(mention.reference, Reference::Name(name, _) if name.matched_items().all(|(item, _)| item.list().is_none()));
    right.single_mention().is_some_and(is_outside_lists) && !right.opposes_previous()
}

fn is_correction_of_several(pair: &ClausePair) -> bool {
    pair.left.included_mentions.len() > 1 && pair.right.is_correction()
}

fn are_both_selections(pair: &ClausePair) -> bool {
    pair.left.is_self_contained() && !pair.right.is_unresolved()
}

fn is_replacement(pair: &ClausePair) -> bool {
    are_both_selections(pair)
        && (pair.right.is_correction() || (pair.left.is_correction() && !pair.right.depends_on_previous()))
}

fn has_two_scope_cues(pair: &ClausePair) -> bool {
    are_both_selections(pair) && pair.left.scope_cue.is_some() && pair.right.scope_cue.is_some()
}

/// The selected items become exclusions.
fn retract_selection(ClausePair { mut left, right, .. }: ClausePair) -> Utterance {
    let flags = if right.act == DialogueAct::No { right.flags } else { DiscourseFlags::CORRECTION };
    Utterance {
        act: DialogueAct::Retract,
        flags,
        excluded_mentions: std::mem::take(&mut left.included_mentions),
        ..left
    }
}

fn confirm_selection(pair: ClausePair) -> Utterance {
    pair.left.with_flags(pair.right.flags | DiscourseFlags::AGREEMENT)
}

fn apply_scope_cue(pair: ClausePair) -> Utterance {
    Utterance { scope_cue: pair.right.scope_cue, ..pair.left }
}

fn apply_command(ClausePair { left, right, .. }: ClausePair) -> Utterance {
    Utterance { included_mentions: left.included_mentions, scope_cue: left.scope_cue, ..right.with_flags(left.flags) }
}

/// A verb is more specific than a bare reference, and a suggestion weakens any selection.
fn merge_acts(ClausePair { left, right, .. }: &ClausePair) -> DialogueAct {
    if left.act == DialogueAct::Bare || right.act == DialogueAct::Propose { right.act } else { left.act }
}

fn apply_selection_verb(pair: ClausePair) -> Utterance {
    Utterance { act: merge_acts(&pair), ..confirm_selection(pair) }
}

fn replace_selection(ClausePair { mut left, mut right, .. }: ClausePair) -> Utterance {
    right.excluded_mentions.append(&mut left.excluded_mentions);
    right.with_flags(DiscourseFlags::CORRECTION)
}

fn merge_selections(pair: ClausePair) -> Utterance {
    let act = merge_acts(&pair);
    let ClausePair { mut left, mut right, .. } = pair;
    if right.is_continuation() {
        right.flags.remove(DiscourseFlags::CONTINUATION);
        right.included_mentions.iter_mut().take(1).for_each(|first| first.connector = Connector::And);
    }
    left.included_mentions.append(&mut right.included_mentions);
    left.excluded_mentions.append(&mut right.excluded_mentions);
    Utterance {
        act,
        scope_cue: left.scope_cue.or(right.scope_cue),
        coverage: right.coverage,
        ..left.with_flags(right.flags)
    }
}

fn merge_selections_as_unparsed(pair: ClausePair) -> Utterance {
    let (act, span) = (pair.left.act, pair.right.span);
    Utterance { act, coverage: Coverage::Full, ..merge_selections(pair) }.with_unparsed(span)
}

fn block_by_retraction(pair: ClausePair) -> Utterance {
    pair.left.with_blocker(ExecutionBlocker::Retraction, pair.right.span)
}

/// Makes a detail, a further request or a question the remainder, unless it casts doubt on the selection.
fn append_follow_up(pair: ClausePair) -> Utterance {
    let ClausePair { lattice, left, right } = &pair;
    let (tokens, is_bare, is_question) = (lattice.tokens(), left.act == DialogueAct::Bare, right.act.is_question());
    let has_bare_mention = |predicate: fn(&Mention) -> bool| is_bare && left.included_mentions.iter().any(predicate);
    let is_separate = tokens.text.has_punctuation_before(right.span.start) || right.is_continuation();
    let may_be_one_phrase = match right.act {
        DialogueAct::Detail => left.included_mentions.iter().any(Mention::is_bare_cardinal),
        _ => is_bare && !is_separate,
    };
    match left.coverage {
        _ if right.is_correction() => block_by_retraction(pair),
        Coverage::Blocked(..) | Coverage::Verbatim(_) if is_question => block_by_question(pair),
        Coverage::Blocked(..) | Coverage::Verbatim(_) => pair.left,
        // "First, what does it cost?"
        _ if is_question && has_bare_mention(|mention| mention.may_be_adverb()) => {
            Utterance::new(DialogueAct::Question, left.span)
        }
        // In "Hill Lodge. Is that far?", the bare reference only introduces the question.
        _ if is_question && (is_bare || right.span.len() == 1) => block_by_question(pair),
        Coverage::Full if may_be_one_phrase => mark_right_unparsed(pair),
        Coverage::Full => Utterance { coverage: Coverage::Remainder(right.span), ..pair.left },
        Coverage::Remainder(span) => Utterance { coverage: Coverage::Remainder(span.union(right.span)), ..pair.left },
    }
}
