//! Validates the combined utterance, and reports the blockers that no single clause shows.

use super::{
    Connector, Coverage, DiscourseFlags, Mention, Utterance,
    clause::parse_clause,
    unparsed_tokens::{collect_list_hints, list_keyword_spans},
};
use crate::{
    blocker::ExecutionBlocker::{self, *},
    entities::TokenLattice,
    grammar::{BuiltinRule, DialogueAct, MAX_MATCHED_TOKENS, Span},
};

type Check = fn(&TokenLattice, &Utterance) -> bool;

type Keywords = [(BuiltinRule, ExecutionBlocker)];

/// Checks of the whole message. The first that holds is reported.
const MESSAGE_CHECKS: &[(ExecutionBlocker, Check)] = &[
    (BudgetExhausted, is_budget_exhausted),
    (UnparsedWords, is_negated_acceptance),
    (UnparsedWords, has_ambiguous_exclusion),
    (DirectionMismatch, has_opposite_direction),
    (AmbiguousNumber, may_be_quantity_or_adverb),
];

/// These keywords block wherever no pattern covers them, in order of priority.
const UNIVERSAL_KEYWORDS: &Keywords = &[
    (BuiltinRule::Negation, Negation),
    (BuiltinRule::Retraction, Retraction),
    (BuiltinRule::Condition, Condition),
    (BuiltinRule::Contrast, Contrast),
];
/// These keep unparsed words from a model.
const UNPARSED_KEYWORDS: &Keywords =
    &[(BuiltinRule::Change, Change), (BuiltinRule::Interrogative, Question), (BuiltinRule::OtherVerb, OtherVerb)];
/// These may not follow a selection.
const REMAINDER_KEYWORDS: &Keywords =
    &[(BuiltinRule::Change, Change), (BuiltinRule::Alternative, Alternative), (BuiltinRule::Judgement, Judgement)];

pub(super) fn validate_coverage<'m>(lattice: &'m TokenLattice<'m>, mut utterance: Utterance<'m>) -> Utterance<'m> {
    let full_span = lattice.tokens().full_span();
    if utterance.act == DialogueAct::Retract && utterance.has_exclusions() {
        utterance.act = DialogueAct::RuleOut;
    }
    if let Some(&(blocker, _)) = MESSAGE_CHECKS.iter().find(|(_, holds)| holds(lattice, &utterance)) {
        utterance = utterance.with_blocker(blocker, full_span);
    }
    let is_contrast = utterance.flags.contains(DiscourseFlags::CONTRAST) && utterance.act != DialogueAct::RuleOut;
    match find_blocking_keyword(lattice, &utterance).or(is_contrast.then_some((Contrast, full_span))) {
        Some((blocker, span)) => utterance.with_blocker(blocker, span),
        None => utterance,
    }
}

/// Words that were not matched may retract the message, and a label that was not compared may be the one that it means.
fn is_budget_exhausted(lattice: &TokenLattice, utterance: &Utterance) -> bool {
    lattice.tokens().allowance.is_exhausted()
        || (lattice.tokens().len() > MAX_MATCHED_TOKENS && utterance.unparsed_span().is_some())
        || (lattice.message.labels.is_exhausted() && utterance.included_mentions.iter().any(Mention::is_matched_name))
}

/// An acceptance follows a negation: "no that's fine".
fn is_negated_acceptance(lattice: &TokenLattice, utterance: &Utterance) -> bool {
    let tokens = lattice.tokens();
    utterance.act == DialogueAct::Agree
        && utterance.is_correction()
        && (0..tokens.len()).any(|index| tokens.is_in_class(index, BuiltinRule::Negation))
}

/// The last mention may be excluded or added: "all but onion, and ham".
fn has_ambiguous_exclusion(lattice: &TokenLattice, utterance: &Utterance) -> bool {
    let [_, last] = utterance.excluded_mentions.as_slice() else { return false };
    !utterance.included_mentions.is_empty()
        && last.connector == Connector::And
        && lattice.tokens().text.has_punctuation_before(last.span.start.saturating_sub(1))
}

/// "From savings", after "Which account shall I send it to?"
fn has_opposite_direction(lattice: &TokenLattice, utterance: &Utterance) -> bool {
    let mention = utterance
        .single_mention()
        .filter(|_| utterance.act.is_selection() && lattice.context.active_chat_list().is_some());
    let Some(preposition) = mention.and_then(|mention| mention.span.start.checked_sub(1)) else { return false };
    let opposites = [(BuiltinRule::Origin, BuiltinRule::Destination), (BuiltinRule::Destination, BuiltinRule::Origin)];
    let direction = opposites.into_iter().find(|(direction, _)| lattice.tokens().is_in_class(preposition, *direction));
    direction.is_some_and(|(_, opposite)| {
        lattice.get_prompt().is_some_and(|prompt| prompt.has_word_at_sentence_edge(opposite))
    })
}

fn may_be_quantity_or_adverb(lattice: &TokenLattice, utterance: &Utterance) -> bool {
    let (tokens, mentions) = (lattice.tokens(), &utterance.included_mentions);
    let has_cardinal = mentions.iter().any(Mention::is_bare_cardinal);
    // "And first, …"
    let is_adverb = utterance.single_mention().is_some_and(Mention::may_be_adverb)
        && (!utterance.flags.is_empty() || utterance.remainder().is_some());
    // "2 for tomorrow"
    let modifies_remainder = utterance.remainder().is_some_and(|remainder| {
        let clause_end = tokens.find_next_boundary(mentions.last().map_or(0, |last| last.span.start));
        has_cardinal && !tokens.is_in_class(remainder.start, BuiltinRule::Conjunction) && clause_end > remainder.start
    });
    // "Monday, 2 to 5"
    let is_hour = has_cardinal
        && mentions.iter().any(|mention| !mention.is_bare_cardinal() && lattice.is_item_value(mention.span));
    // "All but two"
    let is_spelled_cardinal = |mention: &Mention| {
        mention.is_bare_cardinal() && mention.as_position().is_some_and(|position| !position.word.has_digits())
    };
    let excludes_count = matches!(utterance.excluded_mentions.as_slice(), [mention] if is_spelled_cardinal(mention))
        && mentions.iter().any(Mention::is_all);
    excludes_count || is_hour || (utterance.act.is_selection() && (is_adverb || modifies_remainder))
}

/// Searches the tokens that no pattern has interpreted for a keyword that blocks execution.
fn find_blocking_keyword(lattice: &TokenLattice, utterance: &Utterance) -> Option<(ExecutionBlocker, Span)> {
    let full_span = lattice.tokens().full_span();
    let search = |span, tables: &[&Keywords]| {
        tables
            .iter()
            .copied()
            .flatten()
            .find_map(|&(rule, blocker)| Some((blocker, list_keyword_spans(lattice, rule, span).next()?)))
    };
    let has_unknown = utterance.included_mentions.iter().any(Mention::is_unknown);
    match utterance.coverage {
        _ if utterance.hard_blocker().is_some() || utterance.act.is_question() => None,
        Coverage::Verbatim(text) => find_trailing_retraction(lattice, text).map(|span| (Retraction, span)),
        // "Reply to 2, what should I say?" asks the assistant, and has no text.
        Coverage::Remainder(argument) if utterance.act.is_command() && is_separate_question(lattice, argument) => {
            Some((Question, argument))
        }
        Coverage::Remainder(argument) if utterance.act.is_command() => find_keyword_in_argument(lattice, argument),
        Coverage::Remainder(remainder) => search(remainder, &[UNIVERSAL_KEYWORDS, REMAINDER_KEYWORDS]).or_else(|| {
            (!collect_list_hints(lattice, remainder).positions.is_empty()).then_some((Alternative, remainder))
        }),
        Coverage::Blocked(..) if utterance.is_unresolved() => {
            search(full_span, &[UNIVERSAL_KEYWORDS, UNPARSED_KEYWORDS])
        }
        Coverage::Blocked(_, unparsed) => search(full_span, &[UNIVERSAL_KEYWORDS])
            .or_else(|| search(unparsed, &[UNPARSED_KEYWORDS, REMAINDER_KEYWORDS])),
        Coverage::Full if has_unknown && utterance.act.is_selection() => {
            search(full_span, &[UNIVERSAL_KEYWORDS, UNPARSED_KEYWORDS])
        }
        Coverage::Full if has_unknown => search(full_span, &[UNIVERSAL_KEYWORDS]),
        Coverage::Full => None,
    }
}

fn is_separate_question(lattice: &TokenLattice, span: Span) -> bool {
    lattice.tokens().text.has_punctuation_before(span.start)
        && parse_clause(lattice, span.start, false).act.is_question()
}

/// A negation inside a command's `argument` may be part of a new name: "Do Not Disturb".
fn find_keyword_in_argument(lattice: &TokenLattice, argument: Span) -> Option<(ExecutionBlocker, Span)> {
    let tokens = lattice.tokens();
    let is_in_name = |span: &Span| {
        span.end < argument.end
            && tokens.is_content_word(span.end)
            && tokens.find_next_boundary(argument.start) > span.end
    };
    UNIVERSAL_KEYWORDS.iter().find_map(|&(rule, blocker)| {
        Some((
            blocker,
            list_keyword_spans(lattice, rule, argument).find(|span| blocker != Negation || !is_in_name(span))?,
        ))
    })
}

/// A command's free `text` may contain anything, unless it ends by retracting or correcting the command.
fn find_trailing_retraction(lattice: &TokenLattice, text: Span) -> Option<Span> {
    let last_clause_start =
        (text.start + 1..text.end).rfind(|&index| lattice.tokens().text.has_punctuation_before(index));
    let is_retraction = |clause: Utterance| {
        matches!(clause.act, DialogueAct::No | DialogueAct::Retract)
            || clause.act.is_cancellation()
            || (clause.is_correction() && clause.is_resolved_selection())
    };
    if last_clause_start.is_some_and(|start| is_retraction(parse_clause(lattice, start, false))) {
        return Some(text);
    }
    list_keyword_spans(lattice, BuiltinRule::Retraction, text)
        .find(|span| span.end == text.end && span.start > text.start)
}
