//! A correction that arrives after the next list has appeared.

use super::RuleInput;
use crate::{
    blocker::ExecutionBlocker,
    entities::MatchQuality,
    grammar::BuiltinRule,
    parser::Reference,
    policy::{Outcome, OutcomeKind},
    protocol::ChatOption,
};

/// "Sorry, I meant 3" corrects the previous answer. That answer has executed, so the app decides what to do.
pub(super) fn handle_late_correction<'s>(&RuleInput { turn, .. }: &RuleInput<'_, 's>) -> Option<Outcome<'s>> {
    let (utterance, previous) = (turn.utterance, turn.state.get_correctable_list()?);
    let is_correction = utterance.is_correction()
        || turn.parsed.has_keyword(BuiltinRule::CorrectionMarker, utterance.span)
        || turn.lattice.message.has_correction_mark();
    if !is_correction || !utterance.act.is_selection() || utterance.scope_cue.is_some() {
        return None;
    }
    let option = match utterance.single_mention()?.reference {
        Reference::Position(reference) => reference.position.select_from(&previous.options),
        Reference::Unknown(name) => {
            let is_named = |option: &&ChatOption| {
                turn.lattice
                    .message
                    .labels
                    .get_label(&option.label)
                    .is_some_and(|label| label.text().contains_word_range(name.key()))
                    || name.match_as_word(&option.label).is_some_and(MatchQuality::is_whole_label)
            };
            let mut options = previous.options.iter().filter(is_named);
            Some(options.next().filter(|_| options.next().is_none())?)
        }
        _ => return None,
    };
    let option = option.filter(|option| !option.is_destructive() && !utterance.is_hedged());
    Some(Outcome::from(OutcomeKind::PassCorrection(option)).with_blockers(ExecutionBlocker::CorrectsPreviousAnswer))
}
