//! What the app shows apart from its lists.

use std::cell::Cell;

use crate::protocol::{Catalog, CatalogPart, Millis, Panel};

#[derive(Debug, Default)]
pub(crate) struct Screen<'s> {
    /// True when the current view covers the widgets and the panels, although the request still describes them.
    pub hides_widgets: bool,
    pub panels: &'s [Panel<'s>],
    /// The widget that is expanded over the others.
    pub expanded_widget: Option<WidgetFocus<'s>>,
    /// What "it" can refer to, most specific first.
    pub referents: Vec<Referent<'s>>,
    /// The time of the action that the referents come from.
    pub last_action_at: Option<Millis>,
    pub catalog: Option<&'s Catalog<'s>>,
    /// The part that a rule required while there was no catalog. The caller can load it and repeat the turn.
    pub missing_catalog_part: Cell<Option<CatalogPart>>,
}

/// Identifies a focused widget by its id, its title or both.
#[derive(Debug, Clone, Copy)]
pub(crate) struct WidgetFocus<'s> {
    pub id: Option<&'s str>,
    pub title: Option<&'s str>,
}

/// The object of the app's last action.
#[derive(Debug)]
pub(crate) struct Referent<'s> {
    /// Equal to `label` when the action has no id.
    pub id: &'s str,
    pub label: &'s str,
}

impl<'s> Screen<'s> {
    /// Returns the catalog, and records `part` as missing if there is none.
    pub fn require_catalog(&self, part: CatalogPart) -> Option<&'s Catalog<'s>> {
        if self.catalog.is_none() {
            self.missing_catalog_part.set(Some(part));
        }
        self.catalog
    }

    /// Returns the catalog's panels, and records them as missing if there is no catalog.
    pub fn require_catalog_panels(&self) -> &'s [Panel<'s>] {
        if !self.hides_widgets {
            self.require_catalog(CatalogPart::Panels);
        }
        self.loaded_catalog_panels()
    }

    /// The catalog's panels if it is already loaded.
    pub fn loaded_catalog_panels(&self) -> &'s [Panel<'s>] {
        self.catalog.filter(|_| !self.hides_widgets).and_then(|catalog| catalog.panels.as_deref()).unwrap_or_default()
    }
}
