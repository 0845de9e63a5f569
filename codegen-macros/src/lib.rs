//! The macro that compiles a target's TableGen rules during the build.

use std::path::{Path, PathBuf};

use dagsel_dsl::rules::Target;
use dagsel_dsl::{Compiled, RuleFiles};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;
use syn::{LitStr, parse_macro_input};

/// Compiles the rules in a `.td` file, whose path is relative to the crate's `Cargo.toml`, and defines:
///
/// - `TABLES`, the matcher tables;
/// - `SOURCES`, the text of the files, to compile again with extra rules;
/// - `op`, a constant for each named node that is not an intrinsic, those of the prelude included;
/// - `setting`, a constant for each `Setting`.
///
/// Cargo rebuilds the crate when any file that was read changes. A faulty rule is a compile error.
#[proc_macro]
pub fn target(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let root = parse_macro_input!(input as LitStr);
    let folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    expand_target(&folder, &root).into()
}

/// Defines a constant for each node of the prelude, with `Opcode` as the type.
#[doc(hidden)]
#[proc_macro]
pub fn prelude_opcodes(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(&RuleFiles::prelude(), Span::call_site(), |compiled| opcodes(&compiled.target)).into()
}

fn expand_target(folder: &Path, root: &LitStr) -> TokenStream {
    expand(&RuleFiles::on_disk(folder, &root.value()), root.span(), |compiled| target_items(compiled, folder))
}

fn expand(files: &RuleFiles, span: Span, items: impl FnOnce(&Compiled) -> TokenStream) -> TokenStream {
    match files.compile() {
        Ok(compiled) => items(&compiled),
        Err(faults) => syn::Error::new(span, format!("the rules have faults\n\n{faults}\n")).into_compile_error(),
    }
}

fn target_items(compiled: &Compiled, folder: &Path) -> TokenStream {
    let bytes = Literal::byte_string(&compiled.tables);
    // `include_str!` is also what tells cargo that the crate depends on the file.
    let sources = compiled.sources.paths().map(|path| {
        let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/");
        let path = path.to_string_lossy();
        quote!((#name, include_str!(#path)))
    });
    let opcodes = opcodes(&compiled.target);
    let settings = constants(&quote!(Setting), compiled.target.settings.iter().map(String::as_str).enumerate());
    quote! {
        /// The matcher tables.
        pub static TABLES: ::dagsel_isel::Tables<'static> = ::dagsel_isel::Tables::new(#bytes);

        /// The name and text of each rule file. The first includes the others.
        pub static SOURCES: &[(&str, &str)] = &[#(#sources),*];

        /// The opcodes of the nodes that are not intrinsics.
        #[allow(dead_code)]
        pub mod op {
            use ::dagsel_isel::Opcode;
            #opcodes
        }

        /// The settings.
        #[allow(dead_code, unused_imports)]
        pub mod setting {
            use ::dagsel_isel::Setting;
            #settings
        }
    }
}

fn opcodes(target: &Target) -> TokenStream {
    let named = target.nodes.iter().enumerate().filter(|(_, node)| node.signature.is_none());
    constants(&quote!(Opcode), named.map(|(opcode, node)| (opcode, node.origin.name.as_str())))
}

/// A constant of the type `kind` for each record whose name can be one.
fn constants<'a>(kind: &TokenStream, records: impl Iterator<Item = (usize, &'a str)>) -> TokenStream {
    let constants = records.filter_map(|(number, name)| {
        let identifier: Ident = syn::parse_str(&upper_snake_case(name)).ok()?;
        let (number, doc) = (Literal::usize_unsuffixed(number), format!("`{name}`"));
        Some(quote!(#[doc = #doc] pub const #identifier: #kind = #kind(#number);))
    });
    constants.collect()
}

/// `LoadV2` becomes `LOAD_V2`.
fn upper_snake_case(name: &str) -> String {
    let mut result = String::new();
    let mut is_after_lower = false;
    for letter in name.chars() {
        if is_after_lower && letter.is_ascii_uppercase() {
            result.push('_');
        }
        is_after_lower = letter.is_ascii_lowercase();
        result.push(letter.to_ascii_uppercase());
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expansion(rules: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("toy.td"), rules).unwrap();
        expand_target(folder.path(), &LitStr::new("toy.td", Span::call_site())).to_string()
    }

    #[test]
    fn a_faulty_rule_is_a_compile_error_with_its_place() {
        let tokens = expansion(
            "def Mixed : Combine<(add i32:$x, i64:$y), (or $x, $y)>;\n\
             def Left : Combine<(smin $x, 77), (value $x)>;\n\
             def Right : Combine<(smin $x, 77), (value 77)>;",
        );
        assert!(tokens.starts_with(":: core :: compile_error !"), "{tokens}");
        for expected in ["the types contradict each other", "toy.td:1:34", "`Left` ties with `Right`", "toy.td:2:5"] {
            assert!(tokens.contains(expected), "{expected} is not in {tokens}");
        }
    }

    #[test]
    fn sound_rules_are_tables() {
        let tokens = expansion("def Twice : Combine<(smin $x, $x), (value $x)>;");
        assert!(tokens.contains("pub static TABLES") && !tokens.contains("compile_error"));
    }
}
