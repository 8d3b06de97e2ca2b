//! A real program in a real pseudo-terminal, seen through a terminal emulator. The tests, the
//! benchmark and the recorder all play through this.

use std::io::{Read, Write};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// Only a hang takes this long. It allows for a first build on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(180);

/// The game sends each picture between these two.
const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";

struct Output {
    emulator: vt100::Parser,
    bytes: Vec<u8>,
    /// How many of them the emulator has had.
    shown: usize,
    in_update: bool,
    /// When the last bytes arrived.
    at: Instant,
    /// When each read arrived, and how long `bytes` then was.
    arrivals: Vec<(Instant, usize)>,
    closed: bool,
}

impl Output {
    /// As in a real terminal, a picture shows only once it is whole. No bytes mean the end.
    fn receive(&mut self, bytes: &[u8]) {
        (self.at, self.closed) = (Instant::now(), bytes.is_empty());
        let mut whole = if self.closed { self.bytes.len() } else { self.shown };
        for &byte in bytes {
            self.bytes.push(byte);
            self.in_update |= self.bytes.ends_with(BEGIN_UPDATE);
            self.in_update &= !self.bytes.ends_with(END_UPDATE);
            if !self.in_update {
                whole = self.bytes.len();
            }
        }
        self.emulator.process(&self.bytes[self.shown..whole]);
        self.shown = whole;
        self.arrivals.push((self.at, self.bytes.len()));
    }
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<(Mutex<Output>, Condvar)>,
}

impl Terminal {
    pub fn spawn(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let emulator = vt100::Parser::new(rows, cols, 0);
        let output = Output {
            emulator,
            bytes: Vec::new(),
            shown: 0,
            in_update: false,
            at: Instant::now(),
            arrivals: Vec::new(),
            closed: false,
        };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let (shared, mut reader) = (output.clone(), pty.master.try_clone_reader().unwrap());
        thread::spawn(move || {
            let mut buffer = [0; 65536];
            loop {
                let count = reader.read(&mut buffer).unwrap_or(0);
                let mut output = shared.0.lock().unwrap_or_else(|poison| poison.into_inner());
                output.receive(&buffer[..count]);
                shared.1.notify_all();
                if count == 0 {
                    return;
                }
            }
        });
        Self { keyboard: pty.master.take_writer().unwrap(), master: pty.master, child, output }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.0.lock().unwrap().emulator.screen().clone()
    }

    pub fn text(&self) -> String {
        text(&self.screen())
    }

    /// All that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.output.0.lock().unwrap().bytes.clone()
    }

    /// Goes through every whole picture shown so far, with the time at which its last byte arrived.
    pub fn review(&self, mut visit: impl FnMut(Instant, &vt100::Screen)) {
        let output = self.output.0.lock().unwrap();
        let (rows, cols) = output.emulator.screen().size();
        let (mut emulator, mut start) = (vt100::Parser::new(rows, cols, 0), 0);
        for end in (0..=output.bytes.len()).filter(|&end| output.bytes[..end].ends_with(END_UPDATE))
        {
            emulator.process(&output.bytes[start..end]);
            start = end;
            let read = output.arrivals.partition_point(|&(_, length)| length < end);
            visit(output.arrivals[read].0, emulator.screen());
        }
    }

    /// Waits until the screen passes `test`, and returns when the bytes that did it arrived.
    pub fn wait_until(&self, what: &str, mut test: impl FnMut(&vt100::Screen) -> bool) -> Instant {
        let (output, changed) = &*self.output;
        let mut passed = false;
        let waiting = |output: &mut Output| {
            passed = test(output.emulator.screen());
            !passed && !output.closed
        };
        let (output, _) =
            changed.wait_timeout_while(output.lock().unwrap(), PATIENCE, waiting).unwrap();
        assert!(
            passed,
            "waited in vain for {what}, on this screen:\n{}",
            text(output.emulator.screen())
        );
        output.at
    }

    pub fn wait_for(&self, wanted: &str) -> Instant {
        self.wait_until(&format!("`{wanted}`"), |screen| text(screen).contains(wanted))
    }

    /// Waits for `wanted`, and on the way closes the card that a level opens with.
    pub fn pass_card(&mut self, wanted: &str) {
        const CARD: &str = "Enter play";
        self.wait_until(wanted, |screen| [wanted, CARD].iter().any(|it| text(screen).contains(it)));
        if !self.text().contains(wanted) {
            self.send("\r");
            self.wait_for(wanted);
        }
    }

    pub fn resize(&self, (cols, rows): (u16, u16)) {
        self.output.0.lock().unwrap().emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Whether the terminal echoes and reads by lines, as a shell expects to find it.
    #[cfg(unix)]
    pub fn is_cooked(&self) -> bool {
        let flags = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        flags.contains("ICANON") && flags.split(['(', ')', ' ']).any(|flag| flag == "ECHO")
    }

    /// Waits for the program's end and its last output, and returns its exit status.
    pub fn wait_for_exit(&mut self) -> u32 {
        let (output, changed) = &*self.output;
        let (output, _) =
            changed.wait_timeout_while(output.lock().unwrap(), PATIENCE, |it| !it.closed).unwrap();
        assert!(output.closed, "the program did not end:\n{}", text(output.emulator.screen()));
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

/// The screen's lines, without the blanks at their ends.
pub fn text(screen: &vt100::Screen) -> String {
    let lines: Vec<String> =
        screen.rows(0, screen.size().1).map(|line| line.trim_end().into()).collect();
    lines.join("\n").trim_end().to_owned() + "\n"
}
