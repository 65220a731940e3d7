use super::{Action, ClarificationKind, OutcomeKind, Trigger, authorize_execution};
use crate::{
    blocker::{BlockerSet, Disposition, ExecutionBlocker, Risk},
    context::{Screen, TurnContext},
    dialogue::DialogueState,
    entities::{CommandPhrases, TokenLattice, VALUE_SYNTAXES},
    grammar::LanguageRegistry,
    parser::ParsedMessage,
    protocol::{RoutingRequest, Settings},
    resolver::{MatchMethod, Turn},
};

const ORDINARY_INDEX: usize = 0;
const DESTRUCTIVE_INDEX: usize = 1;

/// Runs `test` on `input`, sent `elapsed_ms` after a list with an ordinary and a destructive option.
fn with_turn(input: &str, elapsed_ms: f64, test: impl for<'s> FnOnce(&Turn<'s>)) {
    let body = r#"{"events":[{"type":"options_shown","options":[
        {"id":"a","label":"Garden"}, {"id":"b","label":"Wipe Drafts","destructive":true}]}]}"#;
    let (mut request, mut state) = (serde_json::from_str::<RoutingRequest>(body).unwrap(), DialogueState::default());
    state.apply_events(request.events.take().unwrap(), 0.0.into());
    let (settings, commands) = (Settings::default(), CommandPhrases::default());
    let language = LanguageRegistry::new(VALUE_SYNTAXES).get_language("en", &settings).unwrap().unwrap();
    let context = TurnContext::new(&request, &state, Screen::default(), &settings, elapsed_ms.into());
    test(&Turn::new(&ParsedMessage::new(&TokenLattice::new(input, &language, &context, &commands))));
}

fn create_action<'s>(turn: &Turn<'s>, index: usize, method: MatchMethod) -> Action<'s> {
    Action::select(turn.context.chat_list().unwrap().get(index).unwrap(), method)
}

/// Returns the names of the blockers that deny the selection of the option at `index`.
fn list_denials(turn: &Turn, index: usize, method: MatchMethod, blockers: BlockerSet) -> Vec<&'static str> {
    let denial = authorize_execution(Trigger::Message(turn), create_action(turn, index, method), blockers).err();
    denial.map_or(Vec::new(), |denial| denial.blockers.iter().map(ExecutionBlocker::name).collect())
}

#[test]
fn a_blocker_denies_only_the_risks_that_it_applies_to() {
    with_turn("2", 0.0, |turn| {
        let (inexact, stale) = (ExecutionBlocker::InexactPosition.into(), ExecutionBlocker::StaleList.into());
        assert!(list_denials(turn, ORDINARY_INDEX, MatchMethod::Position, inexact).is_empty());
        assert_eq!(list_denials(turn, DESTRUCTIVE_INDEX, MatchMethod::Position, inexact), ["InexactPosition"]);
        assert_eq!(list_denials(turn, ORDINARY_INDEX, MatchMethod::Position, stale), ["StaleList"]);
    });
}

#[test]
fn a_destructive_option_requires_explicit_and_timely_consent() {
    for (input, method, elapsed_ms, expected) in [
        ("wipe drafts", MatchMethod::Label, 299_999.0, &[][..]),
        ("wipe drafts", MatchMethod::Label, 300_000.0, &["ConsentExpired"]),
        ("maybe wipe drafts", MatchMethod::Label, 0.0, &["NoExplicitConsent"]),
        ("wipe", MatchMethod::PartialLabel, 0.0, &["NoExplicitConsent"]),
        ("wipe drafts", MatchMethod::Model, 0.0, &["NoExplicitConsent"]),
    ] {
        with_turn(input, elapsed_ms, |turn| {
            assert_eq!(list_denials(turn, DESTRUCTIVE_INDEX, method, BlockerSet::EMPTY), expected, "{input}");
        });
    }
}

#[test]
fn the_most_restrictive_disposition_decides_the_outcome() {
    with_turn("garden", 0.0, |turn| {
        let decide = |blockers| {
            create_action(turn, ORDINARY_INDEX, MatchMethod::Label)
                .execute_or_confirm(Trigger::Message(turn), blockers)
                .kind
        };
        let hedge = BlockerSet::from(ExecutionBlocker::Hedge);
        assert!(matches!(decide(BlockerSet::EMPTY), OutcomeKind::Execute(_)));
        assert!(
            matches!(decide(hedge), OutcomeKind::Clarify(clarifier) if clarifier.kind == ClarificationKind::ConfirmItem)
        );
        assert!(matches!(decide(hedge.with(ExecutionBlocker::InactivePartialLabel)), OutcomeKind::Pass(_)));
    });
}

#[test]
fn every_blocker_keeps_a_destructive_action_from_executing_and_from_a_model() {
    assert!(ExecutionBlocker::ALL.len() <= u128::BITS as usize);
    for blocker in ExecutionBlocker::ALL {
        assert!(blocker.get_disposition(Risk::Destructive) >= Disposition::Confirm, "{}", blocker.name());
    }
}

#[test]
fn every_blocker_is_expected_by_a_conversation() {
    let directory = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../__test__/conversations");
    let files: Vec<_> =
        directory.read_dir().unwrap().map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    let lists =
        files.iter().flat_map(|file| file.split("blockers: [").skip(1)).filter_map(|tail| tail.split(']').next());
    let expected_names: Vec<_> = lists.flat_map(|list| list.split(", ")).collect();
    let missing: Vec<_> =
        ExecutionBlocker::ALL.iter().filter(|blocker| !expected_names.contains(&blocker.name())).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
