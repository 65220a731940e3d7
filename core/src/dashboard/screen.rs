//! Converts the dashboard app's `uiContext` and `sessionState` to a [`Screen`].

use super::location::Location;
use crate::{
    context::{Referent, Screen, WidgetFocus},
    protocol::{Catalog, LastAction, Millis, RoutingRequest, Settings, UiContext},
};

/// `loaded_catalog` is used when the request has no catalog.
pub(crate) fn create_screen<'s>(
    request: &'s RoutingRequest,
    loaded_catalog: Option<&'s Catalog>,
    settings: &Settings,
    now: Millis,
) -> Screen<'s> {
    let (ui, last_action) = (request.ui_context.as_ref(), get_last_action(request));
    let is_in_workspace = matches!(ui.and_then(Location::from_ui_context), Some(Location::Workspace(_)));
    let drawer = ui.and_then(|ui| ui.dashboard.as_ref()?.open_drawer.as_ref());
    let drawer = drawer.map(|drawer| WidgetFocus { id: drawer.panel_id.as_deref(), title: drawer.title.as_deref() });
    Screen {
        hides_widgets: is_in_workspace,
        panels: ui.filter(|_| !is_in_workspace).map_or(&[], UiContext::visible_panels),
        expanded_widget: drawer.filter(|drawer| drawer.id.or(drawer.title).is_some()),
        referents: last_action.map_or(Vec::new(), |action| list_referents(action, settings, now)),
        last_action_at: last_action.and_then(|action| action.timestamp),
        catalog: request.catalog.as_ref().or(loaded_catalog),
        missing_catalog_part: Default::default(),
    }
}

pub(crate) fn get_entry_id<'s>(request: &'s RoutingRequest) -> Option<&'s str> {
    let dashboard_entry_id = request.ui_context.as_ref().and_then(|ui| ui.dashboard.as_ref()?.entry_id.as_deref());
    dashboard_entry_id.or_else(|| request.session_state.as_ref()?.current_entry_id.as_deref())
}

pub(super) fn get_last_action<'s>(request: &'s RoutingRequest) -> Option<&'s LastAction<'s>> {
    request.session_state.as_ref()?.last_action.as_ref()
}

/// Returns the objects of `action`, unless it was a deletion or has expired.
fn list_referents<'s>(action: &'s LastAction, settings: &Settings, now: Millis) -> Vec<Referent<'s>> {
    if action.kind.starts_with("delete")
        || action.timestamp.is_some_and(|at| !now.is_within(settings.referent_ttl_ms, at))
    {
        return Vec::new();
    }
    // A panel or a workspace is inside an entry, and so is more specific.
    let objects = [
        (&action.panel_id, action.panel_title.as_deref()),
        (&action.workspace_id, action.to_name.as_deref().or(action.workspace_name.as_deref())),
        (&action.entry_id, action.entry_name.as_deref()),
    ];
    let referents = objects.into_iter().filter_map(|(id, label)| {
        let label = label.filter(|label| !label.trim().is_empty())?;
        Some(Referent { id: id.as_deref().unwrap_or(label), label })
    });
    referents.take(settings.max_referents).collect()
}
