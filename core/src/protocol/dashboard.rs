//! The dashboard app's types. Fields that routing does not read are ignored, and `null` means absent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use super::{ChatOption, Millis, Str, StringMap};

/// Where the user is in the app.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(rename = "UIContext", optional_fields = nullable)]
pub struct UiContext<'a> {
    /// `dashboard` or `workspace`.
    pub mode: Option<Str<'a>>,
    pub dashboard: Option<DashboardContext<'a>>,
    pub workspace: Option<WorkspaceContext<'a>>,
}

impl<'a> UiContext<'a> {
    pub(crate) fn visible_panels(&self) -> &[Panel<'a>] {
        self.dashboard.as_ref().and_then(|dashboard| dashboard.visible_widgets.as_deref()).unwrap_or_default()
    }
}

/// An entry's dashboard.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct DashboardContext<'a> {
    pub entry_id: Option<Str<'a>>,
    pub entry_name: Option<Str<'a>>,
    pub visible_widgets: Option<Vec<Panel<'a>>>,
    pub open_drawer: Option<OpenDrawer<'a>>,
    /// By instance id.
    #[ts(as = "Option<BTreeMap<String, ReportedState<'a>>>")]
    pub widget_states: Option<StringMap<ReportedState<'a>>>,
}

/// A panel, on screen or in the app's database.
#[derive(Debug, Deserialize, TS)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct Panel<'a> {
    pub id: Str<'a>,
    pub title: Option<Str<'a>>,
    /// A database row's `panel_type` is read as this.
    #[serde(rename = "type", alias = "panel_type")]
    #[ts(rename = "type")]
    pub kind: Option<Str<'a>>,
    #[serde(alias = "instanceLabel")]
    pub badge: Option<Str<'a>>,
}

impl Panel<'_> {
    /// The title, or the type of a database row that has no title.
    pub(crate) fn label(&self) -> &str {
        self.title.as_deref().or(self.kind.as_deref()).unwrap_or_default()
    }
}

/// The panel whose drawer is open.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct OpenDrawer<'a> {
    pub panel_id: Option<Str<'a>>,
    pub title: Option<Str<'a>>,
}

/// The state that a widget, the dashboard or the workspace has reported.
#[derive(Debug, Deserialize, TS)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct ReportedState<'a> {
    pub summary: Option<Str<'a>>,
    pub stale: Option<bool>,
}

/// An open workspace.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct WorkspaceContext<'a> {
    pub workspace_id: Option<Str<'a>>,
    pub workspace_name: Option<Str<'a>>,
    pub open_notes: Option<Vec<OpenNote<'a>>>,
    pub active_note_id: Option<Str<'a>>,
    /// True while the workspace is still loading.
    pub is_stale: Option<bool>,
    /// By instance id.
    #[ts(as = "Option<BTreeMap<String, ReportedState<'a>>>")]
    pub widget_states: Option<StringMap<ReportedState<'a>>>,
}

/// A note in the workspace's toolbar.
#[derive(Debug, Deserialize, TS)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct OpenNote<'a> {
    pub id: Str<'a>,
    pub title: Option<Str<'a>>,
    pub active: Option<bool>,
}

/// What the user has done in the app.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct SessionState<'a> {
    pub current_entry_id: Option<Str<'a>>,
    pub last_action: Option<LastAction<'a>>,
}

/// The app's most recent action.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct LastAction<'a> {
    /// Such as `open_panel`, `rename_workspace` or `go_home`.
    #[serde(rename = "type")]
    pub kind: Str<'a>,
    pub timestamp: Option<Millis>,
    pub workspace_id: Option<Str<'a>>,
    pub workspace_name: Option<Str<'a>>,
    pub entry_id: Option<Str<'a>>,
    pub entry_name: Option<Str<'a>>,
    pub panel_id: Option<Str<'a>>,
    pub panel_title: Option<Str<'a>>,
    pub from_name: Option<Str<'a>>,
    pub to_name: Option<Str<'a>>,
}

/// The panels and workspaces in the app's database, including those that are not on screen.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct Catalog<'a> {
    pub panels: Option<Vec<Panel<'a>>>,
    pub workspaces: Option<Workspaces<'a>>,
}

impl Catalog<'_> {
    pub(super) fn count_items(&self) -> usize {
        let workspaces =
            self.workspaces.iter().flat_map(|workspaces| [&workspaces.entry, &workspaces.recent, &workspaces.all]);
        self.panels.iter().map(Vec::len).chain(workspaces.flatten().map(Vec::len)).sum()
    }
}

/// Workspaces to offer when the user asks about notes on the dashboard.
#[derive(Debug, Deserialize, TS)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct Workspaces<'a> {
    /// The current entry's. Offered first.
    pub entry: Option<Vec<ChatOption<'a>>>,
    /// Offered when the entry has none.
    pub recent: Option<Vec<ChatOption<'a>>>,
    /// Offered only when there is no current entry.
    pub all: Option<Vec<ChatOption<'a>>>,
}

/// The part of the catalog that a turn requires.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CatalogPart {
    Panels,
    Workspaces,
}

/// The argument of `loadCatalog`.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct CatalogRequest {
    pub part: CatalogPart,
    /// The entry that the user is in, as the request states it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entry_id: Option<String>,
}

/// A panel's name, and the panels that it could mean.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct PanelRequest<'a> {
    /// A title, a known name, a type or a slug such as `quick-links-d`.
    pub name: Str<'a>,
    pub visible_widgets: Option<Vec<Panel<'a>>>,
    /// The dashboard's rows from the database.
    pub panels: Option<Vec<Panel<'a>>>,
}

/// The result of `resolvePanel`.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "action", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum PanelResolution<'a> {
    OpenPanelDrawer { panel_id: &'a str, panel_title: &'a str },
    Select { message: String, options: Vec<ChatOption<'a>> },
    NotFound { message: String },
}

/// A description of the screen for the app's own model.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScreenDescription<'a> {
    /// By instance id: `dashboard-{entryId}` and `workspace-{workspaceId}`.
    #[ts(type = "Record<string, WidgetState>")]
    #[serde(serialize_with = "serialize_by_instance_id")]
    pub widget_states: Vec<WidgetState<'a>>,
    /// Text for the system prompt.
    pub prompt: String,
}

fn serialize_by_instance_id<S: Serializer>(states: &[WidgetState], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(states.iter().map(|state| (&state.instance_id, state)))
}

/// The dashboard's or the workspace's state, in the form in which widgets report theirs.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WidgetState<'a> {
    pub widget_id: &'static str,
    pub instance_id: String,
    pub title: &'a str,
    pub summary: String,
    /// True while a workspace is still loading.
    pub stale: bool,
}
