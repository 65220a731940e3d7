//! An item that can execute. It borrows from the request, so nothing executes that the request did not contain.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{List, ListSource, Referent};
use crate::{
    protocol::{ChatOption, Panel, Source, Str, WidgetItem, WidgetSegment, WidgetSnapshot, state::ItemKey},
    text::truncate_label,
};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Item<'s> {
    /// An option of the chat's list.
    Option {
        list: &'s List<'s>,
        index: usize,
        option: &'s ChatOption<'s>,
    },
    /// A row of a widget's list.
    Row {
        list: &'s List<'s>,
        index: usize,
        row: &'s WidgetItem<'s>,
    },
    Panel(&'s Panel<'s>),
    Referent(&'s Referent<'s>),
}

impl<'s> Item<'s> {
    pub fn id(self) -> &'s str {
        match self {
            Self::Option { option, .. } => &option.id,
            Self::Row { row, .. } => &row.item_id,
            Self::Panel(panel) => &panel.id,
            Self::Referent(referent) => referent.id,
        }
    }

    /// The id for the trace, which must not contain a label that substitutes for an id.
    pub fn trace_id(self) -> &'s str {
        if matches!(self, Self::Referent(referent) if referent.id == referent.label) { "referent" } else { self.id() }
    }

    pub fn label(self) -> &'s str {
        match self {
            Self::Option { option, .. } => &option.label,
            Self::Row { row, .. } => &row.label,
            Self::Panel(panel) => panel.label(),
            Self::Referent(referent) => referent.label,
        }
    }

    pub fn sublabel(self) -> Option<&'s str> {
        match self {
            Self::Option { option, .. } => option.sublabel.as_deref(),
            Self::Row { row, .. } => row.sublabel.as_deref(),
            Self::Panel(_) | Self::Referent(_) => None,
        }
    }

    pub fn aliases(self) -> &'s [Str<'s>] {
        match self {
            Self::Option { option, .. } => option.aliases.as_deref().unwrap_or_default(),
            Self::Row { row, .. } => row.aliases.as_deref().unwrap_or_default(),
            Self::Panel(_) | Self::Referent(_) => &[],
        }
    }

    /// The visible, non-empty badge.
    pub fn badge(self) -> Option<&'s str> {
        let badge = match self {
            Self::Option { option, .. } => option.badge.as_deref(),
            Self::Row { row, .. } => row.badge.as_deref().filter(|_| row.badge_visible != Some(false)),
            Self::Panel(panel) => panel.badge.as_deref(),
            Self::Referent(_) => None,
        };
        badge.map(str::trim).filter(|badge| !badge.is_empty())
    }

    pub fn source(self) -> Source {
        match self {
            Self::Option { .. } => Source::Chat,
            Self::Row { .. } => Source::Widget,
            Self::Panel(_) => Source::Panel,
            Self::Referent(_) => Source::Referent,
        }
    }

    /// The item's list and its index in it.
    #[inline]
    pub fn location(self) -> Option<(&'s List<'s>, usize)> {
        match self {
            Self::Option { list, index, .. } | Self::Row { list, index, .. } => Some((list, index)),
            Self::Panel(_) | Self::Referent(_) => None,
        }
    }

    pub fn list(self) -> Option<&'s List<'s>> {
        self.location().map(|(list, _)| list)
    }

    pub fn index(self) -> Option<usize> {
        self.location().map(|(_, index)| index)
    }

    /// The widget and the segment that contain a row.
    fn segment(self) -> Option<(&'s WidgetSnapshot<'s>, &'s WidgetSegment<'s>)> {
        if let ListSource::Widget { widget, segment, .. } = self.list()?.source {
            Some((widget, segment))
        } else {
            None
        }
    }

    pub fn widget_id(self) -> Option<&'s str> {
        self.segment().map(|(widget, _)| &*widget.widget_id)
    }

    pub fn widget_title(self) -> Option<&'s str> {
        self.segment()?.0.title.as_deref()
    }

    pub fn segment_id(self) -> Option<&'s str> {
        self.segment().map(|(_, segment)| &*segment.segment_id)
    }

    pub fn as_option(self) -> Option<&'s ChatOption<'s>> {
        if let Self::Option { option, .. } = self { Some(option) } else { None }
    }

    pub fn as_panel(self) -> Option<&'s Panel<'s>> {
        if let Self::Panel(panel) = self { Some(panel) } else { None }
    }

    pub fn is_chat_option(self) -> bool {
        self.as_option().is_some()
    }

    pub fn is_in(self, list: &List) -> bool {
        self.list() == Some(list)
    }

    /// Whether the item is in a list that satisfies `predicate`.
    pub fn is_in_list_where(self, predicate: impl FnOnce(&'s List<'s>) -> bool) -> bool {
        self.list().is_some_and(predicate)
    }

    pub fn is_destructive(self) -> bool {
        self.as_option().is_some_and(ChatOption::is_destructive)
    }

    /// Whether both have the same id and label, in any lists. Two chat options are always distinct.
    pub fn is_same_entity(self, other: Self) -> bool {
        self == other
            || (!(self.is_chat_option() && other.is_chat_option())
                && self.id() == other.id()
                && self.label() == other.label()
                && !self.is_destructive()
                && !other.is_destructive())
    }

    pub fn key(self) -> ItemKey<'s> {
        match self {
            Self::Option { index, .. } => ItemKey::Chat(index),
            Self::Row { row, .. } => ItemKey::Widget {
                widget: self.widget_id().unwrap_or_default().into(),
                segment: self.segment_id().unwrap_or_default().into(),
                item: self.id().into(),
                label: truncate_label(&row.label).into(),
            },
            Self::Panel(_) => ItemKey::Panel(self.id().into()),
            Self::Referent(_) => ItemKey::Referent(self.id().into()),
        }
    }
}

impl PartialEq for Item<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self.location(), other.location()) {
            (Some(location), Some(other_location)) => location == other_location,
            _ => self.source() == other.source() && self.id() == other.id(),
        }
    }
}

impl Eq for Item<'_> {}

impl Hash for Item<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.location() {
            Some(location) => location.hash(state),
            None => self.id().hash(state),
        }
    }
}

/// Removes every repeated occurrence of an item, and preserves the order.
pub(crate) fn remove_repeats(mut items: Vec<Item<'_>>) -> Vec<Item<'_>> {
    if items.len() > 1 {
        let mut seen = FxHashSet::default();
        items.retain(|item| seen.insert(*item));
    }
    items
}

/// Keeps the first of the items that are [the same entity](Item::is_same_entity).
pub(crate) fn deduplicate_items(mut items: Vec<Item<'_>>) -> Vec<Item<'_>> {
    if items.len() > 1 {
        let mut first_by_identity = FxHashMap::default();
        items.dedup();
        items.retain(|item| {
            let first: &mut Item = first_by_identity.entry((item.id(), item.label())).or_insert(*item);
            first == item || !first.is_same_entity(*item)
        });
    }
    items
}
