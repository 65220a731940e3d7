//! Collects the lists of the visible widgets, and determines which widget is focused.

use rustc_hash::FxHashMap;

use super::{List, ListSource, Rank, TurnContext, WidgetFocus};
use crate::{protocol::WidgetSnapshot, text::truncate_label};

impl WidgetFocus<'_> {
    /// A snapshot without a `panelId` can be associated with its panel only by title.
    fn matches_widget(self, widget: &WidgetSnapshot) -> bool {
        let has_id = self.id.is_some_and(|id| id == &*widget.widget_id || Some(id) == widget.panel_id.as_deref());
        let has_title = self.title.is_some() && self.title == widget.title.as_deref();
        has_id || (has_title && (widget.panel_id.is_none() || self.id.is_none()))
    }
}

/// Returns the expanded widget, or else the snapshot's active widget, or else the latched widget.
fn get_focus<'s>(context: &TurnContext<'s>) -> Option<WidgetFocus<'s>> {
    let get_active_widget = || {
        let id = context.request.snapshot.as_ref()?.active_snapshot_widget_id.as_deref().filter(|id| !id.is_empty())?;
        Some(WidgetFocus { id: Some(id), title: None })
    };
    let focus = context.screen.expanded_widget.or_else(get_active_widget).or_else(|| get_latched_focus(context))?;
    let find_panel = || context.screen.panels.iter().find(|panel| Some(&*panel.id) == focus.id);
    Some(WidgetFocus { title: focus.title.or_else(|| Some(find_panel()?.label())), ..focus })
}

/// Returns the widget of the state's focus latch, if it is on screen.
pub(super) fn get_latched_focus<'s>(context: &TurnContext<'s>) -> Option<WidgetFocus<'s>> {
    let latch = context.state.focus_latch.as_ref()?;
    let focus = WidgetFocus { id: Some(&latch.id), title: latch.title.as_deref() };
    let is_on_screen = context.screen.panels.iter().any(|panel| panel.id == latch.id)
        || list_visible_widgets(context).any(|widget| focus.matches_widget(widget));
    is_on_screen.then_some(focus)
}

fn list_visible_widgets<'s>(context: &TurnContext<'s>) -> impl Iterator<Item = &'s WidgetSnapshot<'s>> + use<'s> {
    let widgets = if context.screen.hides_widgets { &[] } else { context.request.widgets() };
    widgets.iter().filter(|widget| widget.is_visible != Some(false))
}

pub(super) fn collect_widget_lists<'s>(context: &TurnContext<'s>) -> Vec<List<'s>> {
    let (mut lists, mut first_index_by_title) = (Vec::<List>::new(), FxHashMap::default());
    let Some(snapshot) = &context.request.snapshot else { return lists };
    let (focus, chat_list) = (get_focus(context), context.state.chat_list.as_ref());
    for widget in list_visible_widgets(context) {
        let registered_at = widget.registered_at.or(snapshot.captured_at_ms);
        let is_fresh = registered_at.is_none_or(|at| context.now.is_within(context.settings.snapshot_ttl_ms, at));
        let is_focused = focus.map(|focus| focus.matches_widget(widget));
        let has_several_lists = widget.list_segments().nth(1).is_some();
        for (segment, items) in widget.list_segments() {
            let list_label = segment.list_label.as_deref().filter(|_| has_several_lists);
            let title = truncate_label(list_label.or(widget.title.as_deref()).unwrap_or(&widget.widget_id));
            let rank = Rank::of_widget_list(is_focused, is_fresh, chat_list);
            let list = List { source: ListSource::Widget { widget, segment, items }, rank, title: Some(title) };
            let first_index = *first_index_by_title.entry(title).or_insert(lists.len());
            let Some(merged) = lists.get_mut(first_index).filter(|first| are_views_of_one_list(first, &list)) else {
                lists.push(list);
                continue;
            };
            let is_focused = is_focused.map(|is_focused| is_focused || merged.is_current_widget());
            if (is_fresh, list.len()) > (!merged.rank.is_stale(), merged.len()) {
                *merged = list;
            }
            merged.rank = Rank::of_widget_list(is_focused, !merged.rank.is_stale(), chat_list);
        }
    }
    lists
}

/// Two lists with one title, such as a tile and its drawer, are one if they share a panel or one is a prefix of the other.
fn are_views_of_one_list(left: &List, right: &List) -> bool {
    let share_panel = left.widget().zip(right.widget()).is_some_and(|(left, right)| {
        left.widget_id != right.widget_id && left.panel_id.is_some() && left.panel_id == right.panel_id
    });
    share_panel || left.items().zip(right.items()).all(|(left, right)| left.is_same_entity(right))
}
