// The child of `calm.py`, with the page's clock and voice. Time moves only when the page has nothing to wait for.
{
  const TAP_AFTER_MS = 2000;
  const SPOKEN_MS_A_LETTER = 70;
  const LONGEST_STANDSTILL_MS = 60_000;

  const timers = new Map();
  let [now, lastId] = [0, 0];
  window.setTimeout = (action, ms = 0) => (timers.set(++lastId, { due: now + ms, action }), lastId);
  window.clearTimeout = (id) => timers.delete(id);

  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    setTimeout(() => animation.finish(), animation.effect.getComputedTiming().endTime);
    return animation;
  };

  const spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ lang: navigator.language, localService: true, voiceURI: 'test' }];
  speechSynthesis.speak = (utterance) => {
    if (utterance.text) spoken.push(utterance.text);
    setTimeout(() => utterance.onend?.(), utterance.text.length * SPOKEN_MS_A_LETTER);
  };

  // What the server still owes the page: answers, a word on the socket, or the rest of the robot's turn.
  const owed = { answers: 0, word: false, turn: false };
  let snapshot;
  let movedAt = 0;
  let onNews = () => {};
  function hear(text) {
    const message = text.startsWith('{') && JSON.parse(text);
    if (message.type === 'snapshot' && !(snapshot?.rev > message.rev)) [snapshot, movedAt] = [message, now];
    if (snapshot && (snapshot.over || snapshot.seat === snapshot.you)) owed.turn = false;
    onNews();
  }
  const fetchNow = fetch;
  window.fetch = async (address, options) => {
    owed.answers++;
    owed.turn ||= String(address).endsWith('/bots');
    const answer = await fetchNow(address, options);
    const text = await answer.clone().text();
    // A body that is read again must take no real time.
    Object.assign(answer, { text: async () => text, json: async () => JSON.parse(text) });
    owed.answers--;
    hear(text);
    return answer;
  };
  const readBody = Request.prototype.arrayBuffer;
  Request.prototype.arrayBuffer = function () {
    owed.answers++;
    return readBody.call(this).finally(() => (owed.answers--, onNews()));
  };
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener('message', ({ data }) => ((owed.word = false), hear(data)));
    }
    send(data) {
      owed.word = true;
      super.send(data);
    }
  };

  const channel = new MessageChannel();
  const nextTask = () => new Promise((go) => ((channel.port1.onmessage = go), channel.port2.postMessage(0)));

  async function settle() {
    for (await nextTask(); owed.answers || owed.word || owed.turn; await nextTask())
      await new Promise((go) => (onNews = go));
  }

  /** Parts that measure themselves are laid out a frame after they appear. */
  async function drawn() {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }

  function describe(target) {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const isMap = target.closest('[data-map], [data-zoom]');
    return {
      snapshot,
      thing: 'sure' in target.dataset ? 'sure' : isMap ? 'map' : (target.dataset.tap ?? 'other'),
      step: document.querySelector('[data-step]')?.dataset.step,
      aim: Number(all('[data-tap^=jellyfish][aria-pressed=true]')[0]?.dataset.tap.split(' ')[1]),
      laid: all('[data-tap^=picked]').map(({ ariaLabel }) => /(\w+) net/.exec(ariaLabel)?.[1]),
    };
  }

  window.playGame = async (next, over) => {
    const taps = [];
    let isThinking = false;
    async function tap() {
      await drawn();
      const target = document.querySelector(next);
      isThinking = false;
      if (!target) return;
      taps.push(describe(target));
      target.click();
    }
    await drawn();
    for (await settle(); !document.querySelector(over); await settle()) {
      if (!isThinking && document.querySelector(next)) isThinking = !!setTimeout(tap, TAP_AFTER_MS);
      const [id, timer] = [...timers].reduce((one, other) => (other[1].due < one[1].due ? other : one));
      timers.delete(id);
      now = timer.due;
      if (now - movedAt > LONGEST_STANDSTILL_MS)
        throw new Error(`The game stands still at ${document.querySelector('[data-says]')?.dataset.says}.`);
      if (timer.action === tap) await tap();
      else timer.action();
    }
    return { taps, spoken, seconds: now / 1000, turns: snapshot.view.turns };
  };
}
