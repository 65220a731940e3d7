//! Implements `describeScreen`: the dashboard and the workspace as widget states, and as text for the app's own model.

use super::location::{get_dashboard_instance_id, get_workspace_instance_id};
use crate::{
    grammar::{Template, Wording},
    protocol::{
        DashboardContext, ScreenDescription, UiContext, WidgetState, WorkspaceContext, json::to_single_line_json,
    },
    text::truncate_label,
};

pub(crate) fn describe_screen<'s>(ui: &'s UiContext, wording: &Wording) -> ScreenDescription<'s> {
    let dashboard = ui.dashboard.as_ref().and_then(|dashboard| create_dashboard_state(dashboard, wording));
    let workspace = ui.workspace.as_ref().and_then(|workspace| create_workspace_state(workspace, wording));
    let states: Vec<_> = dashboard.into_iter().chain(workspace).collect();

    let reported_states =
        ui.dashboard.iter().flat_map(|dashboard| &dashboard.widget_states).flat_map(|states| states.iter());
    let reported_summaries = reported_states
        .filter(|(id, reported)| reported.stale != Some(true) && states.iter().all(|state| state.instance_id != **id))
        .filter_map(|(id, reported)| Some((id.as_str(), reported.summary.as_deref()?)));
    let summaries =
        states.iter().map(|state| (state.instance_id.as_str(), state.summary.as_str())).chain(reported_summaries);
    // JSON strings keep a title with quotes or line breaks from being read as an instruction.
    let lines = summaries.map(|(id, summary)| {
        format!("widgetStates[{}].summary = {}\n", to_single_line_json(&id), to_single_line_json(&summary))
    });
    ScreenDescription {
        prompt: wording.screen_prompt.insert_lines("{states}", &lines.collect::<String>()),
        widget_states: states,
    }
}

fn create_dashboard_state<'s>(dashboard: &'s DashboardContext, wording: &Wording) -> Option<WidgetState<'s>> {
    let (title, widget_count) =
        (dashboard.entry_name.as_deref().unwrap_or_default(), dashboard.visible_widgets.as_ref()?.len());
    let template = if widget_count == 1 { &wording.dashboard_of_one } else { &wording.dashboard_of_many };
    let (instance_id, summary) =
        (get_dashboard_instance_id(dashboard)?, format_summary(template, title, widget_count, wording));
    Some(WidgetState { widget_id: "dashboard", instance_id, title, summary, stale: false })
}

fn create_workspace_state<'s>(workspace: &'s WorkspaceContext, wording: &Wording) -> Option<WidgetState<'s>> {
    let title = workspace.workspace_name.as_deref().unwrap_or_default();
    let note_count = workspace.open_notes.as_ref().map(Vec::len).filter(|_| workspace.is_stale != Some(true));
    let template = match note_count {
        None => &wording.workspace_loading,
        Some(1) => &wording.workspace_of_one,
        Some(_) => &wording.workspace_of_many,
    };
    let (instance_id, summary) =
        (get_workspace_instance_id(workspace)?, format_summary(template, title, note_count.unwrap_or(0), wording));
    Some(WidgetState { widget_id: "workspace", instance_id, title, summary, stale: note_count.is_none() })
}

fn format_summary(template: &Template, title: &str, count: usize, wording: &Wording) -> String {
    let name = if title.is_empty() { wording.untitled.to_text() } else { truncate_label(title).to_owned() };
    template.format(&[("name", &name), ("count", &count)])
}
