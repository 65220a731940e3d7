//! A router's settings.

use serde::Deserialize;
use ts_rs::TS;

use super::{StringMap, pick::MAX_CANDIDATES};

/// The limits, names and wording that routing works with.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Settings {
    /// How long the chat's list and the router's questions remain valid. Default: 30 minutes.
    pub list_ttl_ms: u32,
    /// How long a widget's snapshot stays fresh. Default: 60 seconds.
    pub snapshot_ttl_ms: u32,
    /// How long "it" can mean the last action. Default: 30 minutes.
    pub referent_ttl_ms: u32,
    /// For how many messages a suspended, used or filtered list still applies, and a selection can be corrected. Default: 2.
    pub grace_turns: u8,
    /// The maximum number of list items in a model request or a clarifier. Default: 12.
    pub max_candidates: usize,
    /// The maximum number of referents in a model request or a clarifier. Default: 5.
    pub max_referents: usize,
    /// More verbs that start one of the app's commands, beside the built-in ones.
    pub command_verbs: Vec<String>,
    /// The app's own commands, by name. Each gives a `command` decision with its targets.
    #[ts(type = "Record<string, CommandSettings>")]
    pub commands: StringMap<CommandSettings>,
    /// The language of a request that names none. Default: `en`.
    pub locale: String,
    /// By language code: texts that add to a language's files, or make a new language.
    #[ts(type = "Record<string, LanguageFiles>")]
    pub languages: StringMap<LanguageFiles>,
    /// Names that mean a panel whatever its title is. Replaces the defaults.
    pub known_panels: Vec<KnownPanel>,
    /// Words that several panels' titles share. Typed alone, they give a choice of panels. Default: `links`.
    pub shared_panel_words: Vec<String>,
    /// Replacements for the texts that users read.
    #[ts(type = "Partial<Wording>")]
    pub wording: StringMap<String>,
}

/// What a declared command accepts.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CommandSettings {
    /// Phrases that invoke it, in addition to its name.
    pub phrases: Option<Vec<String>>,
    /// It takes several targets at once.
    pub many: Option<bool>,
    /// It takes words after its targets, which come back as `rest`.
    pub text: Option<bool>,
    /// It names its targets and waits for a yes. By default it is inferred from a removal verb.
    pub destructive: Option<bool>,
}

/// The text of each of a language's files.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct LanguageFiles {
    /// `words.txt`
    pub words: Option<String>,
    /// `sentences.txt`
    pub sentences: Option<String>,
    /// `numbers.txt`
    pub numbers: Option<String>,
    /// `wording.json`
    pub wording: Option<String>,
}

/// The names of a panel, or of a family of panels that differ by a letter.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct KnownPanel {
    /// What users call it. A panel with one of these as its title belongs too.
    pub names: Vec<String>,
    /// The panel types that belong.
    #[serde(default)]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub types: Vec<String>,
}

impl Settings {
    /// Fails on a number out of range, or a verb without a letter.
    pub(crate) fn validate(&self) -> Result<(), String> {
        let ranges = [
            ("listTtlMs", self.list_ttl_ms as usize, 1..=u32::MAX as usize),
            ("snapshotTtlMs", self.snapshot_ttl_ms as usize, 1..=u32::MAX as usize),
            ("graceTurns", self.grace_turns.into(), 1..=100),
            ("maxCandidates", self.max_candidates, 2..=MAX_CANDIDATES),
            ("maxReferents", self.max_referents, 1..=MAX_CANDIDATES),
        ];
        if let Some((name, value, range)) = ranges.into_iter().find(|(_, value, range)| !range.contains(value)) {
            return Err(format!("{name}: {value} is not from {} to {}", range.start(), range.end()));
        }
        let find_invalid_verb = |verbs: &[String]| verbs.iter().position(|verb| !verb.chars().any(char::is_alphabetic));
        if let Some(index) = find_invalid_verb(&self.command_verbs) {
            return Err(format!("commandVerbs[{index}]: expected a word"));
        }
        for (name, command) in self.commands.iter() {
            if !name.chars().any(char::is_alphabetic) {
                return Err(format!("commands: the name \"{name}\" has no word"));
            }
            if let Some(index) = find_invalid_verb(command.phrases.as_deref().unwrap_or_default()) {
                return Err(format!("commands.{name}.phrases[{index}]: expected a word"));
            }
        }
        Ok(())
    }
}

const MINUTE_MS: u32 = 60_000;

impl Default for Settings {
    fn default() -> Self {
        let to_strings = |texts: &[&str]| texts.iter().map(ToString::to_string).collect();
        let create_panel = |names, types| KnownPanel { names: to_strings(names), types: to_strings(types) };
        Self {
            list_ttl_ms: 30 * MINUTE_MS,
            snapshot_ttl_ms: MINUTE_MS,
            referent_ttl_ms: 30 * MINUTE_MS,
            grace_turns: 2,
            max_candidates: 12,
            max_referents: 5,
            command_verbs: Vec::new(),
            commands: StringMap::default(),
            locale: "en".into(),
            languages: StringMap::default(),
            known_panels: vec![
                create_panel(&["recent", "recents", "recent items"], &["recent"]),
                create_panel(&["quick links", "links panel"], &["quick_links", "links_note", "links_note_tiptap"]),
                create_panel(&["navigator"], &["navigator"]),
                create_panel(&["demo"], &["demo"]),
                create_panel(&["widget manager"], &["widget_manager"]),
                create_panel(&["quick capture"], &["quick_capture"]),
                create_panel(&["links overview"], &["links_overview"]),
            ],
            shared_panel_words: to_strings(&["links"]),
            wording: StringMap::default(),
        }
    }
}
