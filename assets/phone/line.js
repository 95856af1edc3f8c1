// The socket to the table. Losing it is normal: a locked phone does so at once.

const KEY = "compendium-key";
const RETRY = 400, PATIENCE = 1200, HEARTBEAT = 1500, SILENCE = 3500;
const FINAL = ["spent", "unknown", "denied", "removed", "replaced"];

// A tab keeps its own seat; the browser's store is for a tab that was closed.
const storedKey = () => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);

export class Line {
  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    this.link = location.hash.slice(1);
    this.seat = Number(location.pathname.slice(1));
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.wake());
    addEventListener("hashchange", () => location.reload());
    document.addEventListener("visibilitychange", () => this.wake());
    setInterval(() => this.checkPulse(), HEARTBEAT);
    this.open();
  }

  open() {
    this.drop();
    this.refused = false;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    this.timer = setTimeout(() => this.retry(), PATIENCE);
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.heard = performance.now();
      this.send(this.greeting());
    };
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      this.heard = performance.now();
      if (data !== "pong") this.receive(JSON.parse(data));
    };
  }

  greeting() {
    if (this.link) return { type: "join", link: this.link };
    if (this.seat) return { type: "knock", seat: this.seat - 1 };
    return { type: "resume", key: storedKey() ?? "" };
  }

  receive(message) {
    const final = message.type === "refused" && FINAL.includes(message.why);
    if (message.type === "key") {
      for (const store of [sessionStorage, localStorage]) store.setItem(KEY, message.key);
      this.forgetInvitation();
    } else if (final && (this.link || this.seat) && storedKey()) {
      // The same code scanned twice: this phone may have its seat already.
      this.firstRefusal = message;
      this.forgetInvitation();
      this.open();
    } else if (final) {
      this.drop();
      this.refused = true;
      this.onMessage(message.why === "unknown" ? (this.firstRefusal ?? message) : message);
    } else {
      this.onMessage(message);
    }
  }

  forgetInvitation() {
    this.link = this.seat = null;
    history.replaceState(null, "", "/");
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  // A socket that has slept may look open and be dead, so a waking page does not trust it.
  wake() {
    const seated = !this.link && !this.seat;
    if (!document.hidden && !this.refused && seated && this.heard) this.open();
  }

  checkPulse() {
    if (document.hidden || this.socket?.readyState !== WebSocket.OPEN) return;
    if (performance.now() - this.heard > SILENCE) this.retry();
    else this.socket.send("ping");
  }

  retry() {
    this.drop();
    this.onLost();
    this.timer = setTimeout(() => this.open(), RETRY);
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }
}
