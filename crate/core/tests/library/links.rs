//! Links round-trip, stay short, and never open as something else.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gearsim_core::link::{Code, CodeSlip, code_in, decode, encode, with_code};
use gearsim_core::{Input, Position, Quantity, Recipe, Slip, generate, is_link, read};
use proptest::prelude::*;

use crate::strategies::{input_with_answers, seeded};

/// A fragment with a right checksum around any content.
fn sealed(content: &[u8]) -> String {
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(content);
    URL_SAFE_NO_PAD.encode([content, &checksum.to_le_bytes()].concat()) + "g"
}

fn open(link: &str) -> Result<(Input, Option<Position>), Slip> {
    let reading = read(link, None).map_err(|mut error| error.problems.remove(0).slip)?;
    Ok((reading.input, reading.linked))
}

/// Released links. Add to these, and never change one.
#[test]
fn version_1_links_open_for_ever() {
    for (fragment, text, case, step) in [
        ("AS06kc5NeuT2cgAg", "01101001\n11010100\n10001110\n01110010\n2\n2 1\n4 -1\n", 0, 1),
        (
            "AZOAAfBUlV5ZHE45g",
            "3\n10000000\n00000001\n11110000\n1\n3 -1\n\n2\n\n1\n01010101\n0\n",
            1,
            0,
        ),
        (
            "AW06kc5JBGCfU2nKg",
            "1\n1\n0 1 1 0 1 0 0 1\n1 1 0 1 0 1 0 0\n1 0 0 0 1 1 1 0\n0 1 1 1 0 0 1 0\n2 1\n\n#1 15\n\n",
            0,
            1,
        ),
    ] {
        let (input, position) = decode(fragment).unwrap();
        assert_eq!((input.text(), position), (text.into(), Position { case, step }));
    }
}

/// Released links. Add to these, and never change one.
#[test]
fn version_2_links_open_for_ever() {
    let link = "https://a.example/#AgAAAAYtOpHOTXoBIgDd_3B5dGhvbiBib2oxNDg5MQojIO2GseuLiApwcmludCgxKQq_-0Jhg";
    let code = Code { label: "python boj14891".into(), text: "# 톱니\nprint(1)\n".into() };
    assert_eq!(code_in(link), Ok(Some(code)));
    assert_eq!(open(link), open("#AS06kc5NeuT2cgAg"));
    assert_eq!(code_in("#AS06kc5NeuT2cgAg"), Ok(None));
}

#[test]
fn code_comes_back_whole_or_is_refused() {
    let linked = |text: &str| {
        let code = Code { label: "java".into(), text: text.into() };
        format!("#{}", with_code("AS06kc5NeuT2cgAg", &code).unwrap())
    };
    for text in ["", "a\r\n\0🙂", &"가".repeat(200_000)] {
        assert_eq!(code_in(&linked(text)).unwrap().unwrap().text, text);
    }
    assert_eq!(code_in(&linked(&" ".repeat(9_000_000))), Err(CodeSlip::TooLong));

    let link = linked("class A {}");
    for end in 2..link.len() {
        assert_eq!(open(&link[..end]), Err(Slip::DamagedLink), "{}", &link[..end]);
    }
    // A right checksum, around an input that is longer than the link, and around code that is no deflate.
    assert_eq!(decode(&sealed(&[2, 0, 0, 0, 9, 1])), Err(Slip::DamagedLink));
    assert_eq!(code_in(&format!("#{}", sealed(&[2, 0, 0, 0, 0, 0xff]))), Err(CodeSlip::Damaged));
}

#[test]
fn links_are_short() {
    for (gears, rotations, most) in [(4, 100, 75), (1000, 1000, 3200)] {
        let recipe = Recipe { gears: Some(gears), rotations: Some(rotations), ..Recipe::default() };
        let mut input = read(generate(recipe).unwrap(), None).unwrap().input;
        input.stated = vec![Some(gears as u32 + 11)];
        let length = encode(&input, Position { case: 0, step: rotations }).len();
        assert!(length <= most, "{length}");
    }
}

#[test]
fn a_link_is_found_whatever_its_host_or_company() {
    let input = read("1\n10000000\n0\n", None).unwrap().input;
    let fragment = encode(&input, Position::default());
    for form in [
        "#@",
        "file:///C:/내 문서/gearsim.html#@\n",
        "localhost:8000#@",
        "[#1](https://a.example/#@) _see_",
        "_https://a.example/#@_",
        "이거 봐 <https://a.example/x?embed#@>.",
        "[link](http://127.0.0.1/10101111/#@)",
    ] {
        assert_eq!(
            open(&form.replace('@', &fragment)).map(|(input, _)| input).as_ref(),
            Ok(&input),
            "{form}"
        );
    }
}

#[test]
fn a_hash_in_code_or_in_another_address_is_no_link() {
    for text in [
        "for i in range(4):#All four\n    print(i)",
        "print(f\"#{t} {score}\")  # a.b#c",
        "printf(\"%d:#%d\", a, b);",
        "// https://example.org/problem/14891#input\nint main() {}",
        "// https://example.org/wiki#Abstract\nint main() {}",
        "https://example.org/guide#troubleshooting",
        "/** {@link java.util.List#add} */",
        "#include<cstdio>",
    ] {
        assert_eq!((open(text), is_link(text)), (Err(Slip::NoGears), false), "{text}");
    }
}

#[test]
fn a_newer_version_says_so() {
    assert_eq!(decode(&sealed(&[3, 0xff])), Err(Slip::NewerLink));
}

#[test]
fn counts_in_a_link_obey_the_limits() {
    // 15662, one case, 16,384 gears; then 14891 with 131,072 cases.
    assert_eq!(
        decode(&sealed(&[1, 0b1010_0000, 0, 0b0100_0000, 0])),
        Err(Slip::over(Quantity::Gears))
    );
    assert_eq!(decode(&sealed(&[1, 0, 0, 0b0001_0000, 0, 0])), Err(Slip::over(Quantity::Cases)));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn links_round_trip_and_any_damage_is_noticed(input in input_with_answers(), [case, step]: [usize; 2]) {
        let case = case % input.cases.len();
        let position = Position { case, step: step % (input.cases[case].rotations.len() + 1) };
        let fragment = encode(&input, position);
        let open = |fragment: &str| open(&format!("https://example.org/#{fragment}"));
        prop_assert!(fragment.ends_with(|last: char| last.is_ascii_alphanumeric()));
        prop_assert_eq!(open(&fragment), Ok((input, Some(position))));

        for at in 0..fragment.len() {
            let (head, tail) = (&fragment[..at], &fragment[at + 1..]);
            let changes = (' '..='~').map(|new| format!("{head}{new}{tail}"));
            for damaged in changes.chain([head.into(), format!("{head}{tail}")]).filter(|each| *each != fragment) {
                prop_assert_eq!(open(&damaged), Err(Slip::DamagedLink), "{}", damaged);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn each_input_has_only_one_link(content in prop::collection::vec(any::<u8>(), 0..9)) {
        let fragment = sealed(&[&[1], &content[..]].concat());
        if let Ok((input, position)) = decode(&fragment) {
            prop_assert_eq!(encode(&input, position), fragment);
        }
    }
}
