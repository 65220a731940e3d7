//! Answers questions about the screen from the request.

use super::{
    location::{Location, get_dashboard_view, get_workspace_view},
    screen::{get_entry_id, get_last_action},
};
use crate::{
    context::TurnContext,
    grammar::{DialogueAct, Template, Wording},
    policy::{ClarificationKind, NewList, Outcome, OutcomeKind, Reply, ReplyEffect},
    protocol::{CatalogPart, ClarifyReason, LastAction, OpenNote, PassReason, ReplyReason, UiContext},
    resolver::Turn,
    response::format_enumeration,
    text::truncate_label,
};

pub(super) fn answer_question<'s>(turn: &Turn<'s>) -> Option<Outcome<'s>> {
    use DialogueAct::*;
    let (request, wording) = (turn.context.request, turn.wording());
    if turn.utterance.act == AboutLastAction {
        return Some(create_reply(
            ReplyReason::LastAction,
            describe_last_action(get_last_action(request)?, wording)?,
            false,
            false,
        ));
    }
    let ui = request.ui_context.as_ref()?;
    match (turn.utterance.act, Location::from_ui_context(ui)?) {
        (AboutOpenNotes | AboutActiveNote, Location::Dashboard(_)) => {
            Some(Outcome::clarify(ClarificationKind::NotesScope, Vec::new()))
        }
        (AboutAnythingOpen | AboutOpenPanel, Location::Dashboard(_)) => describe_open_panel(ui, wording),
        (AboutAnythingVisible | AboutWidgets, Location::Dashboard(_)) => describe_widgets(ui, wording),
        (AboutOpenNotes | AboutAnythingOpen, _) => describe_open_notes(ui, wording),
        (AboutActiveNote, _) => describe_active_note(ui, wording),
        (AboutLocation | AboutAnythingVisible, location) => describe_location(ui, location, wording),
        _ => None,
    }
}

/// Continues after a yes to "Would you like to open a workspace?"
pub(super) fn offer_workspaces<'s>(turn: &Turn<'s>) -> Outcome<'s> {
    let catalog = turn.context.screen.require_catalog(CatalogPart::Workspaces);
    let Some(workspaces) = catalog.and_then(|catalog| catalog.workspaces.as_ref()) else {
        return Outcome::pass(PassReason::Unmatched);
    };
    let all = workspaces.all.as_deref().filter(|_| get_entry_id(turn.context.request).is_none());
    let sources = [workspaces.entry.as_deref(), workspaces.recent.as_deref(), all];
    let Some(options) = sources.into_iter().flatten().find(|options| !options.is_empty()) else {
        let (message, effect) = (turn.wording().no_workspaces.to_text(), ReplyEffect::DismissClarification);
        return Reply::FromHost { reason: ReplyReason::NoWorkspaces, message, effect }.into();
    };
    let message = turn.wording().which_workspace.to_text();
    OutcomeKind::ShowList(NewList {
        reason: ClarifyReason::WhichWorkspace,
        message,
        options: options.to_vec(),
        total_count: options.len(),
    })
    .into()
}

/// Answers the pending question about notes, once the workspace that was selected for it has loaded.
pub(crate) fn answer_notes_query<'s>(context: &TurnContext<'s>, wording: &Wording) -> Option<Outcome<'s>> {
    let (selected_id, ui) =
        (context.state.notes_query.as_ref()?.workspace_id.as_deref()?, context.request.ui_context.as_ref()?);
    (ui.workspace.as_ref()?.workspace_id.as_deref() == Some(selected_id)).then(|| describe_open_notes(ui, wording))?
}

fn create_reply<'s>(reason: ReplyReason, message: String, changes_topic: bool, enumerates_items: bool) -> Outcome<'s> {
    Reply::FromHost { reason, message, effect: ReplyEffect::Inform { changes_topic, enumerates_items } }.into()
}

fn describe_widgets<'s>(ui: &UiContext, wording: &Wording) -> Option<Outcome<'s>> {
    let view = get_dashboard_view(ui)?;
    let panels = view.context.visible_widgets.as_deref().or(view.summary.map(|_| &[][..]))?;
    let titles = format_enumeration(&mut panels.iter().map(|panel| truncate_label(panel.label()).into()), wording);
    let message = match (view.summary, panels.len()) {
        (Some(summary), 0) => format!("{summary}."),
        (Some(summary), _) => wording.reported.format(&[("summary", &summary), ("titles", &titles)]),
        (None, 0) => wording.no_widgets.to_text(),
        (None, 1) => wording.one_widget.format(&[("titles", &titles)]),
        (None, count) => wording.widgets.format(&[("count", &count), ("titles", &titles)]),
    };
    Some(create_reply(ReplyReason::VisibleWidgets, message, false, true))
}

fn describe_open_panel<'s>(ui: &UiContext, wording: &Wording) -> Option<Outcome<'s>> {
    let view = get_dashboard_view(ui)?;
    let answer = match &view.context.open_drawer {
        Some(drawer) => wording.open_panel.format(&[("title", &truncate_label(drawer.title.as_deref()?))]),
        None => wording.no_open_panel.to_text(),
    };
    Some(create_reply(ReplyReason::OpenPanel, append_summary(answer, view.summary, wording), true, false))
}

fn describe_open_notes<'s>(ui: &UiContext, wording: &Wording) -> Option<Outcome<'s>> {
    let (view, notes) = get_workspace_view(ui)?;
    Some(create_reply(
        ReplyReason::OpenNotes,
        append_summary(format_open_notes(notes, wording), view.summary, wording),
        true,
        true,
    ))
}

fn describe_active_note<'s>(ui: &UiContext, wording: &Wording) -> Option<Outcome<'s>> {
    let (view, notes) = get_workspace_view(ui)?;
    let active_note = match &view.context.active_note_id {
        Some(id) => Some(notes.iter().find(|note| note.id == *id)?),
        None => notes.iter().find(|note| note.active == Some(true)),
    };
    let Some(note) = active_note else { return describe_open_notes(ui, wording) };
    Some(create_reply(
        ReplyReason::ActiveNote,
        wording.active_note.format(&[("title", &format_note_title(note, wording))]),
        true,
        false,
    ))
}

fn describe_location<'s>(ui: &UiContext, location: Location, wording: &Wording) -> Option<Outcome<'s>> {
    Some(match location {
        Location::Dashboard(dashboard) => {
            let entry_name = dashboard.and_then(|dashboard| dashboard.entry_name.as_deref());
            let message = entry_name
                .map_or_else(|| wording.on_dashboard.to_text(), |name| format_name(&wording.on_dashboard_of, name));
            create_reply(ReplyReason::Location, message, false, false)
        }
        Location::Workspace(workspace) => {
            let mut message = format_name(&wording.in_workspace, workspace?.workspace_name.as_deref()?);
            if let Some((_, notes)) = get_workspace_view(ui) {
                message = format!("{message} {}", format_open_notes(notes, wording));
            }
            create_reply(ReplyReason::Location, message, true, true)
        }
    })
}

fn describe_last_action(action: &LastAction, wording: &Wording) -> Option<String> {
    let workspace_name = action.workspace_name.as_deref();
    Some(match &*action.kind {
        "open_panel" => format_name(&wording.you_opened, action.panel_title.as_deref()?),
        "open_workspace" => format_name(&wording.you_opened_workspace, workspace_name?),
        "open_entry" => format_name(&wording.you_opened_entry, action.entry_name.as_deref()?),
        "create_workspace" => format_name(&wording.you_created, workspace_name?),
        "delete_workspace" => format_name(&wording.you_deleted, workspace_name?),
        "rename_workspace" => match (action.from_name.as_deref(), action.to_name.as_deref().or(workspace_name)?) {
            (Some(old_name), name) => {
                wording.you_renamed.format(&[("from", &truncate_label(old_name)), ("name", &truncate_label(name))])
            }
            (None, name) => format_name(&wording.you_renamed_to, name),
        },
        "go_to_dashboard" => wording.you_went_to_dashboard.to_text(),
        "go_home" => wording.you_went_home.to_text(),
        _ => return None,
    })
}

fn format_name(template: &Template, name: &str) -> String {
    template.format(&[("name", &truncate_label(name))])
}

fn append_summary(answer: String, summary: Option<&str>, wording: &Wording) -> String {
    summary
        .map(|summary| wording.answer_with_summary.format(&[("answer", &answer), ("summary", &summary)]))
        .unwrap_or(answer)
}

fn format_open_notes(notes: &[OpenNote], wording: &Wording) -> String {
    if notes.is_empty() {
        return wording.no_open_notes.to_text();
    }
    wording.open_notes.format(&[(
        "titles",
        &format_enumeration(&mut notes.iter().map(|note| format_note_title(note, wording)), wording),
    )])
}

fn format_note_title(note: &OpenNote, wording: &Wording) -> String {
    let title = note.title.as_deref().filter(|title| !title.trim().is_empty());
    title.map_or_else(|| wording.untitled.to_text(), |title| truncate_label(title).into())
}
