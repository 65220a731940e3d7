//! The request of one turn.

use serde::Deserialize;
use ts_rs::TS;

use super::{
    Catalog, Error, HostEvent, Millis, RoutingState, SessionState, Snapshot, Str, UiContext, WidgetSnapshot, json,
};

/// A message, with everything that it could refer to.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct RoutingRequest<'a> {
    /// The user's message. Absent when the app only reports events.
    pub input: Option<Str<'a>>,
    /// The last result's state, unchanged.
    pub state: Option<RoutingState<'a>>,
    /// What the app did since the last call. Applied in order, before the input.
    pub events: Option<Vec<HostEvent<'a>>>,
    pub snapshot: Option<Snapshot<'a>>,
    pub ui_context: Option<UiContext<'a>>,
    pub session_state: Option<SessionState<'a>>,
    pub catalog: Option<Catalog<'a>>,
    /// The caller's clock. Defaults to `snapshot.capturedAtMs`, then to `Date.now()`.
    pub now_ms: Option<Millis>,
    /// The user's language, such as `es` or `es-MX`. Defaults to the router's `locale`.
    pub locale: Option<Str<'a>>,
    /// Identifies the message. A repeated id gives a pass with the reason `duplicate`, which the app ignores.
    pub message_id: Option<Str<'a>>,
    /// True when the message was sent before the newest list or question became visible, so that it cannot answer it.
    pub precedes_question: Option<bool>,
    /// Asks for the result's `explanation`.
    pub explain: Option<bool>,
}

impl<'a> RoutingRequest<'a> {
    pub(crate) fn widgets(&self) -> &[WidgetSnapshot<'a>] {
        self.snapshot.as_ref().and_then(|snapshot| snapshot.widgets.as_deref()).unwrap_or_default()
    }

    /// Fails when the request has too many items. The state's list is counted separately, so that a list which was
    /// accepted once is always accepted again.
    pub(crate) fn check_item_count(&self, loaded_catalog: Option<&Catalog>) -> Result<(), Error> {
        let option_counts = self.events.iter().flatten().map(|event| match event {
            HostEvent::OptionsShown { options, .. } => options.len(),
            _ => 1,
        });
        let row_counts = self.widgets().iter().flat_map(WidgetSnapshot::list_segments).map(|(_, items)| items.len());
        let panel_count = self.ui_context.as_ref().map_or(0, |ui_context| ui_context.visible_panels().len());
        let catalog_count = self.catalog.as_ref().or(loaded_catalog).map_or(0, Catalog::count_items);
        json::check_item_count(option_counts.chain(row_counts).sum::<usize>() + panel_count + catalog_count)?;
        json::check_item_count(
            self.state.iter().flat_map(|state| &state.chat_list).map(|list| list.options.len()).sum(),
        )
    }

    /// Fails when the ids that a command repeats for each target would make its state too large to send back.
    pub(crate) fn check_id_sizes(&self) -> Result<(), Error> {
        let byte_counts = self.widgets().iter().flat_map(|widget| {
            let segments = widget.list_segments();
            segments
                .map(|(segment, items)| (widget.widget_id.len() + segment.segment_id.len()).saturating_mul(items.len()))
        });
        if byte_counts.fold(0, usize::saturating_add) > json::MAX_BYTES / 2 {
            return Err(Error::LimitExceeded("snapshot: each item's widgetId and segmentId come to over 2 MiB".into()));
        }
        Ok(())
    }
}
