// It takes no name from the entry, so a bundler keeps the entry only for its side effect.
import '@spider-solitaire/react/element';

const game = document.querySelector('spider-solitaire')!;
game.messages = { undo: 'Deshacer' };
document.addEventListener('spider-win', ({ detail }) => {
  document.querySelector('output')!.textContent = `Won in ${detail.moves}`;
});
