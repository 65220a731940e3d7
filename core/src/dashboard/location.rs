//! Where the user is in the app. Stale or missing data gives no answer, never a guess.

use crate::protocol::{DashboardContext, OpenNote, UiContext, WorkspaceContext};

#[derive(Clone, Copy)]
pub(super) enum Location<'s> {
    Dashboard(Option<&'s DashboardContext<'s>>),
    Workspace(Option<&'s WorkspaceContext<'s>>),
}

/// The dashboard or the workspace that the user is in, with the summary that the app has reported for it.
pub(super) struct View<'s, Context> {
    pub context: &'s Context,
    pub summary: Option<&'s str>,
}

impl<'s> Location<'s> {
    pub fn from_ui_context(ui: &'s UiContext) -> Option<Self> {
        match (ui.mode.as_deref(), &ui.dashboard, &ui.workspace) {
            (Some("workspace"), _, workspace) | (None, None, workspace @ Some(_)) => {
                Some(Self::Workspace(workspace.as_ref()))
            }
            (Some("dashboard"), dashboard, _) | (None, dashboard @ Some(_), None) => {
                Some(Self::Dashboard(dashboard.as_ref()))
            }
            _ => None,
        }
    }
}

pub(super) fn get_dashboard_instance_id(dashboard: &DashboardContext) -> Option<String> {
    dashboard.entry_id.as_deref().map(|id| format!("dashboard-{id}"))
}

pub(super) fn get_workspace_instance_id(workspace: &WorkspaceContext) -> Option<String> {
    workspace.workspace_id.as_deref().map(|id| format!("workspace-{id}"))
}

pub(super) fn get_dashboard_view<'s>(ui: &'s UiContext) -> Option<View<'s, DashboardContext<'s>>> {
    let Location::Dashboard(Some(dashboard)) = Location::from_ui_context(ui)? else { return None };
    create_view(ui, dashboard, get_dashboard_instance_id(dashboard))
}

/// Also returns the open notes. Returns `None` while the workspace is loading.
pub(super) fn get_workspace_view<'s>(
    ui: &'s UiContext,
) -> Option<(View<'s, WorkspaceContext<'s>>, &'s [OpenNote<'s>])> {
    let Location::Workspace(Some(workspace)) = Location::from_ui_context(ui)? else { return None };
    let notes = workspace.open_notes.as_deref().filter(|_| workspace.is_stale != Some(true))?;
    Some((create_view(ui, workspace, get_workspace_instance_id(workspace))?, notes))
}

/// Returns `None` when the reported state is stale, because the rest of the context is then unreliable too.
fn create_view<'s, Context>(
    ui: &'s UiContext,
    context: &'s Context,
    instance_id: Option<String>,
) -> Option<View<'s, Context>> {
    let dashboard_states = ui.dashboard.as_ref().and_then(|dashboard| dashboard.widget_states.as_ref());
    let workspace_states = ui.workspace.as_ref().and_then(|workspace| workspace.widget_states.as_ref());
    let state =
        [dashboard_states, workspace_states].into_iter().flatten().find_map(|states| states.get(instance_id.as_ref()?));
    let summary = state.and_then(|state| state.summary.as_deref()).map(|summary| summary.trim_end_matches('.'));
    state.is_none_or(|state| state.stale != Some(true)).then_some(View { context, summary })
}
