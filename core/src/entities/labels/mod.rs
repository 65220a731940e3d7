//! Compares the message with labels. Each strategy has a file, and all report a [`MatchQuality`].

mod exact;
mod fuzzy;
mod index;
mod partial;
mod prefilter;
mod titles;

pub(super) use exact::{for_each_exact_match, match_token};
pub(crate) use fuzzy::{FuzzyMatch, FuzzyMatcher};
pub(super) use index::estimate_decomposition_cost;
pub(crate) use index::{Label, LabelIndex};
pub(super) use partial::for_each_partial_match;
pub(super) use prefilter::Prefilter;

/// A prefix shorter than this starts too many words to identify one.
const MIN_PREFIX_CHARS: usize = 3;

/// How well some tokens match an item, from the worst to the best. Qualities below `Partial` never execute.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MatchQuality {
    /// No similarity, or no more than is common by chance.
    #[default]
    Incidental,
    /// Too similar to be chance.
    Similar,
    /// A mention is the label, apart from typos and omitted words.
    Misspelled,
    /// The whole message is the label, apart from typos and omitted words.
    MisspelledMessage,
    /// An approximate value, or a word that only incidentally distinguishes the item.
    Approximate,
    /// Some of the words of the label and the sublabel, or a value.
    Partial,
    Sublabel,
    /// The whole label without its emoji or list marker, or an alias.
    Undecorated,
    /// The whole label, ignoring case, accents, punctuation, spacing and the spelling of numbers.
    Exact,
}

impl MatchQuality {
    pub fn is_whole_label(self) -> bool {
        self >= Self::Undecorated
    }
}
