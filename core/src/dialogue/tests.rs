use super::{Answer, Click, DialogueState, FilterChange, OutcomeRecord, PassRecord};
use crate::protocol::{
    ChatStanding, ClarifyReason, Millis, RoutingState, Settings,
    json::to_json,
    state::{Age, ItemKey, PendingClarification, PendingCommand},
};

const SHOW_LIST: &str = r#"[{"type":"options_shown","options":[{"id":"a","label":"A"},{"id":"b","label":"B"}]}]"#;
const SHOW_CONFIRMATION: &str = r#"[{"type":"options_shown","options":[{"id":"a","label":"A","destructive":true}]}]"#;

fn at_minute(minute: u32) -> Millis {
    (f64::from(minute) * 60_000.0).into()
}

fn apply_json_events<'a>(state: &mut DialogueState<'a>, events: &'a str, minute: u32) -> Option<Click<'a>> {
    state.apply_events(serde_json::from_str(events).unwrap(), at_minute(minute))
}

fn create_state(events: &str) -> DialogueState<'_> {
    let mut state = DialogueState::default();
    apply_json_events(&mut state, events, 0);
    state
}

/// Records a confirmation of a command on the first option.
fn ask_confirmation(state: &mut DialogueState) {
    let clarification = PendingClarification {
        remainder: None,
        reason: ClarifyReason::ConfirmCommand,
        message: "Delete A?".into(),
        is_rephrased: false,
        options: Vec::new(),
        command: Some(PendingCommand {
            phrase: Some("delete".into()),
            argument: None,
            targets: vec![ItemKey::Chat(0)],
        }),
        age: Age::new(at_minute(0)),
    };
    state.apply_outcome(OutcomeRecord::Asked(clarification, FilterChange::Clear), at_minute(0));
}

fn get_standing(state: &DialogueState) -> Option<ChatStanding> {
    state.chat_list.as_ref().map(|list| list.standing)
}

#[test]
fn each_outcome_sets_the_standing_of_the_chat_list() {
    let command = PassRecord::Command { requests_list: false, is_continuable: true };
    for (record, expected) in [
        (OutcomeRecord::Passed(PassRecord::Other { requests_list: false }), Some(ChatStanding::Active)),
        (OutcomeRecord::Passed(command), Some(ChatStanding::Suspended)),
        (OutcomeRecord::Stopped, Some(ChatStanding::Stopped)),
        (OutcomeRecord::StartedOver, None),
    ] {
        let mut state = create_state(SHOW_LIST);
        state.apply_outcome(record, at_minute(0));
        assert_eq!(get_standing(&state), expected);
    }
}

#[test]
fn a_click_demotes_the_list_and_becomes_the_last_selection() {
    let mut state = create_state(SHOW_LIST);
    assert_eq!(apply_json_events(&mut state, r#"[{"type":"option_clicked","optionId":"b"}]"#, 0), None);
    assert_eq!(get_standing(&state), Some(ChatStanding::Demoted));
    assert_eq!(state.last_selection.unwrap().item, ItemKey::Chat(1));
}

#[test]
fn an_answer_option_belongs_to_one_clarification() {
    let mut state = create_state(SHOW_LIST);
    ask_confirmation(&mut state);
    let (yes_id, _) = state.clarification().unwrap().list_answers().remove(0);
    let click = format!(r#"[{{"type":"option_clicked","optionId":"{yes_id}"}}]"#);
    assert_eq!(apply_json_events(&mut state, &click, 0), Some(Click::Answer(Answer::Yes)));
    apply_json_events(&mut state, SHOW_LIST, 0);
    assert_eq!(apply_json_events(&mut state, &click, 0), Some(Click::Outdated));
}

#[test]
fn a_deferred_click_on_a_destructive_option_expires() {
    let click = r#"[{"type":"option_clicked","optionId":"a","deferred":true}]"#;
    assert_eq!(apply_json_events(&mut create_state(SHOW_CONFIRMATION), click, 4), None);
    assert_eq!(apply_json_events(&mut create_state(SHOW_CONFIRMATION), click, 5), Some(Click::Expired(0)));
    assert_eq!(apply_json_events(&mut create_state(SHOW_LIST), click, 5), None);
}

#[test]
fn an_expired_list_takes_the_keys_into_it_along() {
    let mut state = create_state(SHOW_LIST);
    ask_confirmation(&mut state);
    state.pending.clarification_mut().unwrap().age.at = at_minute(29);
    state.remove_expired(at_minute(29), &Settings::default());
    assert!(state.chat_list.is_some() && state.clarification().is_some());
    state.remove_expired(at_minute(30), &Settings::default());
    assert!(state.chat_list.is_none() && state.clarification().is_none());
}

#[test]
fn a_clarification_lasts_for_the_grace_turns() {
    let (mut state, settings) = (create_state(SHOW_LIST), Settings::default());
    ask_confirmation(&mut state);
    state.count_message(&settings);
    assert!(state.get_open_clarification(&settings).is_some());
    state.count_message(&settings);
    assert!(state.clarification().is_none());
}

#[test]
fn message_ids_are_bounded_and_survive_a_reset() {
    let mut state = DialogueState::default();
    assert!((0..20).all(|id| state.register_message_id(&id.to_string())));
    apply_json_events(&mut state, r#"[{"type":"reset"}]"#, 0);
    assert!(!state.register_message_id("4"));
    assert!(state.register_message_id("3"));
}

#[test]
fn every_pending_interaction_round_trips_through_the_stored_form() {
    let clarification =
        r#","asked":{"reason":"missing_slot","message":"Fix what?","pills":[],"age":{"at":0,"turns":0}}"#;
    let command = r#","command":{"owedVerb":"fix","at":0}"#;
    for fields in [["", ""], [clarification, ""], ["", command], [clarification, command]] {
        let json = format!(r#"{{"v":1{}}}"#, fields.concat());
        let state = DialogueState::from(serde_json::from_str::<RoutingState>(&json).unwrap());
        assert_eq!(to_json(&RoutingState::from(state)), json);
    }
}
