//! A relay on loopback, in front of a server of ours, that plays a bad network.

use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Weather {
    Fine,
    /// Each piece waits this long.
    Slow(Duration),
    /// Every connection ends, and new ones are refused.
    Cut,
    /// Nothing passes and nothing is closed. A connection that has met this never recovers.
    Stalled,
    /// The first connection to carry these bytes ends instead.
    CutAt(&'static str),
}

struct State {
    weather: Weather,
    streams: Vec<TcpStream>,
    has_stalled: bool,
}

pub struct Relay {
    pub address: String,
    state: Arc<Mutex<State>>,
}

impl Relay {
    pub fn to(server: &str) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let state =
            Arc::new(Mutex::new(State { weather: Weather::Fine, streams: Vec::new(), has_stalled: false }));
        let (server, shared) = (server.to_owned(), state.clone());
        thread::spawn(move || {
            listener.incoming().flatten().for_each(|near| _ = connect(near, &server, &shared))
        });
        Relay { address, state }
    }

    pub fn set(&self, weather: Weather) {
        let mut state = self.state.lock().unwrap();
        state.weather = weather;
        if weather == Weather::Cut {
            state.streams.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
        }
    }

    /// Waits until some connection has met a stall.
    pub fn until_stalled(&self) {
        while !self.state.lock().unwrap().has_stalled {
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Whether a `CutAt` has happened.
    pub fn is_fine(&self) -> bool {
        self.state.lock().unwrap().weather == Weather::Fine
    }

    /// The same link, through this relay.
    pub fn link(&self, link: &str) -> String {
        format!("http://{}/#{}", self.address, link.split_once('#').unwrap().1)
    }
}

fn connect(near: TcpStream, server: &str, state: &Arc<Mutex<State>>) -> io::Result<()> {
    if state.lock().unwrap().weather == Weather::Cut {
        return Ok(());
    }
    let far = TcpStream::connect(server)?;
    for (from, to) in [(near.try_clone()?, far.try_clone()?), (far, near)] {
        to.set_nodelay(true)?;
        state.lock().unwrap().streams.push(from.try_clone()?);
        let state = state.clone();
        thread::spawn(move || pass_on(from, to, &state));
    }
    Ok(())
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, state: &Mutex<State>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        let piece = &buffer[..count];
        let weather = state.lock().unwrap().weather;
        match weather {
            // The list of streams keeps both ends open.
            Weather::Stalled => return state.lock().unwrap().has_stalled = true,
            Weather::Slow(delay) => thread::sleep(delay),
            Weather::CutAt(text) if String::from_utf8_lossy(piece).contains(text) => {
                state.lock().unwrap().weather = Weather::Fine;
                break;
            }
            _ => {}
        }
        if to.write_all(piece).is_err() {
            break;
        }
    }
    for stream in [from, to] {
        let _ = stream.shutdown(Shutdown::Both);
    }
}
