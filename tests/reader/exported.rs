//! What a spreadsheet, a data file or a message does to a board and its fields.

use meta_crush_saga::play;

use crate::{CLEAN, assert_reads_as, assert_refused, read, shown};

const SAGA: &str = "> rules: saga";

#[track_caller]
fn assert_is_field(line: &str, clean: &str) {
    let clean = format!("{CLEAN}{SAGA}\n{clean}");
    assert_reads_as(format!("{line}\n{CLEAN}{SAGA}"), &clean);
    assert_reads_as(format!("{CLEAN}{line}\n{SAGA}"), &clean);
}

#[test]
fn any_field_quoted_or_padded_above_or_below_the_board() {
    for (name, value) in [
        ("moves", "12"),
        ("level", "7"),
        ("refill", "off"),
        ("mode", "endless"),
        ("goal", "jelly"),
        ("stars", "1 2 3"),
        ("tip", "Swap two"),
    ] {
        for form in [
            "\"N\": V,",
            "  \"N\": \"V\",",
            "{\"N\":\"V\"}",
            "'N': 'V'",
            "N: \"V\"",
            "N: V,,,",
            "> N: V;;;",
            "\"> N: V\",,,",
            "\"N: V\",\"\",\"\"",
            "N,V,,",
            "N:,V,",
            "\"N\";\"V\"",
            "N\tV\t\t",
            "| N | V |",
            "**N**: V",
        ] {
            // In JSON, a tip without quotes is no string.
            if (name, form) != ("tip", "\"N\": V,") {
                let line = form.replace('N', name).replace('V', value);
                assert_is_field(&line, &format!("> {name}: {value}"));
            }
        }
    }
    assert_is_field("\"id\": \"my-level\",", "> id: my-level");
    assert_is_field("**score:** 5", "> score: 5");
}

#[test]
fn a_value_that_is_a_list() {
    assert_is_field("\"stars\": [10, 20, 30],", "> stars: 10 20 30");
    assert_is_field("\"goal\": [\"R 20\", \"jelly\"]", "> goal: R 20, jelly");
    let file = format!("\"input\": [\"a1\", \"space\"],\n{CLEAN}");
    assert_eq!(play(&file, "").unwrap(), play(CLEAN, "a1 space").unwrap());
}

#[test]
fn a_tip_loses_only_the_punctuation_that_is_not_its_own() {
    for (line, tip) in [
        (r#"> tip: "Sweet""#, r#""Sweet""#),
        ("> tip: , and so,", ", and so,"),
        (r#"tip: "Red" beats "blue""#, r#""Red" beats "blue""#),
        ("tip: 'Tis easy", "'Tis easy"),
        ("> tip: Made with ❤️", "Made with ❤️"),
        (r#""tip": "Say \"hi\", twice","#, r#"Say "hi", twice"#),
        (r#""> tip: Say ""hi"", twice",,,"#, r#"Say "hi", twice"#),
        ("tip: 'It''s easy' # why", "It's easy"),
    ] {
        let file = format!("{CLEAN}{line}");
        assert_eq!(read(&file).unwrap().notes.tip.as_str(), tip);
        assert_reads_as(shown(&file), &file);
    }
}

/// A board of this height, with each row and its number put into `form`.
fn rows(form: &str, height: usize) -> String {
    let row = |(row, n): (&str, usize)| form.replace('N', &n.to_string()).replace('V', row) + "\n";
    CLEAN.lines().cycle().zip(1..=height).map(row).collect()
}

#[test]
fn row_numbers_are_no_cells() {
    for rules in ["", SAGA] {
        for (head, form, heights) in [
            ("", "N: V", &[3, 12][..]),
            ("", "N. V", &[3, 12]),
            ("", "N) V", &[3, 12]),
            ("", "N | V |", &[3, 12]),
            ("", "N|V", &[3, 12]),
            ("", "N V", &[4, 26]),
            ("My board\n  a b c d\n", "N V", &[3, 12]),
            (",A,B,C,D\n", "N,V", &[3, 12]),
            ("| | a | b | c | d |\n|---|---|\n", "| N | V |", &[3, 12]),
        ] {
            for &height in heights {
                let file = format!("{head}{}{rules}", rows(form, height));
                assert_reads_as(file, &(rows("V", height) + rules));
            }
        }
    }
    assert_reads_as(rows("N V", 3), CLEAN);
    assert_reads_as("1 RGBY\n2 GBYR\n3 YRGB", CLEAN);
}

#[test]
fn a_first_column_of_icing_is_no_row_numbers() {
    let icing = rows("| N V |", 3) + SAGA;
    assert!(shown(&icing).contains("| 2    G "));
    assert_reads_as(shown(&icing), &icing);
    assert_reads_as(format!("a b c d e\n{}{SAGA}", rows("N V", 3)), &icing);
    assert_reads_as(rows("NV", 3) + SAGA, &icing);
    assert!(shown(format!("1 R G B\n1 G B R\n2 B R G\n{SAGA}")).contains("| 2    B "));
    assert!(shown(format!("1 R G\n2 G B\n3 B R\n{SAGA}")).contains("| 3    B "));
}

#[test]
fn numbers_that_could_be_icing_or_that_name_other_rows() {
    assert_refused(&(rows("N V", 3) + SAGA), "1:1", "number the rows or are icing");
    assert_refused("0 R G B\n1 G B R\n2 B R G", "1:1", "row 1 begins with the number `0`");
    assert_refused("1 R Q B\n2 G B R\n3 B R G", "1:5", "`Q` is not a gem");
    assert_refused("1 R G B\n2 G B R\n4 B R G", "3:1", "row 3 begins with the number `4`");
    assert_refused(&format!("a b c\n3 R G B\n2 G B R\n1 B R G\n{SAGA}"), "2:1", "number `3`");
}

#[test]
fn a_list_of_lists() {
    for form in ["[V]", "  [V],", "- [V]", "{V},", "[[V]]"] {
        assert_reads_as(rows(form, 3), CLEAN);
    }
    assert_reads_as("[[R, G, B, Y],\n [G, B, Y, R],\n [Y, R, G, B]]", CLEAN);
    let json = r#"{
        "moves": 12,
        "board": [
            ["R", "G", "B", "Y"],
            ["G", "B", "Y", "R"],
            ["Y", "R", "G", "B"]
        ],
        "seed": 3
    }"#;
    assert_reads_as(json, &format!("{CLEAN}> moves: 12\n> seed: 3"));
    assert_refused("[[R,G,B],[G,B,R],[B,R,G]]", "1:1", "not closed after one cell");
    assert_refused("(R, G, B)\n(G, B, R)\n(B, R, G)", "1:1", "not closed after one cell");
    assert_refused("[R] G [B]\nG B R\nB R G", "1:7", "a second selection");
}

#[test]
fn a_quoted_row_of_holes_is_no_wrapper() {
    let file = format!("\"#\",\"#\",\"#\",\"#\"\n\"####\"\n{CLEAN}{SAGA}");
    assert_reads_as(file, &format!("# # # #\n# # # #\n{CLEAN}{SAGA}"));
}

#[test]
fn a_file_quoted_in_a_reply() {
    let clean = format!("{CLEAN}> moves: 5");
    for file in [clean.clone(), shown(&clean)] {
        let quoted: String = file.lines().map(|line| format!("> {line}\n>\n")).collect();
        assert_reads_as(&quoted, &clean);
        assert_refused(&format!("Ann wrote:\n{quoted}"), "2:1", "names no field");
    }
}
