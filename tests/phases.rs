//! Illegal steps do not compile, in the engine or through the library. Each file in `compile_fail/`
//! tries one, beside the error that it must get. After a change of wording, `TRYBUILD=overwrite`
//! writes the errors anew.

#[test]
fn illegal_steps_do_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/compile_fail/**/*.rs");
}
