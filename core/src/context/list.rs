//! A list that the user can select from.

use std::{
    hash::{Hash, Hasher},
    ptr,
};

use super::{Item, Rank};
use crate::{
    blocker::ExecutionBlocker,
    protocol::{
        Standing, Str, WidgetItem, WidgetSegment, WidgetSnapshot,
        state::{ChatList, ListKey},
    },
    text::{ListMarker, parse_list_marker, truncate_label},
};

#[derive(Debug)]
pub(crate) struct List<'s> {
    pub source: ListSource<'s>,
    pub rank: Rank,
    /// The widget's title, or the list's own label when the widget has several lists. Absent for the chat's list.
    pub title: Option<&'s str>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum ListSource<'s> {
    Chat(&'s ChatList<'s>),
    Widget { widget: &'s WidgetSnapshot<'s>, segment: &'s WidgetSegment<'s>, items: &'s [WidgetItem<'s>] },
}

impl<'s> List<'s> {
    /// The number of items in the request.
    pub fn len(&self) -> usize {
        match self.source {
            ListSource::Chat(list) => list.options.len(),
            ListSource::Widget { items, .. } => items.len(),
        }
    }

    /// The number of items in the app, which may have sent only some of them.
    pub fn total_count(&self) -> usize {
        let ListSource::Widget { segment, .. } = self.source else { return self.len() };
        segment.total_count.map_or(0, |count| count as u32 as usize).max(self.len())
    }

    pub fn is_complete(&self) -> bool {
        self.total_count() == self.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Item<'_>> {
        Some(match self.source {
            ListSource::Chat(list) => Item::Option { list: self, index, option: list.options.get(index)? },
            ListSource::Widget { items, .. } => Item::Row { list: self, index, row: items.get(index)? },
        })
    }

    /// As [`Self::get`], for an index that may be absent.
    pub fn get_at(&self, index: Option<usize>) -> Option<Item<'_>> {
        self.get(index?)
    }

    pub fn items(&self) -> impl Iterator<Item = Item<'_>> + Clone {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    pub fn to_vec(&self) -> Vec<Item<'_>> {
        self.items().collect()
    }

    /// Returns the items of all `lists`, in order.
    pub fn concat(lists: &[&'s Self]) -> Vec<Item<'s>> {
        lists.iter().flat_map(|list| list.items()).collect()
    }

    pub fn as_chat(&self) -> Option<&'s ChatList<'s>> {
        if let ListSource::Chat(list) = self.source { Some(list) } else { None }
    }

    pub fn widget(&self) -> Option<&'s WidgetSnapshot<'s>> {
        if let ListSource::Widget { widget, .. } = self.source { Some(widget) } else { None }
    }

    pub fn is_chat(&self) -> bool {
        self.as_chat().is_some()
    }

    pub fn is_active_chat(&self) -> bool {
        self.is_chat() && self.rank.is_active()
    }

    pub fn prompt(&self) -> Option<&'s str> {
        self.as_chat()?.prompt.as_deref()
    }

    pub fn allows_multiple(&self) -> bool {
        self.as_chat().is_some_and(|list| list.allows_multiple)
    }

    pub fn has_destructive_item(&self) -> bool {
        self.items().any(Item::is_destructive)
    }

    /// Whether "this panel" refers to it, fresh or stale.
    pub fn is_current_widget(&self) -> bool {
        !self.is_chat() && (self.rank.is_active() || self.rank == Rank::StaleCurrentWidget)
    }

    /// Returns what prevents a name in this list from executing. A scope cue overrides everything but staleness.
    pub fn get_name_blocker(&self, is_cued: bool) -> Option<ExecutionBlocker> {
        self.rank.priority().name_blocker.filter(|_| !is_cued || self.rank.is_stale())
    }

    /// As [`Self::get_name_blocker`], for a position.
    pub fn get_position_blocker(&self, is_cued: bool) -> Option<ExecutionBlocker> {
        self.rank.priority().position_blocker.filter(|_| !is_cued || self.rank.is_stale())
    }

    /// As [`Self::get_position_blocker`], for a weaker reference, which requires an active list.
    pub fn get_inactivity_blocker(&self, is_cued: bool) -> Option<ExecutionBlocker> {
        let is_interrupted = self.rank == Rank::Interrupted && !is_cued;
        self.get_position_blocker(is_cued).or(is_interrupted.then_some(ExecutionBlocker::SuspendedList))
    }

    /// The app's nouns for the items.
    pub fn nouns(&self) -> &'s [Str<'s>] {
        match self.source {
            ListSource::Chat(list) => &list.nouns,
            ListSource::Widget { segment, .. } => segment.noun.as_deref().unwrap_or_default(),
        }
    }

    /// Returns the number that each item displays, if all do. Badges must be consecutive, or they may be unread counts.
    pub fn parse_displayed_numbers(&self) -> Option<Vec<usize>> {
        let parse_badge = |item: Item| item.badge()?.trim_matches(['#', '.', ')']).parse::<u16>().ok().map(usize::from);
        let parse_marker = |item: Item| match parse_list_marker(item.label())? {
            (ListMarker::Number(number), _) => Some(number),
            (ListMarker::Letter(_), _) => None,
        };
        let parse_all = |parse: &dyn Fn(Item) -> Option<usize>| self.items().map(parse).collect::<Option<Vec<_>>>();
        parse_all(&parse_badge)
            .filter(|numbers| numbers.is_sorted_by(|left, right| left + 1 == *right))
            .or_else(|| parse_all(&parse_marker).filter(|numbers| numbers.is_sorted_by(|left, right| left < right)))
    }

    /// The titles by which a scope cue can name a widget's list. They are truncated, since each list repeats its widget's.
    pub fn titles(&self) -> impl Iterator<Item = &'s str> + use<'s> {
        let widget_title = self.widget().and_then(|widget| widget.title.as_deref()).map(truncate_label);
        widget_title.into_iter().chain(self.title.filter(|&title| Some(title) != widget_title))
    }

    pub fn key(&self) -> ListKey<'s> {
        self.title.map_or(ListKey::Chat, |title| ListKey::Widget(title.into()))
    }

    pub fn standing(&self) -> Standing {
        self.rank.to_standing(self.is_chat())
    }
}

/// Lists are compared by identity, not by their items.
impl PartialEq for List<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for List<'_> {}

impl Hash for List<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self, state);
    }
}
