//! A trace, a line at a time.

use gearsim_check::{Source, Stepper};
use serde_json::{Value, json};

fn stepper(name: &str, code: &str, steps: &Value) -> Stepper {
    let trace = json!({ "whole": true, "steps": steps }).to_string();
    Stepper::new(Source::new(name, code), &trace).unwrap()
}

/// Each frame on a line, with what has changed between `«` and `»`.
fn shown(stepper: &Stepper, step: usize) -> Vec<String> {
    let piece =
        |(text, is_changed): (String, bool)| if is_changed { format!("«{text}»") } else { text };
    let frames = stepper.pause(step).unwrap().frames.into_iter().map(|frame| {
        let variables = frame.variables.into_iter().map(|(name, pieces)| {
            format!("{name} = {}", pieces.into_iter().map(piece).collect::<String>())
        });
        let place = format!("{}:{}", frame.function.unwrap_or_default(), frame.line.unwrap_or(0));
        [place].into_iter().chain(variables).collect::<Vec<_>>().join(" ")
    });
    frames.collect()
}

#[test]
fn a_call_has_its_own_frame_from_the_line_that_makes_it_until_it_returns() {
    let steps = json!([
        { "line": 3, "calls": [], "changed": { "0 row": [1, 0] } },
        { "line": 4, "calls": [], "changed": { "1 at": 1 } },
        { "line": 2, "calls": [4], "changed": { "0 row": [1, 5] } },
        { "line": 4, "calls": [], "changed": { "1 at": null, "0 done": true } },
    ]);
    let stepper =
        stepper("a.py", "def put(at):\n  row[at] = 5\nrow = [1, 0]\ndone = put(1)", &steps);
    assert_eq!(shown(&stepper, 0), [":3 row = «[1», «0]»"]);
    assert_eq!(shown(&stepper, 1), ["put:0 at = «1»", ":4 row = [1, 0]"]);
    assert_eq!(shown(&stepper, 2), ["put:2 at = 1", ":4 row = [1, «5»]"]);
    assert_eq!(shown(&stepper, 3), [":4 row = [1, 5] done = «True»"]);
    assert_eq!(stepper.pause(2).unwrap().lines, [2, 4]);
    assert!(stepper.pause(4).is_none());
    let runs = [(4, 0), (4, 1), (4, 3), (1, 0)].map(|(line, step)| stepper.next_run(line, step));
    assert_eq!(runs, [Some(1), Some(3), Some(1), None]);
}

#[test]
fn a_value_is_written_as_its_language_writes_it() {
    let counting: Vec<_> = (0..40).collect();
    let cut = format!("{:?}", &counting[..32]).replace(']', ", …]");
    for (name, value, text) in [
        (
            "a.py",
            json!({ "\0deque": ["1", "it's", "\0None", false] }),
            "deque(['1', \"it's\", None, False])",
        ),
        (
            "a.py",
            json!([{ "\0tuple": [1] }, { "\0set": [] }, { "\0set": [2] }]),
            "[(1,), set(), {2}]",
        ),
        ("a.py", json!({ "['a']": { "\0Gear": { ".top": 1 } } }), "{'a': Gear(top=1)}"),
        ("a.py", json!(["10001001", "01010100"]), "['10001001',\n '01010100']"),
        ("a.py", json!(counting), &cut),
        (
            "a.java",
            json!([true, "1", "\0'1'", { ".top": "\0null" }]),
            "[true, \"1\", '1', {top=null}]",
        ),
        ("a.cpp", json!([[1, "\0?"], { ".top": 1 }]), "{{1, ?}, {.top = 1}}"),
        ("a.cpp", json!([1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]), "{1, 0, …}"),
    ] {
        let step = |changed| json!({ "line": 1, "calls": [], "changed": changed });
        let stepper = stepper(name, "", &json!([step(json!({ "0 x": value })), step(json!({}))]));
        assert_eq!(shown(&stepper, 1), [format!(":1 x = {text}")]);
    }
}
