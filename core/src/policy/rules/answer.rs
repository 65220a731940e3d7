//! Answers to the latest question: a yes, a no, or the name of a list.

use super::{
    RuleInput,
    cancellation::{repeat_clarification, restore_list},
    select_as_answer,
};
use crate::{
    blocker::{BlockerSet, ExecutionBlocker},
    context::{Item, List},
    grammar::{BuiltinRule, DialogueAct},
    parser::{DiscourseFlags, OptionKind, QuestionKind, Reference},
    policy::{Action, ClarificationKind, Clarifier, Outcome, Purpose, Reply, Trigger},
    protocol::{ClarifyReason, PassReason},
    resolver::{MatchMethod, Resolution, Turn, find_lists_by_title, get_cued_lists},
    text::NormalizedText,
};

pub(super) fn handle_yes<'s>(&RuleInput { turn, host, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let (utterance, list) = (turn.utterance, turn.context.active_chat_list());
    let is_answering = match utterance.blocker() {
        Some(ExecutionBlocker::TwoReadings) => utterance.act.is_affirmation(),
        // "Yes, if it is empty" is no consent, but the user is still answering.
        Some(ExecutionBlocker::Condition | ExecutionBlocker::Contrast) => {
            turn.parsed.clauses.first().is_some_and(|(act, _)| act.is_affirmation()) && turn.has_destructive_option()
        }
        // "Yes, and Research too" must not drop the deletion in silence.
        None => {
            utterance.flags.contains(DiscourseFlags::AGREEMENT | DiscourseFlags::CONTINUATION)
                && (utterance.act.is_selection() || utterance.act.is_command())
                && turn.has_destructive_option()
        }
        _ => false,
    };
    if is_answering {
        return Some(Clarifier::from_list(list?).into());
    }
    if !utterance.act.is_affirmation() || !utterance.is_covered() {
        return None;
    }
    let is_yes = utterance.act == DialogueAct::Yes;
    // "Ok" acknowledges "Done.", and does not select its Undo.
    if turn.immediate_clarification().is_none()
        && turn.question.get_kind() == QuestionKind::Statement
        && list.is_some_and(|list| list.len() == 1 && !list.has_destructive_item())
        && find_answer_option(turn, OptionKind::Yes).is_none()
    {
        return Some(Outcome::pass(PassReason::Unmatched));
    }
    match turn.immediate_reason() {
        Some(ClarifyReason::ConfirmStop) if is_yes => Some(Reply::Stopped.into()),
        // "Continue" is as likely about the list as about cancelling it.
        Some(ClarifyReason::ConfirmStop) => turn.context.chat_list().map(restore_list),
        Some(ClarifyReason::NotesScope) => Some(host.accept_offer(turn)),
        _ => accept_latest_offer(
            turn,
            if is_yes && utterance.is_unqualified() { MatchMethod::ExplicitYes } else { MatchMethod::Answer },
        )
        .or_else(|| {
            // After another message, a yes could answer something else, unless it repeats the prompt's verb.
            let list = list.filter(|list| is_yes && (turn.is_recent_list(list) || list.len() > 1))?;
            let option = find_answer_option(turn, OptionKind::Yes).or(list.get(0).filter(|_| list.len() == 1))?;
            let blocker = (!repeats_prompt_verb(turn)).then_some(ExecutionBlocker::LateReference);
            Some(create_answer(turn, option, MatchMethod::Answer).execute_or_confirm(Trigger::Message(turn), blocker))
        }),
    }
}

fn repeats_prompt_verb(turn: &Turn) -> bool {
    let tokens = turn.lattice.tokens();
    let is_in_message = |verb| tokens.text.contains_word_range(verb);
    turn.utterance.is_unqualified()
        && turn.question.is_confirmation()
        && turn.lattice.get_prompt().is_some_and(|prompt| prompt.verbs().any(is_in_message))
}

fn create_answer<'s>(turn: &Turn<'s>, item: Item<'s>, method: MatchMethod) -> Action<'s> {
    Action::single(item, method, Purpose::Select { remainder: turn.utterance.remainder() })
}

/// Handles "cancel" after "Cancel your order?" [Confirm, Cancel]. It affirms the prompt only beside a yes.
pub(super) fn handle_repeated_cancel_verb<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let (utterance, tokens) = (turn.utterance, turn.lattice.tokens());
    let list = turn.context.active_chat_list().filter(|list| list.prompt().is_some() && utterance.is_covered())?;
    let may_affirm = utterance.act.is_affirmation() || utterance.act.is_selection() || utterance.act.is_cancellation();
    let is_verb = |index| tokens.is_in_class(index, BuiltinRule::OpposingVerb);
    if !may_affirm
        || utterance.has_exclusions()
        || utterance.opposes_previous()
        || !tokens.matchable_range().any(is_verb)
    {
        return None;
    }
    let prompt = turn.question.find_ambiguous_cancel_option().and(turn.lattice.get_prompt())?;
    tokens.matchable_range().find(|&index| is_verb(index) && prompt.has_word(tokens.get_key(index)))?;
    let has_yes = tokens.find_longest_match(BuiltinRule::Yes, 0).is_some() && utterance.is_unqualified();
    Some(match *turn.question.find_options(OptionKind::Yes) {
        [yes] if has_yes => {
            Action::select(yes, MatchMethod::ExplicitYes).execute_or_confirm(Trigger::Message(turn), BlockerSet::EMPTY)
        }
        _ => Outcome::from(Clarifier::from_list(list)).with_blockers(ExecutionBlocker::AmbiguousCancel),
    })
}

/// Returns the active list's only option of this `kind`. An option whose label is the whole message has priority.
fn find_answer_option<'s>(turn: &Turn<'s>, kind: OptionKind) -> Option<Item<'s>> {
    let list = turn.context.active_chat_list()?;
    let is_same_answer = turn.utterance.act.is_affirmation() == (kind == OptionKind::Yes);
    let matches = turn.lattice.get_name(turn.utterance.span).matched_items();
    let labelled = matches.filter(|(item, quality)| is_same_answer && quality.is_whole_label() && item.is_in(list));
    let labelled: Vec<_> = labelled.map(|(item, _)| item).collect();
    let is_permanent = kind == OptionKind::Yes && turn.utterance.flags.contains(DiscourseFlags::PERMANENCE);
    let kind = if is_permanent { OptionKind::PermanentYes } else { kind };
    let options = if labelled.is_empty() { turn.question.find_options(kind) } else { labelled };
    if let [option] = *options { Some(option) } else { None }
}

/// Selects the only item of the latest question, or its yes option. Otherwise asks which item is meant.
pub(super) fn accept_latest_offer<'s>(turn: &Turn<'s>, method: MatchMethod) -> Option<Outcome<'s>> {
    let select = |item, blockers: BlockerSet| {
        create_answer(turn, item, method).execute_or_confirm(Trigger::Message(turn), blockers)
    };
    let select_yes_among = |items: &[Item]| {
        let option = turn.utterance.act.is_affirmation().then(|| find_answer_option(turn, OptionKind::Yes))?;
        let option = option.filter(|option| items.contains(option))?;
        Some(select(option, turn.utterance.is_hedged().then_some(ExecutionBlocker::Hedge).into()))
    };
    if let Some(clarification) = turn.immediate_clarification() {
        return match (clarification.options.len(), &*turn.offered_items) {
            (0, _) => None,
            (_, []) => Some(Outcome::from(Reply::ItemRemoved).with_blockers(ExecutionBlocker::ItemRemoved)),
            (1, &[item]) => Some(select(item, BlockerSet::EMPTY)),
            (_, items) => Some(
                select_yes_among(items)
                    .unwrap_or_else(|| repeat_clarification(turn).with_blockers(ExecutionBlocker::MultipleMatches)),
            ),
        };
    }
    let options = turn.immediate_list()?.to_vec();
    Some(match *options {
        [option] if find_answer_option(turn, OptionKind::No).is_none() => {
            let is_offered =
                !turn.utterance.act.is_affirmation() || find_answer_option(turn, OptionKind::Yes).is_some();
            select(option, (!is_offered).then_some(ExecutionBlocker::UnofferedOption).into())
        }
        _ => select_yes_among(&options).unwrap_or_else(|| {
            Outcome::clarify(ClarificationKind::WholeList, options).with_blockers(ExecutionBlocker::MultipleMatches)
        }),
    })
}

pub(super) fn handle_no<'s>(RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    use ClarifyReason::*;
    let (utterance, list) = (turn.utterance, turn.context.active_chat_list());
    let is_immediate = turn.immediate_clarification().is_some() || turn.immediate_list().is_some();
    if utterance.act == DialogueAct::No
        && let Some(option) = find_no_option(turn)
    {
        if utterance.is_covered() && is_immediate {
            return Some(select_as_answer(turn, option));
        }
        return Some(
            Outcome::from(Clarifier::from_list(option.list()?))
                .with_blockers((!is_immediate).then_some(ExecutionBlocker::LateReference)),
        );
    }
    let is_refusal = match utterance.act {
        DialogueAct::No => true,
        // "Not that" refuses the latest question. After a selection, it is a repair.
        DialogueAct::NotThat => is_immediate || turn.has_destructive_option(),
        act => {
            !act.is_question()
                && list.is_some_and(|list| list.len() == 1)
                && turn.has_destructive_option()
                && withdraws_request(turn, resolution)
        }
    };
    Some(match (turn.immediate_reason(), list) {
        _ if !is_refusal => return None,
        _ if turn.has_destructive_option() => Reply::Stopped.into(),
        (Some(ConfirmStop), Some(list)) => restore_list(list),
        (Some(WhichInstead), Some(list)) if turn.offered_items.iter().all(|item| item.is_in(list)) => {
            Reply::Stopped.into()
        }
        (Some(WhichPanel | WhichWorkspace | OptionsAgain), Some(list)) => refuse_list(list),
        (Some(_), _) => Reply::Declined.into(),
        (None, _) if is_immediate && turn.question.find_ambiguous_cancel_option().is_some() => Reply::Stopped.into(),
        (None, _) => refuse_list(turn.immediate_list()?),
    })
}

/// Returns the list's no option, unless the message answers a clarification about something else.
fn find_no_option<'s>(turn: &Turn<'s>) -> Option<Item<'s>> {
    let is_same_question = |no: Item| match *turn.offered_items {
        [offered] => {
            find_answer_option(turn, OptionKind::Yes) == Some(offered) || (offered == no && no.is_destructive())
        }
        _ => turn.is_offered(no),
    };
    find_answer_option(turn, OptionKind::No)
        .filter(|no| turn.immediate_clarification().is_none() || is_same_question(*no))
}

/// "Don't delete it after all" and "no, the second" must not leave a destructive option active.
fn withdraws_request(turn: &Turn, resolution: &Resolution) -> bool {
    let utterance = turn.utterance;
    let is_negated = matches!(utterance.act, DialogueAct::RuleOut | DialogueAct::Retract)
        || matches!(utterance.blocker(), Some(ExecutionBlocker::Negation | ExecutionBlocker::Retraction));
    let names_no_other_item =
        !resolution.is_whole_label() && resolution.candidates.iter().all(|item| item.is_destructive());
    !utterance.act.is_command()
        && (is_negated || (utterance.is_correction() && utterance.act != DialogueAct::Open && names_no_other_item))
}

fn refuse_list<'s>(list: &'s List) -> Outcome<'s> {
    if list.len() == 1 {
        Reply::Stopped.into()
    } else {
        Outcome::clarify(ClarificationKind::AfterRefusal, list.to_vec())
    }
}

/// Handles a scope cue, a title or "the panel one", after a clarification with items from several lists.
pub(super) fn handle_source_answer<'s>(RuleInput { turn, resolution, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let (clarification, offered) = (turn.open_clarification()?, &turn.offered_items);
    let has_several_lists = offered
        .first()
        .is_some_and(|first| first.is_in_list_where(|list| offered.iter().any(|item| !item.is_in(list))));
    if !(clarification.reason.is_about_source() || has_several_lists) || !turn.utterance.is_self_contained() {
        return None;
    }
    let lists = find_named_lists(turn, resolution)?;
    let items: Vec<_> =
        offered.iter().copied().filter(|item| item.is_in_list_where(|list| lists.contains(&list))).collect();
    match *items {
        [] => (offered.len() < clarification.options.len())
            .then(|| Outcome::from(Reply::ItemRemoved).with_blockers(ExecutionBlocker::ItemRemoved)),
        [item] => Some(select_as_answer(turn, item)),
        _ => {
            let kind =
                if items.len() == offered.len() { ClarificationKind::Repeat } else { ClarificationKind::Matches };
            Some(Outcome::clarify(kind, items).with_blockers(ExecutionBlocker::MultipleMatches))
        }
    }
}

fn find_named_lists<'s>(turn: &Turn<'s>, resolution: &Resolution<'s>) -> Option<Vec<&'s List<'s>>> {
    let utterance = turn.utterance;
    match (utterance.act, utterance.single_mention().map(|mention| mention.reference)) {
        (DialogueAct::Source | DialogueAct::Side, _) => get_cued_lists(turn),
        (act, _) if !act.is_selection() || act == DialogueAct::Propose || utterance.has_exclusions() => None,
        (_, Some(Reference::Pronoun)) => get_cued_lists(turn),
        (_, Some(Reference::Letter(letter))) if resolution.candidates.is_empty() => {
            let has_letter = |list: &&List| {
                list.titles().any(|title| NormalizedText::new(title).get_trailing_letter() == Some(letter))
            };
            Some(turn.context.widget_lists().filter(has_letter).collect())
        }
        // "Open recent" is a command, which abandons the question.
        (act, Some(Reference::Name(name, _))) if utterance.scope_cue.is_none() && act != DialogueAct::Open => {
            let is_whole_title = name.matched_titles().any(|(_, quality)| quality.is_whole_label());
            Some(find_lists_by_title(name))
                .filter(|lists| !lists.is_empty() && (is_whole_title || !resolution.is_whole_label()))
        }
        _ => None,
    }
}
