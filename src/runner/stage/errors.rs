//! The ways in which a build ends that the stage itself acts on.

#[derive(Debug)]
pub struct Cancelled;

impl std::fmt::Display for Cancelled {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("the build was cancelled")
    }
}

impl std::error::Error for Cancelled {}

/// The frame was compiled, but the link failed or gave a program that does not run.
#[derive(Debug)]
pub struct BadLink(pub String);

impl std::fmt::Display for BadLink {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for BadLink {}
