//! The text of the router's questions.

use super::DecisionWriter;
use crate::{
    context::Item,
    grammar::Wording,
    parser::Position,
    policy::{ClarificationKind, Clarifier, CommandInvocation, SourceQuestion},
    protocol::{ChatOption, ClarifyReason, Decision, state::PendingClarification},
    text::{capitalize, truncate_chars, truncate_label},
};

/// A longer prompt is more than a question, and is not repeated in a confirmation.
const MAX_REPEATED_PROMPT_CHARS: usize = 200;

pub(crate) struct ClarifierText {
    pub reason: ClarifyReason,
    pub message: String,
    /// Whether the previous decision asked this question with these options.
    is_repeated: bool,
    /// Whether it is prefixed with an apology for that reason. This alternates, so no two consecutive texts are equal.
    pub is_rephrased: bool,
}

impl ClarifierText {
    pub fn create_decision<'s>(self, options: Vec<ChatOption<'s>>, wording: &Wording) -> Decision<'s> {
        let message =
            if self.is_rephrased { wording.ask_again.format(&[("question", &self.message)]) } else { self.message };
        Decision::Clarify { reason: self.reason, message, options, repeated: self.is_repeated }
    }
}

impl DecisionWriter<'_> {
    /// Words `clarifier`, which had `item_count` items before it was truncated. `previous` is the preceding question.
    pub fn write_clarifier(
        self,
        clarifier: &Clarifier,
        item_count: usize,
        previous: Option<&PendingClarification>,
    ) -> ClarifierText {
        let has_same_options = |previous: &&PendingClarification| {
            item_count == 0 || clarifier.items.iter().map(|item| item.key()).eq(previous.options.iter().cloned())
        };
        let (reason, message) = match (clarifier.kind, clarifier.command, previous) {
            (ClarificationKind::Repeat, _, Some(previous)) => {
                return self.create_clarifier_text(previous.reason, previous.message.to_string(), 0, Some(previous));
            }
            (_, Some(command), _) => self.format_target_question(clarifier, command),
            _ => self.format_item_question(clarifier, item_count),
        };
        self.create_clarifier_text(reason, message, item_count, previous.filter(has_same_options))
    }

    /// Completes `message` for a question about `item_count` items. `previous` is a preceding question with the same options.
    pub fn create_clarifier_text(
        self,
        reason: ClarifyReason,
        mut message: String,
        item_count: usize,
        previous: Option<&PendingClarification>,
    ) -> ClarifierText {
        let shown_count = self.settings.max_candidates;
        if item_count > shown_count {
            message = self.wording.more_not_shown.format(&[
                ("question", &message),
                ("shown", &shown_count),
                ("count", &item_count),
            ]);
        }
        let previous = previous.filter(|previous| *previous.message == message);
        ClarifierText {
            reason,
            message,
            is_repeated: previous.is_some(),
            is_rephrased: previous.is_some_and(|previous| !previous.is_rephrased),
        }
    }

    fn format_item_question(self, clarifier: &Clarifier, item_count: usize) -> (ClarifyReason, String) {
        use ClarificationKind as Kind;
        use ClarifyReason::*;
        let (wording, first) = (self.wording, clarifier.items.first().copied());
        let (label, only_item) =
            (first.map_or("", |item| truncate_label(item.label())), first.filter(|_| item_count == 1));
        let incomplete_list = first.and_then(Item::list).filter(|list| !list.is_complete() && list.len() == item_count);
        match (clarifier.kind, only_item) {
            (Kind::Source(question), _) => format_source_question(question, &clarifier.items, wording),
            (Kind::ConfirmTargets, _) => {
                (ConfirmCommand, wording.confirm_several.format(&[("labels", &self.format_labels(&clarifier.items))]))
            }
            (Kind::UnclearPart(span), _) => {
                (UnclearSelection, wording.unclear_part.format(&[("part", &truncate_label(self.get_source(span)))]))
            }
            (Kind::RestoreList, _) => (OptionsAgain, wording.options_again.to_text()),
            (_, Some(item)) if item.is_destructive() => (ConfirmItem, self.format_destructive_confirmation(item)),
            (Kind::WholeList | Kind::Matches | Kind::Repeat, _) => (WhichItem, wording.which_item.to_text()),
            (Kind::FirstOfSeveral, _) => (WhichFirst, wording.which_first.to_text()),
            (Kind::Remaining, Some(_)) => (WhichInstead, wording.confirm_instead.format(&[("label", &label)])),
            (Kind::Remaining | Kind::AfterRefusal, _) => (WhichInstead, wording.which_instead.to_text()),
            (Kind::ConfirmItem, _) => (ConfirmItem, wording.confirm_item.format(&[("label", &label)])),
            (Kind::OutOfRange, _) if let Some(list) = incomplete_list => {
                (OutOfRange, wording.not_all_shown.format(&[("shown", &item_count), ("count", &list.total_count())]))
            }
            (Kind::OutOfRange, Some(_)) => (OutOfRange, wording.only_one.format(&[("label", &label)])),
            (Kind::OutOfRange, None) => (OutOfRange, wording.out_of_range.format(&[("count", &item_count)])),
            (Kind::ConfirmStop, _) => (ConfirmStop, wording.confirm_stop.to_text()),
            (Kind::NotesScope, _) => (NotesScope, wording.notes_scope.to_text()),
            (Kind::MissingObject { verb, .. }, _) => {
                (MissingSlot, wording.missing_slot.format(&[("verb", &capitalize(self.get_source(verb)))]))
            }
        }
    }

    /// Names what will happen: with the app's own prompt if it has one, and with the option's sublabel.
    fn format_destructive_confirmation(self, option: Item) -> String {
        let prompt = option.list().and_then(|list| list.prompt()).map(str::trim);
        let label = self.format_with_sublabel(option.label(), option.sublabel());
        match prompt.filter(|prompt| truncate_chars(prompt, MAX_REPEATED_PROMPT_CHARS) == *prompt) {
            Some(prompt) => self.wording.confirm_with_prompt.format(&[("prompt", &prompt), ("label", &label)]),
            None => self.wording.confirm_destructive.format(&[("label", &label)]),
        }
    }

    fn format_target_question(self, clarifier: &Clarifier, command: CommandInvocation) -> (ClarifyReason, String) {
        let (wording, verb) = (self.wording, &command.phrase.source);
        let message = match (clarifier.kind, &*clarifier.items) {
            (ClarificationKind::ConfirmTargets, targets) => {
                let message = wording
                    .confirm_command
                    .format(&[("verb", &capitalize(verb)), ("labels", &self.format_labels(targets))]);
                return (ClarifyReason::ConfirmCommand, message);
            }
            (ClarificationKind::UnclearPart(_), _) => return self.format_item_question(clarifier, 0),
            (_, [target]) => wording
                .confirm_target
                .format(&[("verb", &capitalize(verb)), ("label", &truncate_label(target.label()))]),
            (ClarificationKind::FirstOfSeveral, _) => wording.one_target.format(&[("verb", verb)]),
            _ => wording.which_target.format(&[("verb", verb)]),
        };
        (ClarifyReason::WhichTarget, message)
    }
}

/// "Do you mean the 2nd item in Links Panel D, or the 2nd choice from earlier options?"
fn format_source_question(question: SourceQuestion, items: &[Item], wording: &Wording) -> (ClarifyReason, String) {
    let (widget_template, chat_template, position) = match question {
        SourceQuestion::Position(position) => {
            (&wording.position_in_widget, &wording.position_in_chat, format_position(position, wording))
        }
        SourceQuestion::Label => (&wording.label_in_widget, &wording.label_in_chat, String::new()),
        SourceQuestion::Unspecified => (&wording.any_in_widget, &wording.any_in_chat, String::new()),
    };
    let format_choice = |item: &Item| {
        let title = item.list().and_then(|list| list.title);
        let template = if title.is_some() { widget_template } else { chat_template };
        template.format(&[
            ("position", &position),
            ("label", &truncate_label(item.label())),
            ("widget", &title.unwrap_or_default()),
        ])
    };
    let mut choices: Vec<_> = items.iter().map(format_choice).collect();
    choices.dedup();
    let reason = if items.iter().any(|item| item.is_chat_option()) {
        ClarifyReason::WhichSource
    } else {
        ClarifyReason::WhichList
    };
    (reason, wording.which_source.format(&[("choices", &choices.join(&wording.or.to_text()))]))
}

fn format_position(position: Position, wording: &Wording) -> String {
    let format_ordinal = |number: usize| wording.ordinal.format(&[("count", &number)]);
    match position {
        Position::Nth(number) => format_ordinal(number),
        Position::FromEnd(number @ 2..) => wording.position_from_end.format(&[("position", &format_ordinal(number))]),
        Position::Middle => wording.middle_position.to_text(),
        Position::Former => format_ordinal(1),
        Position::FromEnd(_) | Position::Latter | Position::Next | Position::Previous => {
            wording.last_position.to_text()
        }
    }
}
