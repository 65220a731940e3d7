//! Compiles a language's definitions to a [`Program`] and a [`Vocabulary`].

use std::{mem, slice};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    BuiltinRule, DialogueAct, SemanticTag, Slot,
    builtin_rule::BUILTIN_RULES,
    program::{Action, Group, GroupId, Instruction, Pattern, Program},
    syntax::{Definition, DefinitionName, Expression, MAX_NESTING_DEPTH, Sequence, SourceLocation},
    vocabulary::{Vocabulary, WordId},
};
use crate::text::{NormalizedText, Separator, normalize_case_and_spacing};

/// The rule whose alternatives are `plural>singular` pairs rather than templates.
const ENDINGS_RULE: &str = "endings";

/// The maximum number of terminals in a template once every rule reference is expanded. Nested references grow
/// exponentially, and the automaton's construction time is proportional to this size.
const MAX_EXPANDED_SIZE: u32 = 2_000_000;

/// Compiles `definitions`. `value_rules` names the rule of each value type. An error names the file and the line.
pub(super) fn compile_program(
    definitions: &[Definition],
    value_rules: &[&str],
) -> Result<(Program, Vocabulary), String> {
    let mut compiler = Compiler::default();
    for definition in definitions {
        match definition.name {
            DefinitionName::Rule(ENDINGS_RULE) => compiler.vocabulary.add_endings(definition)?,
            DefinitionName::Rule(name) => compiler.rule_definitions.entry(name).or_default().push(definition),
            DefinitionName::Pattern(..) => {}
        }
    }
    let (mut clause_patterns, mut follow_up_patterns) = (GroupBuilder::default(), GroupBuilder::default());
    for definition in definitions {
        let site = Site { location: definition.location, depth: 0 };
        match definition.name {
            DefinitionName::Rule(ENDINGS_RULE) => {}
            // An unreferenced rule is compiled too, because it adds its words to the vocabulary.
            DefinitionName::Rule(name) => _ = compiler.compile_rule(name, site)?,
            DefinitionName::Pattern(name, act) => {
                let is_follow_up = matches!(act, DialogueAct::Detail | DialogueAct::Request);
                let patterns = if is_follow_up { &mut follow_up_patterns } else { &mut clause_patterns };
                compiler.compile_pattern(Pattern { name: name.into(), act }, definition, patterns)?;
            }
        }
    }

    let mut entry_groups: Vec<_> = BUILTIN_RULES.iter().map(|(_, name)| compiler.get_optional_rule(name)).collect();
    for (&(rule, name), &group) in BUILTIN_RULES.iter().zip(&entry_groups) {
        compiler.program.defined_rules.extend(compiler.compiled_rules.contains_key(name).then_some(rule));
        compiler.classify_words(group, rule);
    }
    for patterns in [clause_patterns, follow_up_patterns] {
        let clause = compiler.compile_clause(patterns, &entry_groups);
        entry_groups.push(clause);
    }
    entry_groups.extend(value_rules.iter().map(|name| compiler.get_optional_rule(name)));
    Ok((Program { entry_groups, ..compiler.program }, compiler.vocabulary))
}

#[derive(Default)]
struct Compiler<'f> {
    rule_definitions: FxHashMap<&'f str, Vec<&'f Definition<'f>>>,
    compiled_rules: FxHashMap<&'f str, GroupId>,
    /// Equal groups share an id, so that the automaton merges the templates that use them.
    group_ids: FxHashMap<GroupBuilder, GroupId>,
    /// Indexed by [`GroupId`].
    expanded_sizes: Vec<u32>,
    program: Program,
    vocabulary: Vocabulary,
}

#[derive(Default, PartialEq, Eq, Hash)]
struct GroupBuilder {
    words: Vec<WordId>,
    /// The sequences, each ending in `Return`.
    instructions: Vec<Instruction>,
    is_optional: bool,
}

/// The location of an expression, and the number of groups that enclose it.
#[derive(Clone, Copy)]
struct Site<'f> {
    location: SourceLocation<'f>,
    depth: usize,
}

impl<'f> Compiler<'f> {
    /// Compiles every definition of the rule `name` into one group.
    fn compile_rule(&mut self, name: &'f str, site: Site) -> Result<GroupId, String> {
        if let Some(&id) = self.compiled_rules.get(name) {
            return Ok(id);
        }
        if site.depth > MAX_NESTING_DEPTH {
            return Err(site.location.format_error(&format!("<{name}> uses itself, or rules nest too deeply")));
        }
        let undefined = || site.location.format_error(&format!("there is no rule <{name}>"));
        let mut group = GroupBuilder::default();
        for definition in self.rule_definitions.get(name).ok_or_else(undefined)?.clone() {
            let site = Site { location: definition.location, depth: site.depth + 1 };
            self.compile_alternatives(&definition.alternatives, site, &mut group)?;
        }
        let id = self.intern_group(group);
        self.compiled_rules.insert(name, id);
        Ok(id)
    }

    fn get_optional_rule(&mut self, name: &str) -> GroupId {
        self.compiled_rules.get(name).copied().unwrap_or_else(|| self.intern_group(GroupBuilder::default()))
    }

    /// The pattern's tag comes last, so that patterns with a common prefix share automaton states.
    fn compile_pattern(
        &mut self,
        pattern: Pattern,
        definition: &Definition<'f>,
        patterns: &mut GroupBuilder,
    ) -> Result<(), String> {
        let site = Site { location: definition.location, depth: 0 };
        let index =
            u16::try_from(self.program.patterns.len()).map_err(|_| site.location.format_error("too many patterns"))?;
        self.program.patterns.push(pattern);
        for sequence in &definition.alternatives {
            let mut instructions = self.compile_sequence(sequence, site)?;
            instructions.push(Instruction::Action(Action::Tag(SemanticTag::Pattern(index))));
            self.add_alternative(patterns, &instructions);
        }
        Ok(())
    }

    fn compile_clause(&mut self, patterns: GroupBuilder, builtin_groups: &[GroupId]) -> GroupId {
        let patterns = self.intern_group(patterns);
        let [before, after, end] = [BuiltinRule::Before, BuiltinRule::After, BuiltinRule::End]
            .map(|rule| builtin_groups.get(rule as usize).copied().unwrap_or(patterns));
        // Without an `<end>` rule, a clause ends at punctuation.
        let end = if self.get_expanded_size(end) == 0 {
            Instruction::Action(Action::Boundary)
        } else {
            Instruction::Call(end)
        };
        self.intern_alternatives(&[&[
            Instruction::Repeat(before),
            Instruction::Call(patterns),
            Instruction::Repeat(after),
            end,
        ]])
    }

    fn compile_alternatives(
        &mut self,
        alternatives: &[Sequence<'f>],
        site: Site,
        group: &mut GroupBuilder,
    ) -> Result<(), String> {
        for sequence in alternatives {
            let instructions = self.compile_sequence(sequence, site)?;
            self.add_alternative(group, &instructions);
        }
        Ok(())
    }

    fn compile_sequence(&mut self, sequence: &[Expression<'f>], site: Site) -> Result<Vec<Instruction>, String> {
        let mut instructions = Vec::with_capacity(sequence.len() + 1);
        for expression in sequence {
            let instruction = match expression {
                Expression::Word(word) => self
                    .compile_word(word)
                    .ok_or_else(|| site.location.format_error(&format!("`{word}` is no word")))?,
                Expression::RuleReference(_) | Expression::Alternatives(_) => {
                    Instruction::Call(self.compile_group(expression, site)?)
                }
                Expression::ZeroOrMore(operand) => Instruction::Repeat(self.compile_group(operand, site)?),
                Expression::OneOrMore(operand) => {
                    let group = self.compile_group(operand, site)?;
                    instructions.push(Instruction::Call(group));
                    Instruction::Repeat(group)
                }
                Expression::Lookahead { is_positive, operand } => {
                    let group = self.compile_group(operand, site)?;
                    Instruction::Action(Action::Lookahead { is_positive: *is_positive, group })
                }
                Expression::Slot(Slot::Pause) => Instruction::Action(Action::Boundary),
                Expression::Slot(slot) => Instruction::Slot(*slot),
                Expression::Tag(tag) => Instruction::Action(Action::Tag(*tag)),
                Expression::Punctuation(mark) => Instruction::Action(Action::Punctuation(*mark)),
            };
            instructions.push(instruction);
        }
        if self.compute_expanded_size(&instructions) > MAX_EXPANDED_SIZE {
            let cause = format!("the template expands to more than {MAX_EXPANDED_SIZE} words and slots");
            return Err(site.location.format_error(&cause));
        }
        Ok(instructions)
    }

    fn compile_group(&mut self, expression: &Expression<'f>, site: Site) -> Result<GroupId, String> {
        let (mut group, inner_site) = (GroupBuilder::default(), Site { depth: site.depth + 1, ..site });
        match expression {
            Expression::RuleReference(name) => return self.compile_rule(name, site),
            Expression::Alternatives(alternatives) => {
                self.compile_alternatives(alternatives, inner_site, &mut group)?
            }
            _ => {
                let instructions = self.compile_sequence(slice::from_ref(expression), inner_site)?;
                self.add_alternative(&mut group, &instructions);
            }
        }
        Ok(self.intern_group(group))
    }

    /// An unquoted word also matches without its accents and without its apostrophe.
    fn compile_word(&mut self, source: &str) -> Option<Instruction> {
        if source.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Some(Instruction::Word(self.vocabulary.intern_word(source)));
        }
        let (is_quoted, source) = (source.starts_with('"'), source.trim_matches('"'));
        let (text, mut parts) = (NormalizedText::new(source), Vec::new());
        for word in text.words() {
            let accented = self.vocabulary.intern_word(&normalize_case_and_spacing(source.get(word.source_range())?));
            let folded = if is_quoted { accented } else { self.vocabulary.intern_word(text.get_word_key(word)) };
            let forms = GroupBuilder { words: vec![accented, folded], ..GroupBuilder::default() };
            parts.push(if accented == folded {
                Instruction::Word(folded)
            } else {
                Instruction::Call(self.intern_group(forms))
            });
        }
        let is_contraction = !is_quoted && text.words().iter().any(|word| word.separator == Separator::Apostrophe);
        let joined = is_contraction.then(|| Instruction::Word(self.vocabulary.intern_word(text.key())));
        match (parts.as_slice(), joined) {
            ([], _) => None,
            (_, None) => Some(Instruction::Call(self.intern_alternatives(&[&parts]))),
            (_, Some(joined)) => Some(Instruction::Call(self.intern_alternatives(&[&parts, &[joined]]))),
        }
    }

    fn add_alternative(&self, group: &mut GroupBuilder, instructions: &[Instruction]) {
        let is_word_set = |callee: &Group| callee.sequences.is_empty() && !callee.is_optional;
        match *instructions {
            [] => group.is_optional = true,
            [Instruction::Word(word)] => group.words.push(word),
            [Instruction::Call(id)] if is_word_set(self.program.get_group(id)) => {
                group.words.extend(&self.program.get_group(id).words);
            }
            _ => group.instructions.extend(instructions.iter().chain([&Instruction::Return])),
        }
    }

    fn intern_alternatives(&mut self, alternatives: &[&[Instruction]]) -> GroupId {
        let mut group = GroupBuilder::default();
        alternatives.iter().for_each(|instructions| self.add_alternative(&mut group, instructions));
        self.intern_group(group)
    }

    fn intern_group(&mut self, mut builder: GroupBuilder) -> GroupId {
        // `Option<usize>` is the key type of the other sorts, so the `.wasm` has one instantiation fewer.
        builder.words.sort_by_cached_key(|word| Some(word.index()));
        builder.words.dedup();
        // A user's files may repeat shipped alternatives, and duplicates would double at every level of nesting.
        let sequences = builder.instructions.split_inclusive(|instruction| *instruction == Instruction::Return);
        let mut distinct = FxHashSet::default();
        builder.instructions = sequences.filter(|sequence| distinct.insert(*sequence)).flatten().copied().collect();
        if let Some(&id) = self.group_ids.get(&builder) {
            return id;
        }
        let mut group = Group { words: builder.words.clone(), sequences: Vec::new(), is_optional: builder.is_optional };
        for sequence in builder.instructions.split_inclusive(|instruction| *instruction == Instruction::Return) {
            group.sequences.push(self.program.instructions.len() as u32);
            self.program.instructions.extend(sequence);
        }
        let id = GroupId(self.program.groups.len() as u32);
        let size = self.compute_expanded_size(&builder.instructions).saturating_add(u32::from(!group.words.is_empty()));
        self.expanded_sizes.push(size);
        self.program.groups.push(group);
        self.group_ids.insert(builder, id);
        id
    }

    fn get_expanded_size(&self, group: GroupId) -> u32 {
        self.expanded_sizes.get(group.0 as usize).copied().unwrap_or(0)
    }

    fn compute_expanded_size(&self, instructions: &[Instruction]) -> u32 {
        let sizes = instructions.iter().map(|instruction| match *instruction {
            Instruction::Call(group) | Instruction::Repeat(group) => self.get_expanded_size(group),
            Instruction::Action(Action::Lookahead { group, .. }) => self.get_expanded_size(group),
            Instruction::Return => 0,
            _ => 1,
        });
        sizes.fold(0, u32::saturating_add)
    }

    /// Records `rule` on each word that matches it alone.
    fn classify_words(&mut self, root: GroupId, rule: BuiltinRule) {
        let (mut pending, mut visited) = (vec![root], vec![false; self.program.groups.len()]);
        while let Some(id) = pending.pop() {
            if visited.get_mut(id.0 as usize).is_none_or(|is_visited| mem::replace(is_visited, true)) {
                continue;
            }
            let group = self.program.get_group(id);
            group.words.iter().for_each(|&word| self.vocabulary.classify_word(word, rule));
            for &start in &group.sequences {
                let is_tag = |instruction: &Instruction| matches!(instruction, Instruction::Action(Action::Tag(_)));
                let mut instructions = self.program.get_sequence(start).filter(|instruction| !is_tag(instruction));
                match (instructions.next(), instructions.next()) {
                    (Some(Instruction::Word(word)), None) => self.vocabulary.classify_word(word, rule),
                    (Some(Instruction::Call(callee)), None) => pending.push(callee),
                    _ => {}
                }
            }
        }
    }
}
