//! Parses the syntax of a language file: rules and named patterns, each made of templates.

use serde::{
    Deserialize,
    de::value::{Error as NameError, StrDeserializer},
};

use super::{DialogueAct, SemanticTag, Slot};

/// The maximum nesting of brackets and of rule references, which keeps a file from overflowing the stack.
pub(super) const MAX_NESTING_DEPTH: usize = 40;

#[derive(Debug)]
pub(super) enum Expression<'f> {
    Word(&'f str),
    RuleReference(&'f str),
    /// `(a | b)`. `[a]` has an additional empty sequence.
    Alternatives(Vec<Sequence<'f>>),
    /// `x*`
    ZeroOrMore(Box<Expression<'f>>),
    /// `x+`
    OneOrMore(Box<Expression<'f>>),
    /// `&x` or `!x`, which consume no token.
    Lookahead {
        is_positive: bool,
        operand: Box<Expression<'f>>,
    },
    Slot(Slot),
    Tag(SemanticTag),
    /// `,`, `-`, `:` or `.`. A template crosses punctuation only where it has one of these.
    Punctuation(u8),
}

pub(super) type Sequence<'f> = Vec<Expression<'f>>;

#[derive(Debug, Clone, Copy)]
pub(super) struct SourceLocation<'f> {
    pub file: &'f str,
    pub line: usize,
}

/// One line of a language file.
#[derive(Debug)]
pub(super) struct Definition<'f> {
    pub name: DefinitionName<'f>,
    pub alternatives: Vec<Sequence<'f>>,
    pub location: SourceLocation<'f>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum DefinitionName<'f> {
    Rule(&'f str),
    Pattern(&'f str, DialogueAct),
}

impl SourceLocation<'_> {
    pub fn format_error(self, cause: &str) -> String {
        format!("{}:{}: {cause}", self.file, self.line)
    }
}

/// Parses `text`. `value_fields` are the tags that the value types declare. An error names the file and the line.
pub(super) fn parse_file<'f>(
    file: &'f str,
    text: &'f str,
    value_fields: &[&str],
) -> Result<Vec<Definition<'f>>, String> {
    let (mut definitions, mut parser) = (Vec::new(), LineParser { input: "", section: None, value_fields });
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let location = SourceLocation { file, line: index + 1 };
        let definition = parser.parse_line(line.trim(), location).map_err(|cause| location.format_error(&cause))?;
        definitions.extend(definition);
    }
    Ok(definitions)
}

struct LineParser<'f, 'v> {
    /// The unparsed part of the current template.
    input: &'f str,
    /// The most recent `## name: act` heading.
    section: Option<DefinitionName<'f>>,
    value_fields: &'v [&'v str],
}

impl<'f> LineParser<'f, '_> {
    fn parse_line(&mut self, line: &'f str, location: SourceLocation<'f>) -> Result<Option<Definition<'f>>, String> {
        if line.is_empty() || line.starts_with("//") {
            return Ok(None);
        }
        if let Some(heading) = line.strip_prefix("##") {
            let (name, act) = heading.split_once(':').ok_or("expected `## name: act`")?;
            self.section = Some(DefinitionName::Pattern(name.trim(), parse_variant(act.trim())?));
            return Ok(None);
        }
        let rule = line.split_once('=').and_then(|(name, body)| Some((strip_delimiters(name.trim(), '<', '>')?, body)));
        let name;
        (name, self.input) = match rule {
            Some((rule_name, body)) => (DefinitionName::Rule(rule_name), body),
            None => (self.section.ok_or("expected `<rule> = …`, or a `## name: act` above this line")?, line),
        };
        // A rule with an empty body matches nothing.
        let alternatives = if self.input.trim().is_empty() { Vec::new() } else { self.parse_alternatives(None, 0)? };
        Ok(Some(Definition { name, alternatives, location }))
    }

    fn parse_alternatives(&mut self, terminator: Option<&str>, depth: usize) -> Result<Vec<Sequence<'f>>, String> {
        let (mut alternatives, mut sequence) = (Vec::new(), Vec::new());
        loop {
            match self.next_token() {
                token @ (None | Some("|" | ")" | "]")) => {
                    if token != terminator && token != Some("|") {
                        return Err("unbalanced brackets".into());
                    }
                    if sequence.is_empty() {
                        return Err("an alternative is empty".into());
                    }
                    alternatives.push(std::mem::take(&mut sequence));
                    if token == terminator {
                        return Ok(alternatives);
                    }
                }
                Some(quantifier @ ("*" | "+")) => {
                    let is_repeatable =
                        |operand: &Expression| !matches!(operand, Expression::ZeroOrMore(_) | Expression::OneOrMore(_));
                    let operand = Box::new(sequence.pop().filter(is_repeatable).ok_or("nothing to repeat")?);
                    let repeat = if quantifier == "*" { Expression::ZeroOrMore } else { Expression::OneOrMore };
                    sequence.push(repeat(operand));
                }
                Some(token) => sequence.push(self.parse_expression(token, depth)?),
            }
        }
    }

    fn parse_expression(&mut self, token: &'f str, depth: usize) -> Result<Expression<'f>, String> {
        if depth > MAX_NESTING_DEPTH {
            return Err("brackets nest too deeply".into());
        }
        Ok(match token.as_bytes() {
            b"(" => Expression::Alternatives(self.parse_alternatives(Some(")"), depth + 1)?),
            b"[" => {
                let mut alternatives = self.parse_alternatives(Some("]"), depth + 1)?;
                alternatives.push(Vec::new());
                Expression::Alternatives(alternatives)
            }
            b"&" | b"!" => {
                let operand_token = self.next_token().ok_or("nothing to look ahead for")?;
                let operand = Box::new(self.parse_expression(operand_token, depth + 1)?);
                Expression::Lookahead { is_positive: token == "&", operand }
            }
            &[mark @ (b',' | b'-' | b':' | b'.')] => Expression::Punctuation(mark),
            [b'<', ..] => Expression::RuleReference(strip_delimiters(token, '<', '>').ok_or("expected `<rule>`")?),
            [b'{', ..] => {
                Expression::Slot(parse_variant(strip_delimiters(token, '{', '}').ok_or("expected `{slot}`")?)?)
            }
            _ => match token.strip_prefix('@') {
                Some(name) => Expression::Tag(self.parse_tag(name)?),
                None => Expression::Word(token),
            },
        })
    }

    fn parse_tag(&self, name: &str) -> Result<SemanticTag, String> {
        let factor = || name.strip_prefix('x')?.parse().ok().map(SemanticTag::Multiply);
        let field =
            || self.value_fields.iter().position(|field| *field == name).map(|index| SemanticTag::Field(index as u8));
        name.parse().ok().map(SemanticTag::Add).or_else(factor).or_else(field).map_or_else(|| parse_variant(name), Ok)
    }

    fn next_token(&mut self) -> Option<&'f str> {
        let text = self.input.trim_start();
        let length = match text.as_bytes() {
            // A quoted word may contain syntax characters, and requires its accents.
            [b'"', quoted @ ..] => quoted.iter().position(|byte| *byte == b'"').map_or(text.len(), |index| index + 2),
            bytes => bytes.iter().position(|byte| b" \t()[]|*+&!,".contains(byte)).unwrap_or(text.len()),
        };
        let token;
        (token, self.input) = text.split_at_checked(length.max(1))?;
        Some(token)
    }
}

fn parse_variant<'de, T: Deserialize<'de>>(name: &str) -> Result<T, String> {
    T::deserialize(StrDeserializer::<NameError>::new(name)).map_err(|error| error.to_string())
}

fn strip_delimiters(token: &str, open: char, close: char) -> Option<&str> {
    token.strip_prefix(open)?.strip_suffix(close).filter(|name| !name.contains(' '))
}
