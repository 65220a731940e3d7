//! Everything that is specific to the dashboard app: its panels, workspaces, notes and questions about its screen.

mod description;
mod known_panels;
mod location;
mod options;
mod panel_lookup;
mod panel_rules;
mod screen;
mod screen_questions;

pub(crate) use description::describe_screen;
pub(crate) use options::annotate_event;
pub(crate) use screen::{create_screen, get_entry_id};
pub(crate) use screen_questions::answer_notes_query;

use self::known_panels::KnownPanels;
use crate::{
    entities::Name,
    policy::{Host, Outcome, RuleInput},
    protocol::{Panel, Settings},
    resolver::Turn,
};

#[derive(Debug)]
pub(crate) struct Dashboard {
    known_panels: KnownPanels,
}

impl Dashboard {
    pub fn new(settings: &Settings) -> Self {
        Self { known_panels: KnownPanels::new(settings) }
    }
}

impl Host for Dashboard {
    fn answer_question<'s>(&self, turn: &Turn<'s>) -> Option<Outcome<'s>> {
        screen_questions::answer_question(turn)
    }

    fn accept_offer<'s>(&self, turn: &Turn<'s>) -> Outcome<'s> {
        screen_questions::offer_workspaces(turn)
    }

    fn open_panel<'s>(&self, input: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
        panel_rules::open_panel(input, &self.known_panels)
    }

    fn select_panel<'s>(&self, input: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
        panel_rules::select_panel(input, &self.known_panels)
    }

    fn offer_visible_panels<'s>(&self, turn: &Turn<'s>) -> Outcome<'s> {
        panel_rules::offer_panels(turn, turn.context.screen.panels.iter().collect())
    }

    fn find_visible_panels<'s>(&self, turn: &Turn<'s>, name: Name<'s>) -> Vec<&'s Panel<'s>> {
        let lookup = panel_lookup::PanelLookup {
            visible: turn.context.screen.panels,
            get_catalog: &|| &[],
            known: &self.known_panels,
        };
        lookup.find_by_name(name.extend_over_panel_noun()).unwrap_or_default()
    }
}
