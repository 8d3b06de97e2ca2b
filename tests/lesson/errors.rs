//! Compiles each row of the table in `docs/lesson/errors.md`.

use crate::reader::Reader;

const PAGE: &str = include_str!("../../docs/lesson/errors.md");

/// Values for the page's parameters. Between them they take each branch of each remedy.
const ARGUMENTS: [&str; 3] = [
    r#"3, 1.5, &[1, 2, 3], "up", Some(3), Ok(1)"#,
    r#"200, -2.0, &[7], "42", None, Err(())"#,
    r#"0, 0.0, &[], "", Some(8), Ok(0)"#,
];

struct Row {
    wrote: String,
    code: Option<&'static str>,
    message: &'static str,
    instead: String,
}

fn rows() -> Vec<Row> {
    let source = |cell: &str| cell.trim_matches('`').replace("\\|", "|");
    let tables = PAGE.split("| you wrote | the compiler says | write instead |\n").skip(1);
    let lines =
        tables.flat_map(|table| table.lines().skip(1).map_while(|it| it.strip_prefix("| ")));
    let rows = Vec::from_iter(lines.map(|line| {
        let cells = Vec::from_iter(line.trim_end_matches(" |").split(" | "));
        let [wrote, error, instead] = cells[..] else { panic!("{line}") };
        let coded = error.strip_prefix('`').and_then(|it| it.split_once("` "));
        let (code, message) = coded.map_or((None, error), |(code, message)| (Some(code), message));
        Row { wrote: source(wrote), code, message, instead: source(instead) }
    }));
    assert!(!rows.is_empty());
    rows
}

/// A function on one line, with the page's parameters.
fn function(head: &str, body: &str) -> String {
    let parameters = PAGE.split_once("```rust\n").unwrap().1.lines().next().unwrap();
    format!("{head}({parameters}) -> impl std::fmt::Debug {{ {body} }}\n")
}

#[test]
fn what_you_wrote_fails_as_the_table_says() {
    let (reader, rows) = (Reader::new(), rows());
    let lines =
        (1..).zip(&rows).map(|(line, it)| function(&format!("const fn f{line}"), &it.wrote));
    reader.write("rows.rs", &String::from_iter(lines));
    let options = "--edition 2024 --crate-type lib --emit metadata --error-format short";
    let printed = reader.run(&format!("rustc {options} -A warnings rows.rs")).printed;
    for (line, row) in (1..).zip(&rows) {
        let code = row.code.map(|code| format!("[{code}]")).unwrap_or_default();
        let first = printed.lines().find(|it| it.starts_with(&format!("rows.rs:{line}:")));
        let wanted = format!(" error{code}: {}", row.message);
        assert!(first.is_some_and(|it| it.contains(&wanted)), "{}: {first:?}", row.wrote);
    }
}

#[test]
fn each_remedy_is_const_and_gives_the_same_results() {
    let mut program = String::from("#[macro_use] mod kit; use kit::Text;\nfn main() {\n");
    for row in rows() {
        program += "{\n";
        program += &function("fn wrote", &row.wrote.replace("const fn", "fn"));
        program += &function("const fn instead", &row.instead);
        for arguments in ARGUMENTS {
            // A panic gives `None`.
            let [wrote, instead] = ["wrote", "instead"].map(|name| {
                format!(
                    r#"std::panic::catch_unwind(|| format!("{{:?}}", {name}({arguments}))).ok()"#
                )
            });
            program += &format!("assert_eq!({wrote}, {instead}, \"{{}}\", {:?});\n", row.wrote);
        }
        program += "}\n";
    }
    let reader = Reader::new();
    reader.write("rows.rs", &(program + "println!(\"all agree\") }"));
    let commands = "rustc --edition 2024 -A warnings rows.rs && RUST_BACKTRACE=0 ./rows";
    reader.run(commands).succeeds_with("all agree");
}
