//! Opens a panel by name: one match opens, several are listed, and a fuzzy match is only offered.

use rustc_hash::FxHashSet;

use super::{known_panels::KnownPanels, panel_lookup::PanelLookup};
use crate::{
    blocker::ExecutionBlocker,
    context::Item,
    entities::{MatchQuality, Name},
    grammar::DialogueAct,
    policy::{
        Action, ClarificationKind, Clarifier, NewList, Outcome, OutcomeKind, Purpose, Reply, ReplyEffect, RuleInput,
        Trigger,
    },
    protocol::{ClarifyReason, Panel, ReplyReason, UiContext},
    resolver::{CandidateSet, MatchMethod, Resolution, Turn},
    response::create_panel_options,
    text::truncate_label,
};

/// Handles "open X". When X is a list item and no panel, the selection rules handle it.
pub(super) fn open_panel<'s>(
    RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>,
    known: &KnownPanels,
) -> Option<Outcome<'s>> {
    let (utterance, screen) =
        (Some(turn.utterance).filter(|utterance| utterance.act == DialogueAct::Open)?, &turn.context.screen);
    if utterance.is_unresolved() && utterance.unparsed_span().is_some() {
        // The unparsed words may be the rest of a title that only the catalog has.
        screen.require_catalog_panels();
    }
    let name = utterance.standalone_name()?;
    // A label on screen does not justify a database query.
    let get_catalog =
        || if resolution.is_whole_label() { screen.loaded_catalog_panels() } else { screen.require_catalog_panels() };
    let lookup = PanelLookup { visible: screen.panels, get_catalog: &get_catalog, known };
    if let Some(panels) = lookup.find_by_name_or_type(name) {
        return Some(open_or_offer(turn, panels));
    }
    if resolution.is_whole_label() {
        return None;
    }
    match lookup.find_in_titles(name) {
        Some((panels, MatchQuality::Exact)) => Some(open_or_offer(turn, panels)),
        Some((panels, MatchQuality::Partial)) => Some(open_unless_label_competes(turn, panels, resolution)),
        Some((panels, _)) => offer_fuzzy_matches(turn, panels, resolution),
        None => report_hidden_panel(turn, name, resolution, known),
    }
}

/// Handles a whole title or a configured name without an opening verb. A typo of a title is offered.
pub(super) fn select_panel<'s>(
    RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>,
    known: &KnownPanels,
) -> Option<Outcome<'s>> {
    // "The navigator is great" requests nothing.
    let (utterance, screen) = (turn.utterance, &turn.context.screen);
    let name = matches!(utterance.act, DialogueAct::Bare | DialogueAct::Choose | DialogueAct::Propose)
        .then(|| utterance.standalone_name())??;
    let lookup = PanelLookup { visible: screen.panels, get_catalog: &|| screen.require_catalog_panels(), known };
    match lookup.find_by_name(name) {
        Some(panels) if utterance.act == DialogueAct::Propose => {
            Some(offer_panels(turn, panels).with_blockers(ExecutionBlocker::Suggestion))
        }
        Some(panels) if utterance.remainder().is_some() => {
            Some(offer_panels(turn, panels).with_blockers(ExecutionBlocker::RemainderConflict))
        }
        Some(panels) => Some(open_or_offer(turn, panels)),
        None if known.is_shared_word(name) && !screen.hides_widgets => {
            lookup.find_by_word_prefixes(name).map(|panels| offer_panels(turn, panels))
        }
        None => (lookup.find_misspelled(name).and_then(|panels| offer_fuzzy_matches(turn, panels, resolution)))
            .or_else(|| report_hidden_panel(turn, name, resolution, known)),
    }
}

/// Replies that `name` is on the dashboard, when the user is in a workspace.
fn report_hidden_panel<'s>(
    turn: &Turn<'s>,
    name: Name<'s>,
    resolution: &Resolution,
    known: &KnownPanels,
) -> Option<Outcome<'s>> {
    if !turn.context.screen.hides_widgets || !resolution.candidates.is_empty() {
        return None;
    }
    let request = turn.context.request;
    let panel_titles = request.ui_context.iter().flat_map(UiContext::visible_panels).map(Panel::label);
    let widget_titles = request
        .widgets()
        .iter()
        .filter(|widget| widget.is_visible != Some(false))
        .filter_map(|widget| widget.title.as_deref());
    let is_known = turn.utterance.act == DialogueAct::Open && known.find_family(name).is_some();
    (is_known || panel_titles.chain(widget_titles).any(|title| name.match_whole_title(title).is_some())).then(|| {
        let message =
            turn.wording().not_here.format(&[("name", &truncate_label(turn.lattice.message.get_source(name.span)))]);
        let effect = ReplyEffect::Inform { changes_topic: true, enumerates_items: false };
        Reply::FromHost { reason: ReplyReason::NotHere, message, effect }.into()
    })
}

fn open_or_offer<'s>(turn: &Turn<'s>, panels: Vec<&'s Panel<'s>>) -> Outcome<'s> {
    let [panel] = *panels else { return offer_panels(turn, panels) };
    let action = Action::single(
        Item::Panel(panel),
        MatchMethod::Label,
        Purpose::Select { remainder: turn.utterance.remainder() },
    );
    action.execute_or_confirm(
        Trigger::Message(turn),
        turn.lattice.message.labels.is_exhausted().then_some(ExecutionBlocker::BudgetExhausted),
    )
}

/// Offers `panels` unless the message may refer to a list item.
fn offer_fuzzy_matches<'s>(
    turn: &Turn<'s>,
    panels: Vec<&'s Panel<'s>>,
    resolution: &Resolution,
) -> Option<Outcome<'s>> {
    (resolution.candidates.is_empty() && !CandidateSet::has_significant_match_in(turn))
        .then(|| offer_panels(turn, panels).with_blockers(ExecutionBlocker::ApproximateMatch))
}

pub(super) fn offer_panels<'s>(turn: &Turn<'s>, panels: Vec<&'s Panel<'s>>) -> Outcome<'s> {
    if let [panel] = *panels {
        return Clarifier::confirm_item(Item::Panel(panel)).into();
    }
    let list = NewList {
        reason: ClarifyReason::WhichPanel,
        message: turn.wording().which_panel.to_text(),
        options: create_panel_options(panels.get(..turn.settings.max_candidates).unwrap_or(&panels)),
        total_count: panels.len(),
    };
    Outcome::from(OutcomeKind::ShowList(list)).with_blockers(ExecutionBlocker::MultipleMatches)
}

/// Titles and labels that contain the name compete as equals.
fn open_unless_label_competes<'s>(
    turn: &Turn<'s>,
    panels: Vec<&'s Panel<'s>>,
    resolution: &Resolution<'s>,
) -> Outcome<'s> {
    let ids: FxHashSet<_> = panels.iter().map(|panel| &*panel.id).collect();
    let titles: FxHashSet<_> = panels.iter().map(|panel| panel.label()).collect();
    let represents_panel = |item: &Item| {
        item.as_option().is_some_and(|option| option.kind.is_none() || option.opens_panel())
            && (ids.contains(item.id()) || titles.contains(item.label()))
    };
    let competes = |item: &Item| item.is_in_list_where(|list| list.rank.executes_names()) && !represents_panel(item);
    if !resolution.candidates.iter().any(competes) {
        return open_or_offer(turn, panels);
    }
    let items = panels.into_iter().map(Item::Panel).chain(resolution.candidates.iter().copied().filter(competes));
    Outcome::clarify(ClarificationKind::Matches, items.collect()).with_blockers(ExecutionBlocker::MultipleMatches)
}
