//! Decides between a parse that takes words as a label and one that takes the same words as grammar.

use super::{
    captures::{find_slot, has_tag},
    clause::Parse,
};
use crate::{
    context::{Item, List},
    entities::{MatchTarget, TokenLattice},
    grammar::{DialogueAct, SemanticTag, Slot, Span},
};

/// Only this many matches of a span are considered. They are in the order of the lists, so the chat's come first.
const MAX_CONSIDERED_MATCHES: usize = 64;

/// Which grammatical readings a label overrides. Each level also overrides what the lower ones do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LabelPriority {
    /// None: the label is in a list whose names do not execute.
    Inactive,
    /// A command.
    Executable,
    /// A question.
    ActiveWidget,
    /// A bare "stop", "yes" or "thanks".
    ActiveChat,
}

/// Returns the highest priority of anything that `span` matches.
pub(super) fn get_label_priority(lattice: &TokenLattice, span: Span) -> LabelPriority {
    let get_list_priority = |list: &List| match list.rank {
        _ if list.is_active_chat() => LabelPriority::ActiveChat,
        rank if rank.is_active() => LabelPriority::ActiveWidget,
        rank if rank.executes_names() => LabelPriority::Executable,
        _ => LabelPriority::Inactive,
    };
    let (is_whole_label, is_whole_message) = (lattice.is_whole_label(span), span == lattice.tokens().full_span());
    let matches = lattice
        .get_name(span)
        .matches
        .iter()
        .take(MAX_CONSIDERED_MATCHES * 2)
        .filter(|found| found.quality.is_whole_label() == is_whole_label);
    let priorities = matches.take(MAX_CONSIDERED_MATCHES).map(|found| match found.target {
        MatchTarget::Item(item) if is_whole_message && lattice.context.is_offered(item) => LabelPriority::ActiveChat,
        MatchTarget::Item(Item::Panel(_)) => LabelPriority::ActiveWidget,
        MatchTarget::Item(item) => item.list().map_or(LabelPriority::Inactive, get_list_priority),
        MatchTarget::Title(_) => LabelPriority::Executable,
        MatchTarget::ListNoun(_) => LabelPriority::Inactive,
    });
    priorities.max().unwrap_or(LabelPriority::Inactive)
}

/// Chooses between `best`, which uses the request's terms, and the purely grammatical `rival`, for the clause at
/// `start`. Also returns whether the choice remains ambiguous.
pub(super) fn resolve_ambiguity<'p>(
    lattice: &TokenLattice,
    start: usize,
    best: &'p Parse,
    rival: &'p Parse,
) -> (&'p Parse, bool) {
    use DialogueAct::*;
    // "Forget it" retracts, even when an item is labelled IT.
    if best.act == RuleOut && (rival.act == Retract || rival.act.is_cancellation()) {
        return (rival, false);
    }
    let Some(label) = find_slot(&best.captures, &[Slot::Label, Slot::Name]).filter(|_| best.act.is_selection()) else {
        // After "Cancel your booking?", a bare "cancel" may also dismiss the question.
        let is_bare_verb =
            best.act == Yes && start == 0 && !has_tag(&best.captures, SemanticTag::Agrees) && best.score.evidence <= 2;
        return match rival.act {
            Stop if is_bare_verb => (rival, false),
            act => (best, is_bare_verb && (act.is_cancellation() || act == No)),
        };
    };
    let (tokens, end, priority) = (lattice.tokens(), best.score.end, get_label_priority(lattice, label));
    let is_one_word = label.len() == 1;
    let answers_later_question = || {
        !lattice.context.is_chat_list_latest()
            && priority == LabelPriority::ActiveChat
            && tokens.text.get_single_letter(label.start).is_none()
    };
    let required_priority = match rival.act {
        // A yes or a no answers the latest question. Among other words, its option is found by role.
        Yes | No if (is_one_word && label != tokens.full_span()) || answers_later_question() => return (rival, false),
        // Beside another clause, "please" is courtesy even if an option has that label.
        Chatter if start > 0 || end < tokens.len() => return (rival, false),
        Yes | No | Stop if is_one_word => LabelPriority::ActiveChat,
        Chatter | SignOff | Retract => LabelPriority::ActiveChat,
        _ if best.act == Echo => LabelPriority::ActiveChat,
        Command | Declared if !rival.score.is_closed => LabelPriority::Executable,
        act if act.is_selection() => return (best, false),
        _ => LabelPriority::ActiveWidget,
    };
    if lattice.is_whole_label(label) {
        return (if priority >= required_priority { best } else { rival }, false);
    }
    let is_in_request = label.end < end || (rival.act.is_question() && has_tag(&best.captures, SemanticTag::Requests));
    match (best.act, priority) {
        // "Close encounters" may be part of a label, or a command.
        (Bare, LabelPriority::ActiveChat) => (best, true),
        (Bare, _) => (rival, false),
        _ if is_in_request || (priority == LabelPriority::ActiveChat && !rival.score.is_closed) => (best, false),
        _ => (rival, false),
    }
}
