//! Reads a Unix terminal on a thread. Keys and the replies to queries come in one stream, so one
//! reader takes both, and neither is lost to a wait for the other.

use std::io::{self, Write, stdin, stdout};
use std::os::fd::AsRawFd;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use crossterm::event::MouseEventKind;
use filedescriptor::{POLLIN, poll, pollfd};

use super::decode::{Decoded, InputToken, Splitter, decode};
use super::inbox::{Mail, QUIT};

const ASK_BACKGROUND: &str = "\x1b]11;?\x07";
/// Terminals answer this whatever else they know, and they answer in order.
const ASK_ATTRIBUTES: &str = "\x1b[c";

/// All that a terminal which never answers can add to a launch.
const COLOUR_TIMEOUT: Duration = Duration::from_millis(200);
/// There and back, on the slowest link.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Default)]
pub struct Reader(Arc<(Mutex<Replies>, Condvar)>);

#[derive(Default)]
struct Replies {
    /// How many queries for the attributes are still to be answered.
    awaited: usize,
    /// It has answered a query or reported the mouse, so it is worth waiting for.
    is_responsive: bool,
}

impl Reader {
    /// Once the terminal is in raw mode. With `ask`, waits a moment for it to say whether it is
    /// light, so that the first picture has the right theme.
    pub fn spawn(sender: Sender<Mail>, ask: bool) -> Self {
        let reader = Self::default();
        let shared = reader.clone();
        thread::spawn(move || {
            let mut splitter = Splitter::default();
            while let Some(tokens) = read(&mut splitter) {
                tokens.into_iter().filter_map(decode).for_each(|it| shared.deliver(it, &sender));
            }
            _ = sender.send(QUIT);
        });
        if ask {
            reader.ask(ASK_BACKGROUND, COLOUR_TIMEOUT);
        }
        reader
    }

    /// Waits until all that the terminal has sent so far is read, so that the shell gets none of it.
    pub fn drain(&self) {
        if self.replies().is_responsive {
            self.ask("", DRAIN_TIMEOUT);
        }
    }

    fn ask(&self, query: &str, timeout: Duration) {
        self.replies().awaited += 1;
        if write!(stdout(), "{query}{ASK_ATTRIBUTES}").and_then(|()| stdout().flush()).is_ok() {
            drop(self.0.1.wait_timeout_while(self.replies(), timeout, |it| it.awaited > 0));
        }
    }

    fn deliver(&self, decoded: Decoded, sender: &Sender<Mail>) {
        let mut replies = self.replies();
        match decoded {
            Decoded::Background { light } => _ = sender.send(Mail::Background { light }),
            Decoded::Attributes => {
                (replies.awaited, replies.is_responsive) =
                    (replies.awaited.saturating_sub(1), true);
                self.0.1.notify_all();
            }
            Decoded::Event(event) => {
                let mouse = event.as_mouse_event();
                replies.is_responsive |= mouse.is_some();
                if mouse.is_none_or(|it| it.kind != MouseEventKind::Moved) {
                    _ = sender.send(Mail::Terminal(event));
                }
            }
        }
    }

    fn replies(&self) -> MutexGuard<'_, Replies> {
        self.0.0.lock().expect("a panic ends the process")
    }
}

/// Waits for bytes, or for the splitter's timeout. `None` once the terminal has closed.
fn read(splitter: &mut Splitter) -> Option<Vec<InputToken>> {
    let mut input = [pollfd { fd: stdin().as_raw_fd(), events: POLLIN, revents: 0 }];
    match poll(&mut input, splitter.timeout()) {
        Ok(0) => Some(splitter.time_out()),
        Ok(_) => {
            let mut bytes = [0; 4096];
            let count = rustix::io::retry_on_intr(|| rustix::io::read(stdin(), &mut bytes)).ok()?;
            (count > 0).then(|| splitter.feed(&bytes[..count]))
        }
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
            if error.kind() == io::ErrorKind::Interrupted =>
        {
            Some(Vec::new())
        }
        Err(_) => None,
    }
}
