//! Compares a language's features with those of English.

use super::{
    Language, Number, SemanticTag, ValueSyntax,
    builtin_rule::BUILTIN_RULES,
    program::{Action, Instruction},
    registry::{ENGLISH_CODE, load_english_files},
};
use crate::protocol::{LanguageFiles, Settings};

/// Describes each act, built-in rule, tag and number word that English has and the language `code` lacks.
///
/// Fails on a syntax error in the `shipped` or `custom` files, naming the file and the line.
pub(crate) fn list_missing_features(
    code: &str,
    shipped: Option<LanguageFiles>,
    custom: Option<LanguageFiles>,
    value_types: &[ValueSyntax],
) -> Result<Vec<String>, String> {
    let shipped = shipped.or_else(|| (code == ENGLISH_CODE).then(load_english_files));
    let settings =
        Settings { languages: custom.map(|files| (code.into(), files)).into_iter().collect(), ..Settings::default() };
    let language = Language::compile(code, shipped.as_ref(), &settings, value_types)?;
    let english = Language::compile(ENGLISH_CODE, Some(&load_english_files()), &Settings::default(), value_types)?;

    let mut missing = Vec::new();
    for pattern in &english.program.patterns {
        if language.program.patterns.iter().all(|other| other.act != pattern.act) {
            missing.push(format!("a pattern like `{}`", pattern.name));
        }
    }
    for &(rule, name) in BUILTIN_RULES {
        if !language.program.defined_rules.contains(&rule) && english.program.defined_rules.contains(&rule) {
            missing.push(format!("the rule <{name}>"));
        }
    }
    let used_tags = list_tag_names(&language);
    let missing_tags = list_tag_names(&english).into_iter().filter(|tag| !used_tags.contains(tag));
    missing.extend(missing_tags.map(|tag| format!("a use of the mark {tag}")));
    for (is_ordinal, kind) in [(false, "a cardinal"), (true, "an ordinal")] {
        let lacks_word = |&value: &u32| language.list_number_words(Number { value, is_ordinal }).next().is_none();
        missing.extend((1..=10).filter(lacks_word).map(|value| format!("{kind} word for {value}")));
    }
    missing.dedup();
    Ok(missing)
}

/// Returns the distinct names of the tags that `language` uses, other than numbers.
fn list_tag_names(language: &Language) -> Vec<String> {
    let mut names = Vec::new();
    for instruction in &language.program.instructions {
        let name = match *instruction {
            Instruction::Action(Action::Tag(tag)) => match tag {
                SemanticTag::Add(_) | SemanticTag::Multiply(_) | SemanticTag::Pattern(_) => continue,
                SemanticTag::Field(index) => format!("@{}", language.get_field_name(index)),
                _ => format!("{tag:?}"),
            },
            _ => continue,
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
