//! The ways in which a message refers to items.

use crate::{context::Item, entities::Name, grammar::Span};

/// A span that refers to items.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mention<'m> {
    pub reference: Reference<'m>,
    /// What connects it to the previous mention.
    pub connector: Connector,
    /// Includes its article and its noun.
    pub span: Span,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Connector {
    Comma,
    And,
    Or,
    /// The mention ends a range.
    Through,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Reference<'m> {
    Position(PositionReference<'m>),
    Letter(char),
    /// Words that match something in the request.
    Name(Name<'m>, NameForm),
    /// Words that match nothing in the request. They may be a typo, or a configured name of a panel.
    Unknown(Name<'m>),
    /// "It", "that one".
    Pronoun,
    /// "Do that again".
    Again,
    /// "All", or "both" with its count.
    All(Option<usize>),
    FirstFew(usize),
    LastFew(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NameForm {
    Definite,
    /// "My garden" and "a trip" may refer to something outside every list.
    Indefinite,
    /// "The one from Sam".
    Description,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct PositionReference<'m> {
    pub position: Position,
    pub form: PositionForm,
    /// The word for the position, which may also occur in a label.
    pub word: Name<'m>,
    /// "Second" rather than "2".
    pub is_ordinal: bool,
    pub is_misspelled: bool,
    /// Whether it has neither an article nor a noun.
    pub is_single_word: bool,
    /// The noun, if it describes a list's items: "the second email".
    pub noun: Option<Name<'m>>,
    /// The list that its noun means in answer to a question about which list is meant.
    pub side: Option<ListSide>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PositionForm {
    /// "First" or "one" without an article, which may also be an adverb or a pronoun.
    Adverbial,
    /// "2", "the second".
    Bare,
    /// "Option 2", "the second one".
    WithNoun,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListSide {
    Chat,
    Widget,
}

/// Counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Position {
    Nth(usize),
    FromEnd(usize),
    Middle,
    Next,
    Previous,
    Former,
    Latter,
}

impl<'m> Mention<'m> {
    pub fn as_position(&self) -> Option<&PositionReference<'m>> {
        if let Reference::Position(position) = &self.reference { Some(position) } else { None }
    }

    /// The name, whether or not it matches anything.
    pub fn as_name(&self) -> Option<Name<'m>> {
        if let Reference::Name(name, _) | Reference::Unknown(name) = self.reference { Some(name) } else { None }
    }

    pub fn is_matched_name(&self) -> bool {
        matches!(self.reference, Reference::Name(..))
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.reference, Reference::Unknown(_))
    }

    pub fn is_pronoun(&self) -> bool {
        matches!(self.reference, Reference::Pronoun)
    }

    pub fn is_all(&self) -> bool {
        matches!(self.reference, Reference::All(_))
    }

    /// Whether it is "all", "the first three" or "the last two".
    pub fn is_quantified(&self) -> bool {
        matches!(self.reference, Reference::All(_) | Reference::FirstFew(_) | Reference::LastFew(_))
    }

    /// Whether it is a cardinal alone, which may be a quantity: "2 for tomorrow".
    pub fn is_bare_cardinal(&self) -> bool {
        self.span.len() == 1
            && self
                .as_position()
                .is_some_and(|position| position.form != PositionForm::WithNoun && !position.is_ordinal)
    }

    /// Whether it is "first", "last" or "one" without an article.
    pub(super) fn may_be_adverb(&self) -> bool {
        self.as_position().is_some_and(|position| {
            position.form == PositionForm::Adverbial && (position.is_ordinal || !position.word.has_digits())
        })
    }
}

impl Position {
    /// Returns the index in a list of `length` items. A relative position has none.
    pub fn to_index(self, length: usize) -> Option<usize> {
        let index = match self {
            Self::Nth(number) => number.checked_sub(1),
            Self::FromEnd(number) => length.checked_sub(number),
            Self::Middle => (length % 2 == 1).then_some(length / 2),
            Self::Former => (length == 2).then_some(0),
            Self::Latter => (length == 2).then_some(1),
            Self::Next | Self::Previous => None,
        };
        index.filter(|&index| index < length)
    }

    pub fn is_position_of(self, item: Item) -> bool {
        item.location().is_some_and(|(list, index)| self.to_index(list.len()) == Some(index))
    }

    /// Returns the element of `elements` at this position.
    pub fn select_from<T>(self, elements: &[T]) -> Option<&T> {
        elements.get(self.to_index(elements.len())?)
    }
}
