//! Builds the result of a turn: the decision, the next state, the trace and the explanation.

use super::state_changes;
use crate::{
    context::TurnContext,
    dialogue::{DialogueState, OutcomeRecord, PassRecord},
    grammar::Wording,
    policy::{Outcome, OutcomeKind, Tier},
    protocol::{Decision, PassReason, Provenance, RoutingResult, TraceEvent, json},
    resolver::{MatchMethod, Turn},
    response::{DecisionWriter, explain_outcome},
};

pub(super) struct ResultBuilder<'s> {
    pub(super) context: &'s TurnContext<'s>,
    pub(super) writer: DecisionWriter<'s>,
}

impl<'s> ResultBuilder<'s> {
    pub fn new(context: &'s TurnContext<'s>, wording: &'s Wording) -> Self {
        Self { context, writer: DecisionWriter { wording, settings: context.settings, message: None } }
    }

    /// `turn` is absent when the message is too long to parse.
    pub fn build_for_message(
        mut self,
        turn: Option<&Turn<'s>>,
        tier: Tier,
        outcome: Outcome<'s>,
        trace: Vec<TraceEvent<'s>>,
    ) -> String {
        self.writer.message = turn.map(|turn| &turn.lattice.message);
        let mut state = self.context.state.clone();
        state.count_message(self.context.settings);
        state.focus_latch.take_if(|_| self.context.has_stale_focus_latch());
        state_changes::record_message(&mut state, turn, &outcome.kind);
        self.build(turn, tier, outcome, trace, |record| {
            state.apply_outcome(record, self.context.now);
            state
        })
    }

    /// A call without a message is not a turn, so nothing ages, and a pass changes nothing.
    pub fn build_without_message(self, tier: Tier, outcome: Outcome<'s>) -> String {
        self.build(None, tier, outcome, Vec::new(), |record| {
            let mut state = self.context.state.clone();
            if !matches!(record, OutcomeRecord::Passed(_)) {
                state.apply_outcome(record, self.context.now);
            }
            state
        })
    }

    pub fn build_notes_answer(self, answer: Outcome<'s>) -> String {
        self.build(None, Tier::NOTES_ANSWER, answer, Vec::new(), |_| {
            let mut state = self.context.state.clone();
            state.notes_query = None;
            state
        })
    }

    fn build(
        &self,
        turn: Option<&Turn<'s>>,
        tier: Tier,
        outcome: Outcome<'s>,
        trace: Vec<TraceEvent<'s>>,
        create_state: impl FnOnce(OutcomeRecord<'s>) -> DialogueState<'s>,
    ) -> String {
        let explanation =
            (self.context.request.explain == Some(true)).then(|| explain_outcome(self.context, turn, tier, &outcome));
        let is_model_selection =
            matches!(&outcome.kind, OutcomeKind::Execute(action) if action.method == MatchMethod::Model);
        let (decision, record) = self.create_decision(turn, outcome.kind);
        let (handled, Tier(tier_number, tier_label)) = (!matches!(decision, Decision::Pass { .. }), tier);
        for event in &trace {
            tracing::debug!(target: "chat_arbiter", rule = tier_label, "{}", json::to_json(event));
        }
        json::to_json(&RoutingResult {
            handled,
            handled_by_tier: handled.then_some(tier_number),
            tier_label,
            decision,
            provenance: if is_model_selection { Provenance::Llm } else { Provenance::Deterministic },
            state: create_state(record).into(),
            trace,
            explanation,
        })
    }

    fn create_decision(&self, turn: Option<&Turn<'s>>, outcome: OutcomeKind<'s>) -> (Decision<'s>, OutcomeRecord<'s>) {
        let (writer, state, utterance) = (self.writer, self.context.state, turn.map(|turn| turn.utterance));
        match outcome {
            OutcomeKind::Execute(action) => {
                let answered = self
                    .get_previous_clarification()
                    .filter(|asked| asked.options.contains(&action.first_item().key()));
                let stored_remainder = answered.and_then(|asked| asked.remainder.as_deref());
                (writer.create_execution(&action, stored_remainder), state_changes::record_execution(&action))
            }
            OutcomeKind::Clarify(clarifier) | OutcomeKind::CallModel { fallback: clarifier, .. } => {
                let remainder = turn.and_then(|turn| turn.parsed.find_further_request(&clarifier.items));
                self.ask_clarifier(clarifier, remainder)
            }
            OutcomeKind::ShowList(list) => self.show_list(list),
            OutcomeKind::Reply(reply) => {
                let record = state_changes::record_reply(&reply);
                (writer.create_reply(reply), record)
            }
            OutcomeKind::Pass(reason) => {
                (writer.create_pass(reason, None, state), state_changes::record_pass(reason, None, utterance))
            }
            OutcomeKind::PassCorrection(option) => {
                (DecisionWriter::create_correction(option), OutcomeRecord::Passed(PassRecord::Correction))
            }
            OutcomeKind::PassWithTarget(action, target) => (
                writer.create_pass(PassReason::Command, Some(writer.create_target(&action, &target)), state),
                state_changes::record_pass(PassReason::Command, Some(action.first_item()), utterance),
            ),
            OutcomeKind::PassIncompleteCommand { verb, candidates } => {
                let candidates =
                    candidates.iter().take(writer.settings.max_candidates).map(|item| item.key()).collect();
                let record = PassRecord::IncompleteCommand { verb: writer.get_source(verb).into(), candidates };
                (writer.create_pass(PassReason::Command, None, state), OutcomeRecord::Passed(record))
            }
        }
    }
}
