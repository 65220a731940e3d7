//! A compiled language.

use std::cell::RefCell;

use super::{
    BuiltinRule, EntryPoint, Number, Token, TypoCorrection, Wording, WorkBudget,
    automaton::Automaton,
    compiler::compile_program,
    create_tokens,
    program::{Pattern, Program},
    syntax::{Definition, DefinitionName, Expression, SourceLocation, parse_file},
    vocabulary::Vocabulary,
};
use crate::{
    protocol::{LanguageFiles, Settings},
    text::{NormalizedText, compute_letter_mask},
};

/// The rule and the tags through which language files express one value type.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ValueSyntax {
    pub rule: &'static str,
    pub fields: &'static [&'static str],
}

#[derive(Debug)]
pub(crate) struct Language {
    pub vocabulary: Vocabulary,
    pub wording: Wording,
    pub(super) program: Program,
    /// A cache: its contents affect the time that a match takes, and not its result.
    pub(super) automaton: RefCell<Automaton>,
    /// Indexed by [`EntryPoint`]: the slots that a match can start with.
    first_slot_masks: Vec<u32>,
    /// Indexed by `SemanticTag::Field`.
    value_fields: Vec<&'static str>,
    /// Each word that is a number alone.
    number_words: Vec<(Number, Box<str>)>,
}

impl Language {
    /// Compiles the `shipped` files with the additions in `settings`. An error names the file and the line.
    pub fn compile(
        code: &str,
        shipped: Option<&LanguageFiles>,
        settings: &Settings,
        value_types: &[ValueSyntax],
    ) -> Result<Self, String> {
        let custom = settings.languages.get(code);
        let value_fields: Vec<_> = value_types.iter().flat_map(|syntax| syntax.fields).copied().collect();
        let mut sources = Vec::new();
        for (files, prefix, suffix) in
            [(shipped, format!("languages/{code}/"), ".txt"), (custom, format!("languages.{code}."), "")]
        {
            let Some(LanguageFiles { words, sentences, numbers, .. }) = files else { continue };
            for (name, text) in [("numbers", numbers), ("words", words), ("sentences", sentences)] {
                sources.extend(text.as_deref().map(|text| (format!("{prefix}{name}{suffix}"), text)));
            }
        }
        let mut definitions = Vec::new();
        for (file, text) in &sources {
            definitions.extend(parse_file(file, text, &value_fields)?);
        }
        let command_verbs: Vec<_> = settings.command_verbs.iter().map(|verb| NormalizedText::new(verb)).collect();
        definitions.push(define_command_verbs(&command_verbs));

        let value_rules: Vec<_> = value_types.iter().map(|syntax| syntax.rule).collect();
        let (program, vocabulary) = compile_program(&definitions, &value_rules)?;
        let overrides = is_default_language(code, settings).then_some(&settings.wording);
        let wording = Wording::load(code, [shipped, custom].map(|files| files?.wording.as_deref()), overrides)?;
        let mut language = Self {
            vocabulary,
            wording,
            program,
            automaton: RefCell::default(),
            first_slot_masks: Vec::new(),
            value_fields,
            number_words: Vec::new(),
        };
        language
            .index_first_terminals()
            .ok_or_else(|| format!("languages.{code}: a rule has too many alternatives"))?;
        language.index_number_words();
        Ok(language)
    }

    /// Records the words and slots that each entry point can start with. Returns `None` if that exceeds the budget.
    fn index_first_terminals(&mut self) -> Option<()> {
        let (budget, automaton) = (WorkBudget::default(), self.automaton.get_mut());
        for (index, &group) in self.program.entry_groups.iter().enumerate() {
            let state = automaton.get_start_state(&self.program, group, budget.message_allowance())?;
            let (words, slot_mask) = automaton.list_first_terminals(&self.program, state);
            self.first_slot_masks.push(slot_mask);
            for word in words {
                self.vocabulary.entries.get_mut(word.index())?.started_rules |= EntryPoint(index).bit();
            }
        }
        Some(())
    }

    fn index_number_words(&mut self) {
        let budget = WorkBudget::default();
        let number_rules = EntryPoint::from(BuiltinRule::Cardinal).bit() | EntryPoint::from(BuiltinRule::Ordinal).bit();
        for index in 0..self.vocabulary.entries.len() {
            let entry = self.vocabulary.entries.get(index).filter(|entry| entry.started_rules & number_rules != 0);
            let Some(spelling) = entry.map(|entry| entry.spelling.clone()) else { continue };
            let text = NormalizedText::new(&spelling);
            let tokens = create_tokens(self, budget.message_allowance(), &text, &spelling, TypoCorrection::Off);
            let number = tokens.first().and_then(|token| token.number).map(|(number, _)| number);
            self.number_words.extend(number.map(|number| (number, spelling)));
            if let Some(entry) = self.vocabulary.entries.get_mut(index) {
                entry.number = number;
            }
        }
    }

    /// False when no match of `entry` can start with `token`.
    #[inline]
    pub fn can_start_match(&self, entry: EntryPoint, token: &Token) -> bool {
        token.started_rules & entry.bit() != 0
            || self.first_slot_masks.get(entry.0).is_some_and(|mask| mask & token.slot_mask != 0)
    }

    pub fn get_pattern(&self, index: u16) -> Option<&Pattern> {
        self.program.patterns.get(usize::from(index))
    }

    /// Returns the name of the tag `SemanticTag::Field(index)`.
    pub fn get_field_name(&self, index: u8) -> &'static str {
        self.value_fields.get(usize::from(index)).copied().unwrap_or_default()
    }

    /// Returns the single words that spell `number`.
    pub fn list_number_words(&self, number: Number) -> impl Iterator<Item = &str> {
        self.number_words.iter().filter(move |(other, _)| *other == number).map(|(_, word)| &**word)
    }

    /// Returns the letters of every single word for `value`, cardinal or ordinal.
    pub fn compute_number_letter_mask(&self, value: u32) -> u32 {
        let words = self.number_words.iter().filter(|(number, _)| number.value == value);
        words.fold(0, |mask, (_, word)| mask | compute_letter_mask(word))
    }
}

/// Converts the `commandVerbs` setting to a definition of `<app_verb>`.
fn define_command_verbs(verbs: &[NormalizedText]) -> Definition<'_> {
    let alternatives =
        verbs.iter().map(|verb| verb.words().iter().map(|word| Expression::Word(verb.get_word_key(word))).collect());
    let location = SourceLocation { file: "commandVerbs", line: 1 };
    Definition { name: DefinitionName::Rule("app_verb"), alternatives: alternatives.collect(), location }
}

pub(super) fn is_default_language(code: &str, settings: &Settings) -> bool {
    parse_language_code(&settings.locale).is_some_and(|default_code| default_code == code)
}

/// Returns the language subtag of `locale`: `es` for `es-MX`. It must have two or three ASCII letters.
pub(crate) fn parse_language_code(locale: &str) -> Option<String> {
    let code = locale.split(['-', '_']).next()?;
    ((2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .then(|| code.to_ascii_lowercase())
}
