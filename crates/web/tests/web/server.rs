//! `inarow-web` in a process of its own, and plain HTTP to it.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
};

use serde_json::Value;

pub struct Server {
    pub process: Child,
    pub address: String,
    pub owner: String,
}

impl Server {
    pub fn start(home: &Path, args: &[&str]) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_inarow-web"));
        command
            .arg("--no-open")
            .args(args)
            .env("INAROW_HOME", home)
            .env("LC_ALL", "C")
            .stdout(Stdio::piped());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let (address, owner) = line.trim().split_once("http://").unwrap().1.split_once("/#owner=").unwrap();
        Server { process, address: address.to_owned(), owner: owner.to_owned() }
    }

    /// The status and the JSON. An empty body makes it a GET.
    pub fn call(&self, route: &str, bearer: &str, body: &str) -> (u16, Value) {
        self.call_with(route, &format!("Authorization: Bearer {bearer}"), body)
    }

    /// The same, with any one header.
    pub fn call_with(&self, route: &str, header: &str, body: &str) -> (u16, Value) {
        let mut response = String::new();
        self.send(route, header, body).read_to_string(&mut response).unwrap();
        (
            response[9..12].parse().unwrap(),
            serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap(),
        )
    }

    /// Leaves the answer unread.
    pub fn send(&self, route: &str, header: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let method = if body.is_empty() { "GET" } else { "POST" };
        let head = format!(
            "Host: {}\r\n{header}\r\nContent-Length: {}\r\nConnection: close",
            self.address,
            body.len()
        );
        stream
            .write_all(format!("{method} /api/{route} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes())
            .unwrap();
        stream
    }
}

/// As `kill -9` does.
impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
