//! Builds an utterance from the captures of a sentence pattern.

use super::{
    Connector, Coverage, DiscourseFlags, ListSide, Mention, NameForm, Position, PositionForm, PositionReference,
    Reference, ScopeCue, Utterance, Verb, VerbKind,
};
use crate::{
    blocker::ExecutionBlocker,
    entities::{MatchTarget, TokenLattice, ValueSet},
    grammar::{Capture, CaptureKind, DialogueAct, SemanticTag, Slot, Span},
};

/// Builds the utterance of a match over `span` of the pattern at `pattern_index`.
pub(super) fn build_utterance<'m>(
    lattice: &'m TokenLattice<'m>,
    span: Span,
    pattern_index: u16,
    captures: &[Capture],
) -> Utterance<'m> {
    let tokens = lattice.tokens();
    let Some(pattern) = tokens.language.get_pattern(pattern_index) else { return Utterance::new_unparsed(span) };
    let mut utterance = Utterance { pattern: Some(&pattern.name), ..Utterance::new(pattern.act, span) };
    let (mut connector, mut is_excluding, mut remaining) = (Connector::Comma, false, captures);
    while let Some((capture, following)) = remaining.split_first() {
        let capture_span = capture.span();
        // The captures up to the next `@end`, and the span from this capture to that tag.
        let get_enclosed = || {
            let inner =
                following.split(|next| next.kind == CaptureKind::Tag(SemanticTag::End)).next().unwrap_or_default();
            (inner, Span::new(capture_span.start, following.get(inner.len()).map_or(span.end, |end| end.span().end)))
        };
        remaining = following;
        match capture.kind {
            CaptureKind::Tag(SemanticTag::Item) => {
                let (inner, span) = get_enclosed();
                let mentions =
                    if is_excluding { &mut utterance.excluded_mentions } else { &mut utterance.included_mentions };
                mentions.push(Mention { reference: build_reference(lattice, span, inner), connector, span });
                (connector, remaining) = (Connector::Comma, following.get(inner.len()..).unwrap_or_default());
            }
            CaptureKind::Tag(SemanticTag::And) => connector = Connector::And,
            CaptureKind::Tag(SemanticTag::Or) => connector = Connector::Or,
            CaptureKind::Tag(SemanticTag::Through) => connector = Connector::Through,
            CaptureKind::Tag(SemanticTag::Not) => is_excluding = true,
            CaptureKind::Tag(SemanticTag::Asks) => utterance.act = DialogueAct::Question,
            CaptureKind::Tag(SemanticTag::Rest) => {
                utterance.coverage = Coverage::Remainder(Span::new(capture_span.start, span.end))
            }
            CaptureKind::Slot(Slot::Rest) if utterance.included_mentions.is_empty() && utterance.act.is_selection() => {
                utterance.coverage = Coverage::Blocked(ExecutionBlocker::UnparsedWords, capture_span);
            }
            CaptureKind::Slot(Slot::Rest) if utterance.act.is_command() => {
                utterance.coverage = Coverage::Remainder(capture_span)
            }
            CaptureKind::Slot(Slot::Text) => {
                utterance.span.end = tokens.len();
                utterance.coverage = Coverage::Verbatim(Span::new(capture_span.start, tokens.len()));
            }
            CaptureKind::Slot(Slot::Command) => {
                let phrase =
                    lattice.commands.list_matches(tokens, capture_span.start).find(|(_, end)| *end == capture_span.end);
                utterance.verb =
                    phrase.map(|(phrase, _)| Verb { kind: VerbKind::Declared(phrase), span: capture_span });
            }
            CaptureKind::Tag(tag) if let Some(kind) = to_verb_kind(tag) => {
                utterance.verb = Some(Verb { kind, span: get_enclosed().1 })
            }
            CaptureKind::Tag(tag) if let Some(flag) = to_discourse_flag(tag) => utterance.flags |= flag,
            _ => utterance.scope_cue = build_scope_cue(lattice, capture).or(utterance.scope_cue),
        }
    }
    utterance
}

pub(super) fn build_scope_cue<'m>(lattice: &'m TokenLattice<'m>, capture: &Capture) -> Option<ScopeCue<'m>> {
    Some(match capture.kind {
        CaptureKind::Tag(SemanticTag::Chat) => ScopeCue::Chat,
        CaptureKind::Tag(SemanticTag::Here) => ScopeCue::CurrentWidget,
        CaptureKind::Tag(SemanticTag::Dashboard) => ScopeCue::AllWidgets,
        CaptureKind::Tag(SemanticTag::Workspace) => ScopeCue::Workspace,
        CaptureKind::Slot(Slot::Widget) => ScopeCue::Widget(lattice.get_name(capture.span())),
        _ => return None,
    })
}

pub(super) fn has_tag(captures: &[Capture], tag: SemanticTag) -> bool {
    captures.iter().any(|capture| capture.kind == CaptureKind::Tag(tag))
}

/// Returns the span of the first capture of any of `slots`.
pub(super) fn find_slot(captures: &[Capture], slots: &[Slot]) -> Option<Span> {
    captures
        .iter()
        .find(|capture| matches!(capture.kind, CaptureKind::Slot(slot) if slots.contains(&slot)))
        .map(Capture::span)
}

/// Builds the reference of the mention at `span` from the captures inside it.
pub(super) fn build_reference<'m>(lattice: &'m TokenLattice<'m>, span: Span, captures: &[Capture]) -> Reference<'m> {
    let (tokens, has) = (lattice.tokens(), |tag| has_tag(captures, tag));
    // "The 7:00 showing" may have any noun, but the last word of "the 9am Friday" or "the evening United" is a constraint.
    let is_constraint = |word: Span| {
        let matches = lattice.get_name(word).matches;
        let is_label_word =
            !matches.is_empty() && !matches.iter().any(|found| matches!(found.target, MatchTarget::ListNoun(_)));
        is_label_word || !ValueSet::parse_span(&tokens, word).is_empty()
    };
    if find_slot(captures, &[Slot::Time]).is_some() && find_slot(captures, &[Slot::Word]).is_some_and(is_constraint) {
        return Reference::Unknown(lattice.get_name(span));
    }
    if let Some(name) = find_slot(captures, &[Slot::Label, Slot::Name, Slot::Time]) {
        let forms = [(SemanticTag::Described, NameForm::Description), (SemanticTag::Own, NameForm::Indefinite)];
        return Reference::Name(lattice.get_name(name), map_first_tag(captures, &forms).unwrap_or(NameForm::Definite));
    }
    if let Some(letter) =
        find_slot(captures, &[Slot::Letter]).and_then(|letter| tokens.text.get_single_letter(letter.start))
    {
        return Reference::Letter(letter);
    }
    let number = tokens.evaluate_number(captures) as usize;
    match has(SemanticTag::Count) {
        _ if has(SemanticTag::It) => Reference::Pronoun,
        _ if has(SemanticTag::Again) => Reference::Again,
        is_count if has(SemanticTag::All) => Reference::All(is_count.then_some(number)),
        true if has(SemanticTag::FromEnd) => Reference::LastFew(number),
        true => Reference::FirstFew(number),
        false => build_position(lattice, span, number, captures).map_or_else(
            || Reference::Unknown(lattice.get_name(find_slot(captures, &[Slot::Words, Slot::Unknown]).unwrap_or(span))),
            Reference::Position,
        ),
    }
}

fn build_position<'m>(
    lattice: &'m TokenLattice<'m>,
    span: Span,
    number: usize,
    captures: &[Capture],
) -> Option<PositionReference<'m>> {
    use SemanticTag::{Add, Adverb, ChatSide, Former, Framed, FromEnd, Latter, Middle, Next, Previous, WidgetSide};
    let is_position = |capture: &&Capture| {
        matches!(
            capture.kind,
            CaptureKind::Slot(Slot::Number | Slot::Ordinal)
                | CaptureKind::Tag(Add(_) | Middle | Next | Previous | Former | Latter)
        )
    };
    let Span { start, end } = captures.iter().find(is_position)?.span();
    // A tag's empty span follows the word that it annotates.
    let (word, tokens) = (Span::new(start.min(end.saturating_sub(1)), end), lattice.tokens());
    let positions = [
        (Middle, Position::Middle),
        (Next, Position::Next),
        (Previous, Position::Previous),
        (Former, Position::Former),
        (Latter, Position::Latter),
        (FromEnd, Position::FromEnd(number)),
    ];
    Some(PositionReference {
        position: map_first_tag(captures, &positions).unwrap_or(Position::Nth(number)),
        form: map_first_tag(captures, &[(Framed, PositionForm::WithNoun), (Adverb, PositionForm::Adverbial)])
            .unwrap_or(PositionForm::Bare),
        word: lattice.get_name(word),
        is_ordinal: tokens.get_number(word.start).is_none_or(|(number, _)| number.is_ordinal),
        is_misspelled: tokens.has_corrected_typo(word),
        is_single_word: word == span,
        noun: find_slot(captures, &[Slot::Noun]).map(|noun| lattice.get_name(noun)),
        side: map_first_tag(captures, &[(ChatSide, ListSide::Chat), (WidgetSide, ListSide::Widget)]),
    })
}

/// Returns the value of the first entry of `table` whose tag is among `captures`.
fn map_first_tag<T: Copy>(captures: &[Capture], table: &[(SemanticTag, T)]) -> Option<T> {
    table.iter().find(|(tag, _)| has_tag(captures, *tag)).map(|(_, value)| *value)
}

fn to_verb_kind<'m>(tag: SemanticTag) -> Option<VerbKind<'m>> {
    Some(match tag {
        SemanticTag::Opens => VerbKind::Open,
        SemanticTag::Changes => VerbKind::Change,
        SemanticTag::Needs => VerbKind::ChangeWithArgument,
        SemanticTag::Removes => VerbKind::Remove,
        SemanticTag::Undoes => VerbKind::Undo,
        SemanticTag::Creates => VerbKind::Create,
        SemanticTag::Lists => VerbKind::List,
        SemanticTag::Navigates => VerbKind::Navigate,
        _ => return None,
    })
}

fn to_discourse_flag(tag: SemanticTag) -> Option<DiscourseFlags> {
    Some(match tag {
        SemanticTag::Agrees => DiscourseFlags::AGREEMENT,
        SemanticTag::Casual => DiscourseFlags::CASUAL,
        SemanticTag::Unsure => DiscourseFlags::HEDGE,
        SemanticTag::Continues => DiscourseFlags::CONTINUATION,
        SemanticTag::Corrects => DiscourseFlags::CORRECTION,
        SemanticTag::Always => DiscourseFlags::PERMANENCE,
        SemanticTag::Contrasts => DiscourseFlags::CONTRAST,
        _ => return None,
    })
}
