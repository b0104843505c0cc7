//! A plain web host for the offline site. It serves under a path, and gives no header that it need not.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

const PATH: &str = "/some/path";

/// What `.ci/package` has written.
pub fn packaged(path: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target").join(path);
    path.canonicalize().expect("`.ci/package page` has been run")
}

pub struct Server {
    /// With the path.
    pub address: String,
    /// The page takes it as it takes a real one, and has no use for it.
    pub owner: String,
    /// The name and the size of each file that has been sent.
    pub sent: Arc<Mutex<Vec<(String, usize)>>>,
    is_stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(home: &Path, _args: &[&str]) -> Server {
        Server::of_folder(home, packaged("dist/site"))
    }

    /// One `home` always gets one port, since a browser keeps the storage of each port apart.
    pub fn of_folder(home: &Path, folder: PathBuf) -> Server {
        let earlier = fs::read_to_string(home.join("address"));
        let listener = TcpListener::bind(earlier.as_deref().unwrap_or("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap().to_string();
        fs::write(home.join("address"), &address).unwrap();
        let (sent, is_stopped) = (Arc::<Mutex<Vec<_>>>::default(), Arc::<AtomicBool>::default());
        let (log, stop) = (sent.clone(), is_stopped.clone());
        let thread = thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !stop.load(Ordering::SeqCst)) {
                let (folder, log) = (folder.clone(), log.clone());
                thread::spawn(move || {
                    let file = answer(stream, &folder);
                    log.lock().unwrap().extend(file);
                });
            }
        });
        Server { address: address + PATH, owner: "f".repeat(32), sent, is_stopped, thread: Some(thread) }
    }
}

/// Returns the name and the size of the file that it has sent.
fn answer(mut stream: TcpStream, folder: &Path) -> Option<(String, usize)> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let name = head.first()?.split(' ').nth(1)?.strip_prefix(PATH)?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    let Ok(body) = fs::read(folder.join(name)) else {
        stream.write_all(b"HTTP/1.0 404 Not Found\r\n\r\n").ok()?;
        return None;
    };
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html",
        "js" => "text/javascript",
        "css" => "text/css",
        _ => "application/octet-stream",
    };
    let head = format!("HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n", body.len());
    stream.write_all(&[head.as_bytes(), &body].concat()).ok()?;
    Some((name.to_owned(), body.len()))
}

/// Cuts the network.
impl Drop for Server {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::SeqCst);
        TcpStream::connect(self.address.trim_end_matches(PATH)).unwrap();
        self.thread.take().unwrap().join().unwrap();
    }
}
