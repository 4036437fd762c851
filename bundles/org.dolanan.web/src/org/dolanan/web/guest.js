/** @fileoverview Shows the pictures and words that the host sends, and sends back what the guest chooses. It knows no game. */
'use strict';

/**
 * @typedef {{afresh: boolean, svg: string, figures: string, millis: number, settled: boolean,
 *     motions: !Array<!Array<string>>, keys: !Array<string>, spoken: string}}
 */
let Picture;

/**
 * @typedef {{title: string, status: string, over: boolean, note: string, buttons: !Array<!Array<string>>,
 *     rules: (!Array<string>|undefined), from: number, moves: !Array<string>}}
 */
let State;

const ADDRESS = location.pathname.replace(/\/$/, '');
const REMARK_MILLIS = 3500;
const HOVER_MILLIS = 60;
/** Three of the host's heartbeats. */
const SILENCE_MILLIS = 9000;
/** @const {!Map<string, !Array<number>>} */
const ARROWS = new Map([['Left', [-1, 0]], ['Right', [1, 0]], ['Up', [0, -1]], ['Down', [0, 1]]]);

/** @type {!Object<string, string>} */
let words = {};
/** @type {?Picture} */
let shown = null;
/** @type {?State} */
let state = null;
/** @type {?EventSource} */
let source = null;
/** @type {!Promise<*>} */
let sending = Promise.resolve();
/** The key of the node that has the keyboard, or had it last. */
let focused = '';
let hovered = '';
let listed = '';
let hoverTimer = 0;
let remarkTimer = 0;
let silenceTimer = 0;

/**
 * @param {string} id
 * @return {!Element}
 */
function part(id) {
  return /** @type {!Element} */ (document.getElementById(id));
}

/**
 * Requests go one after another, so that they arrive in order.
 * @param {string} body
 */
function send(body) {
  sending = sending.then(() => fetch(`${ADDRESS}/act`, {method: 'POST', body})).catch(() => null);
}

/**
 * @param {string} text
 * @return {!Element}
 */
function parse(text) {
  return /** @type {!Element} */ (document.importNode(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement, true));
}

/**
 * @param {string} selector
 * @return {!Array<!Element>}
 */
function onBoard(selector) {
  return Array.from(part('board').querySelectorAll(selector));
}

/** @return {!Map<string, !Element>} */
function keyed() {
  return new Map(onBoard('[data-key]').map((node) => [node.getAttribute('data-key'), node]));
}

/**
 * Where a node is on the screen at this moment, in flight too.
 * @param {?Node} node
 * @return {!DOMMatrix}
 */
function place(node) {
  const {a, b, c, d, e, f} = /** @type {!SVGMatrix} */ (/** @type {!SVGLocatable} */ (/** @type {?} */ (node)).getScreenCTM());
  return new DOMMatrix([a, b, c, d, e, f]);
}

/**
 * @param {!Element} node
 * @param {!DOMMatrix} from
 * @param {string} style
 * @param {number} duration
 * @return {function()} starts the glide, once every place has been read
 */
function glide(node, from, style, duration) {
  const inParent = place(node.parentNode).inverse();
  const start = inParent.multiply(from);
  const end = inParent.multiply(place(node));
  const path = [start, end];
  if (style === 'HOP') {
    const lift = Math.hypot(end.e - start.e, end.f - start.f) / 4;
    path.splice(1, 0, new DOMMatrix([end.a, end.b, end.c, end.d, (start.e + end.e) / 2, (start.f + end.f) / 2 - lift]));
  }
  const easing = style === 'FALL' ? 'ease-in' : 'ease-in-out';
  return () => {
    if (String(start) !== String(end)) {
      node.animate(path.map((matrix) => ({'transform': String(matrix)})), {duration, easing});
    }
  };
}

/**
 * A node that has gone stays for a moment, unread and unchosen, to fade.
 * @param {!Element} node
 * @param {!DOMMatrix} from
 * @param {!Element} svg
 * @param {number} duration
 */
function leave(node, from, svg, duration) {
  [node, ...node.querySelectorAll('*')].forEach((each) => {
    ['data-key', 'role', 'tabindex', 'class'].forEach((name) => each.removeAttribute(name));
  });
  node.setAttribute('aria-hidden', 'true');
  node.setAttribute('transform', String(from));
  svg.appendChild(node);
  node.animate([{'opacity': 1}, {'opacity': 0}], {duration, fill: 'forwards'}).onfinish = () => node.remove();
}

/** @param {!Picture} picture */
function show(picture) {
  const duration = window.matchMedia('(prefers-reduced-motion)').matches || picture.afresh ? 0 : picture.millis;
  const before = duration > 0 ? keyed() : new Map();
  const places = new Map(Array.from(before, ([key, node]) => [key, place(node)]));
  const hadKeyboard = part('board').contains(document.activeElement);
  if (picture.afresh) {
    part('figures').replaceChildren();
  }
  part('figures').append(...parse(picture.figures).children);
  const svg = parse(picture.svg);
  part('board').replaceChildren(svg);
  if (duration > 0) {
    animate(picture, svg, before, places);
  }
  shown = picture;
  offerChoices(hadKeyboard);
  part('spoken').textContent = picture.spoken;
  showStatus();
}

/**
 * @param {!Picture} picture
 * @param {!Element} svg
 * @param {!Map<string, !Element>} before
 * @param {!Map<string, !DOMMatrix>} places
 */
function animate(picture, svg, before, places) {
  const after = keyed();
  const departed = new Set(picture.motions.map((motion) => motion[0]));
  const arrivals = new Map(picture.motions.map((motion) => [motion[1], motion]));
  const inScene = place(svg).inverse();
  const starts = [];
  after.forEach((node, key) => {
    const [from, , style] = arrivals.get(key) || [departed.has(key) ? '' : key, key, 'SLIDE'];
    const origin = places.get(from) || (from !== key && after.has(from) ? place(after.get(from)) : null);
    // What has not moved within its parent goes where that goes.
    const carried = from === key && before.has(key) && node.parentElement.closest('[data-key]') &&
        before.get(key).getAttribute('transform') === node.getAttribute('transform');
    if (origin && !carried) {
      starts.push(glide(node, origin, style, picture.millis));
    } else if (!origin && node.getAttribute('data-comes') !== 'NONE') {
      starts.push(() => node.animate([{'opacity': 0, 'offset': 0}], picture.millis));
    }
  });
  starts.forEach((start) => start());
  before.forEach((node, key) => {
    const gone = !departed.has(key) && (!after.has(key) || arrivals.has(key));
    if (gone && node.hasAttribute('data-key') && node.getAttribute('data-comes') !== 'NONE') {
      leave(node, inScene.multiply(places.get(key)), svg, picture.millis);
    }
  });
}

/**
 * One node is a stop for Tab, and the arrow keys lead to the others.
 * @param {boolean} hadKeyboard
 */
function offerChoices(hadKeyboard) {
  const choices = onBoard('[role=button]');
  const current = choices.find((node) => node.getAttribute('data-key') === focused) || choices[0] || part('board');
  [part('board'), ...choices].forEach((node) => node.setAttribute('tabindex', node === current ? 0 : -1));
  if (hadKeyboard) {
    current.focus({preventScroll: true});
  }
}

/** The result waits until the last move has been shown. */
function showStatus() {
  if (!state || (state.over && shown && !shown.settled)) {
    return;
  }
  if (part('status').textContent !== state.status) {
    part('status').textContent = state.status;
  }
  if (listed !== String(state.buttons)) {
    listed = String(state.buttons);
    part('buttons').replaceChildren(...state.buttons.map(([verb, label]) => {
      const button = document.createElement('button');
      button.textContent = label;
      button.className = verb;
      button.addEventListener('click', () => {
        if (verb !== 'resign' || confirm(words['sure'])) {
          send(verb);
        }
      });
      return button;
    }));
  }
}

/**
 * @param {string} text
 * @return {!Element}
 */
function item(text) {
  const line = document.createElement('li');
  line.textContent = text;
  return line;
}

/** @param {!State} now */
function update(now) {
  state = now;
  document.title = now.title;
  part('title').textContent = now.title;
  part('note').textContent = now.note;
  if (now.rules) {
    part('rules').replaceChildren(...now.rules.map(item));
  }
  const moves = part('moves');
  Array.from(moves.children).filter((line) => Number(line.getAttribute('value')) > now.from).forEach((line) => line.remove());
  now.moves.map(item).forEach((line, index) => {
    line.setAttribute('value', now.from + index + 1);
    moves.appendChild(line);
  });
  moves.scrollTop = moves.scrollHeight;
  showStatus();
}

/**
 * @param {string} text
 * @param {boolean} stays
 */
function remark(text, stays) {
  clearTimeout(remarkTimer);
  part('remark').textContent = text;
  remarkTimer = stays ? 0 : setTimeout(() => remark('', true), REMARK_MILLIS);
}

/** Tells the host how much room the board has, so that a game can choose its layout. */
function sendSize() {
  send(`size ${Math.max(10, part('board').clientWidth)} ${Math.max(10, part('board').clientHeight)}`);
}

/** A connection that is cut off may never say so, so silence too means starting again. */
function connect() {
  if (source) {
    source.close();
  }
  const events = new EventSource(`${ADDRESS}/events`);
  source = events;
  const awaitNews = () => {
    clearTimeout(silenceTimer);
    silenceTimer = setTimeout(connect, SILENCE_MILLIS);
  };
  /**
   * @param {string} name
   * @param {function(?)} handle
   */
  const on = (name, handle) => events.addEventListener(name, (event) => {
    awaitNews();
    handle(JSON.parse(/** @type {!MessageEvent<string>} */ (event).data));
  });
  on('words', (/** !Object<string, string> */ given) => {
    words = given;
    document.documentElement.lang = words['language'];
    part('moves-title').textContent = words['moves'];
    part('rules-title').textContent = words['rules'];
    part('board').setAttribute('aria-label', words['board']);
    remark('', true);
    sendSize();
  });
  on('frame', show);
  on('state', update);
  on('beat', () => send('here'));
  on('remark', (/** {text: string} */ said) => remark(said.text, false));
  on('ended', (/** {text: string} */ said) => {
    events.close();
    clearTimeout(silenceTimer);
    remark(said.text, true);
    part('buttons').replaceChildren();
  });
  events.addEventListener('error', () => remark(words['lost'] || '', true));
  awaitNews();
}

/**
 * @param {!Event} event
 * @return {string} the key of the node that can be chosen there, if any
 */
function keyAt(event) {
  const choice = /** @type {!Element} */ (event.target).closest('[role=button]');
  return (choice && choice.getAttribute('data-key')) || '';
}

/** @param {string} key */
function hover(key) {
  if (key !== hovered) {
    hovered = key;
    clearTimeout(hoverTimer);
    hoverTimer = setTimeout(() => send(`hover ${key}`), HOVER_MILLIS);
  }
}

/**
 * @param {!Element} node
 * @return {!Array<number>}
 */
function centre(node) {
  const box = (node.querySelector(':scope > .target') || node).getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/**
 * Moves the keyboard to the nearest node in a direction.
 * @param {!Element} from
 * @param {!Array<number>} direction
 */
function step(from, direction) {
  const [x, y] = centre(from);
  let best = from;
  let least = Infinity;
  onBoard('[role=button]').forEach((node) => {
    const [dx, dy] = [centre(node)[0] - x, centre(node)[1] - y];
    const ahead = dx * direction[0] + dy * direction[1];
    const cost = ahead + 3 * Math.abs(dx * direction[1] + dy * direction[0]);
    if (ahead > 2 && cost < least) {
      [best, least] = [node, cost];
    }
  });
  best.focus();
}

/** @param {!KeyboardEvent} event */
function press(event) {
  const name = event.key === ' ' ? 'Space' : event.key.length === 1 ? event.key.toUpperCase() : event.key.replace('Arrow', '');
  if (event.ctrlKey || event.altKey || event.metaKey) {
    return;
  } else if (shown && shown.keys.includes(name)) {
    send(`key ${name}`);
  } else if (ARROWS.has(name)) {
    step(/** @type {!Element} */ (event.target), ARROWS.get(name));
    hover(focused);
  } else if (name === 'Enter' || name === 'Space') {
    send(`choose ${keyAt(event)}`);
  } else {
    return;
  }
  event.preventDefault();
}

/** A mouse chooses as it goes down, since the picture under it may be replaced before it comes up. */
let byMouse = false;
part('board').addEventListener('pointerdown', (event) => {
  const pointer = /** @type {!PointerEvent} */ (event);
  byMouse = pointer.pointerType === 'mouse';
  if (byMouse && pointer.button === 0) {
    send(`choose ${keyAt(event)}`);
  }
});
part('board').addEventListener('click', (event) => {
  if (!byMouse || /** @type {!UIEvent} */ (event).detail === 0) {
    send(`choose ${keyAt(event)}`);
  }
});
part('board').addEventListener('pointermove', (event) => {
  hover(/** @type {!PointerEvent} */ (event).pointerType === 'mouse' ? keyAt(event) : '');
});
part('board').addEventListener('pointerleave', () => hover(''));
part('board').addEventListener('focusin', (event) => {
  focused = keyAt(event) || focused;
});
part('board').addEventListener('keydown', (event) => press(/** @type {!KeyboardEvent} */ (event)));
new ResizeObserver(sendSize).observe(part('board'));
connect();
