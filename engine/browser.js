// The page's side of engine/host.py. The value of this script is the object at its end.
(() => {
  const PREFIX = "coverdisc/";
  const LARGEST = 8000001;
  const files = [];

  const storage = {
    read: (name) => localStorage.getItem(PREFIX + name),
    write: (name, text) => localStorage.setItem(PREFIX + name, text),
    remove: (name) => localStorage.removeItem(PREFIX + name),
    names: (folder) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX + folder))
        .map((key) => key.slice(PREFIX.length)),
  };

  async function receive(list) {
    for (const file of Array.from(list)) {
      files.push([file.name, new Uint8Array(await file.slice(0, LARGEST).arrayBuffer())]);
    }
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files);
  });
  addEventListener("hashchange", () => location.reload());

  addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    if (/^(Tab|F[1-9]|F10)$/.test(event.key) || (command && /^Key[A-EG-PS-Z]$/.test(event.code))) {
      event.preventDefault();
    } else if (!command && ["/", "'"].includes(event.key)) {
      // These open Firefox's quick find. Cancelling one also cancels the keypress from which
      // Pyxel reads typed text, so that is sent by hand.
      event.preventDefault();
      const charCode = event.key.charCodeAt(0);
      event.target.dispatchEvent(new KeyboardEvent("keypress", { charCode, bubbles: true }));
    }
  });
  document.getElementById("coverdisc-note")?.remove();

  // Pyxel never draws smaller than life size, and would crop the picture on a phone. So it is told
  // of a page that is large enough, with the pointer to match, and the browser shrinks the canvas.
  const canvas = document.getElementById("canvas");
  const shrink = () => Math.max(1, 640 / canvas.clientWidth, 512 / canvas.clientHeight);
  canvas.getBoundingClientRect = () => {
    canvas.style.imageRendering = shrink() > 1 ? "auto" : "";
    const size = [canvas.clientWidth, canvas.clientHeight];
    return new DOMRect(0, 0, ...size.map((length) => Math.round(length * shrink())));
  };
  for (const type of [MouseEvent, window.Touch].filter(Boolean)) {
    for (const axis of ["clientX", "clientY"]) {
      const real = Object.getOwnPropertyDescriptor(type.prototype, axis).get;
      Object.defineProperty(type.prototype, axis, {
        get() {
          return real.call(this) * shrink();
        },
      });
    }
  }

  return {
    touch: matchMedia("(pointer: coarse)").matches,

    store(method, ...rest) {
      try {
        return ["", storage[method](...rest)];
      } catch (error) {
        const full = error.name === "QuotaExceededError";
        return [`the browser's storage is ${full ? "full" : "blocked"}`, null];
      }
    },

    onClose(callback) {
      addEventListener("pagehide", () => callback());
      document.addEventListener("visibilitychange", () => document.hidden && callback());
    },

    waiting: () => files.length,
    nextFile: () => files.shift(),

    pickFile() {
      const input = element("input", { type: "file", onchange: () => receive(input.files) });
      input.click();
    },

    download(name, text) {
      const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes]));
      element("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 10000);
    },

    fragment: () => location.hash.slice(1),

    shareLink(fragment) {
      const link = `${location.href.split("#")[0]}#${fragment}`;
      const field = element("input", { id: "coverdisc-link", value: link, readOnly: true });
      field.style.cssText = "display:block;width:70vw;margin:1em 0";
      const copy = () => {
        field.select();
        navigator.clipboard?.writeText(link).catch(() => {});
      };
      const dialog = element(
        "dialog",
        { onclose: () => dialog.remove() },
        "Anyone who opens this link plays your level.",
        field,
        element("button", { onclick: copy }, "Copy"),
        " ",
        element("button", { onclick: () => dialog.close() }, "Close"),
      );
      dialog.style.font = "16px sans-serif";
      for (const type of ["keydown", "keypress"]) {
        dialog.addEventListener(type, (event) => event.stopPropagation());
      }
      document.body.append(dialog);
      dialog.showModal();
      copy();
    },
  };
})();
