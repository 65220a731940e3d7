//! Keyword search among tokens that no sentence pattern covers.

use super::{
    Position, Reference, ScopeCue,
    captures::{build_reference, build_scope_cue},
};
use crate::{
    entities::TokenLattice,
    grammar::{BuiltinRule, Capture, MAX_MATCHED_TOKENS, Slot, Span},
};

/// What an unparsed message says about a list.
#[derive(Debug, Default)]
pub(crate) struct ListHints<'m> {
    /// Whether it has "the … one", "option" or a similar phrase, so that it refers to a list even if no item matches.
    pub refers_to_list: bool,
    pub positions: Vec<Position>,
    pub scope_cue: Option<ScopeCue<'m>>,
    pub scope_cue_span: Option<Span>,
}

/// Returns the longest match of `rule` at each token of `span` that is outside every label.
pub(super) fn list_keyword_spans(lattice: &TokenLattice, rule: BuiltinRule, span: Span) -> impl Iterator<Item = Span> {
    let tokens = lattice.tokens();
    span.range().filter_map(move |index| {
        let token = tokens.tokens.get(index)?;
        let may_be_keyword = tokens.language.can_start_match(rule.into(), token)
            && (token.word.is_some() || tokens.can_start_slot(index, Slot::Verb));
        let end = may_be_keyword.then(|| tokens.find_longest_match(rule, index))??;
        (!lattice.is_inside_label(index)).then_some(Span::new(index, end))
    })
}

pub(super) fn collect_list_hints<'m>(lattice: &'m TokenLattice<'m>, span: Span) -> ListHints<'m> {
    let find_longest = |rule: BuiltinRule, start: usize| {
        let mut longest: Option<(Span, Vec<Capture>)> = None;
        lattice.for_each_match(rule, start, &mut |end, captures| {
            if longest.as_ref().is_none_or(|(other, _)| end > other.end) {
                longest = Some((Span::new(start, end), captures.to_vec()));
            }
        });
        longest.filter(|_| !lattice.is_inside_label(start))
    };
    let (mut hints, mut index) = (ListHints::default(), span.start);
    while index < span.end.min(MAX_MATCHED_TOKENS) {
        let mut end = index + 1;
        if let Some((cue_span, captures)) = find_longest(BuiltinRule::ScopeCue, index) {
            hints.scope_cue = captures.iter().find_map(|capture| build_scope_cue(lattice, capture)).or(hints.scope_cue);
            (hints.scope_cue_span, end) = (Some(cue_span), end.max(cue_span.end));
        } else if let Some((reference_span, captures)) = find_longest(BuiltinRule::ListReference, index) {
            if let Reference::Position(reference) = build_reference(lattice, reference_span, &captures)
                && !hints.positions.contains(&reference.position)
            {
                hints.positions.push(reference.position);
            }
            (hints.refers_to_list, end) = (true, end.max(reference_span.end));
        }
        index = end;
    }
    hints
}
