//! Illegal steps do not compile, in the engine or through the library. Each file in `compile_fail/`
//! tries one, and a comment marks each line that must get an error.

use std::fs;

use crate::sandbox::{PACKAGE, Sandbox};

#[test]
#[ignore = "builds the library again; `.ci/run` runs it"]
fn illegal_steps_do_not_compile() {
    let (sandbox, mut expected) = (Sandbox::without_stage(""), Vec::new());
    for (folder, prefix) in [("compile_fail", "engine"), ("compile_fail/library", "library")] {
        let files = fs::read_dir(format!("{PACKAGE}/tests/{folder}")).unwrap().flatten();
        for file in files.filter(|it| it.path().is_file()) {
            let name = format!("src/bin/{prefix}_{}", file.file_name().display());
            let source = fs::read_to_string(file.path()).unwrap();
            sandbox.write(&name, &source);
            let before = expected.len();
            for (number, line) in (1..).zip(source.lines()) {
                let code = line.split_once("// error").map(|it| it.1);
                expected.extend(code.map(|code| format!("{name}:{number} error{code}")));
            }
            assert!(expected.len() > before, "{name} expects no error");
        }
    }
    sandbox.depend_on(PACKAGE);
    let arguments = ["build", "--offline", "--keep-going", "--message-format=short"];
    let said = sandbox.cargo(&sandbox.path(""), &arguments).error;
    let errors = said.lines().filter_map(|line| match Vec::from_iter(line.split(':'))[..] {
        [file, number, _, code, ..] if code.starts_with(" error") => {
            Some(format!("{file}:{number}{code}"))
        }
        _ => None,
    });
    let mut errors = Vec::from_iter(errors);
    errors.sort();
    expected.sort();
    assert_eq!(errors, expected, "{said}");
}
