//! The JSON dump.

use dagsel_dsl::tablegen::write_json;
use serde_json::json;

use crate::accepted;

#[test]
fn every_kind_of_value() {
    let evaluation = accepted(
        "class A; class Unused;
         def op : A;
         def : A { bits<1> r; bits<2> b = {r, 1}; field int n; field int m = !add(n, 1); dag d = (op:$o \"\\t\":$s, [-1]); }",
    );
    let mut text = Vec::new();
    write_json(&evaluation.records, &evaluation.sources, &mut text).unwrap();
    let expected = json!({
        "!tablegen_json_version": 1,
        "!instanceof": { "A": ["anonymous_0", "op"], "Unused": [] },
        "op": { "!anonymous": false, "!fields": [], "!locs": ["test.td:2"], "!name": "op", "!superclasses": ["A"] },
        "anonymous_0": {
            "!anonymous": true, "!fields": ["n", "m"], "!locs": ["test.td:3"], "!name": "anonymous_0", "!superclasses": ["A"],
            "r": [null],
            "b": [1, { "kind": "varbit", "var": "r", "index": 0, "printable": "r{0}" }],
            "n": null,
            "m": { "kind": "complex", "printable": "!add(n, 1)" },
            "d": {
                "kind": "dag",
                "operator": { "kind": "def", "def": "op", "printable": "op" },
                "name": "o",
                "args": [["\t", "s"], [[-1], null]],
                "printable": "(op:$o \"\t\":$s, [-1])",
            },
        },
    });
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&text).unwrap(), expected);
}
