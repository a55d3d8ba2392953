// @vitest-environment node
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (name) => readFileSync(new URL(`../src/styles/card/${name}`, import.meta.url), 'utf8');
const coloursOf = (property) =>
  read('paper.css')
    .match(new RegExp(`${property}:.*`, 'g'))
    .flatMap((line) => line.match(/#[\da-f]+/g));

function channels(hex) {
  const full = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return full.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
}

/** A colour as it is on a buried card, after the `color-mix` that states.css applies to it. */
function buried(property, hex) {
  const [, tint, percent] = read('states.css').match(`${property}\\), (#\\w+) (\\d+)%`);
  return channels(hex).map((own, at) => own + ((channels(tint)[at] - own) * percent) / 100);
}

function luminance(colour) {
  const [r, g, b] = colour.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test.each(coloursOf('--_ink'))('ink %s keeps 4.5:1 on every paper when buried', (ink) => {
  for (const paper of coloursOf('--_paper')) {
    const light = luminance(buried('--_paper', paper)) + 0.05;
    expect(light / (luminance(buried('--_ink', ink)) + 0.05)).toBeGreaterThanOrEqual(4.5);
  }
});
