//! Compiles Fluent source at build time.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::ParserError;

use crate::format::{CONDITION_END, MESSAGE_SEPARATOR, PLACEHOLDER, VARIANT_SEPARATOR};

/// An argument's index is one digit.
const MAX_ARGUMENT_COUNT: usize = 10;

/// The source has a syntax error, a duplicate id, or a feature that the formatter lacks.
#[derive(Debug, thiserror::Error)]
pub enum CompileError {
    #[error("{cause} near “{line}”")]
    Syntax { cause: ParserError, line: String },
    #[error("-{0}: terms are not supported")]
    Term(String),
    #[error("{0} is defined twice")]
    DuplicateId(String),
    #[error("{0}: attributes are not supported")]
    Attribute(String),
    #[error("{0}: only text, variables and selectors on variables are supported")]
    UnsupportedExpression(String),
    #[error("{id}: the English has no ${argument}")]
    UnknownArgument { id: String, argument: String },
    #[error("{0} has more than {MAX_ARGUMENT_COUNT} arguments")]
    TooManyArguments(String),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Message {
    pub id: String,
    /// In alphabetical order.
    pub arguments: Vec<String>,
    /// As [`format_message`](crate::format_message) reads it.
    pub compiled: String,
}

/// One path through a message's selectors.
#[derive(Clone, Default)]
struct Alternative {
    conditions: Vec<(String, String)>,
    parts: Vec<Part>,
}

#[derive(Clone)]
enum Part {
    Text(String),
    Argument(String),
}

pub fn compile_messages(source: &str) -> Result<Vec<Message>, CompileError> {
    compile_with_originals(source, &[])
}

/// A message that is among `originals` takes that one's arguments, whichever of them it uses.
pub(crate) fn compile_with_originals(
    source: &str,
    originals: &[Message],
) -> Result<Vec<Message>, CompileError> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, mut errors)| {
        let cause = errors.swap_remove(0);
        let line = source[cause.pos.start..].lines().next().unwrap_or_default().into();
        CompileError::Syntax { cause, line }
    })?;
    let mut messages: Vec<Message> = Vec::new();
    for entry in &resource.body {
        let message = match entry {
            Entry::Message(message) => message,
            Entry::Term(term) => return Err(CompileError::Term(term.id.name.into())),
            _ => continue,
        };
        let id = message.id.name;
        if messages.iter().any(|earlier| earlier.id == id) {
            return Err(CompileError::DuplicateId(id.into()));
        }
        let pattern = message.value.as_ref().filter(|_| message.attributes.is_empty());
        let pattern = pattern.ok_or_else(|| CompileError::Attribute(id.into()))?;
        let variants = expand_pattern(pattern)
            .ok_or_else(|| CompileError::UnsupportedExpression(id.into()))?;
        let original = originals.iter().find(|original| original.id == id);
        messages.push(encode_message(id, &variants, original)?);
    }
    Ok(messages)
}

/// Joins `messages` into the text that the app downloads.
pub fn join_messages(messages: &[Message]) -> String {
    let texts: Vec<&str> = messages.iter().map(|message| message.compiled.as_str()).collect();
    texts.join(&MESSAGE_SEPARATOR.to_string())
}

/// Generates an item for each message, so that the compiler finds a missing id, an unused id and a
/// wrong argument. A message without arguments is a function, and any other is a struct.
///
/// It is not a constant, because for each lower-case constant rustc's lint walks the whole crate.
pub fn generate_rust_items(messages: &[Message]) -> String {
    let generate_item = |(index, Message { id, arguments, .. }): (usize, &Message)| {
        let name = id.replace('-', "_");
        let message = format!("Message {{ index: {index}, #[cfg(debug_assertions)] id: {id:?} }}");
        if arguments.is_empty() {
            return format!("pub const fn {name}() -> Message {{ {message} }}\n");
        }
        let repeat = |template: &str| -> String {
            arguments.iter().map(|name| template.replace('$', name)).collect()
        };
        let (fields, values) = (repeat("pub $: Argument<'a>, "), repeat("self.$, "));
        format!(
            "pub struct {name}<'a> {{ {fields}}}\n\
             impl {name}<'_> {{ #[inline(always)] pub fn format(self) -> String {{ {message}.format(&[{values}]) }} }}\n"
        )
    };
    messages.iter().enumerate().map(generate_item).collect()
}

/// Returns `None` if `pattern` has an unsupported expression.
fn expand_pattern(pattern: &Pattern<&str>) -> Option<Vec<Alternative>> {
    let mut expanded = vec![Alternative::default()];
    for element in &pattern.elements {
        let endings = match element {
            PatternElement::TextElement { value } => {
                vec![create_alternative(Part::Text((*value).into()))]
            }
            PatternElement::Placeable { expression } => expand_expression(expression)?,
        };
        let concatenate = |start: &Alternative, ending: &Alternative| Alternative {
            conditions: [&start.conditions[..], &ending.conditions].concat(),
            parts: [&start.parts[..], &ending.parts].concat(),
        };
        expanded = expanded
            .iter()
            .flat_map(|start| endings.iter().map(|ending| concatenate(start, ending)))
            .collect();
    }
    Some(expanded)
}

fn expand_expression(expression: &Expression<&str>) -> Option<Vec<Alternative>> {
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(vec![create_alternative(Part::Argument(id.name.into()))])
        }
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(vec![create_alternative(Part::Text(
                fluent_syntax::unicode::unescape_unicode_to_string(value).into(),
            ))])
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            let mut expanded = Vec::new();
            let (default, others): (Vec<_>, Vec<_>) =
                variants.iter().partition(|variant| variant.default);
            for variant in others.into_iter().chain(default) {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                for mut alternative in expand_pattern(&variant.value)? {
                    // The default has no key, but its selector is still an argument.
                    let key = if variant.default { "" } else { key };
                    alternative.conditions.push((id.name.into(), key.into()));
                    expanded.push(alternative);
                }
            }
            Some(expanded)
        }
        _ => None,
    }
}

fn create_alternative(part: Part) -> Alternative {
    Alternative { conditions: Vec::new(), parts: vec![part] }
}

fn encode_message(
    id: &str,
    alternatives: &[Alternative],
    original: Option<&Message>,
) -> Result<Message, CompileError> {
    let mut arguments = Vec::new();
    for Alternative { conditions, parts } in alternatives {
        arguments.extend(conditions.iter().map(|(name, _)| name.clone()));
        arguments.extend(parts.iter().filter_map(|part| match part {
            Part::Argument(name) => Some(name.clone()),
            Part::Text(_) => None,
        }));
    }
    arguments.sort();
    arguments.dedup();
    if let Some(original) = original {
        if let Some(unknown) = arguments.iter().find(|name| !original.arguments.contains(name)) {
            return Err(CompileError::UnknownArgument { id: id.into(), argument: unknown.clone() });
        }
        arguments.clone_from(&original.arguments);
    }
    if arguments.len() > MAX_ARGUMENT_COUNT {
        return Err(CompileError::TooManyArguments(id.into()));
    }
    let get_index = |name: &String| arguments.partition_point(|other| other < name);
    let encode = |Alternative { conditions, parts }: &Alternative| {
        let conditions = conditions.iter().filter(|(_, key)| !key.is_empty());
        let conditions =
            conditions.map(|(name, key)| format!("{}{key}{CONDITION_END}", get_index(name)));
        let parts = parts.iter().map(|part| match part {
            Part::Text(text) => text.clone(),
            Part::Argument(name) => format!("{PLACEHOLDER}{}", get_index(name)),
        });
        conditions.chain(parts).collect::<String>()
    };
    let compiled =
        alternatives.iter().map(encode).collect::<Vec<_>>().join(&VARIANT_SEPARATOR.to_string());
    Ok(Message { id: id.into(), arguments, compiled })
}
