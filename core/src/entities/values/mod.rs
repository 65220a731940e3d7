//! Typed values, which match by meaning rather than by spelling: "2pm" equals "14:00".
//!
//! To add a type, implement [`ValueType`] in a new file and add a line to `value_types!`. Language files can then
//! define its rule and use its fields as tags.

mod date_time;

use crate::grammar::{Capture, EntryPoint, Number, Span, TokenSequence, ValueSyntax};

/// How a value in the message relates to an item's value, from the worst to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Agreement {
    /// They have different values for the same field.
    Conflict,
    /// The item lacks a field that the message has.
    Unspecified,
    /// They may be equal: "7:40 pm" and "7:40".
    Approximate,
    Equal,
}

trait ValueType: Copy {
    const SYNTAX: ValueSyntax;

    /// Builds a value from one match of the type's rule. Returns `None` if a field is out of range.
    fn from_captures(tokens: &TokenSequence, captures: &[Capture]) -> Option<Self>;

    /// Combines two values from one text. `self` precedes `later`, and has priority.
    fn merge(self, later: Self) -> Self;

    /// A prefilter: false when `label`, whose letters are `letter_mask`, cannot contain such a value.
    fn may_occur_in(label: &str, letter_mask: u32) -> bool;

    /// Whether a value that covers `covered_count` of a label's `token_count` tokens is that label's value.
    fn describes_label(self, covered_count: usize, token_count: usize) -> bool;

    fn compare_with(self, item_value: Self) -> Agreement;

    /// Whether a bare `number` in a message could mean this value of an item.
    fn matches_number(self, number: Number) -> bool;
}

macro_rules! value_types {
    ($($field:ident: $type:ty,)*) => {
        /// At most one value of each type.
        #[derive(Debug, Clone, Copy, Default, PartialEq)]
        pub(crate) struct ValueSet { $(pub $field: Option<$type>,)* }

        pub(crate) const VALUE_SYNTAXES: &[ValueSyntax] = &[$(<$type>::SYNTAX),*];

        #[expect(non_camel_case_types, reason = "the variants only number the fields")]
        enum TypeIndex { $($field,)* }

        impl ValueSet {
            /// Calls `on_value` with each value that starts at token `start`.
            #[inline]
            pub fn for_each_at(tokens: &TokenSequence, start: usize, mut on_value: impl FnMut(Span, Self)) {
                $(parse_each::<$type>(tokens, TypeIndex::$field as usize, start, &mut |span, value| {
                    let mut values = Self::default();
                    values.$field = Some(value);
                    on_value(span, values);
                });)*
            }

            /// Parses all the values within `span` of a message.
            pub fn parse_span(tokens: &TokenSequence, span: Span) -> Self {
                Self { $($field: parse_merged(tokens, TypeIndex::$field as usize, span).map(|(value, _)| value),)* }
            }

            pub(super) fn parse_label(tokens: &TokenSequence) -> Self {
                Self { $($field: parse_merged::<$type>(tokens, TypeIndex::$field as usize, tokens.full_span())
                    .and_then(|(value, count)| value.describes_label(count, tokens.len()).then_some(value)),)* }
            }

            /// A prefilter: false when `label` has no value of any type in this set.
            pub(super) fn may_occur_in(&self, label: &str, letter_mask: u32) -> bool {
                $((self.$field.is_some() && <$type>::may_occur_in(label, letter_mask)))||*
            }

            /// Returns the worst agreement among the types in this set, or `None` if it is empty.
            pub fn compare_with(&self, item_values: &Self) -> Option<Agreement> {
                [$(self.$field.map(|value| {
                    item_values.$field.map_or(Agreement::Unspecified, |item_value| value.compare_with(item_value))
                })),*].into_iter().flatten().min()
            }

            pub(super) fn matches_number(&self, number: Number) -> bool {
                $(self.$field.is_some_and(|value| value.matches_number(number)))||*
            }
        }
    };
}

value_types! {
    date_time: date_time::PartialDateTime,
}

impl ValueSet {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[inline]
fn parse_each<T: ValueType>(
    tokens: &TokenSequence,
    type_index: usize,
    start: usize,
    on_value: &mut dyn FnMut(Span, T),
) {
    tokens.for_each_match(EntryPoint::of_value_type(type_index), start, &mut |end, captures| {
        if let Some(value) = T::from_captures(tokens, captures) {
            on_value(Span::new(start, end), value);
        }
    });
}

/// Merges the longest non-overlapping values within `span`. Also returns how many tokens they cover.
fn parse_merged<T: ValueType>(tokens: &TokenSequence, type_index: usize, span: Span) -> Option<(T, usize)> {
    let (mut merged, mut index) = (None::<(T, usize)>, span.start);
    while index < span.end.min(tokens.matchable_range().end) {
        let mut longest: Option<(Span, T)> = None;
        parse_each(tokens, type_index, index, &mut |value_span, value| {
            if value_span.end <= span.end && longest.is_none_or(|(other, _)| value_span.end > other.end) {
                longest = Some((value_span, value));
            }
        });
        if let Some((value_span, value)) = longest {
            let (value, count) = merged.map_or((value, 0), |(earlier, count)| (earlier.merge(value), count));
            merged = Some((value, count + value_span.len()));
        }
        index = longest.map_or(0, |(value_span, _)| value_span.end).max(index + 1);
    }
    merged
}
