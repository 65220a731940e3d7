//! Runs the `tests.txt` of every language. docs/languages.md describes the format.

use std::{fs, path::Path};

use serde_json::json;

use super::*;
use crate::{
    context::{Screen, TurnContext},
    dialogue::DialogueState,
    entities::{CommandPhrases, TokenLattice, VALUE_SYNTAXES},
    grammar::{DialogueAct, Language},
    protocol::{LanguageFiles, RoutingRequest, Settings},
};

#[test]
fn every_language_parses_its_messages() {
    let mut failures = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../languages")).unwrap() {
        let directory = entry.unwrap().path();
        let (code, read_file) =
            (directory.file_name().unwrap().to_str().unwrap(), |name| fs::read_to_string(directory.join(name)).ok());
        let files = LanguageFiles {
            words: read_file("words.txt"),
            sentences: read_file("sentences.txt"),
            numbers: read_file("numbers.txt"),
            wording: read_file("wording.json"),
        };
        let language = Language::compile(code, Some(&files), &Settings::default(), VALUE_SYNTAXES).unwrap();
        let (tests, mut fixture, mut expected, mut case_count) =
            (read_file("tests.txt").unwrap(), Fixture::default(), "", 0);
        for (index, line) in tests.lines().enumerate().filter(|(_, line)| !line.is_empty() && !line.starts_with("//")) {
            if let Some(heading) = line.strip_prefix("## ") {
                expected = heading;
            } else if let Some(setting) = line.strip_prefix('@') {
                fixture.apply_setting(setting);
            } else {
                let actual = fixture.parse_message(line, &language);
                if actual != expected {
                    failures.push(format!("{code}/tests.txt:{}: {line:?} is `{actual}`, not `{expected}`", index + 1));
                }
                case_count += 1;
            }
        }
        assert!(case_count > 0, "{code} has no tests");
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[derive(Default)]
struct Fixture<'t> {
    options: Vec<&'t str>,
    widgets: Vec<&'t str>,
    commands: Vec<&'t str>,
    prompt: Option<&'t str>,
}

impl<'t> Fixture<'t> {
    fn apply_setting(&mut self, setting: &'t str) {
        let (key, value) = setting.split_once(' ').unwrap_or((setting, ""));
        let values = value.split(" | ").filter(|value| !value.is_empty()).collect();
        match key {
            "options" => (self.options, self.prompt) = (values, None),
            "widgets" => self.widgets = values,
            "commands" => self.commands = values,
            "prompt" => self.prompt = Some(value),
            _ => panic!("unknown setting @{key}"),
        }
    }

    fn parse_message(&self, input: &str, language: &Language) -> String {
        let options: Vec<_> = self.options.iter().map(|label| json!({ "id": label, "label": label })).collect();
        let panels: Vec<_> = self.widgets.iter().map(|title| json!({ "id": title, "title": title })).collect();
        let event = json!({ "type": "options_shown", "options": options, "prompt": self.prompt });
        let body = json!({ "events": [event], "uiContext": { "dashboard": { "visibleWidgets": panels } } }).to_string();
        let commands: serde_json::Map<_, _> =
            self.commands.iter().map(|name| (name.to_string(), json!({ "many": true, "text": true }))).collect();
        let settings: Settings = serde_json::from_value(json!({ "commands": commands })).unwrap();

        let (mut request, mut state) =
            (serde_json::from_str::<RoutingRequest>(&body).unwrap(), DialogueState::default());
        state.apply_events(request.events.take().unwrap(), 0.0.into());
        let screen = Screen { panels: request.ui_context.as_ref().unwrap().visible_panels(), ..Screen::default() };
        let (context, commands) = (
            TurnContext::new(&request, &state, screen, &settings, 0.0.into()),
            CommandPhrases::new(&settings).unwrap(),
        );
        format_utterance(&ParsedMessage::new(&TokenLattice::new(input, language, &context, &commands)).utterance)
    }
}

/// Formats the act, each mention, the scope cue and the coverage.
fn format_utterance(utterance: &Utterance) -> String {
    let is_unparsed =
        utterance.act == DialogueAct::Unparsed || (utterance.act == DialogueAct::Bare && utterance.is_unresolved());
    let mut parts = vec![if is_unparsed { "unread".into() } else { to_snake_case(utterance.act) }];
    for (mentions, prefix) in [(&utterance.included_mentions, ""), (&utterance.excluded_mentions, "not ")] {
        parts.extend(mentions.iter().filter(|_| !is_unparsed).map(|mention| {
            let connector = if mention.connector == Connector::Comma {
                String::new()
            } else {
                to_snake_case(mention.connector) + " "
            };
            format!("{connector}{prefix}{}", format_reference(mention.reference))
        }));
    }
    parts.extend(utterance.scope_cue.map(|cue| match cue {
        ScopeCue::Widget(_) => "in widget".into(),
        ScopeCue::CurrentWidget => "in here".into(),
        ScopeCue::AllWidgets => "in dashboard".into(),
        _ => format!("in {}", to_snake_case(cue)),
    }));
    parts.extend(utterance.remainder().map(|_| "+ rest".into()));
    parts.extend(utterance.unparsed_span().filter(|_| !is_unparsed).map(|_| "+ leftover".into()));
    parts.extend(utterance.hard_blocker().map(|blocker| format!("! {}", blocker.to_code())));
    parts.join(" ")
}

fn format_reference(reference: Reference) -> String {
    match reference {
        Reference::Position(reference) => match reference.position {
            Position::Nth(number) => number.to_string(),
            Position::FromEnd(number) => format!("-{number}"),
            position => to_snake_case(position),
        },
        Reference::Letter(letter) => letter.into(),
        Reference::Name(name, _) => {
            format!("[{}]", name.matched_items().map(|(item, _)| item.label()).collect::<Vec<_>>().join(" | "))
        }
        Reference::Unknown(_) => "?".into(),
        other => to_snake_case(other),
    }
}

fn to_snake_case(value: impl std::fmt::Debug) -> String {
    let convert = |(index, character): (usize, char)| {
        [(index > 0 && character.is_uppercase()).then_some('_'), Some(character.to_ascii_lowercase())]
    };
    let name: String = format!("{value:?}").chars().enumerate().flat_map(convert).flatten().collect();
    name.replace("(_none)", "").replace("(_some", "").replace("))", ")")
}
