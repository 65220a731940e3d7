//! Finds the panels that a name means. One implementation serves chat messages and `resolvePanel`.

use rustc_hash::FxHashSet;

use super::{Dashboard, known_panels::KnownPanels};
use crate::{
    context::Item,
    entities::{MatchQuality, Name},
    grammar::Wording,
    protocol::{Panel, PanelResolution},
    response::create_panel_options,
    text::truncate_label,
};

/// At least one panel, each with a distinct id.
type Panels<'s> = Vec<&'s Panel<'s>>;

pub(super) struct PanelLookup<'l, 's> {
    pub visible: &'s [Panel<'s>],
    /// Called only when the visible panels do not decide, because it may require a database query.
    pub get_catalog: &'l dyn Fn() -> &'s [Panel<'s>],
    pub known: &'l KnownPanels,
}

impl<'s> PanelLookup<'_, 's> {
    /// Matches a whole visible title, or else a configured name. These require no verb.
    pub fn find_by_name(&self, name: Name<'s>) -> Option<Panels<'s>> {
        find_by_title(name, &mut self.visible.iter()).or_else(|| {
            let family = self.known.find_family(name)?;
            self.filter_panels(&mut |panel| family.contains(panel))
        })
    }

    /// As [`Self::find_by_name`], or else matches a panel type.
    pub fn find_by_name_or_type(&self, name: Name<'s>) -> Option<Panels<'s>> {
        self.find_by_name(name).or_else(|| {
            self.filter_panels(&mut |panel| {
                panel.kind.as_deref().is_some_and(|kind| name.match_whole_title(kind).is_some())
            })
        })
    }

    /// Matches a whole title in the catalog, or else words of a title, or else a typo or a substring.
    pub fn find_in_titles(&self, name: Name<'s>) -> Option<(Panels<'s>, MatchQuality)> {
        let find_similar = || {
            let name = name.strip_panel_noun().unwrap_or(name);
            let mut matcher = name.create_fuzzy_matcher();
            self.filter_panels(&mut |panel| {
                matcher.match_label(panel.label()).quality >= MatchQuality::Misspelled
                    || name.is_substring_of(panel.label())
            })
        };
        let exact = find_by_title(name, &mut self.visible.iter().chain((self.get_catalog)()))
            .map(|panels| (panels, MatchQuality::Exact));
        exact
            .or_else(|| Some((self.find_by_word_prefixes(name)?, MatchQuality::Partial)))
            .or_else(|| Some((find_similar()?, MatchQuality::Misspelled)))
    }

    pub fn find_by_word_prefixes(&self, name: Name<'s>) -> Option<Panels<'s>> {
        self.filter_panels(&mut |panel| name.matches_word_prefixes(panel.label()))
    }

    /// Matches the visible titles that `name` is a typo of.
    pub fn find_misspelled(&self, name: Name<'s>) -> Option<Panels<'s>> {
        collect_distinct(&mut self.visible.iter().filter(|panel| name.is_typo_of(panel.label())))
    }

    fn filter_panels(&self, predicate: &mut dyn FnMut(&'s Panel<'s>) -> bool) -> Option<Panels<'s>> {
        collect_distinct(&mut self.visible.iter().chain((self.get_catalog)()).filter(|panel| predicate(panel)))
    }
}

fn find_by_title<'s>(name: Name<'s>, panels: &mut dyn Iterator<Item = &'s Panel<'s>>) -> Option<Panels<'s>> {
    let matches: Vec<_> =
        panels.filter_map(|panel| Some((Item::Panel(panel), name.match_whole_title(panel.label())?))).collect();
    let best = matches.iter().map(|(_, quality)| *quality).max()?;
    let mut items: Vec<_> = matches.into_iter().filter(|(_, quality)| *quality == best).map(|(item, _)| item).collect();
    if items.len() > 1 {
        name.retain_literal_matches(&mut items);
    }
    collect_distinct(&mut items.into_iter().filter_map(Item::as_panel))
}

/// A panel that is both visible and in the catalog counts once. Returns `None` when there is no panel.
fn collect_distinct<'s>(panels: &mut dyn Iterator<Item = &'s Panel<'s>>) -> Option<Panels<'s>> {
    let mut ids = FxHashSet::default();
    Some(panels.filter(|panel| ids.insert(&*panel.id)).collect::<Vec<_>>()).filter(|panels| !panels.is_empty())
}

impl Dashboard {
    /// Implements `resolvePanel` over the `visible` panels and the `catalog`'s. It offers at most `max_options`.
    pub fn resolve_panel<'s>(
        &self,
        name: Name<'s>,
        [visible, catalog]: [&'s [Panel<'s>]; 2],
        max_options: usize,
        wording: &Wording,
    ) -> PanelResolution<'s> {
        let lookup = PanelLookup { visible, get_catalog: &|| catalog, known: &self.known_panels };
        // A title may start with its own article.
        let bare_name = name.strip_article().unwrap_or(name);
        let exact = lookup.find_by_name(name).or_else(|| lookup.find_by_name_or_type(bare_name));
        let Some((mut panels, quality)) =
            exact.map(|panels| (panels, MatchQuality::Exact)).or_else(|| lookup.find_in_titles(bare_name))
        else {
            return PanelResolution::NotFound {
                message: wording.panel_not_found.format(&[("name", &truncate_label(name.message_source()))]),
            };
        };
        panels.truncate(max_options);
        let message = match *panels {
            [panel] if quality >= MatchQuality::Partial && !name.is_budget_exhausted() => {
                return PanelResolution::OpenPanelDrawer { panel_id: &panel.id, panel_title: panel.label() };
            }
            [panel] => wording.confirm_item.format(&[("label", &truncate_label(panel.label()))]),
            _ => wording.which_panel.to_text(),
        };
        PanelResolution::Select { message, options: create_panel_options(&panels) }
    }
}
