//! Normalizes each label at most once per turn, on demand and within the work budget.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use rustc_hash::FxHashMap;

use crate::{
    entities::ValueSet,
    grammar::{Allowance, BuiltinRule, Language, Token, TokenSequence, TypoCorrection, WorkBudget, create_tokens},
    text::{MAX_CHARS, NormalizedText, truncate_label},
};

/// The work units for allocating and caching one label.
const LABEL_UNITS: usize = 40;
/// The work units for looking up one word in the vocabulary.
const TOKEN_UNITS: usize = 4;
/// The work units for decomposing one byte of non-ASCII text, which may expand to six characters.
const DECOMPOSITION_UNITS: usize = 8;

#[derive(Debug)]
pub(crate) struct LabelIndex<'l> {
    pub language: &'l Language,
    pub budget: WorkBudget,
    /// By the address and length of the label, which the request keeps alive for the whole turn.
    entries: RefCell<FxHashMap<(usize, usize), Rc<LabelEntry>>>,
}

#[derive(Debug)]
struct LabelEntry {
    text: NormalizedText,
    tokens: OnceCell<Vec<Token>>,
    values: OnceCell<ValueSet>,
}

/// A normalized label. Its tokens and values are computed on first use, since most comparisons need neither.
pub(crate) struct Label<'l> {
    pub source: &'l str,
    language: &'l Language,
    allowance: Allowance<'l>,
    entry: Rc<LabelEntry>,
}

impl<'l> LabelIndex<'l> {
    pub fn new(language: &'l Language) -> Self {
        Self { language, budget: WorkBudget::default(), entries: RefCell::default() }
    }

    /// Returns the normalized label, or `None` when the budget is exhausted. `source` must be part of the request.
    pub fn get_label<'a>(&'a self, source: &'a str) -> Option<Label<'a>> {
        let allowance = self.budget.label_allowance();
        allowance.try_spend(2).then(|| self.load_label(source, allowance))
    }

    /// As [`Self::get_label`] for the start of `source`, even when label matching has exhausted its allowance.
    pub fn get_label_prefix<'a>(&'a self, source: &'a str) -> Label<'a> {
        self.load_label(truncate_label(source), self.budget.message_allowance())
    }

    fn load_label<'a>(&'a self, source: &'a str, allowance: Allowance<'a>) -> Label<'a> {
        let mut entries = self.entries.borrow_mut();
        let entry = entries.entry((source.as_ptr().addr(), source.len())).or_insert_with(|| {
            // Non-ASCII text takes several times as long to fold.
            let byte_count = source.len().min(4 * MAX_CHARS);
            allowance.try_spend(LABEL_UNITS + if source.is_ascii() { byte_count / 2 } else { byte_count * 2 });
            Rc::new(LabelEntry { text: NormalizedText::new(source), tokens: OnceCell::new(), values: OnceCell::new() })
        });
        Label { source, language: self.language, allowance, entry: entry.clone() }
    }

    /// Spends `units` on label matching. Returns false when the caller must skip that work.
    #[inline]
    pub fn try_spend(&self, units: usize) -> bool {
        self.budget.label_allowance().try_spend(units)
    }

    /// Whether some comparison was skipped, so that no match is known to be unique.
    pub fn is_exhausted(&self) -> bool {
        self.budget.label_allowance().is_exhausted()
    }
}

/// Returns the work units that `normalize_case_and_spacing` takes for the non-ASCII characters of `source`.
pub(crate) fn estimate_decomposition_cost(source: &str) -> usize {
    DECOMPOSITION_UNITS * source.bytes().filter(|byte| !byte.is_ascii()).count()
}

impl Label<'_> {
    #[inline]
    pub fn text(&self) -> &NormalizedText {
        &self.entry.text
    }

    pub fn tokens(&self) -> TokenSequence<'_> {
        let (language, allowance, text) = (self.language, self.allowance, self.text());
        let tokens = self.entry.tokens.get_or_init(|| {
            allowance.try_spend(text.words().len() * TOKEN_UNITS + estimate_decomposition_cost(self.source));
            create_tokens(language, allowance, text, self.source, TypoCorrection::Off)
        });
        TokenSequence { language, allowance, text, tokens }
    }

    pub fn values(&self) -> &ValueSet {
        self.entry.values.get_or_init(|| ValueSet::parse_label(&self.tokens()))
    }

    /// Whether it starts or ends with an action verb: "Approve", "Projekt löschen".
    pub fn is_action(&self) -> bool {
        let tokens = self.tokens();
        tokens.is_in_class(0, BuiltinRule::LeadingActionVerb)
            || tokens.is_in_class(tokens.len().saturating_sub(1), BuiltinRule::TrailingActionVerb)
    }
}
