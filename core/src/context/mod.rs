//! What a message can refer to: the lists with their priorities, the panels and the referents.

mod item;
mod list;
mod priority;
mod screen;
mod widgets;

pub(crate) use item::{Item, deduplicate_items, remove_repeats};
pub(crate) use list::{List, ListSource};
pub(crate) use priority::Rank;
use rustc_hash::FxHashMap;
pub(crate) use screen::{Referent, Screen, WidgetFocus};

use crate::{
    dialogue::DialogueState,
    protocol::{Millis, Panel, RoutingRequest, Settings, state::ItemKey},
    text::truncate_label,
};

#[derive(Debug)]
pub(crate) struct TurnContext<'s> {
    pub request: &'s RoutingRequest<'s>,
    /// The state after the request's events, and before this message is counted.
    pub state: &'s DialogueState<'s>,
    pub screen: Screen<'s>,
    /// The chat's list, then the widgets' lists in the order of the snapshot.
    pub lists: Vec<List<'s>>,
    pub settings: &'s Settings,
    pub now: Millis,
}

impl<'s> TurnContext<'s> {
    pub fn new(
        request: &'s RoutingRequest<'s>,
        state: &'s DialogueState<'s>,
        screen: Screen<'s>,
        settings: &'s Settings,
        now: Millis,
    ) -> Self {
        let mut context = Self { request, state, screen, lists: Vec::new(), settings, now };
        context.lists = widgets::collect_widget_lists(&context);
        if let Some(chat_list) = &state.chat_list {
            let rank = Rank::of_chat_list(chat_list, !context.lists.is_empty(), settings);
            context.lists.insert(0, List { source: ListSource::Chat(chat_list), rank, title: None });
        }
        context
    }

    pub fn chat_list(&self) -> Option<&List<'s>> {
        self.lists.first().filter(|list| list.is_chat())
    }

    pub fn active_chat_list(&self) -> Option<&List<'s>> {
        self.chat_list().filter(|list| list.rank.is_active())
    }

    pub fn widget_lists(&self) -> impl Iterator<Item = &List<'s>> {
        self.lists.iter().filter(|list| !list.is_chat())
    }

    /// Whether neither a message nor a clarification has followed the chat's list.
    pub fn is_chat_list_latest(&self) -> bool {
        self.state.clarification().is_none() && self.state.chat_list.as_ref().is_some_and(|list| list.age.turns == 0)
    }

    /// Whether `item` is an option of the open clarification.
    pub fn is_offered(&self, item: Item<'s>) -> bool {
        self.state
            .get_open_clarification(self.settings)
            .is_some_and(|clarification| clarification.options.contains(&item.key()))
    }

    /// Whether the state has a focus latch on a widget that has left the screen.
    pub fn has_stale_focus_latch(&self) -> bool {
        self.state.focus_latch.is_some() && widgets::get_latched_focus(self).is_none()
    }

    /// Finds the items of an earlier turn in this request, and omits those that are no longer in it.
    pub fn find_items(&self, keys: &[ItemKey]) -> Vec<Item<'_>> {
        let mut rows_by_identity: FxHashMap<(&str, &str), Vec<Item>> = FxHashMap::default();
        for key in keys {
            if let ItemKey::Widget { item, label, .. } = key {
                rows_by_identity.insert((item, label), Vec::new());
            }
        }
        let has_row_keys = !rows_by_identity.is_empty();
        for item in self.widget_lists().take_while(|_| has_row_keys).flat_map(List::items) {
            // One row per list is enough, which keeps a list of identical rows linear.
            if let Some(rows) = rows_by_identity.get_mut(&(item.id(), truncate_label(item.label())))
                && rows.last().is_none_or(|last| last.list() != item.list())
            {
                rows.push(item);
            }
        }
        let find_item = |key: &ItemKey| match key {
            ItemKey::Chat(index) => self.chat_list()?.get(*index),
            // A row is looked up in its own widget first, and then in any other: its tile may have become a drawer.
            ItemKey::Widget { widget, item, label, .. } => {
                let rows = rows_by_identity.get(&(&**item, &**label))?;
                rows.iter().find(|row| row.widget_id() == Some(widget)).or(rows.first()).copied()
            }
            ItemKey::Referent(id) => {
                self.screen.referents.iter().find(|referent| referent.id == &**id).map(Item::Referent)
            }
            ItemKey::Panel(id) => {
                let find_panel = |panels: &'s [Panel]| panels.iter().find(|panel| panel.id == *id).map(Item::Panel);
                find_panel(self.screen.panels).or_else(|| find_panel(self.screen.require_catalog_panels()))
            }
        };
        keys.iter().filter_map(find_item).collect()
    }

    pub fn find_item(&self, key: &ItemKey) -> Option<Item<'_>> {
        self.find_items(std::slice::from_ref(key)).pop()
    }
}
