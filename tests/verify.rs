//! The prover: it accepts the built-in rules, and refutes each kind of wrong one.

#![cfg(feature = "command")]

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::LazyLock;

use dagsel::Architecture;
use dagsel_dsl::RuleFiles;
use dagsel_dsl::prove::{self, Failure, Instance, Options, Sampled, Verdict};
use dagsel_dsl::rules::Target;

const VALUES: usize = 2_000;

/// The rules of `rules/proofs.td` on top of the PTX target. A name says what must become of its rule.
static PROOFS: LazyLock<Target> = LazyLock::new(|| {
    let files = RuleFiles::embedded(Architecture::Nvptx64.sources());
    files.with_text("proofs.td", include_str!("rules/proofs.td")).compile().unwrap().target
});

fn proofs(prefix: &str) -> Vec<Instance<'static>> {
    let instances = prove::instances(&PROOFS, |rule| rule.origin.is_extra && rule.origin.name.starts_with(prefix));
    assert!(!instances.is_empty(), "{prefix}");
    instances
}

fn describe(instance: &Instance) -> String {
    format!("{} [{}]", instance.rule.origin.name, instance.types())
}

/// The exit code, standard output and standard error of `dagsel verify`, run among the test rules.
fn verify(words: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dagsel"));
    command
        .arg("verify")
        .args(words.split_whitespace())
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rules"));
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn built_in_rules_hold_on_values_that_meet_their_guards() {
    for files in Architecture::ALL.map(Architecture::sources) {
        let target = RuleFiles::embedded(files).compile().unwrap().target;
        let mut times_met = BTreeMap::<_, usize>::new();
        for instance in prove::instances(&target, |_| true) {
            match instance.try_values(VALUES) {
                Sampled::Passed(times) => *times_met.entry(&instance.rule.origin.name).or_default() += times,
                Sampled::Refuted(found) => panic!("{}: {}\n{found}", describe(&instance), found.failure),
                Sampled::Unspecified(_) => {}
            }
        }
        assert!(times_met.len() > 100);
        times_met.retain(|_, &mut times| times < 20);
        assert_eq!(times_met, BTreeMap::new(), "these guards seldom held");
    }
}

#[test]
fn values_find_each_kind_of_fault() {
    let kinds = [
        ("Differs", Failure::Differs),
        ("Poisons", Failure::Poison),
        ("Traps", Failure::Undefined),
        ("Misuses", Failure::Guard),
    ];
    for (prefix, failure) in kinds {
        for instance in proofs(prefix) {
            let trial = instance.try_values(10 * VALUES);
            assert!(
                matches!(&trial, Sampled::Refuted(found) if found.failure == failure),
                "{}: {trial:?}",
                describe(&instance)
            );
        }
    }
    for instance in proofs("Right") {
        let trial = instance.try_values(VALUES);
        assert!(matches!(trial, Sampled::Passed(1..)), "{}: {trial:?}", describe(&instance));
    }
}

#[test]
fn what_has_no_meaning_is_unspecified() {
    let reasons: Vec<_> = proofs("Unspecified").iter().map(|instance| instance.try_values(1)).collect();
    let wanted = ["inexact: it rounds twice", "`MYSTERY` has no pattern", "`fsin` has no meaning"];
    assert_eq!(reasons.len(), wanted.len());
    assert!(wanted.iter().all(|&reason| reasons.contains(&Sampled::Unspecified(reason.to_owned()))), "{reasons:?}");
}

#[test]
fn definitions_effects_and_impossible_types_are_not_counted() {
    assert_eq!(prove::instances(&PROOFS, |rule| rule.origin.name.starts_with("Uncounted")).len(), 0);
    assert_eq!(proofs("RightOnlyWhenWide").iter().map(Instance::types).collect::<Vec<_>>(), ["i64", "i128"]);
}

#[test]
fn a_missing_solver_and_bad_flags_are_clear_errors() {
    let (code, out, errors) = verify("right.td --solver ./absent");
    assert_eq!((code, &*out), (1, ""));
    assert!(errors.starts_with("error: cannot run the solver `./absent`") && errors.contains("install z3"), "{errors}");

    let (code, _, errors) = verify("right.td --rule ExampleSubThanAdd");
    assert!(code == 2 && errors.contains("`ExampleSubThenAdd`"), "{errors}");
    let (code, _, errors) = verify("--effort 0");
    assert!(code == 2 && errors.contains("`-effort` takes a positive whole number, not `0`"), "{errors}");
}

#[test]
#[ignore = "needs z3"]
fn the_solver_proves_right_rules_and_finds_rare_faults() {
    for (prefix, is_right) in [("Right", true), ("Rarely", false)] {
        let instances = proofs(prefix);
        for (instance, verdict) in instances.iter().zip(prove::verify(&instances, &Options::default(), |_| {}).unwrap())
        {
            let is_expected =
                if is_right { verdict == Verdict::Proved } else { matches!(verdict, Verdict::Refuted(_)) };
            assert!(is_expected, "{}: {verdict:?}", describe(instance));
        }
    }
}

#[test]
#[ignore = "needs z3"]
fn the_examples_are_proved_and_refuted() {
    let (code, out, _) = verify("right.td");
    assert_eq!((code, &*out), (0, "4 proved, 0 refuted, 0 timed out, 0 unspecified\n"));

    let (code, out, _) = verify("wrong.td");
    assert_eq!((code, out.lines().last()), (1, Some("0 proved, 2 refuted, 0 timed out, 0 unspecified")));
    let needle = "  $x     = i32 0xffffffb3\n  source = i32 0x00000000\n  result = i32 0x00000001\n";
    for wanted in ["`ExampleHalve` is refuted", "wrong.td:2:", "`ExampleNeedle` is refuted", "wrong.td:5:", needle] {
        assert!(out.contains(wanted), "{wanted} is not in:\n{out}");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_shift_is_a_signed_wide_product_except_by_31() {
    let (code, out, _) = verify("proofs.td --rule ShiftAsWideProduct --list");
    assert_eq!((code, out.lines().last()), (1, Some("1 proved, 1 refuted, 0 timed out, 0 unspecified")), "{out}");
    let values = ["$x     = i32 0xffffffff", "$k     = i32 0x0000001f", "source = i64 0xffffffff80000000"];
    for wanted in values.into_iter().chain(["result = i64 0x0000000080000000", "proved      RightShiftAsWideProduct"]) {
        assert!(out.contains(wanted), "{wanted} is not in:\n{out}");
    }
}

#[test]
#[ignore = "needs z3"]
fn built_in_rules_are_proved() {
    const MUST_BE_PROVED: [&str; 9] =
        ["Wide", "MAD", "Successor", "RemFromDiv", "Permute", "Nested", "ConstantRow", "Swap", "Funnel"];
    for files in Architecture::ALL.map(Architecture::sources) {
        let target = RuleFiles::embedded(files).compile().unwrap().target;
        let instances = prove::instances(&target, |_| true);
        let verdicts = prove::verify(&instances, &Options::default(), |_| {}).unwrap();
        for (instance, verdict) in instances.iter().zip(&verdicts) {
            let must_be_proved = MUST_BE_PROVED.iter().any(|name| instance.rule.origin.name.contains(name));
            let is_excused = !must_be_proved && !matches!(verdict, Verdict::Refuted(_));
            assert!(*verdict == Verdict::Proved || is_excused, "{}: {verdict:?}", describe(instance));
        }
        let proved = verdicts.iter().filter(|&verdict| *verdict == Verdict::Proved).count();
        assert!(100 * proved >= 95 * verdicts.len(), "only {proved} of {} are proved", verdicts.len());
    }
}
