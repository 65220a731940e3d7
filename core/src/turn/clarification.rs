//! Builds a decision that asks a question, with the record that stores it for the next turn.

use super::{result_builder::ResultBuilder, state_changes};
use crate::{
    dialogue::OutcomeRecord,
    grammar::Span,
    policy::{ClarificationKind, Clarifier, NewList},
    protocol::{
        Decision,
        state::{Age, ItemKey, PendingClarification, PendingCommand},
    },
    response::{ClarifierText, create_answer_options, create_options},
};

impl<'s> ResultBuilder<'s> {
    pub(super) fn ask_clarifier(
        &self,
        mut clarifier: Clarifier<'s>,
        remainder: Option<Span>,
    ) -> (Decision<'s>, OutcomeRecord<'s>) {
        let (writer, max_count) = (self.writer, self.context.settings.max_candidates);
        // The items of a confirmation are its targets, and its options are a yes and a no.
        let is_confirmation = clarifier.kind == ClarificationKind::ConfirmTargets;
        let option_count = if is_confirmation { 0 } else { clarifier.items.len() };
        let first_list = clarifier.items.first().and_then(|first| first.list());
        let is_truncated_list =
            option_count > max_count && first_list.is_some_and(|list| list.items().eq(clarifier.items.iter().copied()));
        if !is_confirmation {
            clarifier.items.truncate(max_count);
        }
        let previous = if clarifier.kind == ClarificationKind::Repeat {
            self.context.state.clarification()
        } else {
            self.get_previous_clarification()
        };
        let text = writer.write_clarifier(&clarifier, option_count, previous);

        let keys = clarifier.items.iter().map(|item| item.key()).collect();
        let (option_keys, targets) = if is_confirmation { (Vec::new(), keys) } else { (keys, Vec::new()) };
        let command = (is_confirmation || clarifier.command.is_some()).then(|| PendingCommand {
            phrase: clarifier.command.map(|command| command.phrase.source.as_str().into()),
            argument: clarifier.command.and_then(|command| writer.get_argument(command)).map(Into::into),
            targets,
        });
        let remainder = remainder.map(|span| writer.get_source_from(span).into());
        let pending = PendingClarification { command, remainder, ..self.create_pending(&text, option_keys) };
        let options = match pending.command {
            Some(_) => create_answer_options(&pending, self.context, writer.wording),
            None => create_options(&clarifier.items),
        };
        let record = match clarifier.kind {
            ClarificationKind::MissingObject { verb, is_opening: false } => {
                OutcomeRecord::AskedForObject(pending, writer.get_source(verb).into())
            }
            _ => OutcomeRecord::Asked(pending, state_changes::get_filter_change(&clarifier, is_truncated_list)),
        };
        (text.create_decision(options, writer.wording), record)
    }

    pub(super) fn show_list(
        &self,
        NewList { reason, message, options, total_count }: NewList<'s>,
    ) -> (Decision<'s>, OutcomeRecord<'s>) {
        let chat_options = self.context.state.chat_list.iter().flat_map(|list| &list.options);
        let is_same_list = chat_options.map(|option| &option.id).eq(options.iter().map(|option| &option.id));
        let text = self.writer.create_clarifier_text(
            reason,
            message,
            total_count,
            self.get_previous_clarification().filter(|_| is_same_list),
        );
        let shown_options: Vec<_> = options.iter().take(self.context.settings.max_candidates).cloned().collect();
        let pending = self.create_pending(&text, (0..shown_options.len()).map(ItemKey::Chat).collect());
        (text.create_decision(shown_options, self.writer.wording), OutcomeRecord::ListShown(pending, options))
    }

    /// Returns the clarification in the previous decision.
    pub(super) fn get_previous_clarification(&self) -> Option<&'s PendingClarification<'s>> {
        self.context.state.clarification().filter(|clarification| clarification.age.turns == 0)
    }

    fn create_pending(&self, text: &ClarifierText, options: Vec<ItemKey<'s>>) -> PendingClarification<'s> {
        let (reason, message, is_rephrased) = (text.reason, text.message.clone().into(), text.is_rephrased);
        PendingClarification {
            reason,
            message,
            is_rephrased,
            options,
            command: None,
            remainder: None,
            age: Age::new(self.context.now),
        }
    }
}
