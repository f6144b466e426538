// One file in the list, with what is known of it. All that comes from a file is set as text.

const WORDS = { waiting: "Not checked", queued: "Waiting", checking: "Checking", verified: "Verified", rejected: "Rejected", undecided: "Undecided" };

// printable shows the characters of a name that could hide or reorder others.
const printable = (text) => text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (c) => `\\u${c.codePointAt(0).toString(16).padStart(4, "0")}`);

function add(parent, name, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement(name), { className, textContent: text }));
}

class Entry {
  // A source has a name, and a blob, or data in base 64, or else a fault.
  constructor(source, onCheck) {
    this.source = source;
    this.item = document.createElement("li");
    const head = add(this.item, "div", "head");
    this.word = add(head, "b", "word");
    this.title = Object.assign(add(head, "h2", "name", printable(source.name)), { tabIndex: -1 });
    this.button = Object.assign(add(head, "button", "", "Check"), { type: "button", onclick: () => onCheck(this) });
    this.button.setAttribute("aria-label", `Check ${printable(source.name)}`);
    this.body = add(this.item, "div", "body");
    if (source.fault) this.giveUp(source.fault);
    else this.become("waiting");
  }

  get blob() {
    return this.source.blob ?? new Blob([bytesOf(this.source.data)]);
  }

  become(state, mayCheck = state === "waiting") {
    this.state = this.item.dataset.state = state;
    this.word.className = `word ${state}`;
    this.word.textContent = WORDS[state];
    if (!mayCheck && document.activeElement === this.button) this.title.focus();
    this.button.hidden = !mayCheck;
    this.body.replaceChildren();
  }

  // show takes the verifier's line and its JSON.
  show({ line, json }) {
    const report = JSON.parse(json);
    this.become(report.verdict);
    const text = add(this.body, "div", "text");
    add(text, "p", "line", line);
    this.sha256 = report.sha256;
    const facts = add(text, "dl", "facts");
    for (const [key, label] of [["reason", "Reason"], ["class", "Class"], ["sha256", "SHA-256"]]) {
      if (!report[key]) continue;
      add(facts, "dt", "", label);
      add(facts, "dd", key, report[key]);
    }
  }

  showFigure(json) {
    const figure = JSON.parse(json);
    if (figure) this.body.append(paint(figure));
  }

  // giveUp is for a file on which the verifier has said nothing.
  giveUp(reason) {
    this.become("undecided", !this.source.fault);
    add(add(this.body, "div", "text"), "p", "fault", `No verdict: ${printable(reason)}.`);
  }
}
