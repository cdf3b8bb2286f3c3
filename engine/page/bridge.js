// What engine.host.Browser calls.

let closing = nothing;

addEventListener("pagehide", () => closing());
document.addEventListener("visibilitychange", () => document.hidden && closing());
addEventListener("hashchange", () => location.hash.length > 1 && location.reload());

const address = () => location.href.split("#")[0];

const bridge = {
  canFillScreen: Boolean(document.fullscreenEnabled),

  poll: () =>
    JSON.stringify({
      touch: pointer.touch,
      upright,
      // A phone's page often lacks the focus while it is being played.
      focused: !document.hidden && (pointer.touch || document.hasFocus()),
      fullScreen: Boolean(document.fullscreenElement),
      pointer: readPointer(),
      touches: Array.from(fingers.values()),
      filesWaiting: arrivals.length > 0,
    }),

  // Alt+R starts the app again in this page, and the app that went must not save over it.
  onClose(callback) {
    closing = callback;
    endText();
    document.getElementById("coverdisc-loading")?.remove();
  },

  show: (width, height) => changePicture({ width, height }),
  setPicture: (mode) => changePicture({ mode }),
  setFullScreen,
  editText,
  endText,
  vibrate: (milliseconds) => void navigator.vibrate?.(milliseconds),
  paste: takePasted,
  share: (...what) => withGesture(() => showShared(...what)),

  address,
  fragment: () => location.hash.slice(1),
  clearFragment: (keep) => history.replaceState({ keep }, "", address()),
  keptFragment: () => history.state?.keep ?? "",

  store,
  nextFile: () => arrivals.shift(),
  pickFile,
  download,

  openSocket,
  post,
};
