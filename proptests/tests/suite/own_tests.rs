//! The suite's cases in a user's own `proptest!`.

use crate::subject;
use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::{TestError, TestRunner};
use rampcheck_proptests::files::{Bundle, Reader};
use rampcheck_proptests::{Scenario, Subject, cases};

fn builds_no_ramp(scenario: &Scenario) -> Result<(), String> {
    let (state, _) = scenario.play(&Subject::default(), usize::MAX);
    if state.world().ramps().is_empty() {
        Ok(())
    } else {
        Err("There is a ramp.".into())
    }
}

#[test]
fn a_property_of_ones_own_fails_with_a_small_file_and_a_picture() {
    let out = tempfile::tempdir().unwrap();
    let mut runner = TestRunner::new(ProptestConfig {
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    });
    let result = runner.run(&cases(&subject()), |case| {
        case.satisfies(out.path(), builds_no_ramp)
    });
    let Err(TestError::Fail(reason, case)) = result else {
        panic!("{result:?}");
    };
    let message = reason.message();
    assert!(message.contains("to 2 steps on 2 cells"), "{message}");
    assert!(format!("{case:?}").len() < 40);

    let mut folders = out.path().read_dir().unwrap();
    let folder = folders.next().unwrap().unwrap().path();
    assert!(folder.join("case.toml").is_file());
    assert!(folder.join("case.png").is_file());
}

proptest! {
    #[test]
    fn a_generated_case_reads_back_from_its_files(case in cases(&Subject::default())) {
        let text = Bundle::new(&case.scenario, "case").into_memory();
        let read = Reader::new(&text).scenario("case.toml".as_ref());
        assert!(read.unwrap() == case.scenario, "{case}");
    }
}
