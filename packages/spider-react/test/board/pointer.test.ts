import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { listenToPointers } from '../../src/board/pointer';

// One column at the page's corner. Three cards of 40 by 70 px lie 32 px apart, and only the last can move.
let field, stock, cards, controls, startDrag, stop, isDragging, now;

function layOut(element, top, width, height) {
  const sizes = { offsetTop: top, offsetWidth: width, offsetHeight: height };
  for (const [name, value] of Object.entries(sizes))
    Object.defineProperty(element, name, { value });
  element.getBoundingClientRect = () => ({ left: 0, top, width, height });
}

beforeEach(() => {
  document.body.innerHTML = `<div></div><div><div data-column="0">${'<span data-card></span>'.repeat(3)}</div></div>`;
  [stock, field] = document.body.children;
  cards = [...field.querySelectorAll('span')];
  layOut(field, 0, 400, 600);
  cards.forEach((card, index) => layOut(card, index * 32, 40, 70));
  const canMove = ({ count }) => count === 1;
  controls = {
    game: {},
    columns: [['a', 'b', 'c']],
    fanned: null,
    isMovable: canMove,
    moveOf: canMove,
    tap: vi.fn(canMove),
    play: vi.fn(() => true),
    refuse: vi.fn(),
    setCursor() {},
  };
  [startDrag, isDragging, now] = [vi.fn(), false, 0];
  stop = listenToPointers({
    field,
    stock,
    startDrag,
    controls: () => controls,
    isDragging: () => isDragging,
  });
});
afterEach(() => stop());

function send(type, target, y, more = {}) {
  const init = {
    bubbles: true,
    clientX: 10,
    clientY: y,
    pointerType: 'touch',
    pointerId: 1,
    buttons: 1,
  };
  const event = new PointerEvent(`pointer${type}`, { ...init, ...more });
  target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: now }));
}

function tap(target, y, more = {}) {
  send('down', target, y, more);
  send('up', target, y, more);
}

const tapped = () => controls.tap.mock.calls.map(([{ count }]) => count);

test.each([
  ['the middle of a buried card', 1, 48, 2],
  ['its edge beside a card that can move', 1, 61, 1],
  ['its edge beside one that cannot', 1, 34, 2],
  ['a card that is flying by', 0, 100, 1],
])('a tap on %s', (_, card, y, count) => {
  tap(cards[card], y);
  expect(tapped()).toEqual([count]);
});

test('a tap just under a column takes its last card, and one far below takes none', () => {
  tap(cards[0].parentElement, 150);
  tap(cards[0].parentElement, 300);
  expect(tapped()).toEqual([1, 0]);
});

test('a screen reader presses the centre of the card that it names, though another covers it', () => {
  tap(cards[1], 67, { clientX: 20 });
  expect(tapped()).toEqual([2]);
});

test('the second half of a double tap does nothing, but a later tap does', () => {
  for (now of [0, 200, 600]) tap(cards[2], 110);
  for (now of [1000, 1200, 1600]) tap(stock, 5);
  expect([controls.tap.mock.calls.length, controls.play.mock.calls.length]).toEqual([2, 2]);
});

test('two quick taps with a hint between them are no double tap', () => {
  tap(cards[2], 110);
  cards[2].dataset.hinted = 'source';
  now = 200;
  tap(cards[2], 110);
  expect(tapped()).toEqual([1, 1]);
});

test('a press that wobbles is a tap, and one that strays starts a drag', () => {
  send('down', cards[2], 110);
  send('move', cards[2], 116);
  send('up', cards[2], 116);
  expect([tapped(), startDrag.mock.calls]).toEqual([[1], []]);
  now = 1000;
  send('down', cards[2], 110);
  send('move', cards[2], 140);
  send('up', cards[2], 110);
  expect([tapped(), startDrag.mock.calls[0][0]]).toEqual([[1], { from: 0, count: 1 }]);
});

test('pulling at a buried card says why it stays', () => {
  send('down', cards[1], 48);
  send('move', cards[1], 90);
  expect(controls.refuse).toHaveBeenCalledWith({ from: 0, count: 2 });
  expect(startDrag).not.toHaveBeenCalled();
});

test.each([
  ['slides away', () => send('move', field, 300)],
  ['is cancelled', () => send('cancel', stock, 5)],
  ['gains the right button', () => send('move', stock, 5, { pointerType: 'mouse', buttons: 3 })],
])('a press on the stock that %s does not deal', (_, spoil) => {
  send('down', stock, 5);
  spoil();
  send('up', stock, 5);
  expect(controls.play).not.toHaveBeenCalled();
});

test('two fingers that move apart neither drag nor tap', () => {
  send('down', cards[2], 110);
  send('down', cards[2], 120, { pointerId: 2 });
  send('move', cards[2], 80);
  send('move', cards[2], 160, { pointerId: 2 });
  send('up', cards[2], 120, { pointerId: 2 });
  expect([tapped(), startDrag.mock.calls]).toEqual([[], []]);
});

test('a press does not count during a drag, or once its column has changed', () => {
  isDragging = true;
  tap(cards[2], 110);
  isDragging = false;
  send('down', cards[2], 110);
  controls = { ...controls, columns: [['a', 'b']] };
  send('up', cards[2], 110);
  expect(tapped()).toEqual([]);
});
