//! WebKitGTK, which has Safari's engine, through WebDriver. It needs a display, such as that of `xvfb-run`.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use super::{Driver, Spot};

/// Its window is at least 447 pixels wide. Enlarged so much, that is less than the narrowest phone.
const SCALE: f64 = 1.5;
const KEYS: [(&str, &str); 9] = [
    ("Tab", "\u{e004}"),
    ("Enter", "\u{e006}"),
    ("Escape", "\u{e00c}"),
    ("End", "\u{e010}"),
    ("Home", "\u{e011}"),
    ("ArrowLeft", "\u{e012}"),
    ("ArrowUp", "\u{e013}"),
    ("ArrowRight", "\u{e014}"),
    ("ArrowDown", "\u{e015}"),
];
/// WebDriver reports no error of the page's own, so they are collected from the first look at it.
const WATCH_FAULTS: &str = "if (!window.faults) {
    window.faults = [];
    addEventListener('error', ({ message }) => faults.push(message));
    addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
}";

pub struct WebKit {
    driver: Child,
    port: u16,
    session: String,
}

impl WebKit {
    pub fn launch(home: &Path) -> WebKit {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let driver = Command::new("WebKitWebDriver")
            .arg(format!("--port={port}"))
            .envs([("GDK_DPI_SCALE", SCALE.to_string()), ("WEBKIT_DISABLE_COMPOSITING_MODE", "1".to_owned())])
            .envs([("HOME", home.as_os_str()), ("LANG", "C.UTF-8".as_ref()), ("LANGUAGE", "en".as_ref())])
            .stderr(Stdio::null())
            .spawn()
            .expect("WebKit's driver is installed");
        let mut webkit = WebKit { driver, port, session: String::new() };
        let is_listening = |_| {
            thread::sleep(Duration::from_millis(20));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        };
        assert!((0..1000).any(is_listening), "WebKit's driver does not answer");
        let opened = webkit.post("", json!({"capabilities": {}}));
        webkit.session = format!("/{}", opened["sessionId"].as_str().unwrap());
        webkit
    }

    fn request(&self, method: &str, path: &str, body: &str) -> Value {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let head = format!("Host: 127.0.0.1\r\nContent-Length: {}", body.len());
        write!(stream, "{method} /session{}{path} HTTP/1.1\r\n{head}\r\n\r\n{body}", self.session).unwrap();
        let mut answer = BufReader::new(stream);
        let head =
            Vec::from_iter(answer.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()));
        let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
        serde_json::from_reader::<_, Value>(answer.take(length.unwrap())).unwrap()["value"].take()
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let value = self.request("POST", path, &body.to_string());
        assert!(value.get("error").is_none(), "{path} {body}: {value}");
        value
    }

    fn act(&self, device: &str, actions: Value) {
        self.post("/actions", json!({"actions": [{"type": device, "id": device, "actions": actions}]}));
    }
}

impl Driver for WebKit {
    fn go_to(&mut self, url: &str) {
        self.post("/url", json!({"url": url}));
    }

    fn reload(&mut self) {
        self.post("/refresh", json!({}));
    }

    /// The window has a toolbar, so it is sized by what its page then lacks.
    fn resize(&mut self, width: u32, height: u32, _is_phone: bool) {
        let mut window = [width, height].map(|side| (f64::from(side) * SCALE).ceil());
        for _ in 0..100 {
            self.post("/window/rect", json!({"width": window[0], "height": window[1]}));
            let painted =
                "new Promise((done) => requestAnimationFrame(() => done([innerWidth, innerHeight])))";
            let inner: [f64; 2] = serde_json::from_value(self.eval(painted)).unwrap();
            let lacking = [f64::from(width) - inner[0], f64::from(height) - inner[1]];
            if lacking == [0.0; 2] {
                return;
            }
            window = [0, 1].map(|side| window[side] + (lacking[side] * SCALE).trunc());
        }
        panic!("the window does not become {width}x{height}");
    }

    /// The page's policy forbids `eval`, so this takes one expression, and no statements.
    fn eval(&mut self, expression: &str) -> Value {
        let script =
            format!("{WATCH_FAULTS} return Promise.resolve({expression}).then((value) => [value, faults]);");
        let mut answer = self.post("/execute/sync", json!({"script": script, "args": []}));
        assert_eq!(answer[1], json!([]), "errors in the page");
        answer[0].take()
    }

    fn mouse(&mut self, at: Spot, is_press: bool, _count: u32) {
        let [x, y] = [at.x, at.y].map(|place| (place * SCALE).round() as i64);
        let press = json!([{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}]);
        self.act("pointer", if is_press { press } else { json!([{"type": "pointerUp", "button": 0}]) });
    }

    /// It has no touch screen, so a script sends the two events that the page listens to.
    fn tap(&mut self, Spot { x, y }: Spot) {
        let place = format!("bubbles: true, cancelable: true, clientX: {x}, clientY: {y}");
        self.eval(&format!(
            "[new PointerEvent('pointerdown', {{ pointerType: 'touch', {place} }}), new MouseEvent('click', {{ detail: 1, {place} }})]
                .map((event) => document.elementFromPoint({x}, {y}).dispatchEvent(event))"
        ));
    }

    fn press(&mut self, key: &str) {
        let key = KEYS.iter().find(|(name, _)| *name == key).map_or(key, |(_, code)| code);
        self.act("key", json!([{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]));
    }

    fn insert(&mut self, text: &str) {
        self.eval(&format!("document.execCommand('insertText', false, {})", json!(text)));
    }

    fn choose_file(&mut self, selector: &str, file: &Path) {
        let found = self.post("/element", json!({"using": "css selector", "value": selector}));
        let id = found.as_object().unwrap().values().find_map(Value::as_str).unwrap();
        self.post(&format!("/element/{id}/value"), json!({"text": file}));
    }

    fn screenshot(&mut self) -> Value {
        self.request("GET", "/screenshot", "")
    }
}

impl Drop for WebKit {
    fn drop(&mut self) {
        if !self.session.is_empty() {
            self.request("DELETE", "", "");
        }
        self.driver.kill().unwrap();
        self.driver.wait().unwrap();
    }
}
