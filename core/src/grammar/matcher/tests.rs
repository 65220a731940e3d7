use super::CaptureKind;
use crate::{
    grammar::{BuiltinRule, Language, SemanticTag, TokenSequence, TypoCorrection, WorkBudget, create_tokens},
    protocol::{LanguageFiles, Settings},
    text::NormalizedText,
};

/// Compiles a language whose `<cue>` rule is `template`.
fn compile_template(template: &str) -> Result<Language, String> {
    let words = Some(format!("<cue> = {template}"));
    let wording = Some(include_str!("../../../../languages/en/wording.json").into());
    Language::compile(
        "xx",
        Some(&LanguageFiles { words, wording, ..LanguageFiles::default() }),
        &Settings::default(),
        &[],
    )
}

/// Returns the end index and the `@n` tags of each match at index 0, and whether the budget was exhausted.
fn run_matcher(language: &Language, input: &str) -> (Vec<(usize, Vec<u16>)>, bool) {
    let (budget, text, mut matches) = (WorkBudget::default(), NormalizedText::new(input), Vec::new());
    let allowance = budget.message_allowance();
    let tokens = create_tokens(language, allowance, &text, input, TypoCorrection::Off);
    TokenSequence { language, allowance, text: &text, tokens: &tokens }.for_each_match(
        BuiltinRule::ScopeCue,
        0,
        &mut |end, captures| {
            let tags = captures.iter().filter_map(|capture| match capture.kind {
                CaptureKind::Tag(SemanticTag::Add(number)) => Some(number),
                _ => None,
            });
            matches.push((end, tags.collect()));
        },
    );
    (matches, allowance.is_exhausted())
}

fn list_match_ends(template: &str, input: &str) -> Vec<usize> {
    run_matcher(&compile_template(template).unwrap(), input).0.into_iter().map(|(end, _)| end).collect()
}

#[test]
fn each_operator_matches_the_expected_prefixes() {
    for (template, input, expected) in [
        ("a b", "a b c", &[2][..]),
        ("a b", "a c", &[]),
        ("a [b]", "a b", &[2, 1]),
        ("a b*", "a b b", &[3, 2, 1]),
        ("a b+", "a", &[]),
        ("(a b)+", "a b a b", &[4, 2]),
        ("a ([b] @1)*", "a b", &[2, 1]),
        ("a &b", "a b", &[1]),
        ("a !b", "a b", &[]),
        ("a !(b c)", "a b d", &[1]),
        ("a b", "a, b", &[]),
        ("a , b", "a, b", &[2]),
        ("a , b", "a b", &[]),
        ("a {pause}", "a. b", &[1]),
        ("a {pause}", "a b", &[]),
        ("a {words}", "a x y, z", &[2, 3]),
        ("don't", "dont", &[1]),
        ("sí", "si", &[1]),
        ("\"sí\"", "si", &[]),
    ] {
        assert_eq!(list_match_ends(template, input), expected, "{template} on {input}");
    }
}

#[test]
fn matches_with_different_captures_are_reported_in_source_order() {
    let language = compile_template("a (b @1 | c) | a @2 b | a b @3").unwrap();
    assert_eq!(run_matcher(&language, "a b").0, [(2, vec![1]), (2, vec![2]), (2, vec![3])]);
}

#[test]
fn a_cached_automaton_gives_the_same_matches_as_a_new_one() {
    let template = "(a @1 | a b @2 | {word} @3)+ [c]";
    let cached = compile_template(template).unwrap();
    for input in ["a b c", "b a", "a a b", "a b c", "x a c"] {
        assert_eq!(run_matcher(&cached, input), run_matcher(&compile_template(template).unwrap(), input), "{input}");
    }
}

#[test]
fn an_exponentially_ambiguous_rule_exhausts_the_budget() {
    let language = compile_template("(a @1 | a @2)+ z").unwrap();
    assert_eq!(run_matcher(&language, &"a ".repeat(100)), (Vec::new(), true));
    assert_eq!(run_matcher(&language, "a z").0.len(), 2);
}

#[test]
fn a_template_that_expands_exponentially_is_rejected() {
    let error = compile_template(&format!("{}zz{}", "(".repeat(30), ")+".repeat(30))).unwrap_err();
    assert!(error.contains("words.txt:1: the template expands to more than"), "{error}");
}
