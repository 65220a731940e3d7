//! The router's configuration, and the calls that need no conversation.

use std::rc::Rc;

use serde::Deserialize;

use crate::{
    dashboard::{self, Dashboard},
    entities::{CommandPhrases, Message, Name, VALUE_SYNTAXES},
    grammar::{Language, LanguageRegistry, list_missing_features, parse_language_code},
    protocol::{Error, LanguageFiles, PanelRequest, Settings, Str, UiContext, json},
    text::truncate_label,
};

/// Routes messages. It holds only settings and languages, so one instance serves every conversation on its thread.
#[derive(Debug)]
pub struct Arbiter {
    pub(super) settings: Settings,
    pub(super) languages: LanguageRegistry,
    pub(super) default_language_code: String,
    pub(super) dashboard: Dashboard,
    pub(super) commands: CommandPhrases,
    pub(super) min_confidence: f64,
}

impl Arbiter {
    /// `min_confidence` is the lowest confidence with which a model may select. Fails when a setting is invalid.
    pub fn new(settings: Settings, min_confidence: f64) -> Result<Self, Error> {
        settings.validate().map_err(Error::InvalidConfig)?;
        let create_code_error =
            |field: &str| Error::InvalidConfig(format!("{field}: expected a language such as `es`"));
        let default_language_code = parse_language_code(&settings.locale).ok_or_else(|| create_code_error("locale"))?;
        if let Some(code) = settings.languages.keys().find(|code| parse_language_code(code).as_ref() != Some(code)) {
            return Err(create_code_error(&format!("languages.{}", truncate_label(code))));
        }
        let (languages, commands) =
            (LanguageRegistry::new(VALUE_SYNTAXES), CommandPhrases::new(&settings).map_err(Error::InvalidConfig)?);
        // An error in the settings must surface now, rather than on some user's turn.
        for code in settings.languages.keys().chain([&default_language_code]) {
            languages.get_language(code, &settings)?;
        }
        Ok(Self {
            dashboard: Dashboard::new(&settings),
            settings,
            languages,
            default_language_code,
            commands,
            min_confidence,
        })
    }

    /// Compiles a language. `shipped_files` is the JSON of the package's files for it, or `null`.
    ///
    /// Fails when neither the package nor the `languages` setting has the language, or when a file has an error.
    pub fn add_language(&self, code: &str, shipped_files: &str) -> Result<(), Error> {
        let shipped: Option<LanguageFiles> =
            (shipped_files != "null").then(|| json::parse_config(shipped_files)).transpose()?;
        self.languages.add_language(code, shipped.as_ref(), &self.settings).map(drop)
    }

    /// Returns the code of a configured language that has not been added yet, starting with the default language.
    pub fn find_missing_language(&self) -> Option<&str> {
        let mut codes = [&self.default_language_code].into_iter().chain(self.settings.languages.keys());
        codes.find(|code| !matches!(self.languages.get_language(code, &self.settings), Ok(Some(_)))).map(String::as_str)
    }

    fn get_default_language(&self) -> Result<Rc<Language>, Error> {
        let code = &self.default_language_code;
        let language = self.languages.get_language(code, &self.settings)?;
        language.ok_or_else(|| Error::InvalidConfig(format!("locale: the language \"{code}\" is not loaded")))
    }

    /// Converts a `PanelRequest` to a `PanelResolution`. Fails when the request is malformed or exceeds a limit.
    pub fn resolve_panel(&self, body: &[u8]) -> Result<String, Error> {
        let request: PanelRequest = json::parse_request(body)?;
        let panels = [&request.visible_widgets, &request.panels].map(|panels| panels.as_deref().unwrap_or_default());
        json::check_item_count(panels.iter().map(|panels| panels.len()).sum())?;
        if json::is_too_long(&request.name) {
            return Err(Error::LimitExceeded(format!("name: more than {} characters", json::MAX_MESSAGE_CHARS)));
        }
        let language = self.get_default_language()?;
        let message = Message::new(&request.name, &language);
        Ok(json::to_json(&self.dashboard.resolve_panel(
            Name::from_message(&message),
            panels,
            self.settings.max_candidates,
            &language.wording,
        )))
    }

    /// Converts a `UIContext` to a `ScreenDescription`. Fails when the context is malformed or exceeds a limit.
    pub fn describe_screen(&self, body: &[u8]) -> Result<String, Error> {
        let ui_context: UiContext = json::parse_request(body)?;
        Ok(json::to_json(&dashboard::describe_screen(&ui_context, &self.get_default_language()?.wording)))
    }
}

/// Takes `{ code, shipped, own }`, and returns a JSON array of the features that the language lacks.
///
/// Fails when one of its files has an error, naming the file and the line.
pub fn check_language(request: &str) -> Result<String, Error> {
    #[derive(Deserialize)]
    struct Request {
        code: String,
        shipped: Option<LanguageFiles>,
        own: Option<LanguageFiles>,
    }
    let Request { code, shipped, own } = json::parse_config(request)?;
    Ok(json::to_json(&list_missing_features(&code, shipped, own, VALUE_SYNTAXES).map_err(Error::InvalidConfig)?))
}

/// Whether the app may reply with a typo suggestion: only when neither the router nor the app understood the message.
///
/// Takes `{ decision, intent }`, and fails when either is missing.
pub fn should_apply_typo_fallback(body: &[u8]) -> Result<bool, Error> {
    #[derive(Deserialize)]
    struct Request<'a> {
        decision: DecisionFields,
        #[serde(borrow)]
        intent: Str<'a>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct DecisionFields {
        r#type: String,
        allow_typo_fallback: Option<bool>,
    }
    let Request { decision, intent } = json::parse_request(body)?;
    Ok(&*intent == "unsupported" && decision.r#type == "pass" && decision.allow_typo_fallback == Some(true))
}
