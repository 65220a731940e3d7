//! The languages that a router has compiled. English is built in, and the caller supplies any other on first use.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use super::{Language, ValueSyntax, language::is_default_language};
use crate::protocol::{Error, LanguageFiles, Settings};

pub(super) const ENGLISH_CODE: &str = "en";

thread_local! {
    /// Shared by the routers whose settings leave English unchanged.
    static UNMODIFIED_ENGLISH: OnceCell<Rc<Language>> = const { OnceCell::new() };
}

#[derive(Debug)]
pub(crate) struct LanguageRegistry {
    value_types: &'static [ValueSyntax],
    languages: RefCell<Vec<(String, Rc<Language>)>>,
}

impl LanguageRegistry {
    pub fn new(value_types: &'static [ValueSyntax]) -> Self {
        Self { value_types, languages: RefCell::default() }
    }

    /// Returns the language if it is built in or has been added. Fails when `settings` extend English incorrectly.
    pub fn get_language(&self, code: &str, settings: &Settings) -> Result<Option<Rc<Language>>, Error> {
        let compiled =
            self.languages.borrow().iter().find(|(other, _)| other == code).map(|(_, language)| language.clone());
        if compiled.is_some() || code != ENGLISH_CODE {
            return Ok(compiled);
        }
        let compile_english = || self.compile_language(code, Some(&load_english_files()), settings);
        let is_modified =
            settings.languages.contains_key(code) || !settings.command_verbs.is_empty() || !settings.wording.is_empty();
        let english = match UNMODIFIED_ENGLISH.with(|shared| shared.get().cloned()) {
            _ if is_modified => compile_english()?,
            Some(shared) => shared,
            None => {
                let english = compile_english()?;
                UNMODIFIED_ENGLISH.with(|shared| shared.get_or_init(|| english).clone())
            }
        };
        self.languages.borrow_mut().push((code.into(), english.clone()));
        Ok(Some(english))
    }

    /// Compiles the `shipped` files with those in `settings`. Fails when there are neither, or on a syntax error.
    pub fn add_language(
        &self,
        code: &str,
        shipped: Option<&LanguageFiles>,
        settings: &Settings,
    ) -> Result<Rc<Language>, Error> {
        if shipped.is_none() && !settings.languages.contains_key(code) {
            let cause = format!("locale: there is no language \"{code}\". The `languages` setting can supply one");
            let is_default = is_default_language(code, settings);
            return Err(if is_default { Error::InvalidConfig(cause) } else { Error::InvalidRequest(cause) });
        }
        let language = self.compile_language(code, shipped, settings)?;
        let mut languages = self.languages.borrow_mut();
        languages.retain(|(other, _)| other != code);
        languages.push((code.into(), language.clone()));
        Ok(language)
    }

    fn compile_language(
        &self,
        code: &str,
        shipped: Option<&LanguageFiles>,
        settings: &Settings,
    ) -> Result<Rc<Language>, Error> {
        Language::compile(code, shipped, settings, self.value_types).map(Rc::new).map_err(Error::InvalidConfig)
    }
}

pub(super) fn load_english_files() -> LanguageFiles {
    LanguageFiles {
        words: Some(include_str!(concat!(env!("OUT_DIR"), "/words.txt")).into()),
        sentences: Some(include_str!(concat!(env!("OUT_DIR"), "/sentences.txt")).into()),
        numbers: Some(include_str!(concat!(env!("OUT_DIR"), "/numbers.txt")).into()),
        wording: Some(super::wording::ENGLISH_WORDING.into()),
    }
}
