//! Parses a whole message, and answers the later stages' queries about its tokens.

use smallvec::SmallVec;

use super::{
    DiscourseFlags, ListHints, Mention, Question, Utterance,
    clause::parse_clause,
    combination::combine_clauses,
    coverage::validate_coverage,
    unparsed_tokens::{collect_list_hints, list_keyword_spans},
};
use crate::{
    entities::{FuzzyMatcher, TokenLattice},
    grammar::{BuiltinRule, DialogueAct, MAX_MATCHED_TOKENS, Span},
    text::Punctuation,
};

/// Further clauses are not parsed, because such a message is prose.
const MAX_CLAUSES: usize = 12;

#[derive(Debug)]
pub(crate) struct ParsedMessage<'m> {
    /// The combination of all clauses.
    pub utterance: Utterance<'m>,
    pub clauses: SmallVec<(DialogueAct, Span), 4>,
    pub lattice: &'m TokenLattice<'m>,
    /// What the chat's list asks.
    pub question: Question<'m>,
}

impl<'m> ParsedMessage<'m> {
    pub fn new(lattice: &'m TokenLattice<'m>) -> Self {
        let (tokens, mut clauses) = (lattice.tokens(), SmallVec::new());
        let mut utterance = Utterance::new(DialogueAct::Chatter, Span::new(0, 0));
        while utterance.span.end < tokens.len() {
            let start = utterance.span.end;
            let is_after_yes = utterance.act == DialogueAct::Yes && tokens.is_in_class(start, BuiltinRule::Ampersand);
            let mut clause = match clauses.len() < MAX_CLAUSES && start < MAX_MATCHED_TOKENS {
                true => parse_clause(lattice, start, utterance.is_resolved_selection() || is_after_yes),
                false => Utterance::new_unparsed(Span::new(start, tokens.len())),
            };
            if tokens.text.get_punctuation_before(clause.span.end) == Punctuation::Ellipsis {
                clause.flags |= DiscourseFlags::CASUAL;
            }
            let is_unparsed = clause.act == DialogueAct::Bare && clause.is_unresolved();
            clauses.push((if is_unparsed { DialogueAct::Unparsed } else { clause.act }, clause.span));
            utterance = combine_clauses(lattice, utterance, clause);
        }
        Self { utterance: validate_coverage(lattice, utterance), clauses, lattice, question: Question::new(lattice) }
    }

    pub fn collect_list_hints(&self) -> ListHints<'m> {
        collect_list_hints(self.lattice, self.lattice.tokens().full_span())
    }

    /// Whether `rule` matches anywhere in `span`, outside every label.
    pub fn has_keyword(&self, rule: BuiltinRule, span: Span) -> bool {
        list_keyword_spans(self.lattice, rule, span).next().is_some()
    }

    pub fn has_negation(&self) -> bool {
        self.has_keyword(BuiltinRule::Negation, self.lattice.tokens().full_span())
    }

    /// Whether `mention` is "them", which cannot be one item.
    pub fn is_plural_pronoun(&self, mention: &Mention) -> bool {
        mention.is_pronoun() && self.lattice.tokens().is_in_class(mention.span.start, BuiltinRule::PluralPronoun)
    }

    /// Whether the message names an item, and only outside the clause that contains `span`.
    pub fn names_item_in_other_clause(&self, span: Span) -> bool {
        let tokens = self.lattice.tokens();
        let start = (0..=span.start).rfind(|&index| tokens.text.has_punctuation_before(index)).unwrap_or(0);
        let clause = Span::new(start, tokens.find_next_boundary(span.start));
        let mut matches = self.lattice.list_significant_matches().peekable();
        (self.utterance.act != DialogueAct::Bare
            && self.utterance.included_mentions.iter().any(|mention| !clause.encloses(mention.span)))
            || (matches.peek().is_some() && matches.all(|found| !clause.encloses(found.span)))
    }

    /// Whether an unparsed message has more than a misspelled label: "keep garden" does, and "gardn" does not.
    pub fn has_words_besides_label(&self) -> bool {
        let (tokens, matches) = (self.lattice.tokens(), &self.lattice.matches);
        let is_unmatched_verb = |index| {
            tokens.is_in_class(index, BuiltinRule::LeadingActionVerb)
                && !matches.iter().any(|found| found.span.contains(index))
        };
        self.lattice.list_significant_matches().next().is_some() || (0..tokens.len()).any(is_unmatched_verb)
    }

    /// Creates a matcher for `mentions`. Unless the message excludes something, its other words count too.
    pub fn create_fuzzy_matcher(&self, mentions: &[Mention]) -> FuzzyMatcher<'m> {
        let names = mentions.iter().filter_map(|mention| Some(mention.as_name()?.span)).collect();
        match self.utterance.has_exclusions() {
            true => FuzzyMatcher::new(
                &self.lattice.message,
                &mentions.iter().map(|mention| mention.span).collect::<Vec<_>>(),
                names,
            ),
            false => FuzzyMatcher::new(&self.lattice.message, &[self.lattice.tokens().full_span()], names),
        }
    }
}
