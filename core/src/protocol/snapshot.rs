//! The widgets on screen. Fields that routing does not read are ignored, and `null` means absent.

use serde::Deserialize;
use ts_rs::TS;

use super::{Millis, Str};

/// The widgets on screen at the moment of the message.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct Snapshot<'a> {
    pub widgets: Option<Vec<WidgetSnapshot<'a>>>,
    /// The widget in focus: its `widgetId`, its `panelId`, or its id in `visibleWidgets`.
    pub active_snapshot_widget_id: Option<Str<'a>>,
    pub captured_at_ms: Option<Millis>,
    /// Copied into the trace, and used for nothing else.
    pub ui_snapshot_id: Option<Str<'a>>,
}

/// The contents of one widget.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct WidgetSnapshot<'a> {
    pub widget_id: Str<'a>,
    pub title: Option<Str<'a>>,
    /// Defaults to true.
    pub is_visible: Option<bool>,
    pub registered_at: Option<Millis>,
    pub panel_id: Option<Str<'a>>,
    pub segments: Option<Vec<WidgetSegment<'a>>>,
}

impl<'a> WidgetSnapshot<'a> {
    /// Returns the non-empty list segments, each with its items.
    pub(crate) fn list_segments(&self) -> impl Iterator<Item = (&WidgetSegment<'a>, &[WidgetItem<'a>])> {
        let segments = self.segments.iter().flatten().filter(|segment| &*segment.segment_type == "list");
        segments.filter_map(|segment| Some((segment, segment.items.as_deref().filter(|items| !items.is_empty())?)))
    }
}

/// A part of a widget. Only a `list` segment has items to select from.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct WidgetSegment<'a> {
    pub segment_id: Str<'a>,
    pub segment_type: Str<'a>,
    pub list_label: Option<Str<'a>>,
    /// Nouns for the items: `['email', 'message']`.
    pub noun: Option<Vec<Str<'a>>>,
    pub badges_enabled: Option<bool>,
    /// The length of the list, when `items` holds only some of them.
    pub total_count: Option<f64>,
    pub items: Option<Vec<WidgetItem<'a>>>,
}

/// A row of a widget's list.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[serde(bound(deserialize = "'de: 'a"))]
#[ts(optional_fields = nullable)]
pub struct WidgetItem<'a> {
    pub item_id: Str<'a>,
    pub label: Str<'a>,
    pub sublabel: Option<Str<'a>>,
    /// Other names for this item.
    pub aliases: Option<Vec<Str<'a>>>,
    pub badge: Option<Str<'a>>,
    pub badge_visible: Option<bool>,
}
