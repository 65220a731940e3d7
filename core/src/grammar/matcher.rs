//! Enumerates the matches of a rule over a sequence of tokens, in one pass through the [`Automaton`].

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::{
    Allowance, SemanticTag, Slot, Span, Token,
    automaton::{Automaton, StateId, Terminal, Transition},
    program::{Action, GroupId, Program},
};
use crate::text::{Punctuation, Separator};

/// Templates match only this many leading tokens, so that a set of token indexes fits in an [`IndexSet`].
pub(crate) const MAX_MATCHED_TOKENS: usize = 127;

/// The recursion limit. Each token and each nested lookahead takes one level.
const MAX_RECURSION_DEPTH: usize = 400;
/// The work units for one transition.
const TRANSITION_UNITS: usize = 2;

/// A bit set of token indexes.
pub(crate) type IndexSet = u128;

/// Returns the set that contains `index`, or the empty set if `index` exceeds [`MAX_MATCHED_TOKENS`].
#[inline]
pub(crate) fn to_index_set(index: usize) -> IndexSet {
    if index <= MAX_MATCHED_TOKENS { 1 << index } else { 0 }
}

/// A slot or a tag in a match. A tag's span is empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Capture {
    pub kind: CaptureKind,
    start: u8,
    end: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CaptureKind {
    Slot(Slot),
    Tag(SemanticTag),
}

impl Capture {
    #[inline]
    pub fn span(&self) -> Span {
        Span::new(self.start.into(), self.end.into())
    }
}

pub(super) struct Matcher<'m> {
    pub program: &'m Program,
    pub automaton: &'m mut Automaton,
    /// At most [`MAX_MATCHED_TOKENS`].
    pub tokens: &'m [Token],
    /// Returns the end indexes of a slot that starts at an index.
    pub get_slot_ends: &'m dyn Fn(Slot, usize) -> IndexSet,
    /// When this is exhausted the search stops, and its matches may be incomplete.
    pub allowance: Allowance<'m>,
}

/// A search in progress. `Break` ends it early.
struct Search<'s> {
    captures: SmallVec<Capture, 24>,
    depth: usize,
    on_match: &'s mut dyn FnMut(usize, &[Capture]) -> ControlFlow<()>,
}

#[derive(Clone, Copy)]
struct Cursor {
    index: usize,
    /// Whether the token at `index` may be consumed even if punctuation precedes it.
    is_past_punctuation: bool,
}

impl Matcher<'_> {
    /// Calls `on_match` with the end index and the captures of each match of `group` at `start`. Within a pattern or
    /// a rule, earlier alternatives are reported first.
    pub fn for_each_match(&mut self, group: GroupId, start: usize, on_match: &mut dyn FnMut(usize, &[Capture])) {
        self.automaton.clear_if_full();
        _ = self.search_group(group, Cursor { index: start, is_past_punctuation: true }, 0, &mut |end, captures| {
            on_match(end, captures);
            ControlFlow::Continue(())
        });
    }

    fn search_group(
        &mut self,
        group: GroupId,
        cursor: Cursor,
        depth: usize,
        on_match: &mut dyn FnMut(usize, &[Capture]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(state) = self.automaton.get_start_state(self.program, group, self.allowance) else {
            return ControlFlow::Break(());
        };
        self.visit_state(state, cursor, &mut Search { captures: SmallVec::new(), depth, on_match })
    }

    fn visit_state(&mut self, state: StateId, cursor: Cursor, search: &mut Search) -> ControlFlow<()> {
        let symbol = self.tokens.get(cursor.index).map_or((None, 0), |token| (token.word, token.slot_mask));
        let Some(transitions) = self.automaton.get_transitions(self.program, state, symbol, self.allowance) else {
            return ControlFlow::Break(());
        };
        let is_too_deep = search.depth >= MAX_RECURSION_DEPTH;
        if !self.allowance.try_spend(if is_too_deep { usize::MAX } else { 1 + transitions.len() * TRANSITION_UNITS }) {
            return ControlFlow::Break(());
        }
        let capture_count = search.captures.len();
        search.depth += 1;
        for index in transitions {
            let Some(transition) = self.automaton.get_transition(index) else { break };
            self.follow_transition(transition, cursor, search)?;
            search.captures.truncate(capture_count);
        }
        search.depth -= 1;
        ControlFlow::Continue(())
    }

    #[inline]
    fn follow_transition(
        &mut self,
        transition: Transition,
        mut cursor: Cursor,
        search: &mut Search,
    ) -> ControlFlow<()> {
        for index in transition.actions.0..transition.actions.1 {
            if !self.automaton.get_action(index).is_some_and(|action| self.execute_action(action, &mut cursor, search))
            {
                return ControlFlow::Continue(());
            }
        }
        let after = |index| Cursor { index, is_past_punctuation: false };
        match transition.terminal {
            Terminal::Accept => {
                self.allowance.try_spend(search.captures.len());
                (search.on_match)(cursor.index, &search.captures)
            }
            _ if !cursor.is_past_punctuation && self.is_at_boundary(cursor.index) => ControlFlow::Continue(()),
            Terminal::Word => self.visit_state(transition.target, after(cursor.index + 1), search),
            Terminal::Slot(slot) => {
                let mut ends = (self.get_slot_ends)(slot, cursor.index);
                while let Some(end) = ends.lowest_one() {
                    ends &= ends - 1;
                    search.captures.push(Capture {
                        kind: CaptureKind::Slot(slot),
                        start: cursor.index as u8,
                        end: end as u8,
                    });
                    self.visit_state(transition.target, after(end as usize), search)?;
                    search.captures.pop();
                }
                ControlFlow::Continue(())
            }
        }
    }

    /// Returns false if `action` is an assertion that fails at `cursor`.
    #[inline]
    fn execute_action(&mut self, action: Action, cursor: &mut Cursor, search: &mut Search) -> bool {
        match action {
            Action::Tag(tag) => {
                let index = cursor.index as u8;
                search.captures.push(Capture { kind: CaptureKind::Tag(tag), start: index, end: index });
                true
            }
            Action::Boundary => cursor.index == 0 || self.is_at_boundary(cursor.index),
            Action::Punctuation(mark) => {
                cursor.is_past_punctuation = true;
                self.tokens.get(cursor.index).is_some_and(|token| match mark {
                    b'-' => token.punctuation == Punctuation::Dash || token.separator == Separator::Hyphen,
                    b':' => token.punctuation == Punctuation::Colon,
                    b'.' => token.punctuation == Punctuation::Period,
                    _ => token.punctuation == Punctuation::Comma,
                })
            }
            Action::Lookahead { is_positive, group } => {
                self.search_group(group, *cursor, search.depth, &mut |_, _| ControlFlow::Break(())).is_break()
                    == is_positive
            }
        }
    }

    #[inline]
    fn is_at_boundary(&self, index: usize) -> bool {
        self.tokens.get(index).is_none_or(|token| token.punctuation != Punctuation::None)
    }
}

#[cfg(test)]
mod tests;
