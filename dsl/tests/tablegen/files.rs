//! Includes, the preprocessor, and several roots.

use std::fs;

use dagsel_dsl::tablegen::Loader;

use crate::{assert_defines, assert_errors, messages, summary};

#[test]
fn include_tries_embedded_files_then_its_own_folder_then_the_others() {
    let (own, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let root = own.path().join("root.td");
    fs::write(&root, r#"include "a.td" include "b.td" include "c.td""#).unwrap();
    for (folder, file, text) in
        [(&own, "a.td", "def No;"), (&own, "b.td", "def B;"), (&other, "b.td", "def No;"), (&other, "c.td", "def C;")]
    {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let evaluation = Loader::new().embed([("a.td", "def A;")]).include_folder(other.path()).root_file(&root).evaluate();
    assert_eq!(summary(&evaluation), "A B C");
    assert_eq!(
        evaluation.sources.paths().collect::<Vec<_>>(),
        [root, own.path().join("b.td"), other.path().join("c.td")]
    );
}

#[test]
fn roots_share_their_definitions_and_macros() {
    let evaluation = Loader::new()
        .embed([("base/all.td", "#define BASE\nclass A {\ninclude \"body.td\"\n}"), ("base/body.td", "int x = 1;")])
        .root_embedded("base/all.td")
        .root_text("user.td", "#ifdef BASE\ndef X : A;\n#endif")
        .evaluate();
    assert_eq!(summary(&evaluation), "X(x=1)");
    let span = evaluation.records.get("X").unwrap().field_span("x").unwrap();
    assert_eq!(evaluation.sources.location(span).to_string(), "base/body.td:1:1");
}

#[test]
fn a_cycle_is_an_error_unless_a_guard_stops_it() {
    let run =
        |first| Loader::new().embed([("a.td", first), ("b.td", "include \"a.td\"")]).root_embedded("a.td").evaluate();
    assert_eq!(messages(&run("include \"b.td\"")), ["\"a.td\": `a.td` includes itself"]);
    assert_eq!(summary(&run("#ifndef A\n#define A\ninclude \"b.td\"\ndef A;\n#endif")), "A");
}

#[test]
fn a_file_that_is_missing_is_named() {
    let evaluation = Loader::new().embed([("types.td", "")]).root_text("a.td", "include \"type.td\"").evaluate();
    assert_eq!(messages(&evaluation), ["\"type.td\": cannot find `type.td` to include [did you mean `types.td`?]"]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("none.td");
    let message = &Loader::new().root_file(&path).evaluate().diagnostics[0].message;
    assert!(message.starts_with(&format!("cannot read {}: ", path.display())), "{message}");
}

#[test]
fn conditions_nest() {
    let text = "#define ON // why
                #ifdef OFF
                  anything \" at all
                  #define HIDDEN
                  #ifdef ON
                  #else
                    def No;
                  #endif
                #else /* so */
                  def Yes { code c = [{\n#endif\n}]; }
                #endif
                /* first */ #ifndef HIDDEN
                  def Also;
                #endif";
    assert_defines(text, "Yes(c=\"\n#endif\n\") Also");
}

#[test]
fn faulty_directives() {
    assert_errors(&[
        ("#ifdef A\n", "#ifdef: this condition has no `#endif`"),
        ("#endif\n", "#endif: `#endif` has no `#ifdef` or `#ifndef`"),
        ("#ifdef A\n#else\n#else\n#endif", "#else: this condition has a second `#else`"),
        ("#define A 1\n", "1: only a comment can follow `#define` on its line"),
        ("#define\n", ": expected the name of a macro"),
        ("include a", "a: expected a file name in quotes after `include`"),
    ]);
}

#[test]
fn line_ends_and_byte_order_marks_make_no_difference() {
    assert_defines("\u{feff}#define A\r\ndef\tX { code c = [{a\r\nb}]; } // end", "X(c=\"a\nb\")");
    assert_defines("", "");
}
