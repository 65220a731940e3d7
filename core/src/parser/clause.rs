//! Parses one clause, and ranks the patterns that cover it.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{
    Coverage, Utterance,
    ambiguity::{LabelPriority, get_label_priority, resolve_ambiguity},
    captures::{build_utterance, has_tag},
};
use crate::{
    blocker::ExecutionBlocker,
    context::Item,
    entities::{LabelMatch, TokenLattice},
    grammar::{Capture, CaptureKind, DialogueAct, EntryPoint, SemanticTag, Slot, Span},
    text::Punctuation,
};

/// One match of a sentence pattern.
pub(super) struct Parse {
    pub score: ParseScore,
    pub act: DialogueAct,
    pub captures: SmallVec<Capture, 12>,
}

/// The fields are compared in order, and the greater score wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ParseScore {
    /// Whether it has no open slot, other than after a mention.
    pub is_closed: bool,
    pub end: usize,
    /// The tokens in open slots or in the remainder.
    open_token_count: Reverse<usize>,
    /// Whole labels and prompt terms are stronger evidence than grammar. The active list's labels are the strongest.
    pub evidence: usize,
    /// Grammar is stronger evidence than part of a label: "good morning".
    partial_label_penalty: Reverse<usize>,
    /// A word is part of a pattern rather than a filler where possible: "do that again".
    filler_count: Reverse<usize>,
    pattern_index: Reverse<u16>,
}

/// The best parses of one search.
#[derive(Default)]
struct Parses {
    best: Option<Parse>,
    /// The best parse that uses no label, without and with `{unknown}` slots.
    best_without_labels: [Option<Parse>; 2],
    /// For each closed command with an argument: the end of the clause, and the end of the command's object.
    object_ends: SmallVec<(usize, usize), 4>,
}

/// Parses the clause at token `start`. With `follows_selection`, it may also be a detail or a further request.
pub(super) fn parse_clause<'m>(lattice: &'m TokenLattice<'m>, start: usize, follows_selection: bool) -> Utterance<'m> {
    let mut parses = collect_parses(lattice, EntryPoint::CLAUSE, start);
    if follows_selection && !parses.best.as_ref().is_some_and(|best| best.score.is_closed) {
        let follow_up = collect_parses(lattice, EntryPoint::FOLLOW_UP_CLAUSE, start);
        if follow_up.best.is_some() {
            parses = follow_up;
        }
    }
    let tokens = lattice.tokens();
    let Some(best) = &parses.best else {
        return apply_question_mark(
            lattice,
            Utterance::new_unparsed(Span::new(start, tokens.find_next_boundary(start))),
        );
    };
    let rival = parses.best_without_labels.get(usize::from(!best.score.is_closed)).and_then(Option::as_ref);
    let rival = rival.filter(|rival| rival.score.end == best.score.end && rival.score != best.score);
    let (parse, is_ambiguous) = rival.map_or((best, false), |rival| resolve_ambiguity(lattice, start, best, rival));
    let end = parse.score.end;
    let mut clause = build_utterance(lattice, Span::new(start, end), parse.score.pattern_index.0, &parse.captures);

    let object_end = clause.included_mentions.last().map(|object| object.span.end);
    let has_other_object = |object_end| parses.object_ends.iter().any(|other| other.0 == end && other.1 != object_end);
    if is_ambiguous || (clause.act.is_command() && object_end.is_some_and(has_other_object)) {
        clause.coverage = Coverage::Blocked(ExecutionBlocker::TwoReadings, clause.span);
    }
    let is_question_label = |found: &LabelMatch| {
        let is_question = |item: Item| {
            item.label().trim_end().ends_with(['?', '？'])
                || rival.is_some_and(|rival| rival.act == DialogueAct::Question)
        };
        found.span.end == end
            && object_end == Some(end)
            && found.quality.is_whole_label()
            && found.item().is_some_and(is_question)
    };
    let is_request = tokens.text.get_punctuation_before(end) == Punctuation::QuestionMark
        && (has_tag(&parse.captures, SemanticTag::Requests) || lattice.matches.iter().any(is_question_label));
    if is_request { clause } else { apply_question_mark(lattice, clause) }
}

/// Turns a clause that ends in a question mark into a question.
fn apply_question_mark<'m>(lattice: &TokenLattice, clause: Utterance<'m>) -> Utterance<'m> {
    let has_question_mark = lattice.tokens().text.get_punctuation_before(clause.span.end) == Punctuation::QuestionMark;
    let keeps_act = clause.act.is_question()
        || matches!(clause.act, DialogueAct::Return | DialogueAct::Repeat)
        || (clause.act == DialogueAct::Chatter && clause.flags.is_empty());
    if has_question_mark && !keeps_act { Utterance::new(DialogueAct::Question, clause.span) } else { clause }
}

fn collect_parses(lattice: &TokenLattice, entry: EntryPoint, start: usize) -> Parses {
    let (language, mut parses) = (lattice.tokens().language, Parses::default());
    lattice.for_each_match(entry, start, &mut |end, captures| {
        let score = score_parse(lattice, end, captures);
        let Some(pattern) = language.get_pattern(score.pattern_index.0).filter(|_| end > start) else { return };
        let keep_if_better = |kept: &mut Option<Parse>| {
            if kept.as_ref().is_none_or(|kept| score > kept.score) {
                *kept = Some(Parse { score, act: pattern.act, captures: SmallVec::from(captures) });
            }
        };
        let has_unknown = || captures.iter().any(|capture| capture.kind == CaptureKind::Slot(Slot::Unknown));
        if entry == EntryPoint::FOLLOW_UP_CLAUSE && has_unknown() {
            return;
        }
        keep_if_better(&mut parses.best);
        if lattice.has_request_terms && score.evidence == 0 && score.partial_label_penalty.0 == 0 {
            parses.best_without_labels.iter_mut().skip(usize::from(has_unknown())).for_each(keep_if_better);
        }
        if pattern.act.is_command()
            && score.is_closed
            && score.partial_label_penalty.0 == 0
            && has_argument(lattice, captures, score)
        {
            let from_object = captures.iter().skip_while(|capture| capture.kind != CaptureKind::Tag(SemanticTag::Item));
            let object_end = from_object.filter(|capture| capture.kind == CaptureKind::Tag(SemanticTag::End)).last();
            parses.object_ends.extend(object_end.map(|object_end| (end, object_end.span().end)));
        }
    });
    parses
}

/// Whether the parse leaves tokens to a command that accepts text, which makes it a rival of a parse that does not.
fn has_argument(lattice: &TokenLattice, captures: &[Capture], score: ParseScore) -> bool {
    let is_verb = |capture: &&Capture| {
        matches!(
            capture.kind,
            CaptureKind::Slot(Slot::Command) | CaptureKind::Tag(SemanticTag::Changes | SemanticTag::Needs)
        )
    };
    let verb_start = captures.iter().find(is_verb).map_or(0, |verb| verb.span().start);
    score.open_token_count.0 > 0
        && lattice
            .commands
            .list_matches(lattice.tokens(), verb_start)
            .last()
            .is_none_or(|(phrase, _)| phrase.accepts_text)
}

fn score_parse(lattice: &TokenLattice, end: usize, captures: &[Capture]) -> ParseScore {
    let (mut is_closed, mut has_mention, mut pattern_index) = (true, false, 0);
    let (mut open_count, mut evidence, mut penalty, mut filler_count) = (0, 0, 0, 0);
    for capture in captures {
        let span = capture.span();
        match capture.kind {
            CaptureKind::Tag(SemanticTag::Pattern(index)) => pattern_index = index,
            CaptureKind::Tag(SemanticTag::Item) => has_mention = true,
            CaptureKind::Tag(SemanticTag::Casual | SemanticTag::Unsure) => filler_count += 1,
            CaptureKind::Tag(SemanticTag::Rest) => open_count += end - span.start,
            CaptureKind::Slot(Slot::Words) => (is_closed, open_count) = (false, open_count + span.len()),
            CaptureKind::Slot(Slot::Unknown) => (is_closed, open_count) = (false, open_count + span.len() + 1),
            CaptureKind::Slot(Slot::Rest) => {
                (is_closed, open_count) = (is_closed && has_mention, open_count + span.len())
            }
            CaptureKind::Slot(Slot::Text) => open_count += span.len(),
            CaptureKind::Slot(Slot::Word) => penalty += 1,
            CaptureKind::Slot(Slot::Verb | Slot::Object) => evidence += 2,
            CaptureKind::Slot(Slot::Label) if span.end < end && is_verb_before_label(lattice, span) => penalty += 1,
            CaptureKind::Slot(Slot::Label | Slot::Name | Slot::Time | Slot::Widget) if lattice.is_whole_label(span) => {
                evidence +=
                    span.len() * if get_label_priority(lattice, span) == LabelPriority::ActiveChat { 3 } else { 2 };
            }
            // The constant makes one run of a label's words better than two.
            CaptureKind::Slot(Slot::Label | Slot::Name | Slot::Time | Slot::Widget) => penalty += span.len() + 2,
            _ => {}
        }
    }
    ParseScore {
        is_closed,
        end,
        open_token_count: Reverse(open_count),
        evidence,
        partial_label_penalty: Reverse(penalty),
        filler_count: Reverse(filler_count),
        pattern_index: Reverse(pattern_index),
    }
}

/// "Open Navigator" starts with a verb, even when an item is labelled Open.
fn is_verb_before_label(lattice: &TokenLattice, span: Span) -> bool {
    let tokens = lattice.tokens();
    span.len() == 1
        && !tokens.is_content_word(span.start)
        && tokens.find_next_boundary(span.start) > span.end
        && lattice.get_slot_ends(Slot::Label, span.end) != 0
}
